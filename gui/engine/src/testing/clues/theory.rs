//! Theories, which foretell a program's very answers, and resemblances, which say only what its wrong ones are like.

use super::cases::Cases;
use super::clue::{Clue, Explanation, Foretold};
use super::lab::{Lab, Observation};
use crate::message;
use crate::words::Message;

/// The fresh wrong answers that a clue must account for.
pub const WRONG_ANSWERS: usize = 12;
/// How often a refuted theory gives way to the next.
const ROUNDS: usize = 3;
const MOST_RIVALS: usize = 8;

/// From a case and its right answer. `None` where it says nothing.
type Foretell<C> = dyn Fn(&C, &str) -> Option<String>;

pub struct Theory<C> {
    pub statement: Message,
    /// The keyword of the known mistake that it amounts to.
    pub mistake: Option<&'static str>,
    /// Two changes can add up to what some third thing does, so such a theory must be the only one that fits.
    pub is_compound: bool,
    foretell: Box<Foretell<C>>,
}

impl<C> Theory<C> {
    pub fn new(statement: Message, foretell: impl Fn(&C, &str) -> Option<String> + 'static) -> Self {
        Self { statement, mistake: None, is_compound: false, foretell: Box::new(foretell) }
    }

    /// `None` if the answers refute it. A few crashes may be another bug's, but many would hide the cases that tell.
    fn tally(&self, seen: &[Observation<C>]) -> Option<Foretold> {
        let mut foretold = Foretold::default();
        let mut crashes = 0;
        for observation in seen {
            match ((self.foretell)(&observation.case, &observation.expected), &observation.got) {
                (None, _) => {}
                (Some(_), None) => crashes += 1,
                (Some(forecast), Some(got)) if forecast != *got => return None,
                (Some(_), Some(_)) if observation.is_wrong() => foretold.wrong += 1,
                (Some(_), Some(_)) => foretold.right += 1,
            }
        }
        (4 * crashes <= foretold.right + foretold.wrong).then_some(foretold)
    }
}

pub fn find<S: Cases>(
    lab: &mut Lab<'_, S>,
    propose: impl Fn(&[Observation<S::Case>]) -> Vec<Theory<S::Case>>,
) -> Option<Explanation> {
    let subject = lab.subject;
    for _ in 0..ROUNDS {
        // Small wrong answers refute most theories, and do it quickly.
        lab.seen.sort_by_cached_key(|seen| (!seen.is_wrong(), subject.load(&seen.case)));
        let fits =
            |theory: &Theory<S::Case>| theory.tally(&lab.seen).is_some_and(|foretold| foretold.wrong > 0);
        let standing: Vec<_> = propose(&lab.seen).into_iter().filter(fits).take(MOST_RIVALS).collect();
        let (best, rivals) = standing.split_first()?;
        let turn = std::cell::Cell::new(0);
        let would_tell = |case: &S::Case| {
            let expected = subject.answer(case);
            let Some(forecast) = (best.foretell)(case, &expected) else { return false };
            turn.set(turn.get() + 1);
            forecast != expected
                || turn.get() % 8 == 0
                || rivals
                    .iter()
                    .any(|rival| (rival.foretell)(case, &expected).is_some_and(|other| other != forecast))
        };
        let is_pasted = lab.pasted().is_some();
        let fresh = lab.fresh(|case| is_pasted || would_tell(case));
        if let Some(foretold) = best.tally(&fresh) {
            let is_ambiguous = best.is_compound && rivals.iter().any(|rival| rival.tally(&fresh).is_some());
            return (foretold.wrong >= WRONG_ANSWERS && !is_ambiguous)
                .then(|| account(best.statement.clone(), best.mistake, foretold));
        }
    }
    None
}

pub fn account(statement: Message, mistake: Option<&'static str>, foretold: Foretold) -> Explanation {
    let evidence =
        message!("clue-foretold", answers = foretold.right + foretold.wrong, wrong = foretold.wrong);
    Explanation {
        mistake: mistake.map(|keyword| (keyword, foretold)),
        ..Explanation::complete(Clue { statement, evidence })
    }
}

/// Takes the right answer, and then the wrong one.
type Likeness = dyn Fn(&str, &str) -> bool;

pub struct Resemblance {
    statement: Message,
    holds: Box<Likeness>,
}

impl Resemblance {
    pub fn new(statement: Message, holds: impl Fn(&str, &str) -> bool + 'static) -> Self {
        Self { statement, holds: Box::new(holds) }
    }

    fn holds_for<C>(&self, wrong: &[&Observation<C>]) -> bool {
        wrong.iter().all(|seen| seen.got.as_ref().is_some_and(|got| (self.holds)(&seen.expected, got)))
    }
}

pub fn find_resemblance<S: Cases>(
    lab: &mut Lab<'_, S>,
    propose: impl Fn(&[&Observation<S::Case>]) -> Vec<Resemblance>,
) -> Option<Clue> {
    for _ in 0..ROUNDS {
        let wrong = wrong_answers(&lab.seen);
        wrong.first()?;
        let best = propose(&wrong).into_iter().find(|resemblance| resemblance.holds_for(&wrong))?;
        let fresh = lab.fresh(|_| true);
        let wrong = wrong_answers(&fresh);
        if best.holds_for(&wrong) {
            let evidence = message!("clue-held-on-wrong", answers = wrong.len());
            return (wrong.len() >= WRONG_ANSWERS).then_some(Clue { statement: best.statement, evidence });
        }
    }
    None
}

fn wrong_answers<C>(seen: &[Observation<C>]) -> Vec<&Observation<C>> {
    seen.iter().filter(|seen| seen.got.is_some() && seen.is_wrong()).collect()
}
