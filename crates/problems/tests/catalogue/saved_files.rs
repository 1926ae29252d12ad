use gridjudge::{ErrorKind, Lang};
use gridjudge_problems::catalogue;
use kit::Rng;
use kit::puzzle::{AnyPuzzle, Case};

fn samples() -> impl Iterator<Item = (&'static AnyPuzzle, Vec<Case>)> {
    catalogue::ALL.iter().flat_map(|problem| {
        let mut rng = Rng::new(11);
        let size = problem.info.exam_sizes.start() + 3;
        let count = problem.info.site.cases_per_file.min(3);
        let generated = (0..count).map(|_| problem.shapes()[0].build(&mut rng, size)).collect();
        [(problem, problem.example()), (problem, generated)]
    })
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

/// Each way of saving `clean`, with the number of warnings that it earns.
fn ways(clean: &str) -> Vec<(&'static str, Vec<u8>, usize)> {
    let crlf = clean.replace('\n', "\r\n");
    let titled = format!("예제 입력 1\r\n{crlf}");
    let full_width = |letter: char| {
        letter.to_digit(10).map_or(letter, |digit| ('０'..='９').nth(digit as usize).unwrap())
    };
    vec![
        ("CRLF", crlf.clone().into(), 0),
        ("CR", clean.replace('\n', "\r").into(), 0),
        ("CRLF converted twice", clean.replace('\n', "\r\r\n").into(), 0),
        ("BOM", format!("\u{feff}{clean}").into(), 0),
        ("PowerShell's UTF-16", utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes), 0),
        ("big-endian UTF-16", utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes), 0),
        ("UTF-16 without a mark", utf16(clean, u16::to_le_bytes), 0),
        ("UTF-16 with a title", utf16(&format!("\u{feff}{titled}"), u16::to_le_bytes), 1),
        ("CP949 with a title and wide spaces", cp949(&titled.replace(' ', "\u{3000}")), 1),
        (
            "Windows-1252 no-break spaces",
            clean.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
            0,
        ),
        ("tabs", clean.replace(' ', "\t").into(), 0),
        ("no-break spaces", clean.replace(' ', "\u{a0}").into(), 0),
        ("ideographic spaces", clean.replace(' ', "\u{3000}").into(), 0),
        ("zero-width spaces", clean.replace('\n', "\u{200b}\n").into(), 0),
        ("Unicode minus", clean.replace('-', "\u{2212}").into(), 0),
        ("full-width digits", clean.chars().map(full_width).collect::<String>().into(), 0),
        ("blank lines", format!("\n \n{}", clean.replace('\n', "\n\n")).into(), 0),
        ("indentation", format!("  {}", clean.replace('\n', "\n\t  ")).into(), 0),
        ("aligned columns", clean.replace(' ', "   ").into(), 0),
        ("trailing spaces", clean.replace('\n', " \n").into(), 0),
        ("one line", clean.replace('\n', " ").into(), 0),
        ("one line under a title", format!("입력\n{}\n", clean.replace('\n', " ")).into(), 1),
        ("no final newline", clean.trim_end().into(), 0),
        ("DOS end-of-file mark", format!("{crlf}\u{1a}").into(), 0),
        ("two titles", format!("예제 입력 1\n복사\n\n{clean}").into(), 2),
    ]
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    for (problem, cases) in samples() {
        for (way, bytes, warnings) in ways(&problem.input(&cases)) {
            let parsed =
                problem.parse(&bytes).unwrap_or_else(|error| panic!("{problem:?}, {way}: {error}"));
            assert_eq!(
                (&parsed.value, parsed.warnings.len()),
                (&cases, warnings),
                "{problem:?}, {way}"
            );
            assert!(parsed.is_within_exam_limits());
        }
    }
}

#[test]
fn a_title_is_quoted_as_it_was_written_in_any_encoding() {
    let titled = "예제 입력 1\n2 2 0\n";
    for bytes in
        [titled.into(), cp949(titled), utf16(&format!("\u{feff}{titled}"), u16::to_le_bytes)]
    {
        let warnings = gridjudge::fishing::parse(&bytes[..]).unwrap().warnings;
        assert_eq!(warnings[0].to_string(), "1:1: skipped the title line `예제 입력 1`");
    }
}

#[test]
fn one_case_without_its_count_is_read_with_a_warning() {
    for (problem, cases) in samples().filter(|(problem, _)| problem.info.site.numbers_cases()) {
        let mut bare = String::new();
        cases[0].write(&mut bare);
        for file in [bare.replace('\n', " "), bare] {
            let parsed = problem.parse(file.as_bytes()).unwrap();
            assert_eq!(parsed.value, cases[..1], "{file}");
            assert!(parsed.warnings[0].message(Lang::English).contains("no case count"));
            assert!(!parsed.is_within_exam_limits());
        }
    }
}

#[test]
fn the_reading_with_a_case_count_wins_where_both_fit() {
    // As one board this is 2 × 2; with a count it is two boards of 1 × 1.
    let sides = |file: &str| {
        let boards = gridjudge::pinball::parse(file.as_bytes()).unwrap().value;
        boards.iter().map(gridjudge::pinball::Board::side).collect::<Vec<_>>()
    };
    assert_eq!(sides("2 1 0 1 0"), [1, 1]);
    assert_eq!(sides("2\n1 0\n1 0\n"), [2]);
    assert_eq!(sides("1\n1\n0\n"), [1]);
    assert_eq!(sides("1\n0\n"), [1]);
}

#[test]
fn a_file_cut_short_or_followed_by_its_output_is_refused() {
    for (problem, cases) in samples() {
        let clean = problem.input(&cases);
        let kind = |file: &str| problem.parse(file.as_bytes()).unwrap_err().kind();
        assert_eq!(kind(&clean[..clean.trim_end().rfind('\n').unwrap()]), ErrorKind::EndsEarly);
        assert_eq!(kind(&(clean + &problem.expected(&cases))), ErrorKind::ExtraInput);
    }
}

/// The problems that `file` is said to be for, when `problem` refuses it.
fn suggestion(problem: &AnyPuzzle, file: &str) -> Result<(), Option<String>> {
    let read = catalogue::read_with_hint(file.as_bytes(), |reader| problem.validate(reader));
    read.map(drop).map_err(|error| {
        let hint = error.diagnostic().hint.as_ref()?.get(Lang::English);
        let ids = hint.strip_prefix("this looks like input for `")?.split('`').step_by(2);
        Some(ids.collect::<Vec<_>>().join(" "))
    })
}

#[test]
fn another_problems_file_is_never_said_to_be_a_thirds() {
    for (owner, cases) in samples() {
        for problem in catalogue::ALL {
            let file = owner.input(&cases);
            if let Err(Some(ids)) = suggestion(problem, &file) {
                let takes_it = |id| catalogue::find(id).unwrap().parse(file.as_bytes()).is_ok();
                assert!(ids.split(' ').all(takes_it), "{ids}, read as {problem:?}");
                assert!(ids.split(' ').any(|id| id == owner.info.id), "{ids}, read as {problem:?}");
            }
        }
    }
}

#[test]
fn a_file_that_is_wrong_from_its_first_lines_gets_its_problems_name() {
    for (owner, named) in [
        ("pinball", "fishing"),
        ("pinball", "dessert"),
        ("pinball", "film"),
        ("fishing", "pinball"),
        ("dessert", "fugitive"),
        ("charging", "cells"),
        ("fugitive", "pinball"),
    ] {
        let file = format!(
            "Sample

{}",
            catalogue::find(owner).unwrap().info.example
        );
        let said = suggestion(&catalogue::find(named).unwrap(), &file);
        assert_eq!(said, Err(Some(owner.into())), "read as {named}");
    }
}

#[test]
fn a_file_that_two_problems_take_gets_both_names() {
    let said = suggestion(&catalogue::find("pinball").unwrap(), "1\n3 3 2\n0 1 0\n1 0 1\n0 0 1\n");
    assert_eq!(said, Err(Some("cells film".into())));
}

#[test]
fn a_broken_promise_is_not_blamed_on_another_problem() {
    let no_shark = "4\n0 0 0 1\n0 4 0 0\n0 1 0 5\n0 0 0 2\n";
    assert_eq!(suggestion(&catalogue::find("shark").unwrap(), no_shark), Err(None));
}

#[test]
fn a_typo_is_not_blamed_on_another_problem() {
    let dessert = catalogue::find("dessert").unwrap();
    for side in [4_usize, 5] {
        for typo in 0..side * side {
            let kind = |cell| if cell == typo { "0" } else { ["1", "2", "3"][cell % 3] };
            let row =
                |row| (0..side).map(|col| kind(row * side + col)).collect::<Vec<_>>().join(" ");
            let file = format!(
                "1
{side}
{}
",
                (0..side).map(row).collect::<Vec<_>>().join(
                    "
"
                )
            );
            assert_eq!(suggestion(&catalogue::find("pinball").unwrap(), &file), Ok(()));
            assert_eq!(suggestion(&dessert, &file), Err(None), "{file}");
        }
    }
}
