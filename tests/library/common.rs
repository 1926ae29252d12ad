//! The types at the crate's root.

use std::error::Error as _;
use std::fmt::Display;
use std::hash::Hash;
use std::io;
use std::io::Read;

use gridjudge::{Error, ErrorKind, Heading, Lang, Parsed, Position, Warning, fishing};

use super::{Plain, implements};

#[test]
fn traits() {
    implements!(Heading, Position => Plain + Copy + Ord + Hash);
    implements!(Lang, ErrorKind => Plain + Copy + Eq + Hash);
    implements!(Warning => Plain + Eq);
    implements!(Warning, Position => Display);
    implements!(Parsed<fishing::Pond>, Parsed<Vec<u8>> => Plain);
    implements!(Error => std::error::Error + Send + Sync + Unpin + 'static);
    assert_eq!(Lang::default(), Lang::English);
}

#[test]
fn headings() {
    use Heading::{Down, Left, Right, Up};
    const ALL: [Heading; 4] = Heading::ALL;
    const REVERSED: Heading = Up.reversed();
    let reversed: fn(Heading) -> Heading = Heading::reversed;
    assert_eq!((ALL, REVERSED), ([Up, Down, Left, Right], Down));
    assert!(ALL.is_sorted());
    assert_eq!(ALL.map(|heading| heading as usize), [0, 1, 2, 3]);
    for heading in ALL {
        // No wildcard: a new variant would break such a match.
        let opposite = match heading {
            Up => Down,
            Down => Up,
            Left => Right,
            Right => Left,
        };
        assert_eq!(reversed(heading), opposite);
    }
}

#[test]
fn an_error_has_a_position_and_a_message_in_each_language() {
    let position: fn(&Error) -> Option<Position> = Error::position;
    let message: fn(&Error, Lang) -> &str = Error::message;
    let error = fishing::parse("2 2 1\n1 1 0 5 1\n".as_bytes()).unwrap_err();
    let Position { line, column, .. } = position(&error).unwrap();
    assert_eq!((line, column), (2_usize, 7_usize));
    assert_eq!(position(&error).unwrap().to_string(), "2:7");
    assert_ne!(message(&error, Lang::English), message(&error, Lang::Korean));
}

#[test]
fn each_kind_of_bad_input_keeps_its_kind() {
    let kind: fn(&Error) -> ErrorKind = Error::kind;
    for (input, expected) in [
        (&b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0"[..], ErrorKind::NotText),
        (b"2 2 1\n1 1 x 1 1\n", ErrorKind::NotANumber),
        (b"2 2 1\n1 1 0 5 1\n", ErrorKind::OutOfRange),
        (b"2 2 2\n1 1 0 1\n2 2 0 1 2\n", ErrorKind::WrongLength),
        (b"2 2 2\n1 1 0 1 1\n", ErrorKind::EndsEarly),
        (b"2 2 1\n1 1 0 1 1\n2 2 0 1 2\n", ErrorKind::ExtraInput),
        (b"2 2 2\n1 1 0 1 1\n1 1 0 1 2\n", ErrorKind::Inconsistent),
    ] {
        assert_eq!(kind(&fishing::parse(input).unwrap_err()), expected);
    }
}

#[test]
fn a_failed_read_is_the_errors_source() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let error = fishing::parse(Broken).unwrap_err();
    let cause: &io::Error = error.source().unwrap().downcast_ref().unwrap();
    assert_eq!((error.kind(), cause.kind()), (ErrorKind::Io, io::ErrorKind::PermissionDenied));
}

#[test]
fn what_is_parsed_comes_with_warnings_and_the_exams_limits() {
    let is_within: fn(&Parsed<fishing::Pond>) -> bool = Parsed::is_within_exam_limits;
    let position: fn(&Warning) -> Option<Position> = Warning::position;
    let message: fn(&Warning, Lang) -> &str = Warning::message;
    assert!(!is_within(&fishing::parse("101 2 0\n".as_bytes()).unwrap()));
    assert!(is_within(&fishing::parse("100 2 0\n".as_bytes()).unwrap()));

    let Parsed { value, warnings, .. } = fishing::parse("A title\n3 2 0\n".as_bytes()).unwrap();
    let warnings: Vec<Warning> = warnings;
    assert_eq!((value.rows(), position(&warnings[0]).unwrap().line), (3, 1));
    assert_ne!(message(&warnings[0], Lang::English), message(&warnings[0], Lang::Korean));
}
