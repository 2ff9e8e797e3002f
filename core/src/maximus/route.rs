//! From a move number to a position, and from a position to the moves left, with no move made.
//!
//! To march once, an army needs the stack above it shifted against its direction, before and
//! after. To march twice it needs that stack shifted against, along, and against again. Knowing
//! what those shifts cost, each army in turn can tell which part of its route a move falls in.

use super::moves::armies_in;
use super::{Country, Direction, Orders, limbs_for, steps};
use crate::NoRoom;
use crate::decimal::{Decimal, limbs, pair::Pair};
use crate::invariant::Asserted;
use crate::work::claim;

/// The storage that [`Orders::position_after`] and [`Orders::distance`] need for `armies` armies.
#[must_use]
pub const fn route_limbs(armies: u32) -> usize {
    // A distance can exceed the count from the start, though by far less than a limb.
    limbs_for(armies).saturating_add(1).saturating_mul(3)
}

/// Why there is no position to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RouteError {
    /// The shortest route has fewer moves.
    #[error("the route ends before that move")]
    PastTheEnd,
    /// The storage is too short.
    #[error(transparent)]
    NoRoom(#[from] NoRoom),
}

/// The moves that shift a stack by one country each way, plus one: the march that follows.
struct Shifts<'a> {
    forwards: &'a mut [u32],
    backwards: &'a mut [u32],
}

impl<'a> Shifts<'a> {
    /// The shifts of the whole stack, and a spare number of the same width.
    fn new(orders: Orders<'_>, armies: u32, storage: &'a mut [u32]) -> Result<(Self, &'a mut [u32]), NoRoom> {
        let mut storage = claim(storage, route_limbs(armies))?;
        let width = limbs_for(armies).saturating_add(1);
        // Each sweep leaves its result in one third of the storage and works in the next.
        let mut shift = |start| {
            let mut pair = Pair::new(storage.get_mut(..2 * width).asserted().unwrap_or_default());
            pair.reset(start);
            steps::apply(&mut pair, orders, 0, armies);
            steps::sum_into_first(&mut pair);
            let used = pair.into_first().len();
            let cost = storage.split_off_mut(..width).asserted().unwrap_or_default();
            cost.get_mut(used..).asserted().unwrap_or_default().fill(0);
            cost
        };
        let shifts = Self { forwards: shift([1, 0]), backwards: shift([0, 1]) };
        Ok((shifts, storage))
    }

    /// Takes the lowest army off the stack. Returns the new shifts against and along its direction.
    fn remove_lowest(&mut self, direction: Direction) -> (Decimal<'_>, Decimal<'_>) {
        let (near, far) = match direction {
            Direction::Forwards => (&mut *self.forwards, &mut *self.backwards),
            Direction::Backwards => (&mut *self.backwards, &mut *self.forwards),
        };
        // near = 2 × against, and far = near + along.
        limbs::subtract(far, near);
        limbs::halve(near);
        core::mem::swap(&mut self.forwards, &mut self.backwards);
        let (forwards, backwards) = (Decimal::trimmed(self.forwards), Decimal::trimmed(self.backwards));
        match direction {
            Direction::Forwards => (backwards, forwards),
            Direction::Backwards => (forwards, backwards),
        }
    }
}

impl Orders<'_> {
    /// Fills `position` with where its armies stand after `moves` moves of the shortest route.
    ///
    /// Time grows with the square of the number of armies, whatever `moves` is.
    ///
    /// # Errors
    /// If the route is shorter than `moves`, or `storage` is shorter than [`route_limbs`]. The
    /// position stays as it was.
    pub fn position_after(
        self,
        moves: Decimal<'_>,
        position: &mut [Country],
        storage: &mut [u32],
    ) -> Result<(), RouteError> {
        let armies = armies_in(position);
        let (mut shifts, made) = Shifts::new(self, armies, storage)?;
        if moves >= Decimal::trimmed(shifts.backwards) {
            return Err(RouteError::PastTheEnd);
        }
        limbs::assign(made, moves.limbs());
        // The shift that the stack is in the middle of.
        let mut origin = Country::START;
        let mut heading = Direction::Backwards;
        let mut countries = position.iter_mut();
        self.for_each(0, armies, |_, direction| {
            let (against, along) = shifts.remove_lowest(direction);
            let marches = if heading == direction { 1 } else { 2 };
            let mut army = origin;
            heading = direction.reversed();
            for shift in [against, along].into_iter().take(marches) {
                if Decimal::trimmed(made) < shift {
                    break;
                }
                limbs::subtract(made, shift.limbs());
                army = army.next(direction);
                origin = army.next(direction);
                if marches == 2 {
                    heading = heading.reversed();
                }
            }
            if let Some(country) = countries.next() {
                *country = army;
            }
        });
        Ok(())
    }

    /// The fewest moves from `position` to the goal.
    ///
    /// # Errors
    /// If `storage` is shorter than [`route_limbs`].
    pub fn distance<'s>(self, position: &[Country], storage: &'s mut [u32]) -> Result<Decimal<'s>, NoRoom> {
        let (mut shifts, distance) = Shifts::new(self, armies_in(position), storage)?;
        distance.fill(0);
        self.plan(position, |direction, misplaced| {
            let (against, along) = shifts.remove_lowest(direction);
            if let Some(army) = misplaced {
                limbs::add(distance, against.limbs());
                if army.far {
                    limbs::add(distance, along.limbs());
                }
            }
        });
        Ok(Decimal::trimmed(distance))
    }
}
