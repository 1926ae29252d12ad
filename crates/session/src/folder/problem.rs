//! A problem's folder as the judge's problem.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use judge::{
    CancelToken, Comparison, Error, Generator, Lazy, Legality, Probed, Problem, Profile,
    Provenance, Result, Stock, compare_verbatim, lock,
};
use kit::puzzle::{Case, Load};
use kit::{Answer, Rng, Text, text};

use super::case::{Guide, Solved, TextCase};
use super::files::ProblemFiles;
use super::maker::{MOST_SEEDS, Maker, PROMISED_SEEDS};
use super::oracle::{Oracle, Validity};
use super::program::ProblemProgram;
use super::stock::{is_cached, stock};

/// The limits of a problem that states none, as on testcase.ac.
const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MEGABYTES: u32 = 256;
/// A program that does nothing holds several megabytes here, which a judge does not count.
const LEAST_MEGABYTES: u32 = 16;
/// The problem's own programs get this many times the limits, and at least this much.
const ROOMY_FACTOR: u32 = 4;
const ROOMY_TIME: Duration = Duration::from_secs(20);
const ROOMY_MEGABYTES: u32 = 1024;
/// A simpler input that takes the correct solution this much longer is most likely illegal.
const SIMPLER_FACTOR: u32 = 4;
const SIMPLER_MARGIN: Duration = Duration::from_millis(500);
/// What starting a process costs besides its CPU time.
const RUN_OVERHEAD: Duration = Duration::from_millis(1);
/// What it costs us to write and read a simpler input, for each of its bytes.
const READING_TIME: Duration = Duration::from_nanos(50);
/// The lines and letters of an answer in which a difference is seen at a glance.
const GLANCED_LINES: usize = 5;
const GLANCED_LETTERS: usize = 80;

pub struct FolderProblem {
    profile: Profile,
    oracle: Arc<Oracle>,
    generators: Arc<[ProblemProgram]>,
    /// How many its stock is made from.
    seeds: usize,
    stock: Lazy<Stock>,
    guide: Arc<Guide>,
    /// The hashes of the inputs that have no answer. Shrinking offers the same ones on each lap.
    illegal: (RandomState, Mutex<HashSet<u64>>),
}

impl FolderProblem {
    /// `token` ends every build and run of the problem's own programs.
    pub fn new(files: ProblemFiles, token: &CancelToken) -> Self {
        let profile = |time, megabytes| Profile {
            id: files.name.clone(),
            title: Text::each(|_| files.title().into()),
            site: files.site(),
            time,
            megabytes,
            sizes: 0..=0,
            generators: files
                .generators
                .iter()
                .map(|path| Generator {
                    name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
                    about: Text::default(),
                    load: Load::Ordinary,
                })
                .collect(),
            samples: Vec::new(),
            least_tokens: 0,
            legality: if files.has_validator() { Legality::Validated } else { Legality::Unchecked },
            is_short_input_light: false,
        };
        let time = files.metadata.time.unwrap_or(USUAL_TIME);
        let megabytes = files.metadata.megabytes.unwrap_or(USUAL_MEGABYTES).max(LEAST_MEGABYTES);
        let roomy = profile(ROOMY_TIME.max(ROOMY_FACTOR * time), ROOMY_MEGABYTES.max(megabytes));
        Self {
            profile: profile(time, megabytes),
            generators: files
                .generators
                .iter()
                .map(|path| ProblemProgram::new(path, &files.metadata, token))
                .collect(),
            guide: Arc::new(Guide { is_validated: files.has_validator(), format: OnceLock::new() }),
            oracle: Arc::new(Oracle::new(files, roomy, token)),
            seeds: MOST_SEEDS,
            stock: Lazy::default(),
            illegal: Default::default(),
        }
    }

    pub fn files(&self) -> &ProblemFiles {
        &self.oracle.files
    }

    /// A user's `file` as the problem's programs get it, and what the validator says of that.
    pub fn vet(&self, file: &[u8]) -> Result<(String, Validity)> {
        let (text, validity, _) = self.oracle.legal_form(as_text(file))?;
        // Spaces may be part of a picture, so they are only squeezed where that makes it legal.
        let squeezed = format!("{}\n", Answer::parse(&text));
        if matches!(validity, Validity::Illegal(_))
            && squeezed != text
            && self.oracle.validate(&squeezed)?.0 == Validity::Legal
        {
            return Ok((squeezed, Validity::Legal));
        }
        Ok((text, validity))
    }

    /// The case that holds a user's `input`, legal or not, with its answer.
    pub fn solve(&self, input: &str) -> Result<(Case, Answer)> {
        let run = self.oracle.solve(input, None)?;
        if !run.succeeded() {
            let failure = self.oracle.reference()?.failure(
                &self.oracle.roomy,
                &run,
                &text!("on this input", "이 입력"),
            );
            let Error::Failed { message, .. } = failure else { return Err(failure) };
            let advice = text!(
                "check that the input is in the problem's format",
                "입력이 문제의 형식에 맞는지 확인하세요"
            );
            return Err(Error::new(message, advice));
        }
        let answer = Answer::verbatim(&run.output);
        let solved = Solved { answer: Some(answer.clone()), effort: run.cost.cpu };
        Ok((Case::new(self.case(input.into()).with(solved)), answer))
    }

    /// What the generator with this index prints for `seed`; `None` if that is too large.
    pub fn generated(&self, generator: usize, seed: u64) -> Result<Option<String>> {
        self.maker().generated(&self.generators[generator], seed)
    }

    fn maker(&self) -> Maker<'_> {
        Maker {
            oracle: &self.oracle,
            profile: &self.profile,
            seeds: self.seeds,
            spent: Mutex::default(),
        }
    }

    fn case(&self, text: String) -> TextCase {
        TextCase::new(text, &self.guide)
    }

    fn work_out(&self, case: &TextCase) -> Result<Solved> {
        let hash = self.illegal.0.hash_one(case.text());
        let format =
            self.guide.format.get().filter(|_| !self.guide.is_validated && case.unshrunk.is_some());
        if lock(&self.illegal.1).contains(&hash) || format.is_some_and(|it| !it.allows(case.text()))
        {
            return Ok(Solved { answer: None, effort: READING_TIME * case.text().len() as u32 });
        }
        let (validity, cpu) = self.oracle.validate(case.text())?;
        let mut solved = Solved { answer: None, effort: cpu + RUN_OVERHEAD };
        if !matches!(validity, Validity::Illegal(_)) {
            let time =
                case.unshrunk.as_ref().map(|(_, effort)| SIMPLER_FACTOR * *effort + SIMPLER_MARGIN);
            let run = self.oracle.solve(case.text(), time)?;
            solved.answer = run.succeeded().then(|| Answer::verbatim(&run.output));
            solved.effort += run.cost.cpu;
        }
        if solved.answer.is_none() {
            lock(&self.illegal.1).insert(hash);
        }
        Ok(solved)
    }
}

impl Problem for FolderProblem {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    /// These are seeds beyond the stock's, on which nothing was promised.
    fn generate(&self, generator: usize, _: usize, rng: &mut Rng) -> Result<Option<Case>> {
        let printed = match self.generated(generator, rng.below(i32::MAX as usize) as u64) {
            Err(Error::Failed { .. }) => None,
            printed => printed?,
        };
        let input = printed.map(|input| self.oracle.legal_form(input)).transpose()?;
        Ok(input.map(|(input, ..)| Case::new(self.case(input))))
    }

    fn read(&self, file: &[u8]) -> Option<Vec<Case>> {
        Some(vec![Case::new(self.case(self.vet(file).ok()?.0))])
    }

    fn answers(&self, cases: &[Case]) -> Result<Option<Vec<Answer>>> {
        let case = text_of(&cases[0]);
        let solved = match case.solved.get() {
            Some(solved) => solved,
            None => {
                let solved = self.work_out(case)?;
                case.solved.get_or_init(|| solved)
            }
        };
        Ok(solved.answer.clone().map(|answer| vec![answer]))
    }

    fn compare(&self, cases: &[Case], answers: &[Answer], output: &str) -> Result<Comparison> {
        let (input, answer) = (text_of(&cases[0]).text(), &answers[0]);
        let wrong = Comparison::Wrong { case: 0, is_answered: !output.trim().is_empty() };
        let Some(checker) = self.oracle.output_checker() else {
            if self.files().lacks_checker() {
                // `remark` keeps any other output from becoming a verdict.
                let is_same = output.split_whitespace().eq(answer.tokens());
                return Ok(if is_same { Comparison::Right } else { wrong });
            }
            // One run is not worth making the stock for.
            let is_height_fixed = self.stock.made().is_some_and(|stock| stock.is_height_fixed);
            return Ok(compare_verbatim(answer, output, is_height_fixed));
        };
        // Making the stock vets the checker. One run is worth that only where there is doubt.
        if self.stock.made().is_none()
            && compare_verbatim(answer, output, false) != Comparison::Right
            && !checker.rejects_any(&[(input, answer)])?
        {
            self.stock()?;
        }
        match checker.objection(input, answer, output) {
            Ok(objection) => Ok(objection.map_or(Comparison::Right, |_| wrong)),
            // A checker may well fail on a shrunk input that is illegal, so that one is dropped.
            Err(Error::Failed { .. }) if text_of(&cases[0]).unshrunk.is_some() => {
                Ok(Comparison::Right)
            }
            Err(error) => Err(error),
        }
    }

    fn stock(&self) -> Result<Option<&Stock>> {
        self.stock.get(|| stock(&self.maker(), &self.generators, &self.guide)).map(Some)
    }

    /// Without a validator, shrinking goes by what all the inputs show, and so needs them.
    fn preview(&self) -> Result<Option<Box<dyn Problem>>> {
        let is_wait = self.seeds == MOST_SEEDS && !self.generators.is_empty();
        if !is_wait || !self.guide.is_validated || is_cached(&self.maker(), &self.generators)? {
            return Ok(None);
        }
        Ok(Some(Box::new(Self {
            profile: self.profile.clone(),
            oracle: self.oracle.clone(),
            generators: self.generators.clone(),
            seeds: PROMISED_SEEDS,
            stock: Lazy::default(),
            guide: Arc::new(Guide { is_validated: true, format: OnceLock::new() }),
            illegal: Default::default(),
        })))
    }

    fn correct_solution(&self) -> Result<Option<Box<dyn Probed + '_>>> {
        let Oracle { references, roomy, token, .. } = &*self.oracle;
        for reference in references {
            match reference.build(roomy).and_then(|built| built.probed(roomy, token)) {
                Ok(None) | Err(Error::Failed { .. }) => {}
                probed => return probed,
            }
        }
        Ok(None)
    }

    fn provenance(&self, case: &Case) -> Provenance {
        let case = text_of(case);
        let mut tests = self.files().tests.iter().chain(&self.files().single_generators);
        let test = case.test.as_deref().and_then(|name| tests.find(|test| test.name() == name));
        Provenance {
            test: test.map(|test| test.path.display().to_string()),
            unshrunk: case.unshrunk.as_ref().map(|(case, _)| case.clone()),
            effort: case.effort(),
        }
    }

    fn remark(&self, cases: &[Case], answers: &[Answer], output: &str) -> Result<Option<Text>> {
        let (case, answer) = (&cases[0], &answers[0]);
        if self.files().lacks_checker() && !output.trim().is_empty() {
            return Err(no_checker(&self.profile.id, answer, output));
        }
        let Some(checker) = self.oracle.output_checker() else {
            return Ok(first_difference(answer, output));
        };
        let said = checker.objection(text_of(case).text(), answer, output)?;
        Ok(said.filter(|said| !said.is_empty()).map(|said| {
            text!(
                "Several outputs may be right. The checker says: {said}",
                "정답이 여러 가지일 수 있는 문제입니다. checker의 메시지: {said}"
            )
        }))
    }
}

fn text_of(case: &Case) -> &TextCase {
    case.downcast()
}

fn as_text(file: &[u8]) -> String {
    languages::normalized(&sandbox::decode(file))
}

/// For an `output` that is not the `answer`, and may be right all the same.
fn no_checker(id: &str, answer: &Answer, output: &str) -> Error {
    let [answer, output] = [answer, &Answer::parse(output)].map(|it| {
        let line = it.inline();
        let (start, rest) = line.split_at(line.floor_char_boundary(GLANCED_LETTERS));
        format!("{start}{}", if rest.is_empty() { "" } else { "…" })
    });
    let message = text!(
        "cannot tell whether the output is right: {id} has several right answers (`isSpecialJudge`) and no checker. The solution prints `{output}` where the correct one prints `{answer}`",
        "출력이 맞는지 알 수 없습니다. {id} 문제는 정답이 여러 가지인데(`isSpecialJudge`) checker가 없습니다. 풀이의 출력은 `{output}`, 정답 코드의 출력은 `{answer}`입니다"
    );
    let advice = text!(
        "add a `checker.cpp` to the problem's folder, or submit the solution to the problem's own judge",
        "문제 폴더에 `checker.cpp`를 추가하거나, 원래 채점 사이트에 제출해서 확인하세요"
    );
    Error::new(message, advice)
}

/// Where a long `answer` and an `output` first differ.
fn first_difference(answer: &Answer, output: &str) -> Option<Text> {
    if answer.lines().count() <= GLANCED_LINES
        && answer.lines().all(|line| line.len() <= GLANCED_LETTERS)
    {
        return None;
    }
    let numbered = answer.lines().zip(1..).flat_map(|(text, line)| {
        text.split_whitespace().zip(1..).map(move |(word, place)| (word, line, place))
    });
    let mut printed = output.split_whitespace();
    let ((word, line, place), other) = numbered
        .map(|right| (right, printed.next()))
        .find(|((word, ..), other)| Some(*word) != *other)?;
    let [word, other] = [Some(word), other]
        .map(|word| word.map(|it| &it[..it.floor_char_boundary(GLANCED_LETTERS)]));
    let word = word?;
    Some(match other {
        Some(other) => text!(
            "The first difference is on line {line}, at word {place}: expected {word}, got {other}.",
            "{line}번째 줄의 {place}번째 값에서 처음 달라집니다. 정답 {word}, 출력 {other}"
        ),
        None => text!(
            "The output ends early, at line {line} of the answer.",
            "정답의 {line}번째 줄에서 출력이 끊겼습니다."
        ),
    })
}
