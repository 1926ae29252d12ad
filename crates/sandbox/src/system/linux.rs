//! What Linux adds to Unix: Landlock, measurements from `/proc`, and adopting processes that
//! leave their session so that they can be ended too.

use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io, ptr};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};
use libc::pid_t;

use super::containment::{FileAccess, HardLimits, Usage};
use super::protection::Protection;

pub const MAX_RSS_UNIT: u64 = 1024;

/// The newest Landlock this code was written against; older kernels enforce what they know of it.
const LANDLOCK: ABI = ABI::V10;

/// Where systems keep programs, libraries and their settings, and no user keeps documents.
const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/proc",
    "/sys",
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/home/linuxbrew/.linuxbrew",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

/// The sessions of the trees that are still meant to run.
static SESSIONS: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());

pub fn protection() -> Protection {
    const ASK_VERSION: libc::c_uint = 1;
    // SAFETY: with this flag the call reads no attributes and only returns a number.
    let version = unsafe {
        libc::syscall(libc::SYS_landlock_create_ruleset, ptr::null::<u8>(), 0usize, ASK_VERSION)
    };
    Protection::of_landlock(version.try_into().unwrap_or(0))
}

/// `None` on a kernel without Landlock.
fn ruleset(files: FileAccess) -> Result<Option<OwnedFd>, RulesetError> {
    let read = AccessFs::from_read(LANDLOCK);
    let write = AccessFs::from_all(LANDLOCK) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let rules = Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .handle_access(AccessNet::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(files.read, read))?
        .add_rules(path_beneath_rules([files.write, "/dev/null".as_ref()], write))?;
    Ok(rules.into())
}

pub fn spawn(mut command: Command, hard: &HardLimits) -> io::Result<pid_t> {
    // Built before the fork, because building allocates.
    let rules = hard.files.map(ruleset).transpose().map_err(io::Error::other)?.flatten();
    let enter = move || {
        // SAFETY: system calls on plain numbers; `rules` is open until the closure is dropped.
        let failed = unsafe {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            // It adopts its descendants' orphans, which so stay in the tree that is measured.
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1usize);
            rules.as_ref().is_some_and(|rules| {
                libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1usize, 0usize, 0usize, 0usize) != 0
                    || libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) != 0
            })
        };
        if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
    };
    // SAFETY: the closure makes system calls only and allocates nothing; the `prctl` sets a flag.
    unsafe {
        command.pre_exec(enter);
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1usize);
    }
    // Held across the fork, or another thread could take the new child for a stray.
    let mut sessions = SESSIONS.lock().unwrap_or_else(PoisonError::into_inner);
    let leader = command.spawn()?.id() as pid_t;
    sessions.push(leader);
    Ok(leader)
}

/// Ends the orphans that the judge has adopted from trees that are over. Each one that dies hands
/// its own children to the judge, hence the loop.
pub fn end_strays(finished: pid_t) {
    let mut sessions = SESSIONS.lock().unwrap_or_else(PoisonError::into_inner);
    sessions.retain(|&session| session != finished);
    // SAFETY: it takes and returns a number.
    let session_of = |process| unsafe { libc::getsid(process) };
    loop {
        let mut strays = children(std::process::id() as pid_t);
        strays.retain(|&child| {
            let session = session_of(child);
            session > 0 && session != session_of(0) && !sessions.contains(&session)
        });
        if strays.is_empty() {
            return;
        }
        for stray in strays {
            // SAFETY: an unreaped child keeps its id, so neither call can reach another process.
            unsafe {
                libc::kill(stray, libc::SIGKILL);
                libc::waitpid(stray, ptr::null_mut(), 0);
            }
        }
    }
}

fn children(process: pid_t) -> Vec<pid_t> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    let list = lists.collect::<Vec<_>>().join(" ");
    list.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// A line of `/proc/PID/status` that is given in kB, in bytes.
fn status_bytes(process: &str, field: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(value.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

/// The CPU time of a process and of the children it has waited for, and whether it wants more.
fn activity(process: pid_t) -> Option<(Duration, bool)> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    // The name may hold anything, so count from its closing bracket: fields 16 and 17 of proc(5).
    let after_name = stat.rsplit_once(')')?.1;
    let fields = after_name.split_whitespace().skip(13).take(2);
    let ticks: u64 = fields.filter_map(|field| field.parse::<u64>().ok()).sum();
    // SAFETY: all zeroes is a valid `timespec`, and both pointers are to live values.
    let (per_second, own) = unsafe {
        // Its own time is in that file too, but only in ticks of 10 ms.
        let (mut clock, mut own): (_, libc::timespec) = (0, std::mem::zeroed());
        if libc::clock_getcpuclockid(process, &mut clock) == 0 {
            libc::clock_gettime(clock, &mut own);
        }
        (libc::sysconf(libc::_SC_CLK_TCK).max(1) as u64, own)
    };
    let own = Duration::new(own.tv_sec as u64, own.tv_nsec as u32);
    Some((own + Duration::from_millis(ticks * 1000 / per_second), after_name.starts_with(" R")))
}

pub fn own_cpu(process: pid_t) -> Duration {
    activity(process).unwrap_or_default().0
}

pub fn own_size() -> u64 {
    status_bytes("self", "VmRSS:").unwrap_or(0)
}

pub fn usage(leader: pid_t) -> Usage {
    /// Counting further would only keep the judge from ending a fork bomb.
    const ENOUGH: usize = 500;
    let mut usage = Usage::default();
    let mut unvisited = vec![leader];
    while let Some(process) = unvisited.pop().filter(|_| usage.processes < ENOUGH) {
        usage.processes += 1;
        let (cpu, is_runnable) = activity(process).unwrap_or_default();
        usage.cpu += cpu;
        usage.is_runnable |= is_runnable;
        usage.memory += status_bytes(&process.to_string(), "VmHWM:").unwrap_or(0);
        unvisited.extend(children(process));
    }
    usage
}
