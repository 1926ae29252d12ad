//! Real wrong solutions, each beside its fix: how often `check --fixed` cuts that down to proved
//! changes, and how often a plain `check` points at one of those.
//!
//! `cargo bench --bench fixes -- pairs/ --keep`, and then `-- pairs/ --locate`

mod pointers;

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use serde_json::Value;

/// Each pair is checked with an empty build cache and no saved counterexamples.
#[derive(Parser)]
struct Args {
    /// A folder with `PROBLEM/NAME/wrong.*` and `PROBLEM/NAME/fixed.*`, which may be a chat's reply
    pairs: Option<PathBuf>,
    /// Measure this build in place of the one that Cargo has made
    #[arg(long, default_value = env!("CARGO_BIN_EXE_gridjudge"))]
    own: PathBuf,
    /// Keep each pair's JSON beside it, as `result.json`
    #[arg(long)]
    keep: bool,
    /// Check each wrong solution alone, and hold the first line named against its `result.json`
    #[arg(long)]
    locate: bool,
    /// With --locate, judge by the folder of each problem's name in this one
    #[arg(long, requires = "locate")]
    folders: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let args = Args::parse();
    let Some(pairs) = &args.pairs else {
        eprintln!("nothing to measure; see `cargo bench --bench fixes -- --help`");
        return Ok(());
    };
    if args.locate {
        return pointers::measure(&args, pairs);
    }
    let mut kinds = BTreeMap::<(String, String), Vec<f64>>::new();
    println!("seconds  outcome, pair, and the lines of the changes that are needed");
    for problem in inside(pairs)? {
        for pair in inside(&problem)? {
            let (wrong, fixed) = (named(&pair, "wrong")?, named(&pair, "fixed")?);
            let id = problem.file_name().unwrap_or_default();
            let (said, seconds) = check(
                &args,
                &[id, wrong.as_ref(), "--quick".as_ref(), "--fixed".as_ref(), fixed.as_ref()],
            )?;
            if args.keep {
                fs::write(pair.join("result.json"), said.to_string())?;
            }
            let changes = said["proposals"][0]["changes"].as_array().into_iter().flatten();
            let lines: Vec<_> = changes.map(|change| change["line"].to_string()).collect();
            let outcome = outcome(&said);
            println!("{seconds:>7.1}  {outcome}  {}  {}", pair.display(), lines.join(","));
            for language in [&*wrong.extension().unwrap_or_default().to_string_lossy(), "all"] {
                kinds.entry((language.into(), outcome.clone())).or_default().push(seconds);
            }
        }
    }

    println!("\n  pairs  median   worst");
    for ((language, outcome), mut times) in kinds {
        times.sort_by(f64::total_cmp);
        let count = times.len();
        let (median, worst) = (times[(count - 1) / 2].midpoint(times[count / 2]), times[count - 1]);
        println!("{count:>7} {median:>7.1} {worst:>7.1}  {language}, {outcome}");
    }
    Ok(())
}

/// Its JSON, and the seconds that it took.
fn check(args: &Args, words: &[&OsStr]) -> Outcome<(Value, f64)> {
    let (scratch, mut command) = (tempfile::tempdir()?, Command::new(&args.own));
    command
        .arg("check")
        .args(words)
        .args(["--json", "--save-dir"])
        .arg(scratch.path().join("saved"));
    command
        .env_remove("GRIDJUDGE_ASSISTANT")
        .env("GRIDJUDGE_CACHE_DIR", scratch.path().join("cache"));
    let (start, output) = (Instant::now(), command.output()?);
    Ok((serde_json::from_slice(&output.stdout).unwrap_or_default(), start.elapsed().as_secs_f64()))
}

fn outcome(said: &Value) -> String {
    let message = said["findings"][0]["message"].as_str().unwrap_or_default();
    match (said["verdict"].as_str(), said["proposals"][0]["outcome"].as_str()) {
        (None, _) => "error".into(),
        (Some(verdict), None) => format!("{verdict}_as_it_is"),
        (_, Some("proved")) if message.contains("--budget") => "proved_but_cut_short".into(),
        (_, Some(outcome)) => outcome.into(),
    }
}

fn inside(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn named(pair: &Path, stem: &str) -> Outcome<PathBuf> {
    let file = inside(pair)?.into_iter().find(|path| path.file_stem() == Some(stem.as_ref()));
    Ok(file.ok_or_else(|| format!("{} has no {stem}.*", pair.display()))?)
}
