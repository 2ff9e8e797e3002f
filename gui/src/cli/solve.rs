//! `ternion solve`.

use std::io::{BufWriter, ErrorKind};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use ternion_core::turtles::Colour;
use ternion_engine::message;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::ReadOptions;
use ternion_engine::solve::{AnswerSheet, SolveError, solve};
use ternion_engine::testing::Judge;
use ternion_engine::words::input_note;

use super::progress::Progress;
use super::rules::RuleFlags;
use super::{CommandResult, input, tell};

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
    /// Be strict by this judge's format and limits. On Luogu, Turtles gives the boxes first
    #[arg(long, value_parser = super::judge())]
    judge: Option<Judge>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let &Arguments { puzzle, explain, strict, judge, .. } = arguments;
    let mut options = ReadOptions::new(puzzle.syntax(), judge.or(strict.then_some(Judge::Statement)));
    if let ReadOptions::Turtles(sale) = &mut options {
        sale.seller = arguments.rules.house_rules()?.entered();
        if sale.seller.colours().len() > Colour::digits().len() {
            tell("note", message!("note-one-digit-each"));
        }
    } else if arguments.rules != RuleFlags::default() {
        return Err(message!("cli-no-house-rules").into());
    }
    let (mut input, size) = input::open(arguments.file.as_deref())?;
    let progress = Progress::new();
    let mut output = BufWriter::with_capacity(1 << 16, progress.stdout());
    let sheet = AnswerSheet { output: &mut output, has_reasons: explain };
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
