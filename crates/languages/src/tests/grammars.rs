//! Edits and probes, under each real grammar.

use std::collections::HashSet;

use syntax::{C_LIKE, Grammar, Macros, Probes, Switches, Tree, Unparsed, edits, second_edits};

use crate::{c, java, python};

/// A grammar, and a whole source in which these statements can stand.
type Subject = (&'static Grammar, fn(&str) -> String);

static PYTHON: Subject = (&python::GRAMMAR, str::to_owned);
static JAVA: Subject = (&java::GRAMMAR, |code| {
    format!(
        "class Main {{\nstatic int n, m;\nstatic int[][] board;\nstatic void f(int r, int c) {{\n{code}\n}}\n}}"
    )
});
static C: Subject =
    (&c::GRAMMAR, |code| format!("int n, m, board[9][9];\nvoid f(int r, int c) {{\n{code}\n}}"));

fn parse(code: &str, subject: Subject) -> Tree {
    Tree::parse(code.into(), subject.0).unwrap_or_else(|_| panic!("does not parse:\n{code}"))
}

fn edited(code: &str, subject: Subject) -> Vec<String> {
    let tree = parse(code, subject);
    edits(&tree).iter().map(|edit| edit.applied(&tree)).collect()
}

/// In `marked`, each `«wrong¦right»` is a slip and what was meant.
#[track_caller]
fn assert_mends(subject: Subject, marked: &str) {
    let version = |side: usize| {
        let parts = marked.split(['«', '»']).enumerate();
        let chosen =
            parts.map(
                |(index, part)| {
                    if index % 2 == 0 { part } else { part.split('¦').nth(side).unwrap() }
                },
            );
        (subject.1)(&chosen.collect::<String>())
    };
    assert!(edited(&version(0), subject).contains(&version(1)), "{marked}");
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
        "n = 3\na = [[0] * «n¦(n + 1)» for _ in range(«n¦n + 1»)]\n",
        "def f(n, all):\n    best = «n¦1000000000»\n    for x in all:\n        best = min(best, x)\n",
        "seen = {1}\nfor x in «seen¦sorted(seen)»:\n    print(x)\n",
        "«¦best = 0\n»def f(n):\n    global best\n    best = max(best, n)\n",
        "def move():\n    pass\ndef tidy():\n    pass\nfor t in range(3):\n    move()\n«¦    tidy()\n»",
        "def f(a, x, y):\n    for nx, ny in a:\n«¦        if nx == x and ny == y: continue\n»        a[nx][ny] -= 1\n",
        "def f(a, x, y, nx, ny):\n    a[nx][ny] = a[x][y]\n«¦    a[x][y] = 0\n»",
        "def f(all):\n    at = None\n    for at in all:\n        pass\n    if «¦at is not None and »all[at] > 1:\n        print(at)\n",
        "def f(n):\n    if n == «3¦7»:\n        n = «3¦7»\n",
    ] {
        assert_mends(PYTHON, marked);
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
        "int nr = 1, nc = 2;\nm = board[«r][c¦nr][nc»];",
        "«r = c;\nc = n - r;¦int old = r;\nr = c;\nc = n - old;»",
        "if (r < «n¦n + 1» && c < «n¦n + 1») m++;",
        "if (r > 0) {\n    board[r][0] += 1;\n    board[r][1] = 2;\n    f(r, 0);\n}\nif (c > 0) {\n    m++;\n    f(c, 0);\n}\nif (n > 0) {\n«¦    m++;\n»    f(c, 1);\n}",
        "int old = board[r][c];\nold++;\nm = «board[r][c]¦old»;",
        "for (int i = 0; i < n; i++) {\n    m += i;\n«    r++;\n}¦}\nr++;»",
        "for (int i = 0; i < «m¦n»; i++)\n    for (int j = 0; j < «m¦n»; j++) r += n;",
    ] {
        assert_mends(JAVA, marked);
        assert_mends(C, marked);
    }
    assert_mends(C, "if (r «=¦==» n) m++;");
    assert_mends(C, "for (int i = 0; i < n; i++) { all.erase(all.begin() + i);«¦ i--;» }");
    assert_mends(JAVA, "for (int i = 0; i < n; i++) { all.remove(i);«¦ i--;» }");
    assert_mends(JAVA, r#"if («turns.get(n) != "D"¦!"D".equals(turns.get(n))») m++;"#);
    assert_mends(JAVA, "int[] row = «board[r]¦board[r].clone()»;");
}

#[test]
fn no_edit_makes_a_condition_constant_or_reads_the_input_twice() {
    let code = "n = int(input())\nwhile True:\n    if n > 2:\n        break\n    n += 1\n";
    for code in edited(code, PYTHON) {
        assert_eq!(code.matches("input()").count(), 1, "{code}");
        assert!(
            !["if True", "if 1:", "if 0:", "while False"].iter().any(|words| code.contains(words)),
            "{code}"
        );
    }
}

#[test]
fn no_edit_leaves_code_that_does_nothing() {
    let code = "def f(n, m):\n    if n > 0 and m > 0:\n        n += 1\n    return min(n, m) * 2\n";
    for code in edited(code, PYTHON) {
        let idle =
            ["n > 0 and n > 0", "m > 0 and m > 0", "+= 0", "min(n, n)", "n > n", "* 1\n", "* 0\n"];
        assert!(!idle.iter().any(|words| code.contains(words)), "{code}");
    }
}

#[test]
fn a_macro_for_a_loop_is_written_out_and_put_back() {
    let head = "#define FOR(i, a, b) for (int i = a; i < (b); i++) // 반복\n#define REP(i, n) FOR(i, 0, n)\n";
    let source = |body: &str| format!("{head}void f(int n) {{\n{body}\n}}\n");
    let code = source("REP(r, max(n, 2)) { n = r; } // REP(c, n)");
    let macros = Macros::of(&code, C.0, &C_LIKE);
    let written = macros.written_out();
    assert_eq!(written, source("for (int r = 0; r < (max(n, 2)); r++) { n = r; } // REP(c, n)"));
    assert_eq!(macros.restored(&written), code);
    assert_eq!(
        macros.restored(&written.replace("n = r", "n += r")),
        code.replace("n = r", "n += r")
    );
    assert_eq!(macros.restored(&written.replace("n, 2", "n, 3")), code.replace("n, 2", "n, 3"));
    let inside = written.replace("r < (", "r <= (");
    assert_eq!(macros.restored(&inside), inside);
    let endless = "#define if(a) if (a)\nint f() { if (1) return 1; }";
    assert_eq!(Macros::of(endless, C.0, &C_LIKE).written_out(), endless);
}

#[test]
fn no_edit_calls_a_function_above_its_declaration() {
    let code = "int n;\nvoid f(int r) {\n    for (int i = 0; i < r; i++) n++;\n}\nbool is_out(int i) { return i > n; }\nvoid g(int i) {\n    if (is_out(i)) return;\n    n--;\n}\n";
    assert!(edited(code, C).iter().all(|code| code.find("is_out") == code.find("is_out(int")));
}

#[test]
fn a_bounds_test_that_is_well_formed_keeps_its_connective() {
    for (right, wrong) in
        [("0 <= r and r < n", "0 <= r or r < n"), ("r < 0 or r >= n", "r < 0 and r >= n")]
    {
        let [right, wrong] =
            [right, wrong].map(|test| format!("r, n = 1, 2\nif {test}:\n    print(r)\n"));
        assert!(
            edited(&wrong, PYTHON).contains(&right) && !edited(&right, PYTHON).contains(&wrong)
        );
    }
}

#[test]
fn the_same_slip_elsewhere_is_the_likeliest_second_edit() {
    let code = "def f(n, k):\n    print(1 < k)\n    print(2)\n    print(3)\n    print(5 > k)\n";
    let before = parse(code, PYTHON);
    let all = edits(&before);
    let first = all.iter().find(|edit| edit.applied(&before).contains("1 < n")).unwrap();
    let after = parse(&first.applied(&before), PYTHON);
    let mut seconds = second_edits(&before, first, &after);
    seconds.sort_by(|one, other| one.rarity.total_cmp(&other.rarity));
    assert!(seconds[0].applied(&after).contains("5 > n"));
    assert!(seconds.iter().all(|edit| edit.applied(&after) != before.code));
}

static SOLUTIONS: [(Subject, &str); 3] = [
    (PYTHON, include_str!("../../../../benches/solutions/fugitive/solution.py")),
    (JAVA, include_str!("../../../../benches/solutions/fugitive/Solution.java")),
    (C, include_str!("../../../../benches/solutions/fugitive/solution.cpp")),
];

#[test]
fn every_edit_and_every_instrumented_source_parses() {
    for (subject, code) in SOLUTIONS {
        let tree = parse(code, subject);
        let all = edits(&tree);
        assert!(all.len() > 500);
        for edit in &all {
            assert_ne!(parse(&edit.applied(&tree), subject).code, code);
        }
        let shared: Vec<_> =
            all.iter().enumerate().filter(|(_, edit)| !edit.needs_own_build).collect();
        for batch in shared.chunks(200) {
            parse(&Switches::install(&tree, batch).1.code, subject);
        }
        parse(&Probes::install(&tree, Some(20), &HashSet::new()).1.code, subject);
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
    for (subject, code, why) in [
        (PYTHON, "if x:\n    y = = 1", Unparsed::NotUnderstood(2)),
        (JAVA, "class A { void f( }", Unparsed::NotUnderstood(1)),
        (
            C,
            "int f() {\n  int a;\n  FOR(i, 0, n) {\n    a++;\n    a++;\n  }\n}",
            Unparsed::NotUnderstood(3),
        ),
        (PYTHON, &nested, Unparsed::TooDeep(1)),
        (PYTHON, &long, Unparsed::TooLong),
    ] {
        assert_eq!(Tree::parse(code.into(), subject.0).err(), Some(why), "{:.40}", code);
    }
}
