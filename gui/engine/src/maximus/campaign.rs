//! Maximus by hand: bring every army to C2 without wasting a move.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use ternion_core::Dice;
use ternion_core::maximus::{Army, Country, IllegalMove, Orders, route_limbs};

use super::MOST_ARMIES_ROUTED;
use super::explain::illegal_move;
use crate::message;
use crate::play::{Difficulty, Playable, by_number};
use crate::task::{Cancelled, Control, Task};
use crate::testing::pick;
use crate::words::Message;

/// The solver makes this many moves one by one, and skips to the end of a longer route.
const MOST_MOVES_SHOWN: usize = 100;

/// Where each army starts, army 1 first.
#[derive(Clone, Serialize, Deserialize)]
pub struct Muster {
    #[serde(with = "by_number")]
    countries: Vec<Country>,
}

impl Muster {
    /// As the puzzle has it. `None` for too many to show.
    pub fn at_the_start(armies: u32) -> Option<Self> {
        (armies <= MOST_ARMIES_ROUTED).then(|| Self { countries: vec![Country::START; armies as usize] })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CampaignMove {
    March(#[serde(with = "by_number")] Army, #[serde(with = "by_number")] Country),
    /// Reverses an army's orders. Waste can be judged only under one set, so the count starts again.
    Flip(#[serde(with = "by_number")] Army),
    /// The rest of the shortest route, all at once.
    SkipToTheEnd,
}

#[derive(Clone, Copy, Debug)]
pub enum Forbidden {
    March(Army, Country, IllegalMove),
    NotPossible,
}

impl Forbidden {
    pub fn message(self) -> Message {
        match self {
            Self::March(army, to, why) => illegal_move(army, to, why),
            Self::NotPossible => message!("play-not-possible"),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    pub position: Vec<Country>,
    /// The armies that march against the statement's orders.
    pub flipped: BTreeSet<Army>,
    /// Where the present orders were given, and the marches made since.
    start: Vec<Country>,
    marches: u32,
    skipped_from: Option<Vec<Country>>,
    has_strayed: bool,
}

impl Campaign {
    pub fn with_orders<T>(&self, read: impl FnOnce(Orders<'_>) -> T) -> T {
        if self.flipped.is_empty() {
            return read(Orders::STATEMENT);
        }
        read(Orders::from_fn(&|army| {
            let usual = Orders::STATEMENT.direction(army);
            if self.flipped.contains(&army) { usual.reversed() } else { usual }
        }))
    }

    /// The army that can leave `country`, if any is there.
    pub fn top_of(&self, country: Country) -> Option<Army> {
        Army::new(self.position.iter().rposition(|&place| place == country)? as u32 + 1)
    }

    pub fn country_of(&self, army: Army) -> Country {
        self.position[army.number() as usize - 1]
    }

    /// The only country that `army` could march to.
    pub fn destination_of(&self, army: Army) -> Country {
        self.country_of(army).next(self.with_orders(|orders| orders.direction(army)))
    }

    fn from_here(position: Vec<Country>, flipped: BTreeSet<Army>) -> Self {
        Self {
            start: position.clone(),
            position,
            flipped,
            marches: 0,
            skipped_from: None,
            has_strayed: false,
        }
    }
}

impl Playable for Campaign {
    type Setup = Muster;
    type Move = CampaignMove;
    type Refusal = Forbidden;

    fn deal(dice: &mut Dice, difficulty: Difficulty) -> Muster {
        let (armies, moves) = match difficulty {
            Difficulty::Easy => (3, 4..=12),
            Difficulty::Medium => (4, 15..=30),
            Difficulty::Hard => (6, 40..=70),
        };
        loop {
            let countries: Vec<Country> = (0..armies).map(|_| pick(dice, &Country::ALL)).collect();
            if moves.contains(&Orders::STATEMENT.moves(&mut countries.clone()).count()) {
                return Muster { countries };
            }
        }
    }

    fn start(setup: &Muster) -> Option<Self> {
        let armies = 1..=MOST_ARMIES_ROUTED as usize;
        armies
            .contains(&setup.countries.len())
            .then(|| Self::from_here(setup.countries.clone(), BTreeSet::new()))
    }

    fn after(&self, step: CampaignMove) -> Result<Self, Forbidden> {
        let mut next = Some(self.clone()).filter(|_| !self.is_over()).ok_or(Forbidden::NotPossible)?;
        match step {
            CampaignMove::March(army, to) => {
                let march = self.with_orders(|orders| orders.march(&mut next.position, army, to));
                march.map_err(|why| Forbidden::March(army, to, why))?;
                // There is just one shortest route.
                next.marches = self.marches + 1;
                next.has_strayed = self.has_strayed || self.hint() != Some(step);
            }
            CampaignMove::Flip(army) if army.number() as usize <= self.position.len() => {
                next = Self::from_here(next.position, &self.flipped ^ &BTreeSet::from([army]));
            }
            CampaignMove::Flip(_) => return Err(Forbidden::NotPossible),
            CampaignMove::SkipToTheEnd => {
                next.skipped_from = Some(self.position.clone());
                next.position.fill(Country::GOAL);
            }
        }
        Ok(next)
    }

    fn hint(&self) -> Option<CampaignMove> {
        let best = self.with_orders(|orders| orders.next_move(&self.position))?;
        Some(CampaignMove::March(best.army, best.to))
    }

    fn solver_move(&self) -> Option<CampaignMove> {
        // If a deep army must march, all those above must shift. That settles it with no move tried.
        let deep = &self.position[..self.position.len().saturating_sub(MOST_MOVES_SHOWN)];
        let is_long = deep.iter().any(|&country| country != Country::GOAL)
            || self.with_orders(|orders| {
                let mut position = self.position.clone();
                orders.moves(&mut position).nth(MOST_MOVES_SHOWN).is_some()
            });
        if is_long { Some(CampaignMove::SkipToTheEnd) } else { self.hint() }
    }

    fn is_on_course(&self) -> bool {
        !self.has_strayed
    }

    fn is_over(&self) -> bool {
        self.position.iter().all(|&country| country == Country::GOAL)
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeighCampaign(pub Campaign);

#[derive(Serialize, Deserialize)]
pub struct MoveCounts {
    pub made: BigUint,
    pub left: BigUint,
    pub wasted: BigUint,
    /// The fewest moves from C0, under the present orders.
    pub whole_route: BigUint,
}

impl Task for WeighCampaign {
    type Output = MoveCounts;

    fn activity(&self) -> Message {
        message!("activity-counting")
    }

    fn run(self, _: &Control) -> Result<MoveCounts, Cancelled> {
        let campaign = self.0;
        let mut storage = vec![0; route_limbs(campaign.position.len() as u32)];
        let mut distance = |position: &[Country]| -> BigUint {
            let digits = campaign
                .with_orders(|orders| orders.distance(position, &mut storage).map(|moves| moves.to_string()));
            digits.ok().and_then(|digits| digits.parse().ok()).expect("storage for the route")
        };
        let made = campaign.skipped_from.as_deref().map(&mut distance).unwrap_or_default() + campaign.marches;
        let left = distance(&campaign.position);
        Ok(MoveCounts {
            wasted: &made + &left - distance(&campaign.start),
            whole_route: distance(&vec![Country::START; campaign.position.len()]),
            made,
            left,
        })
    }
}
