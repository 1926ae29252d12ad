//! What is being done for a solution, in words.

use judge::Activity;
use kit::{Text, text};

pub fn words(activity: Activity) -> Text {
    match activity {
        Activity::Recognising => {
            text!("finding which problem it solves", "어느 문제의 풀이인지 알아보는 중")
        }
        Activity::Building => text!("building", "빌드하는 중"),
        Activity::Preparing => text!("making the problem's inputs", "문제의 입력을 만드는 중"),
        Activity::Searching { .. } => text!("looking for a counterexample", "반례를 찾는 중"),
        Activity::Timing => text!("measuring time", "시간을 재는 중"),
        Activity::Shrinking { bytes } => {
            text!("shrinking the input: {bytes} bytes", "입력을 줄이는 중: {bytes}바이트")
        }
        Activity::Explaining => text!("looking for the cause", "원인을 찾는 중"),
        Activity::Locating { .. } => text!("searching the source", "코드에서 고칠 곳을 찾는 중"),
        Activity::Asking => text!("waiting for the assistant", "어시스턴트의 답을 기다리는 중"),
        Activity::Proving => text!("judging the proposed fix", "받은 수정을 채점하는 중"),
        Activity::Reducing { changes } => text!(
            "dropping changes that are not needed: {changes} left",
            "필요 없는 수정을 빼는 중: {changes}개 남음"
        ),
        Activity::Confirming => text!("judging an edited copy", "고친 코드를 채점하는 중"),
    }
}

/// How much of it is done, and of how much, where that is known.
pub fn share(activity: Activity) -> Option<[usize; 2]> {
    match activity {
        Activity::Searching { done, of } | Activity::Locating { done, of } => Some([done, of]),
        _ => None,
    }
}
