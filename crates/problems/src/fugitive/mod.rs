//! Catching the fugitive (탈주범 검거, SWEA 1953): how many squares of a pipe network a man can
//! have reached.
//!
//! ```
//! use gridjudge::fugitive::{self, Tunnels};
//!
//! // Two level pipes join. The upright one at the end is closed towards them.
//! let tunnels = Tunnels::new(1, 3, [3, 3, 2], (0, 0), 10)?;
//! assert_eq!(fugitive::solve(&tunnels), 2);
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
pub use case::Tunnels;
use case::{EXAM_SIDE, HOURS, ROWS};
use kit::puzzle::shrink::lower;
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Slowdown, Statement,
    in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Answer, Heading, Outcome, Text, text};
use rules::{AsStated, Rules, Visit, openings};
use solve::hiding_places;

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Tunnels>();

impl Puzzle for Tunnels {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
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
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn solve(&self, _: Progress<'_>) -> Answer {
        Answer::from(hiding_places(self) as i64)
    }

    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome {
        Outcome::prints(rules.visits(self, earlier).len())
    }

    /// Fewer rows and columns, fewer hours, fewer pipes, a manhole further on.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let &Tunnels { ref pipes, manhole, hours } = self;
        let least = *ROWS.exam_sizes().start();
        let smaller = pipes.cuts(least, least).filter_map(move |cut| {
            Some(Tunnels { manhole: cut.moved(manhole)?, pipes: pipes.without(&cut), hours })
        });
        let sooner = lower(hours, 1).map(|hours| Tunnels { hours, ..self.clone() });
        // A fault far down a tunnel needs less of the tunnel once the manhole has moved towards it.
        let steps =
            AsStated.onward(self, Visit::first(self)).into_iter().filter(move |_| hours > 1);
        let nearer = steps.map(move |step| Tunnels {
            manhole: step.at,
            hours: hours - 1,
            pipes: pipes.clone(),
        });
        let barer = pipes.blanked(0).filter_map(move |mut barer| {
            barer.set(manhole, pipes.at(manhole)?);
            (barer != *pipes).then_some(Tunnels { pipes: barer, manhole, hours })
        });
        smaller.chain(sooner).chain(barer).chain(nearer)
    }

    fn facts(&self) -> Vec<Fact> {
        let visits = AsStated.visits(self, &[]);
        let early = visits.iter().filter(|visit| visit.hour < self.hours);
        let ways = early.flat_map(|visit| {
            openings(self, visit.at).iter().map(|&heading| (heading, visit.at.step(heading)))
        });
        let is_closed = |(heading, to): (Heading, _)| {
            let sides = openings(self, to);
            !sides.is_empty() && !sides.contains(&heading.reversed())
        };
        let an_hour_later = hiding_places(&Tunnels { hours: self.hours + 1, ..self.clone() });
        let mut facts = Fact::holding([
            (self.hours == 1, "L is 1", "L이 1일 때"),
            (
                visits.len() == 1,
                "the fugitive cannot leave the manhole",
                "탈주범이 맨홀을 벗어나지 못할 때",
            ),
            (
                visits.len() > 1,
                "the fugitive can leave the manhole",
                "탈주범이 맨홀을 벗어날 수 있을 때",
            ),
            (
                an_hour_later > visits.len() as u64,
                "the hours run out before the tunnels do",
                "터널 끝까지 가기 전에 시간이 다 될 때",
            ),
            (
                ways.clone().any(is_closed),
                "a pipe opens towards a closed side of another",
                "터널이 이웃 터널의 막힌 쪽을 향할 때",
            ),
            (
                ways.clone().any(|(_, to)| !self.pipes.contains(to)),
                "a pipe opens towards the edge of the map",
                "터널이 지도 바깥을 향해 뚫려 있을 때",
            ),
            (self.pipes.rows() != self.pipes.cols(), "N and M differ", "N과 M이 다를 때"),
            (self.pipes.rows() == EXAM_SIDE, "N is the largest allowed", "N이 최댓값일 때"),
            (self.pipes.cols() == EXAM_SIDE, "M is the largest allowed", "M이 최댓값일 때"),
        ]);
        let met = (1..=7)
            .filter(|&pipe| visits.iter().any(|visit| self.pipes.at(visit.at) == Some(pipe)));
        facts.extend(met.map(|pipe| {
            Fact(text!(
                "the fugitive can reach a pipe {pipe}",
                "탈주범이 {pipe}번 터널에 갈 수 있을 때"
            ))
        }));
        facts
    }
}

fn statement() -> Statement {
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
                "L시간째에 탈주범이 있을 수 있는 칸의 수가 답입니다. 맨홀과, 맨홀에서 L - 1번 이내로 움직여 갈 수 있는 칸을 모두 셉니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `N M R C L` and N rows of M pipes.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `N M R C L` 한 줄과 칸 M개씩 N줄."
        ),
        output: Tunnels::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([ROWS.exam_limit("N, M"), HOURS.exam_limit("L")]),
            text!("the manhole is on a pipe", "맨홀은 항상 터널 위에 있음"),
        ],
        reach: Some(in_symbols([ROWS.limit("N, M"), HOURS.limit("L")])),
        explanation: text!(
            "From the crossing he can go up, left or right; the level pipe below is closed towards it. Each of the three ways leads one square further by hour 3, which makes 7 squares with the manhole.",
            "맨홀에서 위, 왼쪽, 오른쪽으로 갈 수 있고, 아래의 좌우 터널은 맨홀 쪽이 막혀 있습니다. 3시간째에는 세 갈래 모두 한 칸씩 더 가므로 맨홀까지 7칸입니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
5 5 2 2 3
0 0 0 0 0
0 0 5 3 6
5 3 1 6 2
2 0 3 4 7
0 0 0 0 0
";
