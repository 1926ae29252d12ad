//! Telling a request's problem from its sources.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use kit::text;
use render::escaped_name;

use super::recognised::Recognised;
use crate::failure::Failure;
use crate::naming::unknown;
use crate::problem::{Choice, Problems};
use crate::request::Request;
use crate::usage;

/// A request, with the problem told from the sources.
pub struct Job<'a> {
    pub request: &'a Request,
    pub problems: Problems,
    /// `None` if each source must name its own.
    pub problem: Option<Choice>,
    pub recognised: Recognised,
    is_inferred: bool,
    pub sources: Vec<PathBuf>,
}

impl<'a> Job<'a> {
    pub fn of(request: &'a Request) -> Result<Self, Failure> {
        let problems = Problems::new(&request.problems)?;
        let mut words = request.names.clone();
        let taken = problems.take(&mut words, request.command.is_none())?;
        let problem = taken.map(|taken| taken.choice);
        let unknown = problem.is_none().then(|| problems.first_name(&words)).flatten();
        let is_path = |word: &OsString| {
            let path = Path::new(word);
            path.exists() || path.extension().is_some() || path.components().count() > 1
        };
        match (problem, words.first()) {
            (None, Some(only))
                if !is_path(only) && words.len() == 1 && request.command.is_none() =>
            {
                let name = escaped_name(&only.to_string_lossy());
                let message = text!(
                    "there is no file or folder {name}",
                    "그런 파일이나 폴더가 없습니다: {name}"
                );
                Err(Failure::new(message).hint(text!(
                    "check the path. If that is a problem, name the solution after it",
                    "경로를 확인하세요. 문제 이름이라면 그 뒤에 풀이 파일을 적으세요"
                )))
            }
            (None, Some(first)) if let Some(name) = &unknown => Err(match is_path(first) {
                false => problems.unknown(name),
                true => {
                    let hint = unknown::hint(name, problems.folder.as_deref());
                    let name = escaped_name(name);
                    Failure::new(text!(
                        "there is no file, folder or problem `{name}`",
                        "그런 파일이나 폴더, 문제가 없습니다: `{name}`"
                    ))
                    .hint(hint)
                }
            }),
            (None, None) if request.command.is_some() => Err(usage::missing("<PROBLEM>")),
            (_, None) if request.command.is_none() => Err(usage::missing("<SOURCE>...")),
            _ => Ok(Self {
                request,
                recognised: Recognised::of_picked(&request.picked, &problems)?,
                problems,
                problem,
                is_inferred: taken.is_some_and(|taken| taken.is_inferred),
                sources: words.into_iter().map(Into::into).collect(),
            }),
        }
    }

    /// Whether the command line does not say beyond doubt what the problem is.
    pub fn is_problem_implied(&self) -> bool {
        self.problem.is_none()
            || self.is_inferred
            || (self.problem == Some(Choice::Own) && self.problems.is_from_variable())
    }

    /// Whether the files may be all that a commit has changed, and so need not all be solutions.
    pub fn is_list(&self) -> bool {
        self.sources.len() > 1 || (self.problem.is_none() && !self.request.reports.is_empty())
    }

    pub fn sources_for_people(&self) -> String {
        let names: Vec<_> = self.sources.iter().map(|path| path.display().to_string()).collect();
        escaped_name(&names.join(", "))
    }
}
