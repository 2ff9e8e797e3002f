//! A program's output, pasted in, against the answers to a page's input.

use serde::{Deserialize, Serialize};

use crate::message;
use crate::reading::ReadOptions;
use crate::solve::{SolveError, SolveText};
use crate::task::{Cancelled, Control, Shared, Task};
use crate::testing::{Fault, differing, first_wrong_answer, miscount};
use crate::words::Message;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompareOutput {
    pub input: Shared<String>,
    pub options: ReadOptions,
    pub output: Shared<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Comparison {
    pub cases: usize,
    /// The cases whose line is wrong or missing, in order.
    pub differing: Shared<Vec<usize>>,
    /// The first wrong answer, and then any lines too few or too many. Empty if every answer agrees.
    pub faults: Vec<Fault>,
}

impl Task for CompareOutput {
    type Output = Result<Comparison, SolveError>;

    fn activity(&self) -> Message {
        message!("activity-comparing")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        let expected = SolveText { text: self.input, options: self.options }.run(control)?;
        Ok(expected.map(|expected| Comparison {
            cases: expected.lines().count(),
            differing: Shared::new(differing(&expected, &self.output).collect()),
            faults: [first_wrong_answer, miscount]
                .iter()
                .filter_map(|find| find(&expected, &self.output))
                .collect(),
        }))
    }
}
