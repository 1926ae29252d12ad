//! The problem in our own words.

use super::case::{HOURS, ROWS};
use crate::base::{Text, text};
use crate::puzzle::{Info, Site, Statement};

pub(super) const INFO: Info = Info {
    id: "fugitive",
    number: Some(1953),
    title: Text::new("Catching the fugitive", "탈주범 검거"),
    site: &Site::SWEA,
    link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5PpLlKAQ4DFAUq",
    // Copies of the statement give both 1 s and 3 s.
    seconds: 3,
    megabytes: 256,
    limits_confirmed: false,
    exam_sizes: ROWS.exam_sizes(),
    sizes: ROWS.sizes(),
    example: include_str!("example.in"),
    statement,
    accepted_cpp: include_str!("accepted.cpp"),
    validator_py: include_str!("validator.py"),
};

fn statement() -> Statement {
    let (exam_sides, sides) = (ROWS.exam_limit("N, M"), ROWS.limit("N, M"));
    let (exam_hours, hours) = (HOURS.exam_limit("L"), HOURS.limit("L"));
    Statement {
        rules: vec![
            text!(
                "The map has N rows and M columns, counted from 0. A square holds no pipe (0), or one that is open on all sides (1 ┼), up and down (2 │), left and right (3 ─), up and right (4 └), down and right (5 ┌), down and left (6 ┐), or up and left (7 ┘).",
                "지도는 N행 M열이고 행과 열은 0부터 셉니다. 0은 터널이 없는 칸이고, 1(┼)은 상하좌우, 2(│)는 상하, 3(─)은 좌우, 4(└)는 상우, 5(┌)는 하우, 6(┐)은 하좌, 7(┘)은 상좌로 뚫린 터널입니다."
            ),
            text!(
                "Two squares side by side are linked only if each is open towards the other.",
                "이웃한 두 칸은 양쪽 모두 서로를 향해 뚫려 있을 때만 이어집니다."
            ),
            text!(
                "At hour 1 the fugitive is at the manhole in row R, column C. In each later hour he crosses one link or stays.",
                "탈주범은 1시간째에 R행 C열의 맨홀에 있습니다. 그 뒤로는 한 시간마다 이어진 칸으로 한 칸 움직이거나 제자리에 머뭅니다."
            ),
            text!(
                "The answer is the number of squares that he could be on at hour L: the manhole, and all within L - 1 links of it.",
                "L시간째에 탈주범이 있을 수 있는 칸의 수가 답입니다. 맨홀과, 맨홀에서 L - 1번 이내로 움직여 닿는 칸을 모두 셉니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `N M R C L` and N rows of M pipes.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `N M R C L` 한 줄과 칸 M개씩 N줄."
        ),
        output: text!(
            "A line `#t answer` for each case, with t from 1.",
            "케이스마다 `#t 답` 한 줄. t는 1부터 셉니다."
        ),
        limits: vec![
            text!("{exam_sides}, {exam_hours}", "{exam_sides}, {exam_hours}"),
            text!("the manhole is on a pipe", "맨홀은 항상 터널 위에 있음"),
        ],
        reach: text!("{sides}, {hours}", "{sides}, {hours}"),
        explanation: text!(
            "From the crossing he can go up, left or right; the level pipe below is closed towards it. Each of the three ways leads one square further by hour 3, which makes 7 squares with the manhole.",
            "맨홀에서 위, 왼쪽, 오른쪽으로 갈 수 있고, 아래의 좌우 터널은 맨홀 쪽이 막혀 있습니다. 3시간째에는 세 갈래 모두 한 칸씩 더 가므로 맨홀까지 7칸입니다."
        ),
    }
}
