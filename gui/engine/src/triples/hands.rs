//! A stock as each player's cards, which is how it is edited: no change gives a card to the other player.

use ternion_core::triples::{Card, Player};

use super::arrangement::dealt;

/// A place among one player's cards. The one past the last is where the next is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub player: Player,
    pub index: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum HandsChange {
    Insert(Slot, Card),
    Replace(Slot, Card),
    Remove(Slot),
    /// Onto one of the other player's cards, the two change places.
    Drag {
        from: Slot,
        to: Slot,
    },
    Clear,
}

/// The players draw in turn, so a card that has no turn yet waits here, and is not in the stock.
#[derive(Clone, Default)]
pub struct Hands([Vec<Card>; 2]);

impl Hands {
    pub fn of(stock: &[Card]) -> Self {
        Self(dealt(stock))
    }

    pub fn cards(&self, player: Player) -> &[Card] {
        &self.0[usize::from(player.number() - 1)]
    }

    fn cards_mut(&mut self, player: Player) -> &mut Vec<Card> {
        &mut self.0[usize::from(player.number() - 1)]
    }

    pub fn card(&self, slot: Slot) -> Option<Card> {
        self.cards(slot.player).get(slot.index).copied()
    }

    pub fn end(&self, player: Player) -> Slot {
        Slot { player, index: self.cards(player).len() }
    }

    /// How many of the cards are in the stock.
    pub fn drawable(&self) -> usize {
        (2 * self.0[0].len()).min(2 * self.0[1].len() + 1)
    }

    pub fn waiting(&self) -> usize {
        self.0[0].len() + self.0[1].len() - self.drawable()
    }

    /// Whose turn it is to be dealt a card.
    pub fn next_to_draw(&self) -> Player {
        Player::drawing(self.drawable())
    }

    pub fn stock(&self) -> Vec<Card> {
        (0..self.drawable()).map(|place| self.0[place % 2][place / 2]).collect()
    }

    pub fn apply(&mut self, change: HandsChange) {
        match change {
            HandsChange::Insert(slot, card) => {
                let cards = self.cards_mut(slot.player);
                cards.insert(slot.index.min(cards.len()), card);
            }
            HandsChange::Replace(slot, card) => {
                if let Some(old) = self.cards_mut(slot.player).get_mut(slot.index) {
                    *old = card;
                }
            }
            HandsChange::Remove(slot) => {
                if self.card(slot).is_some() {
                    self.cards_mut(slot.player).remove(slot.index);
                }
            }
            HandsChange::Drag { from, to } => {
                let steps = match (self.card(from), self.card(to).filter(|_| to.player != from.player)) {
                    (None, _) => return,
                    (Some(card), None) => [HandsChange::Remove(from), HandsChange::Insert(to, card)],
                    (Some(card), Some(other)) => {
                        [HandsChange::Replace(from, other), HandsChange::Replace(to, card)]
                    }
                };
                for step in steps {
                    self.apply(step);
                }
            }
            HandsChange::Clear => *self = Self::default(),
        }
    }
}

impl Slot {
    /// Counted from 0.
    pub const fn place_in_stock(self) -> usize {
        2 * self.index + self.player.number() as usize - 1
    }
}
