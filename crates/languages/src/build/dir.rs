//! The folder in which a solution is built, and running a compiler there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use judge::{CancelToken, Ending, Error, Exit, Limits, Profile, Result, Run};
use kit::text;
use sandbox::{Invocation, Quota, Scratch, WarmPool};

use super::cache::{Cache, Compiled, Key};
use crate::language::Language;
use crate::runtime::Runtime;
use crate::source::{SourceCopy, pattern};

/// How Unix and Windows end a line that says so. A compiler may put it after a line of the source.
const FULL_DISK: &str =
    r"(?m)(No space left on device|Disk quota exceeded|not enough space on the disk)['.]?\s*$";
const ABOUT_MACHINE: &str = r"(?i)no such file|not found|cannot (find|open) [-/l]|internal compiler|killed|no space|memory|denied|error while writing";
/// Every language's copy of the source has this name.
const ABOUT_SOURCE: &str = r"\b[mM]ain\.\w+";

/// One of our own files that a build needs: its name there, and its text.
pub type SupportFile = (&'static str, &'static str);

/// A folder for one build. Its result depends only on the source, the problem and the toolchain.
pub struct BuildDir<'a> {
    /// A child of the scratch folder, as each run's folder is.
    pub folder: PathBuf,
    pub language: &'static Language,
    pub problem: &'a Profile,
    pub token: &'a CancelToken,
    pub caching: Caching,
    /// What the real judge's command rejects is tried again, with a newer standard or more headers.
    pub is_lenient: bool,
    /// Called when the cache has not got a build, just before the compiler starts.
    pub on_miss: &'a (dyn Fn() + Sync),
    pub compiler: Option<&'a WarmCompiler>,
}

/// For a compiler that can stay warm through many builds of one source.
pub struct WarmCompiler {
    pub pool: WarmPool,
    /// A scratch folder that outlasts them.
    pub scratch: PathBuf,
}

impl WarmCompiler {
    /// There is one process, since a second would take longer to warm up than it saves.
    pub fn new(scratch: &Path) -> Self {
        Self { pool: WarmPool::new(1), scratch: scratch.into() }
    }
}

/// Which earlier builds may stand in for this one.
#[derive(Clone, Copy, PartialEq)]
pub enum Caching {
    All,
    /// For a source that is right, so that a complaint is about a tool, which may yet be repaired.
    Successes,
    Off,
}

impl<'a> BuildDir<'a> {
    pub fn new(
        folder: PathBuf,
        language: &'static Language,
        problem: &'a Profile,
        token: &'a CancelToken,
    ) -> Self {
        Self {
            folder,
            language,
            problem,
            token,
            caching: Caching::All,
            is_lenient: true,
            on_miss: &|| (),
            compiler: None,
        }
    }

    /// A folder beside this one, for something that is no solution.
    pub fn beside(&self, name: &str) -> Self {
        Self { folder: self.folder.with_extension(name), on_miss: &|| (), ..*self }
    }

    pub fn scratch(&self) -> &Path {
        self.folder.parent().unwrap_or(&self.folder)
    }

    pub fn limits(&self, runtime: &Runtime) -> Limits {
        runtime.limits(self.problem)
    }

    pub fn write(&self, name: &str, code: impl AsRef<[u8]>) -> Result<()> {
        let file = self.folder.join(name);
        fs::create_dir_all(file.with_file_name(""))
            .and_then(|()| fs::write(&file, code))
            .map_err(|cause| sandbox::scratch_error(&self.folder, &cause))
    }

    /// Writes `copy` under this name, and its siblings under theirs.
    pub fn write_source(&self, name: &str, copy: &SourceCopy) -> Result<()> {
        self.write_siblings(copy)?;
        self.write(name, copy.code())
    }

    /// Writes the siblings of `copy`, and `files`: its instrumented code, and what that calls.
    pub fn write_instrumented(&self, copy: &SourceCopy, files: &[(&str, &str)]) -> Result<()> {
        self.write_siblings(copy)?;
        files.iter().try_for_each(|(name, code)| self.write(name, code))
    }

    fn write_siblings(&self, copy: &SourceCopy) -> Result<()> {
        copy.siblings.iter().try_for_each(|sibling| self.write(&sibling.name, &sibling.code))
    }

    /// A path to a built file from a run's folder. It is relative because the scratch folder's own
    /// path may hold Hangul, which some runtimes on Windows cannot take as an argument.
    pub fn path_from_run(&self, name: &str) -> PathBuf {
        Path::new("..").join(self.folder.file_name().unwrap_or_default()).join(name)
    }

    /// Runs a compiler, confined like a solution. `Err` inside is its complaint about the source.
    pub fn compile(&self, compiler: &Invocation) -> Result<Compiled> {
        Ok(self.run_compiler(compiler)?.0)
    }

    /// The same for instrumented code. `Err` inside has the lines that `place` finds in the complaint.
    pub fn compile_for_lines(
        &self,
        compiler: &Invocation,
        place: &str,
    ) -> Result<std::result::Result<(), Vec<usize>>> {
        let quota = Quota { keeps_errors: true, ..Quota::TOOL };
        let run = sandbox::run(compiler, &self.folder, "", quota, self.token)?;
        let place = pattern(place);
        let said = self.complaint(&run);
        let lines = place.captures_iter(&said).filter_map(|found| found[1].parse().ok());
        Ok(if run.succeeded() { Ok(()) } else { Err(lines.collect()) })
    }

    /// As [`compile`](Self::compile), unless this `version` of the compiler has been run on this `code` before.
    pub fn compile_once(
        &self,
        compiler: &Invocation,
        version: &str,
        code: &str,
    ) -> Result<Compiled> {
        let reads_other_files = matches_any([self.language.outside_files], code);
        let cache = Cache::of_user().filter(|_| self.caching != Caching::Off && !reads_other_files);
        let key = Key::new(code, compiler, version);
        if let Some(compiled) = cache.as_ref().and_then(|cache| cache.fetch(&key, &self.folder)) {
            return Ok(compiled);
        }
        (self.on_miss)();
        let (compiled, ending) = self.run_compiler(compiler)?;
        let is_lasting = compiled
            .as_ref()
            .err()
            .is_none_or(|said| self.caching == Caching::All && self.is_final(ending, said));
        if let Some(cache) = cache.filter(|_| is_lasting) {
            // Failing only means compiling again next time.
            let _ = cache.store(&key, &self.folder, &compiled);
        }
        Ok(compiled)
    }

    /// Fails if `compiler` cannot build a source that is known to be right: a file's name and its code.
    pub fn try_out(
        &self,
        compiler: &Invocation,
        version: &str,
        source: (&str, &str),
    ) -> Result<()> {
        let ((file, code), folder) = (source, Scratch::new()?);
        let caching = if self.caching == Caching::Off { Caching::Off } else { Caching::Successes };
        let own = Self { folder: folder.path().into(), caching, on_miss: &|| (), ..*self };
        own.write(file, code)?;
        let compiled = own.compile_once(compiler, version, code)?;
        compiled.map_err(|said| broken_tool(&compiler.program, &said))
    }

    fn run_compiler(&self, compiler: &Invocation) -> Result<(Compiled, Ending)> {
        let run = sandbox::run(compiler, &self.folder, "", Quota::TOOL, self.token)?;
        if run.succeeded() {
            return Ok((Ok(()), run.ending));
        }
        let said = self.complaint(&run);
        // MinGW's linker gives this reason for a library that it cannot find, too.
        if pattern(FULL_DISK).is_match(&said) && !said.contains("cannot find") {
            return Err(sandbox::scratch_error(&self.folder, &io::ErrorKind::StorageFull.into()));
        }
        if self.blames_the_source(&run, &said) {
            return Ok((Err(said), run.ending));
        }
        Err(broken_tool(&compiler.program, &said))
    }

    /// `invocation`, allowed to read what was built here.
    pub fn reader(&self, mut invocation: Invocation) -> Invocation {
        invocation.readable.push(self.folder.clone());
        invocation
    }

    /// All that a compiler said.
    fn complaint(&self, run: &Run) -> String {
        let said = format!("{}{}", run.errors, run.output).replace("\r\n", "\n");
        match self.language.messages.complaints.normalize {
            Some(normalize) => normalize(&said),
            None => said,
        }
    }

    /// Whether a complaint would be the same after installing something, or on a better day.
    fn is_final(&self, ending: Ending, said: &str) -> bool {
        let own = self.language.messages.complaints.about_machine;
        ending == Ending::Exited(Exit::Code(1)) && !matches_any([Some(ABOUT_MACHINE), own], said)
    }

    /// A broken toolchain is no verdict on anyone. A source can also exhaust a compiler's caps.
    fn blames_the_source(&self, run: &Run, said: &str) -> bool {
        let own = self.language.messages.complaints.about_source;
        !matches!(run.ending, Ending::Exited(_)) || matches_any([Some(ABOUT_SOURCE), own], said)
    }
}

fn matches_any<const N: usize>(patterns: [Option<&str>; N], text: &str) -> bool {
    patterns.into_iter().flatten().any(|regex| pattern(regex).is_match(text))
}

/// The error for a compiler that has `said` something for which no source is to blame.
pub fn broken_tool(program: &Path, said: &str) -> Error {
    let (name, said) = (program.display(), said.lines().take(5).collect::<Vec<_>>().join(" / "));
    let message = text!(
        "{name} failed without looking at the source: {said}",
        "컴파일러가 소스와 무관한 이유로 실패했습니다({name}): {said}"
    );
    let advice = if cfg!(windows) && !program.as_os_str().is_ascii() {
        text!(
            "many tools fail in a folder whose path is not ASCII. Try installing it in one that is, such as C:\\tools",
            "설치 경로에 한글이 있으면 동작하지 않는 도구가 많습니다. C:\\tools처럼 영문으로만 된 폴더에 설치해 보세요"
        )
    } else {
        text!(
            "reinstall it, or build the solution yourself and judge it with --cmd",
            "컴파일러를 다시 설치하거나, 직접 빌드한 뒤 --cmd로 채점하세요"
        )
    };
    Error::new(message, advice)
}
