//! Counting moves, and taking them back.

use super::{Country, Move};

const KEPT: u8 = 32;

/// How many moves a player has made. The last 32 can be taken back.
///
/// ```
/// use ternion_core::maximus::{Country, History, IllegalMove, Orders};
///
/// let (mut position, mut history) = ([Country::START; 3], History::new());
/// history.record(Orders::STATEMENT.march_from(&mut position, Country::C0)?);
/// assert_eq!(history.moves(), 1);
/// assert!(history.undo(&mut [Country::C1, Country::C1, Country::C0]).is_none());
/// assert!(history.undo(&mut position).is_some());
/// assert_eq!((position, history.moves()), ([Country::START; 3], 0));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct History {
    moves: u32,
    /// A ring. Whoever marched last is still on top, so a byte of its number is enough to recognise it.
    marches: [Option<March>; KEPT as usize],
}

/// The army's lowest byte, and the countries left and entered.
type March = (u8, Country, Country);

const fn lowest_byte(number: u32) -> u8 {
    number.to_le_bytes()[0]
}

impl History {
    /// No moves yet.
    #[must_use]
    pub const fn new() -> Self {
        Self { moves: 0, marches: [None; KEPT as usize] }
    }

    /// The moves made and not taken back.
    #[must_use]
    pub const fn moves(&self) -> u32 {
        self.moves
    }

    /// Counts a move that has just been made.
    pub fn record(&mut self, made: Move) {
        self.moves = self.moves.wrapping_add(1);
        *self.last() = Some((lowest_byte(made.army.number()), made.from, made.to));
    }

    /// Takes the last move back in `position`, and returns it. `None` if no more are kept, or if the army
    /// that made it is not on top where it went. Start a new history for each deal.
    pub fn undo(&mut self, position: &mut [Country]) -> Option<Move> {
        let (marched, from, to) = (*self.last())?;
        let army = to.top_army(position).filter(|army| lowest_byte(army.number()) == marched)?;
        *position.get_mut(army.index())? = from;
        *self.last() = None;
        self.moves = self.moves.wrapping_sub(1);
        Some(Move { army, from, to })
    }

    #[expect(clippy::indexing_slicing, reason = "a remainder is below the length")]
    fn last(&mut self) -> &mut Option<March> {
        &mut self.marches[usize::from(lowest_byte(self.moves) % KEPT)]
    }
}

impl Default for History {
    fn default() -> Self {
        Self::new()
    }
}
