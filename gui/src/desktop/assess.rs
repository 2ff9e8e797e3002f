//! The app's check of whatever its user has typed: a source file, a command line, a project or a class.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ternion_engine::check::{CheckError, CheckResult, OwnTest, Report, SourceLanguage, Stage};
use ternion_engine::state::CheckSettings;
use ternion_engine::task::{Cancelled, Control, Task};
use ternion_engine::words::{Message, Phrase};
use ternion_engine::{message, say};
use ternion_ui::{CheckOrder, Purpose};

use super::typed;
use crate::programs::{self, CheckPlan, Limits};
use crate::submissions::{Project, Roster, is_archive, programs_at};

pub struct Assess(pub CheckOrder);

impl Task for Assess {
    /// A class has no report, as its rows have been sent one by one.
    type Output = Result<Option<Report>, CheckError>;

    fn activity(&self) -> Message {
        if self.is_for_class() { message!("activity-grading") } else { message!("activity-checking") }
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        match self.assess(control) {
            Err(CheckError::Cancelled) => Err(Cancelled),
            result => Ok(result),
        }
    }
}

pub fn holds_programs(path: &Path) -> bool {
    path.is_dir() || is_archive(path) && path.is_file()
}

impl Assess {
    fn path(&self) -> PathBuf {
        typed::path(&self.0.settings.program)
    }

    fn is_for_class(&self) -> bool {
        matches!(self.0.purpose, Purpose::Class | Purpose::UnconfinedClass)
    }

    fn plan(&self) -> Result<CheckPlan, CheckError> {
        let CheckSettings { ref files, timeout_seconds, megabytes, .. } = self.0.settings;
        let name = (!files.trim().is_empty()).then(|| programs::files_name(files)).transpose();
        let files = name.map_err(|why| CheckError::File { path: files.into(), why })?;
        let timeout = Duration::from_secs(timeout_seconds.into());
        let mut plan =
            CheckPlan::new(self.0.check, Limits { timeout, megabytes, files, ..Limits::default() });
        plan.is_confined = self.0.purpose != Purpose::UnconfinedClass;
        let test = |name, text: &str| OwnTest::new(self.0.check.tester(), name, text.to_owned(), None);
        let open_input = self.0.only_input.as_ref().map(|text| test(Some(say!("check-open-input")), text));
        plan.only_input = open_input
            .transpose()
            .map_err(|why| CheckError::Submission(message!("pasted-no-answers", why)))?;
        // It may be in a format that the settings no longer have.
        let last_failure = self.0.last.as_ref().and_then(|last| last.failing_input.as_ref());
        plan.own_tests.extend(last_failure.and_then(|text| test(None, text).ok()));
        Ok(plan)
    }

    fn assess(&self, control: &Control) -> Result<Option<Report>, CheckError> {
        let mut plan = self.plan()?;
        let puzzle = self.0.check.puzzle.keyword();
        let is_one_program = || programs_at(&self.path(), puzzle).is_ok_and(|programs| programs.len() == 1);
        if self.is_for_class() || self.0.purpose == Purpose::Whichever && !is_one_program() {
            return self.grade(&plan, &Roster::read(&self.path(), puzzle, &[])?, control);
        }
        let watcher = |stage| match stage {
            Stage::Building => control.report(0.0),
            Stage::Searching(share) => control.report(share),
            Stage::Investigating => control.report_unmeasured(),
        };
        let words = typed::words(&self.0.settings.program)
            .filter(|words| !words.is_empty())
            .ok_or(CheckError::OpenQuote)?;
        let path = Path::new(&words[0]);
        if words.len() > 1 || SourceLanguage::of(path).is_none() && !holds_programs(path) {
            return plan.check_command(words, &watcher).map(|result| Some(self.report(&plan, &result)));
        }
        match <[Project; 1]>::try_from(programs_at(path, puzzle)?) {
            Ok([project]) => {
                let warning = plan.confine_if_possible();
                let mut report = self.report(&plan, &plan.check_project(&project, &plan.limits, &watcher)?);
                report.warnings.extend(warning.map(Phrase::from));
                Ok(Some(report))
            }
            // They may be a class after all, so they are confined as one is.
            Err(projects) => self.grade(&plan, &Roster::of_one_student(path, projects), control),
        }
    }

    fn report(&self, plan: &CheckPlan, result: &CheckResult) -> Report {
        let progress = self
            .0
            .last
            .iter()
            .flat_map(|last| result.progress_since(&last.marks, !plan.own_tests.is_empty()));
        Report { progress: progress.map(Phrase::from).collect(), ..result.report() }
    }

    fn grade(
        &self,
        plan: &CheckPlan,
        roster: &Roster,
        control: &Control,
    ) -> Result<Option<Report>, CheckError> {
        plan.grade(roster, &|share| control.report(share), &|class| drop(self.0.rows.send(class.clone())))
            .map(|_| None)
    }
}
