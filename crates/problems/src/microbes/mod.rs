//! Quarantined microbes (미생물 격리, SWEA 2382): how many are left after colonies move and merge.

mod case;
mod format;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;
mod timeline;

use case::{COLONIES, Colony, HOURS, Quarantine, SIDE, SIZE};
use kit::puzzle::shrink::{lower, square_cuts, with_one_simpler, without_runs};
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Answer, Outcome, Text, text};
use rules::{AsStated, Phase, Rules, meetings, total};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Quarantine>();

impl Puzzle for Quarantine {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "microbes",
        number: Some(2382),
        title: Text::new("Quarantined microbes", "미생물 격리"),
        site: &Site::SWEA,
        link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV597vbqAH0DFAVl",
        seconds: 5,
        megabytes: 256,
        limits_confirmed: false,
        exam_sizes: SIDE.exam_sizes(),
        sizes: SIDE.sizes(),
        warns_of_harsh_shapes: true,
        example: EXAMPLE,
        statement,
        accepted_cpp: include_str!("accepted.cpp"),
        validator_py: include_str!("validator.py"),
    };
    const RULES: &'static Self::Rules = &AsStated;
    const SHAPES: &'static [Shape<Self>] = shapes::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn solve(&self, _: Progress<'_>) -> Answer {
        self.left.into()
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(total(&rules.play(self, &mut |_, _, _| ())))
    }

    /// Fewer hours, a later start, fewer colonies, a smaller board, smaller colonies.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let &Self { side, hours, ref colonies, .. } = self;
        let sooner = lower(hours, 1).map(move |hours| (side, hours, colonies.clone()));
        let later = lower(hours, 1).filter_map(move |rest| {
            let start = Self::new(side, hours - rest, colonies.clone()).ok()?;
            let then = AsStated.play(&start, &mut |_, _, _| ());
            Some((side, rest, then.into_iter().map(|(_, colony)| colony).collect()))
        });
        let smaller = square_cuts(side, *SIDE.sizes().start()).map(move |cut| {
            let moved = |colony: &Colony| Some(Colony { at: cut.moved(colony.at)?, ..*colony });
            (side - cut.rows.len(), hours, colonies.iter().filter_map(moved).collect())
        });
        let halved = colonies
            .iter()
            .map(|&colony| Colony { size: colony.size.div_ceil(2), ..colony })
            .collect();
        let lighter = with_one_simpler(colonies, |&colony| {
            lower(colony.size, 1).map(move |size| Colony { size, ..colony })
        });
        let with = move |colonies| (side, hours, colonies);
        let all =
            sooner.chain(later).chain(without_runs(colonies.clone()).map(with)).chain(smaller);
        all.chain([halved].into_iter().chain(lighter).map(with))
            .filter_map(legal)
            .filter(move |case| case != self)
    }

    fn facts(&self) -> Vec<Fact> {
        let [mut bounces, mut odd, mut dies, mut at_the_end, mut outweighed] = [false; 5];
        let mut most = 1;
        AsStated.play(self, &mut |hour, phase, colonies| {
            for meeting in meetings(colonies).iter().filter(|_| phase == Phase::Moved) {
                let (Colony { at, size, .. }, sum) = (meeting[0].1, total(meeting));
                if at.is_on_rim(self.side) {
                    (bounces, odd, dies) = (true, odd || size % 2 == 1, dies || size == 1);
                    at_the_end |= hour == self.hours;
                }
                most = most.max(meeting.len());
                outweighed |= meeting.iter().all(|(_, colony)| 2 * colony.size <= sum);
            }
        });
        Fact::holding([
            (self.hours > 1, "M is more than 1", "M이 2 이상일 때"),
            (bounces, "a colony reaches the poison", "군집이 약품에 닿을 때"),
            (odd, "a colony of odd size is halved", "크기가 홀수인 군집이 약품에 닿을 때"),
            (dies, "a colony dies out", "군집이 사라질 때"),
            (
                at_the_end,
                "a colony reaches the poison in the last hour",
                "마지막 시간에 군집이 약품에 닿을 때",
            ),
            (most > 1, "colonies meet", "군집이 만날 때"),
            (most > 2, "three or more colonies meet", "군집이 셋 이상 한 칸에서 만날 때"),
            (
                outweighed,
                "the largest colony of a meeting is no larger than the others together",
                "한 칸에 모인 군집 중 가장 큰 것이 나머지를 합친 것보다 크지 않을 때",
            ),
            (self.colonies.len() < self.side - 1, "K is less than N - 1", "K가 N - 1보다 작을 때"),
        ])
    }
}

fn legal((side, hours, colonies): (usize, usize, Vec<Colony>)) -> Option<Quarantine> {
    let is_allowed =
        |colony: &Colony| !colony.at.is_on_rim(side) && SIZE.sizes().contains(&colony.size);
    if colonies.is_empty() || !colonies.iter().all(is_allowed) {
        return None;
    }
    Quarantine::new(side, hours, colonies).ok()
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "The area has N × N cells, with rows and columns counted from 0. Its outermost ring is poisoned. K colonies each have a cell, a size and a heading: 1 up, 2 down, 3 left or 4 right.",
                "구역은 N × N칸이고 행과 열은 0부터 셉니다. 가장자리 칸에는 약품이 칠해져 있습니다. 군집 K개에는 각각 위치, 미생물 수, 방향(1 상, 2 하, 3 좌, 4 우)이 있습니다."
            ),
            text!(
                "Each hour all colonies move one cell at the same time.",
                "한 시간마다 모든 군집이 동시에 한 칸씩 움직입니다."
            ),
            text!(
                "A colony that is now on the poison is halved, rounding down, and turns round. At size 0 it is gone.",
                "약품이 있는 칸에 닿은 군집은 미생물 수가 절반(버림)이 되고 방향이 반대로 바뀝니다. 0이 되면 사라집니다."
            ),
            text!(
                "Colonies in one cell become one. Its size is their sum, and its heading is that of the largest of them.",
                "한 칸에 모인 군집은 하나로 합쳐집니다. 미생물 수는 모두 더한 값이고, 방향은 그중 가장 컸던 군집의 방향입니다."
            ),
            text!(
                "The answer is the sum of all sizes after M hours.",
                "M시간 뒤에 남은 미생물 수의 합이 답입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `N M K` and K lines `row column size heading`.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `N M K` 한 줄과 `행 열 미생물수 방향` K줄."
        ),
        output: Quarantine::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([SIDE.exam_limit("N"), HOURS.exam_limit("M"), COLONIES.exam_limit("K")]),
            {
                let most = *SIZE.sizes().end();
                text!(
                    "at the start each colony has 1 to {most} microbes, and a cell of its own off the poison",
                    "처음에 군집의 미생물 수는 1 이상 {most} 이하이고, 군집은 약품이 없는 서로 다른 칸에 있음"
                )
            },
            text!("two colonies of the same size never meet", "크기가 같은 군집끼리는 만나지 않음"),
        ],
        reach: Some(text!(
            "The same, with as few as one colony.",
            "시험과 같되 군집은 하나만 있어도 됩니다."
        )),
        explanation: text!(
            "In the first hour 5, 6 and 8 merge and head left, as the 8 did, while the 9 is halved to 4 and the 1 dies. In the third hour the 19 is halved to 9, which leaves 13.",
            "첫 한 시간에 5, 6, 8이 합쳐져 8이 가던 왼쪽을 향하고, 9는 4가 되고, 1은 사라집니다. 3시간째에 19가 약품에 닿아 9가 되므로 13이 남습니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
5 3 5
1 2 5 2
3 2 6 1
2 3 8 3
1 3 9 1
3 1 1 2
";
