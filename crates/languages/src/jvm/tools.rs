//! Our own Java programs: the warm harnesses and the warm compiler. They are built once, and cached.

use std::path::Path;

use judge::Result;
use sandbox::{Cancellation, Invocation, Quota};

use super::jdk::{BRIEF_JVM, Jdk, QUIET_JVM};
use crate::build::{BuildDir, SupportFile};

const SOURCES: [SupportFile; 3] = [
    ("WarmHarness.java", include_str!("WarmHarness.java")),
    ("ResettingHarness.java", include_str!("ResettingHarness.java")),
    ("WarmCompiler.java", include_str!("WarmCompiler.java")),
];
/// Each run's garbage then takes the place of the last one's, and not pages that are new.
const SMALL_NURSERY: [&str; 2] = ["-Xms64m", "-Xmn16m"];

pub struct Tools<'a> {
    jdk: &'a Jdk,
    dir: BuildDir<'a>,
}

impl<'a> Tools<'a> {
    /// Those for the builds in `scratch`, such as `dir`. `None` if they do not compile.
    pub fn build(jdk: &'a Jdk, dir: &BuildDir<'a>, scratch: &Path) -> Result<Option<Self>> {
        let dir = BuildDir { folder: scratch.join("tools"), on_miss: &|| (), ..*dir };
        if !dir.folder.join("gridjudge/WarmCompiler.class").exists() {
            SOURCES.iter().try_for_each(|(name, code)| dir.write(name, code))?;
            let (names, codes) = (SOURCES.map(|it| it.0), SOURCES.map(|it| it.1));
            if dir.compile_once(&jdk.javac().with(names), &jdk.release, &codes.concat())?.is_err() {
                return Ok(None);
            }
        }
        Ok(Some(Self { jdk, dir }))
    }

    /// The `harness` on the `class` among those at `built` in `dir`.
    pub fn harness(&self, harness: &str, dir: &BuildDir, built: &str, class: &str) -> Invocation {
        let java = self.jdk.java(dir).with(BRIEF_JVM).with(SMALL_NURSERY);
        // With its edits built in, a method is soon too long for the usual limit.
        let java = java.with(["-XX:-DontCompileHugeMethods"]);
        self.started(java, harness).with([dir.path_from_run(built), class.into()])
    }

    /// Has the warm compiler of `dir` put the classes of `files` there. `Err` inside has the lines of
    /// the first that have errors, if there is such a compiler.
    pub fn compile_warm<'f>(
        jdk: &Jdk,
        dir: &BuildDir,
        options: &[&str],
        files: impl Iterator<Item = (&'f str, &'f str)>,
    ) -> Result<std::result::Result<(), Vec<usize>>> {
        let Some(warm) = dir.compiler else { return Ok(Err(Vec::new())) };
        let Some(tools) = Tools::build(jdk, dir, &warm.scratch)? else {
            return Ok(Err(Vec::new()));
        };
        let java = jdk.tool("java").with(QUIET_JVM).with(BRIEF_JVM).with(["-Xss16m", "-Xms128m"]);
        let compiler = tools.started(java, "WarmCompiler");
        let files: String = files.flat_map(|(name, code)| [name, "\0", code, "\0"]).collect();
        let (input, cancel) = (options.join(" ") + "\0" + &files, Cancellation::by(dir.token));
        let (run, _) =
            warm.pool.exchange(&compiler, &warm.scratch, (&input, None), Quota::TOOL, cancel)?;
        if !run.succeeded() {
            return Ok(Err(run.output.lines().filter_map(|line| line.parse().ok()).collect()));
        }
        for (name, hex) in run.output.lines().filter_map(|line| line.split_once(' ')) {
            let byte = |at: usize| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
            let bytes: Vec<_> = (0..hex.len()).step_by(2).map_while(byte).collect();
            dir.write(&format!("{}.class", name.replace('.', "/")), bytes)?;
        }
        Ok(Ok(()))
    }

    fn started(&self, java: Invocation, tool: &str) -> Invocation {
        let class = [self.dir.path_from_run("."), format!("gridjudge.{tool}").into()];
        self.dir.reader(java).with(["-cp"]).with(class)
    }
}
