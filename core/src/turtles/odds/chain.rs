//! The grid as a Markov chain, for any stock.
//!
//! Colours with the same share and gift form a *class*, and are interchangeable. A state is the pairs on
//! the grid and a *pattern*: how many colours of each class are there without a partner, as one number
//! in a mixed radix. Ten equal colours have 25 states, and sixteen unequal ones 56,751. Their steps are too many
//! to store, so each is found when it is needed, by opening a box in a real [`Tally`].

use arrayvec::ArrayVec;

use crate::invariant::Asserted;
use crate::turtles::grid::CELLS;
use crate::turtles::{Cell, Colour, Rules, Seller, SellerGame, Tally};
use crate::work::report;
use crate::{Unfinished, Watcher};

const MOST_CLASSES: usize = Colour::COUNT as usize;

struct Class {
    size: u8,
    /// Of each of its colours.
    share: f64,
    gift: u16,
    /// What one more of its colours adds to a pattern.
    stride: usize,
}

impl Class {
    fn holds(&self, seller: &Seller, colour: Colour) -> bool {
        (self.share.to_bits(), self.gift) == (seller.share(colour).to_bits(), seller.gift(colour))
    }
}

pub(super) struct Classes(ArrayVec<Class, MOST_CLASSES>);

/// What is on the grid.
#[derive(Clone, Copy, Default)]
pub(super) struct Holding {
    pattern: usize,
    /// The pattern's digits, and their sum.
    singles: [u8; MOST_CLASSES],
    unmatched: u8,
    pairs: u8,
}

pub(super) struct Step {
    pub(super) chance: f64,
    pub(super) to: usize,
    pub(super) gift: usize,
}

impl Classes {
    pub(super) fn of(seller: &Seller) -> Self {
        let mut classes = ArrayVec::<Class, MOST_CLASSES>::new();
        for colour in seller.colours() {
            let share = seller.share(colour);
            let gift = seller.gift(colour);
            match classes.iter_mut().find(|class| class.holds(seller, colour)) {
                Some(class) => class.size += 1,
                None => drop(classes.try_push(Class { size: 1, share, gift, stride: 0 }).asserted()),
            }
        }
        let mut stride = 1_usize;
        for class in &mut classes {
            class.stride = stride;
            stride = stride.saturating_mul(usize::from(class.size) + 1);
        }
        Self(classes)
    }

    pub(super) fn patterns(&self) -> usize {
        self.0.last().map_or(1, |class| class.stride.saturating_mul(usize::from(class.size) + 1))
    }

    pub(super) fn states(&self) -> usize {
        let mut states = 0;
        self.each_state(|state, _| states = state + 1);
        states
    }

    /// Visits the states in order of number.
    #[inline]
    pub(super) fn each_state(&self, mut visit: impl FnMut(usize, &Holding)) {
        let mut holding = Holding::default();
        let mut state = 0;
        for pattern in 0..self.patterns() {
            holding.pattern = pattern;
            holding.pairs = 0;
            while holding.unmatched + 2 * holding.pairs < CELLS {
                visit(state, &holding);
                state += 1;
                holding.pairs += 1;
            }
            for (singles, class) in holding.singles.iter_mut().zip(&self.0) {
                if *singles < class.size {
                    *singles += 1;
                    holding.unmatched += 1;
                    break;
                }
                holding.unmatched -= core::mem::take(singles);
            }
        }
    }
}

pub(super) struct Chain<'a> {
    pub(super) classes: Classes,
    pub(super) states: usize,
    seller: &'a Seller,
    /// Each pattern's state with no pairs. They are whole numbers, kept in the bits of the caller's floats.
    first_states: &'a [f64],
    tally: Tally,
}

impl<'a> Chain<'a> {
    /// `room` has an element for each pattern. `None` if the rules have lines.
    pub(super) fn new(seller: &'a Seller, classes: Classes, room: &'a mut [f64]) -> Option<Self> {
        classes.each_state(|state, holding| {
            if let Some(first) = room.get_mut(holding.pattern).filter(|_| holding.pairs == 0) {
                *first = f64::from_bits(state as u64);
            }
        });
        Some(Self {
            states: classes.states(),
            classes,
            seller,
            first_states: room,
            // A class carries its own gift.
            tally: Tally::new(Rules { lucky: None, ..*seller.rules() }, 0)?,
        })
    }

    #[inline]
    fn state(&self, pattern: usize, pairs: u8) -> usize {
        let first = self.first_states.get(pattern).and_then(|first| usize::try_from(first.to_bits()).ok());
        first.asserted().unwrap_or(0) + usize::from(pairs)
    }

    /// `None` if the grid holds a colour that the stock lacks.
    pub(super) fn state_of(&self, game: &SellerGame) -> Option<usize> {
        let turtles = || Cell::all().filter_map(|cell| game.grid().get(cell));
        let mut pattern = 0;
        let mut pairs = 0;
        for (index, colour) in turtles().enumerate() {
            let stride = self.classes.0.iter().find(|class| class.holds(self.seller, colour))?.stride;
            if turtles().take(index).filter(|&earlier| earlier == colour).count() % 2 == 0 {
                pattern += stride;
            } else {
                pattern -= stride;
                pairs += 1;
            }
        }
        Some(self.state(pattern, pairs))
    }

    /// Visits what the next box can do. If it `is_last` of those owed and isn't lucky, it ends the round.
    #[inline]
    pub(super) fn each_step(&self, from: &Holding, is_last: bool, mut visit: impl FnMut(Step)) {
        for has_partner in [false, true].into_iter().take(1 + usize::from(from.unmatched > 0)) {
            let after = |owed| {
                let held = from.unmatched + 2 * from.pairs;
                let odd = u16::from(has_partner);
                let mut tally = Tally { odd, held, unmatched: from.unmatched, owed, ..self.tally.clone() };
                let _ = tally.open(Colour(0)).asserted();
                let gift = usize::try_from(tally.owed + 1 - owed).unwrap_or(usize::MAX);
                (gift, (tally.held - tally.unmatched) / 2, tally.unmatched == 0)
            };
            let lucky = after(2);
            let plain = if is_last { after(1) } else { lucky };
            for (class, &singles) in self.classes.0.iter().zip(&from.singles) {
                let colours = if has_partner { singles } else { class.size - singles };
                if colours > 0 && class.share > 0.0 {
                    let (gift, pairs, has_no_single) = if class.gift > 0 { lucky } else { plain };
                    let pattern = match (has_no_single, has_partner) {
                        (true, _) => 0,
                        (false, true) => from.pattern - class.stride,
                        (false, false) => from.pattern + class.stride,
                    };
                    visit(Step {
                        chance: f64::from(colours) * class.share,
                        to: self.state(pattern, pairs),
                        gift: gift.saturating_add(class.gift.into()),
                    });
                }
            }
        }
    }

    /// The boxes that a box earns on average, when the boxes owed never run out. Each of `room` has an
    /// element for each state.
    ///
    /// Then every turtle leaves in a pair or among nine different ones, so only the share of those is sought.
    pub(super) fn gift_rate(
        &self,
        room: [&mut [f64]; 2],
        watcher: &mut Watcher<'_>,
    ) -> Result<f64, Unfinished> {
        let rules = self.seller.rules();
        let lucky_rate = self.seller.lucky_rate();
        let rate_with = |distinct: f64| {
            let pairs = (1.0 - f64::from(CELLS) * distinct) / 2.0;
            lucky_rate + pairs * f64::from(rules.pair) + distinct * f64::from(rules.distinct)
        };
        let [mut shares, mut next] = room;
        let mut rate = rate_with(0.0);
        for (state, share) in shares.iter_mut().enumerate() {
            *share = f64::from(state == 0);
        }
        for boxes in 0..2000 {
            report(watcher, 0, 1)?;
            // Half stays put: rounds mostly have an even length, and the chain would swing for long.
            next.iter_mut().zip(&*shares).for_each(|(next, share)| *next = share / 2.0);
            let mut distinct = 0.0;
            self.classes.each_state(|state, holding| {
                let share = shares.get(state).copied().asserted().unwrap_or(0.0);
                self.each_step(holding, false, |step| {
                    distinct +=
                        f64::from(holding.unmatched == CELLS - 1 && step.to == 0) * share * step.chance;
                    if let Some(target) = next.get_mut(step.to).asserted() {
                        *target += share * step.chance / 2.0;
                    }
                });
            });
            core::mem::swap(&mut shares, &mut next);
            let change = rate_with(distinct) - core::mem::replace(&mut rate, rate_with(distinct));
            // It is shown to three decimals, and what matters is its side of 1.
            if boxes >= 60 && change.abs() <= 1e-6 * (rate - 1.0).abs().min(1.0) {
                break;
            }
        }
        Ok(rate)
    }
}
