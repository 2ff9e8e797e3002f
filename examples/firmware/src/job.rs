//! One job: an input in, and its answers and messages out.
//!
//! The Uno has 2 KiB for all of it. So large values are in functions that aren't inlined, where they take
//! room only while they are needed.

use embedded_io::{Read, Write};
use ternion_core::decimal::Decimal;
use ternion_core::maximus::{Orders, Sweep, count_limbs};
use ternion_core::text::{Answer, Commentary, Event, Puzzle, Reader, STATEMENT_ARMIES};
use ternion_core::turtles::Rules;

use crate::link::{Link, Received};
use crate::words;

/// It sets most of the RAM in use: 0.39 bytes an army.
const MAX_ARMIES: u32 = if cfg!(target_arch = "avr") { 2000 } else { STATEMENT_ARMIES };

/// A byte completes at most the query before it and its own.
type Queries = heapless::Vec<u32, 2, u8>;

struct Job<'a, P: Read + Write> {
    link: &'a mut Link<P>,
    commentary: Option<Commentary>,
    /// They are counted once the reader has returned, which leaves more of the stack.
    queries: Queries,
}

/// Answers an input, or fails with the port.
pub fn answer<P: Read + Write>(link: &mut Link<P>, puzzle: Puzzle, explains: bool) -> Result<(), P::Error> {
    let commentary = explains.then(|| Commentary::new(Rules::STATEMENT));
    let mut job = Job { link, commentary, queries: Queries::new() };
    let reader = &mut reader_for(puzzle);
    if puzzle == Puzzle::Maximus { job.read_and_count(reader) } else { job.read(reader, None) }
}

#[inline(never)]
fn reader_for(puzzle: Puzzle) -> Reader<'static> {
    Reader::new(puzzle).max_armies(MAX_ARMIES)
}

impl<P: Read + Write> Job<'_, P> {
    #[inline(never)]
    fn read_and_count(&mut self, reader: &mut Reader<'_>) -> Result<(), P::Error> {
        self.read(reader, Some(&mut Orders::STATEMENT.sweep(&mut [0; count_limbs(MAX_ARMIES)])))
    }

    /// After an error the reader ignores the rest, so the next job starts in the right place.
    #[inline(never)]
    fn read(&mut self, reader: &mut Reader<'_>, mut sweep: Option<&mut Sweep<'_>>) -> Result<(), P::Error> {
        loop {
            let byte = match self.link.receive()? {
                Received::Byte(byte) => Some(byte),
                Received::End => None,
                Received::Lost => return self.link.abandon(),
            };
            self.pass_on(reader, byte);
            if let Some(sweep) = &mut sweep {
                self.count(sweep);
            }
            if byte.is_none() {
                self.send_messages(reader);
                return Ok(());
            }
        }
    }

    #[inline(never)]
    fn pass_on(&mut self, reader: &mut Reader<'_>, byte: Option<u8>) {
        let answer = &mut |event: Event<'_>| {
            match event.answer() {
                Some(Answer::Known(number)) => self.send_number(number),
                Some(Answer::CountFor(armies)) => _ = self.queries.push(armies),
                None => {}
            }
            if let Some(commentary) = self.commentary.as_mut().filter(|_| cfg!(feature = "explain")) {
                let _ = commentary.follow(event, self.link);
            }
        };
        match byte {
            Some(byte) => _ = reader.push(&[byte], answer),
            None => _ = reader.finish(answer),
        }
    }

    #[inline(never)]
    fn send_number(&mut self, number: u64) {
        self.link.send_line(Decimal::from_u64(number, &mut [0; 3]));
    }

    #[inline(never)]
    fn count(&mut self, sweep: &mut Sweep<'_>) {
        for &armies in &self.queries {
            // The reader lets through only what fits.
            self.link.send_line(sweep.seek(armies).unwrap_or_default());
            if cfg!(feature = "explain") && self.commentary.is_some() {
                let _ = Commentary::route(armies, self.link);
            }
        }
        self.queries.clear();
    }

    #[inline(never)]
    fn send_messages(&mut self, reader: &Reader<'_>) {
        for note in reader.notes() {
            self.link.say(words::NOTE);
            let _ = note.write_message(words::phrases, self.link);
            self.link.send(b'\n');
        }
        if let Some(error) = reader.error() {
            self.link.say(words::ERROR);
            let _ = error.write_message(words::phrases, self.link);
            self.link.send(b'\n');
        }
    }
}
