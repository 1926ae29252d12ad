//! Finds the long tracks of a board, 64 cells at a time.
//!
//! A slope opens to one side and either up or down, and a track joins two slopes that see each
//! other's open sides. Peeling keeps the slopes that are joined to kept slopes both ways, which
//! takes one off each end of every track.

use kit::Vectors;

use super::bits::Bits;
use crate::pinball::case::Board;

pub(super) struct Sieve {
    /// Every cell that is not empty.
    pub(super) pieces: Bits,
    /// ◣ and ◤; the other slopes open to the left.
    opens_right: Bits,
    /// ◤ and ◥; the other slopes open upwards.
    opens_down: Bits,
}

impl Sieve {
    /// The sieve for a board, and all of the board's slopes.
    pub(super) fn new(board: &Board, vectors: Vectors) -> (Self, Bits) {
        match vectors.avx2() {
            #[cfg(target_arch = "x86_64")]
            #[allow(unsafe_code)]
            // SAFETY: `Vectors` found the instructions that the function is compiled with.
            true => unsafe { Self::with_avx2(board) },
            _ => Self::with(board, code_bits),
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn with_avx2(board: &Board) -> (Self, Bits) {
        use std::arch::x86_64::{_mm256_add_epi8, _mm256_movemask_epi8, _mm256_slli_epi16};
        Self::with(board, |codes| {
            let mut planes = [0; 4];
            for (half, codes) in codes.as_chunks::<32>().0.iter().enumerate() {
                // The mask takes each byte's top bit, so the four bits are shifted there in turn.
                let mut shifted = _mm256_slli_epi16::<4>(kit::avx2::load(codes));
                for plane in planes.iter_mut().rev() {
                    *plane |= u64::from(_mm256_movemask_epi8(shifted) as u32) << (32 * half);
                    shifted = _mm256_add_epi8(shifted, shifted);
                }
            }
            planes
        })
    }

    #[inline(always)]
    fn with(board: &Board, code_bits: impl Fn(&[i8; 64]) -> [u64; 4]) -> (Self, Bits) {
        let side = board.side();
        let [mut pieces, mut opens_right, mut opens_down, mut slopes] = [side; 4].map(Bits::new);
        let mut word = 0;
        for row in 0..side {
            for col in (0..side).step_by(64) {
                let codes = &board.codes()[row * side + col..];
                let planes =
                    codes.first_chunk().map_or_else(|| code_bits(&padded(codes)), &code_bits);
                let in_row = !0 >> (64 - (side - col).min(64));
                let [ones, twos, fours, eights] = planes.map(|plane| plane & in_row);
                let up_to_three = !(fours | eights);
                pieces.words[word] = ones | twos | fours | eights;
                opens_right.words[word] = up_to_three & (ones ^ twos);
                opens_down.words[word] = up_to_three & twos;
                slopes.words[word] = (fours ^ (ones | twos)) & !eights;
                word += 1;
            }
        }
        (Self { pieces, opens_right, opens_down }, slopes)
    }

    /// The slopes of `core` whose two neighbours on their track are both in `core`.
    #[inline(always)]
    pub(super) fn peeled(&self, core: &Bits) -> Bits {
        let (stride, count) = (core.stride, core.words.len());
        let (pieces, core) = (&self.pieces.words[..count], &core.words[..count]);
        let (right, down) = (&self.opens_right.words[..count], &self.opens_down.words[..count]);
        let mut kept = vec![0; count];

        // Each slope shines a beam out of each open side, which the first piece on its way stops.
        // In a column that is one step a row, for 64 columns at once. An exam's row is only two
        // words, so these loops run over the whole board: starting one for each row costs more.
        let mut beams = vec![0; stride];
        for (word, col) in (0..count).zip((0..stride).cycle()) {
            kept[word] = beams[col] & core[word] & !down[word];
            beams[col] = (beams[col] & !pieces[word]) | (core[word] & down[word]);
        }
        beams.fill(0);
        let mut beam = false;
        for (word, col) in (0..count).rev().zip((0..stride).cycle()) {
            let upright = kept[word] | (beams[col] & core[word] & down[word]);
            beams[col] = (beams[col] & !pieces[word]) | (core[word] & !down[word]);
            // Along a row the beams cross a whole word at once.
            beam &= col > 0;
            kept[word] = upright
                & (shine_left(core[word] & !right[word], pieces[word], &mut beam) | !right[word]);
        }
        for (word, col) in (0..count).zip((0..stride).cycle()) {
            beam &= col > 0;
            kept[word] &=
                shine_right(core[word] & right[word], pieces[word], &mut beam) | right[word];
        }
        Bits { words: kept, stride }
    }
}

/// The pieces lit from the left by `lamps`. `beam` comes in from the word before, and goes on.
#[inline]
fn shine_right(lamps: u64, pieces: u64, beam: &mut bool) -> u64 {
    // Adding 1 at the start of a run of empty cells carries into the piece after it.
    let (lit, passes) = (!pieces).overflowing_add(lamps << 1 | u64::from(*beam));
    *beam = passes | (lamps >> 63 == 1);
    lit & pieces
}

/// The mirror image of [`shine_right`]. No carry runs this way, so the reach is doubled six times.
#[inline]
fn shine_left(lamps: u64, pieces: u64, beam: &mut bool) -> u64 {
    let mut lit = lamps >> 1 | u64::from(*beam) << 63;
    let mut clear = !pieces >> 1;
    for reach in [1, 2, 4, 8, 16, 32] {
        lit |= clear & (lit >> reach);
        clear &= clear >> reach;
    }
    *beam = (lit & !pieces | lamps) & 1 == 1;
    lit & pieces
}

/// The four low bits of 64 codes, as a word for each bit.
#[inline(always)]
fn code_bits(codes: &[i8; 64]) -> [u64; 4] {
    let mut planes = [0; 4];
    for (eighth, codes) in codes.as_chunks::<8>().0.iter().enumerate() {
        let bytes = u64::from_le_bytes(codes.map(|code| code as u8));
        for (bit, plane) in planes.iter_mut().enumerate() {
            // The product lines up the low bit of all eight bytes in its top byte.
            let gathered =
                (bytes >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080);
            *plane |= gathered >> 56 << (8 * eighth);
        }
    }
    planes
}

fn padded(codes: &[i8]) -> [i8; 64] {
    let mut padded = [0; 64];
    padded[..codes.len()].copy_from_slice(codes);
    padded
}
