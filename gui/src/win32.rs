//! The calls to Windows that neither the standard library nor our other libraries make.

#![allow(unsafe_code, reason = "each is one call to the system, with memory that we own")]

use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};

/// How many processes use our console, this one included. It is 0 if we have none.
pub fn processes_on_console() -> u32 {
    let mut first = 0;
    // SAFETY: there is room for one number, and a longer list is only counted.
    unsafe { GetConsoleProcessList(&raw mut first, 1) }
}

/// From now on, a child that crashes or lacks a DLL ends at once, rather than waiting behind a dialog.
pub fn forbid_crash_dialogs() {
    // SAFETY: it only sets flags, which children inherit.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}
