//! What Linux's `/proc` tells of a process. On other systems these find nothing.

#[cfg(unix)]
use std::{fmt::Display, fs};

/// Every process that one run starts inherits this variable.
pub const MARK: &str = "TERNION_CHECK";

/// A line of the status of `process`, which is a number or `self`.
#[cfg(unix)]
pub fn status(process: impl Display, field: &str) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix(field)?.strip_prefix(':')?.trim().to_owned()))
}

/// The most memory that it has had in use.
#[cfg(unix)]
pub fn peak_bytes(process: impl Display) -> u64 {
    let kilobytes = status(process, "VmHWM").and_then(|peak| peak.strip_suffix(" kB")?.parse().ok());
    kilobytes.unwrap_or(0) << 10
}

/// The highest peak among `process` and its descendants.
#[cfg(unix)]
pub fn peak_bytes_of_family(process: u32) -> u64 {
    let children = fs::read_to_string(format!("/proc/{process}/task/{process}/children")).unwrap_or_default();
    let children = children.split_whitespace().filter_map(|child| child.parse().ok());
    children.map(peak_bytes_of_family).fold(peak_bytes(process), u64::max)
}

/// Kills the processes whose mark starts with `mark`, even those that have left their group.
#[cfg(unix)]
pub fn kill_marked(mark: &str) {
    let variable = format!("{MARK}={mark}");
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        if let Some(process) = entry.file_name().to_str().and_then(|name| name.parse::<i32>().ok())
            && let Some(process) = rustix::process::Pid::from_raw(process)
            && let Ok(environment) = fs::read(entry.path().join("environ"))
            && environment.split(|&byte| byte == 0).any(|found| found.starts_with(variable.as_bytes()))
        {
            let _ = rustix::process::kill_process(process, rustix::process::Signal::KILL);
        }
    }
}

/// On Windows no process can leave its job.
#[cfg(windows)]
pub fn kill_marked(_: &str) {}
