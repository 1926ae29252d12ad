//! What Java and Kotlin share: the JDK, and all that happens once they run.

mod jdk;
mod siblings;
mod tools;

pub use jdk::{BRIEF_JVM, JAVAC_OPTIONS, JDK, Jdk, QUIET_JVM, UTF_8};
use judge::StartUp;
use kit::MB;
pub use siblings::{OFFERS, alone_or_with_siblings};
pub use tools::Tools;

use crate::messages::{Headline, Tracebacks};
use crate::runtime::{Runtime, Stack};
use crate::source::FileCalls;

pub static RUNTIME: Runtime = Runtime {
    allowance: Some(|site| &site.jvm),
    stack: Stack::VirtualMachine,
    // It runs the solution on a thread that it makes itself.
    process_stack: |_| None,
    // What it takes beside its heap: code, threads and the stack.
    overhead: 160 * MB,
    start_up: StartUp::Slow,
    is_unchecked: false,
    slow_tool: None,
    abort_code: None,
};

pub const FILE_CALLS: FileCalls = FileCalls {
    opens: r"\b(FileInputStream|FileReader|FileOutputStream|FileWriter|File|Paths\.get|Path\.of)\s*\(",
    writing: &["OutputStream|Writer"],
    standard_stream: Some(r"FileDescriptor|\bSystem\.(`?in|out)\b"),
};

pub const TRACEBACKS: Tracebacks = Tracebacks {
    headlines: &[
        Headline::Words(
            r#"(?m)^(?:Exception in thread "[^"]*" )?(?:[a-z]+\.)+(\w*(?:Exception|Error)\b.*)"#,
        ),
        Headline::Words(r#"Exception in thread "[^"]*" (.*)"#),
    ],
    last_resort: None,
    innermost_last: None,
    // A class of the solution's is in no package.
    own_call: Some(r"\bat [\w$]+\.[\w$<>]+\((\w+\.(?:java|kt)):(\d+)"),
    stack_overflow: &["StackOverflowError"],
    out_of_memory: &["MemoryError", "out of memory"],
    endless_loop: None,
    missing_module: None,
};
