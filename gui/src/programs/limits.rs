//! What a program is allowed, and how it is given its input.

use std::num::NonZero;
use std::time::Duration;

use ternion_engine::check::{DEFAULT_MEGABYTES, DEFAULT_TIMEOUT};
use ternion_engine::message;
use ternion_engine::words::Message;

#[derive(Clone)]
pub struct Limits {
    /// Of one run's time on the processor.
    pub timeout: Duration,
    pub megabytes: u32,
    /// With this, a program reads `NAME.in` and writes `NAME.out`.
    pub files: Option<String>,
    /// The runs that go on at once.
    pub jobs: NonZero<usize>,
}

impl Default for Limits {
    fn default() -> Self {
        let jobs = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Self { timeout: DEFAULT_TIMEOUT, megabytes: DEFAULT_MEGABYTES, files: None, jobs }
    }
}

/// The NAME of `NAME.in`, as people type it.
pub fn files_name(typed: &str) -> Result<String, Message> {
    let name = typed.trim().trim_end_matches(".in");
    if name.is_empty() || name.contains(['/', '\\', ':']) {
        Err(message!("check-bad-files-name"))
    } else {
        Ok(name.to_owned())
    }
}
