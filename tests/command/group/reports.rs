use crate::group::{MISTAKE, desk_with, right, wrong};

fn printing(words: &str) -> String {
    format!("#include <stdio.h>\nint main() {{ puts(\"{words}\"); }}")
}

#[test]
fn the_sheet_opens_in_korean_excel_and_holds_no_formula() {
    let Some(desk) = desk_with(&[
        ("=1+1, 김.c", &printing("@SUM(A1)\\n\\\"x")),
        // As macOS spells 이.
        ("\u{110b}\u{1175}.c", &wrong()),
    ]) else {
        return;
    };
    let mut command = desk.command("fishing --report out.CSV --lang ko");
    command.args(["=1+1, 김.c", "\u{110b}\u{1175}.c"]).output().unwrap();
    let sheet = desk.read("out.CSV");
    let sheet = sheet.strip_prefix('\u{feff}').unwrap();
    assert_eq!((sheet.matches("\r\n").count(), sheet.matches('\n').count()), (3, 3));
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(sheet.as_bytes()).deserialize().map(Result::unwrap).collect();
    let cells = |row: usize, names: [&str; 3]| names.map(|name| rows[row][name].clone());
    assert_eq!(
        cells(0, ["source", "result", "actual"]),
        ["'=1+1, 김.c", "틀렸습니다", "'@SUM(A1) | \"x"]
    );
    assert_eq!(cells(1, ["source", "verdict", "mistake"]), ["이.c", "wrong_answer", MISTAKE]);
    assert!(desk.path(&rows[1]["counterexample"]).is_file());
}

#[test]
fn the_page_is_grouped_by_mistake_and_keeps_names_and_output_as_text() {
    let name = if cfg!(windows) { "study/&lt;.c" } else { "study/<img src=x>&lt;.c" };
    let Some(desk) = desk_with(&[
        (name, &printing("</pre><img src=x>")),
        ("study/broken.c", "#error <img src=x>"),
        ("study/kim.c", &wrong()),
        ("study/lee.c", &wrong()),
        ("study/park.c", &right()),
    ]) else {
        return;
    };
    assert_eq!(desk.run("fishing study --report out.html").code, 1);
    let page = desk.read("out.html");
    assert!(!page.contains("<img") && !page.contains("&lt;.c"));
    assert!(page.contains("&#60;/pre&#62;&#60;img src=x&#62;"));
    let groups: Vec<_> = page.split("<section class=\"group\"").skip(1).collect();
    let count =
        |part: &str| groups.iter().map(|group| group.matches(part).count()).collect::<Vec<_>>();
    assert_eq!(count(r#"<details class="solution""#), [2, 1, 1, 1]);
    assert_eq!(count("<figure>"), [4, 1, 0, 0]);
    assert!(groups[0].contains(MISTAKE) && groups[3].contains("park.c"));
}

#[test]
fn one_solutions_page_has_its_verdict_its_input_and_both_plays() {
    let Some(desk) = desk_with(&[("my.c", &wrong())]) else { return };
    let run = desk.run("fishing my.c --json --report out.html");
    let page = desk.read("out.html");
    assert!(page.contains(run.each("/counterexample/input")[0].trim_end()));
    assert!(page.contains("Wrong answer") && page.contains("틀렸습니다"));
    assert_eq!((page.matches("<figure>").count(), page.matches("<table").count()), (2, 0));
}

#[test]
fn a_report_that_cannot_be_written_is_refused_before_any_judging() {
    let Some(desk) = desk_with(&[
        ("my.c", &wrong()),
        ("in.csv", "2 2 0"),
        ("kept.csv", "old"),
        ("d.html/x", ""),
    ]) else {
        return;
    };
    let mut permissions = desk.path("kept.csv").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("kept.csv"), permissions).unwrap();
    for (flags, said) in [
        ("--report out.pdf", ".html, .csv or .md"),
        ("--report nowhere/out.csv", "no such file or folder"),
        ("--report d.html", "it is a folder"),
        ("--report kept.csv", "permission is denied"),
        ("--report my.c", "would overwrite"),
        ("--report ./in.csv --input in.csv", "would overwrite"),
    ] {
        let run = desk.run(&format!("fishing my.c {flags}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(said), "{}", run.err);
    }
    assert_eq!(
        ["my.c", "in.csv", "kept.csv"].map(|name| desk.read(name)),
        [&wrong(), "2 2 0", "old"]
    );
    assert!(!desk.cache().exists());
}

#[test]
fn a_reader_that_has_had_enough_does_not_cost_the_report() {
    let Some(desk) = desk_with(&[("a.c", &wrong()), ("b.c", &wrong())]) else { return };
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run =
        crate::harness::Run::of(desk.command("fishing . --json --report out.csv").stdout(writer));
    assert_eq!((run.code, desk.read("out.csv").lines().count()), (1, 3));
}

#[test]
fn a_debug_line_is_not_shown_as_the_answer() {
    let Some(desk) = desk_with(&[("study/kim.c", &printing("dbg\\n7")), ("pond.txt", "2 2 0")])
    else {
        return;
    };
    let run = desk.run("fishing study --input pond.txt --report out.csv");
    let detail = "expected 0, got 7 and 1 more line";
    assert_eq!(run.row("kim.c"), format!("Wrong answer kim.c {detail}"));
    assert!(desk.read("out.csv").contains(&format!("\"{detail}\"")));
}

#[cfg(unix)]
#[test]
fn an_undecided_solution_gets_no_tick_and_exit_code_2() {
    let right = include_str!("../../../benches/solutions/fugitive/solution.py");
    let hang = "    while rows * cols == 2500:\n        pass\n    return len(visited)";
    let hanging = right.replace("    return len(visited)", hang);
    let Some(desk) = desk_with(&[("study/kim.py", &hanging), ("study/lee.py", right)]) else {
        return;
    };
    // Named so, it is run by CPython even where PyPy is installed.
    let mut command = desk.command(
        "fugitive study/kim.py study/lee.py --time-factor 0.2 --report a.md --report a.html",
    );
    let run = crate::harness::Run::of(command.args(["--report", "a.csv", "--cmd", "python3 {}"]));
    assert_eq!(run.code, 2, "{}{}", run.out, run.err);
    assert!(
        run.out.contains("Undecided  study/kim.py") && run.out.contains("Accepted  study/lee.py")
    );
    assert!(desk.read("a.md").contains("1 of 2 accepted, 1 undecided"));
    assert!(desk.read("a.md").contains("| ⚠️ Undecided |"));
    assert!(desk.read("a.csv").contains(r#""undecided","Undecided""#));
    assert_eq!(desk.read("a.html").matches(r#"<i class="accepted">"#).count(), 1);
    for report in ["a.md", "a.csv", "a.html"] {
        assert!(desk.read(report).contains("Install PyPy"), "{report}");
    }
}
