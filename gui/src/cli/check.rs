//! `ternion check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use ternion_engine::check::{Block, CheckResult, CheckVerdict, SourceLanguage, Stage, right_answers};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::testing::{Judge, visible};
use ternion_engine::words::{Message, system_error};
use ternion_engine::{PUZZLES, message};

use super::check_flags::{CheckFlags, print_report};
use super::progress::Progress;
use super::signals::Signals;
use super::{CommandResult, tell};
use crate::files;
use crate::programs::read_input;
use crate::submissions::programs_at;

/// No input that a check saves is larger.
const MOST_SAVED_MEGABYTES: u64 = 64;

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 if every case passed, 1 if a failure was found, 2 if the check couldn't run."
)]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: &'static dyn PuzzleKind,
    /// A source file in C, C++, Pascal, Rust, Java or Python, or a project's folder or zip file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Run only this input, and explain it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tests", "cases"])]
    input: Option<PathBuf>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    flags: CheckFlags,
    /// Or a program and its arguments, which are not run through a shell
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let mut plan = arguments.flags.plan(arguments.puzzle)?;
    let input = arguments.input.as_deref().map(|path| read_input(plan.check.tester(), path));
    plan.only_input = input.transpose().map_err(|error| error.message())?;
    if let Some(path) = arguments.save.as_deref().filter(|path| arguments.is_own_work(path)) {
        return Err(message!("cli-save-over-work", path).into());
    }
    let projects = match &arguments.source {
        Some(path) => {
            let projects = programs_at(path, arguments.puzzle.keyword()).map_err(|error| error.message())?;
            plan.confine_if_possible().inspect(|warning| tell("warning", warning));
            projects.into_iter().map(Some).collect()
        }
        None => vec![None],
    };
    let signals = Signals::catch()?;
    let progress = Progress::new();
    let watcher = |stage| {
        progress.show(if let Stage::Searching(share) = stage { Some(share.into()) } else { None });
        signals.flow()
    };
    let mut save = arguments.save.as_deref();
    let mut have_all_passed = true;
    for (place, project) in projects.iter().enumerate() {
        let result = match project {
            Some(project) => plan.check_project(project, &plan.limits, &watcher),
            None => plan.check_command(arguments.command.clone(), &watcher),
        };
        progress.clear();
        let result = match result {
            Ok(result) => result,
            Err(error) => return Ok(signals.exit_code().ok_or_else(|| error.message())?),
        };
        if let Some(project) = project.as_ref().filter(|_| projects.len() > 1) {
            let gap = if place > 0 { "\n" } else { "" };
            print_report(&format!("{gap}== {} ==\n", visible(project.entry().chars())))?;
        }
        tell_of(&result, &mut save)?;
        have_all_passed &= result.verdict() == CheckVerdict::Passed;
    }
    Ok(signals.exit_code().unwrap_or(ExitCode::from(u8::from(!have_all_passed))))
}

/// Only the first failing input is saved.
fn tell_of(result: &CheckResult, save: &mut Option<&Path>) -> Result<(), Message> {
    let report = result.report();
    // The input is saved even if the report can't be written.
    let printed = print_report(&report.to_string());
    report.warnings.iter().for_each(|warning| tell("warning", warning));
    report.usage.iter().for_each(|usage| tell("note", usage));
    let Some(input) = &report.failing_input else { return printed };
    if let Some(path) = save.take() {
        let _ = files::draft_folder(path).inspect(|folder| files::clear_abandoned_drafts(folder));
        files::save(path, input.as_bytes())
            .map_err(|error| message!("cli-cannot-save", path, error = system_error(&error)))?;
        tell("note", message!("cli-input-saved", path));
    } else if Block::cuts(input) {
        tell("note", message!("cli-input-cut"));
    }
    printed
}

impl Arguments {
    /// Whether saving an input at `path` would replace a part of this check, or anything else but another input.
    fn is_own_work(&self, path: &Path) -> bool {
        let Some(real) = path.canonicalize().ok().filter(|real| real.is_file()) else { return false };
        let tests = self.flags.tests.iter().chain(&self.input).map(PathBuf::as_path);
        let mut given = tests.chain(self.command.iter().map(Path::new).filter(|word| word.is_file()));
        let is_given = given.any(|given| given.canonicalize().is_ok_and(|given| real.starts_with(given)));
        let is_input = |text: String| {
            let mut testers = PUZZLES
                .iter()
                .flat_map(|puzzle| [Judge::Statement, Judge::Luogu].map(|judge| puzzle.tester(judge)));
            text.is_empty() || testers.any(|tester| right_answers(tester, &text).is_ok())
        };
        let is_replaceable = real.extension().is_some_and(|ending| ending == "in")
            || files::read_text(&real, MOST_SAVED_MEGABYTES).ok().flatten().is_some_and(is_input);
        is_given || SourceLanguage::of(&real).is_some() || !is_replaceable
    }
}
