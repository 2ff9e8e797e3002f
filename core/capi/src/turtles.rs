//! Turtles.

use ternion_core::turtles::{Cell, Cells, Colour, Game, Round, Rules};

use crate::TernionStatus::{self, BadArgument, NoMore};
use crate::boundary::{Checked, Opaque, output, slice, status};

/// A rule that is off, or a cell that is empty.
pub const TERNION_NONE: i8 = -1;

/// A game of Turtles.
#[repr(C)]
pub struct TernionTurtles {
    pub opaque: [u64; 8],
}

impl Opaque for TernionTurtles {
    type Value = Game;
    const TAG: u32 = 0x7475_7274;
}

/// The boxes that each match earns, from 0 to 65535.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TernionRules {
    pub pair: i32,
    pub distinct: i32,
    pub cleared: i32,
    /// `TERNION_NONE` if lines are nothing special.
    pub line: i32,
    /// The colour that earns a box at once, or `TERNION_NONE`.
    pub lucky: i32,
}

impl TernionRules {
    fn checked(self) -> Option<Rules> {
        let is_on = |value: i32| value != i32::from(TERNION_NONE);
        let mut rules = Rules::STATEMENT;
        rules.pair = self.pair.try_into().ok()?;
        rules.distinct = self.distinct.try_into().ok()?;
        rules.cleared = self.cleared.try_into().ok()?;
        rules.line = if is_on(self.line) { Some(self.line.try_into().ok()?) } else { None };
        rules.lucky = if is_on(self.lucky) { Some(digit(self.lucky.try_into().ok()?)?) } else { None };
        Some(rules)
    }
}

/// Where a game stands after a box. The game is over when `owed` is 0, and `opened` is then the answer.
#[repr(C)]
#[derive(Debug, Default, PartialEq)]
pub struct TernionOpening {
    pub opened: u64,
    pub owed: u64,
    /// The boxes earned in the round, if this box ended one.
    pub gift: u32,
    /// The cells filled in that round. Bit 0 is the first cell.
    pub filled: u16,
    /// The cells whose turtles left in that round.
    pub left: u16,
    /// The colour in each cell, or `TERNION_NONE`, with this box placed and nothing removed yet.
    pub grid: [i8; 9],
    pub ends_round: bool,
}

/// The statement's rules, to use or to change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_turtles_statement_rules(rules: *mut TernionRules) -> TernionStatus {
    let Rules { pair, distinct, cleared, .. } = Rules::STATEMENT;
    let none = TERNION_NONE.into();
    let statement = TernionRules {
        pair: pair.into(),
        distinct: distinct.into(),
        cleared: cleared.into(),
        line: none,
        lucky: none,
    };
    status(|| unsafe { output(rules) }.map(|rules| _ = rules.write(statement)))
}

/// Starts a game with at least one box bought.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_turtles_init(
    game: *mut TernionTurtles,
    rules: *const TernionRules,
    bought: u32,
) -> TernionStatus {
    status(|| unsafe {
        let rules = slice(rules, 1)?.first().and_then(|rules| rules.checked()).filter(|_| bought > 0);
        Opaque::init(game, Game::new(rules.ok_or(BadArgument)?, bought))
    })
}

/// Opens the next box, whose colour is 0 to 9. It gives `TERNION_STATUS_NO_MORE` if the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_turtles_open(
    game: *mut TernionTurtles,
    colour: u32,
    opening: *mut TernionOpening,
) -> TernionStatus {
    status(|| {
        let (game, opening) = unsafe { (Opaque::value_mut(game)?, output(opening)?) };
        opening.write(open(game, digit(colour).ok_or(BadArgument)?)?);
        Ok(())
    })
}

/// C has only the statement's ten colours.
fn digit(colour: u32) -> Option<Colour> {
    Colour::digits().find(|digit| u32::from(digit.number()) == colour)
}

fn open(game: &mut Game, colour: Colour) -> Checked<TernionOpening> {
    let round = game.open(colour).map_err(|_| NoMore)?;
    let round = round.as_ref();
    let bits = |cells: Option<Cells>| {
        cells.map_or(0, |cells| cells.iter().map(|cell| 1 << (cell.number() - 1)).sum())
    };
    let mut grid = [TERNION_NONE; 9];
    for (slot, cell) in grid.iter_mut().zip(Cell::all()) {
        *slot = round
            .map_or(game.grid(), Round::grid)
            .get(cell)
            .map_or(TERNION_NONE, |colour| colour.number().cast_signed());
    }
    Ok(TernionOpening {
        opened: game.opened(),
        owed: game.owed(),
        gift: round.map_or(0, Round::gift),
        filled: bits(round.map(Round::filled)),
        left: bits(round.map(Round::left)),
        grid,
        ends_round: round.is_some(),
    })
}
