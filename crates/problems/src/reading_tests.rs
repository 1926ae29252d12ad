use std::io;
use std::io::Read;

use kit::input::{ErrorKind, Field, Reader, read_cases};
use kit::puzzle::Declared;
use kit::{Rng, Text};
use proptest::prelude::*;

use crate::testing::{BOTH_PATHS, seeded};
use crate::{fishing, pinball};

/// Hands out at most `.1` bytes a call, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// The cases, with the lines of the breaches; or the error's kind and line.
type Reading<P> = Result<(Vec<P>, Vec<usize>), (ErrorKind, Option<usize>)>;

/// What `file` reads as, which must not depend on the vector path or on how its bytes arrive.
fn reading<P: Declared>(file: &[u8]) -> Reading<P> {
    let ways =
        BOTH_PATHS.into_iter().flat_map(|path| [1, 37, usize::MAX].map(|step| (path(), step)));
    let mut readings = ways.map(|(vectors, step)| {
        let mut bytes = Trickle(file, step);
        let mut reader = Reader::with_vectors(&mut bytes, vectors);
        let parsed = read_cases(&mut reader, P::INFO.site.cases_per_file, |case| case);
        let parsed = parsed.map_err(|error| (error.kind(), error.position().map(|at| at.line)))?;
        let places = parsed.breaches().iter().filter_map(|breach| breach.place.as_ref());
        let lines = places.map(|place| place.position.line).collect();
        Ok((parsed.value, lines))
    });
    let first = readings.next().unwrap();
    readings.for_each(|other| assert_eq!(other, first, "{}", String::from_utf8_lossy(file)));
    first
}

fn file_of<P: Declared>(cases: &[P]) -> String {
    let mut file = P::INFO.site.input_header(cases.len());
    cases.iter().for_each(|case| case.write(&mut file));
    file
}

/// With tabs for spaces no line is tidy, so the careful reader sees all of a damaged file.
fn assert_tidy_path_changes_nothing<P: Declared>(seed: u64, size: usize) {
    let mut rng = Rng::new(seed);
    let mut file = file_of(&[(P::SHAPES[0].build)(&mut rng, size)]).into_bytes();
    for _ in 0..rng.below(3) {
        let (at, byte) = (rng.below(file.len()), rng.pick(b"00112569   \n\r-+/:x\xb0\xa0"));
        match rng.below(4) {
            0 => file[at] = byte,
            1 => file.insert(at, byte),
            2 => drop(file.splice(at..at, vec![byte; rng.within(2..=12)])),
            _ => drop(file.remove(at)),
        }
    }
    let untidy: Vec<u8> =
        file.iter().map(|&byte| if byte == b' ' { b'\t' } else { byte }).collect();
    assert_eq!(reading::<P>(&file), reading::<P>(&untidy), "{}", String::from_utf8_lossy(&file));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_tidy_path_changes_nothing_for_rows(seed: u64, side in 1..=36_usize) {
        assert_tidy_path_changes_nothing::<pinball::Board>(seed, side);
    }

    #[test]
    fn the_tidy_path_changes_nothing_for_records(seed: u64, side in 1..=16_usize) {
        assert_tidy_path_changes_nothing::<fishing::Pond>(seed, side);
    }
}

#[test]
fn numbers_of_every_length_are_read_exactly() {
    let of_length = |length: u32| 987_654_321 / 10_u32.pow(9 - length);
    let lengths: Vec<_> = (1..=9).map(of_length).chain([1_000_000_000]).collect();
    let motions = lengths.iter().flat_map(|&speed| lengths.iter().map(move |&size| (speed, size)));
    let sharks = motions.enumerate().map(|(index, (speed, size))| {
        let heading = kit::Heading::ALL[index % 4];
        fishing::Shark { row: index * 20, col: 1999 - index * 20, speed, heading, size }
    });
    let pond = fishing::Pond::new(2000, 2000, sharks).unwrap();
    let file = file_of(std::slice::from_ref(&pond));
    assert_eq!(reading::<fishing::Pond>(file.as_bytes()).unwrap().0, [pond]);
}

/// More layouts than there are slots, and lines whose digits stand alike though their ends differ.
#[test]
fn records_of_many_layouts_are_read_exactly() {
    let mut rng = Rng::new(4);
    let mut below = |digits: usize| {
        let most = 10_usize.pow(rng.within(1..=digits) as u32);
        rng.within(1..=most - 1)
    };
    let sharks = (0..3000).map(|index| fishing::Shark {
        row: index / 3,
        col: 3 * below(2) + index % 3,
        speed: below(9) as u32,
        heading: kit::Heading::ALL[index % 4],
        size: below(9) as u32,
    });
    let pond = fishing::Pond::new(1000, 1000, sharks).unwrap();
    let clean = file_of(std::slice::from_ref(&pond));
    let ends = ["\n", "\r\n", "\r", " \n", " \r\n", "\t\n", "\n\n"];
    let mixed: String = clean.lines().flat_map(|line| [line, rng.pick(&ends)]).collect();
    assert_eq!(reading::<fishing::Pond>(mixed.as_bytes()).unwrap().0, [pond]);
}

#[test]
fn a_line_is_not_taken_for_an_earlier_one_with_its_digits_in_the_same_places() {
    for (line, kind) in [
        ("2 1 5,3 7\n", ErrorKind::NotANumber),
        ("2 1 5\n3 7\n", ErrorKind::WrongLength),
        ("2 1 5 3 7x", ErrorKind::NotANumber),
    ] {
        let file = format!("9 9 3\n1 1 5 3 8\n{line}3 1 5 3 6\n{}", "\n".repeat(200));
        assert_eq!(reading::<fishing::Pond>(file.as_bytes()), Err((kind, Some(3))), "{line}");
    }
}

#[test]
fn a_file_of_many_buffers_reads_the_same_with_any_line_break() {
    let mut rng = Rng::new(3);
    let boards: Vec<_> =
        (90..96).map(|side| (pinball::Board::SHAPES[0].build)(&mut rng, side)).collect();
    for line_break in ["\n", "\r\n", "\r", " \n", " \r\n", " "] {
        let file = file_of(&boards).replace('\n', line_break);
        assert_eq!(reading::<pinball::Board>(file.as_bytes()).unwrap().0, boards, "{line_break:?}");
    }
}

#[test]
fn a_row_keeps_to_its_field_at_every_column() {
    const LABEL: Field = Field::new("a label", "번호", 2..=7);
    for (vectors, width) in
        BOTH_PATHS.into_iter().flat_map(|path| (1..=35).map(move |width| (path(), width)))
    {
        for (col, cell) in (0..width).flat_map(|col| [1, 2, 7, 8].map(|cell| (col, cell))) {
            let mut cells = vec![3_i8; width];
            cells[col] = cell;
            let mut file = String::new();
            (0..20).for_each(|_| kit::input::write_line(&mut file, cells.iter().copied()));
            let (mut bytes, mut read) = (file.as_bytes(), Vec::new());
            let result = Reader::with_vectors(&mut bytes, vectors).row(
                width,
                &LABEL,
                &mut read,
                Text::default,
            );
            let expected = if matches!(cell, 2 | 7) { Ok(cells) } else { Err(2 * col + 1) };
            assert_eq!(
                result.map(|()| read).map_err(|error| error.position().unwrap().column),
                expected
            );
        }
    }
}

#[test]
fn a_side_past_the_limit_is_refused_before_the_rest_is_read() {
    let endless_rows = b"1\n10001\n".chain(io::repeat(b'\n'));
    let error = pinball::parse(endless_rows).unwrap_err();
    assert_eq!(error.to_string(), "2:1: the side N must be from 1 to 10000, but is 10001");
}

#[test]
fn a_failed_read_keeps_its_cause() {
    struct Unplugged;
    impl Read for Unplugged {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::ConnectionReset.into())
        }
    }
    let error = fishing::parse(b"2 2 1\n".chain(Unplugged)).unwrap_err();
    let cause =
        std::error::Error::source(&error).and_then(|cause| cause.downcast_ref::<io::Error>());
    assert_eq!(
        (error.kind(), cause.map(io::Error::kind)),
        (ErrorKind::Io, Some(io::ErrorKind::ConnectionReset))
    );
}

fn error_of<T: std::fmt::Debug>(result: Result<T, kit::input::Error>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn a_letter_stands_among_numbers_and_no_digit_passes_for_it() {
    const FIELDS: [Field; 2] =
        [Field::new("the time", "시각", 1..=99), Field::letter("the turn", "방향", "LD")];
    for path in BOTH_PATHS {
        let read = |file: &str| {
            let (file, mut turns) = (format!("{file}{}", "\n".repeat(200)), Vec::new());
            let mut bytes = file.as_bytes();
            let mut reader = Reader::with_vectors(&mut bytes, path());
            let keep = |_: &mut Reader, turn| {
                turns.push(turn);
                Ok(())
            };
            reader.lines(2, &FIELDS, |_| Text::new("a turn", ""), keep)?;
            assert!(reader.breaches().is_empty());
            Ok(turns)
        };
        assert_eq!(read("3 D\r\n15\tＬ ").unwrap(), [[3, 1], [15, 0]]);
        assert_eq!(error_of(read("3 D\n15 1")), "2:4: the turn must be one of `L D`, but is `1`");
        assert_eq!(error_of(read("3 LD")), "1:3: the turn must be one of `L D`, but is `LD`");
        assert_eq!(error_of(read("L 3")), "1:1: expected a whole number in a turn, but found `L`");
        assert_eq!(error_of(read("3 D 4")), "1:5: expected 2 numbers in a turn, but found 3");
    }
}

#[test]
fn a_board_of_letters_is_read_with_or_without_spaces() {
    const CELL: Field = Field::letter("a cell", "칸", ".#R");
    let read = |file: &str| Reader::new(&mut file.as_bytes()).letter_grid(2, 3, &CELL);
    for file in ["#.R\n..#\n", "# . R \r\n\r\n．．＃"] {
        assert_eq!(read(file).unwrap().cells(), [1, 0, 2, 0, 0, 1]);
    }
    assert_eq!(error_of(read("#.R\n.#")), "2:1: expected 3 letters in row 2 of 2, but found 2");
    assert_eq!(error_of(read("# x R")), "1:3: a cell must be one of `. # R`, but is `x`");
    assert_eq!(read("#.R\n").unwrap_err().kind(), ErrorKind::EndsEarly);
}

#[test]
fn a_board_holds_values_of_any_size() {
    const POWER: Field = Field::new("a power", "공격력", -1..=5000).exam(-1..=1000);
    let mut bytes = "-1 300\n5000 7\n".as_bytes();
    let mut reader = Reader::new(&mut bytes);
    assert_eq!(reader.grid::<i32>(2, 2, &POWER).unwrap().cells(), [-1, 300, 5000, 7]);
    assert_eq!(reader.breaches().len(), 1);
}

#[test]
fn a_constructors_cells_must_fill_the_board_and_fit_the_field() {
    const DIGIT: Field = Field::new("a digit", "숫자", 0..=9);
    let kind = |cells: &[u8]| DIGIT.check_grid(1, 2, cells.to_vec()).unwrap_err().kind();
    assert_eq!(kind(&[1]), ErrorKind::WrongLength);
    assert_eq!(kind(&[1, 200]), ErrorKind::OutOfRange);
    assert!(DIGIT.check_grid(1, 2, std::iter::repeat(1)).is_err());
}
