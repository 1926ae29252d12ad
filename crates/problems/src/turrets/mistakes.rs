//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Heading, Spot, Text};

use super::rules::{Battle, Rules, Shot, extremes};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    SHELL_HURTS_ATTACKER,
    GAME_GOES_ON_WITH_ONE_TURRET,
    LAST_SHOT_RECORDED_WRONGLY,
    LAST_SHOT_RECORDED_WRONGLY_NEVER,
    LAST_SHOT_RECORDED_WRONGLY_FOR_THE_TARGET_TOO,
    TURRETS_ON_LASER_ROUTE_REPAIRED,
    LASER_ROUTE_TIE_BROKEN_WRONGLY,
    LASER_ROUTE_TIE_BROKEN_WRONGLY_UP_FIRST,
];

const SHELL_HURTS_ATTACKER: Mistake<dyn Rules> = Mistake::new(
    "shell_hurts_attacker",
    &AttackerSplashed,
    Text::new(
        "The shell's splash hurts the attacker, when it stands diagonally next to the target.",
        "공격자가 대상의 대각선 옆에 있으면 포탄에 공격자도 피해를 입습니다.",
    ),
    Text::new(
        "Skip the attacker's cell among the eight round the target.",
        "대상 주변 8칸 중 공격자의 칸은 건너뛰세요.",
    ),
);

struct AttackerSplashed;

impl Rules for AttackerSplashed {
    fn shell_hurts(&self, _: Spot, _: Spot) -> bool {
        true
    }
}

const GAME_GOES_ON_WITH_ONE_TURRET: Mistake<dyn Rules> = Mistake::new(
    "game_goes_on_with_one_turret",
    &FiresAtItself,
    Text::new(
        "The game goes on when only one turret stands, and that one fires at itself.",
        "포탑이 하나만 남아도 게임을 계속해서, 그 포탑이 자기 자신을 공격합니다.",
    ),
    Text::new(
        "Count the turrets with a power above 0 before each turn, and stop if there is only one.",
        "턴마다 먼저 공격력이 0보다 큰 포탑을 세어, 하나뿐이면 멈추세요.",
    ),
);

struct FiresAtItself;

impl Rules for FiresAtItself {
    fn choose(&self, battle: &Battle) -> Option<(Spot, Spot)> {
        extremes(battle)
    }
}

const LAST_SHOT_RECORDED_WRONGLY: Mistake<dyn Rules> = Mistake::new(
    "last_shot_recorded_wrongly",
    &Noted(|battle, shot| battle.last_shots[shot.attacker] = battle.turn - 1),
    Text::new(
        "The turn of a turret's last shot is recorded wrongly, so ties in power go the wrong way.",
        "마지막으로 공격한 턴을 잘못 기록해서, 공격력이 같을 때 엉뚱한 포탑을 고릅니다.",
    ),
    Text::new(
        "Count turns from 1, keep 0 for \"never\", and record the turn for the attacker alone.",
        "턴은 1부터 세고, 공격한 적 없는 포탑은 0으로 두세요. 턴은 공격자에게만 기록합니다.",
    ),
);

const LAST_SHOT_RECORDED_WRONGLY_NEVER: Mistake<dyn Rules> =
    LAST_SHOT_RECORDED_WRONGLY.or(&Noted(|_, _| ()));

const LAST_SHOT_RECORDED_WRONGLY_FOR_THE_TARGET_TOO: Mistake<dyn Rules> =
    LAST_SHOT_RECORDED_WRONGLY.or(&Noted(|battle, shot| {
        battle.last_shots[shot.attacker] = battle.turn;
        battle.last_shots[shot.target] = battle.turn;
    }));

struct Noted(fn(&mut Battle, &Shot));

impl Rules for Noted {
    fn note_shot(&self, battle: &mut Battle, shot: &Shot) {
        self.0(battle, shot);
    }
}

const TURRETS_ON_LASER_ROUTE_REPAIRED: Mistake<dyn Rules> = Mistake::new(
    "turrets_on_laser_route_repaired",
    &RouteRepaired,
    Text::new(
        "The turrets that the laser passes through are repaired as well as hit.",
        "레이저 경로에 있어 피해를 입은 포탑까지 정비합니다.",
    ),
    Text::new(
        "Mark every turret on the route as hit, and repair only those with no mark.",
        "경로 위의 포탑도 모두 공격과 관련됐다고 표시하고, 표시가 없는 포탑만 정비하세요.",
    ),
);

struct RouteRepaired;

impl Rules for RouteRepaired {
    fn involved(&self, shot: &Shot) -> Vec<Spot> {
        let splashed = shot.grazed.iter().copied().filter(|_| !shot.is_laser);
        splashed.chain([shot.attacker, shot.target]).collect()
    }
}

const LASER_ROUTE_TIE_BROKEN_WRONGLY: Mistake<dyn Rules> = Mistake::new(
    "laser_route_tie_broken_wrongly",
    &Preferring([Right, Down, Up, Left]),
    Text::new(
        "Among equally short routes the laser takes the wrong one.",
        "최단 경로가 여럿일 때 레이저가 엉뚱한 경로를 고릅니다.",
    ),
    Text::new(
        "Search from the attacker, and try right, down, left and up in that order.",
        "공격자에서 출발해 우, 하, 좌, 상 순서로 탐색하세요.",
    ),
);

const LASER_ROUTE_TIE_BROKEN_WRONGLY_UP_FIRST: Mistake<dyn Rules> =
    LASER_ROUTE_TIE_BROKEN_WRONGLY.or(&Preferring([Up, Down, Left, Right]));

struct Preferring([Heading; 4]);

impl Rules for Preferring {
    fn headings(&self) -> [Heading; 4] {
        self.0
    }
}
