//! JavaScript under Node.js.

use judge::{CancelToken, Result};
use kit::MB;
use sandbox::run_files::INPUT_FILE;

use super::build_dir::{Build, BuildDir, Program};
use super::definition::Language;
use super::places;
use super::toolchain::{Tool, Toolchain, ask, installed, tried_with};
use crate::limits::Runtime;
use crate::source::{SourceCopy, Syntax};
use crate::warm;

pub const JAVASCRIPT: Language = Language {
    toolchain: &NODE,
    extensions: &["js", "mjs", "cjs"],
    runtime: Runtime::Node,
    syntax: Syntax::JavaScript,
    signature: r"\bconsole\s*\.\s*log\s*\(|\bprocess\s*\.\s*stdout\b",
    needs: |_| Vec::new(),
    offers: None,
    mend,
    build,
    sanitize: None,
    instrument: None,
};

/// No run can give `node.exe` more stack than it was linked with, so it must not count on much.
const WINDOWS_STACK: u64 = 2 * MB;

const NODE: Toolchain = Toolchain {
    language: "JavaScript",
    tool: "Node.js",
    install: ["sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"],
    find: |dir| node(dir.token),
    doubler: "console.log(2 * require('fs').readFileSync(0, 'utf8'));",
};

fn node(token: &CancelToken) -> Result<Option<Tool>> {
    for launcher in places::on_path(&["node", "nodejs"]).chain(places::at(places::NODES)) {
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

fn mend(copy: &mut SourceCopy) {
    // The usual idiom picks /dev/stdin on Linux and a local file elsewhere, which the judge takes.
    let has_standard_input =
        copy.code().contains("dev/stdin") || copy.code().contains("process.platform");
    copy.redirect(r"\b(readFileSync|createReadStream)\s*\(", |_, _| !has_standard_input);
    if cfg!(windows) {
        read_as_on_linux(copy);
    }
}

/// Windows has no `/dev/stdin`, and the usual idiom would pick the author's own file there.
pub(super) fn read_as_on_linux(copy: &mut SourceCopy) {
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
    let limits = dir.limits(Runtime::Node);
    let stack = if cfg!(windows) { WINDOWS_STACK } else { limits.stack };
    let node = dir.reader(node).with([
        format!("--max-old-space-size={}", limits.memory / MB),
        format!("--stack-size={}", stack / 1024),
    ]);
    let (source, (harness, code)) = (dir.path_from_run(file), warm::NODE);
    dir.write(harness, code)?;
    Ok(Build::Built(Box::new(Program {
        warm: Some(node.clone().with([dir.path_from_run(harness), source.clone()])),
        ..Program::new(node.with([source]), Runtime::Node, tool)
    })))
}
