//! What a seller owes for rounds that they cut short.

use serde::{Deserialize, Serialize};

use super::{LiveRound, LoggedRound};
use crate::message;
use crate::words::Message;

/// Links hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Debt {
    pub rounds: u64,
    pub rounds_cut_short: u64,
    pub boxes: u64,
    /// At what a box cost in each of those rounds.
    pub money: f64,
    /// Owed in rounds that are still being opened.
    pub boxes_to_come: u64,
}

impl Debt {
    pub fn of<'a>(rounds: impl IntoIterator<Item = &'a LoggedRound>) -> Self {
        let mut debt = Self::default();
        for round in rounds {
            let owed = LiveRound::new(round).game.owed();
            let offer = round.terms().offer;
            debt.rounds += 1;
            if round.is_closed {
                debt.rounds_cut_short += u64::from(owed > 0);
                debt.boxes += owed;
                debt.money += owed as f64 * offer.price / f64::from(offer.boxes);
            } else {
                debt.boxes_to_come += owed;
            }
        }
        debt
    }

    /// `None` if there is no round.
    pub fn message(self) -> Option<Message> {
        let Self { rounds, rounds_cut_short: short, boxes, money, boxes_to_come } = self;
        let settled = match boxes {
            0 => message!("debt-none", rounds),
            _ => message!("debt", boxes, money = format!("{money:.2}"), short, rounds),
        };
        (rounds > 0).then(|| match boxes_to_come {
            0 => settled,
            boxes => message!("debt-and-to-come", settled, boxes),
        })
    }
}
