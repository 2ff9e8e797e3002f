//! Everything that a reader reports about an input, in a form that can be compared.

use ternion_core::text::{Error, Event, Note, Problem, Puzzle, Reader, Remark, Span};

/// The result of reading one input.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Winners, numbers of armies, or turtles.
    pub answers: Vec<u64>,
    /// Where each case is.
    pub spans: Vec<Span>,
    /// The cards, or the purchase and then the boxes.
    pub data: Vec<u32>,
    /// The notes.
    pub notes: Vec<Note>,
    /// The error.
    pub error: Option<Error>,
}

impl Reading {
    /// Pushes `chunks` into `reader` and finishes it.
    pub fn of<'a>(mut reader: Reader<'_>, chunks: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let mut reading = Self::default();
        let mut record = |event: Event<'_>| reading.record(event);
        let pushed = chunks.into_iter().try_for_each(|chunk| reader.push(chunk, &mut record));
        reading.error = pushed.and_then(|()| reader.finish(&mut record)).err();
        reading.notes = reader.notes().to_vec();
        reading
    }

    /// Reads `input` whole, a byte at a time and cut in two at every place, and checks that all agree.
    pub fn at_every_split(puzzle: Puzzle, strict: bool, input: &[u8]) -> Self {
        let read = |chunks: Vec<&[u8]>| {
            Self::of(Reader::new(puzzle).strict(strict).room_for_boxes(&mut [0; 64]), chunks)
        };
        let whole = read(vec![input]);
        assert_eq!(read(input.chunks(1).collect()), whole, "a byte at a time: {}", input.escape_ascii());
        for split in 0..=input.len() {
            let (head, tail) = input.split_at(split);
            assert_eq!(read(vec![head, tail]), whole, "cut at {split}: {}", input.escape_ascii());
        }
        whole
    }

    /// What the notes say.
    pub fn remarks(&self) -> Vec<Remark> {
        self.notes.iter().map(|note| note.remark).collect()
    }

    /// What the error says.
    pub fn problem(&self) -> Option<Problem> {
        self.error.as_ref().map(Error::problem)
    }

    fn record(&mut self, event: Event<'_>) {
        match event {
            Event::Cards(cards) => self.data.extend(cards.iter().map(|card| u32::from(card.value()))),
            Event::Boxes(boxes) => self.data.extend(boxes.iter().map(|colour| u32::from(colour.number()))),
            Event::Purchase(bought) => self.data.push(bought),
            Event::Turtles(turtles) => self.answers.push(turtles),
            Event::Stock { game, span, .. } => {
                self.answers.push(game.outcome().code().into());
                self.spans.push(span);
            }
            Event::Armies { armies, span, .. } => {
                self.answers.push(armies.into());
                self.spans.push(span);
            }
            _ => panic!("unknown event {event:?}"),
        }
    }
}
