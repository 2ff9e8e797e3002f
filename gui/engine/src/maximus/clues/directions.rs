//! Reading off the direction that a program gives each army.
//!
//! Whichever way the others march, an army on top leaves just two counts possible. So each count gives one direction,
//! and is a test too: a program with another bug prints neither.

use ternion_core::text::{STATEMENT_ARMIES, STATEMENT_QUERIES};

use super::super::models::{Sweep, is_forwards, least_factor};
use super::Counts;
use crate::message;
use crate::testing::clues::{Explanation, Foretold, Lab, Observation, WRONG_ANSWERS, account};
use crate::words::{Argument, ListOf, Message};

const MOST_LISTED: usize = 8;
/// Enough to pass the next few squares of primes, which tell one sieve from another.
const ARMIES_READ: u32 = 4 * STATEMENT_QUERIES;

pub(super) fn deduce(lab: &mut Lab<'_, Counts>) -> Option<Explanation> {
    let first_wrong = *lab.all_wrong().min()?;
    let first = first_wrong.saturating_sub(3).max(1);
    let mut reading = Reading::before(first);
    let last = (first + ARMIES_READ).min(STATEMENT_ARMIES);
    let mut is_whole = true;
    // A short stretch comes first, for a program that is slow too.
    for (start, end) in
        [(first, first_wrong + WRONG_ANSWERS as u32 + 2), (first_wrong + WRONG_ANSWERS as u32 + 3, last)]
    {
        let seen =
            if is_whole { lab.observe(&(start..=end.min(last)).collect::<Vec<_>>()) } else { Vec::new() };
        is_whole &= seen.into_iter().map_while(|seen| seen).all(|seen| reading.take(&seen));
    }
    // The first wrong count is the one that suggested it.
    reading.foretold.wrong = reading.foretold.wrong.checked_sub(1).filter(|&wrong| wrong >= WRONG_ANSWERS)?;
    let mut statement = reading.statement()?;
    if reading.last < last {
        statement = message!("clue-read-so-far", statement, last = reading.last);
    }
    let mut explanation = account(statement, reading.mistake().filter(|_| is_whole), reading.foretold);
    explanation.is_complete = is_whole;
    Some(explanation)
}

struct Reading {
    sweep: Sweep,
    /// Of the armies that have been read.
    last: u32,
    /// Those that it sends the wrong way.
    strays: Vec<u32>,
    foretold: Foretold,
}

impl Reading {
    fn before(first: u32) -> Self {
        let sweep = (1..first).fold(Sweep::new(), |sweep, army| sweep.with(is_forwards(army)));
        Self { sweep, last: first - 1, strays: Vec::new(), foretold: Foretold::default() }
    }

    /// Returns whether the next army has a direction that gives this count.
    fn take(&mut self, seen: &Observation<u32>) -> bool {
        let right_way = is_forwards(seen.case);
        let fits = |way: &bool| seen.got.as_deref() == Some(&self.sweep.with(*way).count().to_string());
        let Some(way) = [right_way, !right_way].into_iter().find(fits).filter(|_| seen.case == self.last + 1)
        else {
            return false;
        };
        self.sweep = self.sweep.with(way);
        self.last = seen.case;
        self.strays.extend((way != right_way).then_some(seen.case));
        *(if seen.is_wrong() { &mut self.foretold.wrong } else { &mut self.foretold.right }) += 1;
        true
    }

    /// The known mistake that sends just these armies astray.
    fn mistake(&self) -> Option<&'static str> {
        let first = *self.strays.first()?;
        let are = |is_stray: &dyn Fn(u32) -> bool| {
            (1..=self.last).filter(|&army| is_stray(army)).eq(self.strays.iter().copied())
        };
        let from_first = |is_stray: &dyn Fn(u32) -> bool| are(&|army| army >= first && is_stray(army));
        let is_short_sieve = from_first(&|army| least_factor(army).pow(2) == army && army > 1)
            // Any sooner, and these would be the other mistakes.
            || first > 4
                && (from_first(&is_forwards)
                    || from_first(&|army| !is_forwards(army))
                    || from_first(&|army| !is_forwards(army) && least_factor(army) >= least_factor(first)));
        if self.strays == [1] {
            Some("army-1-backwards")
        } else if are(&|_| true) {
            Some("directions-swapped")
        } else if are(&|army| !is_forwards(army)) {
            Some("all-forwards")
        } else {
            is_short_sieve.then_some("short-sieve")
        }
    }

    fn statement(&self) -> Option<Message> {
        let (backwards, forwards): (Vec<u32>, Vec<u32>) =
            self.strays.iter().partition(|&&army| is_forwards(army));
        Some(match (forwards.len(), backwards.len()) {
            (0, 0) => return None,
            (count, 0) => message!("clue-marches-forwards", count, armies = listed(&forwards)),
            (0, count) => message!("clue-marches-backwards", count, armies = listed(&backwards)),
            _ => message!("clue-marches-both", forwards = listed(&forwards), backwards = listed(&backwards)),
        })
    }
}

fn listed(armies: &[u32]) -> Argument {
    let more = armies.get(MOST_LISTED).map(|_| "…".to_owned());
    ListOf::Names.join_texts(armies.iter().take(MOST_LISTED).map(u32::to_string).chain(more))
}
