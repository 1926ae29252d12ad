//! Where the message for a chat goes.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use kit::{Lang, text};
use render::escaped_path;
use render::prompt::OPENING;
use session::output_file::write_atomically;
use session::{Failure, Severity, output_file};

use super::args::Args;
use super::report_file::try_writing;
use crate::console;

/// Enough bytes for the opening of a message.
const START: u64 = 512;

/// Refuses now what would otherwise fail after the judging. `read` is every file that it reads.
pub fn vet(args: &Args, read: &[&Path]) -> Result<(), Failure> {
    let Some(path) = &args.prompt else { return Ok(()) };
    let (name, hint) = (
        escaped_path(path),
        text!("give --prompt another name", "--prompt에 다른 이름을 적으세요"),
    );
    if args.prints_prompt() {
        let message = text!(
            "the message and the JSON cannot both go to standard output",
            "질문과 JSON을 둘 다 표준 출력으로 보낼 수는 없습니다"
        );
        return if args.json { Err(Failure::new(message).hint(hint)) } else { Ok(()) };
    }
    let mut others = read.iter().copied().chain(args.report.iter().map(AsRef::as_ref));
    if output_file::is_source(path) || others.any(|it| it == path || output_file::is_same(path, it))
    {
        let message = text!(
            "the message would overwrite {name}, which is a source or is used by this command",
            "소스 파일이거나 이 명령이 쓰는 파일이라서 질문으로 덮어쓸 수 없습니다: {name}"
        );
        return Err(Failure::new(message).hint(hint));
    }
    if path.is_file() && !is_replaceable(path) {
        let message = text!(
            "the message would overwrite {name}, which is not an earlier message",
            "앞서 만든 질문이 아닌 파일이라서 덮어쓰지 않습니다: {name}"
        );
        return Err(Failure::new(message).hint(hint));
    }
    let attempt = text!("cannot write {name}", "{name} 파일을 저장할 수 없습니다");
    try_writing(path).map_err(|cause| Failure::of_write(&attempt, &cause, hint))
}

pub fn write(args: &Args, message: &str) -> Result<(), Failure> {
    let Some(path) = args.prompt.as_ref().filter(|_| !args.prints_prompt()) else {
        return console::print(message);
    };
    write_atomically(path, message.as_bytes())?;
    let name = escaped_path(path);
    let note = text!(
        "wrote {name}. Paste it into a chat, save the reply, and check again with --fixed REPLY",
        "질문을 저장했습니다: {name}. 채팅에 붙여 넣고, 받은 답을 파일로 저장한 뒤 `--fixed 답.txt`처럼 붙여 다시 채점하세요"
    );
    console::tell(Severity::Note, note);
    Ok(())
}

/// `--prompt reply.txt` is an easy slip for `--fixed reply.txt`.
fn is_replaceable(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read =
        File::open(path).and_then(|file| file.take(START).read_to_end(&mut start)).is_ok();
    let begins_so = |lang| start.starts_with(OPENING.get(lang).as_bytes());
    is_read && (start.is_empty() || begins_so(Lang::English) || begins_so(Lang::Korean))
}
