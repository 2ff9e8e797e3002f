//! `ternion check`.

use std::ffi::OsString;
use std::path::PathBuf;

use ternion_engine::check::{CheckResult, Finding, Stage};
use ternion_engine::message;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::words::system_error;

use super::check_flags::{CheckFlags, print_report};
use super::progress::Progress;
use super::signals::Signals;
use super::{CommandResult, tell};
use crate::files;
use crate::programs::{SourceFile, Submission};

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 if every case passed, 1 if a failure was found, 2 if the check couldn't run."
)]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: &'static dyn PuzzleKind,
    /// A source file in C, C++, Rust, Java or Python
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    flags: CheckFlags,
    /// Or a program and its arguments, which are not run through a shell
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(arguments: Arguments) -> CommandResult {
    let plan = arguments.flags.plan(arguments.puzzle)?;
    let submission = match arguments.source {
        Some(path) => Submission::Source(SourceFile { path, has_own_folder: true }),
        None => Submission::Command(arguments.command),
    };
    let signals = Signals::catch()?;
    let progress = Progress::new();
    let result = plan.check(submission, &|stage| {
        progress.show(if let Stage::Searching(share) = stage { Some(share.into()) } else { None });
        signals.flow()
    });
    progress.clear();
    let result = match result {
        Ok(result) => result,
        Err(error) => return Ok(signals.exit_code().ok_or_else(|| error.message())?),
    };
    let report = result.report();
    // The input is saved even if the report can't be written.
    let printed = print_report(&report.to_string());
    report.warnings.iter().for_each(|warning| tell("warning", warning));
    report.usage.iter().for_each(|usage| tell("note", usage));
    if let Some((finding, path)) = result.finding().zip(arguments.save.as_deref()) {
        let _ = files::draft_folder(path).inspect(|folder| files::clear_abandoned_drafts(folder));
        files::save(path, finding.run.input.text.as_bytes())
            .map_err(|error| message!("cli-cannot-save", path, error = system_error(&error)))?;
        tell("note", message!("cli-input-saved", path));
    } else if result.finding().is_some_and(Finding::is_input_cut) {
        tell("note", message!("cli-input-cut"));
    }
    printed?;
    Ok(signals.exit_code().unwrap_or(u8::from(!matches!(result, CheckResult::Passed { .. })).into()))
}
