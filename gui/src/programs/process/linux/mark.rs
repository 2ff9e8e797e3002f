//! Finding the children of a program that isn't confined, even those that have left its group.

use std::fs;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};

use rustix::process::{Pid, Signal, kill_process};

const VARIABLE: &str = "TERNION_CHECK";

/// A variable that every process of one run inherits.
pub struct Mark {
    value: String,
}

impl Mark {
    pub fn put_on(command: &mut Command) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let value = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        command.env(VARIABLE, &value);
        Self { value }
    }

    pub fn kill_bearers(&self) {
        let setting = format!("{VARIABLE}={}\0", self.value);
        for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
            let id = process.file_name().to_str().and_then(|name| name.parse().ok()).and_then(Pid::from_raw);
            if let Some(id) = id
                && let Ok(variables) = fs::read(process.path().join("environ"))
                && String::from_utf8_lossy(&variables).contains(&setting)
            {
                let _ = kill_process(id, Signal::KILL);
            }
        }
    }
}
