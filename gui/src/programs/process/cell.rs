//! What every system is asked to hold a program to, and what it tells of one.

use std::fs::File;
use std::io::PipeWriter;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// Of all the files in a run's folder, or a build's.
pub const FOLDER_MEGABYTES: u32 = 256;
pub const MOST_PROCESSES: usize = 32;

/// All that a confined program can reach.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    /// Its own, and the only place where it can write.
    pub folder: &'a Path,
    /// The submission and what was built from it.
    pub submission: &'a Path,
    pub toolchain: &'a [PathBuf],
    /// What its runtime asks for by itself, and does without. Being denied these is not worth telling.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux tells what it denies"))]
    pub routine: &'a [&'static str],
}

pub struct Start {
    pub command: Command,
    pub input: Option<File>,
    pub output: PipeWriter,
    pub errors: PipeWriter,
    #[cfg_attr(windows, expect(dead_code, reason = "a program's file fixes the size of its stack"))]
    pub stack_bytes: Option<u64>,
    /// Past this time on the processor the system ends it, even if we are gone.
    #[cfg_attr(windows, expect(dead_code, reason = "a job ends when we do"))]
    pub most_time: Duration,
}

/// Of a program and its children together, so far.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub peak_bytes: u64,
    /// In files that are open but have been removed.
    pub unnamed_bytes: u64,
    /// The program's own, once it has ended.
    pub status: Option<ExitStatus>,
}
