//! The core's reader, for any seller.
//!
//! That reader is kept small for firmware, and plays Turtles by plain `Rules`. For a seller that those can't
//! describe, it is given rules with no gifts, and its boxes are played here in the seller's own game.

use serde::{Deserialize, Serialize};
use ternion_core::text::{self, Event, Note, Problem, Reader, Span};
use ternion_core::turtles::{Colour, Rules, Seller, SellerGame};

use super::luogu::{self, LuoguError};
use crate::message;
use crate::words::{Message, input_error};

/// Why an input has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InputError {
    Text(text::Error),
    /// The box's place counts from 1.
    NotInStock {
        place: u64,
        colour: Colour,
        colours: usize,
    },
    BoxesRunOut {
        owed: u64,
    },
    Luogu(LuoguError),
}

impl InputError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Text(ref error) => input_error(error),
            Self::NotInStock { place, colour, colours } => {
                message!("input-not-in-stock", place, colour = colour.digit(), last = colours - 1)
            }
            Self::BoxesRunOut { owed } => message!("input-boxes-end", owed),
            Self::Luogu(error) => error.message(),
        }
    }

    pub const fn span(&self) -> Option<Span> {
        if let Self::Text(error) = self { Some(error.span()) } else { None }
    }

    pub const fn problem(&self) -> Option<Problem> {
        if let Self::Text(error) = self { Some(error.problem()) } else { None }
    }
}

pub(crate) struct InputReader<'a> {
    reader: Reader<'a>,
    own_game: Option<OwnGame>,
    /// An input in Luogu's format, which is held until it is whole.
    luogu: Option<Vec<u8>>,
}

struct OwnGame {
    game: SellerGame,
    boxes: u64,
    error: Option<InputError>,
}

type Emit<'a> = dyn FnMut(Event<'_>) + 'a;

impl<'a> InputReader<'a> {
    pub(super) fn new(reader: Reader<'a>, seller: Seller) -> Self {
        if let Some(rules) = seller.as_rules() {
            return Self { reader: reader.rules(rules), own_game: None, luogu: None };
        }
        let mut no_gifts = Rules::STATEMENT;
        (no_gifts.pair, no_gifts.distinct, no_gifts.cleared) = (0, 0, 0);
        let own_game = OwnGame { game: SellerGame::new(seller, 0), boxes: 0, error: None };
        Self { reader: reader.rules(no_gifts), own_game: Some(own_game), luogu: None }
    }

    pub(super) fn expect_luogu(&mut self) {
        self.luogu = Some(Vec::new());
    }

    pub(crate) fn push(&mut self, bytes: &[u8], emit: &mut Emit<'_>) -> Result<(), InputError> {
        let Some(held) = &mut self.luogu else {
            return self.read(emit, |reader, emit| reader.push(bytes, emit));
        };
        held.extend(bytes);
        if held.len() < luogu::TOO_MANY_BYTES { Ok(()) } else { self.finish(emit) }
    }

    pub(crate) fn finish(&mut self, emit: &mut Emit<'_>) -> Result<(), InputError> {
        let Some(held) = &self.luogu else { return self.read(emit, |reader, emit| reader.finish(emit)) };
        let input = luogu::in_statement_order(held).map_err(InputError::Luogu)?;
        let result = self
            .read(emit, |reader, emit| reader.push(&input, &mut *emit).and_then(|()| reader.finish(emit)));
        // The core's error would point at the wrong line.
        result.map_err(|error| match error.problem() {
            Some(Problem::BoxesRunOut { owed }) => InputError::BoxesRunOut { owed },
            _ => error,
        })
    }

    pub(crate) fn notes(&self) -> &[Note] {
        self.reader.notes()
    }

    fn read(
        &mut self,
        emit: &mut Emit<'_>,
        read: impl FnOnce(&mut Reader<'a>, &mut Emit<'_>) -> Result<(), text::Error>,
    ) -> Result<(), InputError> {
        let Some(own) = &mut self.own_game else {
            return read(&mut self.reader, emit).map_err(InputError::Text);
        };
        let result = read(&mut self.reader, &mut |event| {
            if own.error.is_none() {
                own.error = own.follow(event).map(&mut *emit).err();
            }
        });
        own.error.clone().map_or(result.map_err(InputError::Text), Err)
    }
}

impl OwnGame {
    /// Returns the event as it is for this seller.
    fn follow<'e>(&mut self, event: Event<'e>) -> Result<Event<'e>, InputError> {
        match event {
            Event::Purchase(bought) => self.game = SellerGame::new(*self.game.seller(), bought),
            Event::Boxes(boxes) => {
                let colours = self.game.seller().colours().len();
                for &colour in boxes {
                    self.boxes += 1;
                    if usize::from(colour.digit()) >= colours {
                        return Err(InputError::NotInStock { place: self.boxes, colour, colours });
                    }
                    let _ = self.game.open(colour.into());
                }
            }
            Event::Turtles(_) if self.game.is_over() => return Ok(Event::Turtles(self.game.opened())),
            Event::Turtles(_) => return Err(InputError::BoxesRunOut { owed: self.game.owed() }),
            _ => {}
        }
        Ok(event)
    }
}
