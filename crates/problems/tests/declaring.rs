//! What the build says about a faulty `problem.toml`.

#[path = "../build/format/mod.rs"]
mod format;
#[path = "../build/module.rs"]
mod module;
#[path = "../build/schema.rs"]
mod schema;
#[path = "../build/words.rs"]
mod words;

type Code = Result<String, String>;

/// The error for the tests' own problem, with `old` changed to `new`.
fn error_with(old: &str, new: &str) -> String {
    let source = include_str!("catalogue/mine/problem.toml");
    assert!(source.contains(old), "{old}");
    match toml::from_str(&source.replacen(old, new, 1)) {
        Ok(problem) => module::code("mine", "mine", &problem, None).unwrap_err(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_missing_translation_fails_the_build() {
    let error = error_with("total.ko = \"합계\"", "");
    assert!(error.contains("total.en") && error.contains("missing field `ko`"), "{error}");
    assert_eq!(error_with("\"합계\"", "\"\""), "`texts.total.ko` is empty");
}

#[test]
fn an_unknown_key_fails_the_build() {
    assert!(error_with("megabytes", "kilobytes").contains("unknown field `kilobytes`"));
    assert!(error_with("exam = ", "exams = ").contains("unknown field `exams`"));
}

#[test]
fn both_languages_have_the_declared_placeholders() {
    assert_eq!(
        error_with("{gold}", "{gould}"),
        "`texts.find.ko` has the unknown placeholder `{gould}`"
    );
    assert_eq!(error_with("{gold}", "그"), "`texts.find` has `{gold}` in only one language");
    assert_eq!(
        error_with("[\"gold\"]", "[\"gold\", \"row\"]"),
        "`texts.find` takes `row`, but has no such placeholder"
    );
}

#[test]
fn a_format_names_only_what_has_been_read() {
    assert_eq!(
        error_with("count = \"prop_count\"", "count = \"toll\""),
        "`input.props`: `toll` is not an earlier number"
    );
    assert_eq!(
        error_with("distinct = \"at\"", "distinct = \"cell\""),
        "`input.props`: a promise does not fit its layout and fields"
    );
    assert_eq!(
        error_with("exam = [2, 10]", "exam = [2, 200]"),
        "`input.header`: `side` needs a `range` that holds its `exam`"
    );
}
