//! The user's own command, which reads a message on standard input and answers on standard output.
//!
//! It is theirs, so it keeps their environment and may use the network. What it answers is nobody's.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use judge::{CancelToken, Ending, Error, Exit, Result};
use kit::{Lang, MB, Text, listed, seconds, text};
use render::clipped;
use sandbox::{Cancellation, Invocation, Quota, Scratch, Sharing};

pub const ASSISTANT_VARIABLE: &str = "GRIDJUDGE_ASSISTANT";
/// In bytes: many times a long solution with its explanation.
pub const LONGEST_REPLY: usize = 256 * 1024;
const LONGEST_COMPLAINT: usize = 200;
/// A model takes all the cores and memory that it likes, and may first be downloaded.
const UNLIMITED: Quota = Quota {
    cpu: Duration::from_secs(1 << 30),
    wall: Duration::from_secs(1 << 30),
    memory: MB << 24,
    file_size: MB << 24,
    sharing: Sharing::Shared,
    ..Quota::TOOL
};

#[derive(Clone, Debug)]
pub struct Assistant {
    pub command: String,
    /// How long one answer is waited for.
    pub time: Duration,
    pub lang: Lang,
    /// Whether it was named for this request, and not once for all in the environment.
    pub is_explicit: bool,
}

impl Assistant {
    /// The command's first word, and the script that follows it. The rest may hold a key, and is never shown.
    pub fn name(&self) -> String {
        let words = sandbox::split_command(&self.command).unwrap_or_default();
        let shown =
            words.iter().take(2).enumerate().filter(|&(at, it)| at == 0 || Path::new(it).is_file());
        listed(shown.map(|(_, word)| word), " ")
    }

    /// `Err` is worded to follow "the assistant", as in [`ask`](Self::ask).
    pub fn invocation(&self) -> std::result::Result<Invocation, Text> {
        let is_operator = |word: &String| matches!(&**word, "|" | "&&" | "||" | ";" | "<" | ">");
        let words = sandbox::split_command(&self.command);
        let Some([name, arguments @ ..]) =
            words.as_deref().filter(|it| !it.iter().any(is_operator))
        else {
            return Err(text!(
                "is not one complete command. Put a pipeline in a script, and name that",
                "완전한 명령 하나가 아닙니다. 파이프 등이 필요하면 스크립트로 만들어 지정하세요"
            ));
        };
        let program = which::which(name).ok().and_then(|it| std::path::absolute(it).ok());
        let program = program.ok_or_else(|| {
            text!(
                "`{name}` is not a program on the PATH or an executable file",
                "`{name}` 명령이 PATH에 없고 실행 파일도 아닙니다"
            )
        })?;
        // It runs in another folder, and must still find its script or its model.
        let arguments = arguments.iter().map(Path::new).map(|word| {
            let is_file = word.extension().is_some() && word.is_file();
            std::path::absolute(word).ok().filter(|_| is_file).unwrap_or(PathBuf::from(word))
        });
        let invocation =
            Invocation { program, trusted: true, is_launcher: true, ..Invocation::default() };
        // An agent that runs gridjudge must not start itself again.
        Ok(invocation.with(arguments).setting(ASSISTANT_VARIABLE, ""))
    }

    /// Its answer, or what it did instead.
    pub fn ask(
        &self,
        invocation: &Invocation,
        message: &str,
        token: &CancelToken,
    ) -> Result<std::result::Result<String, Text>> {
        let started = Instant::now();
        let cancel = Cancellation { token, run: &|| started.elapsed() >= self.time };
        let exchange = || {
            let (streams, empty) = (Scratch::new()?, Scratch::new()?);
            let own =
                Invocation { working_folder: Some(empty.path().into()), ..invocation.clone() };
            sandbox::exchange(&own, streams.path(), (message, None), UNLIMITED, cancel)
        };
        let run = match exchange() {
            Ok((run, _)) => run,
            Err(Error::Cancelled) => {
                let time = seconds(self.time);
                return Ok(Err(text!(
                    "gave no answer in {time}, and was ended. --assistant-time gives it longer",
                    "{time} 안에 답하지 않아 종료했습니다. --assistant-time으로 시간을 늘릴 수 있습니다"; time
                )));
            }
            Err(Error::Failed { message, .. }) => {
                return Ok(Err(text!("did not start: {message}", "{message}"; message)));
            }
            Err(Error::Interrupted) => return Err(Error::Interrupted),
        };
        if run.output.len() > LONGEST_REPLY || matches!(run.ending, Ending::TooMuchOutput(_)) {
            let most = LONGEST_REPLY / 1024;
            return Ok(Err(text!(
                "wrote more than {most} KB, which was not read",
                "답이 {most} KB를 넘어 읽지 않았습니다"
            )));
        }
        let said = [&run.errors, &run.output].into_iter().find_map(|it| it.trim().lines().last());
        let said =
            said.map(|line| format!(": {}", clipped(line, LONGEST_COMPLAINT))).unwrap_or_default();
        Ok(match run.ending {
            Ending::Exited(Exit::Code(0)) => Ok(run.output),
            Ending::Exited(Exit::Code(code)) => Err(text!(
                "ended with exit code {code}{said}",
                "종료 코드 {code}로 끝났습니다{said}"
            )),
            _ => Err(text!("crashed{said}", "비정상 종료했습니다{said}")),
        })
    }
}
