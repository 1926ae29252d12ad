//! The inputs that every solution of a folder problem meets. They are made once, and cached.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use judge::{Result, Stock, StockInput};
use kit::puzzle::Case;
use kit::{Answer, text};
use languages::{Cache, Key};

use super::broken;
use super::case::{Guide, Solved, TextCase};
use super::maker::{Entry, Maker};
use super::program::ProblemProgram;
use super::shrink::Format;

/// How many of the longest inputs are timed, and as many of those that took longest to answer.
const TIMED: usize = 4;
/// How many inputs a checker is tried on, and the bytes of the longest that is worth the wait.
const CHECKED: usize = 6;
const LONGEST_CHECKED: usize = 100_000;
/// It must change whenever the same files would give another stock.
const CACHE_VERSION: &str = "stock 2";
/// The name of an empty part, which is cached last.
const WHOLE: &str = "whole";

pub fn stock(maker: &Maker, generators: &[ProblemProgram], guide: &Arc<Guide>) -> Result<Stock> {
    let (oracle, files) = (maker.oracle, &maker.oracle.files);
    let (singles, sources) = (singles(maker), sources(maker, generators)?);
    let needed =
        || oracle.validator.iter().chain(&oracle.checker).chain(generators).chain(&singles);
    // Each part has an entry of its own, since all of them might not fit in one.
    let mut part = 0;
    let mut made = |make: &dyn Fn() -> Result<Vec<Entry>>| {
        part += 1;
        cached(&key(&sources, &part.to_string()), || {
            // Each takes seconds to compile. Whatever fails here fails again when it is run.
            thread::scope(|scope| {
                needed().for_each(|program| drop(scope.spawn(|| program.build(&oracle.roomy))));
                oracle.reference()
            })?;
            make()
        })
    };

    let mut entries = made(&|| {
        let mut fixed = Vec::new();
        for test in &files.tests {
            fixed.extend(maker.fixed(test)?);
        }
        if files.metadata.is_output_only {
            fixed.extend(maker.answered(String::new(), &text!("with no input", "입력 없음"))?);
        }
        Ok(fixed)
    })?;
    for (program, test) in singles.iter().zip(&files.single_generators) {
        entries.extend(made(&|| maker.single(program, test))?);
    }
    for generator in generators {
        entries.extend(made(&|| maker.seeded(generator, generators.len()))?);
    }
    if entries.is_empty() && files.has_inputs() {
        let name = &files.name;
        return Err(broken(text!(
            "every input of {name}, or its answer, is larger than the 16 MB that gridjudge takes",
            "{name} 문제는 모든 입력이나 답이 16 MB를 넘어 채점할 수 없습니다"
        )));
    }
    let inputs: Vec<_> = entries.iter().map(|it| &*it.input).collect();
    guide.format.get_or_init(|| Format::of(&inputs, guide.is_validated));
    // The sort is stable, so of two that are the same a fixed test stays.
    entries.sort_by(|one, other| {
        (one.input.len(), &one.input).cmp(&(other.input.len(), &other.input))
    });
    entries.dedup_by(|one, other| one.input == other.input);
    if let Some(checker) = oracle.output_checker() {
        // This part has no inputs. That it is in the cache says that the checker has passed.
        made(&|| checker.vet(&for_checker(&entries)).map(|()| Vec::new()))?;
    }
    cached(&key(&sources, WHOLE), || Ok(Vec::new()))?;
    Ok(arranged(entries, guide))
}

pub fn is_cached(maker: &Maker, generators: &[ProblemProgram]) -> Result<bool> {
    let key = key(&sources(maker, generators)?, WHOLE);
    Ok(Cache::of_user().is_some_and(|cache| cache.fetch_texts(&key).is_some()))
}

fn singles(Maker { oracle, .. }: &Maker) -> Vec<ProblemProgram> {
    let tests = oracle.files.single_generators.iter();
    tests.map(|it| ProblemProgram::new(&it.path, &oracle.files.metadata, &oracle.token)).collect()
}

/// All that a stock depends on.
fn sources(maker: &Maker, generators: &[ProblemProgram]) -> Result<Vec<String>> {
    let Maker { oracle, profile, seeds, .. } = maker;
    let (files, time, site) = (&oracle.files, profile.time, profile.site.name);
    let mut sources =
        vec![format!("{CACHE_VERSION} {seeds} {time:?} {site} {}", files.lacks_checker())];
    let (singles, own) = (singles(maker), oracle.references.iter().chain(&oracle.validator));
    let programs = own.chain(&oracle.checker).chain(generators).chain(&singles);
    sources.extend(programs.map(|program| program.code(&oracle.roomy).unwrap_or_default()));
    for test in files.tests.iter().chain(&files.single_generators) {
        sources.extend([test.name(), test.read()?].into_iter().chain(test.read_answer()?));
    }
    Ok(sources)
}

fn key(sources: &[String], part: &str) -> Key {
    Key::of_texts(sources.iter().map(String::as_str).chain([part]))
}

/// A few inputs of all sizes, with answers that differ as far as they can.
fn for_checker(entries: &[Entry]) -> Vec<(&str, &Answer)> {
    let short = entries.partition_point(|entry| entry.input.len() <= LONGEST_CHECKED);
    let mut seen = HashSet::new();
    let entries = entries.iter().take(short.max(CHECKED));
    let (mut chosen, others): (Vec<_>, Vec<_>) = entries.partition(|it| seen.insert(&it.answer));
    chosen.extend(others.into_iter().rev().take(CHECKED.saturating_sub(chosen.len())));
    let spread = chosen.iter().step_by(chosen.len().div_ceil(CHECKED).max(1));
    spread.map(|entry| (&*entry.input, &entry.answer)).collect()
}

fn cached(key: &Key, make: impl FnOnce() -> Result<Vec<Entry>>) -> Result<Vec<Entry>> {
    let cache = Cache::of_user();
    let entry = |[input, answer, micros, is_harsh, test]: &[String; 5]| {
        let (cpu, is_harsh) = (Duration::from_micros(micros.parse().ok()?), is_harsh.parse().ok()?);
        let test = Some(test.clone()).filter(|test| !test.is_empty());
        Some(Entry { input: input.clone(), answer: Answer::verbatim(answer), cpu, is_harsh, test })
    };
    let texts = cache.as_ref().and_then(|cache| cache.fetch_texts(key));
    if let Some(entries) = texts.and_then(|texts| texts.as_chunks().0.iter().map(entry).collect()) {
        return Ok(entries);
    }
    let entries = make()?;
    let texts = entries.iter().flat_map(|Entry { input, answer, cpu, is_harsh, test }| {
        let (micros, test) = (cpu.as_micros().to_string(), test.clone().unwrap_or_default());
        [input.clone(), answer.to_string(), micros, is_harsh.to_string(), test]
    });
    // Failing only means making them again next time.
    let _ = cache.map(|cache| cache.store_texts(key, &texts.collect::<Vec<_>>()));
    Ok(entries)
}

/// `entries` come shortest first.
fn arranged(entries: Vec<Entry>, guide: &Arc<Guide>) -> Stock {
    let count = entries.len();
    let mut slowest: Vec<_> = (0..count).collect();
    slowest.sort_by_key(|&index| Reverse(entries[index].cpu));
    slowest.truncate(TIMED);
    let height = |entry: &Entry| entry.answer.lines().count();
    let is_height_fixed =
        count > 1 && entries.iter().all(|entry| height(entry) == height(&entries[0]));
    let stocked = |(index, Entry { input, answer, cpu, is_harsh, test })| StockInput {
        case: Case::new(
            TextCase::new(input, guide)
                .with(Solved { answer: Some(answer), effort: cpu })
                .of_test(test.map(Into::into)),
        ),
        is_timed: index + TIMED >= count || slowest.contains(&index),
        is_harsh,
    };
    Stock { inputs: entries.into_iter().enumerate().map(stocked).collect(), is_height_fixed }
}
