//! The problem in our own words.

use super::case::{HOURS, MOST_VITALITY, ROWS};
use crate::base::{Text, text};
use crate::puzzle::{Info, Site, Statement};

pub(super) const INFO: Info = Info {
    id: "cells",
    number: Some(5653),
    title: Text::new("Stem cell culture", "줄기세포배양"),
    site: &Site::SWEA,
    link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRJ8EKe48DFAUo",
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
    let (exam_hours, hours) = (HOURS.exam_limit("K"), HOURS.limit("K"));
    Statement {
        rules: vec![
            text!(
                "The dish is a grid with no edge. The input is an N × M window of it: 0 is empty, and any other number X is a cell of vitality X, born at hour 0.",
                "배양 용기는 끝이 없는 격자이고, 입력은 그중 N × M 영역입니다. 0은 빈칸, 그 밖의 수 X는 0시간에 태어난 생명력 X의 세포입니다."
            ),
            text!(
                "From its birth a cell is dormant for X hours, then active for X hours, then dead. It keeps its square for good, even when dead.",
                "세포는 태어나서 X시간 동안 비활성, 그다음 X시간 동안 활성 상태였다가 죽습니다. 죽은 뒤에도 자기 칸을 계속 차지합니다."
            ),
            text!(
                "One hour after it turns active, a cell spreads, once: each empty square above, below and beside it gets a newborn cell with the same X. With X = 1 it spreads in the hour that it dies.",
                "세포는 활성 상태가 되고 한 시간 뒤에 딱 한 번 번식합니다. 상하좌우의 빈칸마다 생명력이 같은 세포가 태어납니다. X = 1이면 죽는 바로 그 시간에 번식합니다."
            ),
            text!(
                "If several cells claim one square in the same hour, the largest X takes it.",
                "같은 시간에 여러 세포가 한 칸으로 번식하려 하면 생명력이 가장 큰 세포가 차지합니다."
            ),
            text!(
                "The answer is the number of dormant and active cells at hour K. Those born at hour K count; those that die at hour K do not.",
                "K시간 뒤에 비활성이거나 활성인 세포의 수가 답입니다. 정확히 K시간에 태어난 세포는 세고, 그때 죽은 세포는 세지 않습니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `N M K` and N rows of M numbers.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `N M K` 한 줄과 수 M개씩 N줄."
        ),
        output: text!(
            "A line `#t answer` for each case, with t from 1.",
            "케이스마다 `#t 답` 한 줄. t는 1부터 셉니다."
        ),
        limits: vec![text!(
            "{exam_sides}, {exam_hours}, 1 ≤ X ≤ {MOST_VITALITY}",
            "{exam_sides}, {exam_hours}, 1 ≤ X ≤ {MOST_VITALITY}"
        )],
        reach: text!("{sides}, {hours}", "{sides}, {hours}"),
        explanation: text!(
            "The 1 has four children at hour 2. At hour 4 they spread and die, and the 3 spreads too: it wins the square that both claim. That leaves seven new 1s, four new 3s and the first 3: 12 cells.",
            "생명력 1인 세포가 2시간에 네 칸으로 번식합니다. 4시간에는 그 넷이 번식하며 죽고, 생명력 3인 세포도 번식해서 양쪽이 노린 칸을 차지합니다. 새로 태어난 1이 일곱, 3이 넷, 처음의 3이 하나 남아 모두 12개입니다."
        ),
    }
}
