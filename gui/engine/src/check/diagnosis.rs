//! Clues for a failure that no known mistake explains.

use super::checker::{Allowance, Checker};
use super::trace::{Event, Incident};
use super::{CheckError, Inspection, NamedMistake};
use crate::message;
use crate::testing::clues::{Clue, Explanation, FailingInputs, Reply, Source};
use crate::testing::{Exit, FailedRun, Fault, visible};

/// Besides the failing input itself.
const INPUTS_INSPECTED: usize = 5;
/// After this many milliseconds on the processor. They differ, so that a loop is caught at different lines.
const STOPS: [u64; 4] = [60, 90, 130, 170];
const MOST_CLUES: usize = 2;

impl Checker<'_> {
    /// A theory that is fitted to the program's answers may turn out to be a known mistake.
    pub(super) fn diagnose(
        &self,
        run: &FailedRun,
        failing: FailingInputs<'_>,
        does_repeat: bool,
    ) -> Result<(Option<NamedMistake>, Vec<Clue>), CheckError> {
        let mut explanation = Explanation::default();
        let does_not_end = matches!(
            run.fault,
            Fault::Timeout(_) | Fault::Memory { .. } | Fault::Flood | Fault::FilledFolder { .. }
        );
        if does_repeat && !does_not_end {
            explanation = self.experiments(failing)?;
        }
        if let Some(mistake) = NamedMistake::fitted(self.tester, &explanation) {
            return Ok((Some(mistake), Vec::new()));
        }
        let mut clues: Vec<Clue> = self.warning().into_iter().filter(|_| !explanation.is_complete).collect();
        if does_not_end {
            clues.extend(self.where_it_stays(run)?);
        } else if clues.is_empty() && (run.fault.is_crash() || !explanation.is_complete) {
            clues.extend(self.incident(run)?);
        }
        // A whole account of its answers says more than the line at which it runs out of input.
        let place = if explanation.is_complete { 0 } else { clues.len() };
        clues.splice(place..place, explanation.clues);
        clues.truncate(MOST_CLUES);
        Ok((None, clues))
    }

    fn experiments(&self, failing: FailingInputs<'_>) -> Result<Explanation, CheckError> {
        let mut stopped = Ok(());
        let run = &mut |input: &str, expected: &str| {
            let run = self
                .probe(input, expected, Allowance::Experiment)
                .map_err(|error| stopped = Err(error))
                .ok()?;
            let (cost, is_timeout) = (run.cost(), matches!(run.exit, Exit::TimedOut(_)));
            Some(Reply { output: run.ended_well().then_some(run.output), is_timeout, cost })
        };
        let explanation = self.tester.explain(Source::Live { failing, run });
        stopped.map(|()| explanation)
    }

    fn read(&self, errors: &str) -> Option<Incident> {
        let mut incident = Incident::in_errors(errors, |file| self.program.may_own(file))?;
        incident.place.file = self.program.name_given_to(&incident.place.file).to_owned();
        Some(incident)
    }

    fn warning(&self) -> Option<Clue> {
        let incident = Incident::in_warnings(self.program.warnings()?)?;
        Some(Clue { statement: incident.statement(), evidence: message!("clue-compiler-warns") })
    }

    /// From its own trace, or else from a run under its compiler's checks.
    fn incident(&self, run: &FailedRun) -> Result<Option<Clue>, CheckError> {
        let own_trace = self.read(&run.errors);
        let look = |input: &str| -> Result<Option<Incident>, CheckError> {
            let errors = match own_trace {
                Some(_) => Some(self.probe(input, &run.expected, Allowance::Experiment)?.errors),
                None => self.program.inspect(input, Inspection::Checked)?,
            };
            Ok(errors.and_then(|errors| self.read(&errors)))
        };
        let Some(mut incident) = look(&run.input.text)? else { return Ok(None) };
        let mut runs = 0_usize;
        for input in self.tester.variations(&run.input.text, INPUTS_INSPECTED).iter().chain([&run.input.text])
        {
            let Some(again) = look(input)?.filter(|again| again.is_like(&incident)) else { continue };
            runs += 1;
            if incident.event == Event::BadAddress {
                incident = again;
            }
        }
        Ok((runs > 0).then(|| Clue {
            statement: incident.statement(),
            evidence: message!("clue-happened-again", runs),
        }))
    }

    fn where_it_stays(&self, run: &FailedRun) -> Result<Option<Clue>, CheckError> {
        if run.fault.overrun().is_some_and(|overrun| overrun.was_waiting) {
            return Ok(None);
        }
        let mut incidents = Vec::new();
        for milliseconds in STOPS {
            let errors = self.program.inspect(&run.input.text, Inspection::StoppedAfter { milliseconds })?;
            incidents.extend(errors.and_then(|errors| self.read(&errors)));
        }
        let [first, rest @ ..] = &incidents[..] else { return Ok(None) };
        if !rest.is_empty() && rest.iter().all(|other| other.is_like(first)) && first.event != Event::Stopped
        {
            return Ok(Some(Clue {
                statement: first.statement(),
                evidence: message!("clue-happened-again", runs = rest.len()),
            }));
        }
        let is_in_the_loop = |incident: &Incident| {
            matches!(incident.event, Event::Stopped | Event::Recursing)
                && incident.place.file == first.place.file
        };
        // The first stop may come while it is still starting.
        let later = &incidents[incidents.len().saturating_sub(STOPS.len() - 1)..];
        if later.len() < 2 || !later.iter().all(is_in_the_loop) {
            return Ok(None);
        }
        let lines = || later.iter().map(|incident| incident.place.line);
        let statement = match (lines().min().unwrap_or(0), lines().max().unwrap_or(0)) {
            (first, last) if first == last => later[0].statement(),
            (top, last) => message!(
                "incident-stopped-between",
                first = top,
                last,
                file = visible(first.place.file.chars())
            ),
        };
        Ok(Some(Clue { statement, evidence: message!("clue-stopped", runs = later.len()) }))
    }
}
