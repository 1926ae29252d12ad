use std::io::Read;
use std::process::{Command, Stdio};

use problems::catalogue;

use crate::basics::{gridjudge, run};

#[test]
fn solve_reads_a_file_standard_input_or_the_example() {
    let path = "crates/problems/tests/traps/pinball/smaller-board-after-larger.in";
    let answered = (0, "#1 1\n#2 5\n".into(), String::new());
    assert_eq!(run(&format!("solve pinball {path}"), ""), answered);
    assert_eq!(run("solve 5650", std::fs::read(path).unwrap()), answered);
    assert_eq!(run("solve 핀볼게임 -", std::fs::read(path).unwrap()), answered);
    assert_eq!(run("solve 낚시왕 --example", "").1, "14\n");
}

#[test]
fn solve_goes_past_the_exam_without_a_word() {
    for (problem, input, output) in [
        ("pinball", "2\n1\n0\n1\n5\n", "#1 1\n#2 0\n"),
        (
            "fishing",
            "1 2 2\n1 1 999999999 1 1000000000\n1 2 1000000000 2 999999999\n",
            "1999999999\n",
        ),
    ] {
        assert_eq!(run(&format!("solve {problem}"), input), (0, output.into(), String::new()));
    }
}

#[test]
fn of_two_sharks_with_one_size_the_earlier_line_wins_with_a_warning() {
    // They meet in column 2, and only the swimmer would go on to be caught in column 3.
    let (swimmer, still, bait) = ("2 1 1 3 5\n", "2 2 0 1 5\n", "1 1 0 1 1\n1 2 0 1 2\n");
    for (sharks, total) in [([swimmer, still], "8\n"), ([still, swimmer], "3\n")] {
        let (code, output, errors) =
            run("solve fishing", format!("2 3 4\n{}{bait}", sharks.concat()));
        assert_eq!((code, &*output), (0, total));
        assert!(
            errors.starts_with("warning: <stdin>:3:9: an earlier shark also has size 5"),
            "{errors}"
        );
    }
}

#[test]
fn validate_tells_the_exams_limits_from_the_solvers() {
    let holes = format!("1\n5\n-1 -1 -1 -1 -1\n0 -1 0 0 0\n{}", "0 0 0 0 0\n".repeat(3));
    let many = format!("51\n{}", format!("5\n{}", "0 0 0 0 0\n".repeat(5)).repeat(51));
    for (problem, input, message) in [
        ("pinball", "1\n1\n0\n", "2:1: in the exam the side N is from 5 to 100, but here it is 1"),
        ("pinball", &holes, "4:3: in the exam a board has at most 5 black holes"),
        ("pinball", &many, "1:1: in the exam the case count T is from 1 to 50"),
        ("fishing", "2 101 0\n", "1:3: in the exam the column count C is from 2 to 100"),
        ("fishing", "2 2 1\n1 1 1001 1 1\n", "2:5: in the exam the speed s is from 0 to 1000"),
        ("fishing", "2 2 1\n1 1 0 1 10001\n", "2:9: in the exam the size z is from 1 to 10000"),
        ("fishing", "2 2 2\n1 1 0 1 3\n1 2 0 1 3\n", "3:9: in the exam sizes are distinct"),
    ] {
        let (code, output, errors) = run(&format!("validate {problem}"), input);
        assert!(code == 1 && output.contains("outside the exam's limits"), "{output}");
        assert!(errors.starts_with(&format!("error: <stdin>:{message}")), "{errors}");
    }
    let at_the_limits = run("validate fishing", "100 100 1\n100 100 1000 4 10000\n");
    assert_eq!(at_the_limits, (0, "<stdin>: within the exam's limits\n".into(), String::new()));
}

#[test]
fn list_and_show_cover_every_problem_in_both_languages() {
    for lang in ["en", "ko"] {
        let list = run(&format!("list --lang {lang}"), "").1;
        assert_eq!(list.lines().count(), catalogue::ALL.len());
        let problem_of = |line: &str| catalogue::find(line.split(' ').next().unwrap()).unwrap();
        let mut sites: Vec<_> = list.lines().map(|line| problem_of(line).info.site.name).collect();
        sites.dedup();
        assert_eq!(sites, ["Codetree", "SWEA", "acmicpc.net"]);
        for line in list.lines() {
            let info = problem_of(line).info;
            assert!(line.contains(&info.origin()));
            let page = run(&format!("show {} --lang {lang}", info.id), "").1;
            let example = info.example.lines().chain([info.link]);
            assert!(example.into_iter().all(|line| page.contains(line)), "{page}");
            assert_eq!(page.contains("규칙"), lang == "ko");
        }
    }
}

#[test]
fn gen_makes_a_legal_input_for_every_problem_and_another_for_another_seed() {
    for problem in catalogue::ALL {
        let [first, again, other] =
            [1, 1, 2].map(|seed| run(&format!("gen {} --seed {seed}", problem.info.id), "").1);
        assert!(first == again && first != other);
        gridjudge(&format!("validate {}", problem.info.id)).stdin(first).assert().success();
    }
}

#[test]
fn gen_says_when_a_size_is_outside_the_exam() {
    let notes = [4, 5, 100, 101].map(|size| run(&format!("gen pinball --size {size}"), "").2);
    assert_eq!(notes.map(|note| note.contains("sizes are 5 to 100")), [true, false, false, true]);
}

/// Pinned, so that a platform or a change that gives other bytes for a seed is noticed.
#[test]
fn gen_gives_the_same_bytes_everywhere() {
    assert_eq!(
        run("gen pinball --shape slopes --size 3 --seed 7", "").1,
        "1\n3\n0 1 4\n3 2 1\n2 2 0\n"
    );
    assert_eq!(
        run("gen fishing --shape full --size 2 --seed 7", "").1,
        "2 2 4\n2 1 452 1 9599\n2 2 468 2 9180\n1 2 901 4 8712\n1 1 390 1 8638\n"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Command::new(crate::harness::GRIDJUDGE)
        .args(["gen", "pinball", "--size", "100", "--cases", "1000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()));
}
