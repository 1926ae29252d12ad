//! JavaScript under Node.js.

use super::toolchain::{ask, installed, missing, on_path};
use super::{Build, Language, Workshop};
use crate::judge::error::Result;
use crate::judge::limits::Runtime;
use crate::judge::process::MB;
use crate::judge::source::{Draft, Syntax};

pub const JAVASCRIPT: Language = Language {
    extensions: &["js", "mjs", "cjs"],
    runtime: Runtime::Node,
    syntax: Syntax::JavaScript,
    mend,
    build,
    sanitize: None,
};

fn mend(draft: &mut Draft) {
    // The usual idiom picks /dev/stdin on Linux and a local file elsewhere, which the judge takes.
    let has_standard_input =
        draft.code().contains("dev/stdin") || draft.code().contains("process.platform");
    draft.redirect(r"\b(readFileSync|createReadStream)\s*\(", |_, _| !has_standard_input);
}

fn build(workshop: &Workshop, draft: &mut Draft) -> Result<Build> {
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
    let file = if draft.has(r#"(?m)^\s*import\s+[\w{*"']"#) { "main.mjs" } else { "main.cjs" };
    workshop.write(file, draft.code())?;
    if let Err(said) = workshop.compile(&node.clone().with(["--check", file]))? {
        return Ok(Build::Rejected(said.split("\n    at ").next().unwrap_or_default().into()));
    }
    let heap = format!("--max-old-space-size={}", workshop.limits(Runtime::Node).memory / MB);
    let node = node.with([heap.into(), workshop.path_from_run(file)]);
    Ok(Build::Built(workshop.program(node, Runtime::Node, format!("Node.js {version}"))))
}
