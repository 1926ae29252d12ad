//! What the compilers, the C runtimes and the sanitizers say.

use crate::messages::{Complaints, Headline, Messages, Tracebacks};
use crate::native::{LINKER_ON_MACHINE, LINKER_ON_SOURCE};
use crate::source::pattern;

pub static MESSAGES: Messages = Messages {
    place: r"\b[mM]ain\.(?:c|cpp)(?:, [lL]ine |:)(\d+)",
    complaints: Complaints {
        normalize: Some(in_gccs_form),
        about_source: Some(LINKER_ON_SOURCE),
        about_machine: Some(LINKER_ON_MACHINE),
    },
    tracebacks: Tracebacks {
        headlines: &[
            Headline::Words(r"runtime error: (.*)"),
            // As glibc, macOS, Microsoft's runtime and MinGW's word it.
            Headline::Assertion(r"Assertion [`'](.*)' failed"),
            Headline::Assertion(r"Assertion failed: \((.*)\), function "),
            Headline::Assertion(r"Assertion failed: (.*), file "),
            Headline::Assertion(r"Assertion failed!\s+Program: .*\s+File: .*\s+Expression: (.*)"),
            Headline::Words(r"terminating (?:with|due to) uncaught exception of type ([\w:]*\w)"),
            Headline::Words(r"terminate called after throwing an instance of '(.*)'"),
            Headline::Words(r"AddressSanitizer: ([\w-]+)"),
        ],
        last_resort: None,
        innermost_last: None,
        own_call: None,
        stack_overflow: &["stack-overflow"],
        out_of_memory: &["bad_alloc", "out of memory"],
        endless_loop: None,
        missing_module: None,
    },
};

/// Microsoft's compiler first names each source, and has its own form for a place in one.
fn in_gccs_form(said: &str) -> String {
    let said = pattern(r"(?m)^[\w.-]+\.(?:c|cpp)\n").replace_all(said, "");
    let place = pattern(r"(?m)^(.+?)\((\d+)(?:,\d+)?\) ?: ((?:fatal )?error|warning|note)\b:?");
    place.replace_all(&said, "$1:$2: $3:").into()
}
