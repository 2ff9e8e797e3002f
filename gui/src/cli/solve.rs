//! `ternion solve`.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use ternion_engine::message;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::ReadOptions;
use ternion_engine::solve::{AnswerSheet, SolveError, solve};
use ternion_engine::words::input_note;

use super::progress::Progress;
use super::rules::RuleFlags;
use super::{CommandResult, tell};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: &'static dyn PuzzleKind,
    /// The input; standard input if it is missing or `-`
    file: Option<PathBuf>,
    /// Add the reasoning, on indented lines
    #[arg(long)]
    explain: bool,
    /// Refuse anything beyond the statement's exact format and limits
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let &Arguments { puzzle, explain, strict, .. } = arguments;
    if !puzzle.has_house_rules() && arguments.rules != RuleFlags::default() {
        return Err(message!("cli-no-house-rules").into());
    }
    let (mut input, size): (Box<dyn Read>, _) = match &arguments.file {
        Some(path) if path.as_os_str() != "-" => {
            let file = File::open(path)
                .map_err(|error| message!("cli-cannot-open", path = &**path, error = &error))?;
            let size = file.metadata().ok().map(|metadata| metadata.len()).filter(|&size| size > 0);
            (Box::new(file), size)
        }
        _ => (Box::new(io::stdin().lock()), None),
    };
    let progress = Progress::new();
    let mut output = BufWriter::with_capacity(1 << 16, progress.stdout());
    let options = ReadOptions { rules: arguments.rules.rules(), strict, ..puzzle.read_options() };
    let mut explainer = explain.then(|| puzzle.explainer(options.rules));
    let sheet =
        AnswerSheet { output: &mut output, explainer: explainer.as_mut().map(|boxed| &mut **boxed as _) };
    let (notes, result) = solve(options, &mut input, sheet, &mut |done| {
        progress.show(size.map(|size| done / size as f64));
        ControlFlow::Continue(())
    });
    progress.clear();
    if matches!(&result, Err(SolveError::Write(error)) if error.kind() == ErrorKind::BrokenPipe) {
        return Ok(ExitCode::SUCCESS);
    }
    for note in notes {
        tell("note", input_note(&note));
    }
    result.map_err(|error| error.message())?;
    Ok(ExitCode::SUCCESS)
}
