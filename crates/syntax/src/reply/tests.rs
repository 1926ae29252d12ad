use super::{Readings, Reply};
use crate::lexicon::{C_LIKE, PYTHON_LIKE};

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
        format!("On line 9, change `{old}` to `{new}`."),
        format!("```\n9 | {new}\n```"),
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
        let Readings { revisions, has_code, is_incomplete, is_too_long, .. } = readings(reply);
        (revisions.len(), has_code, is_incomplete, is_too_long)
    };
    assert_eq!(said("Sorry, I cannot help with that.\nok"), (0, false, false, false));
    assert_eq!(said(""), (0, false, false, false));
    assert_eq!(said(&format!("```\n# Checked.\n{SOURCE}```")), (0, true, false, false));
    assert_eq!(said("```\nqueue.clear()\n```"), (0, true, true, false));
    assert!(said(&"n = input()\n".repeat(5000)).3);
}

#[test]
fn a_snippet_keeps_the_braces_whole_and_goes_by_the_lines_that_it_repeats() {
    let source = "void f() {\n  for (;;) {\n    if (dead[id]) {\n      continue;\n    }\n    \
        int d = dir[id];\n    if (wall) {\n      d = 5 - d;\n    }\n    if (a > b) b = a;\n  }\n}\n";
    for (snippet, old, new) in [
        ("d = 5 - d;\n}\ndir[id] = d;", "    if (a", "    dir[id] = d;\n    if (a"),
        ("if (a >= b) {\n  b = a;\n}", "> b) b = a;", ">= b) {\n      b = a;\n    }"),
    ] {
        let reply = Reply::read(&format!("```\n{snippet}\n```"), &C_LIKE);
        let first = reply.readings(source, |_| false).revisions.remove(0);
        assert_eq!(first.with(&Vec::from_iter(0..first.count())), source.replace(old, new));
    }
}

#[test]
fn a_snippet_that_fits_twice_is_tried_in_both_places() {
    let Readings { revisions, guessed, .. } = readings("```\nfor i in range(n + 1):\n```");
    assert_eq!((revisions[0].line(0), revisions[1].line(0), guessed), (3, 9, Some(3)));
}
