//! Small calls to Windows, as safe functions.

use std::ffi::OsStr;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, WAIT_OBJECT_0};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{GetExitCodeProcess, TerminateProcess, WaitForSingleObject};

// The standard library doesn't give us the first thread of a process that it starts, so the whole is resumed.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// For the many calls that fail with 0.
pub fn checked(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// `handle` is null, or has just been opened for us.
pub unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: as the caller promises.
    if handle.is_null() {
        Err(io::Error::last_os_error())
    } else {
        Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
    }
}

pub fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}

pub fn resume(process: BorrowedHandle<'_>) -> io::Result<()> {
    // SAFETY: the handle is open while it is borrowed.
    match unsafe { NtResumeProcess(process.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("NTSTATUS {status:#x}"))),
    }
}

pub fn kill(process: BorrowedHandle<'_>) {
    // SAFETY: the handle is open while it is borrowed.
    unsafe { TerminateProcess(process.as_raw_handle(), 1) };
}

/// `None` while it runs.
pub fn status(process: BorrowedHandle<'_>) -> io::Result<Option<ExitStatus>> {
    let mut code = 0;
    // SAFETY: the handle is open while it is borrowed.
    if unsafe { WaitForSingleObject(process.as_raw_handle(), 0) } != WAIT_OBJECT_0 {
        return Ok(None);
    }
    // SAFETY: so it is here, and there is room for the code.
    checked(unsafe { GetExitCodeProcess(process.as_raw_handle(), &raw mut code) })?;
    Ok(Some(ExitStatus::from_raw(code)))
}

/// Windows remembers the peak after the process has ended.
pub fn memory(process: BorrowedHandle<'_>) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open while it is borrowed, and `size` is that of `counters`.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters
}

pub const fn from_ticks(tenths_of_microseconds: u64) -> Duration {
    Duration::from_micros(tenths_of_microseconds / 10)
}
