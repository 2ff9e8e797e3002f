//! Naming the mistake. A model is believed only if it foretells every answer on many inputs, among them
//! all those that would tell it from another.

use std::time::Duration;

use super::checker::Checker;
use super::{CheckError, Stage, right_answers};
use crate::message;
use crate::testing::clues::{Explanation, Foretold, WRONG_ANSWERS};
use crate::testing::{
    Ceiling, Exit, FailedRun, Fault, Forecast, Judge, LessonStep, Mistake, Model, TestInput, Tester,
    differing, lines,
};
use crate::words::Message;

/// Besides the wrong answers that a model must foretell, these right ones and runs are tried if they can be.
const RIGHT_ANSWERS: usize = 6;
const RUNS: usize = 3;
const PATIENCE: Duration = Duration::from_secs(30);
/// Cards, armies or boxes that no program is slow on.
const LIGHT_LOAD: usize = 12;

pub struct NamedMistake {
    pub keyword: &'static str,
    pub habit: Message,
    pub why_it_loses: Message,
    pub lesson: Option<LessonStep>,
    pub foretold: Foretold,
}

impl NamedMistake {
    fn new(mistake: &Mistake, foretold: Foretold) -> Self {
        let Mistake { keyword, habit, why_it_loses, lesson, .. } = mistake;
        Self {
            keyword,
            habit: habit.clone(),
            why_it_loses: why_it_loses.clone(),
            lesson: Some(lesson.clone()),
            foretold,
        }
    }

    /// The one that a fitted theory amounts to.
    pub(super) fn fitted(tester: &dyn Tester, explanation: &Explanation) -> Option<Self> {
        let (keyword, foretold) = explanation.mistake?;
        let mistakes = tester.mistakes(explanation.smallest_wrong.as_deref());
        Some(Self::new(mistakes.iter().find(|mistake| mistake.keyword == keyword)?, foretold))
    }

    /// The only one whose models give the whole of an `output`.
    pub(super) fn in_output(
        tester: &dyn Tester,
        smallest_wrong: Option<&str>,
        [input, expected, output]: [&str; 3],
    ) -> Option<Self> {
        let mistakes = tester.mistakes(smallest_wrong);
        let fits = |model: &Model| {
            Some(model(input))
                .is_some_and(|forecasts| !is_open(&forecasts) && explains(&forecasts, Some(output)))
        };
        let wrong = Some(differing(expected, output).count()).filter(|&wrong| wrong >= WRONG_ANSWERS)?;
        let mut fitting = mistakes.iter().filter(|mistake| mistake.models.iter().any(fits));
        let only = fitting.next().filter(|_| fitting.next().is_none())?;
        Some(Self::new(only, Foretold { right: lines(expected).count() - wrong, wrong }))
    }
}

impl Checker<'_> {
    /// Whether it fails easy inputs, and passes the same in another judge's format.
    pub(super) fn other_format(&self) -> Result<Option<NamedMistake>, CheckError> {
        let Some((judge, easy)) = self.tester.other_format() else { return Ok(None) };
        for [ours, theirs] in &easy {
            let expected = right_answers(self.tester, &ours.text)?;
            if !self.passes(theirs, &expected)? || self.passes(ours, &expected)? {
                return Ok(None);
            }
        }
        let (habit, why_it_loses) = match judge {
            Judge::Luogu => (message!("mistake-boxes-first"), message!("mistake-boxes-first-why")),
            Judge::Statement => (message!("mistake-purchase-first"), message!("mistake-purchase-first-why")),
        };
        let foretold = Foretold::default();
        Ok(Some(NamedMistake { keyword: "lines-swapped", habit, why_it_loses, lesson: None, foretold }))
    }

    fn passes(&self, input: &TestInput, expected: &str) -> Result<bool, CheckError> {
        let run = self.experiment(&input.text, expected, Stage::Investigating)?;
        Ok(run.failure(input.clone(), expected.to_owned()).is_none())
    }

    /// The first further input that times out is left in `slow`, and lighter ones are tried from then on.
    pub(super) fn name_mistake(
        &self,
        failure: &FailedRun,
        smallest: &str,
        mut ceiling: Ceiling,
        slow: &mut Option<FailedRun>,
    ) -> Result<Option<NamedMistake>, CheckError> {
        let mistakes = self.tester.mistakes(Some(smallest));
        let mut suspects = Suspects::that_explain(failure, &mistakes);
        let mut inputs = self.tester.probes();
        let mut spent = Duration::ZERO;
        while suspects.need_more_evidence()
            && spent < PATIENCE
            && let Some(input) = inputs.next()
        {
            let Some(input) = self.tester.lightened(&input.text, ceiling) else { continue };
            let probe = suspects.probe(right_answers(self.tester, &input.text)?, input);
            if !suspects.would_learn_from(&probe) {
                continue;
            }
            let run = self.experiment(&probe.input.text, &probe.expected, Stage::Investigating)?;
            spent += run.cost();
            match run.exit {
                Exit::Success if run.ended_well() => suspects.weigh(&probe, Some(&run.output)),
                Exit::TimedOut(_) if !probe.forecasts.iter().any(|forecasts| is_open(forecasts)) => {
                    ceiling = self.lowered(ceiling, &probe.input, smallest);
                    let timeout =
                        run.failure(probe.input, probe.expected).filter(|run| self.is_full_timeout(run));
                    *slow = slow.take().or(timeout);
                }
                _ => suspects.weigh(&probe, None),
            }
        }
        Ok(suspects.conclusion())
    }

    fn lowered(&self, ceiling: Ceiling, too_slow: &TestInput, smallest_failure: &str) -> Ceiling {
        let mut ceiling = ceiling.and(self.tester.ceiling_below(&too_slow.text));
        if ceiling.load < usize::MAX {
            // Halving alone would take many time-outs to get near what the program can do.
            ceiling.load = ceiling.load.min(2 * self.tester.load(smallest_failure) + LIGHT_LOAD);
        }
        ceiling
    }
}

/// The models that have foretold every answer so far.
struct Suspects<'a> {
    models: Vec<(&'a Mistake, &'a Model)>,
    foretold: Foretold,
    runs: usize,
}

/// An input to compare the program with the suspects on.
struct Probe {
    input: TestInput,
    expected: String,
    /// For each suspect, a forecast of each case.
    forecasts: Vec<Vec<Forecast>>,
}

impl<'a> Suspects<'a> {
    fn that_explain(failure: &FailedRun, mistakes: &'a [Mistake]) -> Self {
        let fits = |model: &Model| match failure.fault {
            Fault::Wrong { .. } | Fault::Missing { .. } => {
                explains(&model(&failure.input.text), Some(&failure.output))
            }
            Fault::Crash(_) | Fault::ThreadCrash | Fault::Timeout(_) => {
                explains(&model(&failure.input.text), None)
            }
            Fault::Extra { .. } | Fault::Flood | Fault::FilledFolder { .. } | Fault::Memory { .. } => false,
        };
        let all =
            mistakes.iter().flat_map(|mistake| mistake.models.iter().map(move |model| (mistake, model)));
        Self {
            models: all.filter(|(_, model)| fits(model)).collect(),
            foretold: Foretold::default(),
            runs: 0,
        }
    }

    /// The mistake, if all that are left are ways of writing the same one.
    fn sole_mistake(&self) -> Option<&'a Mistake> {
        let &(first, _) = self.models.first()?;
        self.models.iter().all(|(other, _)| other.keyword == first.keyword).then_some(first)
    }

    fn need_more_evidence(&self) -> bool {
        let Foretold { right, wrong } = self.foretold;
        let has_enough = wrong >= WRONG_ANSWERS && right >= RIGHT_ANSWERS && self.runs >= RUNS;
        let is_settled = has_enough && self.sole_mistake().is_some();
        !self.models.is_empty() && !is_settled
    }

    fn probe(&self, expected: String, input: TestInput) -> Probe {
        let forecasts = self.models.iter().map(|(_, model)| model(&input.text)).collect();
        Probe { input, expected, forecasts }
    }

    fn would_learn_from(&self, probe: &Probe) -> bool {
        let Some(definite) = probe.forecasts.iter().find(|forecasts| !is_open(forecasts)) else {
            return false;
        };
        let they_disagree = probe.forecasts.iter().any(|other| other != definite);
        let wrong = misses(definite, &probe.expected);
        let adds_wrong = wrong > 0 && self.foretold.wrong < WRONG_ANSWERS;
        let adds_right = wrong < probe.input.size.cases && self.foretold.right < RIGHT_ANSWERS;
        they_disagree || adds_wrong || adds_right || self.runs < RUNS
    }

    /// Drops the suspects that `output` refutes. It is `None` if the program didn't end well.
    fn weigh(&mut self, probe: &Probe, output: Option<&str>) {
        let is_exact = |forecasts: &[Forecast]| !is_open(forecasts) && explains(forecasts, output);
        let exact = probe.forecasts.iter().find(|forecasts| is_exact(forecasts));
        if let Some(forecasts) = exact {
            let wrong = misses(forecasts, &probe.expected);
            self.foretold.wrong += wrong;
            self.foretold.right += probe.input.size.cases - wrong;
        }
        // A model that foretells the very answers beats one that allows anything.
        let stands =
            |forecasts: &[Forecast]| if exact.is_some() { is_exact(forecasts) } else { is_open(forecasts) };
        let left = self.models.iter().zip(&probe.forecasts).filter(|(_, forecasts)| stands(forecasts));
        self.models = left.map(|(&model, _)| model).collect();
        self.runs += 1;
    }

    fn conclusion(&self) -> Option<NamedMistake> {
        let mistake = self.sole_mistake().filter(|_| self.foretold.wrong >= WRONG_ANSWERS)?;
        Some(NamedMistake::new(mistake, self.foretold))
    }
}

/// `output` is `None` if the program didn't end well.
fn explains(forecasts: &[Forecast], output: Option<&str>) -> bool {
    let fits = |output| lines(output).count() <= forecasts.len() && misses(forecasts, output) == 0;
    is_open(forecasts) || output.is_some_and(fits)
}

fn is_open(forecasts: &[Forecast]) -> bool {
    forecasts.contains(&Forecast::Anything)
}

fn misses(forecasts: &[Forecast], answers: &str) -> usize {
    // Blank lines at the end have been trimmed.
    let answers = lines(answers).chain(std::iter::repeat(""));
    forecasts.iter().zip(answers).filter(|(forecast, line)| !forecast.fits(line)).count()
}
