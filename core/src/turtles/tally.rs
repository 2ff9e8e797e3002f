//! The count without the grid.

use super::grid::CELLS;
use super::rules::Terms;
use super::{Colour, GameOver, Rules};
use crate::invariant::Asserted;
use crate::vectors::{Level, with_vectors};

/// The boxes that [`Tally::open_all`] plays a round at a time.
const STRETCH: usize = 2048;

/// A bit for each colour.
type ColourSet = u16;

/// A game that only counts. It is several times smaller and quicker than a [`Game`](super::Game).
///
/// Where a turtle sits matters only for lines. Without them, what stays after a round is the
/// colours that the grid holds an odd number of, so a bit for each colour stands for the grid.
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
    pub(super) odd: ColourSet,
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
        self.owed = self.owed.checked_sub(1).ok_or(GameOver)? + u64::from(self.rules.gift(colour));
        self.opened += 1;
        self.place(colour);
        if self.held == CELLS || self.owed == 0 {
            self.end_round();
        }
        Ok(())
    }

    #[inline]
    const fn place(&mut self, colour: Colour) {
        let finds_partner = self.odd & colour.bit() != 0;
        self.odd ^= colour.bit();
        self.held += 1;
        self.unmatched = if finds_partner { self.unmatched - 1 } else { self.unmatched + 1 };
    }

    #[inline]
    fn end_round(&mut self) {
        let pairs = (self.held - self.unmatched) / 2;
        self.owed += u64::from(self.rules.gift_for_round(0, pairs, self.unmatched));
        if self.unmatched == CELLS {
            self.odd = 0;
            self.unmatched = 0;
        }
        self.held = self.unmatched;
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

    /// Opens fewer boxes than are owed, so every round ends with a full grid.
    #[inline(always)]
    fn open_owed(&mut self, boxes: &[Colour]) {
        let mut sets = [[0; 2]; STRETCH];
        let odd_after = odd_colours_after_each(self.odd, boxes, &mut sets);
        let rounds = Rounds::through(odd_after, CELLS - self.held);
        let odd_at_the_end = ColourSet::from_le_bytes(*odd_after.last().asserted().unwrap_or(&[0; 2]));

        let opened = boxes.len() as u64;
        let held = CELLS - rounds.empty_cells;
        let turtles_gone = u64::from(self.held) + opened - u64::from(held);
        let pairs = (turtles_gone - rounds.all_different * u64::from(CELLS)) / 2;
        // Nine turtles can't all pair, so no grid was cleared.
        let earned = pairs * u64::from(self.rules.pair)
            + rounds.all_different * u64::from(self.rules.distinct)
            + self.lucky_gifts(boxes);

        self.odd = odd_at_the_end ^ rounds.colours_gone;
        self.unmatched = self.odd.count_ones().to_le_bytes()[0];
        self.held = held;
        self.owed = self.owed + earned - opened;
        self.opened += opened;
    }

    #[inline(always)]
    fn lucky_gifts(&self, boxes: &[Colour]) -> u64 {
        let Some(lucky) = self.rules.lucky else { return 0 };
        let turtles: u16 = boxes.iter().map(|&colour| u16::from(colour == lucky)).sum();
        u64::from(turtles) * u64::from(self.rules.lucky_bonus)
    }
}

/// What the full grids in a stretch of boxes came to.
struct Rounds {
    /// The grids of nine different colours.
    all_different: u64,
    /// Such a grid leaves whole. These are the colours that have left so an odd number of times.
    colours_gone: ColourSet,
    /// After the last box.
    empty_cells: u8,
}

impl Rounds {
    /// What one round leaves says where the next ends, so no box needs a decision of its own.
    #[inline(always)]
    fn through(odd_after: &[[u8; 2]], empty_cells: u8) -> Self {
        let cells = usize::from(CELLS);
        let mut all_different = 0;
        // It is as wide as a register, which makes each round an instruction shorter.
        let mut gone = 0;
        let mut last_box = usize::from(empty_cells) - 1;
        while let Some(&odd) = odd_after.get(last_box) {
            let odd = usize::from(ColourSet::from_le_bytes(odd));
            let unmatched = (odd ^ gone).count_ones() as usize;
            if unmatched == cells {
                core::hint::cold_path();
                gone = odd;
                all_different += 1;
                last_box += cells;
            }
            last_box = last_box + cells - unmatched;
        }
        #[expect(clippy::cast_possible_truncation, reason = "they are a set of colours and up to nine cells")]
        Self {
            all_different,
            colours_gone: gone as ColourSet,
            empty_cells: (last_box + 1 - odd_after.len()) as u8,
        }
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
    sets.get(..boxes.len()).asserted().unwrap_or_default()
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
            let colours = [1, 2, 9, 10, 16][dice.below(5) as usize];
            let in_turn = dice.below(3) == 0;
            let mut digit =
                |place| if in_turn && dice.below(30) > 0 { place % colours } else { dice.below(colours) };
            let boxes: Vec<Colour> =
                (0..).map(|place| Colour(digit(place).to_le_bytes()[0])).take(len + 9).collect();
            let mut gift = || [0, 1, 10, u16::MAX][dice.below(4) as usize];
            let (pair, distinct, cleared) = (gift(), gift(), gift());
            let lucky_bonus = gift();
            let lucky = Some(dice.colour()).filter(|_| round % 3 == 0);
            let (first, rest) = boxes.split_at(dice.below(10) as usize);
            let near = u32::try_from(boxes.len()).unwrap();
            let bought = [near - 1, near, near + 1, dice.below(near), u32::MAX][dice.below(5) as usize];
            let mut start =
                Tally::new(Rules { pair, distinct, cleared, lucky, lucky_bonus, line: None }, bought)
                    .unwrap();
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
