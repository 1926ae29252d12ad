//! Fixes that others propose: from a file, through a chat, or from an assistant's command.

mod assistant;

use std::io::Read;
use std::path::Path;

pub use assistant::{ASSISTANT_VARIABLE, Assistant, LONGEST_REPLY};
use judge::{
    Activity, Author, CancelToken, Error, Judge, Observer, Proposal, Report, Result, Ruling,
    Verdict, Warning, WarningId,
};
use kit::{Lang, Text, text};
use languages::Revisable;
use render::prompt::Prompt;
use render::report::Subject;
use render::statement::Description;
use render::{escaped_path, escaped_text};

use crate::event::{Event, Listener, Severity, tell};
use crate::failure::{Failure, without_panic};
use crate::roster::{Job, Roster};

/// A model that has been refuted this often seldom recovers.
const ROUNDS: usize = 3;

/// What a request wants for its one solution, beyond our own search.
pub struct Fixer<'a> {
    source: Revisable<'a>,
    rules: Description,
    subject: Subject,
    fixed: Option<String>,
    prompt: Option<Lang>,
    assistant: Option<&'a Assistant>,
    listener: Listener<'a>,
}

impl<'a> Fixer<'a> {
    /// `None` if it wants nothing, or has only an assistant and no single source.
    pub fn of(
        job: &'a Job,
        roster: &'a Roster,
        cancel: &CancelToken,
        listener: Listener<'a>,
    ) -> std::result::Result<Option<Self>, Failure> {
        let (request, assistant) = (job.request, job.request.assistant.as_ref());
        let option = match (&request.fixed, request.prompt, assistant) {
            (Some(_), ..) => Some("--fixed"),
            (_, Some(_), _) => Some("--prompt"),
            (.., Some(assistant)) => assistant.is_explicit.then_some("--assistant"),
            _ => return Ok(None),
        };
        let is_alone = !roster.has_folder && job.sources.len() <= 1;
        let (solution, source) = match (&roster.solutions[..], option) {
            ([solution], _) if is_alone => {
                (solution, Revisable::of(solution.submission(request.command.as_deref())))
            }
            // The verdicts are still wanted.
            (_, Some("--assistant")) => {
                let message = text!(
                    "the assistant is not asked about a folder or several sources, so nothing is sent",
                    "폴더나 여러 소스는 어시스턴트에 묻지 않으므로 아무것도 보내지 않습니다"
                );
                tell(listener, Severity::Warning, message);
                return Ok(None);
            }
            (_, Some(option)) => return Err(needs_one_source(option)),
            (_, None) => return Ok(None),
        };
        if source.is_err() && option.is_none() {
            return Ok(None);
        }
        let (source, subject) = (source?, job.problems.subject(solution.problem));
        let fixed = request.fixed.as_deref().map(|path| read_fixed(path, &source)).transpose()?;
        let rules = job.problems.open(solution.problem, cancel)?.describe(&subject)?;
        let plain = Self::new(source, rules, subject, listener);
        Ok(Some(Self { fixed, prompt: request.prompt, assistant, ..plain }))
    }

    /// One that can only write the message.
    pub fn new(
        source: Revisable<'a>,
        rules: Description,
        subject: Subject,
        listener: Listener<'a>,
    ) -> Self {
        Self { source, rules, subject, fixed: None, prompt: None, assistant: None, listener }
    }

    pub fn proving(self, reply: &str) -> Self {
        Self { fixed: Some(reply.into()), ..self }
    }

    pub fn asking(self, assistant: &'a Assistant) -> Self {
        Self { assistant: Some(assistant), ..self }
    }

    /// Judges the fix that the user has named, if they have.
    pub fn prove_file(
        &self,
        report: &mut Report,
        judging: (&Judge, &CancelToken),
        observer: Observer,
    ) -> Result<()> {
        let Some(fixed) = &self.fixed else { return Ok(()) };
        self.prove(fixed, Author::File, report, judging, observer)
    }

    /// An error in judging it, such as a broken checker's, costs only its own ruling.
    fn prove(
        &self,
        reply: &str,
        author: Author,
        report: &mut Report,
        judging: (&Judge, &CancelToken),
        observer: Observer,
    ) -> Result<()> {
        let ruling =
            match without_panic(|| self.source.prove(reply, author, report, judging, observer)) {
                Err(Error::Failed { message, .. }) => Ruling::NotJudged(message),
                ruling => ruling?,
            };
        let proposal = Proposal { author, ruling };
        (self.listener)(Event::Proposal { problem: &self.subject, proposal: &proposal });
        report.proposals.push(proposal);
        Ok(())
    }

    /// Whatever the assistant does, `report` keeps what it has.
    pub fn consult(
        &self,
        report: &mut Report,
        judging: (&Judge, &CancelToken),
        observer: Observer,
    ) -> Result<()> {
        let Some(assistant) = self.assistant else { return Ok(()) };
        if let Err(why) = self.ask_until_proved(assistant, report, judging, observer)? {
            let message = text!("the assistant {why}.", "어시스턴트: {why}."; why);
            tell(self.listener, Severity::Warning, escaped_text(&message));
            report.warnings.push(Warning { id: WarningId::AssistantFailed, message });
        }
        Ok(())
    }

    fn ask_until_proved(
        &self,
        assistant: &Assistant,
        report: &mut Report,
        judging: (&Judge, &CancelToken),
        observer: Observer,
    ) -> Result<std::result::Result<(), Text>> {
        let invocation = match assistant.invocation() {
            Ok(invocation) => invocation,
            Err(why) => return Ok(Err(why)),
        };
        let (source, name) = (&report.source, assistant.name());
        let note = text!(
            "sending {source} to the assistant `{name}`, with the rules and what was found",
            "{source} 소스를 문제 규칙, 채점 결과와 함께 어시스턴트(`{name}`)에 보냅니다"
        );
        tell(self.listener, Severity::Note, escaped_text(&note));
        for round in 1..=ROUNDS {
            observer(Activity::Asking);
            match assistant.ask(&invocation, &self.message(report, assistant.lang), judging.1)? {
                Ok(reply) => {
                    self.prove(&reply, Author::Assistant(round), report, judging, observer)?
                }
                Err(why) => return Ok(Err(why)),
            }
            if report.findings.edit().is_some() {
                return Ok(Ok(()));
            }
        }
        Ok(Err(text!(
            "gave no edit that passes in {ROUNDS} rounds",
            "{ROUNDS}번 물었지만 통과하는 수정을 내놓지 못했습니다"
        )))
    }

    /// Gives the message for a chat if one is wanted, or says that there is nothing to fix.
    pub fn conclude(&self, report: &Report) {
        match (report.verdict, self.prompt) {
            (Verdict::Accepted, _) if self.fixed.is_some() || self.prompt.is_some() => {
                let note = text!(
                    "it passes as it is, so no fix was judged or asked for",
                    "지금 그대로 통과하므로 수정을 채점하거나 질문을 만들지 않았습니다"
                );
                tell(self.listener, Severity::Note, note);
            }
            (_, Some(lang)) => (self.listener)(Event::Prompt(&self.message(report, lang))),
            (_, None) => {}
        }
    }

    /// What a chat or the assistant is sent.
    pub fn message(&self, report: &Report, lang: Lang) -> String {
        let names = ["USER", "USERNAME", "LOGNAME"].map(std::env::var).into_iter().flatten();
        let file = Path::new(&report.source).file_name().unwrap_or_default().to_string_lossy();
        let extension = &self.source.extension();
        let anonymous = |said: &str| {
            let own = format!("main.{extension}");
            // A bare name, such as `1`, may stand in an input too.
            let names =
                [&*report.source, &*file].into_iter().filter(|name| name.contains(['.', '/']));
            let said = names.fold(said.to_owned(), |said, name| said.replace(name, &own));
            languages::without_paths(&said)
        };
        let source = &self.source.anonymous(&names.collect::<Vec<_>>());
        let (rules, subject) = (&self.rules, &self.subject);
        Prompt { rules, subject, source, extension, report, anonymous: &anonymous }.text(lang)
    }
}

fn needs_one_source(option: &str) -> Failure {
    Failure::new(text!(
        "{option} is for one source, and not for a folder or several",
        "{option} 옵션은 소스 파일 하나에만 쓸 수 있습니다"
    ))
    .hint(text!("name the one file", "파일 하나만 적으세요"))
}

fn read_fixed(path: &Path, source: &Revisable) -> std::result::Result<String, Failure> {
    let name = escaped_path(path);
    if !source.may_be_revised_by(path) {
        let message = text!(
            "{name} is in another language than the source",
            "수정안의 언어가 소스와 다릅니다: {name}"
        );
        let hint = text!("judge it by itself, with `check`", "그 파일은 `check`로 따로 채점하세요");
        return Err(Failure::new(message).hint(hint));
    }
    let mut bytes = Vec::new();
    let most = LONGEST_REPLY as u64 + 1;
    let read = match path == "-" {
        true => std::io::stdin().take(most).read_to_end(&mut bytes),
        false => std::fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    };
    let attempt = text!("cannot read {name}", "파일을 읽을 수 없습니다({name})");
    read.map_err(|cause| Failure::io(&attempt, &cause))?;
    let (text, most) = (sandbox::decode(&bytes), LONGEST_REPLY / 1024);
    if bytes.len() > LONGEST_REPLY || text.contains('\0') {
        return Err(Error::new(
            text!(
                "{name} is not text of up to {most} KB",
                "{most} KB 이하의 텍스트가 아닙니다: {name}"
            ),
            text!(
                "save the corrected program, or the chat's last reply, as plain text",
                "고친 프로그램이나 채팅의 마지막 답을 일반 텍스트로 저장하세요"
            ),
        )
        .into());
    }
    Ok(text)
}
