//! Lines from a stream of bytes, through one small buffer.
//!
//! Fresh memory costs a page fault every 4 KB, which is more than parsing those bytes does. So a
//! file passes through the same 32 KB, and the buffer grows only for a line that is longer.

use std::io;
use std::io::Read;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{Error, ErrorKind};
use crate::base::text;

const CHUNK: usize = 32 << 10;
/// Shrinking reads thousands of tiny cases, and clearing a whole chunk would take longer than each.
const FIRST_CHUNK: usize = 512;
/// Holds the largest board on a single line, and stops an endless stream without line breaks.
const LONGEST_LINE: usize = 1 << 30;

/// Where a [`Source`] stands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor {
    /// The first unread byte of the buffer.
    next: usize,
    /// How many lines lie before it.
    pub(super) lines: usize,
}

pub(super) struct Source<'a> {
    input: &'a mut dyn Read,
    buffer: Vec<u8>,
    filled: usize,
    at_end: bool,
    pub(super) cursor: Cursor,
    /// Nothing is dropped from the buffer until more than this many lines have been read.
    pub(super) kept_lines: usize,
    /// Whether the buffer still starts where the file does, so an old `cursor` can be put back.
    pub(super) has_all: bool,
}

impl<'a> Source<'a> {
    pub(super) fn new(input: &'a mut dyn Read) -> Self {
        let cursor = Cursor::default();
        Self {
            input,
            buffer: Vec::new(),
            filled: 0,
            at_end: false,
            cursor,
            kept_lines: usize::MAX,
            has_all: true,
        }
    }

    /// Reads the first bytes, and from them tells UTF-16 from the encodings that extend ASCII.
    pub(super) fn open(&mut self) -> Result<(), Error> {
        const SAMPLE: usize = 64;
        self.want(SAMPLE)?;
        let sample = &self.buffer[..self.filled.min(SAMPLE)];
        if let Some(encoding) = utf16_order(sample) {
            self.want(usize::MAX)?;
            let text = encoding.decode_with_bom_removal(&self.buffer[..self.filled]).0;
            self.buffer = text.into_owned().into_bytes();
            self.filled = self.buffer.len();
        } else if sample.starts_with("\u{feff}".as_bytes()) {
            self.cursor.next = '\u{feff}'.len_utf8();
        }
        if self.buffer[..self.filled.min(SAMPLE)].contains(&0) {
            let message = text!("this is not a text file", "텍스트 파일이 아닙니다");
            return Err(Error::new(ErrorKind::NotText, message).with_hint(text!(
                "save the numbers as plain text (UTF-8, UTF-16 or CP949)",
                "숫자를 일반 텍스트(UTF-8, UTF-16, CP949)로 저장하세요"
            )));
        }
        Ok(())
    }

    /// The unread bytes in the buffer: `count` or more, unless the input ends first.
    #[inline]
    pub(super) fn want(&mut self, count: usize) -> Result<&[u8], Error> {
        while self.filled - self.cursor.next < count && !self.at_end {
            self.refill()?;
        }
        Ok(&self.buffer[self.cursor.next..self.filled])
    }

    /// Passes over one line of `length` bytes, its line break included, and says where it lies.
    #[inline]
    pub(super) fn pass_line(&mut self, length: usize) -> Range<usize> {
        let start = self.cursor.next;
        self.cursor = Cursor { next: start + length, lines: self.cursor.lines + 1 };
        start..start + length
    }

    /// Makes the `line` that was passed last unread again.
    pub(super) fn put_back(&mut self, line: &Range<usize>) {
        self.cursor = Cursor { next: line.start, lines: self.cursor.lines - 1 };
    }

    /// Where the next line lies. It ends in LF, CRLF, CR or the end of the input.
    pub(super) fn next_line(&mut self) -> Result<Option<Range<usize>>, Error> {
        let mut searched = 0;
        loop {
            let unread = self.want(searched + 1)?;
            if unread.len() == searched {
                return Ok((searched > 0).then(|| self.pass_line(searched)));
            }
            let Some(found) = memchr::memchr2(b'\n', b'\r', &unread[searched..]) else {
                searched = unread.len();
                continue;
            };
            let end = searched + found;
            let is_crlf = self.want(end + 2)?[end..].starts_with(b"\r\n");
            return Ok(Some(self.pass_line(end + 1 + usize::from(is_crlf))));
        }
    }

    /// The bytes of a line, which stay until the next read.
    pub(super) fn bytes(&self, line: Range<usize>) -> &[u8] {
        &self.buffer[line]
    }

    /// The whole lines at the start of the file, if still held, and whether they are all of it.
    pub(super) fn head(&self) -> Option<(&[u8], bool)> {
        let held = &self.buffer[..self.filled];
        let end = if self.at_end { held.len() } else { memchr::memrchr2(b'\n', b'\r', held)? };
        self.has_all.then(|| (&held[..end], self.at_end))
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Error> {
        if self.filled == self.buffer.len() {
            self.make_room()?;
        }
        match self.input.read(&mut self.buffer[self.filled..]) {
            Ok(count) => (self.filled, self.at_end) = (self.filled + count, count == 0),
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(Error::io(cause)),
        }
        Ok(())
    }

    fn make_room(&mut self) -> Result<(), Error> {
        if self.buffer.len() < CHUNK {
            self.buffer.resize(if self.buffer.is_empty() { FIRST_CHUNK } else { CHUNK }, 0);
            return Ok(());
        }
        if self.cursor.lines > self.kept_lines && self.cursor.next > 0 {
            self.buffer.copy_within(self.cursor.next.., 0);
            self.filled -= self.cursor.next;
            (self.cursor.next, self.has_all) = (0, false);
        }
        if self.filled >= LONGEST_LINE {
            let message = text!(
                "a line, or a UTF-16 file, may hold at most 1 GB",
                "한 줄(UTF-16 파일은 파일 전체)은 1 GB를 넘을 수 없습니다"
            );
            return Err(Error::new(ErrorKind::OutOfRange, message));
        }
        if self.filled > self.buffer.len() / 2 {
            self.buffer.resize(self.buffer.len() * 2, 0);
        }
        Ok(())
    }
}

/// The byte order of a UTF-16 file: from its mark, or else from where the zero bytes of its ASCII
/// characters fall.
fn utf16_order(sample: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = sample.as_chunks::<2>();
    let mostly_ascii = |value: fn([u8; 2]) -> u16| {
        units.iter().filter(|&&unit| (1..128).contains(&value(unit))).count() * 2 > units.len()
    };
    match sample {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if mostly_ascii(u16::from_le_bytes) => Some(UTF_16LE),
        _ if mostly_ascii(u16::from_be_bytes) => Some(UTF_16BE),
        _ => None,
    }
}
