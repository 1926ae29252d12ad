//! The problem in our own words.

use super::case::{KINDS, SIDE};
use crate::base::{Text, text};
use crate::puzzle::{Info, Site, Statement};

pub(super) const INFO: Info = Info {
    id: "dessert",
    number: Some(2105),
    title: Text::new("Dessert cafe", "디저트 카페"),
    site: &Site::SWEA,
    link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5VwAr6APYDFAWu",
    seconds: 3,
    megabytes: 256,
    limits_confirmed: true,
    exam_sizes: SIDE.exam_sizes(),
    sizes: SIDE.sizes(),
    example: include_str!("example.in"),
    statement,
    accepted_cpp: include_str!("accepted.cpp"),
    validator_py: include_str!("validator.py"),
};

fn statement() -> Statement {
    let (exam_side, side) = (SIDE.exam_limit("N"), SIDE.limit("N"));
    Statement {
        rules: vec![
            text!(
                "A town has N × N cafes. Each number is the kind of dessert that a cafe sells.",
                "카페가 N × N으로 모여 있습니다. 각 칸의 수는 그 카페에서 파는 디저트의 종류입니다."
            ),
            text!(
                "A tour moves diagonally round a rectangle, inside the town, and ends where it began. Each side is at least one step, so one cafe alone, or a line out and back, is no tour.",
                "투어는 대각선으로 움직여 직사각형을 그리고 출발한 카페로 돌아옵니다. 지역을 벗어날 수 없고 각 변은 한 걸음 이상이어야 하므로, 제자리에 있거나 갔던 길을 되돌아오는 것은 투어가 아닙니다."
            ),
            text!(
                "No kind may come twice on a tour. Cafes inside the rectangle play no part.",
                "한 투어에서 같은 종류를 두 번 먹을 수 없습니다. 직사각형 안쪽의 카페는 상관없습니다."
            ),
            text!(
                "The answer is the most cafes on any tour, with the start counted once, or -1 if there is no tour.",
                "한 투어에서 들를 수 있는 카페 수의 최댓값이 답입니다. 출발한 카페는 한 번만 세고, 가능한 투어가 없으면 -1입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, N and N rows of N kinds.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 N 한 줄과 디저트 종류 N개씩 N줄."
        ),
        output: text!(
            "A line `#t answer` for each case, with t from 1.",
            "케이스마다 `#t 답` 한 줄. t는 1부터 셉니다."
        ),
        limits: vec![
            text!("{exam_side}", "{exam_side}"),
            text!("kinds are from 1 to {KINDS}", "디저트 종류는 1 이상 {KINDS} 이하"),
        ],
        reach: text!("{side}", "{side}"),
        explanation: text!(
            "The tour 2, 5, 8, 9, 6, 4 from row 1, column 2 has 6 cafes. Each of the three tours of 8 has a kind twice.",
            "1행 2열에서 출발해 2, 5, 8, 9, 6, 4를 먹는 투어는 카페가 6곳입니다. 8곳을 도는 투어 세 가지는 모두 같은 종류가 두 번 나옵니다."
        ),
    }
}
