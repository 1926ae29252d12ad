use std::collections::HashSet;

use super::Dialect::{C, Java, Python};
use super::*;

fn parse(code: &str, dialect: Dialect) -> Tree {
    Tree::parse(code.into(), dialect).unwrap_or_else(|_| panic!("does not parse:\n{code}"))
}

fn edited(code: &str, dialect: Dialect) -> Vec<String> {
    let tree = parse(code, dialect);
    edits(&tree).iter().map(|edit| edit.applied(&tree)).collect()
}

/// In `marked`, each `«wrong¦right»` is a slip and what was meant.
#[track_caller]
fn assert_mends(dialect: Dialect, marked: &str) {
    let version = |side: usize| {
        let parts = marked.split(['«', '»']).enumerate();
        let chosen =
            parts.map(
                |(index, part)| {
                    if index % 2 == 0 { part } else { part.split('¦').nth(side).unwrap() }
                },
            );
        let code: String = chosen.collect();
        match dialect {
            Python => code,
            Java => format!(
                "class Main {{\nstatic int n, m;\nstatic int[][] board;\nstatic void f(int r, int c) {{\n{code}\n}}\n}}"
            ),
            C => format!("int n, m, board[9][9];\nvoid f(int r, int c) {{\n{code}\n}}"),
        }
    };
    assert!(edited(&version(0), dialect).contains(&version(1)), "{marked}");
}

#[test]
fn slips_in_python_are_undone() {
    for marked in [
        "n = 3\nif 0 «<¦<=» n < 5:\n    print(n)\n",
        "n = 3\nfor i in range(«n¦n + 1»):\n    print(i)\n",
        "n, m = 3, 4\nfor i in range(«n¦m»):\n    print(i)\n",
        "a = [[0]]\nfor r in range(2):\n    for c in range(2):\n        print(a[«c][r¦r][c»])\n",
        "dr = [«0, 1¦1, 0», 0, -1]\ndc = [«1, 0¦0, 1», -1, 0]\n",
        "a = [[0]]\nb = «a[:]¦[row[:] for row in a]»\n",
        "n = 3\na = «[[0] * n] * n¦[[0] * n for _ in range(n)]»\n",
        "n = 3\nif n > 1:\n    n -= 1\n«elif¦if» n > 2:\n    n += 1\n",
        "total = 0\nfor t in range(3):\n«¦    total = 0\n»    total += t\n    print(total)\n",
        "total = 0\nfor t in range(3):\n    total += t\n«    ¦»print(total)\n",
        "dead = [0]\nfor i in range(1):\n    if dead[i]:\n        print(0)\nfor j in range(1):\n«¦    if dead[j]: continue\n»    print(j)\n",
        "best = 0\ndef f(n):\n«¦    global best\n»    best = n\n",
        "n = 3\n«if n > 1:\n    n -= 1\n    print(n)¦n -= 1\nprint(n)»\n",
        "count = 0\nprint(«cuont¦count»)\n",
        "«col¦row», col = 1, 2\nprint(row, col)\n",
        "a = [[0]]\nprint(len(«a¦a[0]»), a[0][0])\n",
    ] {
        assert_mends(Python, marked);
    }
}

#[test]
fn slips_in_java_and_c_are_undone() {
    for marked in [
        "if (r < n «||¦&&» c < m) board[r][c] = 1;",
        "if (r < n && c < «n¦m») board[r][c] = 1;",
        "for (int i = «0; i <¦1; i <=» n; i++) m += i;",
        "for (int i = 0; i < n; i++) { if (i == r) «break¦continue»; m++; }",
        "f(«c, r¦r, c»);",
        "int old = board[r][c];\nold++;\nm = «board[r][c]¦old»;",
        "for (int i = 0; i < n; i++) {\n    m += i;\n«    r++;\n}¦}\nr++;»",
        "for (int i = 0; i < «m¦n»; i++)\n    for (int j = 0; j < «m¦n»; j++) r += n;",
    ] {
        assert_mends(Java, marked);
        assert_mends(C, marked);
    }
    assert_mends(C, "if (r «=¦==» n) m++;");
    assert_mends(C, "for (int i = 0; i < n; i++) { all.erase(all.begin() + i);«¦ i--;» }");
    assert_mends(Java, "for (int i = 0; i < n; i++) { all.remove(i);«¦ i--;» }");
    assert_mends(Java, r#"if («turns.get(n) != "D"¦!"D".equals(turns.get(n))») m++;"#);
    assert_mends(Java, "int[] row = «board[r]¦board[r].clone()»;");
}

#[test]
fn no_edit_makes_a_condition_constant_or_reads_the_input_twice() {
    let code = "n = int(input())\nwhile True:\n    if n > 2:\n        break\n    n += 1\n";
    for code in edited(code, Python) {
        assert_eq!(code.matches("input()").count(), 1, "{code}");
        assert!(
            !["if True", "if 1:", "if 0:", "while False"].iter().any(|words| code.contains(words)),
            "{code}"
        );
    }
}

#[test]
fn a_bounds_test_that_is_well_formed_keeps_its_connective() {
    for (right, wrong) in
        [("0 <= r and r < n", "0 <= r or r < n"), ("r < 0 or r >= n", "r < 0 and r >= n")]
    {
        let [right, wrong] =
            [right, wrong].map(|test| format!("r, n = 1, 2\nif {test}:\n    print(r)\n"));
        assert!(
            edited(&wrong, Python).contains(&right) && !edited(&right, Python).contains(&wrong)
        );
    }
}

#[test]
fn the_same_slip_elsewhere_is_the_likeliest_second_edit() {
    let code = "def f(n, k):\n    print(1 < k)\n    print(2)\n    print(3)\n    print(5 > k)\n";
    let before = parse(code, Python);
    let all = edits(&before);
    let first = all.iter().find(|edit| edit.applied(&before).contains("1 < n")).unwrap();
    let after = parse(&first.applied(&before), Python);
    let mut seconds = second_edits(&before, first, &after);
    seconds.sort_by(|one, other| one.rarity.total_cmp(&other.rarity));
    assert!(seconds[0].applied(&after).contains("5 > n"));
    assert!(seconds.iter().all(|edit| edit.applied(&after) != before.code));
}

const SOLUTIONS: [(Dialect, &str); 3] = [
    (Python, include_str!("../../../benches/solutions/fugitive/solution.py")),
    (Java, include_str!("../../../benches/solutions/fugitive/Solution.java")),
    (C, include_str!("../../../benches/solutions/fugitive/solution.cpp")),
];

#[test]
fn every_edit_and_every_instrumented_source_parses() {
    for (dialect, code) in SOLUTIONS {
        let tree = parse(code, dialect);
        let all = edits(&tree);
        assert!(all.len() > 500);
        for edit in &all {
            assert_ne!(parse(&edit.applied(&tree), dialect).code, code);
        }
        let shared: Vec<_> =
            all.iter().enumerate().filter(|(_, edit)| !edit.needs_own_build).collect();
        for batch in shared.chunks(200) {
            parse(&Switches::install(&tree, batch).1.code, dialect);
        }
        parse(&Probes::install(&tree, &HashSet::new()).1.code, dialect);
    }
}

#[test]
fn a_statement_that_the_grammar_misreads_is_left_alone() {
    let code = "void f(int n) {\n    auto rows = new int *[n];\n    if (n < 2) n++;\n}";
    let all = edited(code, C);
    assert!(all.contains(&code.replace("n < 2", "n <= 2")));
    assert!(all.iter().all(|code| code.contains("auto rows = new int *[n];")));
}

#[test]
fn what_is_broken_or_enormous_is_not_parsed() {
    let nested = format!("x = {}1{}", "(".repeat(5000), ")".repeat(5000));
    let long = "x = 1\n".repeat(20_000);
    for (dialect, code, why) in [
        (Python, "if x:\n    y = = 1", Unparsed::NotUnderstood(2)),
        (Java, "class A { void f( }", Unparsed::NotUnderstood(1)),
        (
            C,
            "int f() {\n  int a;\n  FOR(i, 0, n) {\n    a++;\n    a++;\n  }\n}",
            Unparsed::NotUnderstood(3),
        ),
        (Python, &nested, Unparsed::TooDeep(1)),
        (Python, &long, Unparsed::TooLong),
    ] {
        assert_eq!(Tree::parse(code.into(), dialect).err(), Some(why), "{:.40}", code);
    }
}

#[test]
fn a_changed_line_keeps_the_spelling_that_our_copy_replaced() {
    for [saved, before, after, edited] in [
        ["scanf_s(f, &b, &a);", "scanf(f, &b, &a);", "scanf(f, &a, &b);", "scanf_s(f, &a, &b);"],
        ["__int64 a = 1;", "long long a = 1;", "long long a = 0;", "__int64 a = 0;"],
        ["\u{a0}\u{a0}a < b", "  a < b", "  a <= b", "\u{a0}\u{a0}a <= b"],
        [
            "n = open('입력.txt').n - 1",
            "n = open(\"our.in\").n - 1",
            "n = open(\"our.in\").n",
            "n = open('입력.txt').n",
        ],
        [
            "{\n  scanf_s(f, &a);\n  x();\n  y();\n}",
            "{\n  scanf(f, &a);\n  x();\n  y();\n}",
            "{\n  x();\n  y();\n}\nscanf(f, &a);",
            "{\n  x();\n  y();\n}\nscanf_s(f, &a);",
        ],
    ] {
        assert_eq!(carried_over(saved, before, after), edited);
    }
}

#[test]
fn a_diff_is_given_only_where_it_fits_the_files_bytes() {
    let exact =
        |bytes: &[u8], saved: &str| patch(bytes, saved, &saved.replace('<', ">"), 1).exact_hunks;
    let in_cp949 = |saved: &str| exact(&encoding_rs::EUC_KR.encode(saved).0, saved);
    assert_eq!(in_cp949("# 가\na\nb < c\n").unwrap(), "@@ -2,2 +2,2 @@\n a\n-b < c\n+b > c\n");
    assert_eq!(in_cp949("a\nb < c  # 가\n"), None);
    let utf16: Vec<_> = "\u{feff}a\nb < c\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(exact(&utf16, "\u{feff}a\nb < c\n"), None);
    let unended = "\n\\ No newline at end of file\n";
    let whole = format!("@@ -1 +1 @@\n-a\rb < c\r{unended}+a\rb > c\r{unended}");
    assert_eq!(exact(b"a\rb < c\r", "a\rb < c\r"), Some(whole));
}

#[test]
fn an_edit_keeps_the_files_own_spelling_and_line_breaks() {
    let (before, after) = ("open(0)\na < b\nend\n", "open(0)\na <= b\nend\nmore\n");
    for (saved, edited) in [
        ("open('in')\na < b\nend\n", "open('in')\na <= b\nend\nmore\n"),
        ("\u{feff}open('in')\r\na < b\r\nend", "\u{feff}open('in')\r\na <= b\r\nend\r\nmore"),
    ] {
        assert_eq!(carried_over(saved, before, after), edited);
    }
}
