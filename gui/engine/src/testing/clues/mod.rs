//! Clues: statements about what a wrong program does, found by experiment.
//!
//! Each is proposed from the answers seen so far, and then tried on fresh cases that were chosen to refute it. The
//! searches are shared. A puzzle gives them its cases, their traits and its theories, as a [`Subject`].

mod carry_over;
mod cases;
mod clue;
mod lab;
mod nearest;
mod separation;
mod slips;
mod theory;

pub use cases::{Cases, Trait};
pub use clue::{Clue, Explanation, Foretold, quoted};
pub use lab::{FailingInputs, Lab, Observation, Reply, Source};
pub use theory::{Resemblance, Theory, WRONG_ANSWERS, account};

/// A puzzle's own experiments.
pub trait Subject: Cases + Sized {
    /// Families of wrong programs, the simplest first. They may be fitted to the answers `seen`.
    fn theories(&self, seen: &[Observation<Self::Case>]) -> Vec<Theory<Self::Case>>;

    /// What the `wrong` answers may have in common with the right ones.
    fn resemblances(&self, wrong: &[&Observation<Self::Case>]) -> Vec<Resemblance>;

    /// Works out from the answers a whole account of them.
    fn deduce(&self, _: &mut Lab<'_, Self>) -> Option<Explanation> {
        None
    }

    /// Reads off something that the program works out and doesn't print.
    fn measure(&self, _: &mut Lab<'_, Self>) -> Option<Clue> {
        None
    }

    /// Finds where in the failing case it goes wrong.
    fn localise(&self, _: &mut Lab<'_, Self>) -> Option<Clue> {
        None
    }
}

pub fn explain<S: Subject>(subject: &S, source: Source<'_>) -> Explanation {
    let mut lab = Lab::new(subject, source);
    let explanation = search(subject, &mut lab);
    let smallest = lab.all_wrong().min_by_key(|case| subject.load(case));
    Explanation {
        smallest_wrong: smallest.map(|case| subject.input(std::slice::from_ref(case))),
        ..explanation
    }
}

fn search<S: Subject>(subject: &S, lab: &mut Lab<'_, S>) -> Explanation {
    if let Some(clue) = slips::find(lab) {
        return Explanation::complete(clue);
    } else if let Some(clues) = carry_over::find(lab) {
        return Explanation { clues, ..Explanation::default() };
    }
    lab.survey();
    if let Some(explanation) =
        subject.deduce(lab).or_else(|| theory::find(lab, |seen| subject.theories(seen)))
    {
        return explanation;
    }
    let mut clues: Vec<Clue> = subject.measure(lab).into_iter().collect();
    clues.extend(separation::find(lab));
    clues.extend(theory::find_resemblance(lab, |wrong| subject.resemblances(wrong)));
    if clues.len() < 2 {
        clues.extend(subject.localise(lab).or_else(|| nearest::find(lab)));
    }
    clues.truncate(2);
    Explanation { clues, ..Explanation::default() }
}

/// Inputs that are one small change away from the last case of `input`.
pub fn variations<S: Subject>(subject: &S, input: &str, count: usize) -> Vec<String> {
    let mut dice = ternion_core::Dice::new(0);
    let mut cases = subject.cases_in(input);
    let Some(last) = cases.pop() else { return Vec::new() };
    (0..count).map(|_| subject.input(&[&cases[..], &[subject.varied(&last, &mut dice).0]].concat())).collect()
}
