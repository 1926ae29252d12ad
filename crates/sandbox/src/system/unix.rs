//! A process tree on Unix is a session: it has no terminal, and one signal ends all of it.

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use judge::{Crash, Exit};

use super::containment::{HardLimits, Usage};
use super::os;
pub use super::os::protection;

/// A running process and its descendants. Dropping it ends them all.
pub struct ProcessTree {
    leader: libc::pid_t,
    /// The judge's own size at the fork, which `wait4` counts as the child's.
    inherited: u64,
    seen: Usage,
    reaped: bool,
}

impl ProcessTree {
    pub fn spawn(mut command: Command, hard: &HardLimits) -> io::Result<ProcessTree> {
        let limits = [
            (libc::RLIMIT_CORE, Some(0)),
            (libc::RLIMIT_CPU, Some(hard.cpu.as_secs() + 1)),
            (libc::RLIMIT_FSIZE, Some(hard.file_size)),
            // On macOS, see `stack::command`.
            (libc::RLIMIT_STACK, hard.stack.filter(|_| !cfg!(target_os = "macos"))),
        ];
        let enter = move || {
            // SAFETY: no arguments; it fails only in a group leader, which a new child is not.
            unsafe { libc::setsid() };
            for (resource, value) in limits {
                let Some(value) = value else { continue };
                let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                // SAFETY: both calls get a pointer to a live `rlimit`.
                unsafe {
                    libc::getrlimit(resource, &mut limit);
                    limit.rlim_cur = limit.rlim_max.min(value as libc::rlim_t);
                    // Compilers raise their own stack limit, and should be able to.
                    if resource != libc::RLIMIT_STACK {
                        limit.rlim_max = limit.rlim_cur;
                    }
                    libc::setrlimit(resource, &limit);
                }
            }
            Ok(())
        };
        // SAFETY: between fork and exec the closure makes system calls only and allocates nothing.
        unsafe { command.pre_exec(enter) };
        let before = os::own_size();
        let leader = os::spawn(command, hard)?;
        let inherited = before.max(os::own_size());
        Ok(ProcessTree { leader, inherited, seen: Usage::default(), reaped: false })
    }

    /// Whether the first process has ended. It stays unreaped, so its id cannot be reused before
    /// the rest of the tree is ended.
    pub fn has_ended(&mut self) -> bool {
        // SAFETY: all zeroes is a valid `siginfo_t`, and `waitid` gets a pointer to it.
        unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            libc::waitid(libc::P_PID, self.leader as libc::id_t, &mut info, options);
            info.si_signo != 0
        }
    }

    /// The CPU time of the first process and of the children that it has waited for. It is cheap
    /// enough to ask for thousands of times a second.
    pub fn leader_cpu(&mut self) -> Duration {
        os::own_cpu(self.leader)
    }

    pub fn usage(&mut self) -> Usage {
        let now = os::usage(self.leader);
        self.seen = Usage {
            cpu: self.seen.cpu.max(now.cpu),
            memory: self.seen.memory.max(now.memory),
            ..now
        };
        self.seen
    }

    /// Ends whatever still runs, and gives the first process's exit and the final measurements.
    pub fn end(&mut self) -> io::Result<(Exit, Usage)> {
        self.reaped = true;
        let mut status = 0;
        // SAFETY: all zeroes is a valid `rusage`.
        let mut used: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: the leader is an unreaped child, so the group of that id is still its own.
        unsafe { libc::kill(-self.leader, libc::SIGKILL) };
        // SAFETY: both pointers are to live values.
        while unsafe { libc::wait4(self.leader, &mut status, 0, &mut used) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        os::end_strays(self.leader);

        // The kernel's peak is exact, but never below what the child inherited. Under that,
        // only the samples taken after exec tell the truth.
        let peak = used.ru_maxrss as u64 * os::MAX_RSS_UNIT;
        let is_its_own = peak > self.inherited + self.inherited / 4;
        let usage = Usage {
            cpu: self.seen.cpu.max(duration(used.ru_utime) + duration(used.ru_stime)),
            memory: self.seen.memory.max(if is_its_own { peak } else { 0 }),
            ..Usage::default()
        };
        Ok((exit(status), usage))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.end();
        }
    }
}

pub fn writable(_: Permissions) -> Permissions {
    Permissions::from_mode(0o700)
}

/// There each process is told its own folder, so a folder needs no mark.
pub fn set_open(_folder: &Path, _is_open: bool) -> io::Result<()> {
    Ok(())
}

/// A terminal there outlives what runs in it.
pub fn has_own_console() -> bool {
    false
}

/// Any tool there takes any path.
pub fn short_path(path: &Path) -> PathBuf {
    path.into()
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}

fn exit(status: libc::c_int) -> Exit {
    if libc::WIFEXITED(status) {
        return Exit::Code(libc::WEXITSTATUS(status));
    }
    Exit::Crash(match libc::WTERMSIG(status) {
        libc::SIGSEGV | libc::SIGBUS => Crash::BadAccess,
        libc::SIGFPE => Crash::Arithmetic,
        libc::SIGABRT => Crash::Abort,
        libc::SIGILL | libc::SIGTRAP => Crash::IllegalInstruction,
        libc::SIGXFSZ => Crash::FileTooLarge,
        other => Crash::Other(other),
    })
}
