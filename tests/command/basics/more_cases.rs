//! Files with more cases than their count says. People lower T by hand, and SWEA has such a sample.

use problems::catalogue;

use crate::basics::run;

const WARNING: &str = "the case count T is 1 but more cases follow";
const DISH: &str = "7 1 5\n1 1 10 4\n2 3 20 2\n3 5 30 1\n4 2 40 3\n5 4 50 4\n";

#[test]
fn every_problem_reads_as_many_cases_as_a_solution_would() {
    for puzzle in catalogue::ALL.iter().filter(|puzzle| puzzle.info.site.numbers_cases()) {
        let id = puzzle.info.id;
        let made = |count| run(&format!("gen {id} --cases {count}"), "").1;
        let (one, lowered) = (made(1), made(3).replacen('3', "1", 1));
        let answer = run(&format!("solve {id}"), &one).1;
        for file in [lowered.replace('\n', " "), lowered.replace('\n', "\r\n\r\n"), lowered] {
            let (code, output, errors) = run(&format!("solve {id}"), file);
            assert!((code, &output) == (0, &answer) && errors.contains(WARNING), "{id}: {errors}");
        }
    }
}

#[test]
fn the_rest_may_be_cut_short_or_illegal() {
    for rest in [DISH, "7 1 5\n1 1", "7 1 1\n9 9 9 9\n", "900 1 1\n", &format!("{DISH}#1 150\n")] {
        let (code, output, errors) = run("solve microbes", format!("1\n{DISH}{rest}"));
        assert_eq!((code, &*output), (0, "#1 150\n"), "{errors}");
        assert!(errors.starts_with(&format!("warning: <stdin>:8:1: {WARNING}")), "{errors}");
        assert_eq!(errors.matches("warning:").count(), 1, "{errors}");
    }
}

#[test]
fn one_more_record_is_a_wrong_count_and_no_case() {
    let (code, _, errors) = run("solve microbes", format!("1\n{DISH}2 2 5 1\n"));
    assert!(code == 2 && errors.contains("expected the end of the input"), "{errors}");
}

#[test]
fn replay_warns_and_validate_rejects() {
    let file = format!("1\n{DISH}{DISH}");
    let (code, output, errors) = run("replay microbes", &file);
    assert!(code == 0 && output.ends_with("answer: 150\n") && errors.contains(WARNING), "{errors}");
    let (code, _, errors) = run("validate microbes", &file);
    assert!(code == 1 && errors.starts_with(&format!("error: <stdin>:8:1: {WARNING}")), "{errors}");
}

#[test]
fn the_library_warns_and_prefers_a_reading_that_leaves_nothing_over() {
    let parsed = gridjudge::pinball::parse(&b"1\n1\n0\n1\n0\n"[..]).unwrap();
    assert_eq!((parsed.value.len(), parsed.warnings.len()), (1, 1));
    assert!(!parsed.is_within_exam_limits());
    // With a count, this would be three boards of 1 × 1 and a fourth to spare.
    let boards = gridjudge::pinball::parse(&b"3 1 0 1 0 1 0 1 0 1"[..]).unwrap().value;
    assert_eq!(boards.iter().map(|board| board.side()).collect::<Vec<_>>(), [3]);
}
