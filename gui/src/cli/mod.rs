//! The command line.

mod audit;
mod check;
mod check_flags;
mod generate;
mod grade;
mod help;
mod input;
mod odds;
mod price;
mod progress;
mod rules;
mod signals;
mod solve;
mod usage;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::task::Cancelled;
use ternion_engine::testing::Judge;
use ternion_engine::words::{Language, Message, language, set_language};
use ternion_engine::{PUZZLES, message};

use crate::locale::system_language;

/// Solves Triples, Maximus and Turtles exactly, and shows why. With no command, opens the app.
#[derive(Parser)]
#[command(name = "ternion", version, override_usage = "ternion [PUZZLE] [FILE]\n       ternion <COMMAND>")]
#[command(
    after_help = "With any command, --lang zh or --lang en chooses the language [default: the system's]"
)]
// Chinese has no spaces to wrap at, so help must not wrap, whichever of clap's features are on.
#[command(term_width = 0)]
struct Arguments {
    /// The page to open the app on
    #[arg(value_parser = puzzle())]
    puzzle: Option<&'static dyn PuzzleKind>,
    /// An input to open on that page
    file: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Parser)]
struct LanguageFlag {
    #[arg(long, value_parser = language_tag(), global = true, hide = true, overrides_with = "lang")]
    lang: Option<Language>,
}

impl LanguageFlag {
    /// clap stops at help or a mistake, perhaps before this flag. So it is then shown the last one alone.
    fn among(words: &[OsString]) -> Option<Language> {
        let ours = words.split(|word| word == "--").next()?;
        let place = ours.iter().rposition(|word| word.as_encoded_bytes().starts_with(b"--lang"))?;
        let parser = Self::command().no_binary_name(true).disable_help_flag(true).ignore_errors(true);
        parser.try_get_matches_from(&ours[place..]).ok()?.get_one("lang").copied()
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the answers to an input
    Solve(solve::Arguments),
    /// Find the smallest input that breaks a program, and name the mistake
    Check(check::Arguments),
    /// Check and mark every submission in a folder or a zip file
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

fn language_tag() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::tag)).map(|tag| Language::of_locale(&tag))
}

fn judge() -> impl TypedValueParser<Value = Judge> {
    PossibleValuesParser::new(["luogu"]).map(|_| Judge::Luogu)
}

/// A command's exit status, or the error that stopped it.
type CommandResult = Result<ExitCode, Box<dyn std::error::Error>>;

/// Runs the program with the process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let parsed = Arguments::try_parse_from(&words);
    let language_flag =
        parsed.as_ref().map_or_else(|_| LanguageFlag::among(&words), |parsed| parsed.language.lang);
    set_language(language_flag.unwrap_or_else(system_language));
    let arguments = match parsed {
        Ok(arguments) => arguments,
        Err(error) => return print_usage(&error, &words),
    };
    let result = match arguments.command {
        Some(_) if let Some(puzzle) = arguments.puzzle => {
            Err(message!("usage-puzzle-before-command", puzzle = puzzle.keyword()).into())
        }
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Grade(arguments)) => grade::run(&arguments),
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

/// Prints help or a usage error, and gives the exit status that goes with it.
fn print_usage(error: &clap::Error, words: &[OsString]) -> ExitCode {
    // The reader may have gone, so failures to print are let pass.
    match (language(), error.kind()) {
        (Language::English, _) | (_, ErrorKind::DisplayVersion) => drop(error.print()),
        (Language::Chinese, ErrorKind::DisplayHelp) => {
            let _ = write!(io::stdout(), "{}", help::page_in_chinese(built_command(), words));
        }
        (Language::Chinese, ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand) => {
            let _ = write!(io::stderr(), "{}", help::page_in_chinese(built_command(), words));
        }
        _ => {
            tell(
                "error",
                usage::lines(error).iter().map(Message::to_string).collect::<Vec<_>>().join("\n  "),
            );
        }
    }
    ExitCode::from(error.exit_code() as u8)
}

fn built_command() -> clap::Command {
    let mut command = Arguments::command();
    command.build();
    command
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
