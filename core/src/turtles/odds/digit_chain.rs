//! The grid as a Markov chain for the ten equal digits, one box a step. It is small enough to tabulate.
//!
//! Colours are alike apart from the lucky one, so a grid is summed up by the turtles on it, how many
//! have no partner, and whether the lucky colour is one of those. The steps between these states are
//! found by opening each colour in a real [`Tally`], so no rule is stated here.

use crate::turtles::grid::CELLS;
use crate::turtles::{Colour, Rules, Tally};

/// 25 ways to hold up to eight turtles as pairs and singles, each with and without a lucky single.
pub(super) const STATES: usize = 50;

/// The colours that lead to the same result.
#[derive(Clone, Copy, Default)]
pub(super) struct Transition {
    pub(super) colours: u8,
    pub(super) to: u8,
    pub(super) gift: u32,
}

/// From one state: a colour without a partner, a new colour, and the lucky one.
type Transitions = [Transition; 3];

pub(super) struct Chain {
    /// When more boxes are owed after this one.
    pub(super) usual: [Transitions; STATES],
    /// When this is the last box owed, which ends the round early.
    pub(super) last: [Transitions; STATES],
}

impl Chain {
    /// `None` if the rules have lines.
    pub(super) fn new(rules: Rules) -> Option<Self> {
        let mut chain =
            Self { usual: [Transitions::default(); STATES], last: [Transitions::default(); STATES] };
        let lucky = rules.lucky.map_or(0, Colour::bit);
        for (table, owed) in [(&mut chain.usual, 2), (&mut chain.last, 1)] {
            for (held, unmatched) in
                (0..CELLS).flat_map(|held| (0..=held / 2).map(move |pairs| (held, held - 2 * pairs)))
            {
                for first in [0, lucky] {
                    let others = Colour::all().map(Colour::bit).filter(|&bit| bit != lucky);
                    let odd = core::iter::once(first)
                        .filter(|&bit| bit != 0)
                        .chain(others)
                        .take(unmatched.into())
                        .sum();
                    let tally = Tally { odd, held, unmatched, ..Tally::new(rules, owed)? };
                    *table.get_mut(usize::from(state_of(&tally, lucky)))? = transitions_from(&tally, lucky)?;
                }
            }
        }
        Some(chain)
    }

    /// The boxes that a box earns on average, when the boxes owed never run out.
    pub(super) fn gift_rate(&self) -> f64 {
        let (mut shares, mut rate) = ([0.0; STATES], 0.0);
        shares[0] = 1.0;
        for _ in 0..2000 {
            // Half stays put: rounds mostly have an even length, and the chain would swing for long.
            let mut next = shares.map(|share| share / 2.0);
            rate = 0.0;
            for (share, steps) in shares.iter().zip(&self.usual) {
                for step in steps {
                    let flow = share * step.chance();
                    rate += flow * f64::from(step.gift);
                    if let Some(target) = next.get_mut(usize::from(step.to)) {
                        *target += flow / 2.0;
                    }
                }
            }
            shares = next;
        }
        rate
    }
}

impl Transition {
    pub(super) fn chance(self) -> f64 {
        f64::from(self.colours) * 0.1
    }
}

fn state_of(tally: &Tally, lucky: u16) -> u8 {
    let with_fewer_turtles = (tally.held + 1) * (tally.held + 1) / 4;
    2 * (with_fewer_turtles + (tally.held - tally.unmatched) / 2) + u8::from(tally.odd & lucky != 0)
}

fn transitions_from(tally: &Tally, lucky: u16) -> Option<Transitions> {
    let mut steps = Transitions::default();
    for colour in Colour::all() {
        let mut next = tally.clone();
        next.open(colour).ok()?;
        let (to, gift) = (state_of(&next, lucky), u32::try_from(next.owed() + 1 - tally.owed()).ok()?);
        let step = steps.iter_mut().find(|step| step.colours == 0 || (step.to, step.gift) == (to, gift))?;
        *step = Transition { colours: step.colours + 1, to, gift };
    }
    Some(steps)
}
