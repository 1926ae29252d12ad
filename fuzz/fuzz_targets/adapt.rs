//! Any text, as a source in any language: adapting never panics, and never loses a line.

#![no_main]

use kit::puzzle::Site;

libfuzzer_sys::fuzz_target!(|code: &str| {
    let lines = |text: &str| text.matches('\n').count();
    let site = if code.len().is_multiple_of(2) { &Site::SWEA } else { &Site::ACMICPC };
    for adapted in languages::adapted(code, site) {
        // A function of two lines may be added at the end.
        assert!([0, 2].contains(&(lines(&adapted) - lines(code))), "{adapted}");
    }
});
