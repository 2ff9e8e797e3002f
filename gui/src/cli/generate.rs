//! `ternion generate`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use ternion_core::Dice;
use ternion_engine::check::jury_answers;
use ternion_engine::message;
use ternion_engine::puzzle::PuzzleKind;

use super::CommandResult;
use crate::files;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: &'static dyn PuzzleKind,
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

pub fn run(arguments: &Arguments) -> CommandResult {
    let (puzzle, mut dice) = (arguments.puzzle, Dice::new(arguments.seed));
    let mut next = || puzzle.generate(&mut dice, usize::MAX);
    let Some(folder) = &arguments.out else {
        io::stdout().write_all(next().text.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    };
    let edges = puzzle.edge_cases();
    let total = edges.len() + usize::from(arguments.count);
    let width = total.to_string().len().max(2);
    let paths: Vec<_> = (1..=total)
        .map(|number| ["in", "out"].map(|ending| folder.join(format!("{number:0width$}.{ending}"))))
        .collect();
    if let Some(taken) = paths.iter().flatten().find(|path| path.symlink_metadata().is_ok()) {
        return Err(message!("cli-exists", path = &**taken).into());
    }
    let cannot_write = |path: &Path, error| message!("cli-cannot-write", path, error = &error);
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
    files::clear_abandoned_drafts(folder);
    for (index, pair) in paths.iter().enumerate() {
        let input = edges.get(index).cloned().unwrap_or_else(&mut next);
        let output = jury_answers(puzzle, &input).map_err(|error| error.message())?;
        for (path, text) in pair.iter().zip([input.text, output]) {
            files::save(path, text.as_bytes()).map_err(|error| cannot_write(path, error))?;
        }
    }
    super::tell("note", message!("cli-set-written", inputs = total, path = &**folder));
    Ok(ExitCode::SUCCESS)
}
