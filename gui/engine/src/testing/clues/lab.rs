//! Putting cases to a program within a budget, and keeping what it answered.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use ternion_core::Dice;

use super::super::compare::lines;
use super::super::{FailedRun, Fault};
use super::cases::Cases;

const MOST_RUNS: usize = 500;
const PATIENCE: Duration = Duration::from_secs(25);
const MOST_TIMEOUTS: usize = 4;
/// One step of a search gets this many runs, and three times as many if they are quicker than this.
const RUNS_A_STEP: usize = 30;
const QUICK_RUN: Duration = Duration::from_millis(12);
/// Or this much of the program's input, or this many inputs' worth of cases.
const LOAD_A_STEP: usize = 3_000_000;
const FULL_RUNS_A_STEP: usize = 2;

/// Where a program's answers come from.
pub enum Source<'a> {
    /// It can be run on any input. `None` if the check can't go on.
    Live { failing: FailingInputs<'a>, run: &'a mut dyn FnMut(&str, &str) -> Option<Reply> },
    /// Half of these cases suggest a clue, and the other half test it.
    Pasted { input: &'a str, output: &'a str },
}

/// What a program is known to fail on.
#[derive(Clone, Copy)]
pub struct FailingInputs<'a> {
    pub smallest: &'a str,
    /// The one in the report. A clue that speaks of "the game" or "card 6" must mean this.
    pub shown: &'a str,
    /// The user's own, which may fail for another reason than what it shrank to. No clue may contradict it.
    pub given: Option<&'a FailedRun>,
}

pub struct Reply {
    /// `None` if it didn't end well.
    pub output: Option<String>,
    pub is_timeout: bool,
    pub cost: Duration,
}

#[derive(Clone)]
pub struct Observation<C> {
    pub case: C,
    pub expected: String,
    /// `None` if it crashed.
    pub got: Option<String>,
}

impl<C> Observation<C> {
    pub fn is_wrong(&self) -> bool {
        self.got.as_ref() != Some(&self.expected)
    }
}

pub struct Lab<'a, S: Cases> {
    pub subject: &'a S,
    pub dice: Dice,
    /// The cases of the smallest failing input. A pasted output has none.
    pub failing: Vec<S::Case>,
    /// Those of the input in the report.
    pub shown: Vec<S::Case>,
    /// What clues are proposed from.
    pub seen: Vec<Observation<S::Case>>,
    source: Source<'a>,
    answers: HashMap<S::Case, Observation<S::Case>>,
    /// The half of a pasted output that clues are tested on.
    held_out: Vec<Observation<S::Case>>,
    /// It shrinks while runs fail as a whole, since then only a run of one case says which was to blame.
    cases_a_run: usize,
    most_load: usize,
    runs: usize,
    timeouts: usize,
    spent: Duration,
}

impl<'a, S: Cases> Lab<'a, S> {
    pub(super) fn new<'b: 'a>(subject: &'a S, source: Source<'b>) -> Self {
        // Borrowed again, for no longer than the subject is.
        let source = match source {
            Source::Live { failing, run } => Source::Live { failing, run },
            Source::Pasted { input, output } => Source::Pasted { input, output },
        };
        let mut lab = Self {
            subject,
            dice: Dice::new(0x_C1_0E),
            failing: Vec::new(),
            shown: Vec::new(),
            seen: Vec::new(),
            source,
            answers: HashMap::new(),
            held_out: Vec::new(),
            cases_a_run: S::MOST_IN_A_RUN,
            most_load: usize::MAX,
            runs: 0,
            timeouts: 0,
            spent: Duration::ZERO,
        };
        match lab.source {
            Source::Live { failing, .. } => {
                lab.failing = subject.cases_in(failing.smallest);
                lab.shown = subject.cases_in(failing.shown);
            }
            Source::Pasted { input, output } => lab.take_pasted(&subject.cases_in(input), output),
        }
        lab
    }

    /// With a line too many or too few, no answer can be told from its neighbour's.
    fn take_pasted(&mut self, cases: &[S::Case], output: &str) {
        if lines(output).count() != cases.len() {
            return;
        }
        let mut counts = [0, 0];
        for (case, got) in cases.iter().zip(lines(output)) {
            let observation = Observation {
                case: case.clone(),
                expected: self.subject.answer(case),
                got: Some(got.to_owned()),
            };
            if self.answers.insert(case.clone(), observation.clone()).is_none() {
                let count = &mut counts[usize::from(observation.is_wrong())];
                *count += 1;
                (if *count % 2 == 1 { &mut self.seen } else { &mut self.held_out }).push(observation);
            }
        }
    }

    pub const fn pasted(&self) -> Option<(&'a str, &'a str)> {
        if let Source::Pasted { input, output } = self.source { Some((input, output)) } else { None }
    }

    pub fn all_wrong(&self) -> impl Iterator<Item = &S::Case> {
        self.seen.iter().chain(&self.held_out).filter(|seen| seen.is_wrong()).map(|seen| &seen.case)
    }

    fn can_run(&self) -> bool {
        self.pasted().is_none()
            && self.runs < MOST_RUNS
            && self.spent < PATIENCE
            && self.timeouts < MOST_TIMEOUTS
    }

    /// One run of just these cases. Nothing of it is kept.
    pub(super) fn run(&mut self, cases: &[S::Case]) -> Option<Reply> {
        let (subject, can_run) = (self.subject, self.can_run());
        let Source::Live { run, .. } = &mut self.source else { return None };
        let expected = || cases.iter().map(|case| subject.answer(case) + "\n").collect::<String>();
        let reply = can_run.then(|| run(&subject.input(cases), &expected())).flatten();
        self.runs = if reply.is_some() { self.runs + 1 } else { MOST_RUNS };
        if let Some(reply) = &reply {
            self.spent += reply.cost;
            self.timeouts += usize::from(reply.is_timeout);
        }
        reply
    }

    pub(super) fn runs_a_step(&self) -> usize {
        if self.spent < QUICK_RUN * self.runs as u32 { 3 * RUNS_A_STEP } else { RUNS_A_STEP }
    }

    /// The answer to each, where it is known or can be had within one step.
    pub fn observe(&mut self, cases: &[S::Case]) -> Vec<Option<Observation<S::Case>>> {
        let mut unique = HashSet::new();
        let mut waiting: Vec<S::Case> = cases
            .iter()
            .filter(|&case| !self.answers.contains_key(case) && unique.insert(case))
            .cloned()
            .collect();
        let last_run = self.runs + self.runs_a_step();
        while self.runs < last_run && !waiting.is_empty() {
            let count = self.cases_a_run.min(waiting.len());
            let Some(reply) = self.run(&waiting[..count]) else { break };
            let answers: Option<Vec<String>> =
                reply.output.map(|output| lines(&output).map(str::to_owned).collect());
            if reply.is_timeout {
                let heaviest = waiting[..count].iter().map(|case| self.subject.load(case)).max().unwrap_or(0);
                let known = self.failing.iter().map(|case| self.subject.load(case)).max().unwrap_or(0);
                self.most_load = (heaviest / 2).min(known + 10).max(known);
                waiting.drain(..usize::from(count == 1));
                waiting.retain(|case| self.subject.load(case) <= self.most_load);
                self.cases_a_run = self.cases_a_run.div_ceil(2);
            } else if count == 1 {
                self.record(waiting.remove(0), answers.map(|lines| lines.join("\n")));
            } else if let Some(answers) = answers.filter(|answers| answers.len() == count) {
                for (case, got) in waiting.drain(..count).zip(answers).collect::<Vec<_>>() {
                    self.record(case, Some(got));
                }
                self.cases_a_run = (self.cases_a_run * 2).min(S::MOST_IN_A_RUN);
            } else {
                self.cases_a_run = count.div_ceil(8);
            }
        }
        cases.iter().map(|case| self.answers.get(case).cloned()).collect()
    }

    fn record(&mut self, case: S::Case, got: Option<String>) {
        let observation = Observation { expected: self.subject.answer(&case), case: case.clone(), got };
        self.seen.push(observation.clone());
        self.answers.insert(case, observation);
    }

    /// The failing cases, and a first look at others.
    pub(super) fn survey(&mut self) {
        self.observe(&self.failing.clone());
        if let Source::Live { failing: FailingInputs { given: Some(given), .. }, .. } = self.source {
            let first_wrong = if let Fault::Wrong { case, .. } = given.fault { case } else { 0 };
            let cases = self.subject.cases_in(&given.input.text).into_iter();
            self.observe(&cases.skip(first_wrong).take(S::MOST_IN_A_RUN).collect::<Vec<_>>());
        }
        self.fresh(|_| true);
    }

    /// Answers to `wanted` cases that no clue was proposed from. Up to half are near a case that it gets wrong.
    pub fn fresh(&mut self, wanted: impl Fn(&S::Case) -> bool) -> Vec<Observation<S::Case>> {
        if self.pasted().is_some() {
            let taken: Vec<_> = self.held_out.iter().filter(|seen| wanted(&seen.case)).cloned().collect();
            self.seen.extend(taken.iter().filter(|seen| seen.is_wrong()).cloned());
            return taken;
        }
        let wrong: Vec<&S::Case> =
            self.seen.iter().filter(|seen| seen.is_wrong()).map(|seen| &seen.case).collect();
        let most =
            if S::MOST_IN_A_RUN == 1 { self.runs_a_step() } else { FULL_RUNS_A_STEP * S::MOST_IN_A_RUN };
        let (mut cases, mut chosen) = (Vec::new(), HashSet::new());
        let (mut near, mut load, mut load_tried) = (0, 0, 0);
        for attempt in 0..(8 * most).max(2000) {
            // Near cases would crowd out the others, which are likelier to hold a surprise.
            let has_room = 2 * near < most && load < LOAD_A_STEP && load_tried < 4 * LOAD_A_STEP;
            let is_near = attempt % 2 == 0 && has_room && !wrong.is_empty();
            let case = if is_near {
                let start = wrong[self.dice.below(wrong.len() as u32) as usize].clone();
                (0..=self.dice.below(3)).fold(start, |case, _| self.subject.varied(&case, &mut self.dice).0)
            } else {
                self.subject.sample(&mut self.dice)
            };
            let own_load = self.subject.load(&case);
            load_tried += own_load;
            if own_load <= self.most_load
                && !self.answers.contains_key(&case)
                && wanted(&case)
                && chosen.insert(case.clone())
            {
                near += usize::from(is_near);
                load += own_load;
                cases.push(case);
            }
            if cases.len() == most {
                break;
            }
        }
        // Cases that are all expected to pass can go together again.
        self.cases_a_run = S::MOST_IN_A_RUN;
        self.observe(&cases).into_iter().flatten().collect()
    }
}
