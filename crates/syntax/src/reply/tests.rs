use super::{Readings, Reply};
use crate::lexicon::PYTHON_LIKE;

const SOURCE: &str = "\
def rows(n):
    total = 0
    for i in range(n):
        total += i
    return total

def cols(n):
    total = 0
    for i in range(n):
        total += 2 * i
    return total

N, M = map(int, input().split())
print(rows(N) + cols(M))
";

fn readings(reply: &str) -> Readings {
    Reply::read(reply, &PYTHON_LIKE).readings(SOURCE, |code| code.contains("input("))
}

#[track_caller]
fn meaning(reply: &str) -> String {
    let Readings { revisions, is_incomplete, .. } = readings(reply);
    assert!(!is_incomplete && !revisions.is_empty(), "{reply}");
    revisions[0].with(&Vec::from_iter(0..revisions[0].count()))
}

#[test]
fn every_usual_form_of_reply_means_the_same() {
    let fixed = SOURCE.replace("(n):\n        total += 2", "(n + 1):\n        total += 2");
    let function = &fixed[fixed.find("def cols").unwrap()..fixed.find("N, M").unwrap()];
    let numbered: String =
        (1..).zip(fixed.lines()).map(|(number, line)| format!("{number:>3} | {line}\n")).collect();
    let (old, new) = ("for i in range(n):", "for i in range(n + 1):");
    for reply in [
        fixed.clone(),
        format!("It's off by one.\n```python\n{fixed}```\nOn\n```\n1 1\n```\nit prints 2."),
        format!("You wrote\n```py\n{SOURCE}```\nand I suggest\n~~~\n{fixed}"),
        format!("<think>```\nprint(input())\n```</think>```\n{numbered}```"),
        format!("Here is the fixed code:\n\npython\n{fixed}\n이제 M까지 더합니다.\n"),
        format!("`cols`만 고치면 됩니다.\n```python\n{function}```"),
        format!("1. Change line 9:\n   ```\n   {old}\n   ```\n   to\n   ```\n   {new}\n   ```"),
        format!("고칠 곳은 9번째 줄입니다.\n```\n{new}\n```"),
        format!("```python\n{new}\n    total += 2 * i\n```"),
        format!("```diff\n- {old}\n+ {new}\n      total += 2 * i\n```"),
        format!("--- a.py\n+++ b.py\n@@ -8,2 +8,2 @@\n     total = 0\n-    {old}\n+    {new}\n"),
        format!("```\ndef rows(n):\n    ...\n\n{function}# ... the rest stays\n```"),
    ] {
        assert_eq!(meaning(&reply), fixed, "{reply}");
    }
}

#[test]
fn a_new_function_goes_before_its_caller() {
    let reply =
        "```\ndef cols(n):\n    return twice(rows(n))\n\ndef twice(k):\n    return 2 * k\n```";
    assert!(meaning(reply).contains("def twice(k):\n    return 2 * k\n\ndef cols"));
}

#[test]
fn what_is_no_fix_is_told_apart() {
    let said = |reply: &str| {
        let Readings { revisions, has_code, is_incomplete, is_too_long } = readings(reply);
        (revisions.len(), has_code, is_incomplete, is_too_long)
    };
    assert_eq!(said("Sorry, I cannot help with that.\nok"), (0, false, false, false));
    assert_eq!(said(""), (0, false, false, false));
    assert_eq!(said(&format!("```\n# Checked.\n{SOURCE}```")), (0, true, false, false));
    assert_eq!(said("```\nqueue.clear()\n```"), (0, true, true, false));
    assert!(said(&"n = input()\n".repeat(5000)).3);
}
