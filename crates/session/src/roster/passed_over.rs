//! What the folders held besides solutions to judge.

use std::collections::BTreeMap;
use std::path::Path;

use kit::{Text, counted, text};
use render::{clipped, escaped_name};

use crate::problem::Choice;

const MOST_ENDINGS: usize = 8;
const MOST_NAMES: usize = 5;

#[derive(Clone, Default)]
pub struct PassedOver {
    /// How many files that are not solutions have each extension.
    others: BTreeMap<String, usize>,
    /// How many folders were not entered.
    pub closed: usize,
    /// The solutions of other problems than the one that was named.
    pub of_other_problems: Vec<String>,
    /// The solutions of which it is not clear what they solve.
    pub unclear: Vec<String>,
    /// What the first of those could be a solution of.
    pub guesses: Vec<Choice>,
    /// The solutions that have only a number, each with the problems that share it.
    pub shared: Vec<(String, Vec<Choice>)>,
}

impl PassedOver {
    pub fn add_other(&mut self, path: &Path) {
        *self.others.entry(ending(path)).or_default() += 1;
    }

    pub fn sentences(&self) -> Vec<Text> {
        let of_other_problems = listed(&self.of_other_problems).map(|(count, names)| {
            let files = counted(count, "solution");
            text!(
                "Passed over {files} of other problems: {names}",
                "다른 문제의 풀이 {count}개는 건너뛰었습니다: {names}"
            )
        });
        let unclear = listed(&self.unclear).map(|(count, names)| {
            let files = counted(count, "file");
            text!(
                "Did not judge {files} whose problem is unclear; put its number in the name: {names}",
                "어느 문제인지 알 수 없는 파일 {count}개는 채점하지 않았습니다. 이름에 문제 번호를 넣으세요: {names}"
            )
        });
        let shared: Vec<_> = self.shared.iter().map(|(name, _)| name.clone()).collect();
        let shared = listed(&shared).map(|(count, names)| {
            let files = counted(count, "file");
            text!(
                "Did not judge {files} whose number more than one problem has; put the title, or a site such as BOJ or SWEA, in the name: {names}",
                "번호가 같은 문제가 여럿이라 파일 {count}개는 채점하지 않았습니다. 이름에 문제 제목이나 BOJ, SWEA 같은 사이트를 넣으세요: {names}"
            )
        });
        [self.other_files(), of_other_problems, unclear, shared].into_iter().flatten().collect()
    }

    /// The extensions show up a language that is not supported.
    fn other_files(&self) -> Option<Text> {
        let named = self.others.keys().filter(|ending| !ending.is_empty());
        let mut endings: Vec<_> =
            named.map(|ending| format!(".{}", escaped_name(&clipped(ending, 10)))).collect();
        if endings.len() > MOST_ENDINGS {
            endings.splice(MOST_ENDINGS.., ["...".into()]);
        }
        let kinds =
            if endings.is_empty() { String::new() } else { format!(" ({})", endings.join(" ")) };
        let plural = |count| if count == 1 { "" } else { "s" };
        let (count, closed) = (self.others.values().sum::<usize>(), self.closed);
        let files = Text::owned(
            format!("{count} other file{}{kinds}", plural(count)),
            format!("풀이가 아닌 파일 {count}개{}", kinds.trim_start()),
        );
        let folders = Text::owned(
            format!("{closed} hidden, generated or linked folder{}", plural(closed)),
            format!("숨김·자동 생성·링크 폴더 {closed}개"),
        );
        let what = match (count, closed) {
            (0, 0) => return None,
            (_, 0) => files,
            (0, _) => folders,
            _ => text!("{files} and {folders}", "{files}, {folders}"; files, folders),
        };
        Some(text!("Passed over {what}.", "건너뜀: {what}"; what))
    }
}

pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// How many `names` there are, if any, and the first few.
fn listed(names: &[String]) -> Option<(usize, String)> {
    let more = (names.len() > MOST_NAMES).then_some("...");
    let first: Vec<_> = names.iter().map(String::as_str).take(MOST_NAMES).chain(more).collect();
    (!names.is_empty()).then(|| (names.len(), first.join(", ")))
}
