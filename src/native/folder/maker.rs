//! Running a problem's generators, and having their inputs checked and answered.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use super::broken;
use super::case::tidy;
use super::files::Test;
use super::oracle::{Oracle, Validity};
use super::program::{Call, ProblemProgram};
use crate::base::{Answer, MB, Text, text};
use crate::judge::{Ending, Error, NEAR_LIMIT, Profile, Result, Run, Stream, lock, map_all};
use crate::native::cores::{Machine, core_count};

/// The seeds, CPU time and bytes that the generators share. The first check of a problem waits for them.
const MOST_SEEDS: usize = 1000;
const TIME: Duration = Duration::from_secs(12);
const BYTES: usize = 24 * MB as usize;
/// Each generator gets this many seeds, whatever they cost.
const LEAST_SEEDS: usize = 4;
/// testcase.ac tries these seeds before it takes a generator. A failure on a later one is too rare
/// to make the whole problem useless, so that seed is only left out.
pub const PROMISED_SEEDS: usize = 100;

/// A legal input, with its answer.
pub struct Entry {
    pub input: String,
    pub answer: Answer,
    /// What the correct solution took.
    pub cpu: Duration,
    pub is_harsh: bool,
}

/// Makes inputs and answers them.
pub struct Maker<'a> {
    pub oracle: &'a Oracle,
    pub profile: &'a Profile,
    /// The CPU time of every program that it has run.
    pub spent: Mutex<Duration>,
}

impl Maker<'_> {
    /// The input for `seed`, or `None` if it is too large.
    pub fn generated(&self, generator: &ProblemProgram, seed: u64) -> Result<Option<String>> {
        let call = Call { arguments: &[&seed.to_string()], ..Call::default() };
        let when = text!("with the seed {seed}", "시드 {seed}");
        let run = generator.run(&self.oracle.roomy, call)?;
        if run.succeeded() && run.output.is_empty() {
            let name = generator.path.display();
            return Err(broken(
                text!("{name} prints nothing {when}", "{name} 생성기가 아무것도 출력하지 않습니다({when})"; when),
            ));
        }
        Ok(self.output(generator, run, &when)?.map(|input| tidy(&input)))
    }

    /// `input` with its answer, or `None` if that is too large. `when` says where it is from.
    pub fn answered(&self, input: String, when: &Text) -> Result<Option<Entry>> {
        let oracle = self.oracle;
        let (validity, cpu) = oracle.validate(&input)?;
        *lock(&self.spent) += cpu;
        if let Validity::Illegal(said) = validity {
            return Err(broken(text!(
                "the problem's validator fails {when}: {said}",
                "문제의 입력이 validator를 통과하지 못합니다({when}): {said}"; when
            )));
        }
        let run = oracle.solve(&input, None)?;
        let (cpu, limit) = (run.cost.cpu, oracle.runtime()?.limits(self.profile).time);
        let is_harsh = cpu >= limit.mul_f64(NEAR_LIMIT);
        let output = self.output(oracle.reference()?, run, when)?;
        Ok(output.map(|output| Entry { input, answer: Answer::verbatim(&output), cpu, is_harsh }))
    }

    fn output(&self, program: &ProblemProgram, run: Run, when: &Text) -> Result<Option<String>> {
        *lock(&self.spent) += run.cost.cpu;
        match run.ending {
            Ending::TooMuchOutput(Stream::Output) => Ok(None),
            _ if run.succeeded() => Ok(Some(run.output)),
            _ => Err(program.failure(&self.oracle.roomy, &run, when)),
        }
    }

    pub fn single(&self, program: &ProblemProgram, test: &Test) -> Result<Vec<Entry>> {
        let (oracle, name) = (self.oracle, test.path.display());
        let run = program.run(&oracle.roomy, Call::default())?;
        let Some(input) = self.output(program, run, &text!("when it was run", "실행 중"))?
        else {
            return Ok(Vec::new());
        };
        let when = text!("on what {name} prints", "{name}의 입력");
        let entry = self.answered(tidy(&input), &when)?;
        if let Some((entry, answer)) = entry.as_ref().zip(test.answer.as_ref()) {
            oracle.expect_answer(
                oracle.reference()?,
                &entry.input,
                &entry.answer.to_string(),
                answer,
            )?;
        }
        Ok(entry.into_iter().collect())
    }

    /// The inputs of a generator that has one `share` of the seeds, the time and the bytes.
    pub fn seeded(&self, generator: &ProblemProgram, share: usize) -> Result<Vec<Entry>> {
        let (started, name) = (*lock(&self.spent), generator.path.display());
        let (seen, mut entries, mut seeds) =
            (Mutex::new(HashSet::new()), Vec::<Entry>::new(), 0..0);
        let entry = |&seed: &usize| {
            let made = self.generated(generator, seed as u64).and_then(|input| {
                let Some(input) = input.filter(|it| lock(&seen).insert(it.clone())) else {
                    return Ok(None);
                };
                self.answered(
                    input,
                    &text!(
                        "on what {name} prints for the seed {seed}",
                        "{name}, 시드 {seed}의 입력"
                    ),
                )
            });
            match made {
                Err(Error::Failed { .. }) if seed >= PROMISED_SEEDS => Ok(None),
                made => made,
            }
        };
        loop {
            let bytes: usize = entries
                .iter()
                .map(|entry| entry.input.len() + entry.answer.lines().map(str::len).sum::<usize>())
                .sum();
            let has_room =
                *lock(&self.spent) - started < TIME / share as u32 && bytes < BYTES / share;
            if seeds.end >= MOST_SEEDS / share || (seeds.end >= LEAST_SEEDS && !has_room) {
                return Ok(entries);
            }
            // Batches grow, so that costly seeds overshoot little and cheap ones keep the cores busy.
            seeds = seeds.end..(seeds.end + core_count().max(seeds.end / 8)).min(MOST_SEEDS);
            let batch: Vec<_> = seeds.clone().collect();
            entries.extend(map_all(&Machine::new(), &batch, entry)?.into_iter().flatten());
        }
    }
}
