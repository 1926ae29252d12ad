//! Running a program under caps, confined and measured: all that differs between systems.
//!
//! ```text
//! system       what differs between Linux, macOS and Windows
//! process      one confined, measured run (cores, run_files, scratch, watchdog)
//! warm         many runs in one process
//! confinement  what may run confined here, and what that is seen to refuse (escape)
//! ```

mod confinement;
mod cores;
mod encoding;
mod escape;
mod process;
mod run_files;
mod scratch;
mod system;
mod warm;
mod watchdog;

pub use confinement::{
    doubt, exemptions, guarantees, require_tool, tell_gaps, try_system, try_tool,
};
pub use cores::{Machine, Sharing, core_count};
pub use encoding::decode;
pub use process::{Cancellation, Glimpse, Invocation, exchange, run, run_watched};
pub use run_files::{INPUT_FILE, OUTPUT_FILE, RUN_FILES};
pub use scratch::{Scratch, error as scratch_error};
pub use system::{
    Guarantee, for_this_system, has_own_console, real_path, short_path, split_command,
};
pub use warm::WarmPool;
pub use watchdog::Quota;
