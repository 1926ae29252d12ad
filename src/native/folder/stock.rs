//! The inputs that every solution of a folder problem meets. They are made once, and cached.

use std::cmp::Reverse;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::broken;
use super::case::{Guide, Solved, TextCase, tidy};
use super::maker::{Entry, Maker};
use super::oracle::on_file;
use super::program::ProblemProgram;
use super::shrink::Format;
use crate::base::{Answer, text};
use crate::judge::{Result, Stock, Stocked};
use crate::native::language::{Cache, Key};
use crate::puzzle::Case;

/// How many of the longest inputs are timed, and as many of those that took longest to answer.
const TIMED: usize = 4;
/// It must change whenever the same files would give another stock.
const CACHE_VERSION: &str = "stock 1";

pub fn stock(maker: &Maker, generators: &[ProblemProgram], guide: &Arc<Guide>) -> Result<Stock> {
    let (oracle, files) = (maker.oracle, &maker.oracle.files);
    let singles =
        files.single_generators.iter().map(|it| ProblemProgram::new(&it.path, &files.metadata));
    let singles: Vec<_> = singles.collect();
    let needed = || oracle.validator.iter().chain(generators).chain(&singles);

    let mut sources =
        vec![format!("{CACHE_VERSION} {:?} {}", maker.profile.time, maker.profile.site.name)];
    let programs = oracle.references.iter().chain(&oracle.checker).chain(needed());
    sources.extend(programs.map(|program| program.code(&oracle.roomy).unwrap_or_default()));
    for test in files.tests.iter().chain(&files.single_generators) {
        for path in [&test.path].into_iter().chain(&test.answer) {
            sources.push(oracle.read_test(path)?);
        }
    }
    // Each part has an entry of its own, since all of them might not fit in one.
    let (mut entries, mut part) = (Vec::new(), 0);
    let mut add = |make: &dyn Fn() -> Result<Vec<Entry>>| {
        part += 1;
        let key = Key::of_texts(sources.iter().map(String::as_str).chain([&*part.to_string()]));
        let made = cached(&key, || {
            // Each takes seconds to compile. Whatever fails here fails again when it is run.
            thread::scope(|scope| {
                needed().for_each(|program| drop(scope.spawn(|| program.build(&oracle.roomy))));
                oracle.reference()
            })?;
            make()
        });
        made.map(|made| entries.extend(made))
    };

    add(&|| {
        let mut fixed = Vec::new();
        for test in &files.tests {
            fixed.extend(maker.answered(oracle.read_test(&test.path)?, &on_file(&test.path))?);
        }
        if files.metadata.is_output_only {
            fixed.extend(maker.answered(tidy(""), &text!("with no input", "입력 없음"))?);
        }
        Ok(fixed)
    })?;
    for (program, test) in singles.iter().zip(&files.single_generators) {
        add(&|| maker.single(program, test))?;
    }
    for generator in generators {
        add(&|| maker.seeded(generator, generators.len()))?;
    }
    if entries.is_empty() && files.has_inputs() {
        let name = &files.name;
        return Err(broken(text!(
            "every input of {name}, or its answer, is larger than the 16 MB that gridjudge takes",
            "{name} 문제는 모든 입력이나 답이 16 MB를 넘어 채점할 수 없습니다"
        )));
    }
    guide
        .format
        .get_or_init(|| Format::of(&entries.iter().map(|it| &*it.input).collect::<Vec<_>>()));
    Ok(arranged(entries, guide))
}

fn cached(key: &Key, make: impl FnOnce() -> Result<Vec<Entry>>) -> Result<Vec<Entry>> {
    let cache = Cache::of_user();
    let entry = |[input, answer, micros, is_harsh]: &[String; 4]| {
        let (cpu, is_harsh) = (Duration::from_micros(micros.parse().ok()?), is_harsh.parse().ok()?);
        Some(Entry { input: input.clone(), answer: Answer::verbatim(answer), cpu, is_harsh })
    };
    let texts = cache.as_ref().and_then(|cache| cache.fetch_texts(key));
    if let Some(entries) = texts.and_then(|texts| texts.as_chunks().0.iter().map(entry).collect()) {
        return Ok(entries);
    }
    let entries = make()?;
    let texts = entries.iter().flat_map(|Entry { input, answer, cpu, is_harsh }| {
        [input.clone(), answer.to_string(), cpu.as_micros().to_string(), is_harsh.to_string()]
    });
    // Failing only means making them again next time.
    let _ = cache.map(|cache| cache.store_texts(key, &texts.collect::<Vec<_>>()));
    Ok(entries)
}

fn arranged(mut entries: Vec<Entry>, guide: &Arc<Guide>) -> Stock {
    entries.sort_by(|one, other| {
        (one.input.len(), &one.input).cmp(&(other.input.len(), &other.input))
    });
    entries.dedup_by(|one, other| one.input == other.input);
    let count = entries.len();
    let mut slowest: Vec<_> = (0..count).collect();
    slowest.sort_by_key(|&index| Reverse(entries[index].cpu));
    slowest.truncate(TIMED);
    let height = |entry: &Entry| entry.answer.lines().count();
    let is_height_fixed =
        count > 1 && entries.iter().all(|entry| height(entry) == height(&entries[0]));
    let stocked = |(index, Entry { input, answer, cpu, is_harsh })| Stocked {
        case: Case::new(
            TextCase::new(input, guide).with(Solved { answer: Some(answer), effort: cpu }),
        ),
        is_timed: index + TIMED >= count || slowest.contains(&index),
        is_harsh,
    };
    Stock { inputs: entries.into_iter().enumerate().map(stocked).collect(), is_height_fixed }
}
