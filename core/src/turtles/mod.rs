//! Turtles: blind boxes are opened onto a 3×3 grid, and matches earn more boxes.
//!
//! Every box that is opened ends up with the buyer, so the answer is the number opened, and the
//! game needs no memory of the sequence: only the grid and the number of boxes owed. Buying 9 of
//! `1123456789` fills the grid; the two 1s leave and earn a box; the 9 matches nothing; 10 turtles.
//!
//! ```
//! use ternion_core::turtles::{Colour, Game, Rules};
//!
//! let mut game = Game::new(Rules::default(), 9);
//! let mut gifts = Vec::new();
//! for digit in [1, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
//!     if let Some(round) = game.open(Colour::new(digit).unwrap())? {
//!         gifts.push(round.gift());
//!     }
//! }
//! assert!(game.is_over());
//! assert_eq!((game.opened(), gifts), (10, vec![1, 0]));
//! # Ok::<(), ternion_core::turtles::GameOver>(())
//! ```
//!
//! Real sellers have other stocks than the ten digits: see [`Seller`].

mod game;
mod grid;
mod odds;
mod round;
mod rules;
mod seller;
mod tally;

pub use game::{Game, GameOver, SellerGame};
pub use grid::{Cell, Cells, Colour, Grid};
pub use odds::{Ending, Odds};
pub use round::{Match, Pattern, Round};
pub use rules::Rules;
pub use seller::{BadStock, Seller};
pub use tally::Tally;
