//! One player's cards, their score, and the triples behind it.

use arrayvec::ArrayVec;

use super::packing::{MOST_COMMON, Packing, SearchStep, Spare};
use super::{Card, Triple};
use crate::divide::div_rem;
use crate::invariant::Asserted;

/// A hand already holds `u32::MAX` cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("a hand holds at most 4294967295 cards")]
#[non_exhaustive]
pub struct HandFull;

/// What a hand is worth. Scores compare as the game ranks them: perfect triples first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// Triples of three equal cards.
    pub perfect: u32,
    /// Other triangles.
    pub common: u32,
}

/// The cards that one player has drawn, counted by value.
///
/// ```
/// use ternion_core::triples::{Card, Hand, Score};
///
/// let mut hand = Hand::new();
/// for value in [1, 1, 5, 5, 9, 9] {
///     hand.add(Card::new(value).unwrap())?;
/// }
/// assert_eq!(hand.score(), Score { perfect: 0, common: 2 });
/// # Ok::<(), ternion_core::triples::HandFull>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hand {
    counts: [u32; 13],
    len: u32,
}

impl Hand {
    /// A hand with no cards.
    #[must_use]
    pub const fn new() -> Self {
        Self { counts: [0; 13], len: 0 }
    }

    /// Takes one card.
    ///
    /// # Errors
    /// If the hand is full. It stays as it was.
    #[inline]
    pub fn add(&mut self, card: Card) -> Result<(), HandFull> {
        self.len = self.len.checked_add(1).ok_or(HandFull)?;
        if let Some(count) = self.counts.get_mut(card.index()).asserted() {
            *count += 1;
        }
        Ok(())
    }

    /// Gives each hand its card of every round. The caller makes sure that neither fills.
    pub(super) fn add_rounds([first, second]: [&mut Self; 2], rounds: &[[Card; 2]]) {
        for rounds in rounds.chunks(u16::MAX.into()) {
            // One count for both cards of a round: the second card's row, and the first card's column.
            let mut table = [[0_u16; 16]; 16];
            for round in rounds {
                let both = u16::from_le_bytes(round.map(Card::value));
                if let Some(count) =
                    table.as_flattened_mut().get_mut(usize::from((both | both >> 4) & 0xFF)).asserted()
                {
                    *count += 1;
                }
            }
            let mut columns = [0; 16];
            for (count, row) in second.counts.iter_mut().zip(&table[1..]) {
                *count += u32::from(row.iter().sum::<u16>());
                columns.iter_mut().zip(row).for_each(|(sum, count)| *sum += count);
            }
            first.counts.iter_mut().zip(&columns[1..]).for_each(|(count, &more)| *count += u32::from(more));
        }
        for hand in [first, second] {
            hand.len += u32::try_from(rounds.len()).asserted().unwrap_or(0);
        }
    }

    /// How many cards the hand holds.
    #[must_use]
    pub const fn len(&self) -> u32 {
        self.len
    }

    /// Whether the hand holds no card.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many copies of `card` the hand holds.
    #[must_use]
    pub fn count(&self, card: Card) -> u32 {
        *self.counts.get(card.index()).asserted().unwrap_or(&0)
    }

    /// The best score that these cards allow.
    #[must_use]
    pub fn score(&self) -> Score {
        let (perfect, spare) = self.take_perfect();
        Score { perfect, common: <Packing>::new().search(spare).into() }
    }

    /// One way to reach [`score`](Self::score), always the same for the same cards.
    #[must_use]
    pub fn drops(&self) -> Drops<'_> {
        let (_, mut leftovers) = self.take_perfect();
        let mut packing = <Packing>::new();
        packing.search(leftovers);
        let mut common = ArrayVec::new();
        for triple in packing.triples() {
            leftovers = triple.cards().into_iter().fold(leftovers, Spare::without);
            let _ = common.try_push(triple).asserted();
        }
        Drops { hand: self, common, leftovers }
    }

    /// Passes `visit` each step of the search that [`drops`](Self::drops) makes among the cards that
    /// perfect triples leave. What stands dropped after the last step is its common triples.
    pub fn search(&self, mut visit: impl FnMut(SearchStep)) {
        <Packing>::new().search_watched(self.take_perfect().1, &mut visit);
    }

    /// The number of perfect triples, and the cards that they leave.
    pub(super) fn take_perfect(&self) -> (u32, Spare) {
        Card::all().zip(&self.counts).fold((0, Spare::default()), |(perfect, spare), (card, count)| {
            let (triples, left) = div_rem(*count, 3);
            (perfect + triples, spare.with(card, left))
        })
    }
}

/// The triples that a hand drops, and the cards left over.
#[derive(Clone, Debug)]
pub struct Drops<'a> {
    hand: &'a Hand,
    common: ArrayVec<Triple, MOST_COMMON>,
    leftovers: Spare,
}

impl Drops<'_> {
    /// Each perfect triple, lowest first, with the number of times that it is dropped.
    pub fn perfect(&self) -> impl Iterator<Item = (Triple, u32)> {
        let all = Card::all().map(|card| (Triple([card; 3]), div_rem(self.hand.count(card), 3).0));
        all.filter(|&(_, times)| times > 0)
    }

    /// The common triples, in order of their lowest card.
    #[must_use]
    pub fn common(&self) -> &[Triple] {
        &self.common
    }

    /// The cards in no triple, lowest first.
    pub fn leftovers(&self) -> impl Iterator<Item = Card> {
        Card::all().flat_map(|card| (0..self.leftovers.copies(card)).map(move |_| card))
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Drops<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Drops {{ hand: {}, common: {} }}", self.hand, self.common());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_hand_refuses_a_card_and_keeps_its_score() {
        let mut hand = Hand::new();
        hand.counts[0] = u32::MAX - 1;
        hand.len = u32::MAX - 1;
        assert_eq!(hand.add(Card::ACE), Ok(()));
        assert_eq!(hand.add(Card::ACE), Err(HandFull));
        assert_eq!(hand.score(), Score { perfect: u32::MAX / 3, common: 0 });
    }
}
