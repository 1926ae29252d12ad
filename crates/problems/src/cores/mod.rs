//! Connecting the cores (프로세서 연결하기, SWEA 1767): the least wire that powers the most cores.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;

use case::{Chip, MOST_CORES, SIDE};
use kit::puzzle::shrink::square_cuts;
use kit::puzzle::{
    Allowance, AnyPuzzle, Dispute, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site,
    Statement, in_symbols,
};
use kit::scene::Replay;
use kit::{Answer, Heading, Outcome, Spot, Text, text};
use rules::{AsStated, Rules, bare, length};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Chip>();

/// This problem has more cases than most on the site, and its own times for Java and Python.
const SITE: Site = Site {
    cases_per_file: 60,
    jvm: Allowance::scaled((2, 0), (1, 0)),
    cpython: Allowance::scaled((4, 0), (1, 0)),
    pypy: Allowance::scaled((4, 0), (1, 0)),
    node: Allowance::scaled((4, 0), (1, 0)),
    ..Site::SWEA
};

impl Puzzle for Chip {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "cores",
        number: Some(1767),
        title: Text::new("Connecting the cores", "프로세서 연결하기"),
        site: &SITE,
        link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV4suNtaXFEDFAUf",
        seconds: 2,
        megabytes: 256,
        limits_confirmed: true,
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
    const DISPUTES: &'static [Dispute<Self>] = &[Dispute {
        when: Text::new(
            "no wire can be laid, so that the answer is 0",
            "전선을 하나도 놓을 수 없어 답이 0일 때",
        ),
        holds: |chip| {
            let board = bare(chip);
            chip.inner_cores()
                .into_iter()
                .flat_map(|core| AsStated.ways(&board, core))
                .all(|way| way.is_none())
        },
        example: Some(
            "1\n7\n1 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n",
        ),
    }];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, _: Progress<'_>) -> Answer {
        solve::least_wire(self).into()
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(length(&rules.best(self).wires))
    }

    /// Fewer cores, a smaller chip, and inner cores moved out to the rim, where they only block.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let (cells, last) = (&self.cells, self.cells.rows() as i32 - 1);
        let smaller =
            square_cuts(cells.rows(), *SIDE.sizes().start()).map(|cut| cells.without(&cut));
        let moved_out = self.inner_cores().into_iter().flat_map(move |at| {
            let rim = [
                Spot { row: 0, ..at },
                Spot { row: last, ..at },
                Spot { col: 0, ..at },
                Spot { col: last, ..at },
            ];
            rim.map(|to| cells.with([at], 0).with([to], 1))
        });
        cells.blanked(0).chain(smaller).chain(moved_out).map(|cells| Self { cells })
    }

    fn facts(&self) -> Vec<Fact> {
        let (inner, wires, board) = (self.inner_cores(), AsStated.best(self).wires, bare(self));
        let shortest =
            |core| AsStated.ways(&board, core).into_iter().flatten().map(|wire| wire.length).min();
        let shut_in = inner.iter().filter(|&&core| shortest(core).is_none()).count();
        let goes = |heading| wires.iter().any(|wire| wire.heading == heading);
        Fact::holding([
            (self.cores().len() > inner.len(), "a core is on the rim", "가장자리에 코어가 있을 때"),
            (inner.len() > 1, "several cores need a wire", "전선이 필요한 코어가 여럿일 때"),
            (
                wires.len() < inner.len(),
                "a core has to stay without power",
                "연결하지 못하는 코어가 있을 때",
            ),
            (shut_in > 0, "other cores shut a core in", "다른 코어에 사방이 막힌 코어가 있을 때"),
            (
                wires.len() + shut_in < inner.len(),
                "a core that has a way out is best left without a wire",
                "길이 있는데도 연결하지 않아야 하는 코어가 있을 때",
            ),
            (
                wires.iter().any(|wire| Some(wire.length) > shortest(wire.core)),
                "the shortest wires would cross",
                "가장 짧은 전선끼리 겹칠 때",
            ),
            (goes(Heading::Up), "a wire goes up", "위쪽으로 놓는 전선이 있을 때"),
            (goes(Heading::Down), "a wire goes down", "아래쪽으로 놓는 전선이 있을 때"),
            (goes(Heading::Left), "a wire goes left", "왼쪽으로 놓는 전선이 있을 때"),
            (goes(Heading::Right), "a wire goes right", "오른쪽으로 놓는 전선이 있을 때"),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "The chip has N × N cells, and some hold a core (1). Power runs round the outside.",
                "칩은 N × N칸이고 몇몇 칸에 코어(1)가 있습니다. 전원은 칩의 바깥 둘레에 흐릅니다."
            ),
            text!(
                "A core in the first or last row or column has power already.",
                "가장자리 칸에 있는 코어는 이미 전원이 연결돼 있습니다."
            ),
            text!(
                "Any other core may get one straight wire, up, down, left or right, out to the edge. Its length is the number of cells that it covers. It cannot pass a core or another wire.",
                "나머지 코어에는 상하좌우 중 한 방향으로 칩 끝까지 곧은 전선을 놓을 수 있습니다. 전선의 길이는 지나는 칸의 수이고, 코어나 다른 전선이 있는 칸은 지날 수 없습니다."
            ),
            text!(
                "Power as many cores as you can. The answer is the least total length of wire that does so.",
                "코어를 최대한 많이 연결할 때, 전선 길이 합의 최솟값이 답입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `N` and N rows of N cells.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `N` 한 줄과 칸 N개씩 N줄."
        ),
        output: Chip::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([SIDE.exam_limit("N")]),
            text!("1 to {MOST_CORES} cores", "코어는 1개 이상 {MOST_CORES}개 이하"),
        ],
        reach: Some(text!(
            "The same, with any number of cores on the rim.",
            "시험과 같되 가장자리의 코어 수에는 제한이 없습니다."
        )),
        explanation: text!(
            "The core in row 2 is blocked above and at both sides, so its wire goes down, with length 5. That leaves the core in row 4 no way to the left, so it needs 3. The total is 8.",
            "2행의 코어는 위와 양옆이 막혀 아래로 길이 5인 전선을 놓아야 합니다. 그러면 4행의 코어는 왼쪽으로 갈 수 없어 길이가 3이 됩니다. 합은 8입니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
7
0 1 1 0 0 0 0
1 1 0 0 0 0 1
0 0 0 0 0 0 0
0 0 1 0 0 0 0
0 0 0 0 0 0 0
0 0 0 0 0 0 0
0 0 0 0 0 0 0
";
