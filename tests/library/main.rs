//! What release 0.1.0 promised to keep. Anything may be added to the product, but a failure here
//! means that somebody's program would break: mend the product, not the test.
//!
//! A program that uses every documented item. Most of the checking is done by the compiler.

mod common;
mod problems;

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// Compiles only if each type has all the traits.
macro_rules! implements {
    ($($type:ty),+ => $($traits:tt)+) => {{
        fn has<T: $($traits)+>() {}
        $(has::<$type>();)+
    }};
}
use implements;

/// What every public type but `Error` has. A new private field could take the auto traits away.
trait Plain: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}

impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}
