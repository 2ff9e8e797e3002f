//! Running a user's program so that, whatever it does, we neither hang nor fill memory.

use std::io::{self, ErrorKind, Read, Seek, Write};
use std::ops::ControlFlow;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{Check, Error};

/// The end of standard error is kept, since that is where a crash is explained.
const ERRORS_KEPT: usize = 2000;
/// How long the pipes may stay open once the program and its children are gone.
const DRAIN: Duration = Duration::from_secs(2);
/// Every process that a check starts inherits this variable.
const MARK: &str = "TERNION_CHECK";

pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

pub struct Program<'a> {
    check: &'a Check,
    /// The value of `MARK`, which no other check shares.
    mark: String,
}

impl<'a> Program<'a> {
    pub fn new(check: &'a Check) -> Self {
        static CHECKS: AtomicU32 = AtomicU32::new(0);
        Self { check, mark: format!("{}-{}", std::process::id(), CHECKS.fetch_add(1, Ordering::Relaxed)) }
    }

    pub fn run(
        &self,
        input: &str,
        most_output: usize,
        proceed: &dyn Fn() -> ControlFlow<()>,
    ) -> Result<Run, Error> {
        let mut child = self.start(input)?;
        let output = Drain::start(child.0.stdout().take(), most_output + 1, false);
        let errors = Drain::start(child.0.stderr().take(), ERRORS_KEPT, true);
        let is_flooded = || output.bytes().len() > most_output;
        let started = Instant::now();
        let ending = loop {
            if proceed().is_break() {
                return Err(Error::Cancelled);
            } else if is_flooded() {
                break Ending::Flooded;
            } else if let Some(status) = child.0.try_wait()? {
                break Ending::Exited(status);
            } else if started.elapsed() > self.check.timeout {
                break Ending::TimedOut(self.check.timeout);
            }
            pause(started);
        };
        drop(child);
        let ended = Instant::now();
        while !(output.thread.is_finished() && errors.thread.is_finished()) && ended.elapsed() < DRAIN {
            if ended.elapsed() > Duration::from_millis(5) {
                self.kill_strays();
            }
            pause(ended);
        }
        Ok(Run {
            ending: if is_flooded() { Ending::Flooded } else { ending },
            output: output.text(),
            errors: errors.text(),
        })
    }

    fn start(&self, input: &str) -> Result<Group, Error> {
        // A file, as judges use: unlike a pipe it can't block us if the program never reads it.
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = Command::new(&self.check.program);
        command
            .args(&self.check.arguments)
            .env(MARK, &self.mark)
            .stdin(file)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command
            .spawn()
            .map(Group)
            .map_err(|error| Error::Start(self.check.program.display().to_string(), self.why_not(&error)))
    }

    fn why_not(&self, error: &io::Error) -> String {
        match (error.kind(), std::path::Path::new(&self.check.program).is_file()) {
            (ErrorKind::NotFound, true) => {
                "write a program in this folder as ./NAME, and check a script's first line".to_owned()
            }
            (ErrorKind::NotFound, false) => "there is no such program".to_owned(),
            (_, true) => format!(
                "{error}. Compile source code first, or name its interpreter before it, as in `python3 solution.py`"
            ),
            _ => error.to_string(),
        }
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

impl Drop for Program<'_> {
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

/// Empties a pipe on a thread of its own, and keeps a bounded part.
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    fn start(pipe: Option<impl Read + Send + 'static>, most: usize, keep_the_end: bool) -> Self {
        let kept = Arc::<Mutex<Vec<u8>>>::default();
        let shared = Arc::clone(&kept);
        let thread = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; 8192]) else { return };
            while let Ok(len @ 1..) = pipe.read(&mut chunk) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&chunk[..len]);
                let excess = if keep_the_end {
                    0..kept.len().saturating_sub(most)
                } else {
                    most.min(kept.len())..kept.len()
                };
                kept.drain(excess);
            }
        });
        Self { kept, thread }
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}
