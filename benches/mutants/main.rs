//! One-token mutants of correct solutions: which the search misses, and which an edit mends.
//!
//! `cargo bench --bench mutants -- --each 20`, and `-- --each 5 --mend`

mod edits;
mod fixes;
mod misses;
mod subject;

use std::error::Error;
use std::fs;
use std::path::Path;

use clap::Parser;
use problems::catalogue;
use subject::Subject;

/// Mutates each solution under benches/solutions/PROBLEM.
#[derive(Parser)]
struct Args {
    /// Mutants that compile, for each solution; with --mend, mutants that fail
    #[arg(long)]
    each: Option<usize>,
    /// Searches each mutant's source, and counts those that get an edit at the fault's line
    #[arg(long)]
    mend: bool,
    /// With --mend, how many faults each mutant has. Each alone makes the solution fail
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    faults: u8,
    /// Picks the mutants
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only the solutions whose path has this in it
    #[arg(long, default_value = "")]
    only: String,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let args = Args::parse();
    let Some(each) = args.each else {
        eprintln!("no mutants asked for; see `cargo bench --bench mutants -- --help`");
        return Ok(());
    };
    let mut subjects = Vec::new();
    for &puzzle in catalogue::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/solutions");
        let Ok(files) = fs::read_dir(folder.join(puzzle.info.id)) else { continue };
        let mut paths: Vec<_> = files.flatten().map(|file| file.path()).collect();
        paths.retain(|path| path.to_string_lossy().contains(&args.only));
        paths.sort();
        for path in paths {
            subjects.push(Subject::new(puzzle, &path, args.seed)?);
        }
    }
    if args.mend {
        fixes::measure(&subjects, each, args.faults.into())
    } else {
        misses::measure(&subjects, each)
    }
}
