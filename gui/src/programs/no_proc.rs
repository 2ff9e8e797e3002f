//! Stands in for `proc` on systems that tell nothing of other processes. On Windows none can leave its job.
#![cfg_attr(windows, allow(dead_code, reason = "only Unix asks"))]

pub const MARK: &str = "TERNION_CHECK";

pub const fn own_peak_bytes() -> u64 {
    0
}

pub const fn peak_bytes_of_family(_: u32) -> u64 {
    0
}

pub const fn is_ignored(_: i32) -> bool {
    false
}

pub const fn kill_marked(_: &str) {}
