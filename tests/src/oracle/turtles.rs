//! Turtles on a real 3×3 grid, with a real queue of boxes.

use std::collections::HashSet;

/// The bonuses.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "they mirror the product's rules")]
pub struct HouseRules {
    pub pair: u16,
    pub distinct: u16,
    pub cleared: u16,
    pub lucky: Option<u8>,
    pub line: Option<u16>,
}

/// The statement's bonuses.
pub const STATEMENT: HouseRules = HouseRules { pair: 1, distinct: 10, cleared: 8, lucky: None, line: None };

/// The cells, row by row.
pub type Grid = [Option<u8>; 9];

/// One round.
#[derive(Debug, PartialEq, Eq)]
pub struct Round {
    /// The grid once filled.
    pub before: Grid,
    /// The grid once turtles have left.
    pub after: Grid,
    /// The boxes earned.
    pub gift: u64,
}

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The rounds played, and the turtles collected or else the boxes owed when they ran out.
pub fn play(
    rules: HouseRules,
    bought: u64,
    boxes: impl Iterator<Item = u8>,
) -> (Vec<Round>, Result<u64, u64>) {
    play_with_gifts(rules, &[], bought, boxes)
}

/// A box from a crate that has `counts[i]` of colour `i`.
pub fn draw(counts: &[u32], dice: &mut ternion_core::Dice) -> u8 {
    let mut place = dice.below(counts.iter().sum());
    for (colour, &count) in (0..).zip(counts) {
        if place < count {
            return colour;
        }
        place -= count;
    }
    unreachable!("the place is in the crate")
}

/// [`play`], where opening colour `i` also earns `gifts[i]`.
pub fn play_with_gifts(
    rules: HouseRules,
    gifts: &[u16],
    bought: u64,
    mut boxes: impl Iterator<Item = u8>,
) -> (Vec<Round>, Result<u64, u64>) {
    let (mut grid, mut unopened, mut collected, mut rounds): (Grid, _, _, _) =
        ([None; 9], bought, 0, Vec::new());
    while unopened > 0 {
        let mut lucky = 0;
        for cell in &mut grid {
            if cell.is_none() && unopened > 0 {
                let Some(colour) = boxes.next() else {
                    return (rounds, Err(unopened));
                };
                *cell = Some(colour);
                unopened -= 1;
                let gift = u64::from(gifts.get(usize::from(colour)).copied().unwrap_or(0))
                    + u64::from(rules.lucky == Some(colour));
                unopened += gift;
                lucky += gift;
            }
        }
        let before = grid;
        let bonus = remove_matches(rules, &mut grid);
        unopened += bonus;
        if unopened == 0 {
            grid = [None; 9];
        }
        collected += (before.iter().flatten().count() - grid.iter().flatten().count()) as u64;
        rounds.push(Round { before, after: grid, gift: bonus + lucky });
    }
    (rounds, Ok(collected))
}

fn remove_matches(rules: HouseRules, grid: &mut Grid) -> u64 {
    if grid.iter().flatten().collect::<HashSet<_>>().len() == 9 {
        *grid = [None; 9];
        return rules.distinct.into();
    }
    let mut bonus = 0;
    if let Some(line_bonus) = rules.line {
        for [a, b, c] in LINES {
            if grid[a].is_some() && grid[a] == grid[b] && grid[b] == grid[c] {
                (grid[a], grid[b], grid[c]) = (None, None, None);
                bonus += u64::from(line_bonus);
            }
        }
    }
    for a in 0..9 {
        if let Some(b) = (a + 1..9).find(|&b| grid[a].is_some() && grid[a] == grid[b]) {
            (grid[a], grid[b]) = (None, None);
            bonus += u64::from(rules.pair);
        }
    }
    if *grid == [None; 9] {
        bonus += u64::from(rules.cleared);
    }
    bonus
}

impl From<HouseRules> for ternion_core::turtles::Rules {
    fn from(house: HouseRules) -> Self {
        let mut rules = Self::default();
        (rules.pair, rules.distinct, rules.cleared) = (house.pair, house.distinct, house.cleared);
        (rules.lucky, rules.line) = (house.lucky.and_then(ternion_core::turtles::Colour::new), house.line);
        rules
    }
}
