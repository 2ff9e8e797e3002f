//! One row of a class's table.

use serde::{Deserialize, Serialize};

use crate::check::{CheckResult, CheckVerdict, Report, RunSummary};
use crate::message;
use crate::testing::visible;
use crate::words::{Message, Phrase};

#[derive(Serialize, Deserialize)]
pub struct Graded {
    /// No other row of the class has it.
    pub name: String,
    pub report: Report,
    pub mistake: Option<Habit>,
    /// The most of any run, or blank.
    pub seconds: String,
    pub megabytes: String,
    /// The wrong output for the report's input, by which rows are told to fail alike.
    pub(super) wrong_output: Option<String>,
    /// Why it was not run.
    pub(super) obstacle: Option<Phrase>,
}

#[derive(Serialize, Deserialize)]
pub struct Habit {
    pub keyword: String,
    pub description: Phrase,
}

impl Graded {
    pub fn new(name: String, result: &CheckResult) -> Self {
        let usage =
            |figure: fn(&RunSummary) -> String| result.run_summary.as_ref().map(figure).unwrap_or_default();
        let finding = result.finding();
        let mistake = finding.and_then(|finding| finding.mistake.as_ref());
        Self {
            name,
            report: result.report(),
            mistake: mistake.map(|mistake| Habit {
                keyword: mistake.keyword.to_owned(),
                description: Phrase::from(&mistake.habit),
            }),
            seconds: usage(RunSummary::seconds),
            megabytes: usage(RunSummary::megabytes),
            wrong_output: finding
                .filter(|_| result.verdict() == CheckVerdict::WrongAnswer)
                .map(|finding| finding.run.output.trim().chars().take(100).collect()),
            obstacle: None,
        }
    }

    pub fn not_run(name: String, why: Message) -> Self {
        Self {
            name,
            obstacle: Some(Phrase::from(&why).map(|why| visible(why.chars()))),
            report: Report::of_error(why),
            mistake: None,
            seconds: String::new(),
            megabytes: String::new(),
            wrong_output: None,
        }
    }

    pub const fn verdict(&self) -> CheckVerdict {
        self.report.verdict
    }

    /// What the program does wrong, in one sentence.
    pub fn clue(&self) -> Option<&Phrase> {
        self.report.diagnosis.sentence()
    }

    /// Its name, safe on a terminal.
    pub fn label(&self) -> String {
        visible(self.name.chars())
    }

    /// The report for the student, with what a terminal gets on standard error.
    pub fn feedback(&self) -> String {
        let usage = self.report.usage.iter().map(|usage| message!("check-usage-sentence", usage));
        let warnings = self.report.warnings.iter().map(|warning| message!("check-warning", warning));
        let ending: String =
            usage.chain(warnings).flat_map(|line| ["\n".to_owned(), line.to_string()]).collect();
        format!("{}{ending}", self.report).trim_end().to_owned() + "\n"
    }
}
