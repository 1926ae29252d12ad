//! What real compilers and runtimes have said.

use std::path::Path;

use judge::{Trace, TraceKind};

use crate::language::Language;
use crate::messages::{Reader, read_trace};
use crate::source::pattern;

/// The trace, which must be the same whether or not its language is known.
fn read(errors: &str) -> Option<Trace> {
    let trace = read_trace(errors);
    if let Some(copy) = pattern(r"(?i)main\.\w+\b")
        .find_iter(errors)
        .find_map(|name| Language::of(Path::new(name.as_str())))
    {
        assert_eq!(Reader::of(Some(copy)).trace(errors), trace);
    }
    trace
}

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
        ("thread 'main' panicked at main.rs:3:5:\nindex out of bounds\n", "index out of bounds", 3),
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
        ("main.c:1:1: warning: error-prone\nmain.c:5:2: error: no\nmain.c:9:1: error: no", Some(5)),
        ("warning: unused\n --> main.rs:1:5\nerror[E0425]: no\n --> main.rs:4:1\n", Some(4)),
        ("undefined reference to `main'\ncollect2: error: ld returned 1 exit status", None),
    ] {
        assert_eq!(Reader::of(None).line_of_complaint(said), line, "{said}");
    }
}

#[test]
fn one_languages_words_are_not_read_as_anothers() {
    let errors = "thread 'main' has overflowed its stack\nfatal runtime error: stack overflow\n";
    let kind = |language| Some(Reader::of(Some(language)).trace(errors)?.kind);
    assert_eq!(kind(&crate::rust::RUST), Some(TraceKind::StackOverflow));
    assert_eq!(kind(&crate::python::PYTHON), None);
}
