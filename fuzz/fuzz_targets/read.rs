//! Any bytes, as input for any problem: a case or an error, never a panic.

#![no_main]

use problems::catalogue;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for problem in catalogue::ALL {
        match catalogue::read_with_hint(file, |reader| problem.read(reader)) {
            Ok(parsed) => {
                let clean = problem.input(&parsed.value);
                let again = problem.parse(clean.as_bytes()).expect("what is written can be read");
                assert_eq!(again.value, parsed.value);
            }
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                if let Some(place) = &error.diagnostic().place {
                    assert!(place.excerpt.get(place.span.clone()).is_some());
                }
            }
        }
    }
});
