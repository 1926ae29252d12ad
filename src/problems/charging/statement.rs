//! The problem in our own words.

use super::case::{CHARGERS, POWER, RANGE, SECONDS};
use crate::base::{Text, text};
use crate::puzzle::{Info, Site, Statement};

pub(super) const INFO: Info = Info {
    id: "charging",
    number: Some(5644),
    title: Text::new("Wireless charging", "무선 충전"),
    site: &Site::SWEA,
    link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRDL1aeugDFAUo",
    seconds: 3,
    megabytes: 256,
    limits_confirmed: false,
    exam_sizes: SECONDS.exam_sizes(),
    sizes: SECONDS.sizes(),
    example: include_str!("example.in"),
    statement,
    accepted_cpp: include_str!("accepted.cpp"),
    validator_py: include_str!("validator.py"),
};

fn statement() -> Statement {
    let fields = [(SECONDS, "M"), (CHARGERS, "A"), (RANGE, "C"), (POWER, "P")];
    let exam = fields.map(|(field, symbol)| field.exam_limit(symbol)).join(", ");
    let reach = fields.map(|(field, symbol)| field.limit(symbol)).join(", ");
    Statement {
        rules: vec![
            text!(
                "The map has 10 × 10 squares. In a position (X, Y), X is the column and Y the row, both from 1 at the top left.",
                "지도는 10 × 10칸입니다. 좌표 (X, Y)에서 X는 열, Y는 행이고 왼쪽 위가 (1, 1)입니다."
            ),
            text!(
                "Walker A starts at (1, 1) and walker B at (10, 10). Each second both move: 0 stays, 1 is up, 2 right, 3 down and 4 left.",
                "사용자 A는 (1, 1), B는 (10, 10)에서 출발해 1초마다 함께 움직입니다. 0은 제자리, 1은 위, 2는 오른쪽, 3은 아래, 4는 왼쪽입니다."
            ),
            text!(
                "A charger of range C covers the squares at most C steps away, counting rows plus columns.",
                "충전 범위가 C인 충전기는 행의 차와 열의 차를 더한 거리가 C 이하인 칸에 닿습니다."
            ),
            text!(
                "Before the first move and after each move, each walker may use one charger that covers it. A charger gives its power P to one user, or half of it to each of two.",
                "출발 전과 매번 움직인 뒤에, 각 사용자는 자기 칸에 닿는 충전기 하나를 쓸 수 있습니다. 혼자 쓰면 성능 P만큼, 둘이 함께 쓰면 절반씩 충전됩니다."
            ),
            text!(
                "The answer is the most that both can collect together over those M + 1 moments.",
                "이 M + 1번 동안 두 사람이 충전한 양의 합의 최댓값이 답입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `M A`, a line of walker A's M moves, a line of walker B's, and A chargers as `X Y C P`, one to a line.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `M A` 한 줄, 사용자 A의 이동 M개 한 줄, 사용자 B의 이동 M개 한 줄, 충전기마다 `X Y C P` 한 줄씩 A줄."
        ),
        output: text!(
            "A line `#t answer` for each case, with t from 1.",
            "케이스마다 `#t 답` 한 줄. t는 1부터 셉니다."
        ),
        limits: vec![
            text!("{exam}", "{exam}"),
            text!(
                "P is even, no two chargers share a square, and no move leaves the map",
                "P는 짝수이고, 충전기의 위치는 서로 다르며, 지도 밖으로 나가는 이동은 없음"
            ),
        ],
        reach: text!(
            "{reach}, with odd powers and chargers on one square",
            "{reach}, 홀수 성능과 같은 칸에 놓인 충전기도 허용"
        ),
        explanation: text!(
            "At second 6 only B is covered, by the 40. At seconds 8 and 9 the 100 covers both, so B takes the 40 and leaves the 100 to A. Then they part: 40 + 140 + 140 = 320.",
            "6초에는 B만 성능 40인 충전기에 닿습니다. 8초와 9초에는 성능 100인 충전기가 둘 다에 닿으므로, 이를 A에게 양보하고 B는 40을 씁니다. 그 뒤로는 둘 다 범위를 벗어나 40 + 140 + 140 = 320입니다."
        ),
    }
}
