//! Tidy lines in plain Rust: the whole of the portable path, and the frame of the vector one.

use crate::input::field::Field;

/// The most numbers in a [`Record`].
pub const LANES: usize = 8;

/// A line that has been read ahead.
#[derive(Clone, Copy, Default)]
pub struct Record {
    pub numbers: [u32; LANES],
    pub length: usize,
}

/// The least and the greatest value for each number of a [`Record`].
pub struct Bounds {
    pub least: [u32; LANES],
    pub most: [u32; LANES],
}

impl Bounds {
    /// `None` unless each range reaches into 32 unsigned bits.
    pub fn new(ranges: impl IntoIterator<Item = (i64, i64)>) -> Option<Self> {
        let mut bounds = Self { least: [0; LANES], most: [0; LANES] };
        for (lane, (least, most)) in ranges.into_iter().enumerate() {
            *bounds.least.get_mut(lane)? = least.max(0).try_into().ok()?;
            bounds.most[lane] =
                most.min(u32::MAX.into()).try_into().ok().filter(|_| least <= most)?;
        }
        Some(bounds)
    }
}

#[inline(always)]
pub fn records_with(
    mut bytes: &[u8],
    records: &mut [Record],
    mut read: impl FnMut(&[u8], &mut [u32; LANES]) -> Option<usize>,
) -> usize {
    for (count, record) in records.iter_mut().enumerate() {
        let Some(length) = read(bytes, &mut record.numbers) else { return count };
        (record.length, bytes) = (length, &bytes[length..]);
    }
    records.len()
}

pub fn bounded_record<const N: usize>(
    bytes: &[u8],
    bounds: &Bounds,
    numbers: &mut [u32; LANES],
) -> Option<usize> {
    let (wide, length) = record::<N>(bytes)?;
    for (lane, number) in wide.into_iter().enumerate() {
        let allowed = bounds.least[lane]..=bounds.most[lane];
        numbers[lane] = number.try_into().ok().filter(|number| allowed.contains(number))?;
    }
    Some(length)
}

/// Reads a line of `N` numbers, none of them negative.
#[inline]
pub fn record<const N: usize>(bytes: &[u8]) -> Option<([i64; N], usize)> {
    let mut numbers = [0; N];
    let mut at = 0;
    for (index, slot) in numbers.iter_mut().enumerate() {
        (*slot, at) = number(bytes, at)?;
        at += usize::from(index + 1 < N && *bytes.get(at)? == b' ');
    }
    Some((numbers, line_end(bytes, at)?))
}

/// Room after a row, so that a run may write a whole vector past the row's end.
pub const SLACK: usize = 32;

/// Reads runs of one-digit cells with `run`, and whatever stops a run as a number of any length.
///
/// `run` takes the least and the greatest digit allowed. It looks at `BYTES` bytes, fills its
/// `CELLS` cells, and says how many of them came from an allowed digit followed by a space.
#[inline(always)]
pub fn row_with<const BYTES: usize, const CELLS: usize>(
    bytes: &[u8],
    field: &Field,
    out: &mut [i8],
    run: impl Fn(&[u8; BYTES], u8, u8, &mut [i8; CELLS]) -> usize,
) -> Option<usize> {
    let last = out.len() - SLACK - 1;
    let (least, most) = (field.exam_least.clamp(0, 10) as u8, field.exam_most.min(9) as u8);
    let has_digits = (0..=9).any(|digit| field.exam_allows(digit));
    let (mut at, mut col) = (0, 0);
    loop {
        while has_digits && let Some(window) = bytes[at..].first_chunk() {
            let count = run(window, least, most, out[col..].first_chunk_mut()?);
            // Moving on by a constant, behind a branch, lets the next load start at once.
            if count == CELLS && col + CELLS <= last {
                (at, col) = (at + BYTES, col + CELLS);
                continue;
            }
            let count = count.min(last - col);
            (at, col) = (at + 2 * count, col + count);
            break;
        }
        let is_negative = *bytes.get(at)? == b'-';
        let (magnitude, end) = number(bytes, at + usize::from(is_negative))?;
        let value = if is_negative { -magnitude } else { magnitude };
        out[col] = field.exam_allows(value).then_some(value as i8)?;
        if col == last {
            return line_end(bytes, end);
        }
        (at, col) = ((*bytes.get(end)? == b' ').then_some(end + 1)?, col + 1);
    }
}

/// The portable run: four cells in a 64-bit word, a digit and its space to each 16-bit lane.
#[inline(always)]
pub fn digit_run(bytes: &[u8; 8], least: u8, most: u8, cells: &mut [i8; 4]) -> usize {
    const EACH: u64 = 0x0001_0001_0001_0001;
    let digits = u64::from_le_bytes(*bytes) ^ (u64::from(u16::from_le_bytes(*b"0 ")) * EACH);
    let low = digits & (0x0f * EACH);
    // Adding carries into a lane's bit 4 just when its digit is past the bound.
    let too_high = low + u64::from(15 - most) * EACH;
    let too_low = !(low + u64::from(16 - least) * EACH);
    let faults = (digits ^ low) | ((too_high | too_low) & (0x10 * EACH));
    *cells = std::array::from_fn(|lane| (low >> (16 * lane)) as i8);
    faults.trailing_zeros() as usize / 16
}

/// The unsigned number that starts at `at`, and where it ends.
#[inline(always)]
pub fn number(bytes: &[u8], start: usize) -> Option<(i64, usize)> {
    const MOST_DIGITS: usize = 10;
    let (mut value, mut at) = (0, start);
    while let digit @ 0..=9 = bytes.get(at)?.wrapping_sub(b'0') {
        if at - start == MOST_DIGITS {
            return None;
        }
        (value, at) = (value * 10 + i64::from(digit), at + 1);
    }
    (at > start).then_some((value, at))
}

/// Where the next line starts, if this one ends at `at`, perhaps after a space.
#[inline(always)]
fn line_end(bytes: &[u8], at: usize) -> Option<usize> {
    let at = at + usize::from(*bytes.get(at)? == b' ');
    match bytes[at..] {
        [b'\n', ..] => Some(at + 1),
        [b'\r', b'\n', ..] => Some(at + 2),
        [b'\r', _, ..] => Some(at + 1),
        _ => None,
    }
}
