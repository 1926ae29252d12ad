//! What must hold of every language, and the limits that each gets.

use std::collections::HashSet;
use std::time::Duration;

use judge::Profile;
use kit::puzzle::Site;
use kit::{Lang, MB};

use crate::registry::{LANGUAGES, NOT_EDITABLE};
use crate::runtime::Runtime;
use crate::smoke_test::profile;
use crate::{jvm, native, python};

#[test]
fn no_extension_or_tag_belongs_to_two_languages() {
    let (mut extensions, mut tags) = (HashSet::new(), HashSet::new());
    for language in LANGUAGES {
        assert!(language.extensions.iter().all(|extension| extensions.insert(extension)));
        assert!(language.tags.iter().all(|tag| tags.insert(tag)));
    }
}

#[test]
fn the_languages_that_can_be_edited_are_those_that_the_message_names() {
    for lang in [Lang::English, Lang::Korean] {
        let message = NOT_EDITABLE.get(lang).to_owned();
        for language in LANGUAGES {
            let name = language.toolchain.language;
            let is_named = message.split([' ', ',']).any(|word| word == name);
            assert_eq!(is_named, language.instrument.is_some(), "{name}");
        }
    }
}

#[test]
fn each_judge_has_its_own_allowances() {
    let allowance = |site, runtime: &Runtime, seconds, megabytes| {
        let time = Duration::from_secs(seconds);
        let limits = runtime.limits(&Profile { site, time, megabytes, ..profile() });
        (limits.time.as_secs(), limits.memory / MB)
    };
    assert_eq!(allowance(&Site::ACMICPC, &native::RUNTIME, 1, 512), (1, 512));
    assert_eq!(allowance(&Site::ACMICPC, &jvm::RUNTIME, 1, 512), (3, 1040));
    assert_eq!(allowance(&Site::ACMICPC, &python::CPYTHON, 1, 512), (5, 1056));
    assert_eq!(allowance(&Site::ACMICPC, &python::PYPY, 1, 512), (5, 1152));
    assert_eq!(allowance(&Site::SWEA, &jvm::RUNTIME, 3, 256), (3, 256));
    assert_eq!(allowance(&Site::SWEA, &python::PYPY, 3, 256), (15, 256));
}

#[test]
fn only_cpython_on_a_site_with_pypy_is_excused_its_slowness() {
    let is_excused = |site, runtime: &Runtime| {
        runtime.environment("", &Profile { site, ..profile() }, 1.0).slow_tool.is_some()
    };
    assert!(is_excused(&Site::SWEA, &python::CPYTHON));
    assert!(!is_excused(&Site::SWEA, &python::PYPY));
    assert!(!is_excused(&Site::ACMICPC, &python::CPYTHON));
}
