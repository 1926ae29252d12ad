//! What a problem reads its case through.

use std::borrow::Cow;
use std::io::Read;
use std::ops::Range;

use super::clean::{Bounds, Layouts, Record};
use super::error::quote;
use super::source::Source;
use super::words::{decode, number, starts_as_number, words};
use super::{Diagnostic, Error, ErrorKind, Field, Place, Warning, clean};
use crate::base::{Text, Vectors, text};

/// Warnings kept, and breaches kept: enough to act on, and a bound on a file full of them.
const MOST_REMARKS: usize = 10;

/// The case count, a case's sizes and its first row: by then a format has shown what it is.
const FIRST_LINES: usize = 3;

/// Reads lines of numbers, checks each against its [`Field`], and remembers where they stood.
pub struct Reader<'a> {
    pub(super) source: Source<'a>,
    pub(super) warnings: Vec<Warning>,
    pub(super) breaches: Vec<Diagnostic>,
    /// Set when all the numbers stand on one line, which then has no rows to go by.
    pub(super) only_line: Option<OnlyLine>,
    /// The line read last.
    last: Range<usize>,
    vectors: Vectors,
}

pub(super) struct OnlyLine {
    pub(super) text: String,
    /// The bytes of `text` that the last row or record took.
    pub(super) taken: Range<usize>,
}

/// A number that was read, kept so that a later error can point at it.
pub struct SavedPlace {
    line: usize,
    /// A copy of the line, since the buffer moves on; empty for an [`OnlyLine`].
    bytes: Vec<u8>,
    from: usize,
    index: usize,
}

impl<'a> Reader<'a> {
    /// What has been read so far that is outside the exam's limits.
    pub fn breaches(&self) -> &[Diagnostic] {
        &self.breaches
    }

    /// Starts on `input`, which needs no buffering of its own.
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self::with_vectors(input, Vectors::detect())
    }

    /// The same, with the choice of instructions made by the caller.
    pub fn with_vectors(input: &'a mut dyn Read, vectors: Vectors) -> Self {
        let source = Source::new(input);
        Self {
            source,
            warnings: Vec::new(),
            breaches: Vec::new(),
            only_line: None,
            last: 0..0,
            vectors,
        }
    }

    /// Reads a line with one number for each of `fields`. `what` names it: "shark 3 of 8".
    #[inline(never)]
    pub fn line<const N: usize>(
        &mut self,
        fields: &[Field; N],
        what: impl Fn() -> Text,
    ) -> Result<[i64; N], Error> {
        if self.only_line.is_none()
            && let Some((numbers, length)) = clean::record::<N>(self.source.want(clean::WINDOW)?)
            && fields.iter().zip(numbers).all(|(field, number)| field.takes(number))
        {
            self.last = self.source.pass_line(length);
            self.note_breaches(&numbers, &|index| &fields[index]);
            return Ok(numbers);
        }
        let numbers = self.any_line(N, &|index| &fields[index], &what)?;
        Ok(std::array::from_fn(|index| numbers[index]))
    }

    /// Reads a line with `count` records, each a number for each of `fields`.
    pub fn records<const N: usize>(
        &mut self,
        count: usize,
        fields: &[Field; N],
        what: impl Fn() -> Text,
    ) -> Result<Vec<[i64; N]>, Error> {
        // An empty line is a blank one, and those are skipped anyway.
        if count == 0 {
            return Ok(Vec::new());
        }
        let numbers = self.any_line(count * N, &|index| &fields[index % N], &what)?;
        Ok(numbers.as_chunks().0.to_vec())
    }

    /// How messages name a line whose numbers have these `symbols`.
    pub fn line_name(symbols: &str) -> Text {
        text!("the line `{symbols}`", "`{symbols}` 줄")
    }

    /// Reads `count` lines of `fields` and hands each to `take`, much faster than one at a time. `what`
    /// is given the line's number among them, from 1.
    #[inline]
    pub fn lines<const N: usize>(
        &mut self,
        count: usize,
        fields: &[Field; N],
        what: impl Fn(usize) -> Text,
        mut take: impl FnMut(&mut Self, [i64; N]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let exam = Bounds::new(fields.map(|field| (field.exam_least, field.exam_most)));
        let any = Bounds::new(fields.map(|field| (field.least, field.most)));
        // Reading ahead keeps one line's parsing from waiting on what `take` does with the last.
        let mut ahead = [Record::default(); 64];
        let (mut layouts, mut done) = (Layouts::<N>::new(), 0);
        while done < count {
            let wanted = ahead.len().min(count - done);
            let tidy = match if self.breaches.len() < MOST_REMARKS { &exam } else { &any } {
                Some(bounds) if self.only_line.is_none() => {
                    let unread = self.source.want(clean::WINDOW)?;
                    clean::records(self.vectors, unread, bounds, &mut layouts, &mut ahead[..wanted])
                }
                _ => 0,
            };
            for (index, record) in ahead[..wanted].iter().enumerate().take(tidy + 1) {
                done += 1;
                let numbers = if index < tidy {
                    self.last = self.source.pass_line(record.length);
                    std::array::from_fn(|lane| record.numbers[lane].into())
                } else {
                    self.line(fields, || what(done))?
                };
                take(self, numbers)?;
            }
        }
        Ok(())
    }

    /// Appends a line of `width` cells to `cells`. `field` takes only values that fit an `i8`.
    #[inline]
    pub fn row(
        &mut self,
        width: usize,
        field: &Field,
        cells: &mut Vec<i8>,
        what: impl Fn() -> Text,
    ) -> Result<(), Error> {
        if self.only_line.is_none() {
            let unread = self.source.want(clean::longest_row(width))?;
            if let Some(length) = clean::row(self.vectors, unread, width, field, cells) {
                self.last = self.source.pass_line(length);
                return Ok(());
            }
        }
        let numbers = self.any_line(width, &|_| field, &what)?;
        cells.extend(numbers.into_iter().map(|number| number as i8));
        Ok(())
    }

    /// `error`, pointing at the number with this index in the last line.
    pub fn reject(&self, index: usize, error: Error) -> Error {
        self.reject_at(&self.save_place(index), error)
    }

    /// Notes that the number with this index in the last line is outside the exam's limits.
    pub fn breach(&mut self, index: usize, message: impl FnOnce() -> Text) {
        if self.breaches.len() < MOST_REMARKS {
            self.breaches.push(self.remark(index, message()));
        }
    }

    /// The same, for a number of an earlier line.
    pub fn breach_at(&mut self, saved: &SavedPlace, message: Text) {
        if self.breaches.len() < MOST_REMARKS {
            self.breaches.push(Diagnostic::new(message, Some(self.place(saved))));
        }
    }

    /// Notes what was made of the number with this index in the last line.
    pub fn warn(&mut self, index: usize, message: impl FnOnce() -> Text) {
        if self.warnings.len() < MOST_REMARKS {
            self.warnings.push(Warning(self.remark(index, message())));
        }
    }

    pub(super) fn remark(&self, index: usize, message: Text) -> Diagnostic {
        Diagnostic::new(message, Some(self.place(&self.save_place(index))))
    }

    pub fn save_place(&self, index: usize) -> SavedPlace {
        let line = self.source.cursor.lines;
        match &self.only_line {
            Some(only) => SavedPlace { line, bytes: Vec::new(), from: only.taken.start, index },
            None => SavedPlace {
                line,
                bytes: self.source.bytes(self.last.clone()).into(),
                from: 0,
                index,
            },
        }
    }

    pub fn reject_at(&self, saved: &SavedPlace, error: Error) -> Error {
        error.at(self.place(saved))
    }

    /// See [`Source::head`].
    pub fn head(&self) -> Option<(&[u8], bool)> {
        self.source.head()
    }

    /// Whether `error` is more than a typo, and lies in the file's first lines of numbers.
    pub fn is_wrong_from_the_start(&self, error: &Error) -> bool {
        let (Some(position), Some((head, _))) = (error.position(), self.head()) else {
            return false;
        };
        let head = String::from_utf8_lossy(head).replace("\r\n", "\n");
        let is_data = |line: &&str| {
            let first = words(line, 0).next();
            first.is_some_and(|word| starts_as_number(&line[word]))
        };
        let before = head.split(['\n', '\r']).take(position.line - 1).filter(is_data).count();
        // A broken promise is often laid at the first line, after all the rest has been read.
        !error.is_typo && error.kind() != ErrorKind::Inconsistent && before < FIRST_LINES
    }

    /// The saved word, or the gap after the last one where the line is too short to have it.
    fn place(&self, saved: &SavedPlace) -> Place {
        let text = self
            .only_line
            .as_ref()
            .map_or_else(|| decode(&saved.bytes), |only| Cow::from(&only.text));
        let end = text.trim_end().len();
        Place::new(saved.line, &text, words(&text, saved.from).nth(saved.index).unwrap_or(end..end))
    }

    /// Moves on to the next line that is not blank; false at the end of the input. On an
    /// [`OnlyLine`], the next `count` words stand in for it.
    pub(super) fn advance(&mut self, count: usize) -> Result<bool, Error> {
        if let Some(only) = &mut self.only_line {
            let from = only.taken.end;
            let end = words(&only.text, from).take(count).last().map_or(from, |word| word.end);
            only.taken = from..end;
            return Ok(end > from);
        }
        while let Some(line) = self.source.next_line()? {
            self.last = line;
            if words(&self.last_text(), 0).next().is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Undoes the last [`advance`](Self::advance), which must have found a line.
    pub(super) fn step_back(&mut self) {
        match &mut self.only_line {
            Some(only) => only.taken.end = only.taken.start,
            None => self.source.put_back(&self.last),
        }
    }

    pub(super) fn last_text(&self) -> Cow<'_, str> {
        match &self.only_line {
            Some(only) => Cow::from(&only.text[only.taken.clone()]),
            None => decode(self.source.bytes(self.last.clone())),
        }
    }

    /// The careful way to read a line, which every fault takes.
    #[cold]
    pub(super) fn any_line<'f>(
        &mut self,
        count: usize,
        field: &dyn Fn(usize) -> &'f Field,
        what: &dyn Fn() -> Text,
    ) -> Result<Vec<i64>, Error> {
        if !self.advance(count)? {
            return Err(self.ends_early(&what()));
        }
        let line = self.last_text();
        let mut numbers = Vec::with_capacity(count.min(line.len()));
        let mut found = 0;
        for word in words(&line, 0).map(|word| &line[word]) {
            let value = match Some(field(found.min(count.saturating_sub(1))))
                .filter(|field| field.is_letter())
            {
                // A word too many is told as such, whatever it is.
                Some(_) if found >= count => Ok(0),
                Some(field) => field.read_letter(word),
                None => number(word).ok_or_else(|| not_a_number(word, &what())),
            };
            let value = value.map_err(|error| self.reject(found, error))?;
            numbers.extend((found < count).then_some(value));
            found += 1;
        }
        if found != count {
            return Err(self.reject(found.min(count), wrong_length(found, count, &what())));
        }
        let mut wrong = (0..count)
            .filter(|&index| !field(index).is_letter() && !field(index).takes(numbers[index]));
        if let Some(index) = wrong.next() {
            let word = words(&line, 0).nth(index).unwrap_or_default();
            let error = field(index).out_of_range(&quote(&line[word]));
            return Err(self.reject(index, error.among(1 + wrong.count(), count)));
        }
        self.note_breaches(&numbers, field);
        Ok(numbers)
    }

    fn note_breaches<'f>(&mut self, numbers: &[i64], field: &dyn Fn(usize) -> &'f Field) {
        for (index, &number) in numbers.iter().enumerate() {
            if !field(index).exam_allows(number) && !field(index).is_letter() {
                self.breach(index, || field(index).outside_exam(number));
            }
        }
    }

    pub(super) fn ends_early(&self, what: &Text) -> Error {
        let message = text!(
            "the input ends where {what} should be",
            "{what}: 이 부분이 나와야 하는데 입력이 끝났습니다";
            what
        );
        let place = match self.only_line {
            Some(_) => self.place(&self.save_place(0)),
            None => Place::new(self.source.cursor.lines + 1, "", 0..0),
        };
        Error::new(ErrorKind::EndsEarly, message).at(place).with_hint(text!(
            "copy the input to its end, or lower the count that promises more",
            "입력을 끝까지 복사했는지, 앞에 적힌 개수가 맞는지 확인하세요"
        ))
    }
}

fn not_a_number(word: &str, what: &Text) -> Error {
    let hint = if word.starts_with('#') {
        text!(
            "this looks like the expected output; the input above it is incomplete",
            "예제 출력으로 보입니다. 그 위의 입력이 중간에 끊겼습니다"
        )
    } else {
        text!("write whole numbers with spaces between them", "정수만 공백으로 구분해서 적으세요")
    };
    let word = quote(word);
    let message = text!(
        "expected a whole number in {what}, but found `{word}`",
        "{what}: 정수가 아닌 값이 있습니다(`{word}`)";
        what
    );
    Error::new(ErrorKind::NotANumber, message).with_hint(hint)
}

fn wrong_length(found: usize, count: usize, what: &Text) -> Error {
    let numbers = if count == 1 { "number" } else { "numbers" };
    let message = text!(
        "expected {count} {numbers} in {what}, but found {found}",
        "{what}: 수가 {count}개여야 하는데 {found}개입니다";
        what
    );
    Error::new(ErrorKind::WrongLength, message).with_hint(text!(
        "each row or record stands on a line of its own; check this one against the sizes above it",
        "한 행(항목)은 한 줄에 적습니다. 위에 적힌 크기와 이 줄을 비교해 보세요"
    ))
}
