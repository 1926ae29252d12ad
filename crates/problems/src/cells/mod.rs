//! Stem cell culture (줄기세포배양, SWEA 5653): how many cells are alive after some hours of growth.
//!
//! ```
//! use gridjudge::cells::{self, Dish};
//!
//! // A cell of vitality 1 has four children at hour 2, and dies in that same hour.
//! let dish = Dish::new(1, 1, 2, [1])?;
//! assert_eq!(cells::solve(&dish), 4);
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod api;
mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;
mod timeline;

pub use api::{parse, solve};
pub use case::Dish;
use case::{HOURS, MOST_VITALITY, ROWS};
use kit::puzzle::shrink::lower;
use kit::puzzle::{
    AnyPuzzle, Dispute, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Slowdown,
    Statement, in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Answer, Outcome, Text, Vectors, text};
use rules::{AsStated, Cell, Rules};
use solve::survivors;

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Dish>();

impl Puzzle for Dish {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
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
        warns_of_harsh_shapes: true,
        example: EXAMPLE,
        statement,
        accepted_cpp: include_str!("accepted.cpp"),
        validator_py: include_str!("validator.py"),
    };
    const RULES: &'static Self::Rules = &AsStated;
    const SHAPES: &'static [Shape<Self>] = shapes::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const SLOWDOWNS: &'static [Slowdown<Self>] = mistakes::SLOWDOWNS;
    /// It is not known whether the real tests can have one.
    const DISPUTES: &'static [Dispute<Self>] = &[Dispute {
        when: Text::new("the dish has no cell", "줄기세포가 하나도 없을 때"),
        holds: |dish| dish.window.cells().iter().all(|&vitality| vitality == 0),
        example: None,
    }];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn solve(&self, _: Progress<'_>) -> Answer {
        Answer::from(survivors(self, Vectors::detect()) as i64)
    }

    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome {
        Outcome::prints(rules.count(self, &rules.history(self, earlier)))
    }

    /// Fewer hours, a smaller window, fewer cells, lower vitalities.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let Dish { window, hours } = self;
        // A fault that needs one phase of a cell's life shows a whole generation earlier too.
        let generations = (2..=MOST_VITALITY + 1).filter_map(|period| hours.checked_sub(period));
        let mut earlier: Vec<_> =
            lower(*hours, 1).chain(generations).filter(|&hours| hours > 0).collect();
        earlier.sort_unstable();
        earlier.dedup();
        let sooner = earlier.into_iter().map(|hours| Dish { window: window.clone(), hours });
        let smaller = window.cuts(1, 1).map(|cut| window.without(&cut)).chain(window.blanked(0));
        let present = (2..=MOST_VITALITY)
            .rev()
            .filter(|&vitality| window.cells().contains(&(vitality as i8)));
        let weaker = present.flat_map(move |from| {
            lower(from, 1).flat_map(move |to| {
                let window =
                    window.map(|vitality| if vitality == from as i8 { to as i8 } else { vitality });
                // A weaker cell is at the same point of its life sooner.
                let mut times = vec![
                    (hours * (to + 1)).div_ceil(from + 1),
                    (hours * to).div_ceil(from),
                    *hours,
                ];
                times.dedup();
                times.into_iter().map(move |hours| Dish { window: window.clone(), hours })
            })
        });
        sooner.chain(smaller.map(|window| Dish { window, hours: *hours })).chain(weaker)
    }

    fn facts(&self) -> Vec<Fact> {
        let cells = AsStated.history(self, &[]);
        let any = |holds: &dyn Fn(&Cell) -> bool| cells.iter().any(holds);
        let (last_row, last_col) = (self.window.rows() as i32 - 1, self.window.cols() as i32 - 1);
        let beyond = |Cell { at, .. }: &Cell| {
            (-at.row).max(-at.col).max(at.row - last_row).max(at.col - last_col)
        };
        let reach = cells.iter().map(beyond).max().unwrap_or(0);
        Fact::holding([
            (any(&|cell| cell.born > 0), "a cell spreads", "세포가 번식할 때"),
            (
                any(&|cell| cell.vitality == 1),
                "a cell has vitality 1",
                "생명력이 1인 세포가 있을 때",
            ),
            (
                any(&|cell| cell.vitality > 1),
                "a cell has a vitality above 1",
                "생명력이 2 이상인 세포가 있을 때",
            ),
            (
                any(&|cell| cell.vitality == MOST_VITALITY),
                "a cell has vitality 10",
                "생명력이 10인 세포가 있을 때",
            ),
            (
                any(&|cell| cell.was_contested),
                "different vitalities claim one square in the same hour",
                "생명력이 다른 세포들이 같은 시간에 한 칸으로 번식하려 할 때",
            ),
            (
                any(&|cell| AsStated.dies_at(cell) <= self.hours),
                "a cell dies",
                "죽는 세포가 있을 때",
            ),
            (
                any(&|cell| AsStated.dies_at(cell) == self.hours),
                "a cell dies in the last hour",
                "마지막 시간에 죽는 세포가 있을 때",
            ),
            (
                any(&|cell| cell.born == self.hours),
                "a cell is born in the last hour",
                "마지막 시간에 생기는 세포가 있을 때",
            ),
            (reach > 0, "the cells grow out of the window", "세포가 처음 영역 밖으로 퍼질 때"),
            (
                reach > 50,
                "the cells grow over 50 squares beyond the window",
                "세포가 처음 영역에서 50칸 넘게 퍼질 때",
            ),
            (
                reach > 100,
                "the cells grow over 100 squares beyond the window",
                "세포가 처음 영역에서 100칸 넘게 퍼질 때",
            ),
            (self.window.rows() != self.window.cols(), "N and M differ", "N과 M이 다를 때"),
            (
                self.window.rows().max(self.window.cols()) == *ROWS.exam_sizes().end(),
                "N or M is the largest allowed",
                "N이나 M이 최댓값일 때",
            ),
            (self.hours == 1, "K is 1", "K가 1일 때"),
            (
                self.hours == *HOURS.exam_sizes().end(),
                "K is the largest allowed",
                "K가 최댓값일 때",
            ),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "The dish is a grid with no edge. The input is an N × M window of it: 0 is empty, and any other number X is a cell of vitality X, born at hour 0.",
                "배양 용기는 끝이 없는 격자이고, 입력은 그중 N × M 영역입니다. 0은 빈칸, 그 밖의 수 X는 생명력이 X인 세포입니다. 이 세포들은 0시간째에 생긴 것으로 봅니다."
            ),
            text!(
                "From its birth a cell is dormant for X hours, then active for X hours, then dead. It keeps its square for good, even when dead.",
                "세포는 생긴 뒤 X시간 동안 비활성, 그다음 X시간 동안 활성 상태였다가 죽습니다. 죽은 뒤에도 자기 칸을 계속 차지합니다."
            ),
            text!(
                "One hour after it turns active, a cell spreads, once: each empty square above, below and beside it gets a newborn cell with the same X. With X = 1 it spreads in the hour that it dies.",
                "세포는 활성 상태가 되고 한 시간 뒤에 딱 한 번 번식합니다. 상하좌우의 빈칸마다 생명력이 같은 세포가 생깁니다. X = 1이면 죽는 바로 그 시간에 번식합니다."
            ),
            text!(
                "If several cells claim one square in the same hour, the largest X takes it.",
                "같은 시간에 여러 세포가 한 칸으로 번식하려 하면 생명력이 가장 큰 세포가 차지합니다."
            ),
            text!(
                "The answer is the number of dormant and active cells at hour K. Those born at hour K count; those that die at hour K do not.",
                "K시간 뒤에 살아 있는 세포(비활성 + 활성)의 수가 답입니다. K시간째에 생긴 세포는 세고, 그때 죽은 세포는 세지 않습니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `N M K` and N rows of M numbers.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `N M K` 한 줄과 수 M개씩 N줄."
        ),
        output: Dish::INFO.site.one_line_output(),
        limits: vec![in_symbols([
            ROWS.exam_limit("N, M"),
            HOURS.exam_limit("K"),
            format!("1 ≤ X ≤ {MOST_VITALITY}"),
        ])],
        reach: Some(in_symbols([ROWS.limit("N, M"), HOURS.limit("K")])),
        explanation: text!(
            "The 1 has four children at hour 2. At hour 4 they spread and die, and the 3 spreads too: it wins the square that both claim. That leaves seven new 1s, four new 3s and the first 3: 12 cells.",
            "생명력 1인 세포가 2시간째에 네 칸으로 번식합니다. 4시간째에는 그 4개가 번식하면서 죽고, 생명력 3인 세포도 번식해서 서로 겹치는 칸을 차지합니다. 새로 생긴 세포는 생명력 1이 7개, 생명력 3이 4개이고, 처음부터 있던 생명력 3인 세포까지 모두 12개입니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
1 4 4
1 0 0 3
";
