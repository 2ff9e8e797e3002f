//! Playing by hand: marches by country, par and deals, over a position that the caller owns.

use super::moves::armies_in;
use super::{Army, Country, Direction, IllegalMove, Move, Orders};
use crate::Dice;

/// Whether every army has reached the goal.
#[must_use]
pub fn is_won(position: &[Country]) -> bool {
    position.iter().all(|&country| country == Country::GOAL)
}

impl Country {
    /// The biggest army here, which is the only one that may leave.
    #[must_use]
    pub fn top_army(self, position: &[Country]) -> Option<Army> {
        let below = position.iter().rposition(|&country| country == self)?;
        u32::try_from(below).ok().map(Army::above)
    }
}

/// The moves that an army's place adds to the shortest route. They stop growing at `u32::MAX`.
struct Costs {
    /// If it has to march once, and if twice.
    near: u32,
    far: u32,
    /// The most that all the armies above it can add.
    most_above: u32,
}

impl Orders<'_> {
    /// The only march that `army` could make next, whether or not another army is in its way.
    #[must_use]
    pub fn march_of(self, position: &[Country], army: Army) -> Option<Move> {
        let from = *position.get(army.index())?;
        Some(Move { army, from, to: from.next(self.direction(army)) })
    }

    /// Marches the top army of `country` in its own direction.
    ///
    /// ```
    /// use ternion_core::maximus::{Country, IllegalMove, Orders};
    ///
    /// let mut position = [Country::START; 2];
    /// let made = Orders::STATEMENT.march_from(&mut position, Country::C0)?;
    /// assert_eq!((made.army.number(), made.to), (2, Country::C1));
    /// assert_eq!(Orders::STATEMENT.march_from(&mut position, Country::C0), Err(IllegalMove::Blocked(made.army)));
    /// # Ok::<(), IllegalMove>(())
    /// ```
    ///
    /// # Errors
    /// If the country is empty, or a bigger army is in the way. The position stays as it was.
    pub fn march_from(self, position: &mut [Country], country: Country) -> Result<Move, IllegalMove> {
        let army = country.top_army(position).ok_or(IllegalMove::EmptyCountry)?;
        self.march(position, army, country.next(self.direction(army)))
    }

    /// The fewest moves from `position` to the goal, which for a fresh deal is its par.
    ///
    /// It is exact below `u32::MAX`, so for any position of up to 21 armies. Beyond that it is
    /// `u32::MAX`, and [`distance`](Self::distance) has the whole number.
    #[must_use]
    pub fn moves_left(self, position: &[Country]) -> u32 {
        let mut moves = 0_u32;
        self.plan(position, |_, misplaced| {
            if let Some(misplaced) = misplaced.filter(|_| moves < u32::MAX) {
                let costs = self.costs(misplaced.first_move.army, armies_in(position));
                moves = moves.saturating_add(if misplaced.far { costs.far } else { costs.near });
            }
        });
        moves
    }

    /// Deals a position that is exactly `par` moves from the goal, or the farthest if none is that far.
    /// Returns its par, which is below `u32::MAX`. One par has only a few positions, so vary it too.
    ///
    /// ```
    /// use ternion_core::Dice;
    /// use ternion_core::maximus::{Country, Orders};
    ///
    /// let mut position = [Country::START; 5];
    /// assert_eq!(Orders::STATEMENT.scramble(&mut position, 20, &mut Dice::new(7)), 20);
    /// assert_eq!(Orders::STATEMENT.moves_left(&position), 20);
    /// ```
    pub fn scramble(self, position: &mut [Country], par: u32, dice: &mut Dice) -> u32 {
        let armies = armies_in(position);
        let par = par.min(u32::MAX - 1);
        let (mut left, mut target) = (par, Country::GOAL);
        for (country, below) in position.iter_mut().zip(0..armies) {
            let army = Army::above(below);
            let back = self.direction(army).reversed();
            let Costs { near, far, most_above } = self.costs(army, armies);
            let places = [(0, target), (near, target.next(back)), (far, target.next(back).next(back))];
            // The armies above can make up any number of moves, up to their most.
            let fits =
                |(cost, _): &(u32, Country)| left.checked_sub(*cost).is_some_and(|rest| rest <= most_above);
            let choices = places.into_iter().map(|place| u32::from(fits(&place))).sum();
            let choice = usize::try_from(dice.below(choices)).unwrap_or(0);
            let (cost, place) = places.into_iter().filter(fits).nth(choice).unwrap_or(places[2]);
            *country = place;
            left = left.saturating_sub(cost);
            if cost > 0 {
                target = place.next(back);
            }
        }
        par - left
    }

    /// As in [`distance`](Self::distance), but in one word, and from the top army down.
    fn costs(self, army: Army, armies: u32) -> Costs {
        // The moves that shift the stack so far by one country, plus the march that follows.
        let (mut forwards, mut backwards) = (1_u32, 1_u32);
        let mut costs = Costs { near: 0, far: 0, most_above: 0 };
        for below in (army.number() - 1..armies).rev() {
            let is_forwards = self.direction(Army::above(below)) == Direction::Forwards;
            let (against, along) = if is_forwards { (backwards, forwards) } else { (forwards, backwards) };
            let most_above = costs.most_above.saturating_add(costs.far);
            costs = Costs { near: against, far: against.saturating_add(along), most_above };
            if against.min(along).min(most_above) == u32::MAX {
                break;
            }
            let (once, twice) = (against.saturating_add(against), against.saturating_add(costs.far));
            (forwards, backwards) = if is_forwards { (once, twice) } else { (twice, once) };
        }
        costs
    }
}
