//! The command line.

mod audit;
mod check;
mod generate;
mod grade;
mod input;
mod lang_flag;
mod odds;
mod price;
mod progress;
mod rules;
mod signals;
mod solve;
mod trials;
mod usage;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::Judge;
use ternion_engine::task::Cancelled;
use ternion_engine::words::{Language, Message, set_language};
use ternion_engine::{PUZZLES, message};

use crate::locale::system_language;

/// Solves Triples, Maximus and Turtles exactly, and shows why. With no command, opens the app.
#[derive(Parser)]
#[command(name = "ternion", version, args_conflicts_with_subcommands = true)]
#[command(arg = lang_flag::argument(), after_help = lang_flag::HELP)]
// Help is translated line by line, so it must not wrap, whichever of clap's features are on.
#[command(term_width = 0)]
struct Arguments {
    /// The page to open the app on
    #[arg(value_parser = puzzle())]
    puzzle: Option<&'static dyn PuzzleKind>,
    /// An input to open on that page
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the answers to an input
    Solve(solve::Arguments),
    /// Find the smallest input that breaks a program, and name the mistake
    Check(check::Arguments),
    /// Check every submission in a folder
    Grade(grade::Arguments),
    /// Print an input that aims at common mistakes, or write tests or a package for a judge
    Generate(generate::Arguments),
    /// Work out what a purchase of Turtles is worth, or how fair Triples is
    #[command(subcommand)]
    Odds(odds::Question),
    /// Test whether the boxes that a seller opened fit the stock that they claim
    #[command(subcommand)]
    Audit(audit::Question),
}

fn puzzle() -> impl TypedValueParser<Value = &'static dyn PuzzleKind> {
    PossibleValuesParser::new(PUZZLES.iter().map(|puzzle| puzzle.keyword())).try_map(|name| {
        PUZZLES.iter().copied().find(|puzzle| puzzle.keyword() == name).ok_or(std::fmt::Error)
    })
}

fn judge() -> impl TypedValueParser<Value = Judge> {
    PossibleValuesParser::new(["luogu"]).map(|_| Judge::Luogu)
}

/// A command's exit status, or the error that stopped it.
type CommandResult = Result<ExitCode, Box<dyn std::error::Error>>;

/// Runs the program with the process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let mut words = std::env::args_os().collect();
    let language_flag = lang_flag::take(&mut words);
    set_language(language_flag.unwrap_or_else(system_language));
    let arguments = match Arguments::try_parse_from(words) {
        Ok(arguments) => arguments,
        Err(error) => return usage::print(&error),
    };
    let result = match arguments.command {
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Grade(arguments)) => grade::run(arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Odds(question)) => odds::run(&question),
        Some(Command::Audit(question)) => audit::run(&question),
        None => open_window(arguments.puzzle, arguments.file, language_flag),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell("error", error);
        ExitCode::from(2)
    })
}

#[cfg(feature = "window")]
fn open_window(
    puzzle: Option<&dyn PuzzleKind>,
    file: Option<PathBuf>,
    flag: Option<Language>,
) -> CommandResult {
    crate::desktop::open(puzzle.map(PuzzleKind::syntax), file, flag)?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Option<&dyn PuzzleKind>, _: Option<PathBuf>, _: Option<Language>) -> CommandResult {
    Err(message!("window-not-built").into())
}

fn stopped(Cancelled: Cancelled) -> Message {
    message!("solve-cancelled")
}

/// Writes to standard error, which may be closed.
fn tell(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}
