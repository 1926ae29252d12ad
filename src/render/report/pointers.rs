//! What was found in a source, in the words that every kind of report shares.

use crate::base::{Text, listed, text};
use crate::judge::{Difference, Mending, Pointers, SuspectLines};

pub const OUT_OF_TIME: Text = Text::new(
    "Time ran out before an edit was found. `--budget 60` searches for a minute.",
    "고칠 곳을 찾기 전에 시간이 다 됐습니다. `--budget 60`을 붙이면 1분 동안 찾습니다.",
);

pub fn passes(Mending { tally, .. }: &Mending) -> Text {
    let passed = tally.passed();
    text!("With this change it passes all {passed}.", "이렇게 고치면 {passed}를 모두 통과합니다."; passed)
}

/// What stands over the two boards of a first difference.
pub fn sides(Difference { variable, .. }: &Difference) -> [Text; 2] {
    [text!("by the rules", "규칙대로"), text!("your {variable}", "내 {variable}")]
}

pub fn suspects(
    &SuspectLines { ref lines, failing, passing, passing_there }: &SuspectLines,
) -> Text {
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
pub fn nothing_found(pointers: &Pointers, has_rules: bool) -> Text {
    let none = match has_rules {
        true => text!("No known mistake matches.", "알려진 실수 중에는 들어맞는 것이 없습니다."),
        false => text!("No cause was found.", "찾지 못했습니다."),
    };
    let Some(tried) = pointers.edits_tried.filter(|&tried| tried > 1) else { return none };
    let none = none.then(&text!(
        "None of {tried} small edits mends it.",
        "작은 수정 {tried}가지를 시도했지만 통과하지 못했습니다."
    ));
    if pointers.is_cut_short {
        none.then(&text!("--budget 60 tries more.", "--budget 60을 붙이면 더 시도합니다."))
    } else {
        none
    }
}
