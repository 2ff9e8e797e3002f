//! The calls to Windows that neither the standard library nor our other libraries make.

#![allow(unsafe_code, reason = "each is one call to the system, with memory that we own")]

use std::os::windows::io::{AsRawHandle, BorrowedHandle};

use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};

/// How many processes use our console, this one included. It is 0 if we have none.
pub fn processes_on_console() -> u32 {
    let mut first = 0;
    // SAFETY: there is room for one number, and a longer list is only counted.
    unsafe { GetConsoleProcessList(&raw mut first, 1) }
}

/// The most memory that `process` has had resident. Windows remembers it after the process has ended.
pub fn peak_bytes(process: BorrowedHandle<'_>) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open while it is borrowed, and `size` is that of `counters`.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

/// From now on, a child that crashes or lacks a DLL ends at once, rather than waiting behind a dialog.
pub fn forbid_crash_dialogs() {
    // SAFETY: it only sets flags, which children inherit.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}
