//! Destroy the turrets (포탑 부수기, Codetree): the strongest turret after the weakest have fired
//! in turn.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;
mod timeline;

use case::{MOST_POWER, ROWS, Siege, TURNS};
use kit::puzzle::shrink::lower;
use kit::puzzle::{
    AnyPuzzle, Dispute, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Statement,
    in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Answer, Direction, Outcome, Text, text};
use rules::{AsStated, Battle, Phase, Rules};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Siege>();

impl Puzzle for Siege {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "turrets",
        number: None,
        title: Text::new("Destroy the turrets", "포탑 부수기"),
        site: &Site::CODETREE,
        link: "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/destroy-the-turret/description",
        seconds: 1,
        megabytes: 80,
        limits_confirmed: false,
        exam_sizes: ROWS.exam_sizes(),
        sizes: ROWS.sizes(),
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
            "every standing turret is above 5000 at the start of a turn",
            "턴이 시작될 때 남은 포탑의 공격력이 모두 5000을 넘을 때",
        ),
        holds: |siege| {
            let mut is_above = false;
            AsStated.play(siege, &mut |battle, phase, shot| {
                let bonus = (battle.powers.rows() + battle.powers.cols()) as i32;
                is_above |= phase == Phase::Aimed && shot.power - bonus > MOST_POWER.into();
            });
            is_above
        },
        example: Some("4 4 2\n5000 0 5000 0\n0 0 0 0\n5000 0 0 0\n0 0 0 0\n"),
    }];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn solve(&self, _: Progress<'_>) -> Answer {
        i64::from(solve::highest_power(self)).into()
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(rules.play(self, &mut |_, _, _| ()).highest())
    }

    /// Fewer turns, a later start, fewer rows and columns, fewer and weaker turrets.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let (&Self { ref powers, turns }, least) = (self, *ROWS.sizes().start());
        let sooner = lower(turns, 1).map(|turns| Self { turns, powers: powers.clone() });
        let later = lower(turns, 1).filter_map(move |left| {
            let then = AsStated
                .play(&Self { turns: turns - left, powers: powers.clone() }, &mut |_, _, _| ());
            (then.highest() <= MOST_POWER.into())
                .then(|| Self { powers: then.powers.map(|power| power as u16), turns: left })
        });
        let smaller = powers.cuts(least, least).map(|cut| powers.without(&cut));
        let plainer = smaller
            .chain(powers.blanked(0))
            .chain(powers.lowered(1))
            .map(move |powers| Self { powers, turns });
        sooner.chain(later).chain(plainer).filter(Self::has_two_standing)
    }

    fn facts(&self) -> Vec<Fact> {
        let [
            mut weak_tie,
            mut strong_tie,
            mut overtakes,
            mut shell,
            mut passes,
            mut wraps,
            mut is_near,
        ] = [false; 7];
        let mut before = Battle::new(self);
        let end = AsStated.play(self, &mut |battle, phase, shot| match phase {
            Phase::Aimed => {
                let has_twin = |at| before.powers.count(|&power| power == before.powers[at]) > 1;
                (weak_tie, strong_tie) =
                    (weak_tie || has_twin(shot.attacker), strong_tie || has_twin(shot.target));
                overtakes |= shot.power >= battle.powers[shot.target];
                (shell, passes) =
                    (shell || !shot.is_laser, passes || shot.is_laser && !shot.grazed.is_empty());
                let route = [&[shot.attacker], &shot.grazed[..], &[shot.target]].concat();
                wraps |=
                    shot.is_laser && route.windows(2).any(|pair| pair[0].distance(pair[1]) > 1);
                is_near |= !shot.is_laser
                    && Direction::CLOCKWISE
                        .iter()
                        .any(|&way| battle.step(shot.target, way) == shot.attacker);
            }
            Phase::Fired => {}
            Phase::Repaired => before = battle.clone(),
        });
        Fact::holding([
            (self.turns > 1, "K is more than 1", "K가 2 이상일 때"),
            (self.powers.rows() != self.powers.cols(), "N and M differ", "N과 M이 다를 때"),
            (weak_tie, "several turrets are the weakest", "가장 약한 포탑이 여럿일 때"),
            (strong_tie, "several turrets are the strongest", "가장 강한 포탑이 여럿일 때"),
            (
                overtakes,
                "the bonus makes the attacker as strong as its target",
                "공격자의 공격력이 N + M만큼 올라 대상의 공격력 이상이 될 때",
            ),
            (passes, "a laser passes through other turrets", "레이저가 다른 포탑을 지나갈 때"),
            (wraps, "a laser crosses the edge", "레이저가 판의 끝을 넘어갈 때"),
            (shell, "a shell is thrown", "포탄을 던질 때"),
            (is_near, "a shell lands next to the attacker", "포탄이 공격자 옆에 떨어질 때"),
            (
                end.standing.len() < self.powers.count(|&power| power > 0),
                "a turret is destroyed",
                "포탑이 부서질 때",
            ),
            (
                end.turn < self.turns,
                "one turret is left before the last turn",
                "마지막 턴 전에 포탑이 하나만 남을 때",
            ),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "Each cell of N rows and M columns holds a turret with a power. At 0 or less it is rubble for good. The last row touches the first row, and the last column the first column.",
                "N행 M열의 칸마다 포탑이 있고, 칸에 적힌 수가 공격력입니다. 공격력이 0 이하가 된 포탑은 부서져 다시 쓰이지 않습니다. 마지막 행은 첫 행과, 마지막 열은 첫 열과 이어져 있습니다."
            ),
            text!(
                "The weaker of two turrets has the lower power; then the more recent shot, where all count as having fired in turn 0; then the larger row + column; then the larger column.",
                "두 포탑 중 약한 쪽은 공격력이 낮은 쪽, 더 최근에 공격한 쪽(처음에는 모두 0번째 턴에 공격한 것으로 봄), 행 + 열이 큰 쪽, 열이 큰 쪽의 순서로 정합니다."
            ),
            text!(
                "In each of K turns the weakest turret attacks the strongest of the others. First it gains N + M power for good. The target loses as much as the attacker then has.",
                "K번의 턴마다 가장 약한 포탑이 나머지 중 가장 강한 포탑을 공격합니다. 공격자는 먼저 공격력이 N + M만큼 오르고, 대상은 그 공격력만큼 피해를 입습니다."
            ),
            text!(
                "If standing turrets lead from one to the other, a laser takes the shortest route, preferring right, down, left and up in that order. Each turret on the way loses half as much, rounded down.",
                "부서지지 않은 포탑을 따라 대상까지 갈 수 있으면 최단 경로로 레이저를 쏩니다. 경로가 여럿이면 우, 하, 좌, 상 순서를 따릅니다. 경로 위의 포탑은 피해를 절반(버림)만 입습니다."
            ),
            text!(
                "Otherwise a shell is thrown, and each of the target's 8 neighbours loses half as much. The attacker is spared.",
                "그런 경로가 없으면 포탄을 던집니다. 대상 주변 8칸의 포탑도 피해를 절반만큼 입지만, 공격자는 피해를 입지 않습니다."
            ),
            text!(
                "Then each standing turret that neither fired nor was hit gains 1.",
                "그 뒤 부서지지 않았고 공격과 무관했던 포탑은 공격력이 1 오릅니다."
            ),
            text!(
                "The game stops early when only one turret stands. The answer is the highest power at the end.",
                "포탑이 하나만 남으면 바로 끝납니다. 끝났을 때 가장 높은 공격력이 답입니다."
            ),
        ],
        input: text!(
            "`N M K`, then N rows of M powers.",
            "첫 줄에 `N M K`, 이어서 공격력 M개씩 N줄."
        ),
        output: Siege::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([ROWS.exam_limit("N, M"), TURNS.exam_limit("K")]),
            text!(
                "powers from 0 to {MOST_POWER}, with at least two above 0",
                "공격력은 0 이상 {MOST_POWER} 이하이고, 0보다 큰 포탑이 두 개 이상"
            ),
        ],
        reach: None,
        explanation: text!(
            "The 2 becomes 10, and its laser passes the 9 and hits the 30. In turn 2 the 9, now 4, becomes 12 and throws a shell at the lone turret, which was repaired to 26. The 20 is repaired, and 21 is the highest.",
            "공격력 2인 포탑이 10으로 올라 30인 포탑에 레이저를 쏘고, 경로에 있던 9인 포탑은 4로 줄어듭니다. 둘째 턴에는 그 포탑이 12로 올라, 정비를 받아 26이 된 외딴 포탑에 포탄을 던집니다. 첫 턴에 20이 된 포탑이 정비를 받아 21로 가장 높습니다."
        ),
    }
}

const EXAMPLE: &str = "\
4 4 2
2 9 30 0
0 0 0 0
0 25 0 0
0 0 0 0
";
