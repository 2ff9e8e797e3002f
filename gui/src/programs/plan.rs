//! What any submission is put through.

use std::ffi::OsString;
use std::sync::{Arc, Mutex, PoisonError};

use ternion_engine::check::{
    Check, CheckError, CheckResult, CheckVerdict, Finding, InputBank, OwnTest, Program, SourceLanguage,
    Stage, Trial,
};
use ternion_engine::message;
use ternion_engine::testing::{Denial, Exit};
use ternion_engine::words::Message;

use super::build::{self, Launch, Site, Standard, Toolchain, dialects};
use super::limits::Limits;
use super::process::{Confiner, StageWatcher, Supervisor};
use super::program::UserProgram;
use super::scratch::Scratch;
use crate::submissions::Project;

pub struct CheckPlan {
    pub check: Check,
    pub own_tests: Vec<OwnTest>,
    /// With this, nothing else is run but to explain it.
    pub only_input: Option<OwnTest>,
    pub limits: Limits,
    pub standard: Option<Standard>,
    /// It applies to what Ternion builds. A command is the user's own, and keeps their rights.
    pub is_confined: bool,
    inputs: InputBank,
    found: Mutex<Vec<Found>>,
}

/// A language's toolchain, which is looked for once for a whole class.
struct Found {
    language: SourceLanguage,
    toolchain: Arc<Toolchain>,
    /// What a right program is denied, once one is known to work. A runtime's own settings may send it anywhere.
    routine_denials: Option<Vec<Denial>>,
}

impl CheckPlan {
    pub fn new(check: Check, limits: Limits) -> Self {
        Self {
            check,
            own_tests: Vec::new(),
            only_input: None,
            limits,
            standard: None,
            is_confined: true,
            inputs: check.inputs(),
            found: Mutex::new(Vec::new()),
        }
    }

    /// An error if it is to confine, and this system can't.
    pub fn confiner(&self) -> Result<Option<Confiner>, CheckError> {
        self.is_confined.then(Confiner::new).transpose().map_err(CheckError::CannotConfine)
    }

    /// For the user's own program, which is run even where it can't be confined. Returns the warning if so.
    pub fn confine_if_possible(&mut self) -> Option<Message> {
        let cause = self.is_confined.then(Confiner::new)?.err()?;
        self.is_confined = false;
        Some(message!("confine-not-possible", cause))
    }

    /// A program and its arguments.
    pub fn check_command(
        &self,
        words: Vec<OsString>,
        watcher: &StageWatcher<'_>,
    ) -> Result<CheckResult, CheckError> {
        let supervisor = &Supervisor { watcher, confiner: None };
        let launch = Launch { words, ..Launch::default() };
        self.run(&UserProgram::command_line(launch, &self.limits, supervisor))
    }

    fn run(&self, program: &UserProgram<'_>) -> Result<CheckResult, CheckError> {
        match &self.only_input {
            Some(test) => self.check.run_on(test, program),
            None => self.check.run(&self.inputs, &self.own_tests, program),
        }
    }

    pub fn check_project(
        &self,
        project: &Project,
        limits: &Limits,
        watcher: &StageWatcher<'_>,
    ) -> Result<CheckResult, CheckError> {
        let supervisor = &Supervisor { watcher, confiner: self.confiner()? };
        let toolchain = &*self.toolchain(project.language, supervisor)?;
        let folder = Scratch::new()?;
        let site =
            Site { folder: folder.path(), project, toolchain, supervisor, megabytes: limits.megabytes };
        let mut result = match self.build_and_check(site, limits) {
            Ok(result) if !result.finding().is_some_and(Finding::is_interrupted) => result,
            Err(error) if !matches!(error, CheckError::Cancelled) => {
                return folder.require_room().and(Err(error));
            }
            stopped => return stopped,
        };
        // Before a program is blamed for anything, our own side is tested.
        let verdict = result.verdict();
        if verdict != CheckVerdict::Passed {
            folder.require_room()?;
        }
        let was_denied = result.run_summary.as_ref().is_some_and(|summary| !summary.denials.is_empty());
        if was_denied || matches!(verdict, CheckVerdict::CompileError | CheckVerdict::Crash) {
            let routine = self.try_specimen(site)?;
            if let Some(summary) = &mut result.run_summary {
                summary.denials.retain(|denial| !routine.contains(denial));
            }
        }
        Ok(result)
    }

    fn build_and_check(&self, site: Site<'_>, limits: &Limits) -> Result<CheckResult, CheckError> {
        let build = build::build(&site, self.standard)?;
        let remark = build.remark.clone();
        let mut result = match UserProgram::built(site, build, limits) {
            Ok(program) => self.run(&program)?,
            Err(message) => self.check.not_compiled(message),
        };
        result.build = remark.into_iter().chain(site.project.remarks.iter().cloned()).collect();
        result.dialects = dialects::hints(site.project, &result);
        Ok(result)
    }

    fn toolchain(
        &self,
        language: SourceLanguage,
        supervisor: &Supervisor<'_>,
    ) -> Result<Arc<Toolchain>, CheckError> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = found.iter().find(|found| found.language == language) {
            return Ok(Arc::clone(&found.toolchain));
        }
        let toolchain = Arc::new(Toolchain::find(language, supervisor)?);
        found.push(Found { language, toolchain: Arc::clone(&toolchain), routine_denials: None });
        Ok(toolchain)
    }

    /// Builds and runs a right program as the one at `site` was, and gives what it is denied.
    fn try_specimen(&self, site: Site<'_>) -> Result<Vec<Denial>, CheckError> {
        let language = site.project.language;
        let found = || self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = found()
            .iter()
            .find(|found| found.language == language)
            .and_then(|found| found.routine_denials.clone())
        {
            return Ok(known);
        }
        let (name, text) = build::specimen(language);
        let (project, folder) =
            (&Project::of_text(name, text).expect("a source file's name"), Scratch::new()?);
        let site = Site { folder: folder.path(), project, ..site };
        let limits = &Limits::default();
        let printed = match UserProgram::built(site, build::build(&site, self.standard)?, limits) {
            Err(message) => message,
            Ok(program) => {
                let run = program.run(Trial {
                    input: "",
                    most_output: 1000,
                    time_limit: limits.timeout,
                    stage: Stage::Building,
                })?;
                if matches!(run.exit, Exit::Success) {
                    for found in found().iter_mut().filter(|found| found.language == language) {
                        found.routine_denials = Some(run.denials.clone());
                    }
                    return Ok(run.denials);
                }
                run.output + &run.errors
            }
        };
        Err(CheckError::BrokenToolchain {
            program: site.toolchain.compiler.display().to_string(),
            printed: printed.lines().take(3).collect::<Vec<_>>().join(" "),
            is_confined: self.is_confined,
        })
    }
}
