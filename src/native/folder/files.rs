//! Which file of a problem's folder is what. Nothing is built or run here.

use std::fs;
use std::path::{Path, PathBuf};

use super::broken;
use super::metadata::{self, Metadata};
use crate::base::text;
use crate::judge::Result;
use crate::native::language::is_source;
use crate::native::source;
use crate::native::system::real_path;
use crate::puzzle::Site;

const TESTLIB: &str = "testlib.h";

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
    /// Every file that a verdict may depend on.
    pub paths: Vec<PathBuf>,
}

#[derive(Debug)]
pub struct Test {
    pub path: PathBuf,
    pub answer: Option<PathBuf>,
}

/// Whether `folder` is one problem's, and not one above many.
pub fn is_problem_folder(folder: &Path) -> bool {
    let is_telling = |name: &String| {
        [metadata::FILE, "validator.cpp"].contains(&name.as_str())
            || ["correct", "generator", "singlegen"].iter().any(|role| name.starts_with(role))
            || name.ends_with(".in")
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
        let present = |name: String| names.contains(&name).then(|| folder.join(name));
        for name in &names {
            let path = folder.join(name);
            // An answer's name starts as its input's does.
            let is_answer = name.ends_with(".out") || name.contains(".out.");
            match name.as_str() {
                _ if is_answer => {}
                metadata::FILE => {}
                // The format has them only in C++, but one in Python must not be overlooked.
                _ if is_program(&path, "validator") => {
                    files.validator = files.validator.or(Some(path.clone()))
                }
                _ if is_program(&path, "checker") => {
                    files.checker = files.checker.or(Some(path.clone()))
                }
                _ if name.starts_with("correct") => files.references.push(path.clone()),
                _ if name.starts_with("generator") => {
                    // A built program or a note may lie beside its source.
                    if path
                        .extension()
                        .is_none_or(|end| ["exe", "class", "md"].contains(&&*end.to_string_lossy()))
                    {
                        continue;
                    }
                    files.generators.push(path.clone());
                }
                _ if name.starts_with("singlegen") => {
                    let answer = present(format!("{name}.out"));
                    files.single_generators.push(Test { path: path.clone(), answer });
                }
                _ if name.starts_with("rejected") => continue,
                _ if name.starts_with("testcase") || name.contains(".in") => {
                    let answer = present(name.replacen(".in", ".out", 1)).filter(|it| *it != path);
                    files.tests.push(Test { path: path.clone(), answer });
                }
                _ => continue,
            }
            files.paths.push(path);
        }
        if files.references.is_empty() {
            let folder = folder.display();
            return Err(broken(text!(
                "{folder} has no correct solution: a file whose name starts with `correct`",
                "정답 코드(이름이 `correct`로 시작하는 파일)가 없는 폴더입니다: {folder}"
            )));
        }
        Ok(files)
    }

    /// A problem that is only a correct solution and its generators. It is named after the former.
    pub fn of_programs(reference: &Path, generators: &[PathBuf]) -> Result<Self> {
        let paths = [&[reference.into()], generators].concat();
        for path in &paths {
            source::read(path)?;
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
    source::read(&found)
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
    names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
    names.sort();
    Ok(names)
}
