//! Running a program under caps, confined and measured: all that differs between systems.
//!
//! ```text
//! system       what differs between Linux, macOS and Windows
//! process      one confined, measured run (cores, run_files, scratch, watchdog)
//! confinement  what may run confined here, and what that is seen to refuse (escape)
//! ```

pub mod confinement;
pub mod cores;
mod encoding;
pub mod escape;
pub mod process;
pub mod run_files;
pub mod scratch;
pub mod system;
pub mod watchdog;

pub use confinement::{doubt, exemptions, guarantees, tell_gaps};
pub use cores::core_count;
pub use encoding::decode;
pub use system::{Guarantee, has_own_console, split_command};
