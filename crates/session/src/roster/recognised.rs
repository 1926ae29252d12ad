//! The problems of sources whose names do not say: as the user has picked, or as they answer.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use judge::{Activity, BuiltIn, CancelToken, Error, Judge, Options, lock, map_all};
use kit::puzzle::Site;
use kit::{Text, text};
use languages::{Purpose, Submission};
use problems::catalogue;
use render::report::{Obstacle, first_error};
use sandbox::Machine;

use super::{Job, Roster};
use crate::event::{Event, Listener};
use crate::failure::{Failure, without_panic};
use crate::problem::{Choice, Problems};

/// It outlasts a save, since an edit that breaks a solution leaves it one of the same problem.
#[derive(Default)]
pub struct Recognised(Mutex<HashMap<PathBuf, Known>>);

struct Known {
    /// The source as it was then.
    code: String,
    /// `Err` has what kept it from being run, if anything did.
    problem: Result<Choice, Option<Obstacle>>,
    is_picked: bool,
}

impl Known {
    /// People write each new solution over the last, in the same `Main.java`.
    fn holds_for(&self, code: &str) -> bool {
        fn lines(code: &str) -> HashSet<&str> {
            code.lines().map(str::trim).collect()
        }
        let (old, new) = (lines(&self.code), lines(code));
        match self.problem {
            Ok(_) => 2 * old.intersection(&new).count() >= new.len(),
            Err(_) => self.code == code,
        }
    }
}

impl Recognised {
    pub fn of_picked(picked: &[(PathBuf, String)], problems: &Problems) -> Result<Self, Failure> {
        let known = |(path, name): &(PathBuf, String)| {
            let problem = Ok(problems.take_required(&mut vec![name.into()], 0)?);
            let code = languages::read_source(path).unwrap_or_default();
            Ok((path.clone(), Known { code, problem, is_picked: true }))
        };
        Ok(Self(Mutex::new(picked.iter().map(known).collect::<Result<_, Failure>>()?)))
    }

    pub fn problem(&self, path: &Path) -> Option<Choice> {
        lock(&self.0).get(path)?.problem.as_ref().ok().copied()
    }

    /// What kept the source at `path` from being tried on the examples.
    pub fn obstacle(&self, path: &Path) -> Option<Obstacle> {
        lock(&self.0).get(path)?.problem.clone().err()?
    }
}

impl Roster {
    /// The same once the sources that name no problem have been tried on each one's example.
    pub fn recognised(
        self,
        job: &Job,
        cancel: &CancelToken,
        listener: Listener,
    ) -> Result<Self, Failure> {
        let known = &job.recognised.0;
        let sources = self
            .unnamed
            .iter()
            .filter_map(|it| Some((&it.path, languages::read_source(&it.path).ok()?)));
        let due: Vec<_> = sources
            .filter(|(path, code)| !lock(known).get(*path).is_some_and(|it| it.holds_for(code)))
            .collect();
        if due.is_empty() {
            return Ok(self);
        }
        listener(Event::Running);
        listener(Event::Progress { name: "", activity: Activity::Recognising, judged: 0, due: 1 });
        map_all(&Machine::new(), &due, |(path, code)| {
            let problem = match without_panic(|| try_examples(path, cancel)) {
                Err(Error::Failed { message, advice }) => Err(Some(Obstacle { message, advice })),
                found => found?.map(Choice::BuiltIn).ok_or(None),
            };
            let mut known = lock(known);
            if problem.is_ok() || !known.get(*path).is_some_and(|it| it.is_picked) {
                known.insert(
                    (*path).clone(),
                    Known { code: code.clone(), problem, is_picked: false },
                );
            }
            Ok(())
        })?;
        Ok(Self::of(job))
    }
}

fn try_examples(path: &Path, cancel: &CancelToken) -> judge::Result<Option<usize>> {
    // It is built as for the site that defines `ONLINE_JUDGE`, which switches local input off.
    let any = catalogue::ALL.iter().find(|it| it.info.site.name == Site::ACMICPC.name);
    let judge =
        Judge::new(Box::new(BuiltIn::new(*any.unwrap_or(&catalogue::ALL[0]))), Options::default());
    let submission = Submission::Source(path);
    let (built, _) = submission.build(&judge, Purpose::Running, cancel, |solution| {
        judge::recognise(solution, catalogue::ALL, &Machine::new())
    })?;
    built.map_err(|rejected| {
        let line = rejected.line().map(|line| text!(" at line {line}", "({line}번째 줄)"));
        let (line, said) = (line.unwrap_or_default(), rejected.complaint.unwrap_or_default());
        let error = first_error(&said, &submission.name()).unwrap_or_default();
        Error::new(
            text!("it does not compile{line}: {error}", "컴파일되지 않습니다{line}: {error}"; line),
            Text::new("fix that, or name the problem", "그 오류를 고치거나 문제를 지정하세요"),
        )
    })
}
