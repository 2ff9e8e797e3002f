//! The app's check of whatever its user has typed: a source file, a command line, or a class's folder.

use std::path::PathBuf;
use std::time::Duration;

use ternion_engine::check::{Check, CheckError, SourceLanguage, Stage};
use ternion_engine::message;
use ternion_engine::state::CheckSettings;
use ternion_engine::task::{Cancelled, Control, Shared, Task};
use ternion_engine::words::Message;
use ternion_ui::Assessment;

use super::typed;
use crate::programs::{self, CheckPlan, Limits, SourceFile, Submission};

pub struct Assess {
    pub check: Check,
    pub settings: CheckSettings,
}

impl Task for Assess {
    type Output = Result<Assessment, CheckError>;

    fn activity(&self) -> Message {
        if self.folder().is_some() { message!("activity-grading") } else { message!("activity-checking") }
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        match self.assess(control) {
            Err(CheckError::Cancelled) => Err(Cancelled),
            result => Ok(result),
        }
    }
}

impl Assess {
    fn folder(&self) -> Option<PathBuf> {
        Some(typed::path(&self.settings.program)).filter(|path| path.is_dir())
    }

    fn assess(&self, control: &Control) -> Result<Assessment, CheckError> {
        let CheckSettings { ref program, ref files, timeout_seconds, megabytes, .. } = self.settings;
        let name = (!files.trim().is_empty()).then(|| programs::files_name(files)).transpose();
        let files = name.map_err(|why| CheckError::File { path: files.into(), why })?;
        let limits = Limits {
            timeout: Duration::from_secs(timeout_seconds.into()),
            megabytes,
            files,
            jobs: programs::cores(),
        };
        let plan = CheckPlan { check: self.check, own_tests: Vec::new(), limits };
        if let Some(folder) = self.folder() {
            return plan
                .grade(&folder, None, &|share| control.report(share))
                .map(Shared::new)
                .map(Assessment::Class);
        }
        let words = typed::words(program).filter(|words| !words.is_empty()).ok_or(CheckError::OpenQuote)?;
        let submission = match &words[..] {
            [path] if SourceLanguage::of(path.as_ref()).is_some() => {
                Submission::Source(SourceFile { path: path.into(), has_own_folder: true })
            }
            _ => Submission::Command(words),
        };
        let result = plan.check(submission, &|stage| match stage {
            Stage::Building => control.report(0.0),
            Stage::Searching(share) => control.report(share),
            Stage::Investigating => control.report_unmeasured(),
        });
        result.map(Assessment::Program)
    }
}
