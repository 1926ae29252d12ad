//! Which file of a problem's folder is what. Nothing is built or run here.

use std::fs;
use std::path::{Path, PathBuf};

use judge::Result;
use kit::puzzle::Site;
use kit::text;
use languages::is_source;
use sandbox::real_path;

use super::metadata::Metadata;
use super::role::{Role, answer_name};
use super::{broken, size};

const TESTLIB: &str = "testlib.h";
const DESCRIPTION: &str = "description.md";

/// A problem's files, each kind in the order of their names.
#[derive(Debug, Default)]
pub struct ProblemFiles {
    /// Its name in JSON and in the names of saved counterexamples.
    pub name: String,
    pub(super) metadata: Metadata,
    /// Its number, if it is from acmicpc.net.
    pub number: Option<u32>,
    pub(super) references: Vec<PathBuf>,
    pub(super) generators: Vec<PathBuf>,
    /// The programs that print one input.
    pub(super) single_generators: Vec<Test>,
    pub(super) tests: Vec<Test>,
    pub(super) validator: Option<PathBuf>,
    pub(super) checker: Option<PathBuf>,
    description: Option<PathBuf>,
    /// Every file that a verdict may depend on.
    pub paths: Vec<PathBuf>,
}

#[derive(Debug)]
pub struct Test {
    pub path: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Test {
    /// The text of its file, which for a single generator is the source.
    pub fn read(&self) -> Result<String> {
        size::read(&self.path, size::LARGEST_TEST)
    }

    pub fn read_answer(&self) -> Result<Option<String>> {
        self.answer.as_deref().map(|path| size::read(path, size::LARGEST_TEST)).transpose()
    }

    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }
}

/// Whether `folder` is one problem's, and not one above many.
pub fn is_problem_folder(folder: &Path) -> bool {
    let is_telling = |name: &String| match Role::of(name, false) {
        Some(Role::Test) => name.ends_with(".in"),
        Some(Role::Validator) => name == "validator.cpp",
        Some(Role::Checker) | None => false,
        Some(_) => true,
    };
    file_names(folder).is_ok_and(|names| names.iter().any(is_telling))
}

impl ProblemFiles {
    pub fn in_folder(folder: &Path, name: String) -> Result<Self> {
        let names = file_names(folder).map_err(|cause| {
            let folder = folder.display();
            broken(text!(
                "cannot read {folder}: {cause}",
                "폴더를 읽을 수 없습니다({folder}): {cause}"
            ))
        })?;
        let metadata = Metadata::of(folder)?;
        let number = number_on_acmicpc(folder, &metadata);
        let mut files = Self { name, metadata, number, ..Self::default() };
        let present = |name: String| names.binary_search(&name).is_ok().then(|| folder.join(name));
        for name in &names {
            let Some(role) = Role::of(name, files.metadata.tags.contains_key(name)) else {
                continue;
            };
            let path = folder.join(name);
            files.paths.push(path.clone());
            match role {
                Role::Metadata => {}
                Role::Validator => files.validator = files.validator.or(Some(path)),
                Role::Checker => files.checker = files.checker.or(Some(path)),
                Role::Reference => files.references.push(path),
                Role::Generator => files.generators.push(path),
                Role::SingleGenerator => {
                    let answer = present(format!("{name}.out"));
                    files.single_generators.push(Test { path, answer });
                }
                Role::Test => {
                    files.tests.push(Test { path, answer: answer_name(name).and_then(present) })
                }
            }
        }
        if files.references.is_empty() {
            let folder = folder.display();
            return Err(broken(text!(
                "{folder} has no correct solution: a source file whose name starts with `correct`",
                "정답 코드(이름이 `correct`로 시작하는 소스 파일)가 없는 폴더입니다: {folder}"
            )));
        }
        let answers = files.tests.iter().chain(&files.single_generators).flat_map(|it| &it.answer);
        size::vet_tests(folder, files.tests.iter().map(|it| &it.path).chain(answers.clone()))?;
        files.paths.extend(answers.cloned());
        files.description = present(DESCRIPTION.into());
        Ok(files)
    }

    /// A problem that is only a correct solution and its generators. It is named after the former.
    pub fn of_programs(reference: &Path, generators: &[PathBuf]) -> Result<Self> {
        let paths = [&[reference.into()], generators].concat();
        for path in &paths {
            languages::read_source(path)?;
        }
        Ok(Self {
            name: reference.file_stem().unwrap_or_default().to_string_lossy().into(),
            references: vec![reference.into()],
            generators: generators.into(),
            paths,
            ..Self::default()
        })
    }

    pub fn title(&self) -> &str {
        self.metadata.title.as_ref().unwrap_or(&self.name)
    }

    /// Where its statement is, or nothing.
    pub fn link(&self) -> &str {
        &self.metadata.link
    }

    /// Its statement in Markdown, if the folder has that.
    pub fn description(&self) -> Result<Option<String>> {
        self.description.as_deref().map(|path| size::read(path, size::LARGEST_NOTE)).transpose()
    }

    /// The first fixed test, a sample if there is one.
    pub fn example(&self) -> Option<&Test> {
        let is_sample = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b"sample");
        self.tests.iter().min_by_key(|test| !test.path.file_name().is_some_and(is_sample))
    }

    /// Whether several outputs may be right, and nothing can tell which.
    pub fn lacks_checker(&self) -> bool {
        self.metadata.is_special_judge && self.checker.is_none()
    }

    pub fn states_limits(&self) -> bool {
        self.metadata.time.is_some() && self.metadata.megabytes.is_some()
    }

    pub fn has_validator(&self) -> bool {
        self.validator.is_some()
    }

    /// Whether it has any input of its own to judge on.
    pub fn has_inputs(&self) -> bool {
        let count = self.generators.len() + self.single_generators.len() + self.tests.len();
        count > 0 || self.metadata.is_output_only
    }

    /// As on testcase.ac, only acmicpc.net gives slower languages more time.
    pub fn site(&self) -> &'static Site {
        if self.number.is_some() { &Site::ACMICPC } else { &Site::PLAIN }
    }
}

pub fn is_program(path: &Path, role: &str) -> bool {
    path.file_stem().is_some_and(|stem| stem == role) && is_source(path)
}

/// The `testlib.h` for the program at `path`: beside it, or in the checkout that it is part of.
pub fn testlib(path: &Path) -> Result<String> {
    let real = real_path(path);
    let places = real.ancestors().skip(1).flat_map(|folder| {
        [folder.join(TESTLIB), folder.join("third_party").join("testlib").join(TESTLIB)]
    });
    let name = path.display();
    let found = { places }.find(|place| place.is_file()).ok_or_else(|| {
        broken(text!(
            "{name} needs testlib.h, which is neither in its folder or one above, nor in third_party/testlib there",
            "{name}에 필요한 testlib.h가 그 폴더와 상위 폴더, third_party/testlib 어디에도 없습니다"
        ))
    })?;
    languages::read_source(&found)
}

/// By its link, or else by its place in a checkout of testcase.ac.
pub fn number_on_acmicpc(folder: &Path, metadata: &Metadata) -> Option<u32> {
    if let Some((_, number)) = metadata.link.split_once("acmicpc.net/problem/") {
        return number.trim_end_matches('/').parse().ok();
    }
    let folder = real_path(folder);
    folder.parent().filter(|above| above.ends_with("boj"))?;
    folder.file_name()?.to_str()?.parse().ok()
}

fn file_names(folder: &Path) -> std::io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?.flatten().filter(|entry| entry.path().is_file());
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    Ok(names)
}
