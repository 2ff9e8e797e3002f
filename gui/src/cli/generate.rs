//! `ternion generate`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use ternion_core::Dice;
use ternion_core::text::Puzzle;

use super::Outcome;
use crate::check::{Input, generate};
use crate::files;
use crate::solve::Solver;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: Puzzle,
    /// The same seed gives the same inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write the edge cases and some generated inputs here, as 01.in, 01.out and so on
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many generated inputs follow the edge cases
    #[arg(long, value_name = "N", default_value_t = 10, requires = "out")]
    count: u16,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (puzzle, mut dice) = (arguments.puzzle, Dice::new(arguments.seed));
    let mut next = || generate::seeded(puzzle, &mut dice, usize::MAX).text();
    let Some(folder) = &arguments.out else {
        io::stdout().write_all(next().as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    };
    let edges = generate::edges(puzzle);
    let total = edges.len() + usize::from(arguments.count);
    let width = total.to_string().len().max(2);
    let paths: Vec<_> = (1..=total)
        .map(|number| ["in", "out"].map(|ending| folder.join(format!("{number:0width$}.{ending}"))))
        .collect();
    if let Some(taken) = paths.iter().flatten().find(|path| path.exists()) {
        return Err(format!("{} exists, so nothing was written", taken.display()).into());
    }
    let cannot_write = |path: &Path, error| format!("cannot write {}: {error}", path.display());
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
    for (index, pair) in paths.iter().enumerate() {
        let input = edges.get(index).map_or_else(&mut next, Input::text);
        let output = Solver { strict: true, ..Solver::new(puzzle) }.output_for(&input)?;
        for (path, text) in pair.iter().zip([input, output]) {
            files::save(path, text.as_bytes()).map_err(|error| cannot_write(path, error))?;
        }
    }
    super::tell("note", format_args!("{total} inputs and their answers are in {}", folder.display()));
    Ok(ExitCode::SUCCESS)
}
