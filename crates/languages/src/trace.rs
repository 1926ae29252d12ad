//! What a traceback or a sanitizer's report says went wrong, and on which line of the source.

use judge::{Trace, TraceKind};

use crate::source::pattern;

/// A longer headline is a dump of data, and its start says enough.
const LONGEST_HEADLINE: usize = 200;

const STACK_OVERFLOW_SIGNS: [&str; 5] = [
    "StackOverflowError",
    "RecursionError",
    "Maximum call stack",
    "overflowed its stack",
    "stack-overflow",
];
const OUT_OF_MEMORY_SIGNS: [&str; 4] =
    ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];

/// A line of the source.
const PLACE: &str = r#"\b[mM]ain\.(?:(?:py"|c|cpp), [lL]ine |(?:c|cpp|java|kt|rs|[cm]js):)(\d+)"#;
/// A failed `assert` as glibc, macOS, Microsoft's runtime and MinGW's word it.
const ASSERTIONS: [&str; 4] = [
    r"Assertion [`'](.*)' failed",
    r"Assertion failed: \((.*)\), function ",
    r"Assertion failed: (.*), file ",
    r"Assertion failed!\s+Program: .*\s+File: .*\s+Expression: (.*)",
];

/// Each pattern's first group is a headline; they are tried in order.
const HEADLINES: &[&str] = &[
    r"(?m)^(Endless loop): File ",
    r"runtime error: (.*)",
    ASSERTIONS[0],
    ASSERTIONS[1],
    ASSERTIONS[2],
    ASSERTIONS[3],
    r"terminating (?:with|due to) uncaught exception of type ([\w:]*\w)",
    r"terminate called after throwing an instance of '(.*)'",
    r"AddressSanitizer: ([\w-]+)",
    r"thread .* (has overflowed its stack)",
    r"panicked at .*\n(.*)",
    r"(?m)^(memory allocation of \d+ bytes failed)",
    r#"(?m)^(?:Exception in thread "[^"]*" )?(?:[a-z]+\.)+(\w*(?:Exception|Error)\b.*)"#,
    r#"Exception in thread "[^"]*" (.*)"#,
    r"(?m)^FATAL ERROR: (.*)",
    r"(?m)^(\w*(?:Error|Exception|StopIteration)\b.*)",
    // An exception may have any name, as `queue.Empty` does.
    r"Traceback \(most recent call last\).*\n(?:[ \t].*\n)+(\S.*)",
];

/// Reads a run's standard error. Every language's copy of the source is called `main`.
pub fn read(errors: &str) -> Option<Trace> {
    // Python prints the innermost call last, after any earlier exception that it was handling.
    let python = errors
        .rfind("Traceback (most recent call last)")
        .or_else(|| errors.rfind("\n...\n").filter(|_| errors.contains("main.py\"")));
    let errors = &errors[python.unwrap_or(0)..];
    let (form, whole, found) = HEADLINES.iter().find_map(|form| {
        let found = pattern(form).captures(errors)?;
        Some((form, found.get(0)?, found.get(1)?))
    })?;
    let verdict = if ASSERTIONS.contains(form) { " does not hold" } else { "" };
    let headline = found.as_str().trim().to_owned() + verdict;
    // Node.js and Rust name the place first.
    let first =
        pattern(PLACE).find(errors).map_or(whole.start(), |place| place.start().min(whole.start()));
    let start = python.unwrap_or_else(|| errors[..first].rfind('\n').map_or(0, |end| end + 1));
    let mut lines = source_lines(errors).into_iter();
    let line = if python.is_some() { lines.next_back() } else { lines.next() };
    let headline: String = headline.chars().take(LONGEST_HEADLINE).collect();
    let kind = kind(&headline);
    let place = place_in_sibling(errors, python.is_some()).unwrap_or_default();
    Some(Trace {
        kind,
        headline: headline + &place,
        line,
        code: None,
        is_from_sanitizer: false,
        start,
    })
}

/// " (Point.java:5)", if the innermost call of the solution's own is in another of its files.
fn place_in_sibling(errors: &str, is_innermost_last: bool) -> Option<String> {
    // A class of the solution's is in no package.
    let call = pattern(
        r#"(?:\bat [\w$]+\.[\w$<>]+\(|[/\\]build[/\\])(\w+\.(?:java|kt|py))(?::|", line )(\d+)"#,
    );
    let mut calls = call.captures_iter(errors);
    let innermost = if is_innermost_last { calls.last() } else { calls.next() }?;
    let (file, line) = (&innermost[1], &innermost[2]);
    (!file.to_lowercase().starts_with("main.")).then(|| format!(" ({file}:{line})"))
}

fn kind(headline: &str) -> TraceKind {
    let has_any = |signs: &[&str]| signs.iter().any(|sign| headline.contains(sign));
    let module = pattern(r"(?:No module named|Cannot find (?:module|package)) '([^']+)'");
    if headline == "Endless loop" {
        TraceKind::EndlessLoop
    } else if let Some(found) = module.captures(headline) {
        TraceKind::MissingModule(found[1].into())
    } else if has_any(&STACK_OVERFLOW_SIGNS) {
        TraceKind::StackOverflow
    } else if has_any(&OUT_OF_MEMORY_SIGNS) {
        TraceKind::OutOfMemory
    } else {
        TraceKind::Other(
            headline.chars().take_while(|&c| c != ':' && !c.is_ascii_digit()).collect(),
        )
    }
}

/// The line of the source that a compiler's first error is on. Warnings may come before it.
pub fn line_of_complaint(said: &str) -> Option<usize> {
    let error = pattern(r"(?m)^(?:.*: (?:fatal )?)?error[:\[]").find(said);
    source_lines(&said[error.map_or(0, |error| error.start())..]).first().copied()
}

/// The lines of the source that `text` points at, in order.
fn source_lines(text: &str) -> Vec<usize> {
    pattern(PLACE).captures_iter(text).filter_map(|found| found[1].parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_line_of_the_solution_is_found() {
        for (errors, headline, line) in [
            (
                "Traceback (most recent call last):\n  File \"../build/main.py\", line 9, in <module>\n  File \"../build/main.py\", line 4, in f\n  File \"/usr/lib/heapq.py\", line 1\nIndexError: list index out of range\n",
                "IndexError: list index out of range",
                4,
            ),
            (
                "Exception in thread \"main\" java.util.NoSuchElementException\n\tat java.util.Scanner.next(Scanner.java:1594)\n\tat A.f(Main.java:7)\n\tat A.main(Main.java:20)\n",
                "NoSuchElementException",
                7,
            ),
            (
                "thread 'main' panicked at main.rs:3:5:\nindex out of bounds\n",
                "index out of bounds",
                3,
            ),
            (
                "Traceback (most recent call last):\r\n  File \"main.py\", line 31, in <module>\r\n    f()\r\n  File \"bdb.py\", line 9\r\nbdb.BdbQuit\r\n",
                "bdb.BdbQuit",
                31,
            ),
            ("Exception in thread \"main\" Main$Done\n\tat Main.f(Main.java:7)\n", "Main$Done", 7),
            (
                "Exception in thread \"main\" java.lang.Error\n\tat Point.<init>(Point.java:5)\n\tat A.main(Main.java:25)\n",
                "Error (Point.java:5)",
                25,
            ),
            (
                "Traceback (most recent call last):\n  File \"../build/main.py\", line 9\n  File \"/t/build/util.py\", line 4, in f\nKeyError: 3\n",
                "KeyError: 3 (util.py:4)",
                9,
            ),
            ("main.cpp:12:9: runtime error: division by zero\n", "division by zero", 12),
            (
                "/t/build/main.cjs:2\nx.y\n^\n\nTypeError: no y\n    at f (/t/build/main.cjs:2:3)\n",
                "TypeError: no y",
                2,
            ),
        ] {
            let trace = read(errors).unwrap();
            assert_eq!((trace.headline.as_str(), trace.line), (headline, Some(line)));
        }
        assert_eq!(read("debug: 3 4\n"), None);
    }

    #[test]
    fn each_c_runtime_has_its_own_words_for_a_failed_assert() {
        for errors in [
            "solution: main.cpp:5: int main(): Assertion `f(n, 1)' failed.\n",
            "Assertion failed: (f(n, 1)), function main, file main.cpp, line 5.\n",
            "Assertion failed: f(n, 1), file main.cpp, line 5\r\n",
            "Assertion failed!\r\n\r\nProgram: C:\\a.exe\r\nFile: main.c, Line 5\r\n\r\nExpression: f(n, 1)\r\n",
        ] {
            let trace = read(&format!("debug\n{errors}")).unwrap();
            assert_eq!(
                (&*trace.headline, trace.line, trace.start),
                ("f(n, 1) does not hold", Some(5), 6)
            );
        }
        let apple =
            "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector";
        assert_eq!(read(apple).unwrap().headline, "std::out_of_range");
    }

    #[test]
    fn a_complaint_is_put_on_its_first_error() {
        for (said, line) in [
            (
                "main.c:1:1: warning: error-prone\nmain.c:5:2: error: no\nmain.c:9:1: error: no",
                Some(5),
            ),
            ("warning: unused\n --> main.rs:1:5\nerror[E0425]: no\n --> main.rs:4:1\n", Some(4)),
            ("undefined reference to `main'\ncollect2: error: ld returned 1 exit status", None),
        ] {
            assert_eq!(line_of_complaint(said), line, "{said}");
        }
    }
}
