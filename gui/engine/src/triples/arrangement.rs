//! Some cards, laid out as triples and leftovers.

use ternion_core::triples::{Card, Hand, Score, Triple};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub triples: Vec<Triple>,
    pub leftovers: Vec<Card>,
}

impl Arrangement {
    /// The core's best, for a few cards.
    pub fn best(cards: &[Card]) -> Self {
        let hand = hand_of(cards);
        let drops = hand.drops();
        let perfect = drops.perfect().flat_map(|(triple, times)| std::iter::repeat_n(triple, times as usize));
        Self {
            triples: perfect.chain(drops.common().iter().copied()).collect(),
            leftovers: drops.leftovers().collect(),
        }
    }

    /// The cards that a hand's perfect triples leave, lowest first.
    pub fn spare_cards(hand: &Hand) -> Vec<Card> {
        let drops = hand.drops();
        let mut cards: Vec<_> =
            drops.common().iter().flat_map(|triple| triple.cards()).chain(drops.leftovers()).collect();
        cards.sort_unstable();
        cards
    }

    pub fn score(&self) -> Score {
        score_of(self.triples.iter().copied())
    }
}

pub(super) fn score_of(triples: impl Iterator<Item = Triple>) -> Score {
    triples.fold(Score::default(), |Score { perfect, common }, triple| Score {
        perfect: perfect + u32::from(triple.is_perfect()),
        common: common + u32::from(!triple.is_perfect()),
    })
}

/// The cards that each player draws from a stock.
pub(super) fn dealt(stock: &[Card]) -> [Vec<Card>; 2] {
    [0, 1].map(|first| stock.iter().copied().skip(first).step_by(2).collect())
}

pub(super) fn scores(stock: &[Card]) -> [Score; 2] {
    dealt(stock).map(|cards| hand_of(&cards).score())
}

pub(super) fn hand_of(cards: &[Card]) -> Hand {
    let mut hand = Hand::new();
    // No slice is long enough to fill a hand.
    let _ = cards.iter().try_for_each(|&card| hand.add(card));
    hand
}
