//! Running a problem's generators, and having their inputs checked and answered.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::Duration;

use judge::{Ending, Error, NEAR_LIMIT, Profile, Result, Run, Stream, lock, map_all};
use kit::{Answer, MB, Text, text};
use languages::normalized;
use sandbox::{Machine, core_count};

use super::broken;
use super::files::Test;
use super::oracle::{Oracle, Validity, on_file};
use super::program::{Call, ProblemProgram};

/// The seeds, CPU time and bytes that the generators share. The first check of a problem waits for them.
pub const MOST_SEEDS: usize = 1000;
const TIME: Duration = Duration::from_secs(12);
const BYTES: usize = 24 * MB as usize;
/// Each generator gets this many seeds, whatever they cost.
const LEAST_SEEDS: usize = 4;
/// testcase.ac tries these seeds before it takes a generator. A failure on a later one is too rare
/// to make the whole problem useless, so that seed is only left out.
pub const PROMISED_SEEDS: usize = 100;
/// Few inputs may be possible at all, so a generator gets this many seeds to print a second one.
const SEEDS_TO_DIFFER: usize = 24;
/// The seeds that are tried twice. Of few possible inputs, one may come up again by chance.
const REPEATED_SEEDS: usize = 3;

/// A legal input, with its answer.
pub struct Entry {
    pub input: String,
    pub answer: Answer,
    /// What the correct solution took.
    pub cpu: Duration,
    pub is_harsh: bool,
    /// The name of the fixed test or single generator that it is from.
    pub test: Option<String>,
}

/// Makes inputs and answers them.
pub struct Maker<'a> {
    pub oracle: &'a Oracle,
    pub profile: &'a Profile,
    /// How many the generators share. They get as much of the time and the bytes as of [`MOST_SEEDS`].
    pub seeds: usize,
    /// The CPU time of every program that it has run.
    pub spent: Mutex<Duration>,
}

impl Maker<'_> {
    /// What `generator` prints for `seed`, or `None` if it is too large.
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
        Ok(self.output(generator, run, &when)?.map(|input| normalized(&input)))
    }

    /// `input` with its answer, or `None` if that is too large. `when` says where it is from.
    pub fn answered(&self, input: String, when: &Text) -> Result<Option<Entry>> {
        let oracle = self.oracle;
        let (input, validity, cpu) = oracle.legal_form(input)?;
        *lock(&self.spent) += cpu;
        if let Validity::Illegal(said) = validity {
            return Err(broken(text!(
                "the problem's validator fails {when}: {said}",
                "문제의 입력이 validator를 통과하지 못합니다({when}): {said}"; when
            )));
        }
        let run = oracle.solve(&input, None)?;
        let (cpu, limit) = (run.cost.cpu, oracle.limits(self.profile)?.time);
        let is_harsh = cpu >= limit.mul_f64(NEAR_LIMIT);
        let output = self.output(oracle.reference()?, run, when)?;
        let answer = output.as_deref().map(Answer::verbatim);
        Ok(answer.map(|answer| Entry { input, answer, cpu, is_harsh, test: None }))
    }

    pub fn fixed(&self, test: &Test) -> Result<Option<Entry>> {
        let entry = self.answered(test.read()?, &on_file(&test.path))?;
        Ok(entry.map(|entry| Entry { test: Some(test.name()), ..entry }))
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
        let Some(entry) = self.answered(normalized(&input), &when)? else { return Ok(Vec::new()) };
        oracle.expect_answer(oracle.reference()?, &entry.input, &entry.answer.to_string(), test)?;
        Ok(vec![Entry { test: Some(test.name()), ..entry }])
    }

    /// The inputs of a generator that has one `share` of the seeds, the time and the bytes.
    pub fn seeded(&self, generator: &ProblemProgram, share: usize) -> Result<Vec<Entry>> {
        let (started, name) = (*lock(&self.spent), generator.path.display());
        let (seen, mut entries, mut seeds) =
            (Mutex::new(HashSet::new()), Vec::<Entry>::new(), 0..0);
        let (printed, share) = (Mutex::new(Printed::default()), share * MOST_SEEDS / self.seeds);
        let entry = |&seed: &usize| {
            let made = self.generated(generator, seed as u64).and_then(|input| {
                lock(&printed).note(seed, input.as_deref());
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
            let is_done = (seeds.end >= MOST_SEEDS / share
                || (seeds.end >= LEAST_SEEDS && !has_room))
                && (seeds.end >= SEEDS_TO_DIFFER || !lock(&printed).are_all_same());
            // It is vetted as soon as can be, so that nobody waits for a thousand seeds in vain.
            if seeds.start < PROMISED_SEEDS && (is_done || seeds.end >= PROMISED_SEEDS) {
                self.vet_seeding(generator, &lock(&printed))?;
            }
            if is_done {
                return Ok(entries);
            }
            // Batches grow, so that costly seeds overshoot little and cheap ones keep the cores busy.
            seeds = seeds.end..(seeds.end + core_count().max(seeds.end / 8)).min(MOST_SEEDS);
            let batch: Vec<_> = seeds.clone().collect();
            entries.extend(map_all(&Machine::new(), &batch, entry)?.into_iter().flatten());
        }
    }

    /// Fails unless what `generator` prints follows from its seed, as testcase.ac demands too.
    fn vet_seeding(&self, generator: &ProblemProgram, printed: &Printed) -> Result<()> {
        const USE_THE_SEED: Text = Text::new(
            "seed its random numbers from its first argument and from nothing else, as in `random.seed(int(sys.argv[1]))` or `srand(atoi(argv[1]))`.",
            "`random.seed(int(sys.argv[1]))`나 `srand(atoi(argv[1]))`처럼 첫 번째 인자만 난수 시드로 쓰세요.",
        );
        let name = generator.path.display();
        if printed.are_all_same() {
            let message = text!(
                "{name} ignores its seed: it printed the same input for every seed tried",
                "입력 생성기가 시드를 무시합니다. 어느 시드를 주어도 같은 입력을 출력합니다: {name}"
            );
            let single = text!(
                "A program that is meant to print one input goes in the problem's folder as `singlegen_*`",
                "입력 하나만 출력하는 프로그램이라면 문제 폴더에 `singlegen_*` 이름으로 두세요"
            );
            return Err(Error::new(message, USE_THE_SEED.then(&single)));
        }
        for (&seed, &before) in printed.hashes.iter().take(REPEATED_SEEDS) {
            if printed.hash(self.generated(generator, seed as u64)?.as_deref()) != before {
                let message = text!(
                    "{name} does not keep to its seed: it printed two different inputs for the seed {seed}",
                    "입력 생성기가 시드를 따르지 않습니다. 같은 시드 {seed}에서 서로 다른 입력을 출력합니다: {name}"
                );
                let clock = text!("Do not use the clock", "현재 시각은 쓰면 안 됩니다");
                return Err(Error::new(message, USE_THE_SEED.then(&clock)));
            }
        }
        Ok(())
    }
}

/// What a generator has printed for each seed.
#[derive(Default)]
struct Printed {
    hasher: RandomState,
    /// `None` for an input that is too large.
    hashes: BTreeMap<usize, Option<u64>>,
}

impl Printed {
    fn hash(&self, input: Option<&str>) -> Option<u64> {
        input.map(|input| self.hasher.hash_one(input))
    }

    fn note(&mut self, seed: usize, input: Option<&str>) {
        self.hashes.insert(seed, self.hash(input));
    }

    fn are_all_same(&self) -> bool {
        let mut hashes = self.hashes.values();
        hashes.next().is_some_and(|first| first.is_some() && hashes.all(|other| other == first))
    }
}
