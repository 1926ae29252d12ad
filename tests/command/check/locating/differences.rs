use super::{lacks_tools_for, line_of, locate, read};
use crate::check::programs::FISHING_PYTHON;
use crate::harness::{PYTHON, lacks, slip};

pub const DUST_PYTHON: &str = r#"R, C, T = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]
top = next(r for r in range(R) if room[r][0] == -1)
def spread():
    before = [row[:] for row in room]
    for r in range(R):
        for c in range(C):
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if before[r][c] > 0 and 0 <= nr < R and 0 <= nc < C and before[nr][nc] != -1:
                    room[nr][nc] += before[r][c] // 5
                    room[r][c] -= before[r][c] // 5
def blow(start, edge, step):
    ring = [(start, c) for c in range(1, C)] + [(r, C - 1) for r in range(start + step, edge + step, step)]
    ring += [(edge, c) for c in range(C - 2, -1, -1)] + [(r, 0) for r in range(edge - step, start, -step)]
    carried = 0
    for r, c in ring:
        room[r][c], carried = carried, room[r][c]
for second in range(T):
    spread()
    blow(top, 0, -1)
    blow(top + 1, R - 1, 1)
print(sum(map(sum, room)) + 2)
"#;

#[test]
fn the_phase_in_which_a_board_goes_wrong_is_named() {
    if lacks(PYTHON) {
        return;
    }
    for (right, wrong, phase, function, other) in [
        ("range(C - 2, -1, -1)", "range(C - 3, -1, -1)", "after the wind", "`blow`", "`spread`"),
        ("0 <= nc < C", "0 < nc < C", "after the spread", "`spread`", "`blow`"),
    ] {
        let code = slip(DUST_PYTHON, right, wrong);
        let checked = locate("dust", "my.py", &code);
        let difference = &checked.0["first_difference"];
        let message = difference["message"].as_str().unwrap_or_else(|| panic!("{checked:?}"));
        assert!(message.starts_with(&format!("Second 1, {phase}: your `room` has ")), "{message}");
        assert!(message.contains(function) && !message.contains(other), "{message}");
        assert_eq!((&difference["step"], &difference["variable"]), (&1.into(), &"room".into()));
        assert!(difference["lines"].as_array().unwrap().contains(&line_of(&code, wrong).into()));
        let few = checked.findings("first_difference")[0]["lines"].as_array().unwrap();
        assert!(few.len() <= 3 && few[0] == line_of(&code, wrong), "{few:?}");
    }
}

#[test]
fn state_that_is_right_is_never_blamed() {
    if lacks(PYTHON) {
        return;
    }
    let checked = locate("dust", "my.py", slip(DUST_PYTHON, "room)) + 2", "room)) + 1"));
    assert_eq!(checked.added(), ["print(sum(map(sum, room)) + 2)"]);
    assert!(checked.0["first_difference"].is_null(), "{checked:?}");
}

#[test]
fn structs_objects_and_dictionaries_are_read() {
    let in_python = slip(FISHING_PYTHON, "z > moved[cell][0]", "z < moved[cell][0]");
    for (name, code) in [
        ("my.py", in_python),
        (
            "my.cpp",
            slip(
                &read("benches/solutions/fishing/solution.cpp"),
                "> moved[nr][nc].size",
                "> moved[r][nc].size",
            ),
        ),
        // The sharks of its counterexample stay put, so the new board looks like the first one.
        (
            "Main.java",
            slip(&read("benches/solutions/fishing/Main.java"), "? 2 * (rows", "? 1 * (rows"),
        ),
    ] {
        if lacks_tools_for(name) {
            continue;
        }
        let checked = locate("fishing", name, &code);
        let message = checked.0["first_difference"]["message"]
            .as_str()
            .unwrap_or_else(|| panic!("{checked:?}"));
        assert!(message.starts_with("Second 1, after the sharks move: "), "{name}: {message}");
        assert!(
            checked.0["first_difference"]["lines"]
                .as_array()
                .unwrap()
                .contains(&checked.0["edit"]["line"])
        );
    }
}

#[test]
fn a_branch_that_only_failing_inputs_take_is_pointed_at() {
    if lacks(PYTHON) {
        return;
    }
    let code = slip(FISHING_PYTHON, "print(total)", "if R == 3:\n    total += 1\nprint(total)");
    let checked = locate("fishing", "my.py", &code);
    assert_eq!(checked.0["suspect_lines"], serde_json::json!([line_of(&code, "total += 1")]));
    let everywhere =
        locate("fishing", "my.py", slip(FISHING_PYTHON, "print(total)", "print(total + 1)"));
    assert_eq!(everywhere.0["suspect_lines"], serde_json::json!([]));
}

#[test]
fn the_head_is_not_taken_for_the_tail_that_it_often_equals() {
    if crate::harness::lacks(&["g++"]) {
        return;
    }
    let code = super::read("tests/slips/snake-small-ring.cpp.txt");
    let checked =
        crate::harness::Desk::locating().write("my.cpp", code).check(&["snake", "my.cpp"]);
    assert_eq!(checked.0["first_difference"]["variable"], "body", "{checked:?}");
}

#[test]
fn a_stun_that_is_left_out_shows_in_its_own_turn() {
    if lacks(&["javac"]) {
        return;
    }
    let checked = locate("rudolph", "Main.java", read("tests/slips/rudolph-no-stun.java.txt"));
    assert_eq!(checked.0["first_difference"]["variable"], "stun", "{checked:?}");
    assert_eq!(checked.added(), ["stun[i] = turn + 1;"]);
}

#[test]
fn a_correct_solution_in_another_language_gives_the_true_state() {
    if lacks(PYTHON) || lacks(&["g++"]) {
        return;
    }
    // Each round, every cell adds its right-hand neighbour and the one below, modulo 7.
    let correct = r#"#include <cstdio>
int n, k, cells[20][20];
int main() {
    scanf("%d %d", &n, &k);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &cells[r][c]);
    while (k--) {
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                cells[r][c] = (cells[r][c] + cells[r][c + 1] + cells[r + 1][c]) % 7;
    }
    printf("%d\n", cells[1][1]);
}
"#;
    let generator = r#"#include <cstdio>
#include <cstdlib>
int main(int, char **words) {
    srand(atoi(words[1]) % 300);
    int n = 2 + rand() % 3;
    printf("%d %d\n", n, 1 + rand() % 5);
    for (int at = 1; at <= n * n; at++) printf(at % n ? "%d " : "%d\n", rand() % 7);
}
"#;
    let wrong = "n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
for _ in range(k):
    for r in range(n):
        for c in range(n):
            right = board[r][c + 1] if c + 1 < n else 0
            below = board[r + 1][c] if r + 1 < min(n, 3) else 0
            board[r][c] = (board[r][c] + right + below) % 7
print(board[0][0])
";
    let desk = crate::harness::Desk::locating();
    desk.write("correct.cpp", correct).write("maker.cpp", generator).write("my.py", wrong);
    let options = ["my.py", "--reference", "correct.cpp", "--generator", "maker.cpp"];
    let checked = desk.check(&[&options[..], &super::PATIENT].concat());
    let message =
        checked.0["first_difference"]["message"].as_str().unwrap_or_else(|| panic!("{checked:?}"));
    assert!(
        message.starts_with("Round 1: your `board` has ") && message.contains(" at row 3, "),
        "{message}"
    );
    assert!(message.contains("where the correct solution's `cells` has"), "{message}");
}
