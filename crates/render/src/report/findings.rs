//! A finding in the words that every kind of report shares.

use judge::{
    BadValue, Cause, Clue, Difference, Finding, Findings, Ground, Guess, NoEdit, PartialEdit,
    Patch, PatchLine, ProvedEdit, Quote, Reduction, SuspectLines, Warning,
};
use kit::{Lang, Text, counted, listed, text};

use super::proposals;
use crate::escape::escaped;

/// The budget that is offered after time has run out: so many times as long, and a minute at least.
const BUDGET_FACTOR: u64 = 5;
const LEAST_BUDGET: u64 = 60;
/// A page quotes so many of the lines that a finding names.
pub const MOST_QUOTED: usize = 5;

/// What stands in the margin beside it.
pub fn label(finding: &Finding) -> Text {
    match finding {
        Finding::Edit(_) => Text::new("Edit", "고칠 곳"),
        Finding::PartialEdit(_) => Text::new("One fault", "일부 수정"),
        Finding::BadValue(_) => Text::new("Value", "잘못된 값"),
        Finding::OtherCause(_) => Text::new("Guess", "추정"),
        Finding::Crash(trace) if trace.is_from_sanitizer => Text::each(|_| "Sanitizer".into()),
        Finding::Crash(_) => Text::new("Error", "오류"),
        Finding::Cause(cause) if cause.is_guess => Text::new("Guess", "추정"),
        Finding::Cause(_) | Finding::Misbehaviour(_) => Text::new("Cause", "원인"),
        Finding::FirstDifference(_) => Text::new("Differs", "첫 차이"),
        Finding::Guess(_) | Finding::SuspectLines(_) => Text::new("Look at", "살펴볼 곳"),
        Finding::HotLines(hot) if hot.is_memory => Text::new("Memory", "메모리"),
        Finding::HotLines(_) => Text::new("Time", "시간"),
        Finding::Clue(_) => Text::new("Clue", "단서"),
    }
}

/// It may quote the solution, and is not yet safe for a terminal.
pub fn message(finding: &Finding) -> Text {
    match finding {
        Finding::Edit(edit) => passes(edit),
        Finding::Crash(trace) => Text::each(|_| trace.headline.clone()),
        Finding::PartialEdit(edit) => mends(edit),
        Finding::BadValue(BadValue { variable, value, line, origin }) => text!(
            "At line {line}, `{variable}` is {value}, the value that line {origin} gives it.",
            "{line}번째 줄에서 `{variable}` 값이 {value}입니다. {origin}번째 줄에서 대입한 값입니다."
        ),
        Finding::Cause(Cause { lesson, .. }) | Finding::OtherCause(Cause { lesson, .. }) => {
            lesson.message.clone()
        }
        Finding::HotLines(hot) => hot.message.clone(),
        Finding::Guess(guess) => grounds(guess),
        Finding::Misbehaviour(misbehaviour) => sentence(&misbehaviour.warning),
        Finding::FirstDifference(difference) => difference.message.clone(),
        Finding::SuspectLines(lines) => suspects(lines),
        Finding::Clue(clue) => fails_only_when(clue),
    }
}

/// The message, with the id under which the manual has it, if there is one.
pub fn message_with_id(finding: &Finding) -> Text {
    let (message, id) = match finding {
        Finding::Cause(cause) | Finding::OtherCause(cause) => (message(finding), cause.lesson.id),
        Finding::Misbehaviour(misbehaviour) => (message(finding), misbehaviour.warning.id.as_str()),
        _ => return message(finding),
    };
    Text::each(|lang| format!("{} [{id}]", message.get(lang)))
}

pub fn patch(finding: &Finding) -> Option<&Patch> {
    match finding {
        Finding::Edit(ProvedEdit { patch, .. })
        | Finding::PartialEdit(PartialEdit { patch, .. }) => Some(patch),
        _ => None,
    }
}

/// Each place that an edit changes, if it was cut out of a proposal. Otherwise all of it.
pub fn patches(finding: &Finding) -> Vec<&Patch> {
    match reduction(finding) {
        Some(reduction) => reduction.changes.iter().map(|change| &change.patch).collect(),
        None => Vec::from_iter(patch(finding)),
    }
}

/// The line that takes the place of this one, or whose place it takes.
pub fn counterpart(patch: &[PatchLine], index: usize) -> Option<usize> {
    let run = |from: usize, sign| patch[from..].iter().take_while(|line| line.sign == sign).count();
    let is_start =
        |&start: &usize| patch[start].sign == '-' && (start == 0 || patch[start - 1].sign != '-');
    let start = (0..=index).rev().find(is_start)?;
    let count = Some(run(start, '-')).filter(|&count| run(start + count, '+') == count)?;
    match index - start {
        place if place < count => Some(index + count),
        place => (place < 2 * count).then(|| index - count),
    }
}

/// What leads up to the lines that a finding guesses at, unless its message does.
pub fn before_suspects(finding: &Finding) -> Option<Text> {
    match (finding, finding.suspects().first()?) {
        (Finding::Guess(_) | Finding::HotLines(_), _) => None,
        (Finding::FirstDifference(_), _) => Some(text!(
            "Of the lines that ran, these may be at fault:",
            "실행된 줄 중에서는 다음이 의심됩니다."
        )),
        (_, first) => {
            let place = first.place();
            Some(text!("It may be at {place}:", "{place}이 의심됩니다."; place))
        }
    }
}

/// The share of each line that it quotes, if it has any.
pub fn percents(finding: &Finding) -> &[u8] {
    if let Finding::HotLines(hot) = finding { &hot.percents } else { &[] }
}

/// What to do about hot lines.
pub fn advice(finding: &Finding) -> Option<Text> {
    if let Finding::HotLines(hot) = finding { hot.advice.clone() } else { None }
}

/// The lines that a finding quotes, each after its share and its number.
pub fn quoted(finding: &Finding) -> Vec<String> {
    let digits = finding.suspects().iter().map(|it| it.line.to_string().len()).max().unwrap_or(0);
    let share = |index| percents(finding).get(index).map(|it| format!("{it:>3}%  "));
    let line = |(index, it): (usize, &Quote)| {
        format!("{}{:>digits$} | {}", share(index).unwrap_or_default(), it.line, it.code)
    };
    finding.suspects().iter().enumerate().map(line).collect()
}

/// The message, and where the fault may be, for where no line is quoted.
pub fn message_with_place(finding: &Finding) -> Text {
    let place =
        finding.suspects().first().filter(|_| before_suspects(finding).is_some()).map(Quote::place);
    message(finding)
        .then_any(
            place
                .map(|place| text!("The fault may be at {place}.", "{place}이 의심됩니다."; place)),
        )
        .then_any(advice(finding))
}

fn grounds(Guess { quote, grounds }: &Guess) -> Text {
    let words = |ground: &Ground| match ground {
        Ground::Coverage => text!(
            "failing inputs run it more often than passing ones",
            "맞는 입력보다 틀리는 입력에서 더 자주 실행됩니다."
        ),
        Ground::NearMiss => {
            text!("changing it mends some inputs", "이 줄을 바꾸면 일부 입력이 맞게 됩니다.")
        }
        Ground::Difference => {
            text!("it ran just before the first difference", "첫 차이 직전에 실행됐습니다.")
        }
    };
    let all: Vec<_> = grounds.iter().map(words).collect();
    let why =
        Text::each(|lang| listed(all.iter().map(|it| it.get(lang)), lang.pick(", and ", " ")));
    let place = quote.place();
    text!("The fault may be at {place}. That is a guess: {why}.", "추정이지만 {place}이 의심됩니다. {why}"; place, why)
}

fn mends(
    &PartialEdit { mends_counterexample, mended, failing, passing, .. }: &PartialEdit,
) -> Text {
    let mends = match mends_counterexample {
        true => text!(
            "This mends this input and {mended} of the {failing} others that failed",
            "이렇게 고치면 이 입력을 통과하고, 틀렸던 다른 입력 {failing}개 중 {mended}개를 통과합니다."
        ),
        false => text!(
            "This mends {mended} of the {failing} other inputs that failed, but not this one",
            "이렇게 고치면 틀렸던 다른 입력 {failing}개 중 {mended}개를 통과하지만, 이 입력은 여전히 틀립니다."
        ),
    };
    let spares = match passing {
        0 => text!(".", ""),
        _ => text!(
            ". It breaks none of the {passing} that passed.",
            " 맞았던 입력 {passing}개는 그대로 맞습니다."
        ),
    };
    text!("{mends}{spares} Another fault remains.", "{mends}{spares} 틀린 곳이 더 남아 있습니다."; mends, spares)
}

/// What `patch` takes for the file at `source`, if any text in UTF-8 can be that.
pub fn diff(patch: &Patch, source: &str) -> Option<String> {
    let (name, hunks) = (escaped(source), patch.exact_hunks.as_ref()?);
    // A tab ends the name, so that it may hold spaces.
    Some(format!("--- {name}\t\n+++ {name}\t\n{hunks}"))
}

pub fn reduction(finding: &Finding) -> Option<&Reduction> {
    if let Finding::Edit(edit) = finding { edit.reduction.as_ref() } else { None }
}

fn passes(ProvedEdit { tally, reduction, .. }: &ProvedEdit) -> Text {
    if let Some(reduction) = reduction {
        return proposals::passes(reduction, tally);
    }
    let passed = tally.passed();
    text!("With this change it passes all {passed}.", "이렇게 고치면 {passed}를 모두 통과합니다."; passed)
}

/// A warning's words are made to follow a file's name.
pub fn sentence(Warning { message, .. }: &Warning) -> Text {
    capitalised(message)
}

/// Korean has no capitals, so a Latin letter at its start is part of a name.
pub fn capitalised(words: &Text) -> Text {
    Text::each(|lang| {
        if lang == Lang::Korean {
            return words.get(lang).into();
        }
        let mut letters = words.get(lang).chars();
        let first = letters.next().map(|first| first.to_ascii_uppercase()).unwrap_or(' ');
        format!("{first}{}", letters.as_str())
    })
}

fn fails_only_when(Clue { facts, inputs }: &Clue) -> Text {
    let facts = Text::each(|lang| {
        listed(facts.iter().map(|fact| fact.get(lang)), lang.pick("; ", ", 그리고 "))
    });
    text!(
        "It failed only when {facts}. At least {inputs} fresh inputs without that passed.",
        "{facts}만 틀렸습니다. 조건에 맞지 않는 입력은 새로 만들어 {inputs}개 이상 돌려 봤고 모두 통과했습니다."; facts
    )
}

/// What stands over the two boards of a first difference.
pub fn sides(Difference { variable, truth, .. }: &Difference) -> [Text; 2] {
    [truth.clone(), text!("your {variable}", "내 {variable}")]
}

fn suspects(&SuspectLines { ref lines, failing, passing, passing_there }: &SuspectLines) -> Text {
    let runs = lines.chunk_by(|line, next| line + 1 == *next);
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => listed(run, ""),
    };
    let (noun, lines) =
        (if lines.len() == 1 { "Line" } else { "Lines" }, listed(runs.map(span), ", "));
    let seen = match passing_there {
        0 => text!(
            "{noun} {lines} ran on all {failing} failing inputs, and on none of {passing} passing ones.",
            "{lines}번째 줄은 틀린 입력 {failing}개에서 모두 실행됐고, 맞은 입력 {passing}개에서는 실행되지 않았습니다."
        ),
        _ => text!(
            "{noun} {lines} ran on all {failing} failing inputs, and on only {passing_there} of {passing} passing ones.",
            "{lines}번째 줄은 틀린 입력 {failing}개에서 모두 실행됐고, 맞은 입력 {passing}개 중에서는 {passing_there}개에서만 실행됐습니다."
        ),
    };
    seen.then(&text!(
        "The fault may be there, or in what leads there.",
        "그 줄이나 그 줄로 들어가는 조건이 틀렸을 수 있습니다."
    ))
}

/// `has_rules` says whether the problem has known mistakes at all.
pub fn no_cause(has_rules: bool) -> Text {
    match has_rules {
        true => text!("No known mistake matches.", "알려진 실수 중에는 들어맞는 것이 없습니다."),
        false => text!("No cause was found.", "찾지 못했습니다."),
    }
}

/// What stands beside the reason why no edit mends everything.
pub fn no_edit_label(findings: &Findings) -> Text {
    match findings.partial_edit() {
        Some(_) => Text::new("The rest", "남은 수정"),
        None => Text::new("No edit", "수정안"),
    }
}

/// The seconds to offer, if a longer search would try more.
pub fn longer_budget(why: &NoEdit) -> Option<u64> {
    let NoEdit::OutOfTime { time, .. } = why else { return None };
    Some((BUDGET_FACTOR * time.as_secs()).max(LEAST_BUDGET))
}

pub fn no_edit(why: &NoEdit) -> Text {
    no_edit_reason(why).then_any(longer_budget(why).map(|budget| {
        text!("`--budget {budget}` tries more.", "`--budget {budget}` 옵션을 붙이면 더 시도합니다.")
    }))
}

pub fn no_edit_reason(why: &NoEdit) -> Text {
    match *why {
        NoEdit::OutOfEdits { tried } => {
            let edits = counted(tried, "small edit");
            text!(
                "The search tried {edits}, and has no more to try.",
                "찾지 못했습니다. 작은 수정 {tried}가지를 모두 시도했고, 더 시도할 것이 없어서 시간을 늘려도 소용없습니다."
            )
        }
        NoEdit::OutOfTime { tried, .. } => {
            let edits = counted(tried, "small edit");
            match tried {
                0 => text!(
                    "Time ran out before any edit was tried.",
                    "수정을 시도해 보기도 전에 시간이 다 됐습니다."
                ),
                _ => text!(
                    "Time ran out after {edits}.",
                    "찾지 못했습니다. 작은 수정 {tried}가지를 시도하다 시간이 다 됐습니다."
                ),
            }
        }
        NoEdit::TooSlowWhenEdited => text!(
            "One edit mends the small inputs, but the program is then too slow or too deep to pass the rest. See to that first.",
            "작은 입력을 통과시키는 수정은 있지만, 그렇게 고쳐도 너무 느리거나 재귀가 깊어 나머지 입력을 통과하지 못합니다. 그 문제부터 해결하세요."
        ),
        NoEdit::NotSearched(ref reason) => text!(
            "The source was not searched, because {reason}.",
            "찾아보지 못했습니다. {reason}."; reason
        ),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_budget_is_offered_only_if_it_would_try_more() {
        let said = |why| no_edit(&why).get(Lang::English).to_owned();
        let after = |seconds| NoEdit::OutOfTime { tried: 9, time: Duration::from_secs(seconds) };
        assert!(said(after(10)).contains("`--budget 60`"));
        assert!(said(after(60)).contains("`--budget 300`"));
        assert!(!said(NoEdit::OutOfEdits { tried: 9 }).contains("--budget"));
    }
}
