//! The problems that a command can be about: built in, in a folder, or made of two programs.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use judge::CancelToken;
use kit::puzzle::Site;
use kit::{Lang, Text, text};
use problems::catalogue;
use render::report::Subject;
use render::{escaped_name, escaped_path, pasteable};
use unicode_normalization::UnicodeNormalization;

use super::OpenProblem;
use crate::failure::Failure;
use crate::folder::{FolderProblem, Library, Listed, ProblemFiles, is_problem_folder};
use crate::naming::unknown;

pub const PROBLEMS_VARIABLE: &str = "GRIDJUDGE_PROBLEMS";

/// Where the problems that are not built in come from.
#[derive(Clone, Debug, Default)]
pub struct ProblemPaths {
    /// A problem's folder, or one above many.
    pub folder: Option<PathBuf>,
    /// Whether `folder` is the value of [`PROBLEMS_VARIABLE`], which a suggested command need not repeat.
    pub is_from_variable: bool,
    /// A correct solution, for a problem that has no folder.
    pub reference: Option<PathBuf>,
    pub generators: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// By its index in the catalogue.
    BuiltIn(usize),
    /// By its index in the library.
    Listed(usize),
    /// The one that the options name.
    Own,
}

#[derive(Default)]
pub struct Problems {
    pub folder: Option<PathBuf>,
    programs: Option<(PathBuf, Vec<PathBuf>)>,
    /// The files of [`Choice::Own`], as they were when the command began.
    pub own: Option<ProblemFiles>,
    library: OnceLock<Vec<Listed>>,
    /// The options that a suggested command must repeat.
    options: Vec<String>,
}

impl Problems {
    pub fn new(paths: &ProblemPaths) -> Result<Self, Failure> {
        let options = [
            ("problems", if paths.is_from_variable { &[] } else { paths.folder.as_slice() }),
            ("reference", paths.reference.as_slice()),
            ("generator", &paths.generators),
        ];
        let mut problems = Self {
            folder: paths.folder.clone(),
            programs: paths
                .reference
                .clone()
                .map(|reference| (reference, paths.generators.clone())),
            options: options
                .iter()
                .flat_map(|(name, paths)| {
                    paths.iter().map(move |path| format!("--{name} {}", pasteable(path)))
                })
                .collect(),
            ..Self::default()
        };
        if let Some(folder) = problems.folder.as_ref().filter(|folder| !folder.is_dir()) {
            let (name, source) = (
                escaped_path(folder),
                if paths.is_from_variable { PROBLEMS_VARIABLE } else { "--problems" },
            );
            let message = text!(
                "{source} names {name}, which is no folder",
                "{source}에 적은 폴더가 없습니다: {name}"
            );
            return Err(Failure::new(message).hint(text!(
                "give a problem's folder, or one above many, such as a clone of testcase-ac/testcase-ac",
                "문제 폴더나, testcase-ac/testcase-ac를 클론한 폴더처럼 문제가 여럿 든 폴더를 적으세요"
            )));
        }
        if problems.programs.is_some() || problems.folder.as_deref().is_some_and(is_problem_folder)
        {
            problems.own = Some(problems.own_files()?);
        }
        Ok(problems)
    }

    pub fn is_from_variable(&self) -> bool {
        self.folder.is_some() && self.options.is_empty()
    }

    fn own_files(&self) -> Result<ProblemFiles, Failure> {
        if let Some((reference, generators)) = &self.programs {
            return Ok(ProblemFiles::of_programs(reference, generators)?);
        }
        let folder = self.folder.as_deref().unwrap_or(Path::new("."));
        let real = folder.canonicalize().unwrap_or(folder.into());
        Ok(ProblemFiles::in_folder(
            folder,
            real.file_name().unwrap_or_default().to_string_lossy().nfc().collect(),
        )?)
    }

    /// The problems in a folder above many. It is looked through only if a built-in one will not do.
    pub fn library(&self) -> &[Listed] {
        let folder = self.folder.as_deref().filter(|_| self.own.is_none());
        self.library
            .get_or_init(|| folder.map(|folder| Library::open(folder).problems).unwrap_or_default())
    }

    /// A folder's title is the same in every language, and it may have none.
    pub fn title(&self, choice: Choice, lang: Lang) -> Option<&str> {
        match choice {
            Choice::BuiltIn(index) => Some(catalogue::ALL[index].info.title.get(lang)),
            Choice::Listed(index) => self.library()[index].title(),
            Choice::Own => self.own.as_ref().map(ProblemFiles::title),
        }
    }

    /// Its number on acmicpc.net, by which a folder is known to be a built-in problem too.
    pub fn number_on_acmicpc(&self, choice: Choice) -> Option<u32> {
        match choice {
            Choice::BuiltIn(index) => {
                Some(catalogue::ALL[index].info).filter(|it| *it.site == Site::ACMICPC)?.number
            }
            Choice::Listed(index) => self.library()[index].number,
            Choice::Own => self.own.as_ref()?.number,
        }
    }

    pub fn are_same(&self, one: Choice, other: Choice) -> bool {
        one == other
            || self
                .number_on_acmicpc(one)
                .is_some_and(|it| Some(it) == self.number_on_acmicpc(other))
    }

    /// The failure when the user has `typed` another problem than the one that the options name.
    pub fn not_own(&self, typed: &str) -> Failure {
        let name = self.own.as_ref().map_or("", |own| &own.name);
        let (typed, name) = (escaped_name(typed), escaped_name(name));
        let source = if self.programs.is_some() {
            "--reference"
        } else if self.is_from_variable() {
            PROBLEMS_VARIABLE
        } else {
            "--problems"
        };
        let message = text!(
            "`{typed}` is one problem, and {source} names another: {name}",
            "`{typed}` 문제를 적었는데 {source}에는 다른 문제가 지정되어 있습니다: {name}"
        );
        Failure::new(message).hint(text!("leave out one of the two", "둘 중 하나를 빼세요"))
    }

    pub fn unknown(&self, typed: &str) -> Failure {
        match self.folder.as_deref().filter(|_| self.library().is_empty()).map(escaped_path) {
            Some(folder) => Failure::new(text!(
                "there is no problem in {folder}",
                "폴더에 문제가 없습니다: {folder}"
            ))
            .hint(text!(
                "a problem's folder has a correct solution, whose name starts with `correct`",
                "문제 폴더에는 이름이 `correct`로 시작하는 정답 코드가 있어야 합니다"
            )),
            None => unknown::unknown(typed, self.folder.as_deref()),
        }
    }

    /// It is read anew each time, since `--watch` follows its files too.
    pub fn files(&self, choice: Choice) -> Result<Option<ProblemFiles>, Failure> {
        Ok(match choice {
            Choice::BuiltIn(_) => None,
            Choice::Listed(index) => Some(self.library()[index].files()?),
            Choice::Own => Some(self.own_files()?),
        })
    }

    /// Its own programs, if it has any, end when `cancel` does.
    pub fn open(
        &self,
        choice: Choice,
        cancel: &CancelToken,
    ) -> Result<Box<dyn OpenProblem>, Failure> {
        Ok(match (choice, self.files(choice)?) {
            (Choice::BuiltIn(index), _) => Box::new(catalogue::ALL[index]),
            (_, files) => Box::new(FolderProblem::new(files.unwrap_or_default(), cancel)),
        })
    }

    /// The one that `subject` is of.
    pub fn choice_of(&self, subject: &Subject) -> Option<Choice> {
        match (subject.puzzle, &self.own) {
            (Some(_), _) => {
                catalogue::ALL.iter().position(|it| it.info.id == subject.id).map(Choice::BuiltIn)
            }
            (None, Some(_)) => Some(Choice::Own),
            (None, None) => {
                self.library().iter().position(|it| it.name == subject.id).map(Choice::Listed)
            }
        }
    }

    pub fn subject(&self, choice: Choice) -> Subject {
        let (name, title) = match (choice, &self.own) {
            (Choice::BuiltIn(index), _) => return Subject::of(catalogue::ALL[index]),
            (Choice::Listed(index), _) => {
                (&*self.library()[index].name, self.library()[index].title())
            }
            (Choice::Own, own) => {
                own.as_ref().map_or(("", None), |own| (&*own.name, Some(own.title())))
            }
        };
        let named = (choice != Choice::Own)
            .then(|| pasteable(self.name_with_site(choice).as_deref().unwrap_or(name)));
        let origin =
            self.number_on_acmicpc(choice).map(|number| format!("{} {number}", Site::ACMICPC.name));
        Subject {
            id: name.into(),
            title: Text::each(|_| escaped_name(title.unwrap_or(name))),
            origin: origin.unwrap_or_default(),
            puzzle: None,
            arguments: named.into_iter().chain(self.options.clone()).collect::<Vec<_>>().join(" "),
            retries_saved: self
                .files(choice)
                .ok()
                .flatten()
                .is_some_and(|files| files.has_validator()),
        }
    }
}
