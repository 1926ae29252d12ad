//! An edit as a few numbered lines, with what changes in each picked out.

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use judge::PatchLine;
use kit::changed_part;

use super::page::FAINT;
use crate::escape::{clipped, escaped};
use crate::report::findings::counterpart;

/// The letters that are kept before a change, where a line is too long.
const LEAD: usize = 24;

/// Each takes about `width` columns at most. Of a block that goes or moves, only the ends are shown.
pub fn lines(patch: &[PatchLine], width: usize) -> Vec<String> {
    let texts: Vec<_> =
        patch.iter().map(|line| escaped(&line.text.replace('\t', "    "))).collect();
    let indentation =
        texts.iter().map(|text| text.len() - text.trim_start_matches(' ').len()).min().unwrap_or(0);
    let digits = patch.iter().filter_map(|line| line.number).max().unwrap_or(0).to_string().len();
    let room = width.saturating_sub(digits + "... - ...".len()).max(2 * LEAD);
    let shown = |(index, line): (usize, &PatchLine)| {
        let own: Vec<_> = texts[index][indentation..].chars().collect();
        let other = counterpart(patch, index)
            .map(|other| texts[other][indentation..].chars().collect::<Vec<_>>());
        let Range { start, end } = other.as_ref().map_or(0..0, |other| changed_part(&own, other));
        let longest = own.len().max(other.map_or(0, |other| other.len()));
        // A line that fits needs no room for dots.
        let room = if longest + digits + " - ".len() <= width { longest.max(room) } else { room };
        let from = if longest > room { start.saturating_sub(LEAD).min(longest - room) } else { 0 };
        let part = |from: usize, to: usize| own[from..to].iter().collect::<String>();
        let (before, middle) = (part(from, start), part(start, end));
        let after = clipped(&part(end, own.len()), room.saturating_sub(end - from));
        let colour = match line.sign {
            '-' => Style::new().fg_color(Some(AnsiColor::Red.into())),
            '+' => Style::new().fg_color(Some(AnsiColor::Green.into())),
            _ => FAINT,
        };
        let (picked, sign, cut) =
            (colour.bold().underline(), line.sign, if from > 0 { "..." } else { "" });
        let number = line.number.map(|number| number.to_string()).unwrap_or_default();
        format!(
            "{FAINT}{number:>digits$}{FAINT:#} {colour}{sign} {cut}{before}{colour:#}{picked}{middle}{picked:#}{colour}{after}{colour:#}"
        )
    };
    let all: Vec<_> = patch.iter().enumerate().collect();
    let runs = all.chunk_by(|(_, one), (_, other)| one.sign == other.sign);
    let is_old = |(_, line): &(usize, &PatchLine)| {
        patch.iter().any(|old| old.sign != '+' && old.text.trim() == line.text.trim())
    };
    let shortened = runs.flat_map(|run| match run {
        [first, second, _, _, .., last] if run.iter().all(is_old) => vec![
            shown(*first),
            shown(*second),
            format!("{FAINT}{:>digits$}   ...{FAINT:#}", ""),
            shown(*last),
        ],
        _ => run.iter().copied().map(shown).collect(),
    });
    shortened.collect()
}
