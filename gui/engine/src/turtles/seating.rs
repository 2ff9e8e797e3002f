//! Where a game that is played by hand shows each turtle.
//!
//! Of three alike the core takes the first two, and a player may pick any two. The count is the same either
//! way, so the core plays on, and its cells are shown where the player has left their turtles.

use ternion_core::turtles::{Cell, Grid};

/// For each of the core's cells in order, the place where it is shown.
#[derive(Clone)]
pub(super) struct Seating(Vec<Cell>);

impl Default for Seating {
    fn default() -> Self {
        Self(Cell::all().collect())
    }
}

fn index(cell: Cell) -> usize {
    usize::from(cell.number() - 1)
}

impl Seating {
    pub(super) fn place_of(&self, cell: Cell) -> Cell {
        self.0[index(cell)]
    }

    pub(super) fn cell_shown_at(&self, place: Cell) -> Cell {
        Cell::all().find(|&cell| self.place_of(cell) == place).expect("every place shows a cell")
    }

    /// Changes places with the cell that was shown there.
    pub(super) fn show(&mut self, cell: Cell, place: Cell) {
        let other = self.cell_shown_at(place);
        self.0.swap(index(cell), index(other));
    }

    /// Makes the next boxes fill the empty places from the first on.
    pub(super) fn fill_in_order(&mut self, grid: &Grid) {
        let empty: Vec<Cell> = Cell::all().filter(|&cell| grid.get(cell).is_none()).collect();
        let mut places: Vec<Cell> = empty.iter().map(|&cell| self.place_of(cell)).collect();
        places.sort_unstable();
        for (cell, place) in empty.into_iter().zip(places) {
            self.0[index(cell)] = place;
        }
    }
}
