//! Checking a source, and choosing the interpreter that runs it.

use judge::{Result, WarningId};
use kit::text;
use sandbox::Invocation;

use super::interpreter::{self, TOOLCHAIN};
use super::{CPYTHON, PYPY};
use crate::build::{Build, BuildDir, Interpreter, Program, ProgramOrLines, SupportFile};
use crate::language::{InstrumentedBuild, Usage};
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
        let Interpreter { invocation, runtime, tool } = python?;
        if let Err(said) = dir.compile(&invocation.clone().with(["-c", CHECK]))? {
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
        let (python, source) = (starter(&invocation, dir, copy)?, dir.path_from_run("main.py"));
        let under = |python: Invocation, (script, code): SupportFile| {
            dir.write(script, code)
                .map(|()| python.with([dir.path_from_run(script), source.clone()]))
        };
        return Ok(Build::Built(Box::new(Program {
            warm: Some(under(python.clone(), HARNESS)?),
            // It proves nothing of a program with a second thread.
            loop_checked: Some(under(dir.reader(invocation), LOOP_CHECK)?),
            invocation: python.with([&source]),
            runtime,
            tool,
            options: Vec::new(),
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
    let first = |is_wanted: &dyn Fn(&Interpreter) -> bool| {
        interpreter::all(dir.token).find(|it| it.as_ref().map_or(true, is_wanted)).transpose()
    };
    // Until its JIT compiler has warmed up, PyPy takes three times as long as CPython.
    let quick = if usage == Usage::BriefRuns {
        first(&|it| std::ptr::eq(it.runtime, &CPYTHON))?
    } else {
        None
    };
    let Some(Interpreter { invocation, runtime, .. }) =
        quick.or(first(&|it| it.tool == usual.tool)?)
    else {
        return Ok(Err(Vec::new()));
    };
    let runtime_file = if usage == Usage::Metering { METER } else { PROBE };
    dir.write_instrumented(copy, &[("main.py", code), runtime_file, HARNESS])?;
    let compiled = dir
        .compile_for_lines(&invocation.clone().with(["-c", CHECK]), r#""main\.py", line (\d+)"#)?;
    let (python, source) = (starter(&invocation, dir, copy)?, dir.path_from_run("main.py"));
    let warm = Some(python.clone().with([dir.path_from_run(HARNESS.0), source.clone()]));
    let (invocation, tool) = (python.with([source]), String::new());
    Ok(compiled.map(|()| Program {
        invocation,
        runtime,
        tool,
        warm,
        loop_checked: None,
        options: Vec::new(),
    }))
}
