//! The core's reader, for any seller and for Luogu's format.
//!
//! That reader is kept small for firmware, and knows only the statement's stock. For any other it is told that
//! nothing earns a box, so that it just passes the boxes on, and they are played here.

use serde::{Deserialize, Serialize};
use ternion_core::text::{self, Event, MAX_BOXES_FIRST, Note, Problem, Puzzle, Reader};
use ternion_core::turtles::{Colour, Rules, Seller, SellerGame};

use super::luogu::{self, LuoguError};
use crate::message;
use crate::testing::Judge;
use crate::words::{Message, input_error};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaleOptions {
    pub seller: Seller,
    /// Whose exact format and limits an input must keep to. `None` is forgiving.
    pub judge: Option<Judge>,
}

/// Why a Turtles input has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SaleError {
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

impl SaleError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Text(ref error) => input_error(error),
            Self::NotInStock { place, colour, colours } => {
                message!("input-not-in-stock", place, colour = colour.number(), last = colours - 1)
            }
            Self::BoxesRunOut { owed } => message!("input-boxes-end", owed),
            Self::Luogu(error) => error.message(),
        }
    }
}

pub(crate) struct SaleReader<'a> {
    reader: Reader<'a>,
    own_game: Option<OwnGame>,
    /// An input in Luogu's format, which is held until it is whole.
    luogu: Option<Vec<u8>>,
}

struct OwnGame {
    game: SellerGame,
    boxes: u64,
    error: Option<SaleError>,
}

type Emit<'a> = dyn FnMut(Event<'_>) + 'a;

impl<'a> SaleReader<'a> {
    pub(crate) fn new(
        SaleOptions { seller, judge }: SaleOptions,
        room: &'a mut Vec<u8>,
        most_bytes: usize,
    ) -> Self {
        // Zeroed pages cost nothing until they are written to.
        *room = vec![0; most_bytes.min(MAX_BOXES_FIRST as usize)];
        let has_usual_stock = seller == Seller::from(*seller.rules());
        let rules = if has_usual_stock { *seller.rules() } else { no_gifts() };
        let own_game = OwnGame { game: SellerGame::new(seller, 0), boxes: 0, error: None };
        Self {
            reader: Reader::new(Puzzle::Turtles).strict(judge.is_some()).room_for_boxes(room).rules(rules),
            own_game: (!has_usual_stock).then_some(own_game),
            luogu: (judge == Some(Judge::Luogu)).then(Vec::new),
        }
    }

    pub(crate) fn push(&mut self, bytes: &[u8], emit: &mut Emit<'_>) -> Result<(), SaleError> {
        let Some(held) = &mut self.luogu else {
            return self.read(emit, |reader, emit| reader.push(bytes, emit));
        };
        held.extend(bytes);
        if held.len() < luogu::TOO_MANY_BYTES { Ok(()) } else { self.finish(emit) }
    }

    pub(crate) fn finish(&mut self, emit: &mut Emit<'_>) -> Result<(), SaleError> {
        let Some(held) = &self.luogu else { return self.read(emit, |reader, emit| reader.finish(emit)) };
        let input = luogu::in_statement_order(held).map_err(SaleError::Luogu)?;
        let result = self
            .read(emit, |reader, emit| reader.push(&input, &mut *emit).and_then(|()| reader.finish(emit)));
        // The core's error would point at the wrong line.
        result.map_err(|error| match &error {
            SaleError::Text(text) if let Problem::BoxesRunOut { owed } = text.problem() => {
                SaleError::BoxesRunOut { owed }
            }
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
    ) -> Result<(), SaleError> {
        let Some(own) = &mut self.own_game else {
            return read(&mut self.reader, emit).map_err(SaleError::Text);
        };
        let result = read(&mut self.reader, &mut |event| {
            if own.error.is_none() {
                own.error = own.follow(event).map(&mut *emit).err();
            }
        });
        own.error.clone().map_or(result.map_err(SaleError::Text), Err)
    }
}

const fn no_gifts() -> Rules {
    let mut rules = Rules::STATEMENT;
    rules.pair = 0;
    rules.distinct = 0;
    rules.cleared = 0;
    rules
}

impl OwnGame {
    /// Returns the event as it is for this seller.
    fn follow<'e>(&mut self, event: Event<'e>) -> Result<Event<'e>, SaleError> {
        match event {
            Event::Purchase(bought) => self.game = SellerGame::new(*self.game.terms(), bought),
            Event::Boxes(boxes) => {
                let colours = self.game.terms().colours().len();
                for &colour in boxes {
                    self.boxes += 1;
                    if usize::from(colour.number()) >= colours {
                        return Err(SaleError::NotInStock { place: self.boxes, colour, colours });
                    }
                    let _ = self.game.open(colour);
                }
            }
            Event::Turtles(_) if self.game.is_over() => return Ok(Event::Turtles(self.game.opened())),
            Event::Turtles(_) => return Err(SaleError::BoxesRunOut { owed: self.game.owed() }),
            _ => {}
        }
        Ok(event)
    }
}
