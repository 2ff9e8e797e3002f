//! From a failed run to the smallest failure, and what can be said about it.

use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::examiner::Examiner;
use super::search::Catch;
use super::{CheckError, Stage, Standing};
use crate::trial::{self, Ceiling, FailedRun, Fault, Shrinking, is_invisible, lines};
use crate::words::Message;

/// The smallest failure is run again this often, or once more than fits in this time.
const REPEATS: usize = 8;
const REPEATS_TIME: Duration = Duration::from_secs(2);
const MOST_CHARACTERS_NAMED: usize = 3;

pub struct Finding {
    pub run: FailedRun,
    pub advice: Vec<Advice>,
    /// Why the expected answers are right, or what makes the input slow.
    pub reasons: Vec<Message>,
    pub mistake: Option<Diagnosis>,
    /// A time-out that came before this failure.
    pub also_slow: Option<Box<Finding>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The numbers are right, and the lines are not.
    OneAnswerALine,
    /// Shrinking tried without each case, and the failure went away.
    OnlyTogether,
    MayShrinkFurther,
    Interrupted,
    DoesNotRepeat {
        passed: usize,
        runs: usize,
    },
    Invisible(char),
    NeverEnds,
    Recursion,
    OwnTest(String, Standing),
    /// It names this `.in` file, which it wasn't given.
    UsesFiles(String),
    /// It names `input.txt`.
    UsesInputTxt,
    /// It left this `.out` file empty.
    NoOutputFile(String),
}

impl Finding {
    const fn of(run: FailedRun) -> Self {
        Self { run, advice: Vec::new(), reasons: Vec::new(), mistake: None, also_slow: None }
    }

    pub const fn is_timeout(&self) -> bool {
        matches!(self.run.fault, Fault::Timeout(_))
    }

    pub fn does_repeat(&self) -> bool {
        !self.advice.iter().any(|advice| matches!(advice, Advice::DoesNotRepeat { .. }))
    }

    pub fn is_interrupted(&self) -> bool {
        self.advice.contains(&Advice::Interrupted)
    }
}

impl Examiner<'_> {
    /// Being stopped loses nothing: the finding is then the best so far. It has no reasons yet.
    pub(super) fn investigate(&self, catch: Catch<'_>, ceiling: Ceiling) -> Result<Finding, CheckError> {
        let own = catch.own_test.map(|test| Advice::OwnTest(test.name.clone(), test.standing));
        let is_ours = catch.own_test.is_none_or(|test| test.standing == Standing::Valid);
        let (mut run, mut shrinking, mut error) = (catch.run, None, None);
        if is_ours {
            let trial = &mut |input| {
                self.trial(input, Stage::Investigating).map_err(|cause| error = Some(cause)).ok()
            };
            let (smallest, ending) = trial::shrink(run, trial, |shrinker| self.tester.shrink(shrinker));
            (run, shrinking) = (smallest, Some(ending));
        }
        let mut finding = Finding { advice: own.into_iter().collect(), ..Finding::of(run) };
        match error.map_or_else(|| self.look_closer(&mut finding, is_ours, ceiling), Err) {
            Err(CheckError::Cancelled) => finding.advice.push(Advice::Interrupted),
            result => result?,
        }
        let shrinking = shrinking.filter(|_| finding.does_repeat() && !finding.is_interrupted());
        finding.advice.extend(self.advice_on(&finding.run, shrinking));
        Ok(finding)
    }

    fn look_closer(&self, finding: &mut Finding, is_ours: bool, ceiling: Ceiling) -> Result<(), CheckError> {
        let (failure, mut passed, mut runs, mut spent) = (&finding.run, 0, 0, Duration::ZERO);
        while runs < REPEATS && spent < REPEATS_TIME {
            let run = self.run(&failure.input.text, &failure.expected, Stage::Investigating)?;
            (runs, spent) = (runs + 1, spent + run.duration);
            passed += usize::from(run.judge(failure.input.clone(), failure.expected.clone()).is_none());
        }
        finding.advice.extend((passed > 0).then_some(Advice::DoesNotRepeat { passed, runs }));
        if is_ours {
            let mut slow = None;
            finding.mistake = match self.other_format()? {
                None => self.diagnose(failure, ceiling, &mut slow)?,
                misreading => misreading,
            };
            finding.also_slow = slow.map(|run| {
                Box::new(Finding { reasons: vec![self.tester.slowness(&run.input.text)], ..Finding::of(run) })
            });
        }
        Ok(())
    }

    fn advice_on(&self, run: &FailedRun, shrinking: Option<Shrinking>) -> Vec<Advice> {
        let (mut advice, has_output) = (Vec::new(), !run.output.trim().is_empty());
        let is_timeout = matches!(run.fault, Fault::Timeout(_));
        let is_least = run.input.size <= self.tester.edge_cases()[0].size;
        if run.expected.split_whitespace().eq(run.output.split_whitespace())
            && matches!(run.fault, Fault::Wrong { .. } | Fault::Extra { .. })
        {
            advice.push(Advice::OneAnswerALine);
        } else if shrinking == Some(Shrinking::Finished) && run.input.size.cases > 1 && !is_timeout {
            advice.push(Advice::OnlyTogether);
        }
        advice.extend((shrinking == Some(Shrinking::CutShort)).then_some(Advice::MayShrinkFurther));
        advice.extend((is_timeout && is_least).then_some(Advice::NeverEnds));
        advice.extend(
            (matches!(run.fault, Fault::Memory { .. }) && run.errors.is_empty()).then_some(Advice::Recursion),
        );
        if is_least || !has_output {
            advice.extend(self.program.advice_on_files(has_output));
        }
        let mut unseen: Vec<_> =
            lines(&run.output).flat_map(str::chars).filter(|&character| is_invisible(character)).collect();
        unseen.sort_unstable();
        unseen.dedup();
        advice.extend(unseen.into_iter().take(MOST_CHARACTERS_NAMED).map(Advice::Invisible));
        advice
    }
}
