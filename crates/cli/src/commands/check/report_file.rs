//! The file that a report goes to.

use std::path::{Path, PathBuf};
use std::{fs, io};

use kit::{Lang, text};
use render::escaped_name;
use render::report::{Results, csv, html, markdown};
use session::output_file::write_atomically;
use session::{Failure, Severity, output_file};

use crate::console;

pub struct ReportFile {
    path: PathBuf,
    render: fn(&Results, Lang) -> String,
}

impl ReportFile {
    /// Refuses now what would otherwise fail after a minute of judging. `read` is every file that
    /// the judging reads.
    pub fn new(path: &Path, read: &[&Path]) -> Result<Self, Failure> {
        let name = escaped_name(&path.display().to_string());
        let real = path.canonicalize().ok();
        let hint = text!("give --report another name", "--report에 다른 이름을 적으세요");
        if read.iter().any(|other| output_file::is_same(path, other)) {
            let message = text!(
                "the report would overwrite {name}, which this command reads",
                "채점에 쓰는 파일을 보고서로 덮어쓸 수 없습니다: {name}"
            );
            return Err(Failure::new(message).hint(hint));
        }
        if output_file::is_source(path) {
            let message = text!(
                "the report would overwrite {name}, which is a source file or a link to one",
                "소스 파일이거나 소스 파일의 링크라서 보고서로 덮어쓸 수 없습니다: {name}"
            );
            return Err(Failure::new(message).hint(hint));
        }
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let render = match ending.as_str() {
            _ if is_page(path) => html::page,
            "csv" => csv::sheet,
            "md" | "markdown" => markdown::document,
            _ => {
                let message = text!(
                    "cannot tell what kind of report {name} should be",
                    "보고서 형식을 파일 이름으로 알 수 없습니다: {name}"
                );
                let hint = text!(
                    "end its name with .html, .csv or .md",
                    "확장자를 .html, .csv, .md 중 하나로 하세요"
                );
                return Err(Failure::new(message).hint(hint));
            }
        };
        try_writing(real.as_deref().unwrap_or(path)).map_err(|cause| {
            let attempt = text!("cannot write {name}", "보고서를 저장할 수 없습니다({name})");
            Failure::of_write(&attempt, &cause, text!(
                "choose a folder that exists and that you may write to, and close the file if Excel has it open",
                "쓰기 권한이 있는 기존 폴더를 고르고, 엑셀에서 이 파일을 열어 두었다면 닫으세요"
            ))
        })?;
        Ok(Self { path: path.into(), render })
    }

    pub fn write(&self, results: &Results) -> Result<(), Failure> {
        write_atomically(&self.path, (self.render)(results, console::lang()).as_bytes())?;
        let name = escaped_name(&self.path.display().to_string());
        console::tell(Severity::Note, text!("wrote {name}", "보고서를 저장했습니다: {name}"));
        Ok(())
    }
}

pub fn is_page(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm"))
}

/// Changes nothing.
pub fn try_writing(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Ok(()),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // On Windows this also fails while another program holds the file.
        Ok(_) => drop(fs::File::options().append(true).open(path)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    tempfile::tempfile_in(std::path::absolute(path)?.with_file_name("")).map(drop)
}
