//! The grid as a Markov chain, for any stock.
//!
//! Colours with the same share and gift form a *class*, and are interchangeable. A state is the pairs on
//! the grid and a *pattern*: how many colours of each class are there without a partner, as one number
//! in a mixed radix. Ten equal colours have 25 states, and sixteen unequal ones 56,751. Their steps are too many
//! to store, so each is found when it is needed.

use arrayvec::ArrayVec;

use crate::invariant::Asserted;
use crate::turtles::grid::CELLS;
use crate::turtles::{Cell, Colour, Seller, SellerGame};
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

/// The turtles on the grid that have no partner.
#[derive(Clone, Copy, Default)]
pub(super) struct Singles {
    pub(super) pattern: usize,
    /// The pattern's digits, and their sum.
    of_each_class: [u8; MOST_CLASSES],
    pub(super) count: u8,
    /// A bit for each class that has a single, and for each that has nothing but singles.
    some: u16,
    all: u16,
}

impl Singles {
    /// The states that have them: one for each number of pairs that leaves a cell free.
    #[inline(always)]
    pub(super) const fn states(&self) -> u8 {
        CELLS.saturating_sub(self.count).div_ceil(2)
    }
}

/// One way in which a box leads to a grid.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub(super) from: usize,
    pub(super) chance: f64,
    /// For the box's colour.
    pub(super) gift: u16,
}

/// Where a grid goes once a box has been put on it, and what it earns for being full.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub(super) state: usize,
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
        self.each_pattern(|singles| states += usize::from(singles.states()));
        states
    }

    /// Visits those that fit on the grid, in order of number.
    #[inline(always)]
    pub(super) fn each_pattern(&self, mut visit: impl FnMut(&Singles)) {
        let mut singles = Singles::default();
        for pattern in 0..self.patterns() {
            singles.pattern = pattern;
            if singles.count <= CELLS {
                visit(&singles);
            }
            for (place, (digit, class)) in singles.of_each_class.iter_mut().zip(&self.0).enumerate() {
                let bit = 1 << place;
                if *digit < class.size {
                    *digit += 1;
                    singles.count += 1;
                    singles.some |= bit;
                    singles.all |= u16::from(*digit == class.size) * bit;
                    break;
                }
                singles.count -= core::mem::take(digit);
                singles.some &= !bit;
                singles.all &= !bit;
            }
        }
    }

    /// Visits the classes whose `bits` are set, each with its number of singles. A test of every class would
    /// cost more than the step itself, as a processor can't foresee it.
    #[inline(always)]
    fn each_of(&self, mut bits: u16, singles: &Singles, mut visit: impl FnMut(&Class, u8)) {
        while let place = bits.trailing_zeros() as usize
            && let Some((class, &digit)) = self.0.get(place).zip(singles.of_each_class.get(place))
        {
            visit(class, digit);
            bits &= bits - 1;
        }
    }
}

pub(super) struct Chain<'a> {
    pub(super) classes: Classes,
    pub(super) states: usize,
    seller: &'a Seller,
    /// Each pattern's state with no pairs. They are whole numbers, kept in the bits of the caller's floats.
    first_states: &'a [f64],
}

impl<'a> Chain<'a> {
    /// `room` has an element for each pattern. The rules have no lines.
    pub(super) fn new(seller: &'a Seller, classes: Classes, room: &'a mut [f64]) -> Self {
        let mut states = 0;
        classes.each_pattern(|singles| {
            if let Some(first) = room.get_mut(singles.pattern).asserted() {
                *first = f64::from_bits(states as u64);
            }
            states += usize::from(singles.states());
        });
        Self { classes, states, seller, first_states: room }
    }

    #[inline(always)]
    pub(super) fn state(&self, pattern: usize, pairs: u8) -> usize {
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

    /// What a grid earns when it is checked.
    #[inline(always)]
    pub(super) fn gift_for(&self, singles: u8, pairs: u8) -> usize {
        usize::try_from(self.seller.rules().gift_for_round(0, pairs, singles)).unwrap_or(usize::MAX)
    }

    /// Visits each grid with these `singles` that a box can make, with the steps that lead to it.
    #[inline(always)]
    pub(super) fn each_arrival(&self, singles: &Singles, mut visit: impl FnMut(&[Step], Landing)) {
        let mut steps = [Step::default(); 2 * MOST_CLASSES];
        for pairs in 0..(CELLS + 1).saturating_sub(singles.count).div_ceil(2) {
            let mut count = 0;
            let mut add = |from, colours: u8, class: &Class| {
                if let Some(step) = steps.get_mut(count).asserted() {
                    *step = Step { from, chance: f64::from(colours) * class.share, gift: class.gift };
                }
                count += 1;
            };
            // The box is a new single, or else it has found its partner.
            self.classes.each_of(singles.some, singles, |class, digit| {
                add(self.state(singles.pattern - class.stride, pairs), class.size - digit + 1, class);
            });
            if pairs > 0 {
                self.classes.each_of(!singles.all, singles, |class, digit| {
                    add(self.state(singles.pattern + class.stride, pairs - 1), digit + 1, class);
                });
            }
            let landing = if singles.count + 2 * pairs < CELLS {
                Landing { state: self.state(singles.pattern, pairs), gift: 0 }
            } else {
                let staying = if singles.count == CELLS { 0 } else { singles.pattern };
                Landing { state: self.state(staying, 0), gift: self.gift_for(singles.count, pairs) }
            };
            visit(steps.get(..count).asserted().unwrap_or_default(), landing);
        }
    }

    /// The most that one box earns, leaving out any gift over `most`. Games that get one aren't followed.
    pub(super) fn longest_step(&self, most: usize) -> usize {
        let mut longest = 0;
        for singles in 0..=CELLS {
            for pairs in 0..=(CELLS - singles) / 2 {
                let for_grid = self.gift_for(singles, pairs);
                let for_colours = self.classes.0.iter().map(|class| usize::from(class.gift)).chain([0]);
                let gifts = for_colours.flat_map(|gift| [gift, gift.saturating_add(for_grid)]);
                longest = gifts.filter(|&gift| gift <= most).fold(longest, usize::max);
            }
        }
        longest
    }

    /// About how many steps there are.
    pub(super) fn steps(&self) -> usize {
        self.states.saturating_mul(self.classes.0.len() + 1)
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
        /// Some stays put: rounds mostly have an even length, and the chain would swing for long.
        const STAYING: f64 = 0.25;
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
            next.iter_mut().zip(&*shares).for_each(|(next, share)| *next = share * STAYING);
            let mut distinct = 0.0;
            self.classes.each_pattern(|singles| {
                self.each_arrival(singles, |steps, landing| {
                    let share = |step: &Step| shares.get(step.from).asserted().unwrap_or(&0.0) * step.chance;
                    let arriving: f64 = steps.iter().map(share).sum();
                    distinct += f64::from(singles.count == CELLS) * arriving;
                    if let Some(target) = next.get_mut(landing.state).asserted() {
                        *target += arriving * (1.0 - STAYING);
                    }
                });
            });
            core::mem::swap(&mut shares, &mut next);
            let change = rate_with(distinct) - core::mem::replace(&mut rate, rate_with(distinct));
            // It is shown to three decimals, and what matters is its side of 1.
            if boxes >= 40 && change.abs() <= 1e-6 * (rate - 1.0).abs().min(1.0) {
                break;
            }
        }
        Ok(rate)
    }
}
