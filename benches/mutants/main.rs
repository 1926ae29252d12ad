//! What the usual search misses: one-token mutants of correct solutions, against a longer search.
//!
//! `cargo bench --bench mutants -- --each 20`

mod edits;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

use clap::Parser;
use gridjudge::internal::judge::{BuiltIn, Judge, Options, Verdict};
use gridjudge::internal::native::{Checker, Submission};
use gridjudge::internal::{AnyPuzzle, Rng, catalogue};

/// A mutant is faulty if a search this many times as long exposes it.
const LONGER: usize = 20;

/// Mutates each solution under benches/solutions/PROBLEM.
#[derive(Parser)]
struct Args {
    /// Mutants that compile, for each solution
    #[arg(long)]
    each: Option<usize>,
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

#[derive(Clone, Copy, Default)]
struct Score {
    caught: usize,
    missed: usize,
    harmless: usize,
}

fn main() -> Outcome<()> {
    let args = Args::parse();
    let Some(each) = args.each else {
        eprintln!("no mutants asked for; see `cargo bench --bench mutants -- --help`");
        return Ok(());
    };
    let mut scores: BTreeMap<String, Score> = BTreeMap::new();
    for &puzzle in catalogue::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/solutions");
        let Ok(files) = fs::read_dir(folder.join(puzzle.info.id)) else { continue };
        let mut paths: Vec<_> = files.flatten().map(|file| file.path()).collect();
        paths.retain(|path| path.to_string_lossy().contains(&args.only));
        paths.sort();
        for path in paths {
            let score = mutate(puzzle, &path, each, args.seed)?;
            let language = path.extension().unwrap_or_default().display();
            for row in [format!(".{language}"), puzzle.info.id.into(), "~ all".into()] {
                let sum = scores.entry(row).or_default();
                sum.caught += score.caught;
                sum.missed += score.missed;
                sum.harmless += score.harmless;
            }
        }
    }
    println!("\nmutants  faulty  caught");
    for (row, Score { caught, missed, harmless }) in scores {
        let (faulty, row) = (caught + missed, row.trim_start_matches("~ "));
        let share = 100.0 * caught as f64 / faulty as f64;
        println!("{:>7} {faulty:>7} {caught:>7} {share:>6.1}%  {row}", faulty + harmless);
    }
    Ok(())
}

fn mutate(puzzle: AnyPuzzle, path: &Path, wanted: usize, seed: u64) -> Outcome<Score> {
    let (code, name) = (fs::read_to_string(path)?, path.file_name().ok_or("no file name")?);
    let folder = tempfile::tempdir()?;
    let (source, saved) = (folder.path().join(name), folder.path().join("saved"));
    let [usual, longer] = [1, LONGER].map(|lists| {
        let options = Options { lists, ..Options::default() };
        Checker::new(Judge::new(Box::new(BuiltIn::new(puzzle)), options), saved.clone())
    });
    let verdict = |checker: &Checker, code: &str| -> Outcome<Verdict> {
        // A counterexample that was saved for one mutant would be tried first on the next.
        let _ = fs::remove_dir_all(&saved);
        fs::write(&source, code)?;
        let report = checker.check(Submission::Source(&source), &|_| ());
        Ok(report.map_err(|error| format!("{error:?}"))?.verdict)
    };
    if verdict(&usual, &code)? != Verdict::Accepted {
        return Err(format!("{} is not accepted", path.display()).into());
    }

    let (mut edits, mut score) = (edits::all(&code), Score::default());
    Rng::new(seed).shuffle(&mut edits);
    for edit in edits {
        if score.caught + score.missed + score.harmless == wanted {
            break;
        }
        let mutant = edit.applied(&code);
        let (count, word) = match verdict(&usual, &mutant)? {
            Verdict::CompileError => continue,
            Verdict::Accepted if verdict(&longer, &mutant)? == Verdict::Accepted => {
                (&mut score.harmless, "harmless")
            }
            Verdict::Accepted => (&mut score.missed, "MISSED"),
            _ => (&mut score.caught, "caught"),
        };
        *count += 1;
        println!("{word:<8} {} {}, {}", puzzle.info.id, name.display(), edit.describe(&code));
    }
    Ok(score)
}
