//! Any text, as a source in any language: mending never panics, and never loses a line.

#![no_main]

use gridjudge::internal::{Site, native};

libfuzzer_sys::fuzz_target!(|code: &str| {
    let lines = |text: &str| text.matches('\n').count();
    let site = if code.len().is_multiple_of(2) { &Site::SWEA } else { &Site::ACMICPC };
    for mended in languages::mended(code, site) {
        // A function of two lines may be added at the end.
        assert!([0, 2].contains(&(lines(&mended) - lines(code))), "{mended}");
    }
});
