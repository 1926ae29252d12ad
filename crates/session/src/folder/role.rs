//! What a file of a problem's folder is, by its name alone.
//!
//! Systems and editors leave files of their own in any folder, such as `desktop.ini` and
//! `sample_1.in.bak`. There is no end to those, so a name must end as one of its kind does.

use std::path::Path;

use languages::is_source;

use super::metadata;

/// A program in one of these is an error, since passing it over would weaken the verdict unseen.
const OTHER_LANGUAGES: [&str; 13] =
    ["cs", "d", "dart", "go", "hs", "pas", "php", "pl", "rb", "scala", "sh", "swift", "ts"];
/// The templates of build tools, which end as an input does.
const TEMPLATES: [&str; 5] =
    ["Makefile.in", "MANIFEST.in", "config.h.in", "configure.in", "requirements.in"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Metadata,
    Reference,
    Generator,
    SingleGenerator,
    Validator,
    Checker,
    Test,
}

impl Role {
    /// `is_tagged` says that `metadata.yaml` gives its language, whatever its name ends in.
    pub fn of(name: &str, is_tagged: bool) -> Option<Self> {
        let path = Path::new(name);
        let ending = path.extension().unwrap_or_default();
        let is_code =
            is_tagged || is_source(path) || OTHER_LANGUAGES.iter().any(|it| ending == *it);
        let stem = path.file_stem().unwrap_or_default();
        Some(match name {
            metadata::FILE => Self::Metadata,
            _ if name.starts_with('.') || name.starts_with("rejected") => return None,
            _ if !is_code => return is_test(name).then_some(Self::Test),
            // The format has these two only in C++, but one in Python must not be overlooked.
            _ if stem == "validator" && is_source(path) => Self::Validator,
            _ if stem == "checker" && is_source(path) => Self::Checker,
            _ if name.starts_with("correct") => Self::Reference,
            _ if name.starts_with("generator") => Self::Generator,
            _ if name.starts_with("singlegen") => Self::SingleGenerator,
            _ => return None,
        })
    }
}

fn is_test(name: &str) -> bool {
    // COCI numbers its tests at the end: `task.in.2a`.
    let is_plain = |ending: &str| {
        ending.eq_ignore_ascii_case("txt")
            || ending.starts_with(|first: char| first.is_ascii_digit())
                && ending.chars().all(|letter| letter.is_ascii_alphanumeric())
    };
    match input_mark(name) {
        Some(at) => name[at..].split('.').skip(1).all(is_plain) && !TEMPLATES.contains(&name),
        None => {
            name.starts_with("testcase")
                && !name.ends_with('~')
                && name.split('.').skip(1).all(|ending| ending == "dat" || is_plain(ending))
        }
    }
}

/// Where the extension `in`, `in2`, `inp` or `input` starts.
fn input_mark(name: &str) -> Option<usize> {
    name.match_indices(".in").map(|(dot, _)| dot + 1).find(|&at| {
        let ending = name[at..].split('.').next().unwrap_or_default();
        ["in", "inp", "input"].contains(&ending.trim_end_matches(|it: char| it.is_ascii_digit()))
    })
}

/// The name that the answer of the fixed input `name` would have.
pub fn answer_name(name: &str) -> Option<String> {
    let at = input_mark(name)?;
    Some(format!("{}out{}", &name[..at], &name[at + "in".len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_inputs_name_is_a_tests() {
        let tests =
            "sample_1.in a.in.txt task.in.2a a.input a.in3 testcase_1.txt testcase7 correct.in";
        for name in tests.split(' ') {
            assert_eq!(Role::of(name, false), Some(Role::Test), "{name}");
        }
        assert_eq!(answer_name("my.info.in.txt").unwrap(), "my.info.out.txt");
    }

    #[test]
    fn what_systems_editors_and_compilers_leave_is_nothing() {
        let names = "desktop.ini Thumbs.db .DS_Store ._sample_1.in ._correct.c notes.info a.install.md \
            sample_1.in~ sample_1.in.bak sample_1.in.orig .sample_1.in.swp #sample_1.in# \
            sample_1.in:Zone.Identifier testcase_1.txt:Zone.Identifier testcase_1.txt~ testcase1~ \
            testcase_1.txt.bak testcases.zip testcase_notes.md testcase_1.out.txt testcase_1.ans \
            Makefile.in generator.c.bak generator.o generator generator.exe generator.py~ \
            singlegen_1.exe singlegen_1.py.out correct.c.orig correct.class rejected_1.py";
        for name in names.split(' ') {
            assert_eq!(Role::of(name, false), None, "{name}");
        }
    }
}
