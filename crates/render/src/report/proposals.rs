//! A proposed fix and its changes, in the words that every kind of report shares.

use judge::{Author, Proposal, Reduction, Report, Ruling, Tally, Verdict};
use kit::{Text, text};

use crate::escape::clipped;

/// In letters. An explanation is a few sentences; more would bury what has been proved.
const LONGEST_EXPLANATION: usize = 700;

pub fn label(proposal: &Proposal) -> Text {
    match proposal.author {
        Author::File => Text::new("Proposal", "받은 수정"),
        Author::Assistant(round) => text!("Round {round}", "답 {round}"),
    }
}

pub fn message(Proposal { ruling, .. }: &Proposal) -> Text {
    match ruling {
        Ruling::Proved => text!("This fix is right.", "맞는 수정입니다."),
        Ruling::Refuted { report, guessed: Some(line), .. } => {
            let verdict = report.verdict.name();
            text!(
                "Its lines seem to belong at line {line}. If they do, this fix is not right: {verdict}.",
                "{line}번째 줄에 넣을 코드로 보입니다. 그 자리가 맞다면 이 수정은 맞지 않습니다(채점 결과: {verdict})."; verdict
            )
        }
        Ruling::Refuted { report, .. } => match &report.undecided {
            Some(doubt) => text!("This fix could not be proved.", "이 수정은 검증하지 못했습니다.")
                .then(&doubt.in_full()),
            None => {
                let verdict = report.verdict.name();
                text!("This fix is not right: {verdict}.", "이 수정은 맞지 않습니다(채점 결과: {verdict})."; verdict)
            }
        },
        Ruling::DifferentProgram => text!(
            "This is a different program. It passes, but has too little in common with yours to show what was wrong.",
            "수정이 아니라 다른 프로그램입니다. 통과는 하지만 내 코드와 닮은 곳이 적어서 어디가 틀렸는지는 알 수 없습니다."
        ),
        Ruling::NotJudged(reason) => text!(
            "This fix was not judged, because {reason}.",
            "이 수정은 채점하지 못했습니다. {reason}."; reason
        ),
    }
}

/// What has been proved of an edit that was cut out of a proposal.
pub fn passes(reduction: &Reduction, tally: &Tally) -> Text {
    let (count, passed) = (reduction.changes.len(), tally.passed());
    let these = if count == 1 { "this change".into() } else { format!("these {count} changes") };
    let all = text!(
        "With {these} it passes all {passed}.",
        "이렇게 고치면 {passed}를 모두 통과합니다."; passed
    );
    let dropped = match reduction.author {
        Author::File => {
            text!("The rest of the proposal is not needed.", "받은 수정의 나머지는 필요 없습니다.")
        }
        Author::Assistant(_) => text!(
            "The rest of the assistant's proposal is not needed.",
            "어시스턴트가 내놓은 나머지 수정은 필요 없습니다."
        ),
    };
    let cut_short = text!(
        "Time ran out, so parts of this may not be needed; --budget SECONDS gives it longer.",
        "시간이 다 돼서 필요 없는 부분이 남았을 수 있습니다. --budget으로 시간을 늘릴 수 있습니다."
    );
    let singled_out = text!(
        "Your program failed on no other input than those shown, so check that this does not merely single them out.",
        "원래 코드가 틀린 입력은 위에 나온 것뿐입니다. 그 입력만 따로 처리한 수정은 아닌지 확인하세요."
    );
    all.then_any(reduction.has_dropped.then_some(dropped))
        .then_any(reduction.is_cut_short.then_some(cut_short))
        .then_any(reduction.may_single_out.then_some(singled_out))
}

/// What becomes of the program with all the other changes. Its counterexample may follow.
pub fn without(report: &Report) -> Text {
    let verdict = report.verdict.name();
    match report.verdict {
        Verdict::CompileError => {
            text!("Without it the program does not compile.", "이 수정을 빼면 컴파일되지 않습니다.")
        }
        _ => text!("Without it: {verdict}.", "이 수정을 뺀 결과: {verdict}."; verdict),
    }
}

/// The assistant's words on one line. They are not yet safe for a terminal.
pub fn explanation(reduction: &Reduction) -> Option<String> {
    let words: Vec<_> = reduction.explanation.as_ref()?.split_whitespace().collect();
    Some(clipped(&words.join(" "), LONGEST_EXPLANATION))
}

pub const UNCHECKED: Text =
    Text::new("The assistant's own words, not checked", "어시스턴트의 설명(검증하지 않음)");
