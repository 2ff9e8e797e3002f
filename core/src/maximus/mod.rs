//! Maximus: a cyclic Tower of Hanoi in which each disc marches its own way round.
//!
//! Armies 1 to N start in country 0 and must all reach country 2. Army N is the top disc: an army
//! moves only if no higher-numbered one is in the country that it leaves or enters.
//!
//! Before the lowest army can march, all the others must gather in the third country. So the cost
//! of shifting a stack is linear in the two costs of shifting the stack above its lowest army, and
//! the count is a product of 2×2 matrices. From `(u, v) = (0, 1)`, a forwards army makes
//! `(v, 2(u + v))` and a backwards one `(2(u + v), u)`; the count so far is `u + v - 1`. Two
//! forwards armies give `(1, 2)` and then `(2, 6)`: 7 moves.
//!
//! Everything starts from [`Orders`]. A position is a slice of [`Country`], army 1 first.
//!
//! ```
//! use ternion_core::maximus::{Country, Orders, count_limbs};
//!
//! let orders = Orders::default();
//! assert_eq!(orders.count(3, &mut [0; count_limbs(3)])?.to_u64(), Some(21));
//!
//! let mut position = [Country::START; 3];
//! assert_eq!(orders.moves(&mut position).count(), 21);
//! assert_eq!(position, [Country::GOAL; 3]);
//! # Ok::<(), ternion_core::NoRoom>(())
//! ```

mod batch;
mod board;
mod history;
mod leap;
mod moves;
mod orders;
mod play;
mod route;
mod steps;
mod sweep;

pub use batch::Batch;
pub use board::{Army, Country, Direction, Move};
pub use history::History;
pub use moves::{IllegalMove, Moves};
pub use orders::Orders;
pub use play::is_won;
pub use route::{RouteError, route_limbs};
pub use steps::limbs_for;
pub use sweep::{Sweep, count_limbs};
