//! How often the search of a source finds an edit at the line of a fault, and how soon.

use std::collections::BTreeMap;
use std::time::Instant;

use languages::Submission;

use crate::Outcome;
use crate::edits::Edit;
use crate::subject::Subject;

#[derive(Clone, Copy)]
struct Attempt {
    place: Place,
    /// From the start of the check to its end.
    seconds: f64,
}

/// Of the edit that was shown.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    /// It is said to be at the line of a fault.
    Whole,
    Partial,
    Other,
    None,
}

pub fn measure(subjects: &[Subject], each: usize, faults: usize) -> Outcome<()> {
    let mut rows: BTreeMap<String, Vec<Attempt>> = BTreeMap::new();
    for subject in subjects {
        for planted in failing(subject, each + faults - 1, faults)?.windows(faults) {
            let attempt = mend(subject, planted)?;
            subject.rows().into_iter().for_each(|row| rows.entry(row).or_default().extend(attempt));
        }
    }
    println!("\nmutants   whole  partial  elsewhere  no edit  median");
    for (row, mut attempts) in rows {
        attempts.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        let count = |place| attempts.iter().filter(|attempt| attempt.place == place).count();
        let [whole, partial, other, none] =
            [Place::Whole, Place::Partial, Place::Other, Place::None].map(count);
        let median = attempts.get(attempts.len() / 2).map_or(0.0, |attempt| attempt.seconds);
        let (all, row) = (attempts.len(), row.trim_start_matches("~ "));
        println!("{all:>7} {whole:>7} {partial:>8} {other:>10} {none:>8} {median:>5.1} s  {row}");
    }
    Ok(())
}

/// Faults that each make the solution fail. Any so many `together` in a row are on different lines.
fn failing(subject: &Subject, wanted: usize, together: usize) -> Outcome<Vec<&Edit>> {
    let (checker, code, mut found) = (subject.checker(1), &subject.code, Vec::<&Edit>::new());
    for fault in &subject.faults {
        let is_apart =
            found.iter().rev().take(together - 1).all(|it| it.line(code) != fault.line(code));
        if found.len() < wanted
            && is_apart
            && subject.check(&checker, &fault.applied(code))?.counterexample.is_some()
        {
            found.push(fault);
        }
    }
    Ok(found)
}

/// `None` if the faults undo each other.
fn mend(subject: &Subject, planted: &[&Edit]) -> Outcome<Option<Attempt>> {
    let mut planted = planted.to_vec();
    planted.sort_by_key(|fault| fault.span.start);
    let code = planted.iter().rfold(subject.code.clone(), |code, fault| fault.applied(&code));
    // A new checker makes its inputs again, as a new command would.
    let (start, checker) = (Instant::now(), subject.checker(1));
    let mut report = subject.check(&checker, &code)?;
    if report.counterexample.is_none() {
        return Ok(None);
    }
    let (source, token) = (Submission::Source(&subject.source), judge::CancelToken::new());
    checker
        .locate(source, &mut report, &token, (&|_| (), &|_| ()))
        .map_err(|error| format!("{error:?}"))?;
    let (seconds, findings) = (start.elapsed().as_secs_f64(), &report.findings);
    let whole = findings.edit().map(|edit| (Place::Whole, &edit.patch));
    let shown = whole.or(findings.partial_edit().map(|edit| (Place::Partial, &edit.patch)));
    let place = match shown {
        Some((place, patch)) if planted.iter().any(|it| it.line(&subject.code) == patch.line) => {
            place
        }
        Some(_) => Place::Other,
        None => Place::None,
    };
    println!("{place:?}, in {seconds:.1} s");
    planted.iter().for_each(|fault| println!("    {}", subject.describe(fault)));
    for line in shown.iter().filter(|_| place != Place::Whole).flat_map(|(_, patch)| &patch.lines) {
        let number = line.number.map(|it| it.to_string()).unwrap_or_default();
        println!("{number:>9} {} {}", line.sign, line.text.trim());
    }
    Ok(Some(Attempt { place, seconds }))
}
