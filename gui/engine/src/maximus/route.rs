//! The shortest route, at any move number.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use ternion_core::decimal::Decimal;
use ternion_core::maximus::{Country, Move, Orders, limbs_for, route_limbs};

use super::recursion::{Level, levels};
use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::Message;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindPosition {
    pub armies: u32,
    /// No more than the route has.
    pub moves: BigUint,
}

/// The position after some moves, and the last of them.
#[derive(Serialize, Deserialize)]
pub struct RouteStep {
    pub moves: BigUint,
    pub position: Vec<Country>,
    pub last: Option<Move>,
}

impl RouteStep {
    /// The shifts that the last move is a part of, from the whole route inwards.
    pub fn levels(&self) -> Vec<Level> {
        self.last.map(|last| levels(&self.position, last)).unwrap_or_default()
    }
}

impl Task for FindPosition {
    type Output = RouteStep;

    fn activity(&self) -> Message {
        message!("activity-finding-the-position")
    }

    /// Finds the position one move earlier and makes that move, to learn what it was.
    fn run(self, _: &Control) -> Result<RouteStep, Cancelled> {
        let Self { armies, moves } = self;
        let mut position = vec![Country::START; armies as usize];
        let mut last = None;
        if moves > BigUint::ZERO {
            let mut limbs = vec![0; limbs_for(armies)];
            let mut storage = vec![0; route_limbs(armies)];
            let earlier =
                Decimal::parse((&moves - 1_u32).to_string(), &mut limbs).expect("a move of the route");
            Orders::STATEMENT
                .position_after(earlier, &mut position, &mut storage)
                .expect("a move of the route");
            last = Orders::STATEMENT.moves(&mut position).next();
        }
        Ok(RouteStep { moves, position, last })
    }
}
