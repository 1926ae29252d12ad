//! The ids that a command takes as an argument.

use crate::harness::Desk;

/// Each line of a list is a problem and one of its ids. The lists are the release's, and stay as
/// they are when ids are added.
fn pairs(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.lines().map(|line| line.split_once(' ').unwrap())
}

#[test]
fn problems_are_listed_and_found_by_id_number_or_title() {
    let folder = Desk::with(&[]);
    let list = folder.output("list", 0);
    for (id, number, english, korean) in [
        ("pinball", "5650", "Pinball", "핀볼 게임"),
        ("fishing", "17143", "Fishing king", "낚시왕"),
        ("film", "2112", "Protective film", "보호 필름"),
        ("cells", "5653", "Stem cell culture", "줄기세포배양"),
        ("dessert", "2105", "Dessert cafe", "디저트 카페"),
        ("charging", "5644", "Wireless charging", "무선 충전"),
        ("fugitive", "1953", "Catching the fugitive", "탈주범 검거"),
    ] {
        assert!(list.lines().any(|line| line.contains(id) && line.contains(number)), "{id}");
        let page = folder.output(&format!("show {id}"), 0);
        for name in [number, english, korean] {
            let shown = folder.gridjudge("show").arg(name).output().unwrap();
            assert_eq!(String::from_utf8(shown.stdout).unwrap(), page, "{name}");
        }
    }
}

#[test]
fn every_shape_is_generated() {
    let folder = Desk::with(&[]);
    for (problem, shape) in pairs(include_str!("shapes.txt")) {
        assert_ne!(folder.output(&format!("gen {problem} --shape {shape}"), 0), "");
    }
}

#[test]
fn every_modelled_mistake_is_replayed() {
    let folder = Desk::with(&[]);
    for (problem, id) in pairs(include_str!("mistakes.txt")) {
        assert_ne!(folder.output(&format!("replay {problem} --example --mistake {id}"), 0), "");
    }
}
