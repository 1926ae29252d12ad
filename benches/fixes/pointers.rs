//! How often the first line named is near one that the author's own fix needed.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Args, Outcome, check, inside, named};

/// In lines.
const NEAR: u64 = 3;

pub fn measure(args: &Args, pairs: &Path) -> Outcome<()> {
    let mut rows = BTreeMap::<String, Vec<(bool, f64)>>::new();
    for problem in inside(pairs)? {
        for pair in inside(&problem)? {
            let needed = needed_lines(
                &serde_json::from_slice(&fs::read(named(&pair, "result")?)?).unwrap_or_default(),
            );
            if needed.is_empty() {
                println!("left out, since its fix was not proved: {}", pair.display());
                continue;
            }
            let (wrong, id) = (named(&pair, "wrong")?, problem.file_name().unwrap_or_default());
            let (said, seconds) = match &args.folders {
                Some(folders) => check(
                    args,
                    &[wrong.as_ref(), "--problems".as_ref(), folders.join(id).as_ref()],
                )?,
                None => check(args, &[id, wrong.as_ref()])?,
            };
            if args.keep {
                fs::write(
                    pair.join(if args.folders.is_some() {
                        "by_folder.json"
                    } else {
                        "located.json"
                    }),
                    said.to_string(),
                )?;
            }
            let mut findings = said["findings"].as_array().into_iter().flatten();
            let first =
                findings.find_map(|it| Some((it["kind"].as_str()?, it["lines"][0].as_u64()?)));
            let (kind, line) = first.unwrap_or(("nothing", 0));
            let is_near = first.is_some() && needed.iter().any(|own| own.abs_diff(line) <= NEAR);
            let word = if is_near { "near" } else { "away" };
            println!(
                "{word} {seconds:>5.1} s  {kind} at {line}, for {needed:?}  {}",
                pair.display()
            );
            let language = wrong.extension().unwrap_or_default().display();
            for row in [format!(".{language}"), format!("led by {kind}"), "all".into()] {
                rows.entry(row).or_default().push((is_near, seconds));
            }
        }
    }
    println!("\n  pairs    near  median");
    for (row, mut all) in rows {
        all.sort_by(|one, other| one.1.total_cmp(&other.1));
        let near = all.iter().filter(|it| it.0).count();
        println!("{:>7} {near:>7} {:>7.1}  {row}", all.len(), all[all.len() / 2].1);
    }
    Ok(())
}

/// The lines that the needed changes replace, or add something after.
fn needed_lines(proved: &Value) -> Vec<u64> {
    let mut lines = Vec::new();
    for change in proved["proposals"][0]["changes"].as_array().into_iter().flatten() {
        lines.extend(change["line"].as_u64());
        let mut number = 0;
        for line in change["diff"].as_str().unwrap_or_default().lines().skip(2) {
            let start = line
                .strip_prefix("@@ -")
                .and_then(|it| it.split([',', ' ']).next()?.parse::<u64>().ok());
            number = start.map_or(number + u64::from(line.starts_with([' ', '-'])), |it| {
                it.saturating_sub(1)
            });
            lines.extend(line.starts_with(['-', '+']).then_some(number));
        }
    }
    lines.sort_unstable();
    lines.dedup();
    lines
}
