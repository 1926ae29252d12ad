//! Python: PyPy where it is installed, as on the judges.

use judge::Result;
use kit::puzzle::Site;
use kit::{Text, text};
use sandbox::process::Invocation;
use syntax::Dialect;

use super::build_dir::{Build, BuildDir, Program};
use super::definition::{Instrument, Language, ProgramOrLines};
use super::interpreter;
use super::interpreter::TOOLCHAIN;
use crate::limits::Runtime;
use crate::source::{SourceCopy, Syntax, pattern};
use crate::{probe, warm};

pub const PYTHON: Language = Language {
    toolchain: &TOOLCHAIN,
    extensions: &["py"],
    runtime: Runtime::CPython,
    syntax: Syntax::Python,
    signature: r"(?:^|[^.\w])input\s*\(\s*\)[^;{]*\n|\bsys\s*\.\s*stdin\b|\bsys\s+import\b|\bopen\s*\(\s*0",
    needs,
    offers: None,
    mend,
    build,
    sanitize: None,
    instrument: Some(Instrument { dialect: Dialect::Python, build: build_instrumented }),
};

/// It names the source first. From then on any failure is the source's, even a crash.
const CHECK: &str =
    "print('main.py', flush=True); compile(open('main.py', 'rb').read(), 'main.py', 'exec')";
const LOOP_CHECK: warm::Source = ("gridjudge-repeats", include_str!("repeats.py"));
const DEEP_STACK: warm::Source = ("gridjudge-stack", include_str!("deep_stack.py"));

/// People name their exercises after these, and a judge would still import its own.
const STANDARD_MODULES: &str = "array bisect collections copy decimal fractions functools heapq io \
    itertools math operator os pprint queue random re string sys threading time typing";
/// What Anaconda brings, and no judge has.
const OTHER_MODULES: [&str; 6] =
    ["numpy", "pandas", "scipy", "numba", "networkx", "sortedcontainers"];

/// The top-level modules that it imports, each with its line.
fn imports(copy: &SourceCopy) -> Vec<(&str, usize)> {
    let lists = copy.find(r"(?m)^[ \t]*(?:import|from)[ \t]+([^;\n]*)");
    let of_list = |list: std::ops::Range<usize>| {
        let names = copy.masked()[list.clone()].split(" import").next().unwrap_or_default();
        let line = copy.line_at(list.start);
        names.split(',').filter_map(move |name| Some((name.trim().split([' ', '.']).next()?, line)))
    };
    lists.into_iter().flat_map(of_list).collect()
}

fn needs(copy: &SourceCopy) -> Vec<String> {
    let is_own = |name: &&str| {
        name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
            && STANDARD_MODULES.split(' ').all(|standard| standard != *name)
    };
    let names = imports(copy).into_iter().map(|(name, _)| name);
    names.filter(is_own).map(|name| format!("{name}.py")).collect()
}

fn warn_of_other_module(copy: &mut SourceCopy) {
    let Some((name, line)) =
        imports(copy).into_iter().find(|(name, _)| OTHER_MODULES.contains(name))
    else {
        return;
    };
    let message = text!(
        "line {line} imports `{name}`, but the real judge has only the standard library. Write the solution without it.",
        "{line}번째 줄에서 `{name}` 모듈을 불러오지만 실제 채점기에는 표준 라이브러리만 있습니다. 이 모듈 없이 작성하세요."
    );
    copy.warn("missing_module", message);
}

fn mend(copy: &mut SourceCopy) {
    warn_of_forbidden_word(copy);
    warn_of_other_module(copy);
    // The copy is UTF-8, whatever the original declares.
    let declaration = pattern(r"\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)");
    let declared = declaration.captures(copy.code()).and_then(|found| Some(found.get(1)?.range()));
    copy.edit(declared.map(|name| (name, "utf-8".into())));
    copy.drop_console_commands();
    if !copy.has(r"\bdef\s+open\b") {
        copy.redirect(r"(?:\bio\.|[^.\w])open\s*\(", |_, _| true);
    }
}

fn warn_of_forbidden_word(copy: &mut SourceCopy) {
    let Site { name: site, forbidden_modules: modules, forbidden_calls: calls, .. } = *copy.site;
    let import = format!(
        r"(?m)^[ \t]*((?:import[ \t]+(?:[\w. \t]+,[ \t]*)*|from[ \t]+)(?:{}))\b",
        modules.join("|")
    );
    let call = format!(r"(?:^|[^.\w])((?:{})\s*\()", calls.join("|"));
    let patterns =
        [(modules, import), (calls, call)].into_iter().filter(|(names, _)| !names.is_empty());
    let uses = patterns.flat_map(|(_, regex)| copy.find(&regex));
    let Some(first) = uses.min_by_key(|range| range.start) else { return };

    let line = copy.line_at(first.start);
    let what = copy.code()[first].trim_end_matches(['(', ' ']).to_owned();
    let listed = [modules, calls].concat().join(", ");
    let with_and = listed.rsplit_once(", ").map(|(most, last)| format!("{most} and {last}"));
    let names = Text::owned(with_and.unwrap_or_else(|| listed.clone()), listed);
    let message = text!(
        "line {line} has `{what}`, and {site} rejects {names}. Read with input() instead.",
        "{line}번째 줄의 `{what}`: {site}에서는 {names} 사용이 금지돼 있습니다. 입력은 input()으로 받으세요.";
        names
    );
    copy.warn("forbidden_word", message);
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
    let stack = 2 * dir.limits(Runtime::CPython).stack;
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

fn build(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    dir.write_source("main.py", copy)?;
    let mut rejection: Option<(String, Rejection)> = None;
    // PyPy trails CPython by a few versions, so the next interpreter may know the syntax.
    let mut pythons: Box<dyn Iterator<Item = _>> = Box::new(interpreter::all(dir.token).take(2));
    if copy.tag == Some("python3") {
        let mut both: Vec<_> = pythons.collect();
        both.sort_by_key(|python| python.as_ref().is_ok_and(|it| it.runtime == Runtime::PyPy));
        pythons = Box::new(both.into_iter());
    }
    for python in pythons {
        let Program { invocation, runtime, tool, .. } = python?;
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
            copy.warn(if is_too_deep { "nested_too_deep" } else { "language_version" }, message);
        }
        let (python, source) = (starter(&invocation, dir, copy)?, dir.path_from_run("main.py"));
        let under = |python: Invocation, (script, code): warm::Source| {
            dir.write(script, code)
                .map(|()| python.with([dir.path_from_run(script), source.clone()]))
        };
        return Ok(Build::Built(Box::new(Program {
            warm: Some(under(python.clone(), warm::PYTHON)?),
            // It proves nothing of a program with a second thread.
            loop_checked: Some(under(dir.reader(invocation), LOOP_CHECK)?),
            ..Program::new(python.with([&source]), runtime, tool)
        })));
    }
    let (tool, Rejection { said, is_too_deep }) = rejection.ok_or_else(|| TOOLCHAIN.missing())?;
    if is_too_deep {
        let message = text!(
            "it is more than {tool} can compile. Look for brackets or blocks that are nested very deeply, or a very long chain of operators or `elif`, and split that up.",
            "{tool}에서 컴파일할 수 있는 한도를 넘었습니다. 괄호나 블록이 너무 깊게 중첩됐거나 연산자, `elif`가 너무 길게 이어진 곳을 찾아 나누세요."
        );
        copy.warn("nested_too_deep", message);
    }
    Ok(Build::Rejected(said))
}

fn build_instrumented(
    dir: &BuildDir,
    copy: &SourceCopy,
    usual: &Program,
    code: &str,
) -> Result<ProgramOrLines> {
    let same = interpreter::all(dir.token)
        .find(|python| python.as_ref().map_or(true, |python| python.tool == usual.tool))
        .transpose()?;
    let Some(Program { invocation, runtime, .. }) = same else { return Ok(Err(Vec::new())) };
    dir.write_instrumented(copy, &[("main.py", code), probe::PYTHON, warm::PYTHON])?;
    let compiled = dir
        .compile_for_lines(&invocation.clone().with(["-c", CHECK]), r#""main\.py", line (\d+)"#)?;
    let (python, source) = (starter(&invocation, dir, copy)?, dir.path_from_run("main.py"));
    let warm = Some(python.clone().with([dir.path_from_run(warm::PYTHON.0), source.clone()]));
    Ok(compiled
        .map(|()| Program { warm, ..Program::new(python.with([source]), runtime, String::new()) }))
}
