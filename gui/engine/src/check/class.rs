//! The results of a whole class.

use std::cmp::Reverse;

use super::{Advice, CheckResult, NamedMistake, Report, RunSummary};
use crate::message;
use crate::spreadsheet::{csv_table, never_a_formula};
use crate::testing::{Fault, visible};
use crate::words::{ListOf, Message};

#[derive(Default)]
pub struct Class {
    pub graded: Vec<Graded>,
    /// Files that are not source in any language that is known.
    pub left_out: Vec<String>,
    /// The submissions that were not reached before grading was stopped.
    pub not_reached: usize,
}

pub struct Graded {
    /// Of the file or the folder.
    pub name: String,
    /// An error says why it could not be run.
    pub result: Result<CheckResult, Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckVerdict {
    Passed,
    WrongAnswer,
    MissingOutput,
    ExtraOutput,
    Crash,
    Timeout,
    Memory,
    Unrepeatable,
    CompileError,
    NotRun,
}

impl CheckVerdict {
    /// Its name in CSV.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::MissingOutput => "missing-output",
            Self::ExtraOutput => "extra-output",
            Self::Crash => "crash",
            Self::Timeout => "time-out",
            Self::Memory => "memory",
            Self::Unrepeatable => "unrepeatable",
            Self::CompileError => "compile-error",
            Self::NotRun => "not-run",
        }
    }

    pub fn name(self) -> Message {
        message!("grade-verdict", verdict = self.keyword())
    }
}

impl Graded {
    pub fn verdict(&self) -> CheckVerdict {
        match &self.result {
            Err(_) => CheckVerdict::NotRun,
            Ok(CheckResult::Passed { .. }) => CheckVerdict::Passed,
            Ok(CheckResult::NotCompiled(_)) => CheckVerdict::CompileError,
            Ok(CheckResult::Failed { finding, .. }) => match finding.run.fault {
                _ if !finding.does_repeat() && finding.mistake.is_none() => CheckVerdict::Unrepeatable,
                Fault::Wrong { .. } => CheckVerdict::WrongAnswer,
                Fault::Missing { .. } => CheckVerdict::MissingOutput,
                Fault::Extra { .. } | Fault::Flood => CheckVerdict::ExtraOutput,
                Fault::Crash(_) => CheckVerdict::Crash,
                Fault::Timeout(_) => CheckVerdict::Timeout,
                Fault::Memory { .. } => CheckVerdict::Memory,
            },
        }
    }

    pub fn mistake(&self) -> Option<&NamedMistake> {
        self.result.as_ref().ok()?.finding()?.mistake.as_ref()
    }

    /// Its name, safe on a terminal.
    pub fn label(&self) -> String {
        visible(self.name.chars())
    }

    /// Its mistake's keyword, its seconds and its megabytes. Any may be blank.
    pub fn details(&self) -> [String; 3] {
        let run_summary = self.result.as_ref().ok().and_then(CheckResult::run_summary);
        let mistake = self.mistake().map(|mistake| mistake.keyword.to_owned());
        [mistake, run_summary.map(RunSummary::seconds), run_summary.map(RunSummary::megabytes)]
            .map(Option::unwrap_or_default)
    }

    pub fn report(&self) -> Report {
        self.result.as_ref().map_or_else(|why| Report::of_error(why.clone()), CheckResult::report)
    }

    /// The names and texts of the files for the student. One with no text is left from an earlier grading, if it exists.
    pub fn feedback(&self) -> [(String, Option<String>); 2] {
        let report = self.report();
        let failure = self.result.as_ref().ok().and_then(CheckResult::finding);
        let remarks =
            report.usage.iter().map(|usage| message!("check-usage-sentence", usage = usage.clone()));
        let warnings =
            report.warnings.iter().map(|warning| message!("check-warning", warning = warning.clone()));
        let ending: String =
            remarks.chain(warnings).flat_map(|line| ["\n".to_owned(), line.to_string()]).collect();
        [
            (
                format!("{}.feedback.txt", self.name),
                Some(format!("{report}{ending}").trim_end().to_owned() + "\n"),
            ),
            (format!("{}.failing.in", self.name), failure.map(|finding| finding.run.input.text.clone())),
        ]
    }
}

impl Class {
    pub fn count(&self, verdict: CheckVerdict) -> usize {
        self.graded.iter().filter(|graded| graded.verdict() == verdict).count()
    }

    pub fn summary(&self) -> Message {
        message!("grade-summary", passed = self.count(CheckVerdict::Passed), submissions = self.graded.len())
    }

    pub fn columns() -> [Message; 5] {
        [
            message!("grade-submission"),
            message!("grade-column-verdict"),
            message!("grade-mistake"),
            message!("grade-seconds"),
            message!("grade-megabytes"),
        ]
    }

    /// Each mistake that was named, the commonest first.
    pub fn commonest_mistakes(&self) -> Vec<Message> {
        let mut named: Vec<_> = self.graded.iter().filter_map(Graded::mistake).collect();
        named.sort_by_key(|mistake| mistake.keyword);
        let mut groups: Vec<_> = named.chunk_by(|one, other| one.keyword == other.keyword).collect();
        groups.sort_by_key(|group| Reverse(group.len()));
        let line = |group: &[&NamedMistake]| {
            message!(
                "grade-common",
                count = group.len(),
                keyword = group[0].keyword,
                habit = group[0].habit.clone()
            )
        };
        groups.into_iter().map(line).collect()
    }

    /// What the table lacks, and why.
    pub fn notes(&self) -> Vec<Message> {
        let names = self.left_out.iter().map(|name| visible(name.chars()));
        let left_out = (!self.left_out.is_empty())
            .then(|| message!("grade-left-out", names = ListOf::Names.join_texts(names)));
        let not_run = self.graded.iter().filter_map(|graded| {
            let why = visible(graded.result.as_ref().err()?.to_string().chars());
            Some(message!("grade-not-run", name = graded.label(), why))
        });
        // These are about the judge's set-up as much as the student's work, and the table doesn't show them.
        let hints = self.graded.iter().flat_map(|graded| {
            let result = graded.result.as_ref().ok();
            let advice =
                result.and_then(CheckResult::finding).into_iter().flat_map(|finding| &finding.advice);
            let on_files = advice
                .filter(|advice| matches!(advice, Advice::UsesFiles(_) | Advice::UsesInputTxt))
                .map(Advice::message);
            let untidiness = result
                .and_then(CheckResult::run_summary)
                .into_iter()
                .flat_map(|run_summary| &run_summary.untidiness);
            on_files
                .chain(untidiness.map(|untidiness| untidiness.message()))
                .map(|hint| message!("grade-hint", name = graded.label(), hint))
        });
        let stopped =
            (self.not_reached > 0).then(|| message!("grade-stopped", submissions = self.not_reached));
        left_out.into_iter().chain(not_run).chain(hints).chain(stopped).collect()
    }

    pub fn to_csv(&self) -> String {
        let row = |graded: &Graded| {
            let [mistake, seconds, megabytes] = graded.details();
            [
                never_a_formula(&graded.name),
                graded.verdict().keyword().to_owned(),
                mistake,
                seconds,
                megabytes,
            ]
        };
        csv_table(&["submission", "verdict", "mistake", "seconds", "megabytes"], self.graded.iter().map(row))
    }
}
