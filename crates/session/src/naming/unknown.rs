//! What to say of a name that is no problem's.

use std::path::Path;

use kit::puzzle::AnyPuzzle;
use kit::{Lang, Text, text};
use problems::catalogue;
use render::{escaped_name, escaped_path};

use crate::failure::Failure;

const MOST_MATCHES: usize = 3;
/// The Jaro-Winkler similarity from which a name is taken for a slip.
const ALIKE: f64 = 0.8;

/// The hint for a problem that is not built in.
pub const OTHER_PROBLEMS: Text = Text::new(
    "For any other, `check`, `show`, `solve` and `run` take its folder with --problems, or a correct solution and a generator with --reference and --generator",
    "그 밖의 문제는 `check`, `show`, `solve`, `run`에 --problems로 문제 폴더를 주거나, --reference와 --generator로 정답 코드와 입력 생성기를 주세요",
);

/// The failure for what was `typed` where a problem belongs. The `library` does not have it either.
pub fn unknown(typed: &str, library: Option<&Path>) -> Failure {
    let (path, hint) = (Path::new(typed), hint(typed, library));
    let typed = escaped_name(typed);
    if path.exists() || path.extension().is_some() {
        let message =
            text!("no problem is named beside `{typed}`", "`{typed}`만 있고 문제가 빠졌습니다");
        return Failure::new(message).hint(text!(
            "name the problem too. `gridjudge list` shows the problems",
            "문제도 함께 적으세요. 문제 목록은 `gridjudge list`에 나옵니다"
        ));
    }
    let message = text!(
        "the problem `{typed}` is not supported yet",
        "아직 지원하지 않는 문제입니다: `{typed}`"
    );
    Failure::new(message).hint(hint)
}

/// Where to look for the problem that `typed` may mean.
pub fn hint(typed: &str, library: Option<&Path>) -> Text {
    let count = catalogue::ALL.len();
    let mut all = text!(
        "`gridjudge list` shows all {count} built-in problems.",
        "내장 문제 {count}개는 `gridjudge list`로 볼 수 있습니다."
    );
    if let Some(library) = library.map(escaped_path) {
        all = all.then(&text!(
            "No problem in {library} has that name either.",
            "{library} 폴더에도 그런 문제는 없습니다."
        ));
    }
    let all = all.then(&OTHER_PROBLEMS);
    let matches: Vec<_> = near_matches(typed).into_iter().map(label).collect();
    let (en, ko) = (matches.join(" or "), matches.join(", "));
    if matches.is_empty() {
        all
    } else {
        text!("did you mean {en}?", "비슷한 문제: {ko}.").then(&all)
    }
}

fn label(AnyPuzzle { info, .. }: &AnyPuzzle) -> String {
    format!("`{}` ({}, {})", info.id, info.origin(), info.title.get(Lang::Korean))
}

/// The problems most like `typed`, best first.
fn near_matches(typed: &str) -> Vec<&'static AnyPuzzle> {
    let typed = typed.to_lowercase();
    let mut scored: Vec<_> =
        catalogue::ALL.iter().map(|problem| (likeness(&typed, problem), problem)).collect();
    scored.retain(|&(score, _)| score >= ALIKE);
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    scored.into_iter().take(MOST_MATCHES).map(|(_, problem)| problem).collect()
}

/// From 0 to 1.
fn likeness(typed: &str, AnyPuzzle { info, .. }: &AnyPuzzle) -> f64 {
    let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
    let slips = info.number.map(|number| strsim::osa_distance(&digits, &number.to_string()));
    let by_number = match slips {
        Some(0) => 1.0,
        Some(1) => ALIKE,
        _ => 0.0,
    };
    // Korean joins particles to a word, and people leave the spaces out: 상어와, 아기상어2.
    let title = info.title.get(Lang::Korean);
    let mut words = title.split(' ').filter(|word| word.chars().count() > 1);
    let shares_a_word = typed.chars().count() > 1 && title.contains(typed)
        || typed.starts_with(title)
        || words.any(|word| typed.contains(word));
    let names = [info.id, title, info.title.get(Lang::English)];
    let by_name = names.map(|name| strsim::jaro_winkler(typed, &name.to_lowercase()));
    by_name.into_iter().fold(if shares_a_word { ALIKE } else { 0.0 }, f64::max).max(by_number)
}
