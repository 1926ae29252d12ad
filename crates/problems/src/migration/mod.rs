//! Population movement (인구 이동, acmicpc.net 16234): for how many days countries share out
//! their people.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;
mod timeline;

use case::{Land, MOST_DAYS, MOST_PEOPLE, PEOPLE, SIDE};
use kit::puzzle::shrink::{lower, square_cuts};
use kit::puzzle::{
    AnyPuzzle, Dispute, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Statement,
    in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Answer, Outcome, Text, text};
use rules::{AsStated, Rules, is_open, shared_out, total};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Land>();

impl Puzzle for Land {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "migration",
        number: Some(16234),
        title: Text::new("Population movement", "인구 이동"),
        site: &Site::ACMICPC,
        link: "https://www.acmicpc.net/problem/16234",
        seconds: 2,
        megabytes: 512,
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
            "people move on more days than the statement promises",
            "인구 이동이 문제에서 보장한 날수보다 길 때",
        ),
        holds: |land| solve::days(land) > MOST_DAYS,
        example: None,
    }];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn solve(&self, _: Progress<'_>) -> Answer {
        solve::days(self).into()
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        rules.play(self, &mut |_, _, _| ()).map_or(Outcome::Endless, Outcome::prints)
    }

    /// A smaller land, the land a day later, and lower numbers.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let (people, (least, most)) = (&self.people, self.opening.clone().into_inner());
        let with = |people| Self { people, opening: self.opening.clone() };
        let smaller = square_cuts(people.rows(), 1).map(move |cut| with(people.without(&cut)));
        let next_day =
            std::iter::once_with(|| AsStated.unions(self).map(|unions| shared_out(self, &unions)));
        let halved = Self {
            people: people.map(|count| count / 2),
            opening: least.div_ceil(2)..=most.div_ceil(2),
        };
        let fewer = people.blanked(0).chain(people.lowered(0)).map(with);
        let lower_most = lower(most.into(), least.into()).map(move |most| least..=most as u8);
        let lower_least = lower(least.into(), 1).map(move |least| least as u8..=most);
        let ranges =
            lower_most.chain(lower_least).map(|opening| Self { opening, people: people.clone() });
        smaller
            .chain(next_day.flatten())
            .chain([halved])
            .chain(fewer)
            .chain(ranges)
            .filter(move |land| land != self)
    }

    fn facts(&self) -> Vec<Fact> {
        let [mut several, mut remainder, mut at_least, mut at_most, mut shut_inside, mut deserted] =
            [false; 6];
        let mut largest = 0;
        let days = AsStated.play(self, &mut |land, unions, after| {
            several |= unions.len() > 1;
            for union in unions {
                largest = largest.max(union.len());
                remainder |= total(land, union) != total(after, union);
                for (at, to) in union.iter().flat_map(|&at| at.neighbours().map(|to| (at, to))) {
                    let difference =
                        land.people.at(to).map(|other| other.abs_diff(land.people[at]));
                    at_least |= difference == Some(*land.opening.start());
                    at_most |= difference == Some(*land.opening.end());
                    shut_inside = shut_inside || !is_open(land, at, to) && union.contains(&to);
                    deserted |= land.people[at] == 0;
                }
            }
        });
        Fact::holding([
            (days == Some(0), "nobody moves", "인구 이동이 전혀 없을 때"),
            (days > Some(0), "people move", "인구 이동이 있을 때"),
            (days > Some(1), "people move on more than one day", "인구 이동이 이틀 이상 이어질 때"),
            (several, "one day has several unions", "하루에 연합이 여럿 생길 때"),
            (largest > 2, "a union has three or more countries", "세 나라 이상인 연합이 있을 때"),
            (remainder, "an average is rounded down", "평균을 낼 때 나머지가 생길 때"),
            (
                at_least,
                "two neighbours differ by exactly L",
                "이웃한 두 나라의 인구 차이가 정확히 L일 때",
            ),
            (
                at_most,
                "two neighbours differ by exactly R",
                "이웃한 두 나라의 인구 차이가 정확히 R일 때",
            ),
            (
                shut_inside,
                "two neighbours are in one union although their own border is shut",
                "국경이 닫힌 두 이웃이 다른 길로 이어져 한 연합이 될 때",
            ),
            (
                deserted,
                "a union has a country with nobody in it",
                "인구가 0인 나라가 연합에 들어갈 때",
            ),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "Each of N × N cells is a country with a population.",
                "N × N칸의 각 칸이 나라이고, 나라마다 인구가 있습니다."
            ),
            text!(
                "Each morning, the border between two countries that share a side opens if their populations differ by at least L and at most R.",
                "날마다 먼저, 변을 맞댄 두 나라의 인구 차이가 L 이상 R 이하이면 그 사이의 국경이 열립니다."
            ),
            text!(
                "Countries that open borders join, directly or through others, form a union. Each of them gets the union's average population, rounded down. Then all borders close.",
                "열린 국경으로 이어진 나라들이 한 연합이 됩니다. 연합에 속한 나라의 인구는 그 연합의 평균(소수점 아래는 버림)이 되고, 국경은 모두 닫힙니다."
            ),
            text!(
                "It ends on the first day on which no border opens. The answer is the number of days before that one.",
                "국경이 하나도 열리지 않는 날이 오면 끝납니다. 그 전까지 인구가 이동한 날수가 답입니다."
            ),
        ],
        input: text!(
            "`N L R`, then N rows of N populations.",
            "첫 줄에 `N L R`, 이어서 인구수 N개씩 N줄."
        ),
        output: Land::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([SIDE.exam_limit("N"), format!("1 ≤ L ≤ R ≤ {MOST_PEOPLE}")]),
            {
                let range = PEOPLE.exam_limit("A");
                text!("each population A: {range}", "각 나라의 인구 A: {range}")
            },
            text!("people move on at most {MOST_DAYS} days", "인구 이동은 {MOST_DAYS}일 이하"),
        ],
        reach: None,
        explanation: text!(
            "On the first day 10 and 20 become 15, and 60 and 75 become 67. On the second day one 15 joins the 0 below it. After those 2 days no border opens.",
            "첫날 10과 20은 15가, 60과 75는 67이 됩니다. 둘째 날에는 15가 바로 아래의 0과 연합을 이룹니다. 이렇게 2일이 지나면 국경이 더 열리지 않습니다."
        ),
    }
}

const EXAMPLE: &str = "\
3 10 15
10 20 100
100 0 100
60 75 100
";
