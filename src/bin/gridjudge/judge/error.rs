//! What keeps the judge from reaching a verdict. None of it is the solution's fault.

use std::io;
use std::path::Path;

use gridjudge::internal::{Text, text};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    /// Ctrl-C, or a run that nobody needs any more.
    Interrupted,
    Failed {
        message: Text,
        advice: Text,
    },
}

impl Error {
    pub fn new(message: Text, advice: Text) -> Self {
        Self::Failed { message, advice }
    }

    pub fn scratch(folder: &Path, cause: &io::Error) -> Self {
        let folder = folder.display();
        Self::new(
            text!(
                "cannot use the scratch folder {folder}: {cause}",
                "임시 폴더를 쓸 수 없습니다({folder}): {cause}"
            ),
            text!(
                "free some disk space, or point TMPDIR (TEMP on Windows) at a folder that you can write to",
                "디스크 공간을 비우거나, TMPDIR(Windows에서는 TEMP)을 쓰기 가능한 폴더로 지정하세요"
            ),
        )
    }

    pub fn cannot_run(program: &Path, cause: &io::Error) -> Self {
        let program = program.display();
        Self::new(
            text!(
                "cannot run {program}: {cause}",
                "프로그램을 실행할 수 없습니다({program}): {cause}"
            ),
            text!(
                "check that it is a program, and that its folder allows running programs (TMPDIR moves the scratch folder)",
                "실행 파일이 맞는지, 그 폴더에서 실행이 허용되는지 확인하세요(임시 폴더는 TMPDIR로 바꿀 수 있습니다)"
            ),
        )
    }
}
