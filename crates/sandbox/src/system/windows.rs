//! A process tree on Windows is a job object: it is measured as one, and ends when the job closes.

use std::ffi::OsString;
use std::fs::Permissions;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, ptr};

use judge::{Crash, Exit};
use windows_sys::Win32::Foundation::{
    FILETIME, HANDLE, NTSTATUS, RtlNtStatusToDosError, STATUS_ACCESS_VIOLATION,
    STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_JOB_TIME, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_SUSPENDED, DETACHED_PROCESS, GetSystemTimes,
};

use super::containment::{HardLimits, Usage};
use super::integrity;
pub use super::integrity::set_open;
use super::protection::Protection;

/// Job objects count time in units of 100 ns.
const NANOS_PER_TICK: u64 = 100;

/// Idle time is counted in steps of 16 ms. With none for this long, every core is taken.
const BUSY_AFTER: Duration = Duration::from_millis(50);

/// A console costs a process of its own, so a solution has none. But each program that it starts
/// would then open a window. So once one has done that, all get a console that is hidden.
static NEEDS_CONSOLE: AtomicBool = AtomicBool::new(false);

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// Undocumented, and in every Windows since XP. The standard library does not hand out a
    /// child's thread, and the documented way to find it lists every thread on the system.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub fn protection() -> Protection {
    Protection::OF_LOW_INTEGRITY
}

/// A running process and its descendants. Dropping it closes the job, which ends them all.
pub struct ProcessTree {
    job: OwnedHandle,
    leader: Child,
    has_console: bool,
    /// The machine's idle time, and since when it has been that.
    idle: (Option<u64>, Instant),
}

impl ProcessTree {
    pub fn spawn(mut command: Command, hard: &HardLimits) -> io::Result<ProcessTree> {
        let job = job(hard)?;
        // It never has the user's console, so it cannot write there.
        let has_console = hard.starts_others || NEEDS_CONSOLE.load(Ordering::Relaxed);
        let console = if has_console { CREATE_NO_WINDOW } else { DETACHED_PROCESS };
        // Suspended, so that it does nothing before it is in the job and confined.
        let mut leader = command.creation_flags(CREATE_SUSPENDED | console).spawn()?;
        // SAFETY: both handles are open.
        let assigned =
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle()) };
        let confine = |()| hard.files.map_or(Ok(()), |_| integrity::lower(&leader));
        if let Err(error) = succeeded(assigned).and_then(confine).and_then(|()| resume(&leader)) {
            let _ = leader.kill();
            return Err(error);
        }
        Ok(ProcessTree { job, leader, has_console, idle: (None, Instant::now()) })
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.leader.try_wait(), Ok(None))
    }

    /// That of the whole job, which costs no more to ask for.
    pub fn leader_cpu(&mut self) -> Duration {
        self.measure().cpu
    }

    /// A job does not tell whether it is in line for a core, but it may be while none is idle.
    pub fn usage(&mut self) -> Usage {
        let idle = idle_time();
        if idle != self.idle.0 {
            self.idle = (idle, Instant::now());
        }
        let is_runnable = idle.is_some() && self.idle.1.elapsed() >= BUSY_AFTER;
        Usage { is_runnable, ..self.measure() }
    }

    fn measure(&self) -> Usage {
        let mut job = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handles are open, and each pointer goes with the size of what it points to.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut job).cast(),
                size_of_val(&job) as u32,
                ptr::null_mut(),
            );
            let size = size_of_val(&memory) as u32;
            K32GetProcessMemoryInfo(self.leader.as_raw_handle(), &mut memory, size);
        }
        if !self.has_console && job.TotalProcesses > 1 {
            NEEDS_CONSOLE.store(true, Ordering::Relaxed);
        }
        Usage {
            cpu: Duration::from_nanos(
                (job.TotalUserTime + job.TotalKernelTime) as u64 * NANOS_PER_TICK,
            ),
            // Resident and not committed memory: the judges do not count untouched arrays either.
            memory: memory.PeakWorkingSetSize as u64,
            processes: job.ActiveProcesses as usize,
            is_runnable: false,
        }
    }

    /// Ends whatever still runs, and gives the first process's exit and the final measurements.
    pub fn end(&mut self) -> io::Result<(Exit, Usage)> {
        // SAFETY: the handle is open.
        succeeded(unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) })?;
        let code = self.leader.wait()?.code().unwrap_or(1);
        // The scratch folder cannot be removed while a dying process holds a file in it.
        for _ in 0..200 {
            if self.measure().processes == 0 {
                break;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok((exit(code), self.measure()))
    }
}

#[expect(clippy::permissions_set_readonly_false, reason = "here it only clears one attribute")]
pub fn writable(mut permissions: Permissions) -> Permissions {
    permissions.set_readonly(false);
    permissions
}

fn job(hard: &HardLimits) -> io::Result<OwnedHandle> {
    // SAFETY: null asks for default security and no name; the new handle is ours alone.
    let job = unsafe {
        let handle = CreateJobObjectW(ptr::null(), ptr::null());
        succeeded((!handle.is_null()).into())?;
        OwnedHandle::from_raw_handle(handle)
    };
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
        JobMemoryLimit: usize::try_from(hard.memory).unwrap_or(usize::MAX),
        ..Default::default()
    };
    let basic = &mut limits.BasicLimitInformation;
    basic.PerJobUserTimeLimit = (hard.cpu.as_nanos() / u128::from(NANOS_PER_TICK)) as i64;
    // Without the second flag a crash opens a dialog and waits for a click.
    basic.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_JOB_TIME
        | JOB_OBJECT_LIMIT_JOB_MEMORY;
    // SAFETY: the handle is open, and the pointer goes with the size of what it points to.
    succeeded(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        )
    })?;
    Ok(job)
}

/// That of all cores together.
fn idle_time() -> Option<u64> {
    let mut idle = FILETIME::default();
    // SAFETY: the first pointer is to a live value, and the others are optional.
    succeeded(unsafe { GetSystemTimes(&mut idle, ptr::null_mut(), ptr::null_mut()) }).ok()?;
    Some(u64::from(idle.dwHighDateTime) << 32 | u64::from(idle.dwLowDateTime))
}

fn resume(process: &Child) -> io::Result<()> {
    // SAFETY: the handle is open, and the second call only translates a number.
    status(unsafe { RtlNtStatusToDosError(NtResumeProcess(process.as_raw_handle())) })
}

/// Whether no shell shares our console, which will so close when we end.
pub fn has_own_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the pointer goes with the length of what it points to.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
}

/// The 8.3 form of `path`, if only that is ASCII without spaces. A tool may read its own path in a
/// code page that has no Hangul, and some GCCs hand theirs to the linker without quotes.
pub fn short_path(path: &Path) -> PathBuf {
    const LONGEST: usize = 1024;
    if path.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_graphic) {
        return path.into();
    }
    let long: Vec<_> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; LONGEST];
    // SAFETY: `long` ends in a NUL, and the buffer goes with its length.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), LONGEST as u32) };
    let short = OsString::from_wide(short.get(..length as usize).unwrap_or_default());
    if short.is_ascii() && !short.is_empty() { short.into() } else { path.into() }
}

/// For a call that returns its error's code.
pub(super) fn status(code: u32) -> io::Result<()> {
    if code == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(code as i32)) }
}

pub(super) fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn exit(code: i32) -> Exit {
    Exit::Crash(match code {
        STATUS_ACCESS_VIOLATION | STATUS_HEAP_CORRUPTION => Crash::BadAccess,
        STATUS_INTEGER_DIVIDE_BY_ZERO => Crash::Arithmetic,
        STATUS_STACK_BUFFER_OVERRUN => Crash::Abort,
        STATUS_ILLEGAL_INSTRUCTION => Crash::IllegalInstruction,
        STATUS_STACK_OVERFLOW => Crash::StackOverflow,
        _ if code as u32 >> 28 == 0xC => Crash::Other(code),
        _ => return Exit::Code(code),
    })
}
