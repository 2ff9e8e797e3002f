//! From a failed run to the smallest failure, and what can be said about it.

use std::time::Duration;

use super::checker::{Allowance, Checker};
use super::naming::NamedMistake;
use super::search::Failure;
use super::{Advice, CheckError, Stage, Validity, right_answers};
use crate::testing::clues::{Clue, FailingInputs};
use crate::testing::{Ceiling, FailedRun, Fault, Shrinking, is_invisible, lines, shrink};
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
    pub mistake: Option<NamedMistake>,
    /// Looked for only if no mistake is named.
    pub clues: Vec<Clue>,
    /// A time-out that came before this failure.
    pub also_slow: Option<Box<Finding>>,
}

impl Finding {
    const fn of(run: FailedRun) -> Self {
        Self {
            run,
            advice: Vec::new(),
            reasons: Vec::new(),
            mistake: None,
            clues: Vec::new(),
            also_slow: None,
        }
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

    /// Whether Ternion could have made its input.
    pub(super) fn has_valid_input(&self) -> bool {
        !self
            .advice
            .iter()
            .any(|advice| matches!(advice, Advice::OwnTest(_, validity) if *validity != Validity::Valid))
    }

    /// A time-out that nothing but slowness explains.
    pub(super) fn is_only_slow(&self) -> bool {
        self.is_timeout() && self.mistake.is_none() && !self.advice.contains(&Advice::NeverEnds)
    }
}

/// Which input a finding shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Showing {
    TheSmallest,
    /// It is shrunk only for the experiments.
    AsItIs,
}

impl Checker<'_> {
    /// Being stopped loses nothing: the finding is then the best so far. It has no reasons yet.
    pub(super) fn investigate(
        &self,
        failure: Failure<'_>,
        showing: Showing,
        ceiling: Ceiling,
    ) -> Result<Finding, CheckError> {
        let Failure { run, own_test } = failure;
        let mut smallest = run.clone();
        let is_valid = own_test.is_none_or(|test| test.validity == Validity::Valid);
        let mut shrinking = None;
        let mut stopped = Ok(());
        if is_valid {
            let allowance =
                if run.fault.overrun().is_some() { Allowance::StillSlow } else { Allowance::Smaller };
            let try_input =
                &mut |input| self.try_input(input, allowance).map_err(|error| stopped = Err(error)).ok();
            let (shrunk, ending) = shrink(run.clone(), try_input, |shrinker| self.tester.shrink(shrinker));
            match self.confirmed(shrunk) {
                Ok(Some(shrunk)) => (smallest, shrinking) = (shrunk, Some(ending)),
                Ok(None) => shrinking = Some(Shrinking::CutShort),
                Err(error) => stopped = Err(error),
            }
        }

        let is_as_it_is = showing == Showing::AsItIs;
        let shown = if is_as_it_is { &run } else { &smallest };
        let mut finding = Finding::of(shown.clone());
        finding.advice.extend(own_test.and_then(|test| match &test.name {
            None => Some(Advice::StillFails),
            Some(_) if is_as_it_is && is_valid => None,
            Some(name) => Some(Advice::OwnTest(name.clone(), test.validity.clone())),
        }));
        let mut result = stopped.and_then(|()| self.repeat(&mut finding));
        if is_valid {
            let given = own_test.map(|_| &run);
            let failing = FailingInputs { smallest: &smallest.input.text, shown: &shown.input.text, given };
            result = result.and_then(|()| self.look_for_mistake(&mut finding, failing, showing, ceiling));
        }
        match result {
            Err(CheckError::Cancelled) => finding.advice.push(Advice::Interrupted),
            result => result?,
        }
        let shrinking = shrinking.filter(|_| finding.does_repeat() && !finding.is_interrupted());
        let shrinking = shrinking.filter(|&ending| !is_as_it_is || ending == Shrinking::Finished);
        finding.advice.extend(self.advice_on(&finding, &smallest, shrinking));
        Ok(finding)
    }

    /// Shrinking gives a slow program less time, so what it ends on may be slow and yet within the limit.
    fn confirmed(&self, run: FailedRun) -> Result<Option<FailedRun>, CheckError> {
        if run.fault.overrun().is_none() || self.is_full_timeout(&run) {
            return Ok(Some(run));
        }
        let again = self.judge(run.input, run.expected, Stage::Investigating)?;
        Ok(again.filter(|again| again.fault.overrun().is_some()))
    }

    /// A run that is near a limit falls on either side of it by chance, which says nothing of the program.
    fn repeat(&self, finding: &mut Finding) -> Result<(), CheckError> {
        if matches!(finding.run.fault, Fault::Timeout(_) | Fault::Memory { .. }) {
            return Ok(());
        }
        let FailedRun { input, expected, .. } = &finding.run;
        let mut runs = 0;
        let mut passed = 0;
        let mut spent = Duration::ZERO;
        while runs < REPEATS && spent < REPEATS_TIME {
            let run = self.experiment(&input.text, expected, Stage::Investigating)?;
            runs += 1;
            spent += run.cost();
            passed += usize::from(run.failure(input.clone(), expected.clone()).is_none());
        }
        if passed > 0 {
            finding.advice.push(Advice::DoesNotRepeat { passed, runs });
        }
        Ok(())
    }

    fn look_for_mistake(
        &self,
        finding: &mut Finding,
        failing: FailingInputs<'_>,
        showing: Showing,
        ceiling: Ceiling,
    ) -> Result<(), CheckError> {
        let mut slow = None;
        finding.mistake = match self.other_format()? {
            None => self.name_mistake(&finding.run, failing.smallest, ceiling, &mut slow)?,
            misreading => misreading,
        };
        if finding.mistake.is_none() {
            (finding.mistake, finding.clues) = self.diagnose(&finding.run, failing, finding.does_repeat())?;
        }
        if finding.mistake.is_none()
            && finding.run.fault.overrun().is_some_and(|overrun| !overrun.was_waiting)
        {
            self.measure_growth(finding, failing.smallest, showing)?;
        }
        finding.also_slow = slow.map(|run| self.slow_finding(run));
        Ok(())
    }

    pub(super) fn slow_finding(&self, run: FailedRun) -> Box<Finding> {
        Box::new(Finding { reasons: vec![self.tester.slowness(&run.input.text)], ..Finding::of(run) })
    }

    /// A large input gives way to a small one that the growth foretells to be too slow, if it is.
    fn measure_growth(&self, finding: &mut Finding, slow: &str, showing: Showing) -> Result<(), CheckError> {
        let Some((clue, too_slow)) = self.growth(slow)? else { return Ok(()) };
        finding.clues.insert(0, clue);
        if showing == Showing::TheSmallest
            && let Some(input) = too_slow.filter(|input| 2 * input.text.len() < slow.len())
        {
            let expected = right_answers(self.tester, &input.text)?;
            if let Some(run) =
                self.judge(input, expected, Stage::Investigating)?.filter(|run| run.fault.overrun().is_some())
            {
                finding.run = run;
            }
        }
        Ok(())
    }

    fn advice_on(
        &self,
        finding: &Finding,
        smallest: &FailedRun,
        shrinking: Option<Shrinking>,
    ) -> Vec<Advice> {
        let run = &finding.run;
        let was_compared = finding.mistake.as_ref().is_some_and(|mistake| mistake.foretold.wrong > 0);
        let mut advice =
            Vec::from_iter((run.fault.is_crash() && was_compared).then_some(Advice::ComparedElsewhere));
        let has_output = !run.output.trim().is_empty();
        let is_timeout = matches!(run.fault, Fault::Timeout(_));
        let is_least = smallest.input.size <= self.tester.edge_cases()[0].size;
        if run.expected.split_whitespace().eq(run.output.split_whitespace())
            && matches!(run.fault, Fault::Wrong { .. } | Fault::Extra { .. })
        {
            advice.push(Advice::OneAnswerALine);
        } else if shrinking == Some(Shrinking::Finished) && smallest.input.size.cases > 1 && !is_timeout {
            advice.push(Advice::OnlyTogether);
        }
        advice.extend((shrinking == Some(Shrinking::CutShort)).then_some(Advice::MayShrinkFurther));
        advice.extend(
            (is_timeout && is_least && smallest.fault.overrun().is_some()).then_some(Advice::NeverEnds),
        );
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
