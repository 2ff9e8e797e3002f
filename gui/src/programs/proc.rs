//! What Linux tells of a process.

use std::ffi::OsStr;

use procfs::process::Process;
use rustix::process::{Pid, Signal, kill_process};

/// Every process that one run starts inherits this variable.
pub const MARK: &str = "TERNION_CHECK";

/// The most memory that we have had in use.
pub fn own_peak_bytes() -> u64 {
    Process::myself().map_or(0, |process| peak_bytes(&process))
}

/// The highest peak among a process and its descendants. One that has ended has none.
pub fn peak_bytes_of_family(id: u32) -> u64 {
    let Ok(process) = Process::new(id.cast_signed()) else { return 0 };
    let children = process.task_main_thread().and_then(|task| task.children()).unwrap_or_default();
    children.into_iter().map(peak_bytes_of_family).fold(peak_bytes(&process), u64::max)
}

fn peak_bytes(process: &Process) -> u64 {
    process.status().ok().and_then(|status| status.vmhwm).map_or(0, |kilobytes| kilobytes << 10)
}

pub fn is_ignored(signal: i32) -> bool {
    Process::myself()
        .and_then(|process| process.status())
        .is_ok_and(|status| status.sigign >> (signal - 1) & 1 == 1)
}

/// Kills the processes whose mark starts with `mark`, even those that have left their group.
pub fn kill_marked(mark: &str) {
    for process in procfs::process::all_processes().into_iter().flatten().flatten() {
        let variables = process.environ().unwrap_or_default();
        let found = variables.get(OsStr::new(MARK)).and_then(|found| found.to_str());
        if found.is_some_and(|found| found.starts_with(mark))
            && let Some(id) = Pid::from_raw(process.pid)
        {
            let _ = kill_process(id, Signal::KILL);
        }
    }
}
