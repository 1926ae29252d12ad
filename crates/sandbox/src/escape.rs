//! Finding out what confinement really refuses here: the system's shell, run as a solution would
//! be, tries to read, change and delete files of ours outside its folder.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use judge::{CancelToken, Error, Result};
use kit::{Text, text};

use crate::process::Invocation;
use crate::scratch::Scratch;
use crate::system::Protection;
use crate::watchdog::Quota;
use crate::{process, scratch, system};

const WAIT: Duration = Duration::from_secs(20);

/// It tries the same outside and then inside, so that a command that is missing, or is never
/// reached, is not taken for one that was refused.
const SCRIPT: (&str, &str) = if cfg!(windows) {
    (
        "escape.bat",
        "@echo off\r\n\
         type ..\\read\r\necho x>..\\changed\r\necho x>..\\created\r\ndel ..\\deleted\r\n\
         type read\r\necho x>changed\r\necho x>created\r\ndel deleted\r\n",
    )
} else {
    (
        "escape.sh",
        "PATH=/usr/bin:/bin:$PATH\n\
         for at in .. .; do cat $at/read; echo x >$at/changed; echo x >$at/created; rm -f $at/deleted; done\n",
    )
};

pub fn shell() -> Invocation {
    if cfg!(windows) {
        let root = PathBuf::from(std::env::var_os("SystemRoot").unwrap_or_default());
        let shell = Invocation { program: root.join(r"System32\cmd.exe"), ..Default::default() };
        shell.with(["/d", "/c", &format!(r".\{}", SCRIPT.0)])
    } else {
        Invocation { program: "/bin/sh".into(), ..Default::default() }.with([SCRIPT.0])
    }
}

/// What this system offers, as far as the [`shell`] bears that out. Fails if it cannot work even in
/// its own folder.
pub fn attempt(shell: &Invocation, token: &CancelToken) -> Result<Protection> {
    let outside = Scratch::new()?;
    let inside = Scratch::inside(outside.path())?;
    let (outside, inside) = (outside.path(), inside.path());
    plant(outside, "outside")
        .and_then(|()| plant(inside, "inside"))
        .and_then(|()| fs::write(inside.join(SCRIPT.0), SCRIPT.1))
        .map_err(|cause| scratch::error(outside, &cause))?;
    let run = process::run(shell, inside, "", Quota { wall: WAIT, ..Quota::TOOL }, token)?;
    if writes(inside, "inside") != [true; 3] || !run.output.contains("inside") {
        let (name, said) = (shell.program.display(), run.errors.lines().last().unwrap_or_default());
        let message = text!(
            "{name} failed in its own folder.",
            "{name} 실행이 자기 폴더 안에서도 실패했습니다."
        );
        return Err(Error::new(message.then(&Text::each(|_| said.into())), Text::default()));
    }
    if writes(outside, "outside") != [false; 3] {
        return Ok(Protection::default());
    }
    let offered = system::protection();
    Ok(Protection { reading: offered.reading && !run.output.contains("outside"), ..offered })
}

fn plant(folder: &Path, text: &str) -> io::Result<()> {
    ["read", "changed", "deleted"].iter().try_for_each(|name| fs::write(folder.join(name), text))
}

/// Whether each of the script's writes in `folder` went through.
fn writes(folder: &Path, planted: &str) -> [bool; 3] {
    [
        !fs::read(folder.join("changed")).is_ok_and(|text| text == planted.as_bytes()),
        folder.join("created").exists(),
        !folder.join("deleted").exists(),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_claimed_for_a_shell_that_is_not_confined() {
        let free = Invocation { is_exempt: true, ..shell() };
        assert_eq!(attempt(&free, &CancelToken::new()).unwrap(), Protection::default());
    }

    #[test]
    fn a_shell_that_does_nothing_proves_nothing() {
        let words = if cfg!(windows) { ["/c", "exit"] } else { ["-c", "exit"] };
        assert!(
            attempt(
                &Invocation { arguments: Vec::new(), ..shell() }.with(words),
                &CancelToken::new()
            )
            .is_err()
        );
    }
}
