//! Python's tracebacks.

use crate::messages::{Complaints, Headline, Messages, Tracebacks};

pub static MESSAGES: Messages = Messages {
    place: r#"\b[mM]ain\.py", [lL]ine (\d+)"#,
    complaints: Complaints {
        normalize: None,
        about_source: Some("SyntaxError"),
        about_machine: None,
    },
    tracebacks: Tracebacks {
        headlines: &[
            Headline::Words(r"(?m)^(Endless loop): File "),
            Headline::Words(r"(?m)^(?:[a-z]+\.)+(\w*(?:Exception|Error)\b.*)"),
        ],
        // An exception may have any name, as `queue.Empty` does.
        last_resort: Some(r"Traceback \(most recent call last\).*\n(?:[ \t].*\n)+(\S.*)"),
        innermost_last: Some(last_traceback),
        own_call: Some(r#"[/\\]build[/\\](\w+\.py)", line (\d+)"#),
        stack_overflow: &["RecursionError"],
        out_of_memory: &["MemoryError", "out of memory"],
        endless_loop: Some("Endless loop"),
        missing_module: Some("No module named '([^']+)'"),
    },
};

/// It comes after those of any exceptions that were being handled. A long one has lost its middle.
fn last_traceback(errors: &str) -> Option<usize> {
    let cut = || errors.rfind("\n...\n").filter(|_| errors.contains("main.py\""));
    errors.rfind("Traceback (most recent call last)").or_else(cut)
}
