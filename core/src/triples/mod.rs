//! Triples: two players draw cards in turn and drop them as triangles.
//!
//! Three of a kind (a *perfect* triple) outranks any number of other triangles (*common* triples),
//! so each value gives `count / 3` perfect triples and leaves at most two cards. However long the
//! stock, what remains is a search over at most 26 cards. It has to be a search: in `1 2 3 3 4 5`,
//! dropping `2 3 4` strands the rest, while `1 3 3` and `2 4 5` use every card.
//!
//! ```
//! use ternion_core::triples::{Card, Game, Outcome, Player};
//!
//! let mut game = Game::new();
//! for value in [1, 2, 1, 2, 1, 2, 3, 1, 4, 2, 5, 3] {
//!     game.draw(Card::new(value).unwrap())?;
//! }
//! assert_eq!(game.outcome(), Outcome::Win(Player::First));
//! let drops = game.hand(Player::First).drops();
//! assert_eq!(drops.common()[0].cards().map(Card::value), [3, 4, 5]);
//! # Ok::<(), ternion_core::triples::HandFull>(())
//! ```

mod card;
mod fairness;
mod game;
mod hand;
mod packing;

pub use card::{Card, Triple};
pub use fairness::{DECK_SIZE, Dealer, Fairness};
pub use game::{Game, Outcome, Player};
pub use hand::{Drops, Hand, HandFull, Score};
pub use packing::SearchStep;
