use unicode_width::UnicodeWidthStr;

use crate::group::{desk_with, right, wrong};
use crate::harness::Desk;

const SNAKE: &str = include_str!("../../../crates/problems/src/snake/accepted.cpp");

/// Three members, in BaekjoonHub's layout, Codetree's and their own.
fn week(fishing: &str) -> Option<Desk> {
    desk_with(&[
        ("week3/김/백준/Gold/17143.\u{2005}낚시왕/낚시왕.c", fishing),
        ("week3/김/백준/Gold/17143.\u{2005}낚시왕/README.md", ""),
        ("week3/김/백준/Silver/14501.\u{2005}퇴사/퇴사.c", ""),
        ("week3/lee/241012/산타의 선물 공장/santa-gift-factory.c", ""),
        ("week3/lee/BOJ_3190.cpp", SNAKE),
        ("week3/14501_park.c", ""),
        ("week3/17143_park.go", ""),
    ])
}

#[test]
fn members_by_problems_fit_the_terminal_and_causes_are_in_words() {
    let Some(desk) = week(&wrong()) else { return };
    let run = desk.run("week3 --report w.md --report w.csv --report w.html");
    assert_eq!(run.code, 1, "{}", run.err);
    assert_eq!(run.row("lee"), "lee not submitted Accepted not supported not submitted");
    assert_eq!(run.row("김"), "김 Wrong answer not submitted not submitted not supported");
    assert!(
        run.out.contains("Wrong answer\n    Where sharks meet, the smallest survives."),
        "{}",
        run.out
    );
    let korean = desk.run("week3 --lang ko");
    let is_prose = |line: &&str| !line.contains("gridjudge check");
    assert!(
        run.out.lines().chain(korean.out.lines()).filter(is_prose).all(|line| line.width() <= 80),
        "{}",
        run.out
    );

    let table: Vec<_> = desk
        .read("w.md")
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(String::from)
        .collect();
    assert_eq!(
        table,
        [
            "| `lee` | not submitted | ✅ Accepted | not supported | not submitted |",
            "| `park` | not supported | not submitted | not submitted | not supported |",
            "| `김` | ❌ Wrong answer | not submitted | not submitted | not supported |",
        ]
    );
    assert!(desk.read("w.csv").contains("\"snake\",\"lee\","));
    assert_eq!(desk.read("w.csv").matches("\"not supported\"").count(), 4);
    let page = desk.read("w.html");
    assert_eq!(page.matches("<th scope=\"row\">").count(), 3);
    assert_eq!(page.matches(">not supported<").count(), 8, "in the table and in the list");
}

#[test]
fn what_is_not_submitted_or_not_supported_leaves_the_exit_code_alone() {
    let Some(desk) = week(&right()) else { return };
    let run = desk.run("week3 --json");
    assert_eq!((run.code, run.each("/problem")), (0, vec!["snake".into(), "fishing".into()]));
    assert!(
        run.err.contains("14501_park.c is not supported: 퇴사 (acmicpc.net 14501)"),
        "{}",
        run.err
    );

    let several = desk.run("week3 --input week3/14501_park.c");
    assert!(
        several.code == 2 && several.err.contains("--input is for one problem"),
        "{}",
        several.err
    );
}

#[cfg(unix)]
#[test]
fn markdown_keeps_names_and_outputs_as_text() {
    let prints = r#"#include <stdio.h>
int main() { getchar(); puts("```\n</details><img src=x> @everyone"); }"#;
    let Some(desk) =
        desk_with(&[("w/@kim|`<b>/17143.c", prints), ("w/lee/1000. <i>[a](b)/x.c", "")])
    else {
        return;
    };
    desk.run("w --report w.md");
    let report = desk.read("w.md");
    assert!(report.contains("| `` @kim\\|`<b> `` | ❌ Wrong answer |"), "{report}");
    assert!(report.contains("| `<i>[a](b) (1000)` |"), "{report}");
    assert!(report.contains("\n````\n```\n</details><img src=x> @everyone\n````\n"), "{report}");
}
