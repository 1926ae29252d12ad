//! The options that name a problem which is not built in.

use std::path::PathBuf;

use session::{Failure, PROBLEMS_VARIABLE, ProblemPaths, Problems};

use crate::console::tr;

#[derive(clap::Args, Default)]
pub struct ProblemArgs {
    #[arg(long, value_name = "DIR", conflicts_with = "reference", help = tr(
        "A problem's folder in testcase.ac's format, or a folder above many; by default GRIDJUDGE_PROBLEMS",
        "testcase.ac 형식의 문제 폴더, 또는 그런 폴더가 여럿 든 폴더. 생략하면 GRIDJUDGE_PROBLEMS",
    ))]
    problems: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr(
        "A correct solution, for a problem that has no folder",
        "문제 폴더가 없을 때 쓸 정답 코드",
    ))]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "reference", help = tr(
        "A program that prints an input for a seed, its first argument; may be repeated",
        "첫 번째 인자를 시드로 받아 입력을 출력하는 프로그램. 여러 번 쓸 수 있음",
    ))]
    generator: Vec<PathBuf>,
}

impl ProblemArgs {
    pub fn paths(&self) -> ProblemPaths {
        let variable = std::env::var_os(PROBLEMS_VARIABLE)
            .filter(|it| !it.is_empty() && self.problems.is_none() && self.reference.is_none());
        ProblemPaths {
            is_from_variable: variable.is_some(),
            folder: self.problems.clone().or(variable.map(Into::into)),
            reference: self.reference.clone(),
            generators: self.generator.clone(),
        }
    }

    pub fn problems(&self) -> Result<Problems, Failure> {
        Problems::new(&self.paths())
    }
}
