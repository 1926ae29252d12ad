//! Counterexamples that the release left on people's disks. New ones may be named otherwise.

use serde_json::Value;

use crate::harness::{Desk, PYTHON, lacks, slip};

/// Right on every pond but one.
const SOLUTION: &str = r#"import sys
words = sys.stdin.read().split()
is_the_one = words == """POND""".split()
# other ponds
R, C, M, *rest = map(int, words)
pond = {(r - 1, c - 1): (z, s, d) for r, c, s, d, z in zip(*[iter(rest)] * 5)}
total = 0
for t in range(C):
    row = min((r for r, c in pond if c == t), default=None)
    total += pond.pop((row, t), [0])[0]
    moved = {}
    for (r, c), (z, s, d) in pond.items():
        at, last = (r, R - 1) if d < 3 else (c, C - 1)
        at = ((at if d in (2, 3) else -at) + s) % (2 * last)
        d = (2 if d < 3 else 3) if at < last else (1 if d < 3 else 4)
        at = min(at, 2 * last - at)
        cell = (at, c) if d < 3 else (r, at)
        moved[cell] = max(moved.get(cell, ()), (z, s, d))
    pond = moved
print(total + is_the_one)
"#;

/// Too long to be borrowed as a small input of another solution, so it is tried only if the
/// file's name is known for this solution's.
fn pond() -> String {
    let sharks = (10..36).map(|row| format!("{row} 11 1000 1 {}\n", 4200 + row));
    format!("37 23 26\n{}", sharks.collect::<String>())
}

/// In a folder of its own, or it would find what another run has saved.
fn fails_on_the_saved_pond(code: &str, target: &str) {
    let (pond, answer) = (pond(), "4214\n");
    let folder = Desk::with(&[
        ("week3/kim.py", code),
        ("week3/lee.py", "does not compile\n)"),
        ("counterexamples/fishing-week3_kim-1.in", &pond),
        ("counterexamples/fishing-week3_kim-1.out", answer),
    ]);
    let out = folder.output(&format!("check fishing {target} --json"), 1);
    let mut lines = out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let kim = lines.find(|line| line["source"].as_str().unwrap().ends_with("kim.py")).unwrap();
    assert_eq!(kim["verdict"], "wrong_answer", "{target}: {kim}");
    assert_eq!(kim["counterexample"]["input"], pond, "{target}");
    assert_eq!(kim["counterexample"]["expected"], answer, "{target}");
}

#[test]
fn a_counterexample_saved_by_the_release_is_tried_first() {
    if lacks(PYTHON) {
        return;
    }
    let wrong_once = SOLUTION.replace("POND", &pond());
    // Any input that came before the saved one would make this a runtime error.
    let crashes_otherwise = slip(&wrong_once, "# other ponds", "assert is_the_one");
    // Side by side, since each run spends its whole time for shrinking in vain.
    std::thread::scope(|scope| {
        for code in [&wrong_once, &crashes_otherwise] {
            for target in ["week3/kim.py", "week3"] {
                scope.spawn(move || fails_on_the_saved_pond(code, target));
            }
        }
    });
}
