//! Whole processes side by side: `gridjudge solve` against any other programs.
//!
//! `cargo bench --bench race -- pinball input.txt ./peer "pypy3 peer.py" --unchecked "wc -l"`

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use clap::Parser;

/// Each program reads INPUT on standard input. Runs take turns, and the median counts.
#[derive(Parser)]
struct Args {
    /// As `gridjudge solve` takes it
    #[arg(requires = "input")]
    problem: Option<String>,
    /// For instance from `gridjudge gen`
    input: Option<PathBuf>,
    /// Commands that must print the same answers
    peers: Vec<String>,
    /// A command whose output does not matter, such as "wc -l"
    #[arg(long, value_name = "COMMAND")]
    unchecked: Vec<String>,
    /// How long to go on after the first five rounds
    #[arg(long, default_value_t = 3)]
    seconds: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let args = Args::parse();
    let (Some(problem), Some(input)) = (&args.problem, &args.input) else {
        eprintln!("nothing to race; see `cargo bench --bench race -- --help`");
        return Ok(());
    };
    let mut racers =
        vec![vec![env!("CARGO_BIN_EXE_gridjudge").into(), "solve".into(), problem.clone()]];
    for line in args.peers.iter().chain(&args.unchecked) {
        racers.push(
            shlex::split(line)
                .filter(|words| !words.is_empty())
                .ok_or(format!("not a command: {line}"))?,
        );
    }
    let expected = answers(&racers[0], input)?;
    for peer in &racers[1..=args.peers.len()] {
        if answers(peer, input)? != expected {
            return Err(format!("{} gives other answers", peer.join(" ")).into());
        }
    }

    let mut times = vec![Vec::new(); racers.len()];
    let deadline = Instant::now() + Duration::from_secs(args.seconds);
    while times[0].len() < 5 || Instant::now() < deadline {
        // A slow peer leaves the caches cold, so the round starts with a run that does not count.
        time(&racers[0], input)?;
        for (racer, times) in racers.iter().zip(&mut times) {
            times.push(time(racer, input)?);
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    let median = |times: &[Duration]| times[times.len() / 2].as_secs_f64();
    println!("medians of {} runs, and their ratio to gridjudge's", times[0].len());
    let names = ["gridjudge"]
        .into_iter()
        .chain(args.peers.iter().chain(&args.unchecked).map(String::as_str));
    for (name, own) in names.zip(&times) {
        println!(
            "{:>11.2} ms {:>9.2}x  {name}",
            median(own) * 1e3,
            median(own) / median(&times[0])
        );
    }
    Ok(())
}

fn command(racer: &[String], input: &Path) -> Outcome<Command> {
    let mut command = Command::new(&racer[0]);
    command.args(&racer[1..]).stdin(File::open(input)?);
    Ok(command)
}

fn answers(racer: &[String], input: &Path) -> Outcome<Vec<String>> {
    let done = command(racer, input)?.stderr(Stdio::inherit()).output()?;
    if !done.status.success() {
        return Err(format!("{} ended with {}", racer.join(" "), done.status).into());
    }
    Ok(String::from_utf8_lossy(&done.stdout).split_whitespace().map(Into::into).collect())
}

fn time(racer: &[String], input: &Path) -> Outcome<Duration> {
    let mut command = command(racer, input)?;
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    command.status()?;
    Ok(start.elapsed())
}
