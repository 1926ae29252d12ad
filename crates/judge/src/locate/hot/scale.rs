//! How far over its limit a solution is, and how its work grows with the input.

use std::iter::successors;
use std::time::Duration;

use kit::puzzle::Case;
use kit::{MB, Text, seconds, text};

use crate::interface::{Caps, Ending, Metered, Result};
use crate::trial::{Input, Tester};
use crate::tuning::{
    EXCESS_FACTOR, EXCESS_TIME, GROWTH_TIME, HALVINGS, LEAST_REPEATS, NEIGHBOURS,
    SAMPLED_CASES_TIME,
};

/// From ordinary runs with more room.
pub fn excess(tester: &Tester, input: &Input, is_memory: bool) -> Result<Option<Text>> {
    let (limits, roomy) = (tester.limits, tester.experiment_caps());
    let cpu = (EXCESS_FACTOR * limits.time).min(EXCESS_TIME);
    let caps = Caps { cpu, wall: cpu, ..roomy };
    if !is_memory && 2 * cpu < 3 * limits.time {
        return by_first_cases(tester, input, caps);
    }
    let run = tester.experiment(tester.solution.runner, input, caps)?.run;
    let (time, used) = (seconds(run.cost.cpu), run.cost.memory / MB);
    let times = format!("{:.1}", run.cost.cpu.div_duration_f64(limits.time));
    Ok(match run.ending {
        _ if is_memory && run.cost.memory <= limits.memory => None,
        Ending::OutOfMemory if is_memory => Some(text!(
            "Given more memory, it passed {used} MB too.",
            "메모리를 더 줘도 {used} MB를 넘겼습니다."
        )),
        _ if is_memory && run.succeeded() => Some(text!(
            "Given more memory, it needed {used} MB.",
            "메모리를 더 주고 실행하니 {used} MB를 썼습니다."
        )),
        _ if is_memory || run.cost.cpu <= limits.time => None,
        Ending::OutOfTime | Ending::Waited => Some(text!(
            "Given {time}, {times} times the limit, it still did not end.",
            "제한의 {times}배인 {time}를 줘도 끝나지 않았습니다."; time
        )),
        _ if run.succeeded() => Some(text!(
            "Given more time, it needed {time}, {times} times the limit.",
            "시간을 더 주고 실행하니 제한의 {times}배인 {time}가 걸렸습니다."; time
        )),
        _ => None,
    })
}

/// Nobody would wait for the whole of a file with a long limit. What its first few cases add to
/// the time stands for the rest.
fn by_first_cases(tester: &Tester, input: &Input, caps: Caps) -> Result<Option<Text>> {
    let (all, mut before) = (input.cases.len(), (0, Duration::ZERO));
    for count in successors(Some(1), |count| Some(3 * count)).take_while(|&count| count < all) {
        let Some(first) = tester.fair(input.cases[..count].to_vec())? else { break };
        let run = tester.experiment(tester.solution.runner, &first, caps)?.run;
        let (cpu, (fewer, less)) = (run.cost.cpu, before);
        before = (count, cpu);
        if !run.succeeded() {
            break;
        }
        let whole = cpu + cpu.saturating_sub(less) * (all - count) as u32 / (count - fewer) as u32;
        if cpu >= SAMPLED_CASES_TIME {
            let (time, times) =
                (seconds(cpu), format!("{:.1}", whole.div_duration_f64(tester.limits.time)));
            return Ok((whole > tester.limits.time).then(|| text!(
                "The first {count} of its {all} cases took {time}, so all may take about {times} times the limit.",
                "케이스 {all}개 중 앞의 {count}개에 {time}가 걸렸으니, 전체로는 제한의 {times}배쯤 걸릴 것 같습니다."; time
            )));
        }
    }
    Ok(None)
}

/// How often `line` runs on the two largest halvings of the input that end soon.
pub fn growth(
    tester: &Tester,
    metered: &dyn Metered,
    input: &Input,
    line: usize,
) -> Result<Option<Text>> {
    let longest = input.cases.iter().max_by_key(|case| case.token_count()).cloned();
    let halvings: Vec<_> = successors(longest, half).take(HALVINGS + 1).collect();
    let cpu = GROWTH_TIME + tester.start_up_allowance();
    let (caps, mut seen) = (Caps { cpu, wall: cpu, ..tester.limits.caps() }, Vec::new());
    for case in halvings.into_iter().skip(usize::from(input.cases.len() == 1)).rev() {
        let size = case.token_count() as f64;
        let Some(input) = tester.fair(vec![case])? else { continue };
        let (run, readings) = metered.run(&input.text, caps)?;
        let Some(last) = readings.last().filter(|_| run.succeeded()) else { break };
        let there = metered.places().iter().zip(&last.counts).filter(|it| it.0.line == line);
        seen.push((size, there.map(|it| *it.1).max().unwrap_or(0) as f64));
    }
    let [.., (short, few), (long, many)] = seen[..] else { return Ok(None) };
    let [length, work] = [long / short, many / few].map(|ratio| format!("{ratio:.1}"));
    Ok((few > 0.0 && many > few && many >= LEAST_REPEATS as f64).then(|| text!(
        "On cut-down copies of this input, {length} times the length made line {line} run {work} times as often.",
        "이 입력을 줄여서 비교해 보니, 입력이 {length}배 길어질 때 {line}번째 줄은 {work}배 많이 실행됐습니다."
    )))
}

/// The simpler form of `case` that is nearest to half as long, if any is near.
fn half(case: &Case) -> Option<Case> {
    let length = case.token_count();
    let off = |other: &Case| (2 * other.token_count()).abs_diff(length);
    case.shrink().take(NEIGHBOURS).min_by_key(off).filter(|other| 2 * off(other) < length)
}
