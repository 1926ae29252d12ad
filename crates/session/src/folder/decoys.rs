//! Wrong outputs to try a checker on. Where several outputs are right, any one of these may be right too.

use kit::Answer;

/// Outputs of the same form as `answer`, so that a checker can read them and has to decide.
pub fn of_its_form(input: &str, answer: &Answer) -> Vec<String> {
    let last = answer.tokens().count().saturating_sub(1);
    let rewritten = |change: &dyn Fn(usize, &str) -> String| {
        let mut indices = 0..;
        let mut line = |line: &str| {
            let words = line.split_whitespace().zip(&mut indices);
            words.map(|(word, index)| change(index, word)).collect::<Vec<_>>().join(" ")
        };
        answer.lines().map(&mut line).collect::<Vec<_>>().join("\n")
    };
    let all = |number: &str, letter: &str| {
        rewritten(&|_, word| match word.parse::<f64>() {
            Ok(_) => number.into(),
            Err(_) => letter.repeat(word.chars().count()),
        })
    };
    let mut decoys = vec![
        rewritten(&|index, word| if index == last { next(word) } else { word.into() }),
        rewritten(&|index, word| if index == 0 { next(word) } else { word.into() }),
        all("0", "z"),
        all("-7", "?"),
        all("987654321", "A"),
    ];
    // For a problem that asks for anything but what it was given.
    let given = [input.split_whitespace().next(), input.split_whitespace().next_back()];
    let given = given.into_iter().flatten().filter(|word| word.parse::<i64>().is_ok());
    decoys.extend(given.map(|number| all(number, "a")));
    decoys.retain(|decoy| !decoy.split_whitespace().eq(answer.tokens()));
    decoys.dedup();
    decoys
}

/// Outputs that are no answer at all.
pub const FORMLESS: [&str; 2] = ["", "?!@ garbage"];

fn next(word: &str) -> String {
    match (word.parse::<i128>(), word.parse::<f64>()) {
        (Ok(number), _) => number.wrapping_add(1).to_string(),
        (_, Ok(number)) => format!("{:.6}", number + 1.0),
        _ => word.chars().map(|letter| if letter == 'z' { 'y' } else { 'z' }).collect(),
    }
}
