//! Building instrumented Java, with a compiler that stays warm from one build to the next.

use judge::Result;
use sandbox::{Cancellation, Quota};

use super::adapt::main_class;
use crate::build::{Program, ProgramOrLines, SupportFile};
use crate::jvm::{BRIEF_JVM, HARNESS, Jdk, QUIET_JVM};
use crate::language::{InstrumentedBuild, Usage};

const PROBE: SupportFile = ("GridjudgeProbe.java", include_str!("GridjudgeProbe.java"));
const METER: SupportFile = (PROBE.0, include_str!("meter/GridjudgeProbe.java"));
const TOOLS: [SupportFile; 3] = [
    HARNESS,
    ("ResettingHarness.java", include_str!("ResettingHarness.java")),
    ("WarmCompiler.java", include_str!("WarmCompiler.java")),
];
const OPTIONS: [&str; 6] =
    ["-Xmaxerrs", "10000", "-g:none", "-nowarn", "-proc:none", "-XDstringConcat=inline"];

pub fn build(
    &InstrumentedBuild { dir, copy, code, compilers, usage, .. }: &InstrumentedBuild,
) -> Result<ProgramOrLines> {
    let (jdk, tools) = (Jdk::find(dir.token)?, dir.beside("tools"));
    if !tools.folder.exists() {
        TOOLS.iter().try_for_each(|(name, code)| tools.write(name, code))?;
        let (javac, code) = (jdk.javac().with(TOOLS.map(|it| it.0)), TOOLS.map(|it| it.1).concat());
        if tools.compile_once(&javac, &jdk.release, &code)?.is_err() {
            return Ok(Err(Vec::new()));
        }
    }
    let compiler = tools
        .reader(jdk.tool("java"))
        .with(QUIET_JVM)
        .with(BRIEF_JVM)
        .with(["-Xss16m", "-Xms128m", "-cp"])
        .with([tools.path_from_run("."), "gridjudge.WarmCompiler".into()])
        .with(OPTIONS);
    let siblings = copy.siblings.iter().map(|sibling| (&*sibling.name, &*sibling.code));
    let runtime = if usage == Usage::Metering { METER } else { PROBE };
    let files = [("Main.java", code), runtime].into_iter().chain(siblings);
    let input: String = files.flat_map(|(name, code)| [name, "\0", code, "\0"]).collect();
    let (scratch, cancel) = (dir.folder.with_file_name(""), Cancellation::by(dir.token));
    let (run, _) = compilers.exchange(&compiler, &scratch, (&input, None), Quota::TOOL, cancel)?;
    if !run.succeeded() {
        return Ok(Err(run.output.lines().filter_map(|line| line.parse().ok()).collect()));
    }
    for (name, hex) in run.output.lines().filter_map(|line| line.split_once(' ')) {
        let byte = |at: usize| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
        let bytes: Vec<_> = (0..hex.len()).step_by(2).map_while(byte).collect();
        dir.write(&format!("{}.class", name.replace('.', "/")), bytes)?;
    }
    let class = main_class(copy).filter(|class| !class.is_empty()).unwrap_or("Main".into());
    let warm =
        jdk.harnessed(&tools, "ResettingHarness").with([dir.path_from_run("."), (&class).into()]);
    Ok(Ok(Program { warm: Some(dir.reader(warm)), ..jdk.program(dir, ".", &class, String::new()) }))
}
