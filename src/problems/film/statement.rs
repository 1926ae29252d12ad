//! The problem in our own words.

use super::case::{COLS, ROWS};
use crate::base::{Text, text};
use crate::puzzle::{Info, Site, Statement};

pub(super) const INFO: Info = Info {
    id: "film",
    number: Some(2112),
    title: Text::new("Protective film", "보호 필름"),
    site: &Site::SWEA,
    link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5V1SYKAaUDFAWu",
    seconds: 5,
    megabytes: 256,
    limits_confirmed: true,
    exam_sizes: ROWS.exam_sizes(),
    sizes: ROWS.sizes(),
    example: include_str!("example.in"),
    statement,
    accepted_cpp: include_str!("accepted.cpp"),
    validator_py: include_str!("validator.py"),
};

fn statement() -> Statement {
    let (exam_rows, rows, cols) = (ROWS.exam_limit("D"), ROWS.limit("D"), COLS.exam_limit("W"));
    Statement {
        rules: vec![
            text!(
                "A film has D rows and W columns of bits: 0 is type A, and 1 is type B.",
                "필름은 D행 W열입니다. 각 칸은 0(특성 A) 또는 1(특성 B)입니다."
            ),
            text!(
                "A column is good if it has K or more equal bits in a row, of either value and anywhere. The film passes if every column is good.",
                "한 열에서 같은 값이 세로로 K개 이상 이어지면 그 열은 합격입니다. 값과 위치는 열마다 달라도 됩니다. 모든 열이 합격해야 필름이 검사를 통과합니다."
            ),
            text!(
                "A dose turns one whole row into 0s or into 1s. Each dose has its own value, and dosed rows need not touch.",
                "약품을 한 번 넣으면 한 행 전체가 0 또는 1로 바뀝니다. 값은 넣을 때마다 고를 수 있고, 넣는 행끼리 붙어 있지 않아도 됩니다."
            ),
            text!(
                "The answer is the fewest doses after which the film passes: 0 if it passes as it is, and never more than K.",
                "검사를 통과하는 데 필요한 최소 투입 횟수가 답입니다. 그대로 통과하면 0이고, K를 넘는 일은 없습니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `D W K` and D rows of W bits.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `D W K` 한 줄과 칸 W개씩 D줄."
        ),
        output: text!(
            "A line `#t answer` for each case, with t from 1.",
            "케이스마다 `#t 답` 한 줄. t는 1부터 셉니다."
        ),
        limits: vec![text!("{exam_rows}, {cols}, 1 ≤ K ≤ D", "{exam_rows}, {cols}, 1 ≤ K ≤ D")],
        reach: text!(
            "{rows}, and no larger than the exam, because the search is exponential",
            "{rows}. 탐색이 지수 시간이라 시험보다 큰 입력은 받지 않습니다"
        ),
        explanation: text!(
            "Columns 2, 3 and 5 have no three equal bits in a row, and no single dose mends them all. Turning rows 1 and 3 into 0s does, so the answer is 2.",
            "2, 3, 5열에는 같은 값이 세 개 이어진 곳이 없고, 한 번 넣어서는 모든 열을 합격시킬 수 없습니다. 1행과 3행을 0으로 바꾸면 통과하므로 답은 2입니다."
        ),
    }
}
