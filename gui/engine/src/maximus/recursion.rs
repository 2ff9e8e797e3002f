//! The recursion behind the shortest route: which part of it a move is in, and what each shift costs.

use num_bigint::BigUint;
use ternion_core::maximus::{Army, Country, Direction, Move, Orders, route_limbs};

/// A part of the shift of a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// All the armies above its lowest go to this country.
    Others(Country),
    /// The lowest marches there.
    Lowest(Country),
}

/// The shift that one army and all those above it are in the middle of.
#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    pub lowest: Army,
    pub from: Country,
    pub to: Country,
    pub parts: Vec<Part>,
    /// The part that the move is in.
    pub current: usize,
}

/// From the whole stack to the one whose lowest army made the `last` move, which led to `position`.
pub fn levels(position: &[Country], last: Move) -> Vec<Level> {
    let (mut from, mut to) = (Country::START, Country::GOAL);
    let level = |(lowest, &country): (Army, &Country)| {
        let way = Orders::STATEMENT.direction(lowest);
        let stops = [from, from.next(way), from.next(way).next(way)];
        let marches = if to == stops[1] { 1 } else { 2 };
        // Where the others are before each march, out of its way, and where they end.
        let others = [from, stops[2], if marches == 1 { to } else { from }, to];
        let mut parts = vec![Part::Others(others[1])];
        for march in 1..=marches {
            parts.extend([Part::Lowest(stops[march]), Part::Others(others[march + 1])]);
        }
        let made = stops.iter().position(|&stop| stop == country).unwrap_or(0);
        let current = (2 * made).saturating_sub(usize::from(lowest == last.army));
        let level = Level { lowest, from, to, parts, current };
        (from, to) = (others[made], others[made + 1]);
        level
    };
    (1..=last.army.number()).filter_map(Army::new).zip(position).map(level).collect()
}

/// The number of the move at which `army` first marches, among `armies`.
pub fn first_march(army: Army, armies: u32) -> BigUint {
    // It is as many as this position has left: the others shift out of its way, or back, and it marches once.
    let way = Orders::STATEMENT.direction(army);
    let mut position = vec![Country::GOAL; army.number() as usize - 1];
    position.push(Country::GOAL.next(way.reversed()));
    position.resize(armies as usize, Country::GOAL.next(way));
    let mut storage = vec![0; route_limbs(armies)];
    let moves = Orders::STATEMENT.distance(&position, &mut storage).expect("storage for the route");
    moves.to_string().parse().expect("digits")
}

/// The moves that shift one army, and all those above it, by one country.
pub struct ShiftCosts {
    pub lowest: Army,
    pub direction: Direction,
    forwards: u32,
    backwards: u32,
}

impl ShiftCosts {
    pub const fn moves(&self, way: Direction) -> u32 {
        match way {
            Direction::Forwards => self.forwards,
            Direction::Backwards => self.backwards,
        }
    }
}

/// From the top army down, for up to `most` armies. The counts of up to 21 fit.
pub fn shift_costs(armies: u32, most: usize) -> Vec<ShiftCosts> {
    let costs = |lowest: Army| {
        let rule = |army: Army| {
            Orders::STATEMENT.direction(Army::new(lowest.number() + army.number() - 1).unwrap_or(army))
        };
        let from = |country| {
            Orders::from_fn(&rule).moves_left(&vec![country; (armies - lowest.number() + 1) as usize])
        };
        let direction = Orders::STATEMENT.direction(lowest);
        ShiftCosts { lowest, direction, forwards: from(Country::C1), backwards: from(Country::C0) }
    };
    (1..=armies).rev().take(most).filter_map(Army::new).map(costs).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Writes out the route as a textbook's recursion does, with the part of each call that is under way.
    fn shift(
        lowest: u32,
        armies: u32,
        [from, to]: [Country; 2],
        calls: &[(Country, Country, usize)],
        route: &mut Vec<Vec<(Country, Country, usize)>>,
    ) {
        let Some(army) = Army::new(lowest).filter(|_| lowest <= armies) else { return };
        let way = Orders::STATEMENT.direction(army);
        let (mut own, mut others, mut part) = (from, from, 0);
        let within = |part| [calls, &[(from, to, part)]].concat();
        while own != to {
            let aside = own.next(way).next(way);
            shift(lowest + 1, armies, [others, aside], &within(part), route);
            route.push(within(part + 1));
            (own, others, part) = (own.next(way), aside, part + 2);
        }
        shift(lowest + 1, armies, [others, to], &within(part), route);
    }

    #[test]
    fn every_move_is_placed_in_the_calls_that_a_recursive_program_is_in() {
        for armies in 1..=7 {
            let mut route = Vec::new();
            shift(1, armies, [Country::START, Country::GOAL], &[], &mut route);
            let mut position = vec![Country::START; armies as usize];
            for calls in &route {
                let last = Orders::STATEMENT.moves(&mut position).next().unwrap();
                let levels = levels(&position, last);
                assert_eq!(
                    &levels.iter().map(|level| (level.from, level.to, level.current)).collect::<Vec<_>>(),
                    calls
                );
                let deepest = levels.last().unwrap();
                assert_eq!(deepest.parts[deepest.current], Part::Lowest(last.to));
            }
            for army in (1..=armies).filter_map(Army::new) {
                let first = route.iter().position(|calls| calls.len() == army.number() as usize).unwrap();
                assert_eq!(first_march(army, armies), (first + 1).into());
            }
            assert_eq!(shift_costs(armies, 9).last().unwrap().backwards as usize, route.len());
        }
    }
}
