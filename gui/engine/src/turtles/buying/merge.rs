//! Sellers and their rounds, as two windows have left them. [`crate::records`] explains the three sides.

use std::sync::Arc;

use super::kept_seller::KeptSeller;
use super::round::LoggedRound;
use crate::message;
use crate::records::{self, Mergeable, RecordId, latest};
use crate::words::Message;

pub fn merge_sellers(base: &[KeptSeller], mine: &[KeptSeller], theirs: &[KeptSeller]) -> Vec<KeptSeller> {
    records::merge(base, mine, theirs)
}

/// Says what `after` lacks that `before` has, unless it only adds to it.
pub fn first_replaced(before: &[KeptSeller], after: &[KeptSeller]) -> Option<Message> {
    before.iter().find_map(|seller| {
        let name = seller.title();
        match after.iter().find(|later| later.id == seller.id) {
            None => Some(message!("buy-replaced-seller", name)),
            Some(later)
                if (&later.name, later.terms(), later.prices())
                    != (&seller.name, seller.terms(), seller.prices()) =>
            {
                Some(message!("buy-replaced-terms", name))
            }
            Some(later) => (!later.adds_to(seller)).then(|| message!("buy-replaced-log", name)),
        }
    })
}

impl KeptSeller {
    fn adds_to(&self, earlier: &Self) -> bool {
        // The rounds are in one order on both sides, but for the one that is being watched.
        let mut rounds = self.rounds();
        let has_logged = earlier.earlier_rounds.iter().all(|round| rounds.any(|later| later.adds_to(round)));
        let has_watched =
            earlier.round.boxes.is_empty() || self.rounds().any(|later| later.adds_to(&earlier.round));
        self.typed_boxes.starts_with(&**earlier.typed_boxes) && has_logged && has_watched
    }

    /// The round to go on watching. Boxes that another window has begun to log come before an empty round.
    fn round_to_watch<'a>(base: Option<&Self>, mine: &'a Self, theirs: &'a Self) -> &'a LoggedRound {
        let is_new = |round: &LoggedRound| {
            !round.boxes.is_empty()
                && mine
                    .rounds()
                    .chain(base.into_iter().flat_map(Self::rounds))
                    .all(|known| known.id != round.id)
        };
        let is_unchanged = base.is_some_and(|base| base.round == mine.round);
        if is_unchanged || mine.round.boxes.is_empty() && is_new(&theirs.round) {
            &theirs.round
        } else {
            &mine.round
        }
    }
}

impl Mergeable for KeptSeller {
    fn id(&self) -> Option<RecordId> {
        self.id
    }

    fn merged(base: Option<&Self>, mine: &Self, theirs: &Self) -> Self {
        if base == Some(mine) || base == Some(theirs) {
            return latest(base, mine, theirs);
        }
        let log = |seller: &Self| seller.rounds().cloned().collect::<Vec<_>>();
        let mut rounds = records::merge(&base.map(log).unwrap_or_default(), &log(mine), &log(theirs));
        let watched = Self::round_to_watch(base, mine, theirs);
        let round = match rounds.iter().position(|round| round.id == watched.id) {
            Some(place) => LoggedRound { is_closed: false, ..rounds.remove(place) },
            None => LoggedRound { boxes: Vec::new(), ..watched.clone() },
        };

        let mut merged = Self {
            id: mine.id,
            name: latest(base.map(|base| &base.name), &mine.name, &theirs.name),
            rules: latest(base.map(|base| &base.rules), &mine.rules, &theirs.rules),
            offer: latest(base.map(|base| &base.offer), &mine.offer, &theirs.offer),
            turtle_price: latest(
                base.map(|base| &base.turtle_price),
                &mine.turtle_price,
                &theirs.turtle_price,
            ),
            typed_boxes: latest(base.map(|base| &base.typed_boxes), &mine.typed_boxes, &theirs.typed_boxes),
            next_bought: latest(base.map(|base| &base.next_bought), &mine.next_bought, &theirs.next_bought),
            earlier_rounds: Arc::new(rounds),
            round,
            sent: None,
        };
        merged.follow_terms();
        merged
    }
}

impl LoggedRound {
    pub(super) fn adds_to(&self, earlier: &Self) -> bool {
        (self.id, self.bought, self.lucky, &self.terms)
            == (earlier.id, earlier.bought, earlier.lucky, &earlier.terms)
            && self.boxes.starts_with(&earlier.boxes)
    }
}

impl Mergeable for LoggedRound {
    fn id(&self) -> Option<RecordId> {
        self.id
    }

    /// Boxes that both sides have added are all kept, as if one window had waited for the other.
    fn merged(base: Option<&Self>, mine: &Self, theirs: &Self) -> Self {
        // Colours mean something only under their own terms.
        if mine.terms != theirs.terms {
            return latest(base, mine, theirs);
        }
        let boxes = if base.is_some_and(|base| base.boxes == mine.boxes || base.boxes == theirs.boxes) {
            latest(base.map(|base| &base.boxes), &mine.boxes, &theirs.boxes)
        } else {
            let shared =
                mine.boxes.iter().zip(&theirs.boxes).take_while(|(mine, theirs)| mine == theirs).count();
            [&theirs.boxes[..], &mine.boxes[shared..]].concat()
        };
        Self {
            id: mine.id,
            bought: latest(base.map(|base| &base.bought), &mine.bought, &theirs.bought),
            lucky: latest(base.map(|base| &base.lucky), &mine.lucky, &theirs.lucky),
            boxes,
            terms: Arc::clone(&mine.terms),
            is_closed: latest(base.map(|base| &base.is_closed), &mine.is_closed, &theirs.is_closed),
        }
    }
}
