//! Building a trail (등산로 조성, SWEA 1949): the longest way downhill, with one cut allowed.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;

use case::{DEPTH, HEIGHT, MOST_PEAKS, Mountain, SIDE};
use kit::puzzle::shrink::{lower, square_cuts};
use kit::puzzle::{
    AnyPuzzle, Dispute, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Statement,
    in_symbols,
};
use kit::scene::Replay;
use kit::{Answer, Outcome, Text, text};
use rules::{AsStated, Rules};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Mountain>();

/// The statement's limits say 51 cases.
const SITE: Site = Site { cases_per_file: 51, ..Site::SWEA };

impl Puzzle for Mountain {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "trail",
        number: Some(1949),
        title: Text::new("Building a trail", "등산로 조성"),
        site: &SITE,
        link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5PoOKKAPIDFAUq",
        seconds: 3,
        megabytes: 256,
        limits_confirmed: true,
        exam_sizes: SIDE.exam_sizes(),
        sizes: SIDE.sizes(),
        warns_of_harsh_shapes: false,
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
            "cutting a lone peak would give a longer trail, if the next highest cells then became peaks",
            "하나뿐인 봉우리를 깎고 그다음으로 높은 칸에서 출발하면 답이 달라질 때",
        ),
        holds: gains_by_new_peaks,
        example: None,
    }];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, _: Progress<'_>) -> Answer {
        usize::from(solve::longest(self)).into()
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(rules.longest(self).len())
    }

    /// A smaller map, lower cells, a shallower cut.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let &Self { ref heights, depth } = self;
        let smaller =
            square_cuts(heights.rows(), *SIDE.sizes().start()).map(|cut| heights.without(&cut));
        let plainer = smaller.chain(heights.blanked(1)).chain(heights.lowered(1));
        let shallower = lower(depth.into(), 1)
            .map(|depth| Self { depth: depth as u8, heights: heights.clone() });
        plainer.map(move |heights| Self { heights, depth }).chain(shallower)
    }

    fn facts(&self) -> Vec<Fact> {
        let (trail, peaks) = (AsStated.longest(self), self.peaks());
        let uncut = peaks.iter().map(|&peak| AsStated.longest_from(self, peak, false).len()).max();
        let needs_cut = uncut < Some(trail.len());
        let cut = trail.iter().find(|step| step.is_cut).filter(|_| needs_cut);
        let cut_by = cut.map(|step| i32::from(self.heights[step.at]) - step.height);
        Fact::holding([
            (peaks.len() > 1, "there are several peaks", "봉우리가 여럿일 때"),
            (peaks.len() == MOST_PEAKS, "there are five peaks", "봉우리가 5개일 때"),
            (
                trail[0].at != peaks[0],
                "the longest trail does not start on the first peak",
                "가장 긴 등산로가 첫 봉우리에서 시작하지 않을 때",
            ),
            (self.depth > 1, "K is more than 1", "K가 2 이상일 때"),
            (needs_cut, "the longest trail needs the cut", "깎아야 가장 긴 등산로가 나올 때"),
            (!needs_cut, "no cut makes the trail longer", "깎아도 등산로가 길어지지 않을 때"),
            (
                cut_by == Some(self.depth.into()),
                "the cut is exactly K deep",
                "정확히 K만큼 깎을 때",
            ),
            (
                cut.is_some_and(|step| step.height < 1),
                "a cell is cut to below 1",
                "높이를 1보다 낮게 깎을 때",
            ),
            (
                cut.is_some_and(|step| peaks.contains(&step.at)),
                "the cut cell is a peak",
                "봉우리를 깎을 때",
            ),
        ])
    }
}

/// The statement does not say whether cutting a lone peak makes the next highest cells peaks.
fn gains_by_new_peaks(mountain: &Mountain) -> bool {
    let [peak] = mountain.peaks()[..] else { return false };
    let (highest, longest) = (mountain.heights[peak], solve::longest(mountain));
    // All heights are raised, so that a cut can go below the lowest.
    let raised = mountain.heights.map(|height| height + mountain.depth);
    (highest..highest + mountain.depth).any(|cut_to| {
        solve::longest(&Mountain { heights: raised.with([peak], cut_to), depth: 0 }) > longest
    })
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "The map has N × N heights. The peaks are all the cells with the greatest height.",
                "지도는 N × N칸이고 칸마다 높이가 있습니다. 가장 높은 칸은 모두 봉우리입니다."
            ),
            text!(
                "A trail starts on a peak, and steps up, down, left or right, each time to a strictly lower cell.",
                "등산로는 봉우리에서 시작해 상하좌우로, 반드시 더 낮은 칸으로만 이어집니다."
            ),
            text!(
                "You may cut one cell, once, by 1 to K. It may end up below 1. The peaks stay those of the map as it was given.",
                "딱 한 칸을 1 이상 K 이하만큼 깎을 수 있습니다. 높이가 1보다 낮아져도 됩니다. 봉우리는 깎기 전의 지도로 정합니다."
            ),
            text!(
                "The answer is the most cells that a trail can have.",
                "등산로가 지나는 칸 수의 최댓값이 답입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `N K` and N rows of N heights.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `N K` 한 줄과 높이 N개씩 N줄."
        ),
        output: Mountain::INFO.site.one_line_output(),
        limits: vec![in_symbols([SIDE.exam_limit("N"), DEPTH.exam_limit("K")]), {
            let most = *HEIGHT.sizes().end();
            text!(
                "heights from 1 to {most}, with at most {MOST_PEAKS} peaks",
                "높이는 1 이상 {most} 이하, 봉우리는 {MOST_PEAKS}개 이하"
            )
        }],
        reach: Some(text!(
            "The same, with any number of peaks.",
            "시험과 같되 봉우리 수에는 제한이 없습니다."
        )),
        explanation: text!(
            "From the 9 the trail takes the 7, cuts the 8 to 6, and goes on by 5, 4, 2 and 1. That is 7 cells.",
            "9에서 7로 내려간 뒤 8을 6으로 깎고 5, 4, 2, 1로 이어 갑니다. 모두 7칸입니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
3 2
9 7 8
1 1 5
3 2 4
";
