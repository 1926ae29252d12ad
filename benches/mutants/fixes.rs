//! How often the search of a source finds an edit at the line of the fault, and how soon.

use std::collections::BTreeMap;
use std::time::Instant;

use languages::Submission;

use crate::Outcome;
use crate::subject::Subject;

/// In lines.
const NEAR: usize = 3;

#[derive(Clone, Copy)]
struct Attempt {
    place: Place,
    /// Whether the lines of the first difference hold the fault, and whether a suspect line is near it.
    difference: Option<bool>,
    suspects: Option<bool>,
    /// From the start of the check to its end.
    seconds: f64,
}

/// Of the edit that was shown.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Right,
    Other,
    None,
}

pub fn measure(subjects: &[Subject], each: usize) -> Outcome<()> {
    let mut rows: BTreeMap<String, Vec<Attempt>> = BTreeMap::new();
    for subject in subjects {
        let attempts = mend(subject, each)?;
        for row in subject.rows() {
            rows.entry(row).or_default().extend(&attempts);
        }
    }
    println!("\n faults  at the line  elsewhere  no edit  median  differences  suspects");
    for (row, mut attempts) in rows {
        attempts.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        let count = |place| attempts.iter().filter(|attempt| attempt.place == place).count();
        let [right, other, none] = [Place::Right, Place::Other, Place::None].map(count);
        let median = attempts.get(attempts.len() / 2).map_or(0.0, |attempt| attempt.seconds);
        let (all, row) = (attempts.len(), row.trim_start_matches("~ "));
        let score = |pointer: fn(&Attempt) -> Option<bool>| {
            let shown = attempts.iter().filter_map(pointer);
            format!("{} of {}", shown.clone().filter(|&is_true| is_true).count(), shown.count())
        };
        let (differences, suspects) = (score(|it| it.difference), score(|it| it.suspects));
        println!(
            "{all:>7} {right:>12} {other:>10} {none:>8} {median:>5.1} s {differences:>12} {suspects:>9}  {row}"
        );
    }
    Ok(())
}

fn mend(subject: &Subject, wanted: usize) -> Outcome<Vec<Attempt>> {
    let mut attempts = Vec::new();
    for fault in &subject.faults {
        if attempts.len() == wanted {
            break;
        }
        // A new checker makes its inputs again, as a new command would.
        let (start, checker) = (Instant::now(), subject.checker(1));
        let mut report = subject.check(&checker, &fault.applied(&subject.code))?;
        if report.counterexample.is_none() {
            continue;
        }
        let located = checker.locate(
            Submission::Source(&subject.source),
            &mut report,
            &judge::CancelToken::new(),
            &|_| (),
        );
        located.map_err(|error| format!("{error:?}"))?;
        let (seconds, line, findings) =
            (start.elapsed().as_secs_f64(), fault.line(&subject.code), report.findings);
        let difference =
            findings.first_difference().map(|difference| difference.lines.contains(&line));
        let suspects = findings
            .suspect_lines()
            .map(|it| it.lines.iter().any(|suspect| suspect.abs_diff(line) <= NEAR));
        let patch = findings.edit().map(|edit| edit.patch.clone());
        let place = match &patch {
            Some(patch) if patch.line == line => Place::Right,
            Some(_) => Place::Other,
            None => Place::None,
        };
        println!("{:<5} {seconds:>4.1} s  {}", format!("{place:?}"), subject.describe(fault));
        for (_, name) in [(difference, "first difference"), (suspects, "suspect lines")]
            .iter()
            .filter(|it| it.0 == Some(false))
        {
            println!("{:>14}away from the fault: the {name}", "");
        }
        for line in patch.iter().filter(|_| place == Place::Other).flat_map(|patch| &patch.lines) {
            println!(
                "{:>17} {} {}",
                line.number.map(|it| it.to_string()).unwrap_or_default(),
                line.sign,
                line.text.trim()
            );
        }
        attempts.push(Attempt { place, difference, suspects, seconds });
    }
    Ok(attempts)
}
