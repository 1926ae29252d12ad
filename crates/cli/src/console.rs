//! The user's language, and the two streams that reach them.

use std::io;
use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::sync::OnceLock;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use crossterm::terminal;
use judge::Warning;
use kit::input::Diagnostic;
use kit::{Lang, Text, text};
use render::{escaped, escaped_text};
use session::{Event, Failure, Severity};

use crate::running;

/// The columns that prose is wrapped at: in a terminal, its own width within these bounds.
const MIN_PROSE_WIDTH: usize = 40;
const MAX_PROSE_WIDTH: usize = 80;

static LANG: OnceLock<Lang> = OnceLock::new();

/// Overrides the system's locale. Only a call before the first [`lang`] counts.
pub fn choose_lang(lang: Lang) {
    LANG.get_or_init(|| lang);
}

/// The language of everything printed for people.
pub fn lang() -> Lang {
    *LANG.get_or_init(|| {
        // Unit tests assert English, on any machine.
        let locale = sys_locale::get_locale().filter(|_| !cfg!(test)).unwrap_or_default();
        if locale.split('-').next() == Some("ko") { Lang::Korean } else { Lang::English }
    })
}

/// `text` in the user's language.
pub fn say(text: &Text) -> String {
    text.get(lang()).to_owned()
}

/// Fixed words in the user's language.
pub fn tr(en: &'static str, ko: &'static str) -> &'static str {
    lang().pick(en, ko)
}

/// 80 columns, or fewer in a narrow terminal such as an editor's side panel.
pub fn prose_width() -> usize {
    match io::stdout().is_terminal().then(terminal::size) {
        // A terminal that does not know its size says 0.
        Some(Ok((columns @ 1.., _))) => {
            usize::from(columns).clamp(MIN_PROSE_WIDTH, MAX_PROSE_WIDTH)
        }
        _ => MAX_PROSE_WIDTH,
    }
}

/// Writes results to standard output, byte for byte.
pub fn print(output: &str) -> Result<(), Failure> {
    write_out(io::stdout().lock(), output)
}

/// Writes results that hold colour codes, which are dropped for a pipe and under `NO_COLOR`.
pub fn print_styled(output: &str) -> Result<(), Failure> {
    write_out(anstream::stdout().lock(), output)
}

/// The same on standard error, for when standard output is JSON.
pub fn print_aside(output: &str) {
    let _ = write_out(anstream::stderr().lock(), output);
}

fn write_out(mut stream: impl Write, output: &str) -> Result<(), Failure> {
    stream.write_all(output.as_bytes()).and_then(|()| stream.flush()).map_err(|cause| {
        if cause.kind() == io::ErrorKind::BrokenPipe {
            Failure::PipeClosed
        } else {
            Failure::io(&text!("cannot write the output", "결과를 출력할 수 없습니다"), &cause)
        }
    })
}

/// Acts on the events that any command may meet.
pub fn listen(event: Event) {
    match event {
        Event::Notice { severity, diagnostic, file } => report(severity, diagnostic, file),
        Event::Running => running::begin(),
        _ => {}
    }
}

/// Writes a message to standard error. `file` names the input that its place is in.
pub fn report(severity: Severity, diagnostic: &Diagnostic, file: Option<&str>) {
    let level = match severity {
        Severity::Error => Level::ERROR.with_name(tr("error", "오류")),
        Severity::Warning => Level::WARNING.with_name(tr("warning", "경고")),
        Severity::Note => Level::NOTE.with_name(tr("note", "참고")),
    };
    let origin = match (file.map(escaped), &diagnostic.place) {
        (Some(file), Some(place)) => format!("{file}:{}: ", place.position),
        (Some(file), None) => format!("{file}: "),
        (None, _) => String::new(),
    };
    let mut group = Group::with_title(level.primary_title(origin + &say(&diagnostic.message)));
    if let Some(place) = &diagnostic.place {
        let excerpt = Snippet::source(&place.excerpt).line_start(place.position.line);
        group = group.element(excerpt.annotation(AnnotationKind::Primary.span(place.span.clone())));
    }
    if let Some(hint) = &diagnostic.hint {
        group = group.element(Level::HELP.with_name(tr("help", "도움말")).message(say(hint)));
    }
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
}

/// Writes a message that has no place in an input to standard error.
pub fn tell(severity: Severity, message: Text) {
    report(severity, &Diagnostic { message, hint: None, place: None }, None);
}

pub fn warn(source: &str, warnings: &[Warning]) {
    for Warning { message, .. } in warnings {
        let warning = text!("{source}: {message}", "{source}: {message}"; message);
        tell(Severity::Warning, escaped_text(&warning));
    }
}

/// Tells the user why a command failed, and gives the exit code.
pub fn report_failure(failure: &Failure) -> ExitCode {
    match failure {
        Failure::Told { diagnostic, file } => {
            report(Severity::Error, diagnostic, file.as_deref());
            ExitCode::from(2)
        }
        Failure::PipeClosed => ExitCode::SUCCESS,
        // What a shell reports for a program that Ctrl-C has ended.
        Failure::Interrupted => ExitCode::from(130),
    }
}
