//! The interactive player: a frame, then the keys, until the user leaves.

mod board;
mod screen;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
#[cfg(test)]
#[path = "../../../render/src/replay/tests/toy.rs"]
mod toy;

use std::io;
use std::io::IsTerminal;
use std::time::{Duration, Instant};

use crossterm::event;
use crossterm::event::{Event, KeyEventKind};
use kit::text;
use render::replay::TitledReplay;
use session::Failure;
pub use state::Cases;
use state::Player;
use terminal::{Terminal, restore};

const FRAME: Duration = Duration::from_millis(33);

/// Whether there is a screen to draw on and a keyboard to read, even with the input piped in.
pub fn is_available() -> bool {
    let has_keyboard =
        || cfg!(windows) || io::stdin().is_terminal() || std::fs::File::open("/dev/tty").is_ok();
    io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
        && has_keyboard()
}

/// Runs the player until the user leaves it.
pub fn play(titled: TitledReplay, step: Option<usize>, cases: Cases<'_>) -> Result<(), Failure> {
    let result = run(Player::new(titled, step, cases));
    restore();
    result.map_err(|cause| {
        Failure::io(&text!("cannot use the terminal", "터미널을 쓸 수 없습니다"), &cause).hint(
            text!(
                "write the replay to a file with -o replay.html",
                "-o replay.html로 파일에 저장해서 보세요"
            ),
        )
    })
}

fn run(mut player: Player<'_>) -> io::Result<()> {
    #[cfg(unix)]
    restore_on_signals()?;
    let mut terminal = Terminal::take_over()?;
    loop {
        terminal.draw(|buffer| screen::draw(&mut player, buffer))?;
        let (since, was_busy) = (Instant::now(), player.is_busy());
        let mut has_event = !was_busy || event::poll(FRAME)?;
        if was_busy {
            player.advance(since.elapsed());
        }
        // Every waiting key is taken before the next frame, so a held key never runs on.
        while has_event {
            if let Event::Key(key) = event::read()?
                && key.kind != KeyEventKind::Release
                && player.press(key).is_break()
            {
                return Ok(());
            }
            has_event = event::poll(Duration::ZERO)?;
        }
    }
}

/// On a thread of its own, since a terminal that has hung up may never let the player read again.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_more_frames = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
