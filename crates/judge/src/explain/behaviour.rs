//! Failures that say nothing of the solution's logic: it cannot start, ignores its input, prints
//! nothing, or gives another result each time. Whatever else was said of such a failure would mislead.

use kit::{Text, text};

use crate::interface::{NEVER, Result, TraceKind, Warning, WarningId};
use crate::suite::low_files;
use crate::trial::{Fault, Input, Tester, TimeBudget, Trial, find_first};
use crate::tuning::{ALWAYS_CRASHES, IGNORED_INPUTS, RERUN_TIME, RERUNS, Seed};

pub fn missing_module(tester: &Tester, failure: &Trial) -> Option<Warning> {
    let TraceKind::MissingModule(name) = tester.solution.runner.trace(&failure.run)?.kind else {
        return None;
    };
    let tool = &tester.solution.environment.tool;
    let message = text!(
        "it imports the module `{name}`, which {tool} does not have here. Unless that is a typo, write the solution without it: the real judge has only the standard library.",
        "`{name}` 모듈을 불러오는데 이 컴퓨터의 {tool}에는 없습니다. 오타가 아니라면 이 모듈 없이 작성하세요. 실제 채점기에도 표준 라이브러리만 있습니다."
    );
    Some(Warning { id: WarningId::MissingModule, message })
}

/// An untouched standard input proves nothing alone, since a program may open the file by name.
pub fn ignores_input(tester: &Tester, failure: &Trial) -> Result<bool> {
    let has_input = !failure.input.text.trim().is_empty();
    if failure.run.may_have_read || !has_input || !always_prints_same(tester, failure)? {
        return Ok(false);
    }
    let empty = tester.solution.runner.run("", tester.experiment_caps(), NEVER)?;
    Ok(empty.succeeded() && empty.output == failure.run.output)
}

pub fn no_output(tester: &Tester, failure: &Trial) -> Result<Option<Warning>> {
    let message = text!(
        "it printed nothing on any input tried. Check that the answer is printed to standard output, and that a buffer such as a BufferedWriter is flushed at the end.",
        "시도한 모든 입력에서 아무것도 출력하지 않았습니다. 답을 표준 출력에 출력하는지, BufferedWriter 같은 버퍼를 마지막에 flush하는지 확인하세요."
    );
    let is_silent = is_silent(failure) && always_prints_same(tester, failure)?;
    Ok(is_silent.then_some(Warning { id: WarningId::NoOutput, message }))
}

fn is_silent(trial: &Trial) -> bool {
    trial.run.output.trim().is_empty()
}

fn always_prints_same(tester: &Tester, failure: &Trial) -> Result<bool> {
    let prints_same = |trial: &Trial| trial.run.output == failure.run.output;
    let earlier = tester.small_trials();
    if !failure.run.succeeded()
        || !earlier.iter().filter(|one| one.run.succeeded()).all(prints_same)
    {
        return Ok(false);
    }
    let others = Input::all_fair(tester.problem, low_files(tester.problem, Seed::Survey, 2));
    for input in others.take(IGNORED_INPUTS) {
        if !prints_same(&tester.screen(input?, TimeBudget::Limit, NEVER)?) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The inputs met while shrinking resemble each other, so fresh ones must crash too.
pub fn always_crashes(tester: &Tester) -> Result<bool> {
    if !tester.only_crashes() {
        return Ok(false);
    }
    let fresh = low_files(tester.problem, Seed::Survey, 1).take(ALWAYS_CRASHES);
    let files = tester.problem.profile().samples.iter().cloned().chain(fresh);
    let other = find_first(tester.host, Input::all_fair(tester.problem, files), |input, cancel| {
        let trial = input.and_then(|input| tester.screen(input, TimeBudget::Limit, cancel));
        trial.map(|trial| (!trial.crashed()).then_some(())).transpose()
    });
    Ok(other.map(|(_, found)| found).transpose()?.is_none())
}

pub fn input_not_read(failure: &Trial, pasted: Option<usize>) -> Warning {
    let advice = match pasted {
        Some(line) => text!(
            "Line {line} looks like a pasted sample: read standard input in its place.",
            "{line}번째 줄에 예제를 붙여 넣은 것 같습니다. 그 대신 표준 입력을 읽으세요."
        ),
        None if is_silent(failure) => text!(
            "It prints nothing, so check that the code which solves the problem is called, and that the program does not end before then.",
            "출력도 전혀 없으니, 풀이 코드가 실제로 호출되는지, 그 전에 프로그램이 끝나지는 않는지 확인하세요."
        ),
        None => Text::new("Read the input from standard input.", "표준 입력에서 읽으세요."),
    };
    let message = text!(
        "it never reads its input, as far as can be seen: it prints the same for every input tried, even an empty one. {advice}",
        "입력을 읽지 않는 것으로 보입니다. 어떤 입력을 넣어도, 빈 입력을 넣어도 출력이 같습니다. {advice}"; advice
    );
    Warning { id: WarningId::InputNotRead, message }
}

/// Runs `failure` again, and warns if a fresh process gives another result.
pub fn variation(tester: &Tester, failure: &Trial) -> Result<Option<Warning>> {
    // Whether a run just fits a limit may always vary.
    if failure.never_ended() {
        return Ok(None);
    }
    let site = tester.problem.profile().site;
    let fitting = RERUN_TIME.div_duration_f64(failure.run.cost.cpu) as usize;
    let differing = |run: &(dyn Fn(Input) -> Result<Trial> + Sync), count: usize| {
        let differs = |trial: &Trial| !trial.never_ended() && !trial.is_like(failure, site);
        let found = find_first(tester.host, 0..count, |_, _| {
            run(failure.input.clone()).map(|trial| Some(trial).filter(differs)).transpose()
        });
        found.map(|(_, trial)| trial).transpose()
    };
    let fresh = |input| tester.attempt(input, TimeBudget::Limit, NEVER);
    let other = if tester.is_warm() && failure.input.is_small() {
        match differing(&|input| tester.screen(input, TimeBudget::Brief, NEVER), RERUNS)? {
            Some(_) => differing(&fresh, RERUNS)?,
            None => None,
        }
    } else {
        differing(&fresh, fitting.clamp(1, RERUNS))?
    };
    let Some(other) = other else { return Ok(None) };

    let second = match other.fault {
        None | Some(Fault::Flawed(_)) => text!("it gave the right answer", "정답을 냈습니다"),
        _ => text!("it failed in another way", "다른 결과가 나왔습니다"),
    };
    let message = text!(
        "its result varies between runs: on the same input again, {second}. Look for a variable or an array that is read before it is set, an index out of bounds, random numbers, or a walk over a hash set.",
        "실행할 때마다 결과가 달라집니다. 같은 입력으로 다시 실행하자 {second}. 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, 난수, set이나 해시의 순회 순서를 살펴보세요."; second
    );
    Ok(Some(Warning { id: WarningId::NotRepeatable, message }))
}
