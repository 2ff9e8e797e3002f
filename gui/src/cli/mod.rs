//! The command line.

mod check;
mod generate;
mod odds;
mod progress;
mod rules;
mod solve;
mod window;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use ternion_core::text::Puzzle;

use crate::words::{PUZZLES, keyword};

/// Solves Triples, Maximus and Turtles exactly, and shows why. With no command, opens the app.
#[derive(Parser)]
#[command(name = "ternion", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// The page to open the app on
    #[arg(value_parser = puzzle())]
    puzzle: Option<Puzzle>,
    /// An input to open on that page
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the answers to an input
    Solve(solve::Arguments),
    /// Find the smallest input that breaks a program, and explain it
    Check(check::Arguments),
    /// Print an input that aims at common mistakes, or write a set for a judge
    Generate(generate::Arguments),
    /// Work out what a purchase of Turtles is worth, or how fair Triples is
    #[command(subcommand)]
    Odds(odds::Question),
}

fn puzzle() -> impl TypedValueParser<Value = Puzzle> {
    PossibleValuesParser::new(PUZZLES.map(keyword))
        .try_map(|name| PUZZLES.into_iter().find(|&puzzle| keyword(puzzle) == name).ok_or("no such puzzle"))
}

/// A command's exit status, or the error that stopped it.
type Outcome = Result<ExitCode, Box<dyn std::error::Error>>;

/// Runs the program with the process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Odds(question)) => odds::run(&question),
        None => window::open(arguments.puzzle, arguments.file),
    };
    outcome.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell("error", error);
        ExitCode::from(2)
    })
}

/// Writes to standard error, which may be closed.
fn tell(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}
