//! A seller as `state.json` and links hold one. Terms that many rounds share are written once.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ternion_core::turtles::Colour;

use super::{KeptSeller, LoggedRound, SentAudit, Terms};
use crate::play::by_number;
use crate::records::RecordId;
use crate::turtles::{HouseRules, Offer};

#[derive(Serialize, Deserialize)]
struct StoredSeller {
    id: Option<RecordId>,
    name: String,
    rules: HouseRules,
    offer: Offer,
    turtle_price: f64,
    next_bought: Option<u32>,
    #[serde(default)]
    terms: Vec<Arc<Terms>>,
    earlier_rounds: Vec<StoredRound>,
    round: StoredRound,
    typed_boxes: Arc<String>,
    sent: Option<Arc<SentAudit>>,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    id: Option<RecordId>,
    bought: u32,
    #[serde(with = "by_number")]
    lucky: Option<Colour>,
    #[serde(with = "by_number")]
    boxes: Vec<Colour>,
    /// A place among the seller's. A round from before they were kept takes the seller's terms as stored.
    terms: Option<usize>,
    is_closed: Option<bool>,
}

/// The place of `terms` among those `listed`, which it joins if it is new.
pub(super) fn place_among(listed: &mut Vec<Arc<Terms>>, terms: &Arc<Terms>) -> usize {
    listed.iter().rposition(|known| known == terms).unwrap_or_else(|| {
        listed.push(Arc::clone(terms));
        listed.len() - 1
    })
}

impl Serialize for KeptSeller {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredSeller::from(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for KeptSeller {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredSeller::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}

impl From<KeptSeller> for StoredSeller {
    fn from(seller: KeptSeller) -> Self {
        let mut terms = Vec::new();
        let mut stored = |round: &LoggedRound| StoredRound {
            id: round.id,
            bought: round.bought,
            lucky: round.lucky,
            boxes: round.boxes.clone(),
            terms: Some(place_among(&mut terms, &round.terms)),
            is_closed: Some(round.is_closed),
        };
        let KeptSeller {
            id,
            name,
            rules,
            offer,
            turtle_price,
            next_bought,
            earlier_rounds,
            round,
            typed_boxes,
            sent,
        } = seller;
        let earlier_rounds = earlier_rounds.iter().map(&mut stored).collect();
        let round = stored(&round);
        Self {
            id,
            name,
            rules,
            offer,
            turtle_price,
            next_bought: Some(next_bought),
            terms,
            earlier_rounds,
            round,
            typed_boxes,
            sent,
        }
    }
}

impl TryFrom<StoredSeller> for KeptSeller {
    type Error = &'static str;

    fn try_from(stored: StoredSeller) -> Result<Self, Self::Error> {
        let StoredSeller {
            id,
            name,
            rules,
            offer,
            turtle_price,
            next_bought,
            terms,
            earlier_rounds,
            round,
            typed_boxes,
            sent,
        } = stored;
        let sellers_own = Arc::new(Terms::of(&rules, offer));
        let logged = |round: StoredRound, is_earlier: bool| {
            let terms = round
                .terms
                .map_or(Some(&sellers_own), |place| terms.get(place))
                .ok_or("a round's terms are missing")?;
            let StoredRound { id, bought, lucky, boxes, is_closed, .. } = round;
            Ok(LoggedRound {
                id,
                bought,
                lucky,
                boxes,
                terms: Arc::clone(terms),
                is_closed: is_closed.unwrap_or(is_earlier),
            })
        };
        let earlier_rounds = earlier_rounds
            .into_iter()
            .map(|round| logged(round, true))
            .collect::<Result<_, Self::Error>>()?;
        Ok(Self {
            id,
            name,
            rules,
            offer,
            turtle_price,
            next_bought: next_bought.unwrap_or(round.bought),
            earlier_rounds: Arc::new(earlier_rounds),
            round: logged(round, false)?,
            typed_boxes,
            sent,
        })
    }
}
