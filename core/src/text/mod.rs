//! The judges' three text formats, read in chunks of any size and in constant memory.
//!
//! Push bytes into a [`Reader`] and it calls back with [`Event`]s. It forgives what can't change
//! the meaning (spacing, encodings, `K` for 13), leaves a [`Note`] where the input is odd but has
//! one reading, and stops with an [`Error`] rather than guess.
//!
//! ```
//! use ternion_core::text::{Event, Puzzle, Reader};
//!
//! let mut winners = Vec::new();
//! let mut collect = |event: Event<'_>| {
//!     if let Event::Stock { game, .. } = event {
//!         winners.push(game.outcome().code());
//!     }
//! };
//! let mut reader = Reader::new(Puzzle::Triples);
//! reader.push(b"7\r\n5 6 5 6", &mut collect)?;
//! let error = reader.push(b" 5 6 8\r\n6\r\n1 2 14 ", &mut collect).unwrap_err();
//! assert_eq!(winners, [0]);
//! assert_eq!(
//!     error.to_string(),
//!     "line 4, column 5: expected a card (1 to 13, or A, J, Q, K), found `14`"
//! );
//! # Ok::<(), ternion_core::text::Error>(())
//! ```
//!
//! The module also puts the puzzles' explanations into words: see [`Commentary`], [`Verdict`], and
//! `Display` on drops, moves and rounds.

mod character;
mod commentary;
mod decode;
mod error;
mod event;
mod explain;
mod format;
mod heading;
mod limits;
mod log;
mod note;
mod number;
mod phrases;
mod reader;
mod scanner;
mod skim;
mod word;

pub use commentary::Commentary;
pub use error::{Breach, Error, Item, Problem};
pub use event::{Answer, Event, Puzzle, Span};
pub use explain::Verdict;
pub use limits::{
    MAX_ARMIES, MAX_BOXES_FIRST, MAX_FILLER, STATEMENT_ARMIES, STATEMENT_CARDS, STATEMENT_QUERIES,
};
use limits::{MAX_BOUGHT, MAX_CARDS};
pub use note::{Note, Remark};
pub use phrases::PHRASES;
pub use reader::Reader;
