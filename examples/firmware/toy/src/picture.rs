//! What the LEDs show.

use ternion_core::maximus::{Country, Direction, Move};

/// Five rows from the top, in which 1 is lit.
pub type Picture = [[u8; 5]; 5];

pub const CROSS: Picture =
    [[1, 0, 0, 0, 1], [0, 1, 0, 1, 0], [0, 0, 1, 0, 0], [0, 1, 0, 1, 0], [1, 0, 0, 0, 1]];
pub const TICK: Picture =
    [[0, 0, 0, 0, 0], [0, 0, 0, 0, 1], [0, 0, 0, 1, 0], [1, 0, 1, 0, 0], [0, 1, 0, 0, 0]];
pub const SMILE: Picture =
    [[0, 0, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 1], [0, 1, 1, 1, 0]];

/// A row for each army, army 1 lowest, and the three countries in the middle columns.
///
/// The picked army's row is also lit at the edge that it marches towards.
pub fn board(position: &[Country], picked: Option<Move>, shows_hint: bool) -> Picture {
    let mut picture = Picture::default();
    for ((row, &country), army) in picture.iter_mut().rev().zip(position).zip(1..) {
        let march = picked.filter(|march| march.army.number() == army);
        let shown = march.filter(|_| shows_hint).map_or(country, |march| march.to);
        row[1 + usize::from(shown.number())] = 1;
        if let Some(march) = march {
            let is_forwards = march.to == march.from.next(Direction::Forwards);
            row[if is_forwards { 4 } else { 0 }] = 1;
        }
    }
    picture
}
