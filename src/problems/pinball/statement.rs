//! The problem in our own words.

use super::case::{EXAM_BLACK_HOLES, SIDE};
use crate::base::{Text, text};
use crate::puzzle::{Info, Site, Statement};

pub(super) const INFO: Info = Info {
    id: "pinball",
    number: Some(5650),
    title: Text::new("Pinball", "핀볼 게임"),
    site: &Site::SWEA,
    link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRF8s6ezEDFAUo",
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
                "The board has N × N cells: -1 is a black hole, 0 is empty, 1 ◣, 2 ◤, 3 ◥ and 4 ◢ are triangles, 5 ■ is a square, and 6 to 10 are wormholes.",
                "보드는 N × N 칸입니다. -1은 블랙홀, 0은 빈칸, 1 ◣, 2 ◤, 3 ◥, 4 ◢는 삼각형, 5 ■는 사각형, 6~10은 웜홀입니다."
            ),
            text!(
                "A game starts on any empty cell, heading up, down, left or right. The ball moves one cell at a time.",
                "아무 빈칸에서나 상하좌우 중 한 방향으로 공을 굴려 시작합니다. 공은 한 칸씩 움직입니다."
            ),
            text!(
                "A triangle's slope turns the ball by a right angle. A flat side, or the wall round the board, sends it back. Each such hit scores 1.",
                "공은 삼각형의 빗면에 닿으면 직각으로 꺾이고, 평평한 면이나 보드를 둘러싼 벽에 닿으면 되돌아갑니다. 한 번 부딪힐 때마다 1점입니다."
            ),
            text!(
                "A wormhole number appears twice or not at all. A ball that enters one leaves its twin with the same heading, and scores nothing.",
                "웜홀은 같은 번호끼리 둘씩 짝을 이룹니다. 한쪽에 들어간 공은 방향을 유지한 채 다른 쪽에서 나오며, 점수는 없습니다."
            ),
            text!(
                "The game ends, keeping its score, when the ball enters a black hole or its start cell, from any side.",
                "공이 블랙홀에 빠지거나, 어느 방향에서든 출발한 칸에 들어오면 그때까지의 점수로 게임이 끝납니다."
            ),
            text!(
                "The answer is the best score of any game, or 0 if no cell is empty.",
                "가능한 모든 게임 중 가장 높은 점수가 답입니다. 빈칸이 없으면 0입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, N and N rows of N cells.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 N 한 줄과 칸 N개씩 N줄."
        ),
        output: text!(
            "A line `#t answer` for each case, with t from 1.",
            "케이스마다 `#t 답` 한 줄. t는 1부터 셉니다."
        ),
        limits: vec![
            text!("{exam_side}", "{exam_side}"),
            text!(
                "at most {EXAM_BLACK_HOLES} black holes on a board",
                "블랙홀은 한 보드에 {EXAM_BLACK_HOLES}개 이하"
            ),
        ],
        reach: text!("{side}, with any number of black holes", "{side}, 블랙홀 수 제한 없음"),
        explanation: text!(
            "Start at row 3, column 1, heading right. The ball hits ◢, ◥ and the left wall, then ◥ and ◢ again on its way back to the start: 5 points.",
            "3행 1열에서 오른쪽으로 굴리면 ◢, ◥, 왼쪽 벽에 부딪힌 뒤, 돌아오는 길에 ◥, ◢에 다시 부딪히고 출발한 칸에 들어옵니다. 모두 5점입니다."
        ),
    }
}
