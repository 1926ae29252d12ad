//! The player in a real terminal, which tmux provides.

use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

/// Plays its standard input in Korean, then says whether the terminal's modes are as they were.
const SCRIPT: &str = r#"
before=$(stty -g)
printf '2 3 1\n1 3 1 4 7\n' | sh -c 'echo $$ >pid; exec "$0" replay fishing --lang ko' "$0"
code=$?
[ "$before" = "$(stty -g)" ] && echo "restored after $code"
read line
"#;

/// A tmux server of the test's own, with one window.
struct Terminal(TempDir);

impl Terminal {
    fn open() -> Option<Self> {
        if crate::harness::lacks(&["tmux"]) {
            return None;
        }
        let terminal = Self(tempfile::tempdir().unwrap());
        terminal.tmux(&[
            "new",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "sh",
            "-c",
            SCRIPT,
            crate::harness::GRIDJUDGE,
        ]);
        terminal.wait_for("0/9");
        Some(terminal)
    }

    fn tmux(&self, args: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.current_dir(&self.0).env("LC_ALL", "C.UTF-8").args(["-u", "-f", "/dev/null", "-S"]);
        let run = tmux.arg(self.0.path().join("socket")).args(args).output().unwrap();
        String::from_utf8_lossy(&run.stdout).into()
    }

    fn wait_until(&self, is_ready: impl Fn(&str) -> bool) {
        let screens = (0..600).map(|_| {
            std::thread::sleep(Duration::from_millis(50));
            self.tmux(&["capture-pane", "-p"])
        });
        assert!(
            screens.into_iter().any(|screen| is_ready(&screen)),
            "{}",
            self.tmux(&["capture-pane", "-p"])
        );
    }

    fn wait_for(&self, words: &str) {
        self.wait_until(|screen| screen.contains(words));
    }

    fn assert_restored(&self, code: i32) {
        self.wait_for(&format!("restored after {code}"));
        assert_eq!(self.tmux(&["display", "-p", "#{alternate_on} #{cursor_flag}"]), "0 1\n");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn the_player_steps_and_fills_a_resized_window_with_hangul_lined_up() {
    let Some(terminal) = Terminal::open() else { return };
    terminal.tmux(&["send-keys", "End"]);
    terminal.wait_for("합계 7");
    for (width, height) in [(41, 12), (2, 2), (101, 30)] {
        terminal.tmux(&["resize-window", "-x", &width.to_string(), "-y", &height.to_string()]);
        let is_the_bar =
            |line: &str| line.starts_with("멈춤") && line.ends_with("1x") && line.width() == width;
        terminal.wait_until(|screen| width == 2 || screen.lines().any(is_the_bar));
    }
    terminal.tmux(&["send-keys", "q"]);
    terminal.assert_restored(0);
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_or_a_signal() {
    let Some(terminal) = Terminal::open() else { return };
    terminal.tmux(&["send-keys", "Space", "C-c"]);
    terminal.assert_restored(0);
    for (signal, code) in [("TERM", 143), ("HUP", 129)] {
        let Some(terminal) = Terminal::open() else { return };
        let kill = format!("kill -{signal} $(cat pid)");
        Command::new("sh").current_dir(&terminal.0).args(["-c", &kill]).status().unwrap();
        terminal.assert_restored(code);
    }
}
