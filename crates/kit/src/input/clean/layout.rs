//! Where a line's digits stand.
//!
//! A file's lines differ in their numbers, but hardly in how many digits each has. So the shuffle
//! that lines the digits up is worked out once for each such layout, and then looked up.

use super::portable::{LANES, number, record};

/// As a place, it stands for a leading zero.
const NOWHERE: u8 = 0xc0;
const SLOTS: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// A bit for each byte that is not a digit, the last being the LF.
    gaps: u32,
    /// A tidy line with this layout.
    pub(super) line: [u8; 32],
    /// For each number, the places of its last four digits, and of the four before them.
    pub(super) low: [u8; 4 * LANES],
    pub(super) high: [u8; 4 * LANES],
}

/// The latest layouts of lines with `N` numbers, each in the slot that its gaps hash to.
pub(in crate::input) struct Layouts<const N: usize>([Option<Layout>; SLOTS]);

impl<const N: usize> Layouts<N> {
    pub(in crate::input) fn new() -> Self {
        Self([const { None }; SLOTS])
    }

    /// A layout with these `gaps`, which are those of the line that `window` starts with.
    #[inline(always)]
    pub(super) fn of(&mut self, gaps: u32, window: &[u8; 32]) -> Option<&Layout> {
        let slot = &mut self.0[(gaps.wrapping_mul(0x9e37_79b1) >> (32 - SLOTS.ilog2())) as usize];
        if slot.as_ref().is_none_or(|layout| layout.gaps != gaps) {
            Layout::learn::<N>(gaps, window, slot)?;
        }
        slot.as_ref()
    }
}

impl Layout {
    /// Puts the line's layout in `slot`, if it is tidy and has no number of more than eight digits.
    #[cold]
    #[inline(never)]
    fn learn<const N: usize>(gaps: u32, line: &[u8; 32], slot: &mut Option<Self>) -> Option<()> {
        // Told from the bits, so that a file of long numbers is not read twice.
        let digits = !gaps & u32::MAX.checked_shr(gaps.leading_zeros())?;
        if (0..=8).fold(digits, |run, shift| run & digits >> shift) != 0 || !line.contains(&b'\n') {
            return None;
        }
        let (_, length) = record::<N>(line)?;
        if line[length - 1] != b'\n' {
            return None;
        }
        let mut layout =
            Self { gaps, line: *line, low: [NOWHERE; 4 * LANES], high: [NOWHERE; 4 * LANES] };
        let mut start = 0;
        for lane in 0..N {
            let (_, end) = number(line, start)?;
            let mut places = [NOWHERE; 8];
            (start..end)
                .rev()
                .zip(places.iter_mut().rev())
                .for_each(|(at, place)| *place = at as u8);
            layout.high[4 * lane..][..4].copy_from_slice(&places[..4]);
            layout.low[4 * lane..][..4].copy_from_slice(&places[4..]);
            start = end + 1;
        }
        *slot = Some(layout);
        Some(())
    }
}
