//! The count without the grid.

use super::grid::CELLS;
use super::{Colour, GameOver, Rules};
use crate::vectors::{Level, with_vectors};

/// The boxes that [`Tally::open_all`] plays a round at a time.
const STRETCH: usize = 2048;

/// A game that only counts. It is several times smaller and quicker than a [`Game`](super::Game).
///
/// Where a turtle sits matters only for lines. Without them, what stays after a round is the
/// colours that the grid holds an odd number of, so ten bits stand for the grid.
///
/// ```
/// use ternion_core::turtles::{Colour, Rules, Tally};
///
/// let mut tally = Tally::new(Rules::default(), 2).unwrap();
/// tally.open(Colour::new(4).unwrap())?;
/// tally.open(Colour::new(4).unwrap())?;
/// assert_eq!((tally.opened(), tally.owed()), (2, 9));
/// # Ok::<(), ternion_core::turtles::GameOver>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tally {
    pub(super) rules: Rules,
    pub(super) odd: u16,
    /// The turtles on the grid, and how many of them have no partner.
    pub(super) held: u8,
    pub(super) unmatched: u8,
    pub(super) owed: u64,
    pub(super) opened: u64,
}

impl Tally {
    /// A game in which `bought` boxes are owed. `None` if the rules have lines.
    #[must_use]
    pub const fn new(rules: Rules, bought: u32) -> Option<Self> {
        match rules.line {
            None => Some(Self { rules, odd: 0, held: 0, unmatched: 0, owed: bought as u64, opened: 0 }),
            Some(_) => None,
        }
    }

    /// The boxes bought or earned and not yet opened. The game is over when there are none.
    #[must_use]
    pub const fn owed(&self) -> u64 {
        self.owed
    }

    /// The boxes opened. Once the game is over, this is the number of turtles won.
    #[must_use]
    pub const fn opened(&self) -> u64 {
        self.opened
    }

    /// Opens the next box.
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn open(&mut self, colour: Colour) -> Result<(), GameOver> {
        self.owed = self.owed.checked_sub(1).ok_or(GameOver)? + u64::from(self.rules.gift_on_opening(colour));
        self.opened += 1;
        self.odd ^= colour.bit();
        self.held += 1;
        self.unmatched = self.unmatched + 2 * u8::from(self.odd & colour.bit() != 0) - 1;
        if self.held == CELLS || self.owed == 0 {
            self.owed +=
                u64::from(self.rules.gift_for_round(0, (self.held - self.unmatched) / 2, self.unmatched));
            if self.unmatched == CELLS {
                (self.odd, self.unmatched) = (0, 0);
            }
            self.held = self.unmatched;
        }
        Ok(())
    }

    /// Opens boxes until the game is over.
    pub(crate) fn open_all(&mut self, level: Level, boxes: &[Colour]) {
        for stretch in boxes.chunks(STRETCH) {
            if stretch.len() > usize::from(CELLS) && self.owed > stretch.len() as u64 {
                // No vectors are named, but the same processors count bits in one instruction.
                with_vectors!(level, _ => self.open_owed(stretch));
            } else if !stretch.iter().all(|&colour| self.open(colour).is_ok()) {
                return;
            }
        }
    }

    /// Opens fewer boxes than are owed, so every round ends with a full grid. What one round leaves then
    /// says where the next ends, and no box needs a decision of its own.
    #[inline(always)]
    fn open_owed(&mut self, boxes: &[Colour]) {
        let mut odd_after = [[0; 2]; STRETCH];
        let odd_after = odd_colours_after_each(self.odd, boxes, &mut odd_after);
        // A grid of nine different colours leaves whole, so its colours no longer count.
        let (mut gone, mut whole_grids, mut end) = (0, 0, usize::from(CELLS - self.held) - 1);
        while let Some(&odd) = odd_after.get(end) {
            let odd = usize::from(u16::from_le_bytes(odd));
            let unmatched = (odd ^ gone).count_ones() as usize;
            if unmatched == usize::from(CELLS) {
                core::hint::cold_path();
                (gone, whole_grids, end) = (odd, whole_grids + 1, end + unmatched);
            }
            end = end + usize::from(CELLS) - unmatched;
        }
        let (rules, opened, held_before) = (self.rules, boxes.len() as u64, self.held);
        let [low, high, ..] = gone.to_le_bytes();
        self.odd = u16::from_le_bytes(*odd_after.last().unwrap_or(&[0; 2])) ^ u16::from_le_bytes([low, high]);
        self.unmatched = self.odd.count_ones().to_le_bytes()[0];
        self.held = CELLS - 1 - (end - boxes.len()).to_le_bytes()[0];
        // Nine turtles can't all pair, so no grid was cleared.
        let pairs =
            (u64::from(held_before) + opened - u64::from(self.held) - whole_grids * u64::from(CELLS)) / 2;
        self.owed += pairs * u64::from(rules.gift_for_round(0, 1, 1))
            + whole_grids * u64::from(rules.gift_for_round(0, 0, CELLS));
        if rules.lucky.is_some() {
            self.owed +=
                u64::from(boxes.iter().map(|&colour| u16::from(rules.gift_on_opening(colour))).sum::<u16>());
        }
        self.owed -= opened;
        self.opened += opened;
    }
}

/// For each box, the set of colours that have by then come an odd number of times, starting from `odd`.
#[inline(always)]
fn odd_colours_after_each<'s>(odd: u16, boxes: &[Colour], sets: &'s mut [[u8; 2]; STRETCH]) -> &'s [[u8; 2]] {
    const IN_EACH: u64 = 0x0001_0001_0001_0001;
    for (set, colour) in sets.iter_mut().zip(boxes) {
        *set = colour.bit().to_le_bytes();
    }
    // Four sets to a word.
    let mut before = u64::from(odd) * IN_EACH;
    for four in sets.as_flattened_mut().as_chunks_mut().0.iter_mut().take(boxes.len().div_ceil(4)) {
        let mut word = u64::from_le_bytes(*four);
        word ^= word << 16;
        word ^= word << 32;
        *four = (word ^ before).to_le_bytes();
        before ^= (word >> 48) * IN_EACH;
    }
    sets.get(..boxes.len()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec::Vec;

    use super::*;
    use crate::Dice;

    #[test]
    fn a_stretch_at_a_time_is_a_box_at_a_time() {
        let mut dice = Dice::new(1);
        let lens =
            [0, 1, 8, 9, 10, 11, 12, 13, 100, STRETCH - 1, STRETCH, STRETCH + 1, STRETCH + 10, 3 * STRETCH];
        for round in 0..3000 {
            let len = lens[round % lens.len()];
            // Colours in turn fill many grids with nine different ones, and a single colour with none.
            let (colours, in_turn) = ([1, 2, 9, 10, 10][dice.below(5) as usize], dice.below(3) == 0);
            let mut digit =
                |place| if in_turn && dice.below(30) > 0 { place % colours } else { dice.below(colours) };
            let boxes: Vec<Colour> =
                (0..).map(|place| Colour(digit(place).to_le_bytes()[0])).take(len + 9).collect();
            let mut gift = || [0, 1, 10, u16::MAX][dice.below(4) as usize];
            let (pair, distinct, cleared) = (gift(), gift(), gift());
            let lucky = Some(dice.colour()).filter(|_| round % 3 == 0);
            let (first, rest) = boxes.split_at(dice.below(10) as usize);
            let near = u32::try_from(boxes.len()).unwrap();
            let bought = [near - 1, near, near + 1, dice.below(near), u32::MAX][dice.below(5) as usize];
            let mut start = Tally::new(Rules { pair, distinct, cleared, lucky, line: None }, bought).unwrap();
            first.iter().all(|&colour| start.open(colour).is_ok());
            let mut expected = start.clone();
            rest.iter().all(|&colour| expected.open(colour).is_ok());
            for level in Level::all() {
                let mut tally = start.clone();
                tally.open_all(level, rest);
                assert_eq!(tally, expected, "round {round}, {level:?}");
            }
        }
    }
}
