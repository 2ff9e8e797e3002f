//! Running a user's program so that, whatever it does, we neither hang nor fill memory.

mod drain;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Seek, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use ternion_engine::check::{CheckError, Program, Stage, StartFailure};
use ternion_engine::trial::{Exit, Run};

use drain::Drain;

/// The end of standard error is kept, since that is where a crash is explained.
const ERRORS_KEPT: usize = 2000;
/// How long the pipes may stay open once the program and its children are gone.
const DRAIN: Duration = Duration::from_secs(2);
/// Every process that a check starts inherits this variable.
const MARK: &str = "TERNION_CHECK";

/// How to start a program. It never reaches a shell.
pub struct CommandLine {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// For one run.
    pub timeout: Duration,
}

pub struct UserProgram<'a> {
    command: CommandLine,
    /// It is called often, and may stop the check.
    watcher: &'a dyn Fn(Stage) -> ControlFlow<()>,
    /// The value of `MARK`, which no other check shares.
    mark: String,
}

impl Program for UserProgram<'_> {
    fn run(&mut self, input: &str, most_output: usize, stage: Stage) -> Result<Run, CheckError> {
        let asked = Instant::now();
        let mut child = self.start(input)?;
        let output = Drain::start(child.0.stdout().take(), most_output + 1, false);
        let errors = Drain::start(child.0.stderr().take(), ERRORS_KEPT, true);
        let is_flooded = || output.len() > most_output;
        let started = Instant::now();
        let exit = loop {
            if (self.watcher)(stage).is_break() {
                return Err(CheckError::Cancelled);
            } else if is_flooded() {
                break Exit::Flooded;
            } else if let Some(status) = child.0.try_wait()? {
                break if status.success() { Exit::Success } else { Exit::Failure(status.to_string()) };
            } else if started.elapsed() > self.command.timeout {
                break Exit::TimedOut(self.command.timeout);
            }
            pause(started);
        };
        drop(child);
        let ended = Instant::now();
        while !(output.is_finished() && errors.is_finished()) && ended.elapsed() < DRAIN {
            if ended.elapsed() > Duration::from_millis(5) {
                self.kill_strays();
            }
            pause(ended);
        }
        Ok(Run {
            exit: if is_flooded() { Exit::Flooded } else { exit },
            output: output.text(),
            errors: errors.text(),
            duration: asked.elapsed(),
        })
    }
}

impl<'a> UserProgram<'a> {
    pub fn new(command: CommandLine, watcher: &'a dyn Fn(Stage) -> ControlFlow<()>) -> Self {
        static CHECKS: AtomicU32 = AtomicU32::new(0);
        let mark = format!("{}-{}", std::process::id(), CHECKS.fetch_add(1, Ordering::Relaxed));
        Self { command, watcher, mark }
    }

    fn start(&self, input: &str) -> Result<Group, CheckError> {
        // A file, as judges use: unlike a pipe it can't block us if the program never reads it.
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = Command::new(&self.command.program);
        command
            .args(&self.command.arguments)
            .env(MARK, &self.mark)
            .stdin(file)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group).map_err(|error| self.cannot_start(error))
    }

    fn cannot_start(&self, error: io::Error) -> CheckError {
        let cause = match (error.kind(), Path::new(&self.command.program).is_file()) {
            (ErrorKind::NotFound, true) => StartFailure::NotOnThePath,
            (ErrorKind::NotFound, false) => StartFailure::NoSuchProgram,
            (_, true) => StartFailure::NotExecutable(error),
            _ => StartFailure::Other(error),
        };
        CheckError::Start { program: self.command.program.display().to_string(), cause }
    }

    /// Kills descendants that have left the program's process group. Only Linux lets us find them.
    fn kill_strays(&self) {
        #[cfg(target_os = "linux")]
        for entry in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
            use rustix::process::{Pid, Signal, kill_process};
            let variable = format!("{MARK}={}", self.mark);
            if let Some(pid) = entry.file_name().to_str().and_then(|name| Pid::from_raw(name.parse().ok()?))
                && let Ok(environment) = std::fs::read(entry.path().join("environ"))
                && environment.split(|&byte| byte == 0).any(|found| found == variable.as_bytes())
            {
                let _ = kill_process(pid, Signal::KILL);
            }
        }
    }
}

impl Drop for UserProgram<'_> {
    fn drop(&mut self) {
        self.kill_strays();
    }
}

/// Sleeps for a tenth of the time waited so far: short runs stay quick, and long ones cheap.
fn pause(since: Instant) {
    thread::sleep((since.elapsed() / 10).clamp(Duration::from_micros(50), Duration::from_millis(20)));
}

/// A program and its children, which are all killed when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}
