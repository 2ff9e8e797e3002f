//! A program's output, pasted in, against the answers to a page's input.

use serde::{Deserialize, Serialize};

use super::{Contrast, Diagnosis, NamedMistake, right_answers};
use crate::reading::ReadOptions;
use crate::solve::{SolveError, SolveText};
use crate::task::{Cancelled, Control, Shared, Task};
use crate::testing::clues::Source;
use crate::testing::{Ceiling, Fault, Judge, differing, lines, miscount};
use crate::words::{Message, Phrase};
use crate::{PUZZLES, message};

const MOST_CONTRASTED: usize = 500;
/// A longer input would take too long to search for clues.
const MOST_BYTES_EXPLAINED: usize = 2_000_000;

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
    /// The first of those whose line is wrong.
    pub wrong: Vec<WrongAnswer>,
    /// Lines too few or too many.
    pub miscount: Option<Fault>,
}

#[derive(Serialize, Deserialize)]
pub struct WrongAnswer {
    pub case: usize,
    pub contrast: Contrast,
    pub headline: Phrase,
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
            wrong: wrong_answers(&expected, &self.output),
            miscount: miscount(&expected, &self.output),
        }))
    }
}

fn wrong_answers(expected: &str, output: &str) -> Vec<WrongAnswer> {
    let wrong = lines(expected).zip(lines(output)).enumerate().filter(|(_, (expected, got))| expected != got);
    let contrasted = |(case, (expected, got))| {
        let (contrast, headline) = Contrast::new(case + 1, expected, got);
        WrongAnswer { case, contrast, headline: headline.into() }
    };
    wrong.take(MOST_CONTRASTED).map(contrasted).collect()
}

/// An output with many answers is as many experiments, and may show the mistake.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExplainOutput(pub CompareOutput);

impl Task for ExplainOutput {
    type Output = Diagnosis;

    fn activity(&self) -> Message {
        message!("activity-explaining-output")
    }

    fn run(self, control: &Control) -> Result<Diagnosis, Cancelled> {
        let CompareOutput { input, options, output } = self.0;
        let puzzle = PUZZLES.iter().find(|puzzle| ReadOptions::forgiving(puzzle.syntax()) == options);
        let Some(tester) = puzzle
            .map(|puzzle| puzzle.tester(Judge::Statement))
            .filter(|_| input.len() <= MOST_BYTES_EXPLAINED)
        else {
            return Ok(Diagnosis::default());
        };
        // The searches take only what the statement allows.
        let Some(input) = tester.lightened(&input, Ceiling::NONE).map(|tidy| tidy.text) else {
            return Ok(Diagnosis::default());
        };
        let Ok(expected) = right_answers(tester, &input) else { return Ok(Diagnosis::default()) };
        control.step(0, 2)?;
        let explanation = tester.explain(Source::Pasted { input: &input, output: &output });
        control.step(1, 2)?;
        let known = NamedMistake::in_output(
            tester,
            explanation.smallest_wrong.as_deref(),
            [&input, &expected, &output],
        );
        let mistake = known.or_else(|| NamedMistake::fitted(tester, &explanation));
        Ok(Diagnosis::new(mistake.as_ref(), &explanation.clues))
    }
}
