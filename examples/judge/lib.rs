//! What the three judge programs share: it connects the engine's solving loop to the standard streams.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use ternion_core::text::Puzzle;
use ternion_engine::reading::ReadOptions;
use ternion_engine::solve::{AnswerSheet, SolveError, solve};

/// Answers the file named by the first argument, or else standard input.
///
/// Answers go to standard output, and notes and errors to standard error. The exit status is 2
/// after an error.
#[must_use]
pub fn run(puzzle: Puzzle) -> ExitCode {
    let mut input = match open_input() {
        Ok(input) => input,
        Err(error) => return fail(error),
    };
    let sheet = AnswerSheet {
        output: &mut BufWriter::with_capacity(1 << 16, io::stdout().lock()),
        has_reasons: false,
    };
    let (notes, result) =
        solve(ReadOptions::forgiving(puzzle), &mut input, sheet, &mut |_| ControlFlow::Continue(()));
    if matches!(&result, Err(SolveError::Write(error)) if error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    for note in notes {
        let _ = writeln!(io::stderr(), "note: {note}");
    }
    // The core's own sentences, so that no catalogue has to be read.
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(SolveError::Input(ref error)) if let Some(error) = error.in_the_text() => fail(error),
        Err(SolveError::Read(error) | SolveError::Write(error)) => fail(error),
        Err(other) => fail(format_args!("{other:?}")),
    }
}

fn fail(error: impl std::fmt::Display) -> ExitCode {
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(2)
}

fn open_input() -> io::Result<Box<dyn Read>> {
    let Some(path) = std::env::args_os().nth(1) else {
        return Ok(Box::new(io::stdin().lock()));
    };
    match File::open(&path) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(io::Error::other(format!("cannot open {}: {error}", path.display()))),
    }
}
