//! What a metered run has shown, in sentences.

use std::collections::BTreeSet;

use kit::{Text, listed, text};

use super::readings::Repeat;
use crate::interface::{Expense, Held, Quote};
use crate::tuning::{LEAST_REPEATS, LISTED_VALUES};

pub fn of_share(quote: &Quote, percent: u8, is_memory: bool) -> Text {
    let place = quote.place();
    match is_memory {
        true => text!(
            "By an estimate, {percent}% of its memory is taken at {place}.",
            "메모리의 약 {percent}%를 {place}에서 쓰는 것으로 추정됩니다."; place
        ),
        false => text!(
            "About {percent}% of its time goes to {place}.",
            "실행 시간의 약 {percent}%를 {place}에서 씁니다."; place
        ),
    }
}

pub fn of_repeat(repeat: &Repeat, quote: &Quote) -> Text {
    let (line, name) = (quote.line, quote.function.as_deref().unwrap_or_default());
    match repeat {
        Repeat::Loop { rounds, variables, .. } => {
            let rounds = roughly(*rounds);
            let going = text!(
                "The loop at line {line} was still going after {rounds} rounds.",
                "{line}번째 줄의 반복문이 {rounds}번 넘게 돌고도 끝나지 않았습니다."
            );
            let all: Vec<_> =
                variables.iter().filter_map(|(name, seen)| held(name, seen)).collect();
            let said =
                Text::each(|lang| listed(all.iter().map(|it| it.get(lang)), lang.pick("; ", ", ")));
            going.then_any(
                (!all.is_empty())
                    .then(|| text!("Meanwhile {said}.", "그동안 본 값: {said}."; said)),
            )
        }
        Repeat::Recursion { calls, .. } => {
            let calls = roughly(*calls);
            text!(
                "`{name}` was called at least {calls} times, by recursion at line {line}.",
                "`{name}` 함수가 {line}번째 줄의 재귀 호출로 {calls}번 넘게 실행됐습니다."
            )
        }
    }
}

fn held(name: &str, seen: &[Held]) -> Option<Text> {
    let bare = |held: &Held| match held {
        Held::Number(number) | Held::Items(number) => number.to_string(),
        Held::Truth(truth) => truth.to_string(),
    };
    let all: BTreeSet<_> = seen.iter().collect();
    let (least, most) = (bare(all.first()?), bare(all.last()?));
    let values = match all.len() <= LISTED_VALUES {
        true => {
            Text::each(|lang| listed(all.iter().copied().map(bare), lang.pick(" or ", " 또는 ")))
        }
        false => text!("between {least} and {most}", "{least}~{most}"),
    };
    Some(match seen[0] {
        _ if is_swelling(seen) => {
            text!("`{name}` grew to {most} items", "`{name}` 크기는 {most}까지 증가")
        }
        Held::Items(_) => {
            text!("the size of `{name}` was {values}", "`{name}` 크기는 {values}"; values)
        }
        _ => text!("`{name}` was {values}", "`{name}` 값은 {values}"; values),
    })
}

fn is_swelling(seen: &[Held]) -> bool {
    matches!(seen, [Held::Items(first), .., Held::Items(last)] if last > first && *last >= LEAST_REPEATS as i64)
}

/// Rounded down to two digits, since the rest depends on the machine.
fn roughly(count: u64) -> String {
    let unit = 10_u64.pow(count.max(1).ilog10().saturating_sub(1));
    let digits = (count / unit * unit).to_string();
    listed(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy), ",")
}

pub fn advice(repeat: Option<&Repeat>, expense: Option<Expense>) -> Option<Text> {
    Some(match (repeat, expense) {
        (Some(Repeat::Loop { variables, .. }), _)
            if variables.iter().any(|it| is_swelling(&it.1)) =>
        {
            text!(
                "If that is a search's queue, mark a cell when it goes in, not when it comes out, and test the mark before adding it.",
                "탐색에 쓰는 큐라면, 꺼낼 때가 아니라 넣을 때 방문 표시를 하고, 넣기 전에 그 표시를 확인하세요."
            )
        }
        (Some(Repeat::Loop { .. }), _) => text!(
            "Follow it on this input, and see what should have ended it.",
            "이 입력으로 반복문을 따라가며, 어느 조건에서 끝났어야 하는지 확인하세요."
        ),
        (Some(Repeat::Recursion { .. }), _) => text!(
            "See whether it tries the same choice twice, or in another order. If it looks for a shortest path, search breadth first.",
            "같은 선택을 다시 하거나 순서만 바꿔 또 하고 있지 않은지 확인하세요. 최단 경로를 찾는 것이라면 BFS를 쓰세요."
        ),
        (None, expense) => match expense? {
            Expense::Sleeping => text!("Take the sleep out.", "일부러 기다리는 코드를 지우세요."),
            Expense::Copying => text!(
                "That line copies. Copy only the part that changes, or change it in place and undo that afterwards.",
                "복사하는 줄입니다. 바뀌는 부분만 복사하거나, 원본을 바꿨다가 되돌리세요."
            ),
            Expense::Shifting => text!(
                "At the front of a list, that moves every other item. Use a deque.",
                "리스트의 맨 앞에서 넣거나 빼면 나머지 원소가 모두 움직입니다. 덱을 쓰세요."
            ),
            Expense::Searching => text!(
                "If that line looks through a list, keep a set or a grid of marks instead.",
                "리스트를 처음부터 훑는 줄이라면, 집합이나 표시용 배열을 대신 쓰세요."
            ),
            Expense::Sorting => text!(
                "That line sorts. If only the first item is needed, take the least in one pass.",
                "정렬하는 줄입니다. 맨 앞의 하나만 필요하다면 한 번 훑어서 최솟값만 찾으세요."
            ),
            Expense::Printing => text!(
                "Take out debug prints, and collect the rest to print at once.",
                "디버그 출력은 지우고, 나머지는 모아서 한 번에 출력하세요."
            ),
            Expense::Adding => text!(
                "See whether it adds the same thing twice, or keeps what is no longer needed.",
                "같은 것을 거듭 넣거나, 더는 필요 없는 것을 남겨 두지 않는지 확인하세요."
            ),
        },
    })
}
