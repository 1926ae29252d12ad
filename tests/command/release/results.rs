//! The keys of `check --json`, and the columns of a CSV report.

use serde_json::{Value, json};

use super::{FUGITIVE, MAP};
use crate::harness::{Desk, lacks, slip};

/// Asserts that `value` has every key of `shape`, with a value of the type that is named there.
/// A list must have items, so that their type is really seen.
fn assert_shape(value: &Value, shape: &Value, path: &str) {
    match shape {
        Value::Object(keys) => {
            for (key, shape) in keys {
                let path = format!("{path}/{key}");
                let inner = value.get(key).unwrap_or_else(|| panic!("no {path} in {value}"));
                assert_shape(inner, shape, &path);
            }
        }
        Value::Array(shapes) => {
            let items = value.as_array().filter(|items| !items.is_empty());
            let items = items.unwrap_or_else(|| panic!("{path} is {value}"));
            items.iter().for_each(|item| assert_shape(item, &shapes[0], path));
        }
        _ => {
            let is = |name| match name {
                "string" => value.is_string(),
                "integer" => value.is_u64(),
                "list" => value.is_array(),
                "null" => value.is_null(),
                _ => panic!("{name} is not a type"),
            };
            assert!(
                shape.as_str().unwrap().split(" or ").any(is),
                "{path} is {value}, not {shape}"
            );
        }
    }
}

/// Judges `code` on [`MAP`]. Every line has every key, and `shape` says what some hold in this one.
fn judged(code: &str, verdict: &str, shape: &Value) -> Value {
    let folder = Desk::with(&[("my.c", code), ("map", MAP)]);
    let line = folder.json("fugitive my.c --input map --lang ko", (verdict != "accepted").into());
    let always = json!({
        "source": "string", "verdict": "string", "warnings": "list",
        "detail": "string or null", "line": "integer or null", "tool": "string or null",
        "cpu_ms": "integer or null", "wall_ms": "integer or null", "memory_kb": "integer or null",
    });
    assert_shape(&line, &always, "");
    assert_shape(&line, shape, "");
    assert_eq!([&line["source"], &line["verdict"]], ["my.c", verdict]);
    line
}

#[test]
fn json_of_an_accepted_solution() {
    if lacks(&["gcc"]) {
        return;
    }
    let shape = json!({
        "counterexample": "null", "mistake": "null", "detail": "null", "line": "null",
        "warnings": [{ "id": "string", "message": "string" }],
        "tool": "string", "cpu_ms": "integer", "wall_ms": "integer",
    });
    judged(&slip(FUGITIVE, "return 0;", "system(\"pause\");"), "accepted", &shape);
}

#[test]
fn json_of_a_known_mistake() {
    if lacks(&["gcc"]) {
        return;
    }
    let shape = json!({
        "counterexample": {
            "input": "string", "expected": "string", "actual": "string",
            "file": "string", "origin": "string", "needs": "list",
        },
        "mistake": { "id": "string", "message": "string", "fix": "string", "evidence": "string" },
        "tool": "string", "cpu_ms": "integer", "wall_ms": "integer",
    });
    let line = judged(&slip(FUGITIVE, "h < L", "h <= L"), "wrong_answer", &shape);
    assert_eq!(line["mistake"]["id"], "one_hour_too_many");
    assert_eq!(line["counterexample"]["origin"], "map");
}

#[test]
fn json_of_an_unknown_fault_that_the_search_finds() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = slip(FUGITIVE, "t, count)", "t, count + 1000 * (L == 1))");
    let line = Desk::with(&[("my.c", &code)]).json("fugitive my.c", 1);
    let shape =
        json!({ "counterexample": { "origin": "null", "needs": ["string"] }, "mistake": "null" });
    assert_shape(&line, &shape, "");
}

#[test]
fn json_of_a_compile_error() {
    if lacks(&["gcc"]) {
        return;
    }
    let shape = json!({
        "counterexample": "null", "mistake": "null", "detail": "string", "line": "integer",
        "cpu_ms": "null", "wall_ms": "null", "memory_kb": "null",
    });
    judged("int main() { oops; }\n", "compile_error", &shape);
}

#[test]
fn csv_columns_keep_their_places_in_both_languages() {
    if lacks(&["gcc"]) {
        return;
    }
    let columns = "source verdict result mistake cause fix detail warnings counterexample \
                   expected actual cpu_ms memory_kb tool";
    let columns: Vec<_> = columns.split(' ').collect();
    let code = slip(&slip(FUGITIVE, "h < L", "h <= L"), "return 0;", "system(\"pause\");");
    let folder = Desk::with(&[("my.c", &code), ("map", MAP)]);
    for lang in ["en", "ko"] {
        let line =
            folder.json(&format!("fugitive my.c --input map --report a.csv --lang {lang}"), 1);
        let sheet = folder.read("a.csv");
        let mut reader =
            csv::Reader::from_reader(sheet.strip_prefix('\u{feff}').unwrap().as_bytes());
        let header = reader.headers().unwrap();
        assert_eq!(Vec::from_iter(header.iter().take(columns.len())), columns);

        let row = reader.records().next().unwrap().unwrap();
        let cell = |name| &row[columns.iter().position(|column| *column == name).unwrap()];
        for (column, key) in [
            ("source", "/source"),
            ("verdict", "/verdict"),
            ("mistake", "/mistake/id"),
            ("cause", "/mistake/message"),
            ("fix", "/mistake/fix"),
            ("warnings", "/warnings/0/id"),
            ("counterexample", "/counterexample/file"),
            ("expected", "/counterexample/expected"),
            ("actual", "/counterexample/actual"),
            ("tool", "/tool"),
        ] {
            assert_eq!(cell(column), line.pointer(key).unwrap().as_str().unwrap().trim());
        }
        assert_eq!(cell("cpu_ms"), line["cpu_ms"].to_string());
    }
}
