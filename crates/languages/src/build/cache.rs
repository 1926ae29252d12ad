//! What compilers and generators made before, so that nothing unchanged is made again.
//!
//! An entry is one file, named for all that went into it and sealed with a digest. It
//! appears whole by a rename and is copied out before use, so any number of judges may share the
//! folder, and no solution is ever given a way into it. Whatever goes wrong here is only a miss.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use kit::MB;
use sandbox::{Invocation, RUN_FILES};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

const CAPACITY: u64 = 256 * MB;
const LARGEST_ENTRY: u64 = CAPACITY / 8;
/// A smaller entry counts as this much, which keeps the folder quick to list.
const LEAST_WEIGHT: u64 = CAPACITY / 2048;
const SEAL_LENGTH: usize = 32;
/// What our files start with. Nothing else in the folder is ever removed.
const PREFIX: &str = "gridjudge-build-";

/// `Err` is what the compiler said against the source.
pub type Compiled = Result<(), String>;

pub struct Cache {
    folder: PathBuf,
    capacity: u64,
}

pub struct Key(String);

impl Key {
    /// `version` covers a compiler that changes behind an unchanged launcher.
    pub fn new(code: &str, compiler: &Invocation, version: &str) -> Self {
        let program = sandbox::real_path(&compiler.program);
        let stamp = program.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        let setting = format!(
            "{} {} {compiler:?} {program:?} {stamp:?} {version:?}\n",
            env!("CARGO_PKG_VERSION"),
            std::env::consts::ARCH,
        );
        Self::of(Sha256::new().chain_update(setting).chain_update(code))
    }

    /// For what is made from these `texts` alone.
    pub fn of_texts<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut all = Vec::new();
        texts.into_iter().for_each(|text| put_part(&mut all, text.as_bytes()));
        Self::of(Sha256::new().chain_update(env!("CARGO_PKG_VERSION")).chain_update(all))
    }

    fn of(digest: Sha256) -> Self {
        Self(digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
    }

    fn seal(&self, body: &[u8]) -> [u8; SEAL_LENGTH] {
        Sha256::new().chain_update(&self.0).chain_update(body).finalize().into()
    }
}

impl Cache {
    pub fn of_user() -> Option<Self> {
        let chosen = std::env::var_os("GRIDJUDGE_CACHE_DIR").filter(|folder| !folder.is_empty());
        let folder =
            chosen.map(Into::into).or_else(|| Some(dirs::cache_dir()?.join("gridjudge")))?;
        Some(Self { folder, capacity: CAPACITY })
    }

    fn path(&self, key: &Key) -> PathBuf {
        self.folder.join(format!("{PREFIX}{}", key.0))
    }

    /// Puts what the compiler made into `dir`.
    pub fn fetch(&self, key: &Key, dir: &Path) -> Option<Compiled> {
        let entry = self.read(key)?;
        let mut body = &entry[..];
        let complaint = take_part(&mut body)?;
        if !complaint.is_empty() {
            return Some(Err(String::from_utf8_lossy(complaint).into()));
        }
        while !body.is_empty() {
            let name = str::from_utf8(take_part(&mut body)?).ok()?;
            restore(&dir.join(name), take_part(&mut body)?).ok()?;
        }
        Some(Ok(()))
    }

    /// Keeps what the compiler said, or else the files that it left in `dir`.
    pub fn store(&self, key: &Key, dir: &Path, compiled: &Compiled) -> io::Result<()> {
        let mut entry = Vec::new();
        match compiled {
            Err(said) if said.is_empty() => return Ok(()),
            Err(said) => put_part(&mut entry, said.as_bytes()),
            Ok(()) => {
                put_part(&mut entry, &[]);
                pack(dir, &mut entry)?;
            }
        }
        self.write(key, entry)
    }

    pub fn fetch_texts(&self, key: &Key) -> Option<Vec<String>> {
        let (entry, mut texts) = (self.read(key)?, Vec::new());
        let mut body = &entry[..];
        while !body.is_empty() {
            texts.push(str::from_utf8(take_part(&mut body)?).ok()?.into());
        }
        Some(texts)
    }

    pub fn store_texts(&self, key: &Key, texts: &[String]) -> io::Result<()> {
        let mut entry = Vec::new();
        texts.iter().for_each(|text| put_part(&mut entry, text.as_bytes()));
        if entry.len() as u64 > LARGEST_ENTRY - MB {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.write(key, entry)
    }

    /// An entry without its seal, if that is whole.
    fn read(&self, key: &Key) -> Option<Vec<u8>> {
        let mut entry = Vec::new();
        let path = Some(self.path(key)).filter(|path| path.is_file())?;
        File::open(&path).ok()?.take(LARGEST_ENTRY).read_to_end(&mut entry).ok()?;
        let seal = entry.split_off(entry.len().checked_sub(SEAL_LENGTH)?);
        if seal != key.seal(&entry) {
            return None;
        }
        // Its time is that of its last use, which decides what is dropped first.
        let _ = File::options()
            .append(true)
            .open(path)
            .and_then(|file| file.set_modified(SystemTime::now()));
        Some(entry)
    }

    fn write(&self, key: &Key, mut entry: Vec<u8>) -> io::Result<()> {
        entry.extend(key.seal(&entry));
        let mut folder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.folder)?;
        let mut unfinished = tempfile::Builder::new().prefix(PREFIX).tempfile_in(&self.folder)?;
        unfinished.write_all(&entry)?;
        unfinished.persist(self.path(key))?;
        self.trim()
    }

    /// Drops the entries that were used longest ago, and with them any that a crash left unfinished.
    fn trim(&self) -> io::Result<()> {
        let mut entries: Vec<_> = fs::read_dir(&self.folder)?
            .flatten()
            .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes()))
            .filter_map(|entry| Some((entry.metadata().ok()?, entry.path())))
            .collect();
        entries.sort_by_key(|(file, _)| Reverse(file.modified().ok()));
        let mut size = 0;
        for (file, path) in entries {
            size += file.len().max(LEAST_WEIGHT);
            if size > self.capacity {
                // Another judge may have been quicker.
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

fn pack(dir: &Path, entry: &mut Vec<u8>) -> io::Result<()> {
    for file in WalkDir::new(dir) {
        let file = file?;
        if !file.file_type().is_file() || RUN_FILES.iter().any(|own| file.file_name() == *own) {
            continue;
        }
        if entry.len() as u64 + file.metadata()?.len() > LARGEST_ENTRY - MB {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let name = file.path().strip_prefix(dir).ok().and_then(Path::to_str);
        put_part(entry, name.ok_or(io::ErrorKind::InvalidFilename)?.as_bytes());
        put_part(entry, &fs::read(file.path())?);
    }
    Ok(())
}

fn restore(path: &Path, contents: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    let mut file = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o700);
    file.write(true).create(true).truncate(true).open(path)?.write_all(contents)
}

fn put_part(entry: &mut Vec<u8>, part: &[u8]) {
    entry.extend((part.len() as u32).to_le_bytes());
    entry.extend(part);
}

fn take_part<'a>(entry: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = entry.split_first_chunk()?;
    let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *entry = rest;
    Some(part)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tempfile::{TempDir, tempdir};

    use super::*;

    fn key(code: &str) -> Key {
        Key::new(code, &Invocation::default(), "")
    }

    /// A cache with room for two small entries, and a finished build.
    fn fixture() -> (Cache, TempDir, TempDir) {
        let (home, built) = (tempdir().unwrap(), tempdir().unwrap());
        restore(&built.path().join("inner/Main.class"), b"code").unwrap();
        (Cache { folder: home.path().into(), capacity: 2 * LEAST_WEIGHT }, built, home)
    }

    #[test]
    fn the_key_changes_with_all_that_changes_a_build() {
        let folder = tempdir().unwrap();
        let compiler = Invocation { program: folder.path().join("cc"), ..Invocation::default() };
        fs::write(&compiler.program, "old").unwrap();
        let mut keys = vec![
            Key::new("a", &compiler, "1").0,
            Key::new("b", &compiler, "1").0,
            Key::new("a", &compiler, "2").0,
            Key::new("a", &compiler.clone().with(["-O2"]), "1").0,
            Key::new("a", &compiler.clone().setting("JAVA_HOME", "x"), "1").0,
        ];
        assert_eq!(Key::new("a", &compiler, "1").0, keys[0]);
        fs::write(&compiler.program, "upgraded").unwrap();
        keys.push(Key::new("a", &compiler, "1").0);
        assert_eq!(keys.into_iter().collect::<std::collections::HashSet<_>>().len(), 6);
    }

    #[test]
    fn a_damaged_or_misplaced_entry_is_a_miss() {
        let ((cache, built, _home), out) = (fixture(), tempdir().unwrap());
        cache.store(&key("a"), built.path(), &Ok(())).unwrap();
        let whole = fs::read(cache.path(&key("a"))).unwrap();
        for at in 0..whole.len() {
            let mut flipped = whole.clone();
            flipped[at] ^= 1;
            for damaged in [&flipped[..], &whole[..at]] {
                fs::write(cache.path(&key("a")), damaged).unwrap();
                assert_eq!(cache.fetch(&key("a"), out.path()), None);
            }
        }
        fs::write(cache.path(&key("b")), &whole).unwrap();
        assert_eq!(cache.fetch(&key("b"), out.path()), None);

        fs::write(cache.path(&key("a")), &whole).unwrap();
        assert_eq!(cache.fetch(&key("a"), out.path()), Some(Ok(())));
        assert_eq!(fs::read(out.path().join("inner/Main.class")).unwrap(), b"code");
    }

    #[test]
    fn the_entry_unused_for_longest_goes_first_and_other_files_stay() {
        let (cache, built, home) = fixture();
        fs::write(home.path().join("notes.txt"), vec![0; MB as usize]).unwrap();
        for (code, age) in [("a", 200), ("b", 100)] {
            cache.store(&key(code), built.path(), &Err(code.into())).unwrap();
            let file = File::options().append(true).open(cache.path(&key(code))).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        assert_eq!(cache.fetch(&key("a"), built.path()), Some(Err("a".into())));
        cache.store(&key("c"), built.path(), &Ok(())).unwrap();
        assert_eq!(
            ["a", "b", "c"].map(|code| cache.path(&key(code)).exists()),
            [true, false, true]
        );
        assert!(home.path().join("notes.txt").exists());
    }
}
