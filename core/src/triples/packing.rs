//! The most triangles that a hand's spare cards make.
//!
//! Cards too high for any triangle are set aside. The search then asks "do k triangles fit?" for k
//! from `cards / 3` downwards. That fixes how many cards may go unused, which prunes almost
//! everything: the lowest card either joins two others or spends one of those skips.

use super::{Card, Triple};
use crate::chip;
use crate::divide::div_rem;
use crate::invariant::Asserted;

/// 26 spare cards make at most this many triangles.
pub(super) const MOST_COMMON: usize = 8;

/// One thing that the search for common triples does; see [`Hand::search`](super::Hand::search).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum SearchStep {
    /// It starts again with nothing dropped, and asks whether this many triples fit.
    AimFor(u8),
    /// It drops a triple. Any lower card that is in no triple is given up.
    Drop(Triple),
    /// The rest can't make up the number, so it takes the last triple back.
    TakeBack,
}

/// At most two cards of each value, in two bits a value.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spare(u32);

impl Spare {
    pub(super) const fn with(self, card: Card, copies: u32) -> Self {
        Self(self.0 + (copies << (2 * card.0)))
    }

    pub(super) const fn without(self, card: Card) -> Self {
        Self(self.0 - (1 << (2 * card.0)))
    }

    pub(super) const fn copies(self, card: Card) -> u32 {
        (self.0 >> (2 * card.0)) & 3
    }

    /// Without the highest cards that are in no triangle: those that the next two can't reach.
    fn without_unreachable(self) -> Self {
        let mut lower = Self(0);
        let mut two_below = [0, 0];
        let mut kept = Self(0);
        for card in Card::all() {
            for _ in 0..self.copies(card) {
                lower = lower.with(card, 1);
                if two_below[0] > 0 && two_below[0] + two_below[1] > card.0 {
                    kept = lower;
                }
                two_below = [two_below[1], card.0];
            }
        }
        kept
    }

    /// The lowest card that is held and is not below `value`.
    fn lowest_from<const SMALL_CHIP: bool>(self, mut value: u8) -> Option<Card> {
        let mut higher = self.0 >> (2 * value);
        if !SMALL_CHIP {
            // One instruction here, but a library call on a Cortex-M0.
            return (higher != 0).then(|| Card(value + higher.trailing_zeros().to_le_bytes()[0] / 2));
        }
        while higher != 0 {
            if higher & 3 != 0 {
                return Some(Card(value));
            }
            higher >>= 2;
            value += 1;
        }
        None
    }
}

/// One level of the search: it steps through the triangles that could be dropped next.
#[derive(Clone, Copy)]
struct Choice<const SMALL_CHIP: bool> {
    /// The cards not yet used or skipped, apart from `low`.
    cards: Spare,
    skips: u8,
    low: Card,
    /// The other two sides last tried. Values below `low` mean that none has been.
    middle: u8,
    high: u8,
}

impl<const SMALL_CHIP: bool> Choice<SMALL_CHIP> {
    const UNUSED: Self = Self { cards: Spare(0), skips: 0, low: Card::ACE, middle: 0, high: 0 };

    fn first(cards: Spare, from: Card, skips: u8) -> Option<Self> {
        let low = cards.lowest_from::<SMALL_CHIP>(from.0)?;
        Some(Self { cards: cards.without(low), skips, low, middle: 0, high: 0 })
    }

    const fn triple(self) -> Triple {
        Triple([self.low, Card(self.middle), Card(self.high)])
    }

    /// Moves to the next triangle, and returns the cards that it leaves.
    fn advance(&mut self) -> Option<Spare> {
        loop {
            if self.middle >= self.low.0 {
                let rest = self.cards.without(Card(self.middle));
                if let Some(high) = rest.lowest_from::<SMALL_CHIP>(self.high + 1)
                    && high.0 < self.low.0 + self.middle
                {
                    self.high = high.0;
                    return Some(rest.without(high));
                }
            }
            if let Some(middle) = self.cards.lowest_from::<SMALL_CHIP>(self.low.0.max(self.middle + 1)) {
                self.middle = middle.0;
                self.high = middle.0 - 1;
            } else {
                *self = Self::first(self.cards, self.low, self.skips.checked_sub(1)?)?;
            }
        }
    }
}

/// A search, and afterwards the best packing that it found.
///
/// The chip is a parameter so that a desktop can test both searches.
pub(super) struct Packing<const SMALL_CHIP: bool = { chip::IS_SMALL }> {
    // An explicit stack: recursion would need five times the RAM.
    choices: [Choice<SMALL_CHIP>; MOST_COMMON],
    len: u8,
}

impl<const SMALL_CHIP: bool> Packing<SMALL_CHIP> {
    pub(super) const fn new() -> Self {
        Self { choices: [Choice::UNUSED; MOST_COMMON], len: 0 }
    }

    /// Finds the most triangles in `cards`, and returns how many.
    pub(super) fn search(&mut self, cards: Spare) -> u8 {
        self.search_watched(cards.without_unreachable(), &mut |_| {})
    }

    /// The plain search, which sets nothing aside. It ends at the same triangles.
    pub(super) fn search_watched(&mut self, cards: Spare, visit: &mut impl FnMut(SearchStep)) -> u8 {
        let (most, left) = div_rem(Card::all().map(|card| cards.copies(card)).sum(), 3);
        let mut skips = left.to_le_bytes()[0];
        self.len = most.to_le_bytes()[0];
        while self.len > 0 && self.fit(cards, skips, visit).is_none() {
            self.len -= 1;
            skips += 3;
        }
        self.len
    }

    /// Looks for `self.len` triangles, depth first.
    fn fit(&mut self, cards: Spare, skips: u8, visit: &mut impl FnMut(SearchStep)) -> Option<()> {
        visit(SearchStep::AimFor(self.len));
        let mut depth = 0;
        self.choices[0] = Choice::first(cards, Card::ACE, skips)?;
        loop {
            let choice = self.choices.get_mut(depth).asserted()?;
            let Some(rest) = choice.advance() else {
                depth = depth.checked_sub(1)?;
                visit(SearchStep::TakeBack);
                continue;
            };
            visit(SearchStep::Drop(choice.triple()));
            depth += 1;
            if depth == usize::from(self.len) {
                return Some(());
            }
            let next = Choice::first(rest, choice.low, choice.skips)?;
            *self.choices.get_mut(depth).asserted()? = next;
        }
    }

    pub(super) fn triples(&self) -> impl Iterator<Item = Triple> {
        self.choices.iter().take(self.len.into()).map(|choice| choice.triple())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `tests/tests/triples.rs` holds the desktop's search to a table of the same hands.
    #[test]
    fn every_hand_is_packed_as_the_plain_search_packs_it_on_a_small_chip_too() {
        for number in 0..3_u32.pow(13) {
            let copies = |card: Card| number / 3_u32.pow(u32::from(card.0) - 1) % 3;
            let cards = Card::all().fold(Spare::default(), |cards, card| cards.with(card, copies(card)));
            let (mut small, mut desktop) = (Packing::<true>::new(), Packing::<false>::new());
            let mut plain = Packing::<false>::new();
            let most = plain.search_watched(cards, &mut |_| {});
            assert_eq!([small.search(cards), desktop.search(cards)], [most; 2], "hand {number}");
            assert!(small.triples().eq(plain.triples()), "hand {number}");
            assert!(desktop.triples().eq(plain.triples()), "hand {number}");
        }
    }
}
