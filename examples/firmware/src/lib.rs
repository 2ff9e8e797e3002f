//! The part of the firmware that knows no board: the three judge programs, on any serial port.
//!
//! `docs/firmware.md` describes the protocol.

#![no_std]

mod inbox;
mod job;
mod link;
#[cfg(target_os = "none")]
mod panic;
mod words;

use embedded_io::{Read, Write};
use ternion_core::text::Puzzle;

pub use inbox::{Inbox, Lost};
use link::Link;

/// Answers jobs for as long as the port works, and returns its error.
///
/// A read that fails with `ErrorKind::InvalidData`, as [`Lost`] does, fails only the job that it is part of.
pub fn serve<P: Read + Write>(port: P) -> P::Error {
    let mut link = Link::new(port);
    loop {
        if let Err(error) = next_job(&mut link) {
            return error;
        }
    }
}

fn next_job<P: Read + Write>(link: &mut Link<P>) -> Result<(), P::Error> {
    let Some(letter) = link.prompt()? else { return link.abandon() };
    let explains = cfg!(feature = "explain") && letter.is_ascii_uppercase();
    let puzzle = match if explains { letter.to_ascii_lowercase() } else { letter } {
        b'a' => Puzzle::Triples,
        b'b' => Puzzle::Maximus,
        b'c' => Puzzle::Turtles,
        link::ENQUIRY => {
            link.send_checksums();
            return Ok(());
        }
        _ => {
            link.say(words::MENU);
            return Ok(());
        }
    };
    #[cfg(feature = "add-a-panic")]
    link.send([1, 2, 3][usize::from(letter)]);
    job::answer(link, puzzle, explains)
}

#[cfg(test)]
mod tests;
