//! JavaScript under Node.js.

use super::build_dir::{Build, BuildDir, Program};
use super::definition::Language;
use super::toolchain::{ask, installed, missing, on_path};
use crate::base::MB;
use crate::judge::Result;
use crate::native::limits::Runtime;
use crate::native::source::{SourceCopy, Syntax};
use crate::native::warm;

pub const JAVASCRIPT: Language = Language {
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

fn mend(copy: &mut SourceCopy) {
    // The usual idiom picks /dev/stdin on Linux and a local file elsewhere, which the judge takes.
    let has_standard_input =
        copy.code().contains("dev/stdin") || copy.code().contains("process.platform");
    copy.redirect(r"\b(readFileSync|createReadStream)\s*\(", |_, _| !has_standard_input);
}

fn build(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let missing = || {
        missing(
            "JavaScript",
            "Node.js",
            ["sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"],
        )
    };
    let launcher = on_path(&["node", "nodejs"]).ok_or_else(missing)?;
    let answer = ask(&launcher, &["-p", r"process.versions.node + '\n' + process.execPath"])?
        .unwrap_or_default();
    let [version, executable, ..] = answer.lines().collect::<Vec<_>>()[..] else {
        return Err(missing());
    };
    let node = installed(executable.into());

    // The extension settles the module system, so no package.json above the scratch folder can.
    let file = if copy.has(r#"(?m)^\s*import\s+[\w{*"']"#) { "main.mjs" } else { "main.cjs" };
    dir.write(file, copy.code())?;
    if let Err(said) = dir.compile(&node.clone().with(["--check", file]))? {
        return Ok(Build::Rejected(said.split("\n    at ").next().unwrap_or_default().into()));
    }
    let limits = dir.limits(Runtime::Node);
    let node = dir.reader(node).with([
        format!("--max-old-space-size={}", limits.memory / MB),
        format!("--stack-size={}", limits.stack / 1024),
    ]);
    let (source, (harness, code)) = (dir.path_from_run(file), warm::NODE);
    dir.write(harness, code)?;
    Ok(Build::Built(Box::new(Program {
        warm: Some(node.clone().with([dir.path_from_run(harness), source.clone()])),
        ..Program::new(node.with([source]), Runtime::Node, format!("Node.js {version}"))
    })))
}
