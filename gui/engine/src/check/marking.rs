//! Which subtasks a program has gained, once it is known to fail.
//!
//! Every input belongs to the last subtask, and to at most one other. A subtask is gained if none of its inputs fails.

use super::checker::Checker;
use super::{CheckError, Finding, InputBank, Marks, Stage, Standing, right_answers};
use crate::testing::{FailedRun, Fault, TestInput};

/// After time-outs in this many subtasks, the later ones are not tried.
const MOST_SLOW_SUBTASKS: usize = 2;

impl Checker<'_> {
    /// A time-out on the way joins the `finding`.
    pub(super) fn mark(&self, bank: &InputBank, finding: &mut Finding) -> Result<Marks, CheckError> {
        let subtasks = self.tester.subtasks();
        // More cases than usual are a harder search for a failure, and not a harder scale.
        let mut untried: Vec<Vec<TestInput>> = vec![Vec::new(); subtasks.len()];
        for input in bank.fixed().iter().cloned().chain(bank.usual()).filter(|input| !self.has_passed(input))
        {
            untried[self.tester.subtask_of(&input.text)].push(input);
        }
        let known: Vec<_> =
            known_failures(finding).map(|run| (self.tester.subtask_of(&run.input.text), run)).collect();

        let mut standings = Vec::new();
        let mut slow_subtasks = 0;
        for (place, inputs) in untried[..subtasks.len() - 1].iter().enumerate() {
            let is_slow = |run: &FailedRun| run.fault.overrun().is_some();
            let failed_slowly = match known.iter().find(|&&(subtask, _)| subtask == place) {
                Some((_, run)) => Some(is_slow(run)),
                None if inputs.iter().any(|input| self.overrun_on(input).is_some()) => Some(true),
                None if slow_subtasks >= MOST_SLOW_SUBTASKS && !inputs.is_empty() => {
                    standings.push(Standing::NotTried);
                    continue;
                }
                None => self.failure_among(inputs)?.as_ref().map(is_slow),
            };
            slow_subtasks += usize::from(failed_slowly == Some(true));
            standings.push(if failed_slowly.is_some() { Standing::Failed } else { Standing::Passed });
        }
        if finding.also_slow.is_none() && finding.run.fault.overrun().is_none() {
            let overrun = untried.iter().flatten().find_map(|input| self.overrun_on(input));
            finding.also_slow = overrun
                .filter(|run| matches!(run.fault, Fault::Timeout(_)))
                .map(|run| self.slow_finding(run));
        }
        Ok(Marks::new(subtasks, standings.into_iter().chain([Standing::Failed])))
    }

    fn failure_among(&self, inputs: &[TestInput]) -> Result<Option<FailedRun>, CheckError> {
        let attempt = |(_, input): (_, TestInput)| {
            let expected = right_answers(self.tester, &input.text)?;
            self.judge(input, expected, Stage::Investigating)
        };
        let found =
            self.earliest_failure(0, |first| inputs.iter().cloned().enumerate().skip(first), &attempt)?;
        Ok(found.map(|(_, run)| run))
    }
}

/// Those on inputs that Ternion could have made itself.
fn known_failures(finding: &Finding) -> impl Iterator<Item = &FailedRun> {
    let findings = [finding].into_iter().chain(finding.also_slow.as_deref());
    findings.filter(|finding| finding.has_valid_input()).map(|finding| &finding.run)
}
