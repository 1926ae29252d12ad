//! What macOS adds to Unix. Only a tree's first process is sampled.

use std::io;
use std::process::Command;
use std::time::Duration;

use libc::pid_t;

use super::containment::{HardLimits, Usage};
use super::protection::Protection;

pub const MAX_RSS_UNIT: u64 = 1;

pub fn protection() -> Protection {
    Protection::OF_SANDBOX_EXEC
}

pub fn spawn(mut command: Command, _: &HardLimits) -> io::Result<pid_t> {
    Ok(command.spawn()?.id() as pid_t)
}

/// A process that leaves its session is adopted by launchd, out of the judge's sight.
pub fn end_strays(_finished: pid_t) {}

pub fn own_cpu(process: pid_t) -> Duration {
    usage(process).cpu
}

pub fn own_size() -> u64 {
    usage(std::process::id() as pid_t).memory
}

pub fn usage(leader: pid_t) -> Usage {
    // SAFETY: all zeroes is a valid `rusage_info_v2`, which is what this os fills in. It stays
    // zero if the process is gone.
    let info = unsafe {
        let mut info: libc::rusage_info_v2 = std::mem::zeroed();
        libc::proc_pid_rusage(leader, libc::RUSAGE_INFO_V2, (&raw mut info).cast());
        info
    };
    let ticks = info.ri_user_time
        + info.ri_system_time
        + info.ri_child_user_time
        + info.ri_child_system_time;
    Usage {
        cpu: from_ticks(ticks),
        memory: info.ri_resident_size,
        processes: 1,
        is_runnable: is_runnable(leader),
    }
}

/// The count is of the threads that are on a core or in line for one.
fn is_runnable(process: pid_t) -> bool {
    // SAFETY: all zeroes is a valid `proc_taskinfo`, and the pointer goes with its size.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let size = size_of_val(&task) as libc::c_int;
        libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        task.pti_numrunning > 0
    }
}

/// Mach ticks are nanoseconds on Intel, but not on Apple silicon.
#[allow(deprecated, reason = "libc points to a crate that we would need for this one call")]
fn from_ticks(ticks: u64) -> Duration {
    let mut scale = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live value.
    unsafe { libc::mach_timebase_info(&mut scale) };
    Duration::from_nanos(ticks * u64::from(scale.numer) / u64::from(scale.denom))
}
