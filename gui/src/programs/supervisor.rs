//! Running one process so that, whatever it does, we neither hang nor fill memory.

use std::fs;
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use ternion_engine::check::{CheckError, Stage};
use ternion_engine::testing::{Exit, Run};

use super::drain::{Drain, Keep};
use super::group::Group;
use super::proc;

/// How long the pipes may stay open once the program and its children are gone.
const DRAIN: Duration = Duration::from_secs(2);
/// A longer gap between two looks at a program means that we were suspended, and it doesn't count.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// It is called often, from any thread, and may stop the check.
pub type StageWatcher<'a> = dyn Fn(Stage) -> ControlFlow<()> + Sync + 'a;

pub struct Bounds<'a> {
    pub timeout: Duration,
    pub megabytes: u32,
    /// What the runtime may use beyond `megabytes`, if it enforces that limit itself.
    pub allowance: u64,
    pub has_large_stack: bool,
    pub most_output: usize,
    /// It counts towards `most_output`.
    pub output_file: Option<&'a Path>,
    pub errors_kept: Keep,
}

/// When it is dropped, it kills whatever its runs have left behind.
pub struct Supervisor<'a> {
    watcher: &'a StageWatcher<'a>,
    /// The start of each run's mark, which no other supervisor shares.
    mark: String,
}

fn next_number() -> u64 {
    static NUMBERS: AtomicU64 = AtomicU64::new(0);
    NUMBERS.fetch_add(1, Ordering::Relaxed)
}

impl<'a> Supervisor<'a> {
    pub fn new(watcher: &'a StageWatcher<'a>) -> Self {
        Self { watcher, mark: format!("{}-{}-", std::process::id(), next_number()) }
    }

    pub fn run(
        &self,
        mut command: Command,
        bounds: &Bounds<'_>,
        stage: Stage,
        cannot_start: impl FnOnce(io::Error) -> CheckError,
    ) -> Result<Run, CheckError> {
        let mark = format!("{}{}.", self.mark, next_number());
        let limit = u64::from(bounds.megabytes) << 20;
        command.env(proc::MARK, &mark).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group =
            Group::start(command, bounds.has_large_stack.then_some(limit)).map_err(cannot_start)?;
        let mut last_look = Instant::now();
        let (output, errors) = group.pipes();
        let output = Drain::start(output, Keep::First(bounds.most_output + 1));
        let errors = Drain::start(errors, bounds.errors_kept);
        let in_file =
            || bounds.output_file.and_then(|path| fs::metadata(path).ok()).map_or(0, |file| file.len());
        let is_flooded = || in_file().max(output.len() as u64) > bounds.most_output as u64;
        let mut duration = Duration::ZERO;
        let mut peak_bytes = 0;
        let exit = loop {
            let (ending, seen_bytes) = group.look()?;
            peak_bytes = peak_bytes.max(seen_bytes);
            duration += std::mem::replace(&mut last_look, Instant::now()).elapsed().min(LONGEST_GAP);
            if (self.watcher)(stage).is_break() {
                return Err(CheckError::Cancelled);
            } else if peak_bytes > limit + bounds.allowance {
                break Exit::OverMemory { megabytes: bounds.megabytes };
            } else if is_flooded() {
                break Exit::Flooded;
            } else if let Some(status) = ending {
                break if status.success() { Exit::Success } else { Exit::Failure(status.to_string()) };
            } else if duration > bounds.timeout {
                break Exit::TimedOut(bounds.timeout);
            }
            pause(duration);
        };
        drop(group);
        let mut waited = Duration::ZERO;
        while !(output.is_finished() && errors.is_finished()) && waited < DRAIN {
            if waited > Duration::from_millis(5) {
                proc::kill_marked(&mark);
            }
            waited += pause(waited);
        }
        let exit = if is_flooded() { Exit::Flooded } else { exit };
        Ok(Run { exit, output: output.text(), errors: errors.text(), duration, peak_bytes })
    }
}

impl Drop for Supervisor<'_> {
    fn drop(&mut self) {
        proc::kill_marked(&self.mark);
    }
}

/// Sleeps for a tenth of the time waited so far: short runs stay quick, and long ones cheap.
fn pause(waited: Duration) -> Duration {
    let pause = (waited / 10).clamp(Duration::from_micros(100), Duration::from_millis(10));
    thread::sleep(pause);
    pause
}
