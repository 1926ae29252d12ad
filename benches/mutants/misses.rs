//! What the usual search misses, against a longer one.

use std::collections::BTreeMap;

use judge::Verdict;

use crate::Outcome;
use crate::subject::Subject;

/// A mutant is faulty if a search this many times as long exposes it.
const LONGER: usize = 20;

#[derive(Clone, Copy, Default)]
struct Score {
    caught: usize,
    missed: usize,
    harmless: usize,
}

pub fn measure(subjects: &[Subject], each: usize) -> Outcome<()> {
    let mut scores: BTreeMap<String, Score> = BTreeMap::new();
    for subject in subjects {
        let score = mutate(subject, each)?;
        for row in subject.rows() {
            let sum = scores.entry(row).or_default();
            sum.caught += score.caught;
            sum.missed += score.missed;
            sum.harmless += score.harmless;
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

fn mutate(subject: &Subject, wanted: usize) -> Outcome<Score> {
    let ([usual, longer], mut score) =
        ([1, LONGER].map(|lists| subject.checker(lists)), Score::default());
    for fault in &subject.faults {
        if score.caught + score.missed + score.harmless == wanted {
            break;
        }
        let mutant = fault.applied(&subject.code);
        let (count, word) = match subject.check(&usual, &mutant)?.verdict {
            Verdict::CompileError => continue,
            Verdict::Accepted if subject.check(&longer, &mutant)?.verdict == Verdict::Accepted => {
                (&mut score.harmless, "harmless")
            }
            Verdict::Accepted => (&mut score.missed, "MISSED"),
            _ => (&mut score.caught, "caught"),
        };
        *count += 1;
        println!("{word:<8} {}", subject.describe(fault));
    }
    Ok(score)
}
