//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Grid, Heading, Spot, Text};

use super::case::Land;
use super::rules::{AsStated, Rules, Union, is_open};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    COUNTRY_COUNTED_TWICE,
    MARKED_ACROSS_SHUT_BORDER,
    MARKED_ACROSS_SHUT_BORDER_RIGHT_FIRST,
    UNIONS_AVERAGED_TOGETHER,
    ONE_UNION_A_DAY,
    UNIONS_COUNTED,
];

const COUNTRY_COUNTED_TWICE: Mistake<dyn Rules> = Mistake::new(
    "country_counted_twice",
    &MarkedWhenTaken,
    Text::new(
        "A country is marked only when it leaves the queue, so it can enter the queue, and the average, twice.",
        "큐에서 꺼낼 때 방문 표시를 해서, 한 나라가 큐에 두 번 들어가고 평균에도 두 번 더해집니다.",
    ),
    Text::new("Mark a country when you put it in the queue.", "큐에 넣을 때 방문 표시를 하세요."),
);

/// The copies multiply from layer to layer. With this many a solution has run out of time.
const MOST_COPIES: usize = 200_000;

struct MarkedWhenTaken;

impl Rules for MarkedWhenTaken {
    fn gather(&self, land: &Land, start: Spot, is_taken: &mut Grid<bool>) -> Option<Union> {
        let (mut union, mut done) = (vec![start], 0);
        while let Some(&at) = union.get(done) {
            is_taken[at] = true;
            union.extend(
                at.neighbours().into_iter().filter(|&to| is_open(land, at, to) && !is_taken[to]),
            );
            done += 1;
            if done > MOST_COPIES {
                return None;
            }
        }
        Some(union)
    }
}

const MARKED_ACROSS_SHUT_BORDER: Mistake<dyn Rules> = Mistake::new(
    "marked_across_shut_border",
    &MarkedUnopened([Up, Down, Left, Right]),
    Text::new(
        "A neighbour is marked as visited although its border is shut, so it cannot join a union by another side.",
        "국경이 열리지 않은 이웃에도 방문 표시를 해서, 그 나라가 다른 쪽으로 연합에 들어오지 못합니다.",
    ),
    Text::new(
        "Mark a neighbour only after its border has passed the test.",
        "인구 차이 조건을 통과한 이웃에만 방문 표시를 하세요.",
    ),
);

const MARKED_ACROSS_SHUT_BORDER_RIGHT_FIRST: Mistake<dyn Rules> =
    MARKED_ACROSS_SHUT_BORDER.or(&MarkedUnopened([Right, Left, Down, Up]));

/// Holds the order in which the search looks round a country.
struct MarkedUnopened([Heading; 4]);

impl Rules for MarkedUnopened {
    fn gather(&self, land: &Land, start: Spot, is_taken: &mut Grid<bool>) -> Option<Union> {
        is_taken[start] = true;
        let (mut union, mut done) = (vec![start], 0);
        while let Some(&at) = union.get(done) {
            for to in self.0.map(|heading| at.step(heading)) {
                if is_taken.at(to) == Some(false) {
                    is_taken[to] = true;
                    union.extend(is_open(land, at, to).then_some(to));
                }
            }
            done += 1;
        }
        Some(union)
    }
}

const UNIONS_AVERAGED_TOGETHER: Mistake<dyn Rules> = Mistake::new(
    "unions_averaged_together",
    &Regrouped(|unions| vec![unions.concat()]),
    Text::new(
        "All the countries that open a border are averaged together, even in separate unions.",
        "연합을 구분하지 않고, 국경이 열린 나라 전체의 평균을 냅니다.",
    ),
    Text::new(
        "Keep a total and a list of countries for each union.",
        "인구 합과 나라 리스트를 연합마다 따로 두세요.",
    ),
);

const ONE_UNION_A_DAY: Mistake<dyn Rules> = Mistake::new(
    "one_union_a_day",
    &Regrouped(|unions| unions[..1].to_vec()),
    Text::new(
        "Only the first union that is found moves on each day.",
        "그날 처음 찾은 연합에서만 인구가 이동합니다.",
    ),
    Text::new(
        "Go on through the whole board, and move every union before the day ends.",
        "끝까지 훑어서 그날의 모든 연합을 이동시킨 뒤에 다음 날로 넘어가세요.",
    ),
);

/// Turns a day's unions, of which there is at least one, into those that the solution moves.
struct Regrouped(fn(Vec<Union>) -> Vec<Union>);

impl Rules for Regrouped {
    fn unions(&self, land: &Land) -> Option<Vec<Union>> {
        AsStated.unions(land).map(|unions| if unions.is_empty() { unions } else { self.0(unions) })
    }
}

const UNIONS_COUNTED: Mistake<dyn Rules> = Mistake::new(
    "unions_counted",
    &UnionsCounted,
    Text::new("The answer counts unions instead of days.", "날수가 아니라 연합의 수를 셉니다."),
    Text::new(
        "Add 1 for each day on which any union moves.",
        "연합이 몇 개든 이동이 있었던 날마다 1만 더하세요.",
    ),
);

struct UnionsCounted;

impl Rules for UnionsCounted {
    fn counts_as(&self, unions: &[Union]) -> usize {
        unions.len()
    }
}
