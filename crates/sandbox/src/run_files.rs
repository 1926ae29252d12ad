//! The files that stand for a run's standard input, output and error.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use judge::{Ending, OUTPUT_LIMIT, Stream};

use crate::decode;

/// They are in the run's folder. A source that opens a local file is pointed at them.
pub const INPUT_FILE: &str = "gridjudge.in";
pub const OUTPUT_FILE: &str = "gridjudge.out";
const ERROR_FILE: &str = "gridjudge.err";
/// Holds our setting for an instrumented solution, and then what that records.
const EXCHANGE_FILE: &str = "gridjudge.probe";
pub const RUN_FILES: [&str; 3] = [INPUT_FILE, OUTPUT_FILE, ERROR_FILE];

/// How much is kept of each end of the standard error.
const ERROR_KEPT: u64 = 32 * 1024;
/// A block on most disks: if this much more fits, the disk was not full.
const DISK_BLOCK: usize = 4096;

/// Our own handles: whatever a program does to the names in its folder, we read the files that we made.
pub struct RunFiles {
    folder: PathBuf,
    input: File,
    output: File,
    errors: File,
    /// Only an instrumented solution has one.
    exchange: Option<File>,
}

impl RunFiles {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let [input, output, errors] = RUN_FILES.map(|name| {
            let path = folder.join(name);
            let _ = fs::remove_file(&path);
            File::create_new(path)
        });
        Ok(Self {
            folder: folder.into(),
            input: input?,
            output: output?,
            errors: errors?,
            exchange: None,
        })
    }

    /// Readies them for a run on `input`. They are written over in place, since Windows cannot
    /// remove a file that a warm process has open.
    pub fn fill(&mut self, input: &str, setting: Option<&str>) -> io::Result<()> {
        overwrite(&mut self.input, input)?;
        if let Some(setting) = setting {
            let file = self
                .exchange
                .take()
                .map_or_else(|| File::create_new(self.folder.join(EXCHANGE_FILE)), Ok)?;
            overwrite(self.exchange.insert(file), setting)?;
        }
        for file in [&self.output, &self.errors] {
            // ext4 writes a file out to the disk when it is closed after being emptied.
            if file.metadata()?.len() > 0 {
                file.set_len(0)?;
            }
        }
        Ok(())
    }

    /// Makes them the standard streams of `command`. The position of the returned file is how far
    /// the program has read.
    pub fn attach(&self, command: &mut Command, discarded: Option<Stream>) -> io::Result<File> {
        let input = File::open(self.folder.join(INPUT_FILE))?;
        let stream = |stream, file: &File| -> io::Result<Stdio> {
            Ok(if discarded == Some(stream) { Stdio::null() } else { file.try_clone()?.into() })
        };
        command
            .stdin(input.try_clone()?)
            .stdout(stream(Stream::Output, &self.output)?)
            .stderr(stream(Stream::Errors, &self.errors)?);
        Ok(input)
    }

    /// A standard error for a process that outlives a run, and so must write at the end.
    pub fn appending_errors(&self) -> io::Result<File> {
        File::options().append(true).open(self.folder.join(ERROR_FILE))
    }

    /// The stream that has passed the limit on output, if one has.
    pub fn flooded(&self) -> Option<Stream> {
        let is_flooded = |file: &File| file.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT);
        [(Stream::Output, &self.output), (Stream::Errors, &self.errors)]
            .into_iter()
            .find_map(|(stream, file)| is_flooded(file).then_some(stream))
    }

    /// The output and the errors of a run that is over. Fails if the disk is full, since a program
    /// may then have lost output without a word.
    pub fn read(&mut self, ending: Ending, keeps_errors: bool) -> io::Result<(String, String)> {
        // Nothing rests on an instrumented run alone, and there are thousands.
        if self.exchange.is_none() {
            self.input.write_all(&[0; DISK_BLOCK])?;
        }
        let kept = if matches!(ending, Ending::Exited(_)) { OUTPUT_LIMIT } else { ERROR_KEPT };
        let errors = match ending {
            Ending::Exited(_) if keeps_errors => read_part(&mut self.errors, 0, OUTPUT_LIMIT)?,
            _ => read_both_ends(&mut self.errors)?,
        };
        Ok((read_part(&mut self.output, 0, kept)?, errors))
    }

    /// The first `size` bytes of the exchange file, as they are now.
    pub fn glimpse(&mut self, size: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(size);
        if let Some(file) = &mut self.exchange {
            file.rewind()?;
            file.take(size as u64).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    /// What the exchange file holds after a run.
    pub fn record(&mut self) -> io::Result<String> {
        self.exchange.as_mut().map_or(Ok(String::new()), |file| read_part(file, 0, OUTPUT_LIMIT))
    }
}

fn overwrite(file: &mut File, text: &str) -> io::Result<()> {
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    // Asking costs far less than setting.
    if file.metadata()?.len() > text.len() as u64 {
        file.set_len(text.len() as u64)?;
    }
    Ok(())
}

fn read_part(file: &mut File, start: u64, length: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| match error.as_bytes() {
        // Microsoft's compiler and cmd write in the code page, among a program's own lines of UTF-8.
        bytes if cfg!(windows) => {
            bytes.split_inclusive(|&byte| byte == b'\n').map(decode).collect()
        }
        bytes => String::from_utf8_lossy(bytes).into_owned(),
    }))
}

/// Compilers and the JVM say what matters first, Python last.
fn read_both_ends(file: &mut File) -> io::Result<String> {
    let length = file.metadata()?.len();
    if length <= 2 * ERROR_KEPT {
        return read_part(file, 0, length);
    }
    Ok(read_part(file, 0, ERROR_KEPT)?
        + "\n...\n"
        + &read_part(file, length - ERROR_KEPT, ERROR_KEPT)?)
}
