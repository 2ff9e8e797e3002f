//! A game of Maximus played by hand: where it stands, apart from how it is drawn.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use ternion_core::maximus::{Army, Country, IllegalMove, Move, Orders, route_limbs};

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

    pub fn standing(&self) -> Option<Standing> {
        let mut storage = vec![0; route_limbs(self.position.len() as u32)];
        let mut distance = |position: &[Country]| -> Option<BigUint> {
            self.with_orders(|orders| orders.distance(position, &mut storage).ok()?.to_string().parse().ok())
        };
        let left = distance(&self.position)?;
        let wasted = &self.made + &left - distance(&self.start)?;
        Some(Standing {
            made: self.made.clone(),
            left,
            wasted,
            whole_route: distance(&vec![Country::START; self.position.len()])?,
        })
    }
}
