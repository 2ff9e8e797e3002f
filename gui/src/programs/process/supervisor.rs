//! Running one process so that, whatever it does, we neither hang nor fill memory or the disk.

use std::fs::{self, File};
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use ternion_engine::check::{CheckError, Stage};
use ternion_engine::testing::{Exit, Overrun, Run};
use walkdir::WalkDir;

use super::cell::{Cell, FOLDER_MEGABYTES, Start, Usage};
use super::drain::{Drain, Keep};
use super::system::{Confiner, Group};

/// How long the pipes may stay open once the program and its children are gone.
const DRAIN: Duration = Duration::from_secs(2);
/// A longer gap between two looks at a program means that we were suspended, and it doesn't count.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// A program that gets this part of a core is working, however busy the machine, and the clock leaves it alone.
const LEAST_PART_OF_A_CORE: u32 = 20;
/// Even an empty file takes room.
const BLOCK_BYTES: u64 = 4096;

/// It is called often, from any thread, and may stop the check.
pub type StageWatcher<'a> = dyn Fn(Stage) -> ControlFlow<()> + Sync + 'a;

pub struct Bounds<'a> {
    /// Of time on the processor.
    pub time_limit: Duration,
    pub megabytes: u32,
    /// What the runtime may use beyond `megabytes`, if it enforces that limit itself.
    pub allowance: u64,
    pub has_large_stack: bool,
    pub most_output: usize,
    /// It counts towards `most_output`.
    pub output_file: Option<&'a Path>,
    pub errors_kept: Keep,
    /// `None` for a program that is the user's own.
    pub cell: Option<Cell<'a>>,
}

/// For the builds and runs of one submission.
pub struct Supervisor<'a> {
    pub watcher: &'a StageWatcher<'a>,
    /// With none, a cell only limits the size of its folder.
    pub confiner: Option<Confiner>,
}

impl Supervisor<'_> {
    pub fn run(
        &self,
        command: Command,
        input: Option<File>,
        bounds: &Bounds<'_>,
        stage: Stage,
        cannot_start: impl FnOnce(io::Error) -> CheckError,
    ) -> Result<Run, CheckError> {
        let ((output, output_end), (errors, errors_end)) = (io::pipe()?, io::pipe()?);
        let start = Start {
            command,
            input,
            output: output_end,
            errors: errors_end,
            stack_bytes: bounds.has_large_stack.then_some(u64::from(bounds.megabytes) << 20),
            most_time: Overrun::longest_wait(bounds.time_limit),
        };
        let mut group = Group::start(start, self.confiner.as_ref().zip(bounds.cell)).map_err(cannot_start)?;
        let output = Drain::start(output, Keep::First(bounds.most_output + 1));
        let errors = Drain::start(errors, bounds.errors_kept);

        let mut last_look = Instant::now();
        let mut elapsed = Duration::ZERO;
        let stop = loop {
            let usage = group.look()?;
            elapsed += std::mem::replace(&mut last_look, Instant::now()).elapsed().min(LONGEST_GAP);
            if (self.watcher)(stage).is_break() {
                return Err(CheckError::Cancelled);
            } else if let Some(exit) = bounds.excess(usage, &output).or_else(|| bounds.ending(usage, elapsed))
            {
                break exit;
            }
            pause(elapsed);
        };
        let (usage, denials) = group.end();
        let mut waited = Duration::ZERO;
        while !(output.is_finished() && errors.is_finished()) && waited < DRAIN {
            waited += pause(waited);
        }
        let overrun = Overrun { limit: bounds.time_limit, was_waiting: false };
        let exit = match (bounds.excess(usage, &output), stop) {
            (Some(exit), _) | (None, exit @ Exit::FilledFolder { .. }) => exit,
            _ if usage.time > bounds.time_limit => Exit::TimedOut(overrun),
            (None, exit) => exit,
        };
        let (output, errors) = (output.text(), errors.text());
        Ok(Run { exit, output, errors, duration: usage.time, elapsed, peak_bytes: usage.peak_bytes, denials })
    }
}

impl Bounds<'_> {
    fn most_bytes(&self) -> u64 {
        (u64::from(self.megabytes) << 20) + self.allowance
    }

    /// Of memory, output or files. These come before time.
    fn excess(&self, usage: Usage, output: &Drain) -> Option<Exit> {
        let in_file =
            self.output_file.and_then(|path| fs::symlink_metadata(path).ok()).map_or(0, |file| file.len());
        let is_full =
            |cell: Cell<'_>| usage.unnamed_bytes + bytes_in(cell.folder) > u64::from(FOLDER_MEGABYTES) << 20;
        if usage.peak_bytes > self.most_bytes() {
            Some(Exit::OverMemory { megabytes: self.megabytes })
        } else if in_file.max(output.len() as u64) > self.most_output as u64 {
            Some(Exit::Flooded)
        } else {
            self.cell.is_some_and(is_full).then_some(Exit::FilledFolder { megabytes: FOLDER_MEGABYTES })
        }
    }

    /// `None` while it may go on.
    fn ending(&self, usage: Usage, elapsed: Duration) -> Option<Exit> {
        // One that is well on its way to the memory limit is let show whether it gets there.
        let allowed =
            self.time_limit.saturating_mul(if usage.peak_bytes > self.most_bytes() / 2 { 2 } else { 1 });
        let waited = elapsed.saturating_sub(usage.time * LEAST_PART_OF_A_CORE);
        let timed_out = |was_waiting| Some(Exit::TimedOut(Overrun { limit: self.time_limit, was_waiting }));
        match usage.status {
            Some(status) if status.success() => Some(Exit::Success),
            Some(status) => Some(Exit::Failure(status.to_string())),
            None if usage.time > allowed => timed_out(false),
            None if waited > Overrun::longest_wait(self.time_limit) => timed_out(true),
            None => None,
        }
    }
}

fn bytes_in(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    files
        .map(|file| file.metadata().map_or(0, |about| about.len()).max(BLOCK_BYTES))
        .fold(0, u64::saturating_add)
}

/// Sleeps for a tenth of the time waited so far: short runs stay quick, and long ones cheap.
fn pause(waited: Duration) -> Duration {
    let pause = (waited / 10).clamp(Duration::from_micros(500), Duration::from_millis(20));
    thread::sleep(pause);
    pause
}
