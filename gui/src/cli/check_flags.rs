//! The flags that `check` and `grade` share.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use ternion_engine::check::{Check, DEFAULT_MEGABYTES, OwnTest};
use ternion_engine::message;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::testing::Judge;
use ternion_engine::words::{Message, system_error};

use super::tell;
use super::usage::within;
use crate::programs::{self, CheckPlan, Limits, Standard};

#[derive(clap::Args)]
pub struct CheckFlags {
    /// The seed of the generated cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many cases to generate after the edge cases [default: 20000 for triples, 500 for maximus, 50 for turtles]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// Also run the .in files in this folder, against their .out or .ans files if they have any
    #[arg(long, value_name = "DIR")]
    pub tests: Option<PathBuf>,
    /// The CPU time allowed for one run of a program [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The memory allowed, the stack included
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEGABYTES, value_parser = within(1, 1_u32 << 20))]
    memory: u32,
    /// A program reads NAME.in and writes NAME.out, rather than standard input and output
    #[arg(long, value_name = "NAME", value_parser = programs::files_name)]
    files: Option<String>,
    /// Use this judge's format and limits. On Luogu, Turtles gives the boxes first
    #[arg(long, value_parser = super::judge())]
    judge: Option<Judge>,
    /// How many runs go on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = within(1, u8::MAX))]
    jobs: Option<u8>,
    /// Build C or C++ only under this standard, such as c++14 [default: the first that accepts the program]
    #[arg(long = "std", value_name = "STANDARD", value_parser = Standard::typed)]
    standard: Option<Standard>,
    /// Let source files build and run with your rights
    #[arg(long)]
    unconfined: bool,
}

fn seconds(text: &str) -> Result<Duration, Message> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or_else(|| message!("cli-seconds"))
}

impl CheckFlags {
    pub fn plan(&self, puzzle: &'static dyn PuzzleKind) -> Result<CheckPlan, Message> {
        let judge = self.judge.unwrap_or_default();
        let tester = puzzle.tester(judge);
        let own_tests =
            self.tests.as_ref().map(|folder| programs::read_own_tests(tester, folder)).transpose();
        let own_tests = own_tests.map_err(|error| error.message())?.unwrap_or_default();
        own_tests.iter().filter_map(OwnTest::warning).for_each(|warning| tell("warning", warning));
        let check =
            Check { puzzle, judge, seed: self.seed, cases: self.cases.unwrap_or(tester.default_cases()) };
        let usual = Limits::default();
        let limits = Limits {
            timeout: self.timeout.unwrap_or(usual.timeout),
            megabytes: self.memory,
            files: self.files.clone(),
            jobs: self.jobs.and_then(|jobs| NonZero::new(jobs.into())).unwrap_or(usual.jobs),
        };
        let mut plan = CheckPlan::new(check, limits);
        plan.own_tests = own_tests;
        plan.standard = self.standard;
        plan.is_confined = !self.unconfined;
        Ok(plan)
    }
}

/// The exit status is the verdict even if the reader has gone, but any other failure to write is an error.
pub fn print_report(report: &str) -> Result<(), Message> {
    let mut output = io::stdout().lock();
    match output.write_all(report.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(message!("cli-cannot-report", error = system_error(&error)))
        }
        _ => Ok(()),
    }
}
