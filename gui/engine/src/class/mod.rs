//! The results of a whole class. The app stores them, so they hold text in every language and no [`Message`].

mod graded;
mod groups;
mod table;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::check::{Check, CheckVerdict, Marks, Standing};
use crate::message;
use crate::words::{Message, Phrase};
pub use graded::Graded;
pub use groups::Group;
pub use table::Column;

#[derive(Clone, Serialize, Deserialize)]
pub struct Class {
    /// The name of its folder or archive.
    pub name: String,
    pub puzzle: Phrase,
    /// As a program that passes has them.
    pub subtasks: Marks,
    pub graded: Vec<Arc<Graded>>,
    /// What was noticed in finding the submissions.
    pub remarks: Vec<Phrase>,
    pub warnings: Vec<Phrase>,
    /// The submissions that have no row yet.
    pub not_reached: usize,
}

impl Class {
    pub fn new(name: String, check: Check) -> Self {
        Self {
            name,
            puzzle: check.puzzle.about().title.into(),
            subtasks: Marks::all(check.tester().subtasks(), Standing::Passed),
            graded: Vec::new(),
            remarks: Vec::new(),
            warnings: Vec::new(),
            not_reached: 0,
        }
    }

    pub fn passed(&self) -> usize {
        self.graded.iter().filter(|graded| graded.verdict() == CheckVerdict::Passed).count()
    }

    pub fn summary(&self) -> Message {
        message!("grade-summary", passed = self.passed(), submissions = self.graded.len())
    }

    /// What each subtask's column stands for.
    pub fn legend(&self) -> impl Iterator<Item = Message> {
        self.subtasks.0.iter().enumerate().map(|(place, subtask)| {
            let number = Self::heading(Column::Subtask(place));
            message!("grade-subtask", number, name = &subtask.name, points = subtask.points)
        })
    }

    /// What the table lacks or doesn't show, and why.
    pub fn notes(&self) -> Vec<Message> {
        let remarks = self.remarks.iter().map(|remark| message!("verbatim", text = remark));
        let not_run = self.graded.iter().filter_map(|graded| {
            Some(message!("grade-not-run", name = graded.label(), why = graded.obstacle.as_ref()?))
        });
        let hints = self.graded.iter().flat_map(|graded| {
            let hints = graded.report.hints.iter().chain(&graded.report.warnings);
            hints.map(|hint| message!("grade-hint", name = graded.label(), hint))
        });
        remarks.chain(not_run).chain(hints).collect()
    }

    /// For a grading that has ended.
    pub fn shortfall(&self) -> Option<Message> {
        (self.not_reached > 0).then(|| message!("grade-stopped", submissions = self.not_reached))
    }

    /// The first lines of a student's feedback.
    pub fn heading_for(&self, graded: &Graded) -> [Message; 3] {
        [
            message!("feedback-name", name = graded.label()),
            message!("feedback-puzzle", puzzle = &self.puzzle),
            graded.report.marks.heading().unwrap_or_else(|| message!("feedback-no-mark")),
        ]
    }

    pub fn to_stored(&self) -> String {
        serde_json::to_string(self).expect("plain data")
    }

    pub fn from_stored(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}
