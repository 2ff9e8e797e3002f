//! The two ways to shift a small stack by one country, split into their sub-routes.

use ternion_core::maximus::{Country, Direction, Move, Orders};

/// Which way a stack is shifted, seen from army 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// One country in army 1's direction.
    Near,
    Far,
}

/// A part of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    /// All the armies above army 1 shift, in so many moves.
    Others(Shift, usize),
    ArmyOne,
}

impl Leg {
    pub const fn moves(self) -> usize {
        match self {
            Self::Others(_, moves) => moves,
            Self::ArmyOne => 1,
        }
    }
}

/// The shortest route that shifts a stack out of C0.
pub struct ShiftRoute {
    armies: usize,
    pub moves: Vec<Move>,
    pub legs: Vec<Leg>,
}

impl ShiftRoute {
    pub fn new(armies: usize, shift: Shift) -> Self {
        // The core's routes end in C2. So a near shift is found from C1, and turned back by one country.
        let (from, turn): (_, fn(Country) -> Country) = match shift {
            Shift::Near => (Country::C1, |country| country.next(Direction::Backwards)),
            Shift::Far => (Country::C0, |country| country),
        };
        let mut position = vec![from; armies];
        let route = Orders::STATEMENT.moves(&mut position);
        let moves: Vec<Move> =
            route.map(|step| Move { from: turn(step.from), to: turn(step.to), ..step }).collect();
        let is_army_one = |step: &Move| step.army.number() == 1;
        let legs = moves.chunk_by(|one, other| !is_army_one(one) && !is_army_one(other)).map(|leg| {
            // A stack's top army is the first to leave and the last to arrive.
            let (first, last) = (leg[0], leg[leg.len() - 1]);
            match (is_army_one(&first), first.from.next(Direction::Forwards) == last.to) {
                (true, _) => Leg::ArmyOne,
                (false, true) => Leg::Others(Shift::Near, leg.len()),
                (false, false) => Leg::Others(Shift::Far, leg.len()),
            }
        });
        Self { armies, legs: legs.collect(), moves }
    }

    pub fn position_after(&self, moves: usize) -> Vec<Country> {
        let mut position = vec![Country::START; self.armies];
        for step in &self.moves[..moves] {
            position[step.army.number() as usize - 1] = step.to;
        }
        position
    }
}

#[cfg(test)]
mod tests {
    use super::Leg::{ArmyOne, Others};
    use super::Shift::{Far, Near};
    use super::*;

    #[test]
    fn routes_split_as_the_recurrence_says() {
        for (armies, near, far) in [(2, 1, 2), (3, 5, 7), (4, 13, 17)] {
            let [near_route, far_route] = [Near, Far].map(|shift| ShiftRoute::new(armies, shift));
            let (near, far) = (Others(Near, near), Others(Far, far));
            assert_eq!(near_route.legs, [far, ArmyOne, far]);
            assert_eq!(far_route.legs, [far, ArmyOne, near, ArmyOne, far]);
            assert_eq!(near_route.position_after(near_route.moves.len()), vec![Country::C1; armies]);
        }
    }
}
