//! A game of Maximus played by hand: where it stands, apart from how it is drawn.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use ternion_core::maximus::{Army, Country, IllegalMove, Move, Orders, route_limbs};

use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::Message;

#[derive(Clone, Default, PartialEq)]
pub struct Campaign {
    pub position: Vec<Country>,
    /// The armies that march against the statement's orders.
    pub flipped: BTreeSet<Army>,
    /// Where the present orders were given, and the moves made since.
    start: Vec<Country>,
    made: BigUint,
}

pub struct Standing {
    pub made: BigUint,
    pub left: BigUint,
    pub wasted: BigUint,
    /// The fewest moves from the very start, under the present orders.
    pub whole_route: BigUint,
}

impl Campaign {
    pub fn new(armies: u32, flipped: BTreeSet<Army>) -> Self {
        let position = vec![Country::START; armies as usize];
        Self { start: position.clone(), position, flipped, made: BigUint::ZERO }
    }

    pub fn with_orders<T>(&self, read: impl FnOnce(Orders<'_>) -> T) -> T {
        if self.flipped.is_empty() {
            return read(Orders::STATEMENT);
        }
        read(Orders::from_fn(&|army| {
            let usual = Orders::STATEMENT.direction(army);
            if self.flipped.contains(&army) { usual.reversed() } else { usual }
        }))
    }

    pub fn hint(&self) -> Option<Move> {
        self.with_orders(|orders| orders.next_move(&self.position))
    }

    pub fn after_march(&self, army: Army, to: Country) -> Result<Self, IllegalMove> {
        let mut position = self.position.clone();
        self.with_orders(|orders| orders.march(&mut position, army, to))?;
        Ok(Self { position, made: &self.made + 1_u32, ..self.clone() })
    }

    /// Waste can be judged only under one set of orders, so the count of moves starts again.
    pub fn after_flip(&self, army: Army) -> Self {
        let flipped = &self.flipped ^ &BTreeSet::from([army]);
        Self { position: self.position.clone(), flipped, start: self.position.clone(), made: BigUint::ZERO }
    }

    /// The end of the shortest route from here, which has `left` moves.
    pub fn finished(&self, left: &BigUint) -> Self {
        Self { position: vec![Country::GOAL; self.position.len()], made: &self.made + left, ..self.clone() }
    }

    /// The army that can leave `country`, if any is there.
    pub fn top_of(&self, country: Country) -> Option<Army> {
        Army::new(self.position.iter().rposition(|&place| place == country)? as u32 + 1)
    }

    pub fn country_of(&self, army: Army) -> Country {
        self.position[army.number() as usize - 1]
    }
}

#[derive(Clone, PartialEq)]
pub struct WeighCampaign(pub Campaign);

impl Task for WeighCampaign {
    type Output = Standing;

    fn activity(&self) -> Message {
        message!("activity-counting")
    }

    fn run(self, _: &Control) -> Result<Standing, Cancelled> {
        let campaign = self.0;
        let mut storage = vec![0; route_limbs(campaign.position.len() as u32)];
        let mut distance = |position: &[Country]| -> BigUint {
            let digits = campaign
                .with_orders(|orders| orders.distance(position, &mut storage).map(|moves| moves.to_string()));
            digits.ok().and_then(|digits| digits.parse().ok()).expect("storage for the route")
        };
        let left = distance(&campaign.position);
        Ok(Standing {
            wasted: &campaign.made + &left - distance(&campaign.start),
            whole_route: distance(&vec![Country::START; campaign.position.len()]),
            made: campaign.made.clone(),
            left,
        })
    }
}
