//! What stands around the cases of a file: titles, the case count, and the end.

use super::error::quote;
use super::reader::OnlyLine;
use super::source::Cursor;
use super::words::{number, starts_as_number, words};
use super::{Diagnostic, Error, ErrorKind, Field, Reader, Warning};
use crate::base::{Text, text};

const CASE_COUNT: Field = Field::new("the case count T", "테스트 케이스 수 T", 1..=1_000_000);

/// More lines of prose than this above the numbers mean that the file is something else.
const MOST_TITLES: usize = 10;

/// What was read from an input, with anything odd about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The case or cases.
    pub value: T,
    /// The first few warnings, in the input's order.
    pub warnings: Vec<Warning>,
    breaches: Vec<Diagnostic>,
}

impl<T> Parsed<T> {
    /// Whether the real exam could hold this input. The solvers take far larger ones.
    pub fn is_within_exam_limits(&self) -> bool {
        self.breaches.is_empty()
    }

    #[doc(hidden)]
    pub fn breaches(&self) -> &[Diagnostic] {
        &self.breaches
    }

    #[doc(hidden)]
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: change(self.value), warnings: self.warnings, breaches: self.breaches }
    }
}

/// A problem's input format, implemented by the type of its cases.
pub trait Format: Sized {
    /// Reads one case, and tells `reader` of anything outside the exam's limits.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error>;

    /// Appends the case as the judge writes it.
    fn write(&self, out: &mut String);
}

/// `case` as it is read back, unless it is illegal. Only a format's reader knows all its promises.
pub fn reread<P: Format>(case: &P) -> Option<P> {
    let mut text = String::new();
    case.write(&mut text);
    P::read(&mut Reader::new(&mut text.as_bytes())).ok()
}

/// Reads a whole file, and keeps what `keep` makes of each case. The file starts with a case
/// count if the exam's may hold more than one.
pub fn read_cases<P: Format, T>(
    reader: &mut Reader<'_>,
    exam_cases: usize,
    mut keep: impl FnMut(P) -> T,
) -> Result<Parsed<Vec<T>>, Error> {
    let start = find_numbers(reader)?;
    let value = if exam_cases > 1 {
        match counted(reader, exam_cases, &mut keep) {
            Ok((kept, None)) => kept,
            // A reading that leaves nothing over is the better one.
            Ok((kept, Some(extra))) => {
                let rest = unread_cases(&extra, kept.len());
                let remarks = (reader.warnings.clone(), reader.breaches.clone());
                uncounted(reader, &start, extra, &mut keep).unwrap_or_else(|_| {
                    (reader.warnings, reader.breaches) = remarks;
                    reader.warnings.push(Warning(rest.clone()));
                    reader.breaches.push(rest);
                    kept
                })
            }
            Err(error) => uncounted(reader, &start, error, &mut keep)?,
        }
    } else {
        vec![keep(last_case(reader, false)?)]
    };
    let (warnings, breaches) = (reader.warnings.split_off(0), reader.breaches.split_off(0));
    Ok(Parsed { value, warnings, breaches })
}

/// Where the numbers begin.
struct Start {
    cursor: Cursor,
    titles: usize,
    first_number: Option<i64>,
}

impl Start {
    fn return_to(&self, reader: &mut Reader<'_>) {
        reader.warnings.truncate(self.titles);
        reader.breaches.clear();
        match &mut reader.only_line {
            Some(only) => only.taken = 0..0,
            None => reader.source.cursor = self.cursor,
        }
    }
}

/// Passes over titles, and sees whether the numbers all stand on one line.
fn find_numbers(reader: &mut Reader<'_>) -> Result<Start, Error> {
    reader.source.open()?;
    let mut first_title = None;
    loop {
        let cursor = reader.source.cursor;
        if !reader.advance(0)? || reader.warnings.len() == MOST_TITLES {
            return Err(no_numbers(reader, first_title));
        }
        let line = reader.last_text().into_owned();
        let first = &line[words(&line, 0).next().unwrap_or_default()];
        if !starts_as_number(first) {
            let title = quote(line.trim());
            first_title.get_or_insert_with(|| (reader.save_place(0), title.clone()));
            reader.warn(0, || {
                text!("skipped the title line `{title}`", "제목 줄을 건너뜁니다: `{title}`")
            });
            continue;
        }
        let start = Start { cursor, titles: reader.warnings.len(), first_number: number(first) };
        let first_line = reader.source.cursor.lines;
        if reader.advance(0)? {
            // With and without a case count, the wrong reading fails by the second line of
            // numbers or on looking for a third. Until then `start` must stay within reach.
            reader.source.kept_lines = reader.source.cursor.lines;
        } else {
            reader.only_line = Some(OnlyLine { text: line, taken: 0..0 });
            reader.source.cursor.lines = first_line;
        }
        start.return_to(reader);
        return Ok(start);
    }
}

fn no_numbers(reader: &Reader<'_>, first_title: Option<(super::SavedPlace, String)>) -> Error {
    let hint = text!(
        "give the problem's input, not its output or a program; `gridjudge show` has an example",
        "출력이나 소스 코드가 아니라 문제의 입력을 넣어 주세요. 예제는 `gridjudge show`에 있습니다"
    );
    let error = match first_title {
        None => {
            Error::new(ErrorKind::EndsEarly, text!("the input is empty", "입력이 비어 있습니다"))
        }
        Some((place, title)) => {
            let message = text!(
                "expected lines of numbers, but found `{title}`",
                "숫자로 된 줄이 와야 할 자리에 다른 내용이 있습니다: `{title}`"
            );
            reader.reject_at(&place, Error::new(ErrorKind::NotANumber, message))
        }
    };
    error.with_hint(hint)
}

/// The reading that the format asks for: a case count, then that many cases. Where more cases
/// follow, it also gives the error that they would be.
fn counted<P: Format, T>(
    reader: &mut Reader<'_>,
    exam_cases: usize,
    keep: &mut impl FnMut(P) -> T,
) -> Result<(Vec<T>, Option<Error>), Error> {
    let [count] = reader.line(&[CASE_COUNT.exam(1..=exam_cases as i64)], || {
        Text::new("the line for the case count", "테스트 케이스 수를 적는 줄")
    })?;
    let (mut kept, mut extra) = (Vec::new(), None);
    for number in 1..=count {
        let case = P::read(reader).map_err(|error| in_case(error, number, count))?;
        if number == count && reader.advance(usize::MAX)? {
            let error = extra_input(reader, true);
            if !starts_a_case::<P>(reader) {
                return Err(error);
            }
            extra = Some(error);
        }
        kept.push(keep(case));
    }
    Ok((kept, extra))
}

/// Whether the line read last is the first of another case. Anything else after the last case,
/// such as one more row, means that a count inside that case is wrong.
fn starts_a_case<P: Format>(reader: &mut Reader<'_>) -> bool {
    let (line, warnings, breaches) =
        (reader.source.cursor.lines, reader.warnings.len(), reader.breaches.len());
    reader.step_back();
    let case = P::read(reader);
    reader.warnings.truncate(warnings);
    reader.breaches.truncate(breaches);
    let Err(error) = case else { return true };
    // No solution reads that case, so it may be cut short or illegal. Only its first line must
    // fit, which shows nothing in a file that is all one line.
    let is_misshapen = matches!(error.kind(), ErrorKind::WrongLength | ErrorKind::NotANumber);
    reader.only_line.is_none() && error.position().is_some_and(|at| at.line > line || !is_misshapen)
}

fn unread_cases(extra: &Error, count: usize) -> Diagnostic {
    let message = text!(
        "the case count T is {count} but more cases follow, which no solution reads",
        "테스트 케이스 수 T는 {count}인데 뒤에 케이스가 더 있습니다. 풀이는 이 부분을 읽지 않습니다"
    );
    let hint = text!(
        "everything from here on is left out; raise T to use it, or delete it",
        "여기부터는 읽지 않습니다. 이 케이스도 쓰려면 T를 늘리고, 아니면 지우세요"
    );
    Diagnostic { message, hint: Some(hint), place: extra.diagnostic().place.clone() }
}

fn in_case(error: Error, number: i64, count: i64) -> Error {
    if count == 1 {
        return error;
    }
    error.reworded(|message| {
        text!("case {number} of {count}: {message}", "케이스 {count}개 중 {number}번: {message}"; message)
    })
}

/// The other reading, after `failure` of the first: one case pasted without a count.
fn uncounted<P: Format, T>(
    reader: &mut Reader<'_>,
    start: &Start,
    failure: Error,
    keep: &mut impl FnMut(P) -> T,
) -> Result<Vec<T>, Error> {
    if !reader.source.has_all || failure.kind() == ErrorKind::Io {
        return Err(failure);
    }
    start.return_to(reader);
    reader.advance(1)?;
    let message = text!(
        "there is no case count, so the input is read as one case",
        "테스트 케이스 수가 없어서 입력 전체를 케이스 하나로 읽습니다"
    );
    let missing = reader.remark(0, message);
    start.return_to(reader);
    reader.warnings.push(Warning(missing.clone()));
    reader.breaches.push(Diagnostic {
        message: text!(
            "in the exam the input starts with the case count T",
            "시험의 입력은 테스트 케이스 수 T로 시작합니다"
        ),
        ..missing
    });
    let error = match last_case(reader, true) {
        Ok(case) => return Ok(vec![keep(case)]),
        Err(error) => error,
    };
    // Neither fits. The reading that got further is the one that the writer meant.
    let reach = |error: &Error| {
        error.position().map(|at| if reader.only_line.is_some() { at.column } else { at.line })
    };
    let row_for_header = failure.kind() == ErrorKind::WrongLength;
    let is_further =
        reach(&error) > reach(&failure) || (reach(&error) == reach(&failure) && row_for_header);
    // A first number of 1 is far likelier a count than the side of a board with one cell.
    let is_meant = is_further && start.first_number != Some(1);
    Err(if is_meant { error } else { failure })
}

/// Reads a case and checks that nothing follows it, before any time goes into solving it.
fn last_case<P: Format>(reader: &mut Reader<'_>, has_count: bool) -> Result<P, Error> {
    let case = P::read(reader)?;
    if reader.advance(usize::MAX)? { Err(extra_input(reader, has_count)) } else { Ok(case) }
}

fn extra_input(reader: &Reader<'_>, has_count: bool) -> Error {
    let extra = reader.last_text();
    let first = &extra[words(&extra, 0).next().unwrap_or_default()];
    let is_bare_answer = !has_count && words(&extra, 0).nth(1).is_none();
    let hint = if is_bare_answer || !starts_as_number(first) {
        text!(
            "if the expected output was pasted below the input, delete it from here on",
            "입력 아래에 예제 출력까지 붙여 넣었다면 여기부터 지우세요"
        )
    } else if has_count {
        text!(
            "there is more here than the counts above promise; check that the file starts with its number of cases",
            "앞에 적힌 개수보다 내용이 많습니다. 첫 줄에 테스트 케이스 수 T를 제대로 적었는지 확인하세요"
        )
    } else {
        text!(
            "there is more here than the counts above promise; raise the count or delete the rest",
            "앞에 적힌 개수보다 내용이 많습니다. 개수를 고치거나 나머지를 지우세요"
        )
    };
    let extra = quote(extra.trim());
    let message = text!(
        "expected the end of the input, but found `{extra}`",
        "입력이 끝나야 할 자리에 내용이 더 있습니다: `{extra}`"
    );
    reader.reject(0, Error::new(ErrorKind::ExtraInput, message).with_hint(hint))
}
