//! The point of a report: the mistake, or else the clues.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::NamedMistake;
use crate::message;
use crate::testing::clues::Clue;
use crate::words::Phrase;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Diagnosis {
    pub is_named: bool,
    pub points: Vec<Point>,
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Point {
    pub statement: Phrase,
    /// Why a mistake loses, and the evidence.
    pub support: Vec<Phrase>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Lesson {
    /// From 0.
    pub step: usize,
    pub title: Phrase,
}

impl Diagnosis {
    pub fn new(mistake: Option<&NamedMistake>, clues: &[Clue]) -> Self {
        let Some(mistake) = mistake else {
            let point = |clue: &Clue| Point {
                statement: Phrase::from(&clue.statement),
                support: vec![Phrase::from(&clue.evidence)],
            };
            return Self { points: clues.iter().map(point).collect(), ..Self::default() };
        };
        let (answers, wrong) = (mistake.foretold.right + mistake.foretold.wrong, mistake.foretold.wrong);
        let evidence = (answers > 0).then(|| message!("mistake-evidence", answers, wrong));
        let point = Point {
            statement: message!("mistake-habit", habit = mistake.habit.clone()).into(),
            support: [mistake.why_it_loses.clone()].into_iter().chain(evidence).map(Phrase::from).collect(),
        };
        let lesson = mistake
            .lesson
            .as_ref()
            .map(|lesson| Lesson { step: lesson.step, title: Phrase::from(&lesson.title) });
        Self { is_named: true, points: vec![point], lesson }
    }

    /// The one sentence that a table has room for.
    pub fn sentence(&self) -> Option<&Phrase> {
        self.points.first().map(|point| &point.statement)
    }
}

/// For a terminal or a file.
impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.points.is_empty() {
            return Ok(());
        }
        let title =
            if self.is_named { message!("check-block-mistake") } else { message!("check-block-clue") };
        writeln!(f, "{}", message!("heading", title))?;
        for point in &self.points {
            writeln!(f, "  {}", point.statement)?;
            point.support.iter().try_for_each(|sentence| writeln!(f, "    {sentence}"))?;
        }
        self.lesson.iter().try_for_each(|Lesson { step, title }| {
            writeln!(f, "    {}", message!("check-lesson", step = step + 1, title))
        })
    }
}
