//! A program and its children on Windows: a job object limits and measures them, and an app container confines them.

#![allow(unsafe_code, reason = "each is one call to the system, with memory that we own")]

mod access;
mod calls;
mod container;
mod job;
mod launch;

use std::io;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::Stdio;

use ternion_engine::testing::Denial;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, CREATE_SUSPENDED};

use super::cell::{Cell, Start, Usage};
use crate::win32;
pub use container::Confiner;
use job::Job;

/// All are killed when this is dropped, or when we are.
pub struct Group {
    job: Job,
    leader: OwnedHandle,
    usage: Usage,
}

impl Group {
    pub fn start(start: Start, confinement: Option<(&Confiner, Cell<'_>)>) -> io::Result<Self> {
        win32::forbid_crash_dialogs();
        // With no console of ours to share, each program would open one on the screen.
        let has_own_console = confinement.is_some() || win32::processes_on_console() == 0;
        // In a group of its own it doesn't hear Ctrl-C, which would look like a crash.
        let flags =
            CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | if has_own_console { CREATE_NO_WINDOW } else { 0 };
        let mut job = Job::new(confinement.is_some())?;
        let leader: OwnedHandle = if let Some((confiner, cell)) = confinement {
            confiner.start(start, cell, flags)?
        } else {
            let Start { mut command, input, output, errors, .. } = start;
            command.stdin(input.map_or_else(Stdio::null, Stdio::from)).stdout(output).stderr(errors);
            command.creation_flags(flags).spawn()?.into()
        };
        job.admit(leader.as_handle())
            .and_then(|()| calls::resume(leader.as_handle()))
            .inspect_err(|_| calls::kill(leader.as_handle()))?;
        Ok(Self { job, leader, usage: Usage::default() })
    }

    pub fn look(&mut self) -> io::Result<Usage> {
        // The job itself would not count as ended until every child had.
        self.usage.status = calls::status(self.leader.as_handle())?;
        self.job.measure(&mut self.usage);
        Ok(self.usage)
    }

    /// Windows doesn't tell what it has denied.
    pub fn end(self) -> (Usage, Vec<Denial>) {
        (self.usage, Vec::new())
    }
}
