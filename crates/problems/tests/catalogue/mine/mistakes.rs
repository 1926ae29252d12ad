use kit::puzzle::Mistake;

use super::declared::lessons;
use super::rules::Rules;

pub const MISTAKES: &[Mistake<dyn Rules>] = &[lessons::GOLD_IN_A_CHAR.made_by(&GoldInAChar)];

struct GoldInAChar;

impl Rules for GoldInAChar {
    fn taken(&self, gold: u16) -> i64 {
        (gold as i8).into()
    }
}
