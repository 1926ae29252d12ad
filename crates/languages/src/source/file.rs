//! A source file, however it was saved.

use std::fs::File;
use std::io;
use std::io::Read;
use std::path::Path;

use judge::{Error, Result};
use kit::{MB, text};
use sandbox::decode;

/// No solution comes near this.
const LONGEST_SOURCE: u64 = 4 * MB;

/// The text of a source file, with `\n` ending its lines.
pub fn read(path: &Path) -> Result<String> {
    Ok(normalized(&decode(&read_bytes(path)?)))
}

/// `saved` with no byte-order mark, and with `\n` ending its lines.
pub fn normalized(saved: &str) -> String {
    saved.strip_prefix('\u{feff}').unwrap_or(saved).replace("\r\n", "\n").replace('\r', "\n")
}

/// A file that can be source code, as it is on disk.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(|cause| unreadable(path, &cause))?;
    if decode(&bytes).contains('\0') {
        return Err(Error::new(
            text!("{name} is not source code", "소스 코드가 아닙니다: {name}"),
            text!(
                "name the source file, or run a built program with --cmd",
                "소스 파일을 지정하거나, 빌드한 프로그램이라면 --cmd로 실행하세요"
            ),
        ));
    }
    if bytes.len() as u64 > LONGEST_SOURCE {
        let most = LONGEST_SOURCE / MB;
        return Err(Error::new(
            text!(
                "{name} is larger than {most} MB, the most that gridjudge builds",
                "소스가 {most} MB를 넘어 빌드하지 않습니다: {name}"
            ),
            text!(
                "take out pasted data or generated tables; the real judges take far less",
                "붙여 넣은 데이터나 미리 계산한 표를 지우세요. 실제 채점기의 제한은 훨씬 작습니다"
            ),
        ));
    }
    Ok(bytes)
}

pub fn unreadable(path: &Path, cause: &io::Error) -> Error {
    let name = path.display();
    if path.is_dir() {
        return Error::new(
            text!("{name} is a folder", "파일이 아니라 폴더입니다: {name}"),
            text!("name the source file in it", "그 안의 소스 파일을 지정하세요"),
        );
    }
    let message = if cause.kind() == io::ErrorKind::NotFound {
        text!("there is no file {name}", "파일이 없습니다: {name}")
    } else {
        text!("cannot read {name}: {cause}", "파일을 읽을 수 없습니다({name}): {cause}")
    };
    Error::new(
        message,
        text!(
            "check the path, and put it in quotes if it has spaces",
            "경로를 확인하세요. 공백이 있으면 따옴표로 감싸야 합니다"
        ),
    )
}

#[cfg(test)]
mod tests {
    use encoding_rs::EUC_KR;

    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let saved = "// 똠방각하\r\nint a;\r\n";
        let utf16: Vec<u8> =
            format!("\u{feff}{saved}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            saved.as_bytes(),
            format!("\u{feff}{saved}").as_bytes(),
            &EUC_KR.encode(saved).0,
            &utf16,
        ] {
            assert_eq!(normalized(&decode(bytes)), "// 똠방각하\nint a;\n");
        }
    }
}
