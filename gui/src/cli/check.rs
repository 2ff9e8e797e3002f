//! `ternion check`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ternion_engine::check::{Check, CheckError, CheckResult, Contrast, DEFAULT_TIMEOUT, Report, Stage};
use ternion_engine::message;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::words::Message;

use super::progress::Progress;
use super::{CommandResult, tell};
use crate::files;
use crate::judge::{CommandLine, UserProgram};

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 if every case passed, 1 if a failure was found, 2 if the check couldn't run."
)]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: &'static dyn PuzzleKind,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The seed of the generated cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many cases to generate after the edge cases [default: 20000 for triples, 500 for maximus, 300 for turtles]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// The time allowed for one run of the program [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The program and its arguments. It reads standard input, and is not run through a shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, Message> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or_else(|| message!("cli-seconds"))
}

pub fn run(mut arguments: Arguments) -> CommandResult {
    // The program has a process group of its own, so the terminal's Ctrl-C doesn't reach it.
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let puzzle = arguments.puzzle;
    let check =
        Check { puzzle, seed: arguments.seed, cases: arguments.cases.unwrap_or(puzzle.default_cases()) };
    let command = CommandLine {
        program: arguments.command.remove(0),
        arguments: arguments.command,
        timeout: arguments.timeout.unwrap_or(DEFAULT_TIMEOUT),
    };
    let progress = Progress::new();
    let watcher = |stage| {
        progress.show(if let Stage::Searching(share) = stage { Some(share.into()) } else { None });
        if INTERRUPTED.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let result = check.run(&mut UserProgram::new(command, &watcher));
    progress.clear();
    let result = match result {
        Err(CheckError::Cancelled) => return Ok(ExitCode::from(130)),
        result => result.map_err(|error| error.message())?,
    };
    // The exit status is the verdict, even if nobody reads the text.
    let _ = print(&result.report(), &mut io::stdout().lock());
    let CheckResult::Failed(finding) = result else {
        return Ok(ExitCode::SUCCESS);
    };
    if let Some(path) = arguments.save.as_deref() {
        let _ = files::draft_folder(path).inspect(|folder| files::clear_abandoned_drafts(folder));
        files::save(path, finding.run.input.text.as_bytes())
            .map_err(|error| message!("cli-cannot-save", path, error = &error))?;
        tell("note", message!("cli-input-saved", path));
    }
    Ok(ExitCode::FAILURE)
}

fn print(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "{}", report.headline)?;
    for line in report.contrast.iter().flat_map(Contrast::lines) {
        writeln!(output, "  {line}")?;
    }
    report.advice.iter().try_for_each(|advice| writeln!(output, "{advice}"))?;
    for block in &report.blocks {
        writeln!(output, "\n{}:", block.title)?;
        block.lines.iter().try_for_each(|line| writeln!(output, "  {line}"))?;
        block.remark.iter().try_for_each(|remark| writeln!(output, "  {remark}"))?;
    }
    Ok(())
}
