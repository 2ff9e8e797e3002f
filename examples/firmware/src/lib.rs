//! The part of the firmware that knows no board: the three judge programs, on any serial port.
//!
//! `docs/firmware.md` describes the protocol.

#![no_std]

mod link;
#[cfg(target_os = "none")]
mod panic;

use core::fmt::Write as _;

use embedded_io::{Read, Write};
use ternion_core::decimal::Decimal;
use ternion_core::maximus::{Orders, Sweep, count_limbs};
use ternion_core::text::{Answer, Commentary, Event, Puzzle, Reader, STATEMENT_ARMIES};
use ternion_core::turtles::Rules;

use link::{BLOCK, Link};

/// It sets most of the RAM in use: 0.39 bytes an army.
const MAX_ARMIES: u32 = STATEMENT_ARMIES;

/// Answers jobs for as long as the port works, and returns its error.
pub fn serve<P: Read + Write>(port: P) -> P::Error {
    let mut link = Link::new(port);
    let mut limbs = [0; count_limbs(MAX_ARMIES)];
    loop {
        if let Err(error) = job(&mut link, &mut limbs) {
            return error;
        }
    }
}

fn job<P: Read + Write>(link: &mut Link<P>, limbs: &mut [u32]) -> Result<(), P::Error> {
    let letter = link.prompt()?;
    let explains = cfg!(feature = "explain") && letter.is_ascii_uppercase();
    let puzzle = match if explains { letter.to_ascii_lowercase() } else { letter } {
        b'a' => Puzzle::Triples,
        b'b' => Puzzle::Maximus,
        b'c' => Puzzle::Turtles,
        _ => {
            return link.send(b"a Triples, b Maximus, c Turtles. Ctrl-D ends the input.\n");
        }
    };
    #[cfg(feature = "add-a-panic")]
    link.send(&[[1, 2, 3][usize::from(letter)]])?;
    let mut commentary = explains.then(|| Commentary::new(Rules::STATEMENT));
    let mut sweep = Orders::STATEMENT.sweep(limbs);
    let mut reader = Reader::new(puzzle).max_armies(MAX_ARMIES);
    let mut block = [0; BLOCK];
    // After an error the reader ignores the rest, so the next job starts in the right place.
    loop {
        let (bytes, is_last) = link.receive(&mut block)?;
        let mut answer = |event: Event<'_>| {
            let _ =
                answer(event, &mut sweep, commentary.as_mut().filter(|_| cfg!(feature = "explain")), link);
        };
        let _ = reader.push(bytes, &mut answer);
        if is_last {
            let _ = reader.finish(&mut answer);
            break;
        }
    }
    for note in reader.notes() {
        let _ = writeln!(link, "note: {note}");
    }
    if let Some(error) = reader.error() {
        let _ = writeln!(link, "error: {error}");
    }
    link.check()
}

/// The link remembers a failed write, so callers may ignore the result.
fn answer<P: Read + Write>(
    event: Event<'_>,
    sweep: &mut Sweep<'_>,
    commentary: Option<&mut Commentary>,
    link: &mut Link<P>,
) -> core::fmt::Result {
    match event.answer() {
        Some(Answer::Known(number)) => link.put_line(Decimal::from_u64(number, &mut [0; 3]))?,
        Some(Answer::CountFor(armies)) => {
            // The reader lets through only what fits.
            link.put_line(sweep.seek(armies).map_err(|_| core::fmt::Error)?)?;
            return commentary.map_or(Ok(()), |_| Commentary::route(armies, link));
        }
        None => {}
    }
    commentary.map_or(Ok(()), |commentary| commentary.follow(event, link))
}

#[cfg(test)]
mod tests;
