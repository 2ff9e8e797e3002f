//! What the editor of cards has that the text can't: cards that wait for their turn, and cleared hands.

use ternion_core::triples::Card;

use super::hands::{Hands, HandsChange};
use super::stocks::StockChange;

/// The earliest drafts are forgotten beyond this.
const MOST_CARDS_KEPT: usize = 2_000_000;

/// A case's hands after one change.
struct Draft {
    case: usize,
    /// What the text had for the case then.
    stock: Vec<Card>,
    hands: Hands,
    /// If so, the text's own Undo takes it back.
    changed_the_text: bool,
}

#[derive(Default)]
pub struct Drafts {
    made: Vec<Draft>,
    case: usize,
    /// What the text has for that case, or is about to have.
    stock: Vec<Card>,
    hands: Hands,
}

impl Drafts {
    pub const fn hands(&self) -> &Hands {
        &self.hands
    }

    pub fn is_of(&self, case: usize, stock: &[Card]) -> bool {
        self.case == case && self.stock == stock
    }

    /// Its hands are as they were last left with this stock.
    pub fn turn_to(&mut self, case: usize, stock: &[Card]) {
        (self.case, self.stock) = (case, stock.to_vec());
        self.restore();
    }

    fn restore(&mut self) {
        self.hands =
            self.latest().map_or_else(|| Hands::of(&self.stock), |place| self.made[place].hands.clone());
    }

    fn latest(&self) -> Option<usize> {
        self.made.iter().rposition(|draft| self.is_of(draft.case, &draft.stock))
    }

    /// Returns what the text needs.
    pub fn apply(&mut self, change: HandsChange) -> Option<StockChange> {
        self.hands.apply(change);
        let to = Some(self.hands.stock()).filter(|stock| !stock.is_empty() && *stock != self.stock);
        let edit =
            to.map(|to| StockChange::Cards { from: std::mem::replace(&mut self.stock, to.clone()), to });
        let (stock, hands) = (self.stock.clone(), self.hands.clone());
        self.made.drain(..self.made.len().saturating_sub(MOST_CARDS_KEPT / stock.len().max(1000)));
        self.made.push(Draft { case: self.case, stock, hands, changed_the_text: edit.is_some() });
        edit
    }

    /// Takes back the case's last change, if the text has no trace of it.
    pub fn undo(&mut self) -> bool {
        let place = self.latest().filter(|&place| !self.made[place].changed_the_text);
        if let Some(place) = place {
            self.made.remove(place);
            self.restore();
        }
        place.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.made.last().is_some_and(|draft| draft.case == self.case && !draft.changed_the_text)
    }
}
