//! Triples by hand: take one hand's cards into the best triples.

use serde::{Deserialize, Serialize};
use ternion_core::Dice;
use ternion_core::triples::{Card, Hand, Score, Triple};

use super::arrangement::{Arrangement, hand_of, score_of};
use super::greedy::{Greedy, packable_hand};
use crate::message;
use crate::play::{Difficulty, Playable, by_number};
use crate::words::Message;

/// A card's place in the hand as it was dealt, which tells equal cards apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CardPlace(pub u8);

#[derive(Clone, Serialize, Deserialize)]
pub struct DealtHand {
    #[serde(with = "by_number")]
    cards: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableMove {
    Drop([CardPlace; 3]),
    /// Breaks up the triple that holds this card.
    TakeBack(CardPlace),
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDrop {
    /// The cards, lowest first.
    NotATriangle([Card; 3]),
    /// The cards are not where the move needs them, or the game is over.
    NotPossible,
}

/// The least that has to change for the best score: these triples, and the cards in hand, make those.
#[derive(Debug, PartialEq, Eq)]
pub struct Swap {
    pub broken: Vec<Triple>,
    pub made: Vec<Triple>,
}

#[derive(Clone)]
pub struct Table {
    cards: Vec<Card>,
    dropped: Vec<([CardPlace; 3], Triple)>,
    is_finished: bool,
}

impl Table {
    /// The search for a swap tries every subset of the triples on the table.
    pub const MOST_CARDS: u32 = 27;

    /// A player's hand from the input, as a game. `None` if it is too large or too small.
    pub fn setup_for(hand: &Hand) -> Option<DealtHand> {
        let cards = Card::all().flat_map(|card| std::iter::repeat_n(card, hand.count(card) as usize));
        (3..=Self::MOST_CARDS).contains(&hand.len()).then(|| DealtHand { cards: cards.collect() })
    }

    pub fn places(&self) -> impl Iterator<Item = CardPlace> + use<> {
        (0..self.cards.len() as u8).map(CardPlace)
    }

    pub fn card(&self, place: CardPlace) -> Card {
        self.cards[usize::from(place.0)]
    }

    pub fn is_in_hand(&self, place: CardPlace) -> bool {
        usize::from(place.0) < self.cards.len()
            && !self.dropped.iter().any(|(places, _)| places.contains(&place))
    }

    pub fn dropped(&self) -> &[([CardPlace; 3], Triple)] {
        &self.dropped
    }

    pub fn in_hand(&self) -> Vec<Card> {
        self.places().filter(|&place| self.is_in_hand(place)).map(|place| self.card(place)).collect()
    }

    pub fn score(&self) -> Score {
        score_of(self.dropped.iter().map(|&(_, triple)| triple))
    }

    pub fn best(&self) -> Arrangement {
        Arrangement::best(&self.cards)
    }

    /// Both lists are empty if the table already holds the best score.
    pub fn swap(&self) -> Swap {
        let best = hand_of(&self.cards).score();
        let mut choices: Vec<u32> = (0..1 << self.dropped.len()).collect();
        choices.sort_by_key(|choice| choice.count_ones());
        let swap = choices.into_iter().find_map(|choice| {
            let triples = |is_broken| {
                let chosen = self
                    .dropped
                    .iter()
                    .enumerate()
                    .filter(move |(index, _)| (choice >> index & 1 == 1) == is_broken);
                chosen.map(|(_, &(_, triple))| triple)
            };
            let free: Vec<Card> = triples(true).flat_map(Triple::cards).chain(self.in_hand()).collect();
            let made = Arrangement::best(&free).triples;
            (score_of(triples(false).chain(made.iter().copied())) == best)
                .then(|| Swap { broken: triples(true).collect(), made })
        });
        swap.expect("breaking up every triple frees the whole hand")
    }

    /// The triple that `step` drops, if it drops one.
    pub fn triple_of(&self, step: TableMove) -> Option<Triple> {
        let TableMove::Drop(places) = step else { return None };
        Triple::new(places.map(|place| self.card(place)))
    }

    fn places_of(&self, triple: Triple) -> Option<[CardPlace; 3]> {
        let mut in_hand = self.places().filter(|&place| self.is_in_hand(place));
        let [low, middle, high] = triple.cards().map(|card| in_hand.find(|&place| self.card(place) == card));
        Some([low?, middle?, high?])
    }
}

impl Playable for Table {
    type Setup = DealtHand;
    type Move = TableMove;
    type Refusal = NoDrop;

    fn deal(dice: &mut Dice, difficulty: Difficulty) -> DealtHand {
        let (triples, beaten): (_, &[Greedy]) = match difficulty {
            Difficulty::Easy => (2, &[]),
            Difficulty::Medium => (4, &[Greedy::FromTheBottom, Greedy::FromTheTop]),
            Difficulty::Hard => (5, &Greedy::ALL),
        };
        loop {
            let mut cards = packable_hand(dice, triples);
            let is_solved_by = |method: &Greedy| method.pack(&cards).triples.len() == triples;
            // The rarest loss first, as most hands are turned down.
            let mut methods = Greedy::ALL.iter().rev();
            if methods.all(|method| {
                if beaten.contains(method) { method.loses_on(&cards) } else { is_solved_by(method) }
            }) {
                if difficulty == Difficulty::Easy {
                    // A perfect triple to spot, of a value that the others don't use.
                    let unused: Vec<Card> = Card::all().filter(|card| !cards.contains(card)).collect();
                    cards.extend([crate::testing::pick(dice, &unused); 3]);
                    cards.sort_unstable();
                }
                return DealtHand { cards };
            }
        }
    }

    fn start(setup: &DealtHand) -> Option<Self> {
        let cards = Self::setup_for(&hand_of(&setup.cards))?.cards;
        Some(Self { cards, dropped: Vec::new(), is_finished: false })
    }

    fn after(&self, step: TableMove) -> Result<Self, NoDrop> {
        let mut next = Some(self.clone()).filter(|_| !self.is_finished).ok_or(NoDrop::NotPossible)?;
        match step {
            TableMove::Drop(mut places) => {
                places.sort_unstable();
                if places[0] == places[1]
                    || places[1] == places[2]
                    || !places.iter().all(|&place| self.is_in_hand(place))
                {
                    return Err(NoDrop::NotPossible);
                }
                let cards = places.map(|place| self.card(place));
                next.dropped.push((places, Triple::new(cards).ok_or(NoDrop::NotATriangle(cards))?));
            }
            TableMove::TakeBack(place) => {
                let holder = self.dropped.iter().position(|(places, _)| places.contains(&place));
                next.dropped.remove(holder.ok_or(NoDrop::NotPossible)?);
            }
            TableMove::Finish => next.is_finished = true,
        }
        Ok(next)
    }

    fn hint(&self) -> Option<TableMove> {
        let swap = (!self.is_finished).then(|| self.swap())?;
        Some(match (swap.broken.first(), swap.made.first()) {
            (Some(&broken), _) => {
                TableMove::TakeBack(self.dropped.iter().find(|held| held.1 == broken)?.0[0])
            }
            (None, Some(&made)) => TableMove::Drop(self.places_of(made)?),
            (None, None) => TableMove::Finish,
        })
    }

    fn mistake(&self, step: TableMove) -> Message {
        if let Some(triple) = self.triple_of(step) {
            return message!("table-mistake-drop", cards = triple.to_string());
        }
        let left: Vec<_> = self.swap().made.iter().map(Triple::to_string).collect();
        message!("table-mistake-finish", cards = left.join(" "))
    }

    fn is_on_course(&self) -> bool {
        let still_to_drop =
            if self.is_finished { Vec::new() } else { Arrangement::best(&self.in_hand()).triples };
        score_of(self.dropped.iter().map(|&(_, triple)| triple).chain(still_to_drop))
            == hand_of(&self.cards).score()
    }

    fn is_over(&self) -> bool {
        self.is_finished
    }
}
