//! `ternion solve`.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use ternion_core::text::Puzzle;

use super::progress::Progress;
use super::rules::RuleFlags;
use super::{Outcome, tell};
use crate::solve::{Failure, Solver};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: Puzzle,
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

pub fn run(arguments: &Arguments) -> Outcome {
    let &Arguments { puzzle, explain, strict, .. } = arguments;
    if puzzle != Puzzle::Turtles && arguments.rules != RuleFlags::default() {
        return Err("house rules apply only to turtles".into());
    }
    let (mut input, size): (Box<dyn Read>, _) = match &arguments.file {
        Some(path) if path.as_os_str() != "-" => {
            let file =
                File::open(path).map_err(|error| format!("cannot open {}: {error}", path.display()))?;
            let size = file.metadata().ok().map(|metadata| metadata.len()).filter(|&size| size > 0);
            (Box::new(file), size)
        }
        _ => (Box::new(io::stdin().lock()), None),
    };
    let progress = Progress::new();
    let mut output = BufWriter::with_capacity(1 << 16, progress.stdout());
    let solver = Solver { puzzle, rules: arguments.rules.rules(), strict, explain };
    let (notes, result) = solver.solve(&mut input, &mut output, &mut |done| {
        progress.show(size.map(|size| done / size as f64));
        ControlFlow::Continue(())
    });
    progress.clear();
    if matches!(&result, Err(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe) {
        return Ok(ExitCode::SUCCESS);
    }
    for note in notes {
        tell("note", note);
    }
    result?;
    Ok(ExitCode::SUCCESS)
}
