//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::puzzle::Mistake;
use kit::{Direction, Spot, Text};

use super::case::Game;
use super::rules::{Board, Crash, Rules, Santa, land};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    OUT_SANTA_BLOCKS,
    OUT_SANTA_TARGETED,
    TARGET_TIE_BROKEN_WRONGLY,
    TARGET_TIE_BROKEN_WRONGLY_TOP_LEFT,
    TARGET_TIE_BROKEN_WRONGLY_BY_COLUMN,
    SANTA_SHOVES_HIMSELF,
    SHOVE_NOT_PASSED_ON,
    SANTAS_WALK_IN_INPUT_ORDER,
];

const OUT_SANTA_BLOCKS: Mistake<dyn Rules> = Mistake::new(
    "out_santa_blocks",
    &OutBlocks,
    Text::new(
        "A Santa who is out still blocks his last cell.",
        "탈락한 산타가 마지막에 있던 칸을 계속 막습니다.",
    ),
    Text::new(
        "Clear a Santa's cell when he goes out, also when another Santa shoves him off.",
        "산타가 탈락하면 그 칸을 비우세요. 다른 산타에게 밀려 탈락할 때도 마찬가지입니다.",
    ),
);

struct OutBlocks;

impl Rules for OutBlocks {
    fn is_free(&self, board: &Board, at: Spot) -> bool {
        board.santas.iter().all(|santa| santa.at != at)
    }
}

const OUT_SANTA_TARGETED: Mistake<dyn Rules> = Mistake::new(
    "out_santa_targeted",
    &OutTargeted,
    Text::new(
        "Rudolph still runs at a Santa who is out.",
        "루돌프가 이미 탈락한 산타를 향해 돌진합니다.",
    ),
    Text::new(
        "Leave out the Santas who are out when you look for the nearest.",
        "가장 가까운 산타를 찾을 때 탈락한 산타는 빼세요.",
    ),
);

struct OutTargeted;

impl Rules for OutTargeted {
    fn is_target(&self, _: &Santa) -> bool {
        true
    }
}

const TARGET_TIE_BROKEN_WRONGLY: Mistake<dyn Rules> = Mistake::new(
    "target_tie_broken_wrongly",
    &TieBy(|at| (at.row, -at.col)),
    Text::new(
        "Among equally near Santas, Rudolph picks the wrong one.",
        "거리가 같은 산타가 여럿일 때 루돌프가 엉뚱한 산타를 고릅니다.",
    ),
    Text::new(
        "Take the larger row, and if the rows are equal, the larger column.",
        "행이 더 큰 산타를, 행도 같으면 열이 더 큰 산타를 고르세요.",
    ),
);

const TARGET_TIE_BROKEN_WRONGLY_TOP_LEFT: Mistake<dyn Rules> =
    TARGET_TIE_BROKEN_WRONGLY.or(&TieBy(|at| (-at.row, -at.col)));

const TARGET_TIE_BROKEN_WRONGLY_BY_COLUMN: Mistake<dyn Rules> =
    TARGET_TIE_BROKEN_WRONGLY.or(&TieBy(|at| (at.col, at.row)));

struct TieBy(fn(Spot) -> (i32, i32));

impl Rules for TieBy {
    fn tie_break(&self, at: Spot) -> (i32, i32) {
        self.0(at)
    }
}

const SANTA_SHOVES_HIMSELF: Mistake<dyn Rules> = Mistake::new(
    "santa_shoves_himself",
    &ShovesHimself,
    Text::new(
        "With D = 1 a Santa lands on the cell that he came from, and is shoved on as if another Santa were there.",
        "D = 1이면 산타가 원래 있던 칸에 떨어지는데, 거기 남은 자기 자신을 다른 산타로 보고 한 칸 더 밀립니다.",
    ),
    Text::new(
        "Clear the Santa's old cell before you look at the cell where he lands.",
        "떨어질 칸을 보기 전에 산타가 있던 칸부터 비우세요.",
    ),
);

struct ShovesHimself;

impl Rules for ShovesHimself {
    fn landing(&self, board: &Board, Crash { way, strength, is_hit, .. }: Crash) -> Spot {
        board.rudolph.steps(way, if strength == 1 && !is_hit { 2 } else { strength })
    }
}

const SHOVE_NOT_PASSED_ON: Mistake<dyn Rules> = Mistake::new(
    "shove_not_passed_on",
    &OneShove,
    Text::new(
        "A Santa who is shoved does not shove the next one.",
        "밀려난 산타가 그다음 칸의 산타를 다시 밀지 않습니다.",
    ),
    Text::new(
        "Repeat the shove, each time with the Santa who was just displaced, until a cell is empty or off the board.",
        "빈칸이나 판 밖이 나올 때까지, 방금 밀려난 산타가 다음 산타를 밀도록 반복하세요.",
    ),
);

struct OneShove;

impl Rules for OneShove {
    fn throw(&self, board: &mut Board, santa: usize, to: Spot, way: Direction) -> Vec<usize> {
        let shoved = land(board, santa, to);
        shoved.and_then(|next| land(board, next, to.step(way)));
        shoved.into_iter().collect()
    }
}

const SANTAS_WALK_IN_INPUT_ORDER: Mistake<dyn Rules> = Mistake::new(
    "santas_walk_in_input_order",
    &InputOrder,
    Text::new(
        "The Santas walk in the order of the input's lines.",
        "산타가 번호 순서가 아니라 입력된 순서대로 움직입니다.",
    ),
    Text::new(
        "The lines need not be in order. Store each Santa under his number.",
        "입력은 번호순이 아닐 수 있습니다. 산타를 번호에 맞춰 저장하세요.",
    ),
);

struct InputOrder;

impl Rules for InputOrder {
    fn order(&self, game: &Game) -> Vec<usize> {
        game.santas.iter().map(|&(santa, _)| santa).collect()
    }
}
