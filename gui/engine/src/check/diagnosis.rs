//! Naming the mistake. A model is believed only if it foretells every answer on many inputs, among them
//! all those that would tell it from another.

use std::time::Duration;

use super::examiner::{Examiner, jury_answers};
use super::{CheckError, Stage};
use crate::message;
use crate::reading::Judge;
use crate::trial::{Ceiling, Exit, FailedRun, Fault, Forecast, LessonStep, Mistake, Model, lines};
use crate::words::Message;

/// The wrong answers that a model must foretell, and the right ones and the runs that are tried if they can be.
const WRONG_ANSWERS: usize = 12;
const RIGHT_ANSWERS: usize = 6;
const RUNS: usize = 3;
const PATIENCE: Duration = Duration::from_secs(30);
/// Cards, armies or boxes that no program is slow on.
const LIGHT_LOAD: usize = 12;

pub struct Diagnosis {
    pub keyword: &'static str,
    pub habit: Message,
    pub why_it_loses: Message,
    pub lesson: Option<LessonStep>,
    /// The answers that were foretold, and the wrong ones among them.
    pub foretold: [usize; 2],
}

impl Examiner<'_> {
    /// Whether it fails easy inputs, and passes the same in another judge's format.
    pub(super) fn other_format(&self) -> Result<Option<Diagnosis>, CheckError> {
        let Some((judge, easy)) = self.tester.other_format() else { return Ok(None) };
        for [ours, theirs] in &easy {
            let expected = jury_answers(self.tester, &ours.text)?;
            for (input, is_to_pass) in [(theirs, true), (ours, false)] {
                let run = self.run(&input.text, &expected, Stage::Investigating)?;
                if run.judge(input.clone(), expected.clone()).is_none() != is_to_pass {
                    return Ok(None);
                }
            }
        }
        let (habit, why_it_loses) = match judge {
            Judge::Luogu => (message!("mistake-boxes-first"), message!("mistake-boxes-first-why")),
            Judge::Statement => (message!("mistake-purchase-first"), message!("mistake-purchase-first-why")),
        };
        Ok(Some(Diagnosis { keyword: "lines-swapped", habit, why_it_loses, lesson: None, foretold: [0; 2] }))
    }

    /// The first further input that times out is left in `slow`, and lighter ones are tried from then on.
    pub(super) fn diagnose(
        &self,
        failure: &FailedRun,
        mut ceiling: Ceiling,
        slow: &mut Option<FailedRun>,
    ) -> Result<Option<Diagnosis>, CheckError> {
        let output = match failure.fault {
            Fault::Wrong { .. } | Fault::Missing { .. } => Some(&*failure.output),
            Fault::Crash(_) | Fault::Timeout(_) => None,
            _ => return Ok(None),
        };
        let mistakes = self.tester.mistakes(Some(&failure.input.text));
        let mut suspects: Vec<(&Mistake, &Model)> = mistakes
            .iter()
            .flat_map(|mistake| mistake.models.iter().map(move |model| (mistake, model)))
            .collect();
        suspects.retain(|(_, model)| explains(&model(&failure.input.text), output));
        let is_one = |suspects: &[(&Mistake, _)]| {
            suspects.iter().all(|other| other.0.keyword == suspects[0].0.keyword)
        };
        let (mut right, mut wrong, mut runs, mut spent) = (0, 0, 0, Duration::ZERO);
        let mut probes = self.tester.probes();
        while !suspects.is_empty()
            && spent < PATIENCE
            && (wrong < WRONG_ANSWERS || right < RIGHT_ANSWERS || runs < RUNS || !is_one(&suspects))
            && let Some(probe) = probes.next()
        {
            let Some(probe) = self.tester.lightened(&probe.text, ceiling) else { continue };
            let forecasts: Vec<_> = suspects.iter().map(|(_, model)| model(&probe.text)).collect();
            let expected = jury_answers(self.tester, &probe.text)?;
            let Some(definite) = forecasts.iter().find(|forecasts| !is_open(forecasts)) else { continue };
            let is_telling = forecasts.iter().any(|other| other != definite)
                || misses(definite, &expected) > 0 && wrong < WRONG_ANSWERS
                || misses(definite, &expected) < probe.size.cases && right < RIGHT_ANSWERS
                || runs < RUNS;
            if !is_telling {
                continue;
            }
            let run = self.run(&probe.text, &expected, Stage::Investigating)?;
            spent += run.duration;
            let output = match run.exit {
                Exit::Success => Some(&*run.output),
                Exit::TimedOut(_) if !forecasts.iter().any(|forecasts| is_open(forecasts)) => {
                    ceiling = ceiling.and(self.tester.ceiling_below(&probe.text));
                    if ceiling.load < usize::MAX {
                        // Halving alone would take many time-outs to get near what the program can do.
                        ceiling.load =
                            ceiling.load.min(2 * self.tester.load(&failure.input.text) + LIGHT_LOAD);
                    }
                    *slow = slow.take().or(run.judge(probe, expected));
                    continue;
                }
                _ => None,
            };
            // A model that foretells the very answers beats one that allows anything.
            let foretold =
                forecasts.iter().find(|forecasts| !is_open(forecasts) && explains(forecasts, output));
            let misses = foretold.map(|forecasts| misses(forecasts, &expected));
            let mut each = forecasts.iter();
            suspects.retain(|_| {
                each.next().is_some_and(|forecasts| {
                    explains(forecasts, output) && is_open(forecasts) == misses.is_none()
                })
            });
            if let Some(misses) = misses {
                (right, wrong) = (right + probe.size.cases - misses, wrong + misses);
            }
            runs += 1;
        }
        let named = suspects.first().filter(|_| is_one(&suspects) && wrong >= WRONG_ANSWERS);
        Ok(named.map(|(mistake, _)| Diagnosis {
            keyword: mistake.keyword,
            habit: mistake.habit.clone(),
            why_it_loses: mistake.why_it_loses.clone(),
            lesson: Some(mistake.lesson.clone()),
            foretold: [right + wrong, wrong],
        }))
    }
}

/// `output` is `None` if the program didn't end well.
fn explains(forecasts: &[Forecast], output: Option<&str>) -> bool {
    is_open(forecasts)
        || output
            .is_some_and(|output| lines(output).count() <= forecasts.len() && misses(forecasts, output) == 0)
}

fn is_open(forecasts: &[Forecast]) -> bool {
    forecasts.contains(&Forecast::Anything)
}

fn misses(forecasts: &[Forecast], answers: &str) -> usize {
    // Blank lines at the end have been trimmed.
    forecasts
        .iter()
        .zip(lines(answers).chain(std::iter::repeat("")))
        .filter(|(forecast, line)| !forecast.fits(line))
        .count()
}
