//! A process tree on Windows is a job object: it is measured as one, and ends when the job closes.

use std::fs::Permissions;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{
    HANDLE, INVALID_HANDLE_VALUE, STATUS_ACCESS_VIOLATION, STATUS_HEAP_CORRUPTION,
    STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN,
    STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_JOB_TIME, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME,
};

use super::containment::{Confinement, HardLimits, Usage};
use crate::judge::{Crash, Exit};

/// Job objects count time in units of 100 ns.
const NANOS_PER_TICK: u64 = 100;

pub fn confinement() -> Confinement {
    Confinement::Absent
}

/// A running process and its descendants. Dropping it closes the job, which ends them all.
pub struct ProcessTree {
    job: OwnedHandle,
    leader: Child,
}

impl ProcessTree {
    pub fn spawn(mut command: Command, hard: &HardLimits) -> io::Result<ProcessTree> {
        let job = job(hard)?;
        // Suspended, so that it cannot start a child before it is in the job. With a console of
        // its own, so that it cannot write to the user's.
        let mut leader = command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW).spawn()?;
        // SAFETY: both handles are open.
        let assigned =
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle()) };
        if let Err(error) = succeeded(assigned).and_then(|()| resume(leader.id())) {
            let _ = leader.kill();
            return Err(error);
        }
        Ok(ProcessTree { job, leader })
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.leader.try_wait(), Ok(None))
    }

    /// That of the whole job, which costs no more to ask for.
    pub fn leader_cpu(&mut self) -> Duration {
        self.usage().cpu
    }

    pub fn usage(&mut self) -> Usage {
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
            if self.usage().processes == 0 {
                break;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok((exit(code), self.usage()))
    }
}

#[expect(clippy::permissions_set_readonly_false, reason = "here it only clears one attribute")]
pub fn writable(mut permissions: Permissions) -> Permissions {
    permissions.set_readonly(false);
    permissions
}

fn job(hard: &HardLimits) -> io::Result<OwnedHandle> {
    // SAFETY: null asks for default security and no name; the new handle is ours alone.
    let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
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

/// Starts a suspended process. The standard library does not hand out its thread, so look it up.
fn resume(process: u32) -> io::Result<()> {
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: each new handle is ours alone, and `entry` states its own size.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        succeeded(Thread32First(threads.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != process {
            succeeded(Thread32Next(threads.as_raw_handle(), &mut entry))?;
        }
        let thread = owned(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        succeeded(i32::from(ResumeThread(thread.as_raw_handle()) != u32::MAX))
    }
}

/// # Safety
/// `handle` must be the result of a call that opens a handle, and have no other owner.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is open, and the caller gives it up.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(result: i32) -> io::Result<()> {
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
