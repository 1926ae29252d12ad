//! What the reports keep of a first difference, and of the run that leads to it.

use serde_json::Value;

use super::differences::DUST_PYTHON;
use super::{PATIENT, lacks_tools_for, line_of, read};
use crate::harness::{Checked, Desk, slip};

fn reported(problem: &str, name: &str, code: &str) -> (Desk, Checked) {
    let desk = Desk::locating();
    let reports = ["--report", "r.html", "--report", "r.md", "--report", "r.csv"];
    let checked =
        desk.write(name, code).check(&[&[problem, name], &reports[..], &PATIENT].concat());
    (desk, checked)
}

/// The data of the page's first player, and of each step of the run.
fn data(page: &str) -> (Value, Vec<Value>) {
    let stepper = page.split_once(r#"class="stepper""#).unwrap().1;
    let scripts = stepper.split(r#"<script type="application/json">"#).skip(1);
    let all: Vec<Value> = scripts
        .map(|script| serde_json::from_str(script.split("</script>").next().unwrap()).unwrap())
        .collect();
    (all[0].clone(), all.iter().find_map(Value::as_array).unwrap().clone())
}

#[test]
fn a_difference_that_no_edit_mends_is_whole_in_every_report() {
    if lacks_tools_for("my.py") {
        return;
    }
    let code = slip(DUST_PYTHON, "carried, room[r][c]", "carried % 7 + carried // 9, room[r][c]");
    let (desk, checked) = reported("dust", "my.py", &code);
    let message = checked.0["first_difference"]["message"].as_str().unwrap();
    assert!(message.contains("`blow`"), "{message}");
    assert!(desk.read("r.md").contains(message) && desk.read("r.csv").contains(message));
    let page = desk.read("r.html");
    let shows = |part: &str| page.contains(&format!(r#"data-line="{}""#, line_of(&code, part)));
    assert!(shows("carried % 7") && !shows("before[r][c] > 0"));
    assert!(data(&page).0["phrases"].to_string().contains("purifier"));
}

#[test]
fn each_step_has_the_lines_that_ran_and_what_they_printed() {
    for (name, right, wrong, end_of_move, print) in [
        (
            "solution.py",
            "[2] < size",
            "[2] > size",
            "pond = moved",
            "; print('moved', file=sys.stderr)",
        ),
        (
            "Main.java",
            "? 2 * (rows",
            "? 1 * (rows",
            "pond = next;",
            r#"System.err.println("moved");"#,
        ),
        (
            "solution.cpp",
            "> moved[nr][nc].size",
            "> moved[r][nc].size",
            "[nc] = shark;",
            r#"cerr << "moved\n";"#,
        ),
    ] {
        if lacks_tools_for(name) {
            continue;
        }
        let code = slip(&read(&format!("benches/solutions/fishing/{name}")), right, wrong);
        let code = slip(&code, end_of_move, &format!("{end_of_move}{print}"));
        let code = code.replace("UP, DOWN, RIGHT", "import sys\nUP, DOWN, RIGHT");
        let (player, steps) = data(&reported("fishing", name, &code).0.read("r.html"));
        let parting = player["parting"]["step"].as_u64().unwrap() as usize;
        let has_run = |step: &Value| {
            step["lines"].as_array().unwrap().contains(&line_of(&code, end_of_move).into())
        };
        assert!(has_run(&steps[parting]) && !has_run(&steps[0]), "{name}: {steps:?}");
        for step in &steps {
            assert_eq!(
                step["prints"].to_string().contains("moved"),
                has_run(step),
                "{name}: {step}"
            );
        }
    }
}
