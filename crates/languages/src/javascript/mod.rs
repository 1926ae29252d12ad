//! JavaScript under Node.js.

use judge::{CancelToken, Result, StartUp};
use kit::MB;
use sandbox::INPUT_FILE;
use syntax::{Layout, Lexicon};

use crate::build::{
    Build, BuildDir, Program, SupportFile, Tool, Toolchain, ask, installed, places, tried_with,
};
use crate::language::{Language, Launchers};
use crate::messages::{Complaints, Headline, Messages, Tracebacks};
use crate::runtime::{Runtime, Stack};
use crate::source::{FileCalls, SourceCopy};

pub static JAVASCRIPT: Language = Language {
    toolchain: &NODE,
    extensions: &["js", "mjs", "cjs"],
    tags: &["nodejs"],
    runtime: &RUNTIME,
    launchers: Some(Launchers::Named { names: NAMES, version_option: "--version" }),
    messages: &MESSAGES,
    lexicon: &Lexicon {
        line_comment: Some("//"),
        block_comment: Some(["/*", "*/"]),
        quotes: &["`", "\"", "'"],
        has_characters: false,
        layout: Layout::Lines,
    },
    keywords: "break case class const continue default do else false for function if import in let \
        new null of return switch this true undefined var while",
    signature: r"\bconsole\s*\.\s*log\s*\(|\bprocess\s*\.\s*stdout\b",
    is_guessed: true,
    preamble: r"#|import\b",
    needs: None,
    offers: None,
    outside_files: None,
    adapt,
    build,
    sanitize: None,
    instrument: None,
};

static RUNTIME: Runtime = Runtime {
    allowance: Some(|site| &site.node),
    stack: Stack::Interpreter,
    // It keeps count itself, and needs room to report an overflow.
    process_stack: |stack| Some(stack + 8 * MB),
    // What it takes beside its heap: code, threads and the stack.
    overhead: 160 * MB,
    start_up: StartUp::Quick,
    is_unchecked: false,
    slow_tool: None,
    abort_code: None,
};

static MESSAGES: Messages = Messages {
    place: r"\b[mM]ain\.[cm]js:(\d+)",
    complaints: Complaints {
        normalize: None,
        about_source: Some("SyntaxError"),
        about_machine: None,
    },
    tracebacks: Tracebacks {
        headlines: &[
            // Node.js is written in C++, and may die as that does.
            Headline::Words(r"terminate called after throwing an instance of '(.*)'"),
            Headline::Words(r"(?m)^FATAL ERROR: (.*)"),
        ],
        last_resort: None,
        innermost_last: None,
        own_call: None,
        stack_overflow: &["Maximum call stack"],
        out_of_memory: &["out of memory", "bad_alloc"],
        endless_loop: None,
        missing_module: Some("Cannot find (?:module|package) '([^']+)'"),
    },
};

const FILE_CALLS: FileCalls = FileCalls {
    opens: r"\b(readFileSync|createReadStream)\s*\(",
    writing: &[],
    standard_stream: Some(r"\.fd\b"),
};

const NAMES: &[&str] = &["node", "nodejs"];
const HARNESS: SupportFile = ("gridjudge-warm.cjs", include_str!("harness.cjs"));
/// No run can give `node.exe` more stack than it was linked with, so it must not count on much.
const WINDOWS_STACK: u64 = 2 * MB;

static NODE: Toolchain = Toolchain {
    language: "JavaScript",
    tool: "Node.js",
    install: ["sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"],
    places: &["%ProgramFiles%/nodejs/node.exe"],
    find: |dir| node(dir.token),
    smoke_test: "console.log(2 * require('fs').readFileSync(0, 'utf8'));",
};

fn node(token: &CancelToken) -> Result<Option<Tool>> {
    for launcher in places::on_path(NAMES).chain(places::at(NODE.places)) {
        let answer =
            ask(&launcher, &["-p", r"process.versions.node + '\n' + process.execPath"], token)?;
        if let [version, executable, ..] =
            answer.unwrap_or_default().lines().collect::<Vec<_>>()[..]
        {
            return Ok(Some((format!("Node.js {version}"), executable.into())));
        }
    }
    Ok(None)
}

fn adapt(copy: &mut SourceCopy) {
    // The usual idiom picks /dev/stdin on Linux and a local file elsewhere, which the judge takes.
    let has_standard_input =
        copy.code().contains("dev/stdin") || copy.code().contains("process.platform");
    copy.redirect(&FILE_CALLS, |_, _| !has_standard_input);
    if cfg!(windows) {
        read_as_on_linux(copy);
    }
}

/// Windows has no `/dev/stdin`, and the usual idiom would pick the author's own file there.
fn read_as_on_linux(copy: &mut SourceCopy) {
    copy.replace(r"\b(process\s*\.\s*platform)\b", "'linux'");
    let is_device = |literal: &str| literal.contains("dev/stdin") && !literal.contains(' ');
    copy.rewrite(r#"(["'`]_+["'`])"#, |literal| {
        is_device(literal).then(|| format!("'{INPUT_FILE}'"))
    });
}

fn build(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let (tool, executable) = node(dir.token)?.ok_or_else(|| NODE.missing())?;
    let node = tried_with(installed(executable), &["-e", "0"], dir.token)?;

    // The extension settles the module system, so no package.json above the scratch folder can.
    let file = if copy.has(r#"(?m)^\s*import\s+[\w{*"']"#) { "main.mjs" } else { "main.cjs" };
    dir.write(file, copy.code())?;
    if let Err(said) = dir.compile(&node.clone().with(["--check", file]))? {
        return Ok(Build::Rejected(said.split("\n    at ").next().unwrap_or_default().into()));
    }
    let limits = dir.limits(&RUNTIME);
    let stack = if cfg!(windows) { WINDOWS_STACK } else { limits.stack };
    let node = dir.reader(node).with([
        format!("--max-old-space-size={}", limits.memory / MB),
        format!("--stack-size={}", stack / 1024),
    ]);
    let (source, (harness, code)) = (dir.path_from_run(file), HARNESS);
    dir.write(harness, code)?;
    Ok(Build::Built(Box::new(Program {
        warm: vec![node.clone().with([dir.path_from_run(harness), source.clone()])],
        ..Program::new(node.with([source]), &RUNTIME, tool)
    })))
}

#[cfg(test)]
mod tests {
    use kit::puzzle::Site;

    use super::*;

    #[test]
    fn javascript_on_windows_reads_what_it_would_on_the_judge() {
        let code = r#"read(process.platform === "linux" ? "/dev/stdin" : "a.txt") // "/dev/stdin""#;
        let mut copy = SourceCopy::new(code, JAVASCRIPT.lexicon, &Site::ACMICPC);
        read_as_on_linux(&mut copy);
        assert_eq!(
            copy.code(),
            r#"read('linux' === "linux" ? 'gridjudge.in' : "a.txt") // "/dev/stdin""#
        );
    }
}
