use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Format, simpler};

type Lines = Vec<Vec<i64>>;

fn numbers(input: &str) -> Option<Lines> {
    input.lines().map(|line| line.split(' ').map(|token| token.parse().ok()).collect()).collect()
}

/// What the first of `inputs` shrinks to while it `fails`. A slash ends a line, and a bar an input.
fn shrunk(inputs: &str, is_validated: bool, fails: impl Fn(&str) -> bool) -> String {
    let inputs = inputs.replace('/', "\n");
    let inputs: Vec<_> = inputs.split('|').collect();
    // A lone input stands for a user's own, of a problem that has none to learn from.
    let format = Format::of(if inputs.len() > 1 { &inputs } else { &[] }, is_validated);
    let mut input = format!("{}\n", inputs[0]);
    assert!(fails(&input), "{input}");
    while let Some(next) = simpler(&input, &format, is_validated)
        .map(|write| write())
        .find(|it| (is_validated || format.allows(it)) && fails(it))
    {
        input = next;
    }
    input.trim_end().replace('\n', "/")
}

/// Shrinks `input` with `is_legal` as its validator, and then with none, where it must stay legal
/// all the same.
#[track_caller]
fn assert_shrinks(
    input: &str,
    is_legal: fn(&Lines) -> bool,
    fails: fn(&Lines) -> bool,
    smallest: &str,
) {
    let is_legal =
        |input: &str| numbers(input).is_some_and(|lines| !lines.is_empty() && is_legal(&lines));
    let fails = |input: &str| fails(&numbers(input).unwrap());
    assert_eq!(shrunk(input, true, |input| is_legal(input) && fails(input)), smallest);
    let unchecked = shrunk(input, false, |input| {
        assert!(is_legal(input), "{input}");
        fails(input)
    });
    assert_eq!(unchecked.len(), smallest.len(), "{unchecked}");
}

fn has_seven(lines: &Lines) -> bool {
    lines[1..].iter().flatten().any(|&number| number == 7)
}

fn are_positive(lines: &Lines) -> bool {
    lines.iter().flatten().all(|&number| number > 0)
}

fn is_block(lines: &[Vec<i64>], rows: i64, cols: i64) -> bool {
    lines.len() as i64 == rows && lines.iter().all(|line| line.len() as i64 == cols)
}

#[test]
fn a_count_follows_its_list() {
    let is_legal = |lines: &Lines| are_positive(lines) && is_block(&lines[1..], 1, lines[0][0]);
    assert_shrinks("6/9 12 7 30 5 8", is_legal, has_seven, "1/7");
}

#[test]
fn a_count_follows_its_records() {
    let is_legal = |lines: &Lines| {
        are_positive(lines) && lines[0].len() == 1 && is_block(&lines[1..], lines[0][0], 2)
    };
    assert_shrinks(
        "5/3 10/5 20/1 7/4 40/6 15|3/1 2/3 4/5 6|4/1 2/3 4/5 6/8 9|1/1 1",
        is_legal,
        has_seven,
        "1/1 7",
    );
}

#[test]
fn two_counts_follow_rows_and_columns_even_when_they_are_equal() {
    let is_legal = |lines: &Lines| {
        are_positive(lines)
            && lines[0].len() == 2
            && is_block(&lines[1..], lines[0][0], lines[0][1])
    };
    assert_shrinks(
        "3 4/5 6 8 9/5 6 7 9/4 4 4 4|2 3/4 5 6/4 5 6|3 2/4 5/4 5/4 5|1 1/4|1 2/4 5|2 1/4/5",
        is_legal,
        has_seven,
        "1 1/7",
    );
    assert_shrinks(
        "3 3/5 6 8/5 7 9/4 4 4|2 3/4 5 6/4 5 6|3 2/4 5/4 5/4 5|1 1/4|1 2/4 5|2 1/4/5",
        is_legal,
        has_seven,
        "1 1/7",
    );
}

#[test]
fn one_count_follows_both_sides_of_a_square() {
    let is_legal = |lines: &Lines| {
        are_positive(lines)
            && lines[0].len() == 1
            && is_block(&lines[1..], lines[0][0], lines[0][0])
    };
    assert_shrinks("4/5 6 8 9/5 6 8 9/4 4 7 4/9 9 9 9", is_legal, has_seven, "1/7");
}

#[test]
fn whole_cases_of_unequal_length_are_dropped() {
    let is_legal = |lines: &Lines| {
        let mut rest = &lines[1..];
        for _ in 0..lines[0][0] {
            let Some(([count], after)) = rest.split_first().map(|(it, after)| (&it[..], after))
            else {
                return false;
            };
            match after.split_at_checked(*count as usize) {
                Some((own, after)) if is_block(own, *count, 3) => rest = after,
                _ => return false,
            }
        }
        are_positive(lines) && lines[0].len() == 1 && rest.is_empty()
    };
    let inputs = "3/2/4 5 6/9 9 9/3/8 8 8/5 7 5/6 6 6/1/9 8 9|1/2/4 4 4/5 5 5|2/1/4 4 4/2/5 5 5/6 6 6|1/1/1 1 1";
    assert_shrinks(inputs, is_legal, has_seven, "1/1/1 7 1");
}

#[test]
fn ranges_stay_inside_their_list_without_a_validator() {
    let inputs = "6/9 8 7 9 8 9/5/1 2/3 6/2 2/4 5/5 6|4/30 8 9 20/3/1 4/2 3/3 3|3/9 9 5/4/1 1/2 3/1 3/3 3|5/9 8 6 9 8/3/2 5/1 1/3 4|2/1 1/1/1 1";
    let smallest = shrunk(inputs, false, |input| {
        let lines = numbers(input).unwrap();
        let is_inside =
            |range: &Vec<i64>| 1 <= range[0] && range[0] <= range[1] && range[1] <= lines[0][0];
        assert!(
            is_block(&lines[1..2], 1, lines[0][0]) && is_block(&lines[3..], lines[2][0], 2),
            "{input}"
        );
        assert!(lines[3..].iter().all(is_inside), "{input}");
        lines[3..].iter().any(|range| range[0] < range[1])
    });
    assert_eq!(smallest, "2/1 1/1/1 2");
}

/// What a generator might print: `make` is given a way to draw from a range.
fn generated(make: fn(&mut dyn FnMut(usize, usize) -> usize) -> String) -> String {
    let mut rng = kit::Rng::new(1);
    let mut inputs: Vec<_> =
        (0..300).map(|_| make(&mut |low, high| rng.within(low..=high))).collect();
    inputs.sort_by_key(|input| std::cmp::Reverse(input.len()));
    inputs.join("|")
}

#[test]
fn without_a_validator_each_number_stays_in_the_range_of_its_place() {
    let golems = generated(|draw| {
        let (rows, cols, count) = (draw(5, 9), draw(5, 9), draw(1, 9));
        let golems: String =
            (0..count).map(|_| format!("/{} {}", draw(2, cols - 1), draw(0, 3))).collect();
        format!("{rows} {cols} {count}{golems}")
    });
    let is_off_the_edge = |input: &str| {
        let lines = numbers(input).unwrap();
        assert!(lines[1..].iter().all(|golem| (2..lines[0][1]).contains(&golem[0])), "{input}");
        true
    };
    assert_eq!(shrunk(&golems, false, is_off_the_edge), "5 5 1/2 0");

    let lists = generated(|draw| {
        let count = draw(3, 9);
        let mut list =
            |low, high| (0..count).map(|_| draw(low, high).to_string()).collect::<Vec<_>>();
        let (weights, costs) = (list(10, 20).join(" "), list(100, 105).join(" -"));
        format!("{count}/{weights}/-{costs}/{}", draw(7, 9))
    });
    assert_eq!(shrunk(&lists, false, |_| true), "3/10 10 10/-100 -100 -100/7");

    let cases = generated(|draw| {
        let count = draw(1, 3);
        let mut case = || {
            let side = draw(3, 5);
            let mut row =
                || (0..side).map(|_| draw(4, 9).to_string()).collect::<Vec<_>>().join(" ");
            let rows: String = (0..side).map(|_| format!("/{}", row())).collect();
            format!("/{side} {}{rows}", draw(20, 22))
        };
        format!("{count}{}", (0..count).map(|_| case()).collect::<String>())
    });
    assert_eq!(shrunk(&cases, false, |_| true), "1/3 20/4 4 4/4 4 4/4 4 4");
}

#[test]
fn shares_still_add_up_to_their_count() {
    let is_legal = |lines: &Lines| {
        lines.len() == 3
            && is_block(&lines[1..2], 1, lines[0][0])
            && lines[2].len() == 4
            && lines[2].iter().sum::<i64>() == lines[0][0] - 1
    };
    let fails = |lines: &Lines| lines[2][3] > 0 && lines[1].contains(&7);
    let is_failing =
        |input: &str| numbers(input).is_some_and(|lines| is_legal(&lines) && fails(&lines));
    assert_eq!(shrunk("6/9 7 3 4 5 6/2 1 1 1", true, is_failing), "2/0 7/0 0 0 1");
}

#[test]
fn a_permutation_and_a_tree_are_numbered_anew() {
    let is_permutation = |input: &str| {
        let Some([count, list]) = numbers(input).and_then(|lines| <[_; 2]>::try_from(lines).ok())
        else {
            return false;
        };
        let mut sorted = list.clone();
        sorted.sort_unstable();
        sorted == (1..=count[0]).collect::<Vec<_>>()
            && list.windows(3).any(|run| run[0] > run[1] && run[1] > run[2])
    };
    assert_eq!(shrunk("7/2 7 5 3 1 4 6", true, is_permutation), "3/3 2 1");

    let has_fork = |input: &str| {
        let Some(lines) = numbers(input).filter(|lines| !lines.is_empty()) else { return false };
        let (count, ends) = (lines[0][0], lines[1..].concat());
        let degrees: Vec<_> =
            (1..=count).map(|node| ends.iter().filter(|&&end| end == node).count()).collect();
        is_block(&lines[1..], count - 1, 2)
            && lines[1..].iter().all(|edge| edge[0] != edge[1])
            && degrees.iter().sum::<usize>() == ends.len()
            && !degrees.contains(&0)
            && degrees.contains(&3)
    };
    assert!(shrunk("7/1 2/2 3/3 4/3 5/5 6/6 7", true, has_fork).starts_with("4/"));
}

#[test]
fn a_board_of_letters_loses_rows_columns_and_walls() {
    let fails = |input: &str| {
        let (head, rows) = input.split_once('\n').unwrap_or_default();
        let size = numbers(head).unwrap_or_default().concat();
        let is_legal = size.len() == 2
            && rows.lines().count() as i64 == size[0]
            && rows.lines().all(|row| row.len() as i64 == size[1]);
        is_legal && rows.lines().any(|row| row.contains("S") && row.ends_with('G') && row.len() > 2)
    };
    for is_validated in [true, false] {
        let smallest = shrunk("3 5/#.#.#/.S##G/##...", is_validated, fails);
        assert!(["1 3/.SG", "1 3/S.G", "1 3/SGG"].contains(&&*smallest), "{smallest}");
    }
}

#[test]
fn a_lone_number_falls_to_the_least_that_fails() {
    let fails = |input: &str| input.trim().parse::<i64>().is_ok_and(|number| number >= 46_341);
    assert_eq!(
        [true, false].map(|is_validated| shrunk("987654321", is_validated, fails)),
        ["46341"; 2]
    );
}

/// Its length, and then its letters from the plainest up. A lower number of the same length comes first too.
fn weight(input: &str) -> (usize, Vec<Option<usize>>) {
    (input.len(), input.chars().map(|letter| ".0123456789a-".find(letter)).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Otherwise shrinking could go round in a circle.
    #[test]
    fn any_text_gives_only_simpler_ones(input in "((-1|0|1|2|2|3|3|4|12|99999999999999999999|\\.a|a\\.\\.|)( |\n|\n)){0,24}\n") {
        for is_validated in [true, false] {
            for other in simpler(&input, &Format::default(), is_validated).map(|write| write()) {
                prop_assert!(weight(&other) < weight(&input), "{other:?}");
            }
        }
    }
}
