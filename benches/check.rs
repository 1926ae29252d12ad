//! `gridjudge check` side by side with another build of it, on any solutions.
//!
//! `cargo bench --bench check -- ./old-gridjudge fishing solutions/*.py solutions/`

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use serde_json::Value;

/// The two take turns on each source, with no saved counterexamples. Each has a cache of its own,
/// which starts empty and has never seen the source.
#[derive(Parser)]
struct Args {
    /// The other gridjudge
    #[arg(requires = "sources")]
    other: Option<PathBuf>,
    /// As `gridjudge check` takes it
    problem: Option<String>,
    /// A folder is checked as one group
    sources: Vec<PathBuf>,
    /// Time the whole result, with the search of the source, and not only the verdict and the cause
    #[arg(long)]
    whole: bool,
    /// Measure this build in place of the one that Cargo has made
    #[arg(long, default_value = env!("CARGO_BIN_EXE_gridjudge"))]
    own: PathBuf,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let args = Args::parse();
    let (Some(other), Some(problem)) = (&args.other, &args.problem) else {
        eprintln!("nothing to compare; see `cargo bench --bench check -- --help`");
        return Ok(());
    };
    let mut kinds: BTreeMap<String, Vec<[f64; 2]>> = BTreeMap::new();
    let caches = [tempfile::tempdir()?, tempfile::tempdir()?];
    println!("  other     own  ratio  inputs  source, and what each says");
    for source in &args.sources {
        let (before, said_before) = check(&args, other, problem, source, caches[0].path())?;
        let (now, said) = check(&args, &args.own, problem, source, caches[1].path())?;
        let inputs: u64 = said.iter().filter_map(|line| line["inputs"].as_u64()).sum();
        let (old, new) = (summary(&said_before), summary(&said));
        let both = if old == new { new } else { format!("{old} -> {new}") };
        let (ratio, name) = (now / before, source.display());
        println!("{before:>7.2} {now:>7.2} {ratio:>6.2} {inputs:>7}  {name}  {both}");
        kinds.entry(kind(source, &said)).or_default().push([before, now]);
    }

    println!("\nmedian seconds, and the median and the worst of the ratios");
    for (kind, times) in kinds {
        let sorted = |of: fn(&[f64; 2]) -> f64| {
            let mut values: Vec<_> = times.iter().map(of).collect();
            values.sort_by(f64::total_cmp);
            values
        };
        let [before, now, ratios] =
            [sorted(|pair| pair[0]), sorted(|pair| pair[1]), sorted(|pair| pair[1] / pair[0])];
        let count = times.len();
        let median = |values: &[f64]| values[(count - 1) / 2].midpoint(values[count / 2]);
        let (before, now, ratio, worst) =
            (median(&before), median(&now), median(&ratios), ratios[count - 1]);
        println!("{before:>7.2} {now:>7.2} {ratio:>6.2} {worst:>7.2}  {count} x {kind}");
    }
    Ok(())
}

/// The seconds that it took, and its lines of JSON.
fn check(
    args: &Args,
    program: &Path,
    problem: &str,
    source: &Path,
    cache: &Path,
) -> Outcome<(f64, Vec<Value>)> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(program);
    command.args(["check", problem, "--json", "--save-dir"]).arg(folder.path().join("saved"));
    // The first release has no such option, and goes no further than the cause.
    let help = Command::new(program).args(["check", "--help"]).output()?.stdout;
    let is_quick = !args.whole && String::from_utf8_lossy(&help).contains("--quick");
    command.args(is_quick.then_some("--quick"));
    command.arg(source).env("GRIDJUDGE_CACHE_DIR", cache);
    let start = Instant::now();
    let done = command.output()?;
    let seconds = start.elapsed().as_secs_f64();
    if !matches!(done.status.code(), Some(0 | 1)) {
        return Err(String::from_utf8_lossy(&done.stderr).into());
    }
    let lines = serde_json::Deserializer::from_slice(&done.stdout).into_iter();
    Ok((seconds, lines.collect::<Result<_, _>>()?))
}

fn summary(said: &[Value]) -> String {
    let [line] = said else {
        let accepted = said.iter().filter(|line| line["verdict"] == "accepted").count();
        return format!("{accepted} of {} accepted", said.len());
    };
    let warnings = line["warnings"].as_array().into_iter().flatten().map(|warning| &warning["id"]);
    let of_search = warnings.filter(|&id| id == "search_cut_short" || id == "not_repeatable");
    let words = [&line["verdict"], &line["mistake"]["id"]].into_iter().chain(of_search);
    let mut words: Vec<_> = words.filter_map(Value::as_str).collect();
    words.extend(line["edit"].is_object().then_some("edit"));
    // It says how many edits were tried.
    words.extend(line["no_edit"]["message"].as_str());
    words.join(" ")
}

fn kind(source: &Path, said: &[Value]) -> String {
    let (Some(extension), [line]) = (source.extension(), said) else { return "folder".into() };
    let result = match line["verdict"].as_str().unwrap_or_default() {
        "accepted" if line["mistake"].is_null() => "correct",
        "wrong_answer" | "runtime_error" => "wrong answer or crash",
        _ => "slow, or stopped at a limit",
    };
    format!(".{}, {result}", extension.display())
}
