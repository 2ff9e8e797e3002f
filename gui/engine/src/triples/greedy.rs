//! The tempting ways to pack a hand, none of which is always right.

use ternion_core::Dice;
use ternion_core::triples::{Card, Triple};

use super::arrangement::{Arrangement, hand_of};
use crate::message;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Greedy {
    /// Sorted neighbours, from the lowest card up.
    FromTheBottom,
    FromTheTop,
    /// The lowest card with the first pair that fits it.
    FirstFit,
}

impl Greedy {
    pub const ALL: [Self; 3] = [Self::FromTheBottom, Self::FromTheTop, Self::FirstFit];

    pub fn name(self) -> Message {
        match self {
            Self::FromTheBottom => message!("greedy-bottom"),
            Self::FromTheTop => message!("greedy-top"),
            Self::FirstFit => message!("greedy-first-fit"),
        }
    }

    pub fn method(self) -> Message {
        match self {
            Self::FromTheBottom => message!("greedy-bottom-method"),
            Self::FromTheTop => message!("greedy-top-method"),
            Self::FirstFit => message!("greedy-first-fit-method"),
        }
    }

    /// Packs `spare` cards, which are sorted and have no perfect triple.
    pub fn pack(self, spare: &[Card]) -> Arrangement {
        let mut cards = spare.to_vec();
        let mut packed = Arrangement::default();
        if self == Self::FromTheTop {
            cards.reverse();
        }
        while let Some(&first) = cards.first() {
            let reach = if self == Self::FirstFit { cards.len() } else { cards.len().min(3) };
            let mut pairs =
                (1..reach).flat_map(|second| (second + 1..reach).map(move |third| (second, third)));
            match pairs.find_map(|pair| Some((pair, Triple::new([first, cards[pair.0], cards[pair.1]])?))) {
                Some(((second, third), triple)) => {
                    cards.remove(third);
                    cards.remove(second);
                    packed.triples.push(triple);
                }
                None => packed.leftovers.push(first),
            }
            cards.remove(0);
        }
        packed.leftovers.sort_unstable();
        packed
    }

    /// Whether it finds fewer triples than there are in `spare` cards, and strands the rest: no triangle
    /// is left among them, so a second look would not save it.
    pub fn loses_on(self, spare: &[Card]) -> bool {
        let packed = self.pack(spare);
        let best = hand_of(spare).score();
        packed.score() < best && hand_of(&packed.leftovers).score().common == 0
    }
}

/// Sorted cards that make `triples` common triples, with none left over and no three alike.
pub(super) fn packable_hand(dice: &mut Dice, triples: usize) -> Vec<Card> {
    let mut cards = Vec::new();
    while cards.len() < 3 * triples {
        // Triangles that only just close leave the least room for a wrong choice.
        let (low, middle) = (dice.card(), dice.card());
        let high = Card::new((low.value() + middle.value()).saturating_sub(1 + dice.below(2) as u8));
        if let Some(triple) = high.and_then(|high| Triple::new([low, middle, high])) {
            cards.extend(triple.cards());
            if triple.cards().iter().any(|card| cards.iter().filter(|&other| other == card).count() > 2) {
                cards.truncate(cards.len() - 3);
            }
        }
        // The low cards may have run out.
        if dice.below(60) == 0 {
            cards.clear();
        }
    }
    cards.sort_unstable();
    cards
}

/// A small hand on which `method` loses.
pub fn greedy_trap(method: Greedy, seed: u32) -> Vec<Card> {
    let mut dice = Dice::new(seed.into());
    loop {
        let cards = packable_hand(&mut dice, 2 + seed as usize % 2);
        if method.loses_on(&cards) {
            return cards;
        }
    }
}
