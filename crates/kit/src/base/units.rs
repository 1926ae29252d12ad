//! Amounts of time and memory.

use std::time::Duration;

use super::text::Text;

/// The bytes in a megabyte, as the judges count them.
pub const MB: u64 = 1 << 20;

/// A time as people read it.
pub fn seconds(time: Duration) -> Text {
    let rounded = format!("{:.*}", if time.as_millis() < 10 { 3 } else { 2 }, time.as_secs_f64());
    let number = rounded.trim_end_matches('0').trim_end_matches('.');
    Text::owned(format!("{number} s"), format!("{number}초"))
}
