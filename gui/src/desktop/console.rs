//! Leaving the console that Windows opens for a double-click.
//!
//! The program is a console program, since a shell neither waits for the other kind nor learns its status.

use std::io::{self, IsTerminal};
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};

use ternion_engine::say;
use ternion_engine::words::Message;
use windows_sys::Win32::System::Threading::DETACHED_PROCESS;

use crate::win32;

/// If no shell shares our console, starts a copy of the program that has none, and returns true.
///
/// The console then closes as we end. Merely freeing it would leave our standard handles dangling.
pub fn hand_over_if_double_clicked() -> bool {
    win32::processes_on_console() == 1 && io::stderr().is_terminal() && start_detached().is_ok()
}

fn start_detached() -> io::Result<()> {
    let mut copy = Command::new(std::env::current_exe()?);
    copy.args(std::env::args_os().skip(1)).creation_flags(DETACHED_PROCESS);
    copy.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(drop)
}

/// Shows `error` in a dialog, if there is no console to print it on.
pub fn show_if_unseen(error: &Message) {
    if win32::processes_on_console() == 0 {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(say!("window-error-title")).set_description(error.to_string()).show();
    }
}
