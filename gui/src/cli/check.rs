//! `ternion check`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ternion_core::text::Puzzle;

use super::progress::Progress;
use super::{Outcome, tell};
use crate::check::generate::default_cases;
use crate::check::{Check, DEFAULT_TIMEOUT, Error, Report};
use crate::files;

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 if every case passed, 1 if a failure was found, 2 if the check couldn't run."
)]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: Puzzle,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn run(mut arguments: Arguments) -> Outcome {
    // The program has a process group of its own, so the terminal's Ctrl-C doesn't reach it.
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let check = Check {
        puzzle: arguments.puzzle,
        program: arguments.command.remove(0),
        arguments: arguments.command,
        seed: arguments.seed,
        cases: arguments.cases.unwrap_or(default_cases(arguments.puzzle)),
        timeout: arguments.timeout.unwrap_or(DEFAULT_TIMEOUT),
    };
    let progress = Progress::new();
    let result = check.run(&|share| {
        progress.show(share.map(f64::from));
        if INTERRUPTED.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    progress.clear();
    let report = match result {
        Err(Error::Cancelled) => return Ok(ExitCode::from(130)),
        result => result?,
    };
    // The exit status is the verdict, even if nobody reads the text.
    let _ = write!(io::stdout(), "{report}");
    let Report::Failed(finding) = report else {
        return Ok(ExitCode::SUCCESS);
    };
    if let Some(path) = arguments.save {
        files::save(&path, finding.input.text().as_bytes())
            .map_err(|error| format!("cannot save {}: {error}", path.display()))?;
        tell("note", format_args!("the input is saved in {}", path.display()));
    }
    Ok(ExitCode::FAILURE)
}
