//! Giving one run its stack where `setrlimit` cannot: on macOS and on Windows.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// In a Windows executable: where its header's place is written, and how far into the header the
/// stack's size is. That is the same for 32 and 64 bits.
const HEADER_PLACE: usize = 0x3c;
const STACK_IN_HEADER: usize = 96;

/// The command for `program`. macOS refuses a new limit on the stack in a process that was forked
/// off any thread but the first, so there a shell sets it and then becomes the program.
pub fn command(program: &Path, stack: Option<u64>) -> Command {
    match stack {
        Some(bytes) if cfg!(target_os = "macos") => through_shell(program, bytes),
        _ => Command::new(program),
    }
}

fn through_shell(program: &Path, stack: u64) -> Command {
    const SCRIPT: &str = r#"ulimit -S -s "$0" 2>&- || ulimit -S -s "$(ulimit -H -s)"; exec "$@""#;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT, &(stack / 1024).to_string()]).arg(program);
    shell
}

/// Copies a Windows executable, whose stack is fixed in its header, and gives the copy this one.
pub fn copy_with_stack(program: &Path, copy: &Path, stack: u64) -> io::Result<()> {
    let mut image = fs::read(program)?;
    let size = u32::try_from(stack).unwrap_or(u32::MAX);
    *stack_field(&mut image).ok_or(io::ErrorKind::InvalidData)? = size.to_le_bytes();
    fs::write(copy, image)
}

fn stack_field(image: &mut [u8]) -> Option<&mut [u8; 4]> {
    let place = u32::from_le_bytes(*image.get(HEADER_PLACE..)?.first_chunk()?);
    let header = image.get_mut(place as usize..).filter(|header| header.starts_with(b"PE\0\0"))?;
    header.get_mut(STACK_IN_HEADER..)?.first_chunk_mut()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_shell_sets_the_stack_and_leaves_the_arguments_alone() {
        let mut shell = through_shell("/bin/sh".as_ref(), 1 << 20);
        let said = shell.args(["-c", r#"ulimit -s; echo "$0""#, "a $b *"]).output().unwrap();
        assert_eq!(said.stdout, b"1024\na $b *\n");
    }

    #[cfg(windows)]
    #[test]
    fn the_field_is_where_the_linker_puts_the_stack() {
        let mut own = fs::read(std::env::current_exe().unwrap()).unwrap();
        assert_eq!(stack_field(&mut own), Some(&mut (8u32 << 20).to_le_bytes()), "see build.rs");
    }

    #[test]
    fn only_an_executable_is_changed() {
        for image in [&[][..], &[0; 300], &[0xff; 300]] {
            assert_eq!(stack_field(&mut image.to_vec()), None);
        }
    }
}
