//! SWEA's 1949 is built in, and other sites have that number too.

use super::{CORRECT, wrong};
use crate::group::desk_with;
use crate::harness::{Desk, Run};

fn library(folders: &[(&str, &str)]) -> Option<Desk> {
    let desk = desk_with(&[("my.c", CORRECT)])?;
    for (folder, title) in folders {
        desk.write(&format!("lib/{folder}/correct.c"), CORRECT);
        desk.write(&format!("lib/{folder}/sample.in"), "2\n1 2\n");
        desk.write(&format!("lib/{folder}/metadata.yaml"), format!("title: {title}"));
    }
    Some(desk)
}

fn show(desk: &Desk, name: &str) -> Run {
    Run::of(&mut desk.gridjudge(&format!("show {name} --problems lib")))
}

#[test]
fn a_typed_number_is_asked_about_and_each_name_offered_works() {
    let Some(desk) = library(&[
        ("boj/1949", "우수 마을"),
        ("jungol/1949", "정올 문제"),
        ("boj/7000", "마을 둘"),
        ("codeup/7000", "코드업 문제"),
        ("boj/9244", "핀볼"),
        ("course/1953", "과제"),
        ("swea/5650", "모의 테스트"),
        ("course/2105", "디저트 카페"),
    ]) else {
        return;
    };
    for (typed, count) in [("1949", 3), ("7000", 2), ("1953", 2), ("마을", 2), ("핀볼", 2)] {
        let asked = show(&desk, typed);
        let offers: Vec<_> = asked.err.lines().filter_map(|it| it.split_once("` for ")).collect();
        assert_eq!((asked.code, offers.len()), (2, count), "{}", asked.err);
        for (name, label) in offers {
            let (name, title) = (name.trim_start_matches([' ', '`']), label.split(" (").next());
            assert!(show(&desk, name).out.starts_with(title.unwrap()), "{name}: {label}");
        }
    }
    // A copy of a built-in problem is no other problem.
    assert_eq!(["5650", "2105"].map(|typed| show(&desk, typed).code), [0, 0]);

    desk.write("wrong.c", wrong());
    let run = desk.run("BOJ_1949 wrong.c --problems lib");
    assert!(run.out.contains("gridjudge run boj:1949 --problems lib wrong.c"), "{}", run.out);
}

#[test]
fn a_number_in_a_path_needs_its_site_or_its_title() {
    let Some(desk) = library(&[("boj/1949", "우수 마을")]) else { return };
    for (path, opening, problem) in [
        ("1949.c", "", ""),
        ("1949/kim.c", "", ""),
        ("a.c", "// 1949\n", ""),
        ("BOJ_1949.c", "", "1949"),
        ("1949_우수마을.c", "", "1949"),
        ("1949/우수 마을.c", "", "1949"),
        ("b/1949.c", "// 백준\n", "1949"),
        ("swea/1949.c", "", "trail"),
        ("1949_등산로.c", "", "trail"),
        ("등산로 조성/1949.c", "", "trail"),
    ] {
        desk.write(path, format!("{opening}broken"));
        let run = Run::of(desk.command("--problems lib --json").arg(path));
        assert_eq!(run.each("/problem").concat(), problem, "{path}: {}", run.err);
        assert_eq!(run.err.contains("`boj:1949` for 우수 마을"), problem.is_empty(), "{}", run.err);
    }
}

#[test]
fn in_a_folder_such_a_file_is_judged_only_on_a_problem_of_its_number() {
    let Some(desk) = library(&[("boj/1949", "우수 마을")]) else { return };
    desk.write("week/1949.c", CORRECT);
    desk.write("week/17143.c", "broken");
    let week = desk.run("week --problems lib");
    assert!(week.out.contains("Did not judge 1 file whose number"), "{}", week.out);
    for (args, judged) in [
        ("boj:1949 week --problems lib", "week/1949.c"),
        ("week --problems lib/boj/1949", "week/1949.c"),
        ("fishing week --problems lib", "week/17143.c"),
    ] {
        assert_eq!(desk.run(&format!("{args} --json")).each("/source"), [judged], "{args}");
    }
}
