//! The smallest failure that was found, and what can be said about it.

use crate::puzzle::PuzzleKind;
use crate::solve::explanation_of;
use crate::trial::{FailedRun, Fault, Shrinking};
use crate::words::Message;

pub struct Finding {
    pub run: FailedRun,
    pub advice: Vec<Advice>,
    /// Why the expected answers are right.
    pub reasons: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The numbers are right, and the lines are not.
    OneAnswerALine,
    /// Shrinking tried without each case, and the failure went away.
    OnlyTogether,
    MayShrinkFurther,
}

impl Finding {
    pub(super) fn new(puzzle: &dyn PuzzleKind, run: FailedRun, shrinking: Shrinking) -> Self {
        let mut advice = Vec::new();
        if run.expected.split_whitespace().eq(run.output.split_whitespace())
            && matches!(run.fault, Fault::Wrong { .. } | Fault::Extra { .. })
        {
            advice.push(Advice::OneAnswerALine);
        } else if shrinking == Shrinking::Finished
            && run.input.size.cases > 1
            && !matches!(run.fault, Fault::Timeout(_))
        {
            advice.push(Advice::OnlyTogether);
        }
        if shrinking == Shrinking::CutShort {
            advice.push(Advice::MayShrinkFurther);
        }
        let options = puzzle.read_options();
        let explanation = explanation_of(options, &run.input.text, &mut *puzzle.explainer(options.seller));
        let reasons = puzzle.traps(&run.input.text, &run.expected).into_iter().chain(explanation).collect();
        Self { run, advice, reasons }
    }
}
