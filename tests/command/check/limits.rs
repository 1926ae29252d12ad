//! Time, memory, stack and output. Every margin here is wide, so a busy machine changes nothing.

use crate::check::check;
use crate::check::programs::*;
use crate::harness::{PYTHON, lacks, slip};

/// `code` made to take at least 2 ns of CPU time for each `step`, however fast the machine is.
fn paced(code: &str, step: &str) -> String {
    let wait = "#include <time.h>\nlong steps;\n\
        void pace() { if (++steps % 65536 == 0) while (clock() < steps * 2e-9 * CLOCKS_PER_SEC) {} }\n";
    format!("{wait}{}", slip(code, step, &format!("pace(); {step}")))
}

#[test]
fn the_missing_modulo_is_named_inside_the_limit_and_outside() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = slip(FISHING_C, "k.s %= 2 * ((k.d < 3 ? R : C) - 1);", "");
    let code = paced(&code, "r += dr[k.d];");
    check("fishing", "a.c", &code, &["--time-factor", "50"])
        .expect("accepted", Some("missing_modulo"));
    check("fishing", "a.c", &code, &["--time-factor", "0.15"])
        .expect("time_limit", Some("missing_modulo"));
}

#[test]
fn a_textbook_pinball_is_slow_on_harsh_inputs_only_when_strict() {
    if lacks(&["g++"]) {
        return;
    }
    let checked = check("pinball", "a.cpp", PINBALL_CPP, &[]);
    assert!(!checked.expect("accepted", None).0.to_string().contains("slow_on_harsh_input"));
    check(
        "pinball",
        "a.cpp",
        paced(PINBALL_CPP, "r += dr[d];"),
        &["--time-factor", "0.5", "--strict"],
    )
    .expect("time_limit", None);
}

#[test]
fn a_recursion_that_overflows_sweas_stack_is_named() {
    if lacks(&["g++"]) {
        return;
    }
    let step = "volatile int frame[40]; frame[0] = play(sr, sc, r, c, d, score); return frame[0];";
    let checked = check("pinball", "a.cpp", slip(PINBALL_CPP, "// next cell", step), &[]);
    checked.expect("runtime_error", Some("stack_overflow"));
    assert!(checked.input().starts_with("1\n"));
}

#[test]
fn a_large_local_array_fits_one_judges_stack_and_not_the_others() {
    if lacks(&["g++"]) {
        return;
    }
    let array = "int main() { volatile char room[4 << 20]; for (int i = 0; i < 4 << 20; i += 4096) room[i] = 1;";
    check("pinball", "a.cpp", slip(PINBALL_CPP, "int main() {", array), &[])
        .expect("runtime_error", Some("stack_overflow"));
    check("fishing", "a.cpp", slip(FISHING_C, "int main() {", array), &[]).expect("accepted", None);
}

#[test]
fn memory_is_the_solutions_own() {
    if lacks(&["gcc"]) || cfg!(windows) {
        return;
    }
    // Reserved and untouched memory is free, as on the judges.
    let checked = check("fishing", "a.c", format!("char untouched[900 << 20];\n{FISHING_C}"), &[]);
    let peak = checked.expect("accepted", None).0["memory_kb"].as_u64().unwrap_or(0);
    // On macOS the process is `sandbox-exec` first.
    assert!(peak < if cfg!(target_os = "macos") { 65536 } else { 4096 }, "{peak} kB");

    let code = slip(
        FISHING_C,
        "while (M--) {",
        "static volatile char room[600 << 20];\nif (M == 10000) for (int i = 0; i < 600 << 20; i += 4096) room[i] = 1;\nwhile (M--) {",
    );
    check("fishing", "a.c", code, &["--time-factor", "20"]).expect("memory_limit", None);
}

#[test]
fn output_is_stopped() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = "#include <stdio.h>\nint main() { for (;;) puts(\"0123456789012345678901234567890123456789\"); }";
    let checked = check("fishing", "a.c", code, &["--time-factor", "5"]);
    let shown = checked.expect("output_limit", Some("endless_loop")).0["counterexample"]["actual"]
        .as_str()
        .unwrap();
    assert!(shown.len() <= 64 * 1024);
}

#[test]
fn a_program_that_only_waits_is_stopped() {
    if lacks(PYTHON) {
        return;
    }
    let checked =
        check("fishing", "a.py", "import time\ntime.sleep(1000)\n", &["--time-factor", "0.1"]);
    assert!(checked.expect("time_limit", None).0["detail"].as_str().unwrap().contains("waits"));
}

#[test]
fn a_slow_start_is_not_taken_for_a_hang() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = slip(
        FISHING_C,
        "int main() {",
        "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 16) {}",
    );
    let checked = check("fishing", "a.c", code, &["--time-factor", "0.4"]);
    assert_eq!(checked.expect("accepted", None).warnings(), ["search_cut_short"]);
}
