//! Single moves: which are legal, and which is best.

use core::iter::FusedIterator;

use super::{Army, Country, Direction, Move, Orders};

/// The rule that forbids a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The position has no army of that number.
    #[error("there is no such army")]
    NoSuchArmy,
    /// No army is in the country to march from.
    #[error("no army is in that country")]
    EmptyCountry,
    /// This bigger army is in the same country.
    #[error("only the biggest army in a country may leave it, and army {} is there", .0.number())]
    NotTheBiggest(Army),
    /// The army's orders take it to this country instead.
    #[error("an army marches only in its own direction, which leads this one to country {}", .0.number())]
    WrongWay(Country),
    /// This bigger army is in the country to be entered.
    #[error("an army may not enter a country that holds a bigger one, and army {} is there", .0.number())]
    Blocked(Army),
}

/// An army that is not yet where the shortest route needs it.
pub(super) struct Misplaced {
    pub(super) first_move: Move,
    /// Whether it has to march twice.
    pub(super) far: bool,
}

/// The number of armies in a position.
pub(super) fn armies_in(position: &[Country]) -> u32 {
    u32::try_from(position.len()).unwrap_or(u32::MAX)
}

impl<'a> Orders<'a> {
    /// Marches `army` to the country `to`, if the rules allow.
    ///
    /// # Errors
    /// The rule that forbids it. The position stays as it was.
    pub fn march(self, position: &mut [Country], army: Army, to: Country) -> Result<Move, IllegalMove> {
        let stack = position.get_mut(army.index()..).and_then(<[_]>::split_first_mut);
        let (place, above) = stack.ok_or(IllegalMove::NoSuchArmy)?;
        let from = *place;
        let biggest_in = |country| {
            let offset = u32::try_from(above.iter().rposition(|&other| other == country)?).ok()?;
            Some(Army::above(army.number().saturating_add(offset)))
        };
        if let Some(bigger) = biggest_in(from) {
            return Err(IllegalMove::NotTheBiggest(bigger));
        }
        let ordered = from.next(self.direction(army));
        if to != ordered {
            return Err(IllegalMove::WrongWay(ordered));
        }
        if let Some(bigger) = biggest_in(to) {
            return Err(IllegalMove::Blocked(bigger));
        }
        *place = to;
        Ok(Move { army, from, to })
    }

    /// The first move of the shortest route from `position`, or `None` at the goal.
    ///
    /// It takes one pass over the armies.
    #[must_use]
    pub fn next_move(self, position: &[Country]) -> Option<Move> {
        // Each misplaced army waits for those above it, so the highest one moves first.
        let mut next = None;
        self.plan(position, |_, misplaced| next = misplaced.map(|army| army.first_move).or(next));
        next
    }

    /// The shortest route from `position` to the goal. Each move is made as it is yielded.
    pub const fn moves(self, position: &'a mut [Country]) -> Moves<'a> {
        Moves { orders: self, position }
    }

    /// Visits each army from the bottom up, and says whether the shortest route finds it misplaced.
    pub(super) fn plan(self, position: &[Country], mut visit: impl FnMut(Direction, Option<Misplaced>)) {
        let mut target = Country::GOAL;
        let mut countries = position.iter();
        self.for_each(0, armies_in(position), |army, direction| {
            let misplaced = countries.next().filter(|&&from| from != target).map(|&from| {
                let to = from.next(direction);
                let far = to != target;
                // The armies above must get out of its way.
                target = to.next(direction);
                Misplaced { first_move: Move { army, from, to }, far }
            });
            visit(direction, misplaced);
        });
    }
}

/// The moves of a shortest route; see [`Orders::moves`].
#[derive(Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "no army moves until the iterator is advanced"]
pub struct Moves<'a> {
    orders: Orders<'a>,
    position: &'a mut [Country],
}

impl Moves<'_> {
    /// The position after the moves yielded so far.
    #[must_use]
    pub const fn position(&self) -> &[Country] {
        self.position
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let next = self.orders.next_move(self.position)?;
        *self.position.get_mut(next.army.index())? = next.to;
        Some(next)
    }
}

impl FusedIterator for Moves<'_> {}
