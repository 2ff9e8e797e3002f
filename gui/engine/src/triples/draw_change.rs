//! What one draw did to a hand's best triples, and to the game.

use ternion_core::triples::{Card, Game, Hand, Outcome, Player, Triple};

use crate::message;
use crate::words::{Argument, ListOf, Message};

pub struct DrawChange {
    pub player: Player,
    pub card: Card,
    /// Both are empty unless the score rose.
    broken: Vec<Triple>,
    pub made: Vec<Triple>,
    /// If the draw changed who leads.
    new_standing: Option<Outcome>,
}

impl DrawChange {
    pub(super) fn new(before: &Game, after: &Game, player: Player, card: Card) -> Self {
        let new_standing = Some(after.outcome()).filter(|&outcome| outcome != before.outcome());
        let mut change = Self { player, card, broken: Vec::new(), made: Vec::new(), new_standing };
        let [old, new] = [before, after].map(|game| game.hand(player));
        if new.score() == old.score() {
            return change;
        }
        let common = |hand: &Hand| hand.drops().common().to_vec();
        change.broken = common(old);
        change.made.extend(Triple::new([card; 3]).filter(|_| new.score().perfect > old.score().perfect));
        for triple in common(new) {
            match change.broken.iter().position(|&kept| kept == triple) {
                Some(place) => drop(change.broken.remove(place)),
                None => change.made.push(triple),
            }
        }
        change
    }

    pub fn message(&self) -> Message {
        let list = |triples: &[Triple]| -> Argument { ListOf::Names.join_texts(triples) };
        let card = self.card.value();
        let change = match (&self.broken[..], &self.made[..]) {
            (_, []) => message!("draw-makes-nothing", card),
            ([], made) => message!("draw-makes", card, made = list(made)),
            (broken, made) => message!("draw-breaks-up", card, broken = list(broken), made = list(made)),
        };
        match self.new_standing {
            None => change,
            Some(Outcome::Tie) => message!("draw-levels", change),
            Some(Outcome::Win(leader)) => message!("draw-takes-the-lead", change, player = leader.number()),
        }
    }
}
