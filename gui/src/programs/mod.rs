//! Building and running other people's programs.

mod class;
mod drain;
mod group;
mod java;
mod lookup;
mod own_tests;
#[cfg_attr(not(target_os = "linux"), path = "no_proc.rs")]
pub mod proc;
mod program;
mod scratch;
mod source;
mod supervisor;

use std::ffi::OsString;
use std::num::NonZero;
use std::time::Duration;

use ternion_engine::check::{Check, CheckError, CheckResult, OwnTest};
use ternion_engine::message;
use ternion_engine::words::Message;

pub use class::save_feedback;
#[cfg(unix)]
pub use group::while_all_are_stopped;
pub use own_tests::read_own_tests;
use program::UserProgram;
use scratch::Scratch;
use source::Launch;
pub use source::SourceFile;
use supervisor::{StageWatcher, Supervisor};

pub enum Submission {
    Source(SourceFile),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

pub struct Limits {
    /// For one run.
    pub timeout: Duration,
    pub megabytes: u32,
    /// With this, a program reads `NAME.in` and writes `NAME.out`.
    pub files: Option<String>,
    /// The runs that go on at once.
    pub jobs: NonZero<usize>,
}

/// What any submission is put through.
pub struct CheckPlan {
    pub check: Check,
    pub own_tests: Vec<OwnTest>,
    pub limits: Limits,
}

impl CheckPlan {
    pub fn check(
        &self,
        submission: Submission,
        watcher: &StageWatcher<'_>,
    ) -> Result<CheckResult, CheckError> {
        let folder = Scratch::new()?;
        let supervisor = Supervisor::new(watcher);
        let is_built = matches!(submission, Submission::Source(_));
        let launch = match submission {
            Submission::Command(words) => Launch { words, imports: None },
            Submission::Source(source) => {
                match source.build(folder.path(), self.limits.megabytes, &supervisor)? {
                    Ok(launch) => launch,
                    Err(errors) => return Ok(CheckResult::NotCompiled(errors)),
                }
            }
        };
        self.check.run(
            &self.own_tests,
            &UserProgram { launch, is_built, limits: &self.limits, supervisor: &supervisor },
        )
    }
}

pub fn cores() -> NonZero<usize> {
    std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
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
