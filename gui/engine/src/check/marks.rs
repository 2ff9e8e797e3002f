//! A program's points for each subtask.

use serde::{Deserialize, Serialize};

use crate::message;
use crate::testing::Subtask;
use crate::words::{Message, Phrase};

/// Empty if the program was not run to the end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(pub Vec<SubtaskMark>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SubtaskMark {
    pub keyword: String,
    pub name: Phrase,
    pub points: u8,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Passed,
    Failed,
    NotTried,
}

impl Marks {
    pub fn new(subtasks: Vec<Subtask>, standings: impl Iterator<Item = Standing>) -> Self {
        let mark = |(Subtask { keyword, name, points }, standing)| SubtaskMark {
            keyword: keyword.to_owned(),
            name: name.into(),
            points,
            standing,
        };
        Self(subtasks.into_iter().zip(standings).map(mark).collect())
    }

    pub fn all(subtasks: Vec<Subtask>, standing: Standing) -> Self {
        Self::new(subtasks, std::iter::repeat(standing))
    }

    /// Out of 100.
    pub fn total(&self) -> Option<u8> {
        (!self.0.is_empty()).then(|| self.0.iter().map(SubtaskMark::earned).sum())
    }

    pub fn heading(&self) -> Option<Message> {
        self.total().map(|mark| message!("marks-total", mark))
    }

    pub fn were_tried(&self) -> bool {
        self.0.iter().any(|mark| mark.standing != Standing::NotTried)
    }
}

impl SubtaskMark {
    pub fn earned(&self) -> u8 {
        if self.standing == Standing::Passed { self.points } else { 0 }
    }

    pub fn label(&self) -> String {
        match self.standing {
            Standing::NotTried => message!("marks-not-tried", name = &self.name).to_string(),
            Standing::Passed | Standing::Failed => self.name.to_string(),
        }
    }
}
