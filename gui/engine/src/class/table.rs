//! The one table of a class, which the terminal, the CSV, the page and the app all show.

use std::cmp::Ordering;

use super::{Class, Graded};
use crate::message;
use crate::spreadsheet::{csv_table, never_a_formula};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Submission,
    Verdict,
    Mistake,
    Seconds,
    Megabytes,
    Mark,
    Clue,
    /// From 0.
    Subtask(usize),
}

impl Column {
    pub const fn is_number(self) -> bool {
        matches!(self, Self::Seconds | Self::Megabytes | Self::Mark | Self::Subtask(_))
    }

    /// For people. It is blank where there is nothing to say.
    pub fn cell(self, graded: &Graded) -> String {
        let number = |number: Option<u8>| number.map(|number| number.to_string()).unwrap_or_default();
        match self {
            Self::Submission => graded.label(),
            Self::Verdict => graded.verdict().name().to_string(),
            Self::Mistake => graded.mistake.as_ref().map(|habit| habit.keyword.clone()).unwrap_or_default(),
            Self::Seconds => graded.seconds.clone(),
            Self::Megabytes => graded.megabytes.clone(),
            Self::Mark => number(graded.report.marks.total()),
            Self::Clue => graded.clue().map(Phrase::to_string).unwrap_or_default(),
            Self::Subtask(place) => {
                number(graded.report.marks.0.get(place).map(crate::check::SubtaskMark::earned))
            }
        }
    }

    /// Blank cells come first.
    pub fn compare(self, one: &Graded, other: &Graded) -> Ordering {
        let number = |graded| self.cell(graded).parse::<f64>().unwrap_or(-1.0);
        match self {
            Self::Verdict => one.verdict().cmp(&other.verdict()),
            _ if self.is_number() => number(one).total_cmp(&number(other)),
            _ => self.cell(one).to_lowercase().cmp(&self.cell(other).to_lowercase()),
        }
    }
}

impl Class {
    pub fn columns(&self) -> Vec<Column> {
        use Column::{Clue, Mark, Megabytes, Mistake, Seconds, Submission, Verdict};
        let subtasks = (0..self.subtasks.0.len()).map(Column::Subtask);
        [Submission, Verdict, Mistake, Seconds, Megabytes, Mark, Clue].into_iter().chain(subtasks).collect()
    }

    /// For people. A subtask goes by its number.
    pub fn heading(column: Column) -> String {
        match column {
            Column::Submission => message!("grade-submission"),
            Column::Verdict => message!("grade-column-verdict"),
            Column::Mistake => message!("grade-mistake"),
            Column::Seconds => message!("grade-seconds"),
            Column::Megabytes => message!("grade-megabytes"),
            Column::Mark => message!("grade-mark"),
            Column::Clue => message!("grade-clue"),
            Column::Subtask(place) => return format!("#{}", place + 1),
        }
        .to_string()
    }

    pub fn to_csv(&self) -> String {
        let columns = self.columns();
        let keyword = |&column| match column {
            Column::Submission => "submission",
            Column::Verdict => "verdict",
            Column::Mistake => "mistake",
            Column::Seconds => "seconds",
            Column::Megabytes => "megabytes",
            Column::Mark => "mark",
            Column::Clue => "clue",
            Column::Subtask(place) => self.subtasks.0[place].keyword.as_str(),
        };
        let cell = |column, graded: &Graded| match column {
            Column::Submission => never_a_formula(&graded.name),
            Column::Verdict => graded.verdict().keyword().to_owned(),
            Column::Clue => never_a_formula(&column.cell(graded)),
            _ => column.cell(graded),
        };
        let rows = self.graded.iter().map(|graded| columns.iter().map(|&column| cell(column, graded)));
        csv_table(&columns.iter().map(keyword).collect::<Vec<_>>(), rows)
    }
}
