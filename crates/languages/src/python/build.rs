//! Checking a source, and choosing the interpreter that runs it.

use std::thread;

use judge::{Result, WarningId};
use kit::text;
use sandbox::Invocation;

use super::interpreter::{self, TOOLCHAIN};
use super::{CPYTHON, PYPY};
use crate::build::{Build, BuildDir, Interpreter, Program, ProgramOrLines, SupportFile};
use crate::language::{InstrumentedBuild, Usage};
use crate::runtime::Runtime;
use crate::source::{SourceCopy, pattern};

/// It names the source first. From then on any failure is the source's, even a crash.
const CHECK: &str =
    "print('main.py', flush=True); compile(open('main.py', 'rb').read(), 'main.py', 'exec')";
const LOOP_CHECK: SupportFile = ("gridjudge-repeats", include_str!("repeats.py"));
const DEEP_STACK: SupportFile = ("gridjudge-stack", include_str!("deep_stack.py"));
/// Its name does not end in `.py`, so that no solution can import it by mistake.
const HARNESS: SupportFile = ("gridjudge-warm", include_str!("harness.py"));
/// In a folder, so that the harness does not take it for one of the solution's files.
const PROBE: SupportFile = ("gridjudge_probe/__init__.py", include_str!("probe.py"));
const METER: SupportFile = (PROBE.0, include_str!("meter.py"));

/// On small inputs PyPy's JIT compiler costs more than it saves, so there it waits eight times as long.
const LATE_JIT: [&str; 2] =
    ["--jit", "threshold=8009,function_threshold=16001,trace_eagerness=2000"];
/// What the two Pythons do differently: the order of a set, and whether equal values are one object.
const DIFFERS_IN_PYPY: &str = r"\b(?:set|frozenset|hash|id)\b|\.(?:keys|items)\(\)\s*[-&|^]|\{[^:{}]*[^:{}\s][^:{}]*\}|\bis\s+(?:not\s+)?(?:[^NTFn\s]|n[^o])";

/// CPython, where `usual` is PyPy: it gets through brief runs three times as fast.
fn stand_in(usual: &Runtime, dir: &BuildDir) -> Result<Option<Interpreter>> {
    if !std::ptr::eq(usual, &PYPY) {
        return Ok(None);
    }
    let is_cpython = |it: &Interpreter| std::ptr::eq(it.runtime, &CPYTHON);
    interpreter::all(dir.token).find(|it| it.as_ref().map_or(true, is_cpython)).transpose()
}

/// `python` on the source under the harness, which has been written.
fn harnessed(python: &Interpreter, dir: &BuildDir, copy: &SourceCopy) -> Result<Invocation> {
    let jit = LATE_JIT.iter().filter(|_| std::ptr::eq(python.runtime, &PYPY));
    let files = [HARNESS.0, "main.py"].map(|name| dir.path_from_run(name));
    // Otherwise glibc hands each run's memory back, and the next run waits for new pages.
    let python = python.invocation.clone().with(jit).setting("MALLOC_TOP_PAD_", "16777216");
    Ok(starter(&python, dir, copy)?.with(files))
}

/// `python`, ready for a script in `dir`. An interpreter's own stack is a few MB on Windows and 16
/// on macOS, too little for a recursion that the judges allow. So there a solution that asks for
/// one runs on a thread.
fn starter(python: &Invocation, dir: &BuildDir, copy: &SourceCopy) -> Result<Invocation> {
    let python = dir.reader(python.clone());
    if cfg!(target_os = "linux") || !copy.has(r"\bsetrecursionlimit\b") {
        return Ok(python);
    }
    dir.write(DEEP_STACK.0, DEEP_STACK.1)?;
    // A call takes more of it on Windows, and a depth of 100,000 must fit as it does on Linux.
    let stack = 2 * dir.limits(&CPYTHON).stack;
    Ok(python.with([dir.path_from_run(DEEP_STACK.0), stack.to_string().into()]))
}

/// Why an interpreter does not compile a source.
struct Rejection {
    said: String,
    is_too_deep: bool,
}

impl Rejection {
    /// From all that [`CHECK`] has `said`.
    fn of(said: &str) -> Self {
        let said = said.strip_suffix("main.py\n").unwrap_or(said);
        let last = pattern(r"(?m)^\w+Error\b.*").find_iter(said).last().map(|line| line.as_str());
        let limit = pattern(
            r"^(?:Recursion|Memory|Overflow)Error|too many (?:nested|levels|statically)|too complex",
        );
        let said = match said.find("  File \"main.py\"") {
            Some(start) => said[start..].into(),
            None => {
                format!("main.py: {}", last.unwrap_or("the compiler stopped without a message"))
            }
        };
        Self { said, is_too_deep: last.is_none_or(|line| limit.is_match(line)) }
    }
}

pub fn build(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    dir.write_source("main.py", copy)?;
    let mut rejection: Option<(String, Rejection)> = None;
    // PyPy trails CPython by a few versions, so the next interpreter may know the syntax.
    let mut pythons: Box<dyn Iterator<Item = _>> = Box::new(interpreter::all(dir.token).take(2));
    if copy.tag == Some("python3") {
        let mut both: Vec<_> = pythons.collect();
        both.sort_by_key(|python| python.as_ref().is_ok_and(|it| std::ptr::eq(it.runtime, &PYPY)));
        pythons = Box::new(both.into_iter());
    }
    for python in pythons.take(if dir.is_lenient { usize::MAX } else { 1 }) {
        let python = python?;
        let Interpreter { invocation, runtime, tool } = python.clone();
        let (compiled, quick) = thread::scope(|scope| {
            // What it passes counts towards the verdict. A problem's own programs never run warm.
            let is_same =
                copy.tag.is_none() && copy.siblings.is_empty() && !copy.has(DIFFERS_IN_PYPY);
            let quick = scope.spawn(move || is_same.then(|| stand_in(runtime, dir).ok()?)?);
            let check = invocation.clone().with(["-c", CHECK]);
            (dir.compile_once(&check, &tool, &copy.with_siblings()), quick.join().ok().flatten())
        });
        if let Err(said) = compiled? {
            rejection = Some((tool, Rejection::of(&said)));
            continue;
        }
        if let Some((first, Rejection { is_too_deep, .. })) = rejection {
            let message = if is_too_deep {
                text!(
                    "it is nested too deeply for {first}, so {tool} ran it. The real judge's Python may refuse it too: split the deepest part up.",
                    "중첩이 너무 깊어 {first}에서는 컴파일되지 않아 {tool}에서 실행했습니다. 실제 채점기에서도 안 될 수 있으니 가장 깊은 부분을 나누세요."
                )
            } else {
                text!(
                    "{first} does not know its syntax, so {tool} ran it. The real judge's Python may be as old: avoid newer syntax.",
                    "{first}에서 지원하지 않는 문법이 있어 {tool}에서 실행했습니다. 실제 채점기도 버전이 낮을 수 있으니 최신 문법은 피하세요."
                )
            };
            copy.warn(
                if is_too_deep { WarningId::NestedTooDeep } else { WarningId::LanguageVersion },
                message,
            );
        }
        [HARNESS, LOOP_CHECK].iter().try_for_each(|(name, code)| dir.write(name, code))?;
        let own = harnessed(&python, dir, copy)?;
        let forking = cfg!(target_os = "linux").then(|| own.clone().setting("GRIDJUDGE_FORK", "1"));
        let quick = quick.map(|quick| harnessed(&quick, dir, copy)).transpose()?;
        let [check, source] = [LOOP_CHECK.0, "main.py"].map(|name| dir.path_from_run(name));
        let fresh = starter(&invocation, dir, copy)?.with([&source]);
        return Ok(Build::Built(Box::new(Program {
            starts_briefly: quick.is_some(),
            warm: quick.into_iter().chain([own]).chain(forking).collect(),
            // It proves nothing of a program with a second thread.
            loop_checked: Some(dir.reader(invocation).with([check, source])),
            ..Program::new(fresh, runtime, tool)
        })));
    }
    let (tool, Rejection { said, is_too_deep }) = rejection.ok_or_else(|| TOOLCHAIN.missing())?;
    if is_too_deep {
        let message = text!(
            "it is more than {tool} can compile. Look for brackets or blocks that are nested very deeply, or a very long chain of operators or `elif`, and split that up.",
            "{tool}에서 컴파일할 수 있는 한도를 넘었습니다. 괄호나 블록이 너무 깊게 중첩됐거나 연산자, `elif`가 너무 길게 이어진 곳을 찾아 나누세요."
        );
        copy.warn(WarningId::NestedTooDeep, message);
    }
    Ok(Build::Rejected(said))
}

pub fn build_instrumented(
    &InstrumentedBuild { dir, code, copy, usual, usage, .. }: &InstrumentedBuild,
) -> Result<ProgramOrLines> {
    let quick = if usage == Usage::BriefRuns { stand_in(usual.runtime, dir)? } else { None };
    let is_usual = |it: &Result<Interpreter>| it.as_ref().map_or(true, |it| it.tool == usual.tool);
    let Some(python) = quick.or(interpreter::all(dir.token).find(is_usual).transpose()?) else {
        return Ok(Err(Vec::new()));
    };
    let runtime_file = if usage == Usage::Metering { METER } else { PROBE };
    dir.write_instrumented(copy, &[("main.py", code), runtime_file, HARNESS])?;
    let check = python.invocation.clone().with(["-c", CHECK]);
    let compiled = dir.compile_for_lines(&check, r#""main\.py", line (\d+)"#)?;
    let fresh = starter(&python.invocation, dir, copy)?.with([dir.path_from_run("main.py")]);
    let warm = vec![harnessed(&python, dir, copy)?];
    Ok(compiled.map(|()| Program { warm, ..Program::new(fresh, python.runtime, String::new()) }))
}
