//! Colours, cells and the grid.

use core::fmt;

use crate::Dice;

/// A turtle's colour, numbered from 0 to 15. The statement has the first ten, and writes each as a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Colour(pub(crate) u8);

impl Colour {
    /// How many there are.
    pub const COUNT: u8 = 16;

    /// `None` unless `number` is from 0 to 15.
    #[must_use]
    pub const fn new(number: u8) -> Option<Self> {
        if number < Self::COUNT { Some(Self(number)) } else { None }
    }

    /// The statement's colours, from 0 to 9.
    pub fn digits() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..10).map(Self)
    }

    /// The number, from 0 to 15.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The colour's place in a set of colours.
    pub(super) const fn bit(self) -> u16 {
        1 << self.0
    }
}

/// The plain number.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Dice {
    /// Any of the statement's ten colours.
    pub fn colour(&mut self) -> Colour {
        Colour(self.below(10).to_le_bytes()[0])
    }
}

/// How many turtles the grid holds.
pub(super) const CELLS: u8 = 9;

/// A place on the grid. Cells are numbered from 1 to 9, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell(u8);

impl Cell {
    /// Every cell, in order of number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CELLS).map(Self)
    }

    /// The number, from 1 to 9.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub(super) const fn alone(self) -> Cells {
        Cells(1 << self.0)
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cells(pub(super) u16);

impl Cells {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << CELLS) - 1);

    /// Whether `cell` is in the set.
    #[must_use]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & cell.alone().0 != 0
    }

    /// The cells, in order of number.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(move |&cell| self.contains(cell))
    }

    pub(super) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The lines of three in the order that they are checked: rows, columns, diagonals.
pub(super) const LINES: [Cells; 8] = [
    Cells(0o007),
    Cells(0o070),
    Cells(0o700),
    Cells(0o111),
    Cells(0o222),
    Cells(0o444),
    Cells(0o421),
    Cells(0o124),
];

/// The turtles on the 3×3 grid.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid {
    /// An entry means something only while its cell is occupied.
    pub(super) colours: [Colour; CELLS as usize],
    pub(super) occupied: Cells,
}

impl Grid {
    pub(super) const EMPTY: Self = Self { colours: [Colour(0); CELLS as usize], occupied: Cells::NONE };

    /// The turtle in `cell`, if there is one.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        self.colours.get(usize::from(cell.0)).copied().filter(|_| self.occupied.contains(cell))
    }

    /// Puts a turtle in the lowest empty cell, and returns that cell as a set.
    pub(super) fn place(&mut self, colour: Colour) -> Cells {
        let mut cell = 1;
        for place in &mut self.colours {
            if self.occupied.0 & cell == 0 {
                *place = colour;
                self.occupied.0 |= cell;
                return Cells(cell);
            }
            cell <<= 1;
        }
        debug_assert!(false, "a full grid ends its round");
        Cells::NONE
    }

    /// The colour of `cells`, if they all hold turtles of the same one.
    pub(super) fn common_colour(&self, cells: Cells) -> Option<Colour> {
        let mut turtles = cells.iter().map(|cell| self.get(cell));
        let first = turtles.next()?;
        first.filter(|_| turtles.all(|turtle| turtle == first))
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        Cell::all().all(|cell| self.get(cell) == other.get(cell))
    }
}

impl Eq for Grid {}
