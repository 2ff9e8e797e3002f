//! `ternion generate`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use ternion_core::Dice;
use ternion_engine::check::{Check, CheckError};
use ternion_engine::message;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::test_set::{NamedText, TestSet, archive};
use ternion_engine::testing::Judge;
use ternion_engine::words::Message;

use super::progress::Progress;
use super::signals::Signals;
use super::usage::within;
use super::{CommandResult, tell};
use crate::files;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("set"))]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: &'static dyn PuzzleKind,
    /// The same seed gives the same inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write a set of tests here, as 01.in, 01.out and so on
    #[arg(long, value_name = "DIR", group = "set")]
    out: Option<PathBuf>,
    /// Write that set as an archive, which Luogu and Hydro import
    #[arg(long, value_name = "FILE", group = "set")]
    zip: Option<PathBuf>,
    /// Write an ICPC problem package here, with a statement, the set, a validator and solutions
    #[arg(long, value_name = "DIR", group = "set")]
    package: Option<PathBuf>,
    /// How many generated inputs follow the edge cases
    #[arg(long, value_name = "N", default_value_t = TestSet::USUAL_COUNT, requires = "set", value_parser = within(0, u16::MAX))]
    count: u16,
    /// Use this judge's format and limits. On Luogu, Turtles gives the boxes first
    #[arg(long, value_parser = super::judge())]
    judge: Option<Judge>,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let &Arguments { puzzle, seed, count, .. } = arguments;
    let check = Check { puzzle, judge: arguments.judge.unwrap_or_default(), seed, cases: count.into() };
    let Some(path) = arguments.out.as_deref().or(arguments.zip.as_deref()).or(arguments.package.as_deref())
    else {
        io::stdout().write_all(check.tester().generate(&mut Dice::new(seed), usize::MAX).text.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    };
    let set = TestSet(check);
    let signals = Signals::catch()?;
    let progress = Progress::new();
    let mut done = 0.0;
    let inputs = set.size();
    let watched = |file: Result<NamedText, CheckError>| {
        done += 0.5 / inputs as f64;
        progress.show(Some(done));
        signals
            .flow()
            .continue_value()
            .ok_or(CheckError::Cancelled)
            .and(file)
            .map_err(|error| error.message())
    };
    let saved = match (&arguments.package, &arguments.zip) {
        (Some(_), _) => files::save_set(path, set.package().map(watched)),
        (_, Some(_)) => save_archive(path, set.numbered().map(watched)),
        _ => files::save_set(path, set.numbered().map(watched)),
    };
    progress.clear();
    if let Err(error) = saved {
        return Ok(signals.exit_code().ok_or(error)?);
    }
    tell("note", message!("cli-set-written", inputs, path));
    if inputs > TestSet::MOST_FOR_HYDRO && arguments.out.is_none() {
        tell("note", message!("cli-hydro-limits", inputs, most = TestSet::MOST_FOR_HYDRO));
    }
    let is_plain = |name: &std::ffi::OsStr| {
        name.as_encoded_bytes().iter().all(|&letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9'))
    };
    if arguments.package.is_some() && !path.file_name().is_none_or(is_plain) {
        tell("note", message!("cli-package-name"));
    }
    Ok(ExitCode::SUCCESS)
}

fn save_archive(path: &Path, files: impl Iterator<Item = Result<NamedText, Message>>) -> Result<(), Message> {
    if path.symlink_metadata().is_ok() {
        return Err(message!("cli-exists", path));
    }
    files::save(path, &archive(files)?).map_err(|error| message!("cli-cannot-write", path, error = &error))
}
