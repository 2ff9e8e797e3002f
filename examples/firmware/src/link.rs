//! Jobs on a serial line, which has no end of file and loses what arrives faster than we can take it.

use core::fmt;

use embedded_io::{Error as _, ErrorKind, Read, Write};
use ternion_core::decimal::Decimal;

use crate::words::{self, Words};

/// The most bytes of input that the host sends for one [`READY`].
const BLOCK: u8 = 32;

/// From us: send the next block.
const READY: u8 = 0x06;
/// From the host: the input ends here. It is Ctrl-D.
const END: u8 = 0x04;
/// From the host: the next byte is input, even if it is `END` or `ESCAPE`. It is Ctrl-P.
const ESCAPE: u8 = 0x10;
/// From the host, at the prompt: send the checksums.
pub const ENQUIRY: u8 = 0x05;

/// The CRC-16/XMODEM of the bytes that have gone one way since the last [`ENQUIRY`].
#[derive(Clone, Copy)]
struct Checksum(u16);

impl Checksum {
    const EMPTY: Self = Self(0);

    // The `crc` crate's code for this doesn't fit in the Uno.
    #[inline(never)]
    fn add(&mut self, byte: u8) {
        self.0 ^= u16::from(byte) << 8;
        for _ in 0..8 {
            self.0 = self.0 << 1 ^ if self.0 & 0x8000 == 0 { 0 } else { 0x1021 };
        }
    }
}

/// What the host sent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Received {
    Byte(u8),
    /// Something that didn't arrive whole.
    Lost,
    End,
}

pub struct Link<P: Read + Write> {
    port: P,
    /// The bytes still to come in the block that was last asked for.
    awaited: u8,
    received: Checksum,
    sent: Checksum,
    /// The first failure of the port. Nothing is sent after it.
    failure: Option<P::Error>,
}

impl<P: Read + Write> Link<P> {
    pub const fn new(port: P) -> Self {
        Self { port, awaited: 0, received: Checksum::EMPTY, sent: Checksum::EMPTY, failure: None }
    }

    /// Asks for the letter that starts a job. `None` if it was lost.
    pub fn prompt(&mut self) -> Result<Option<u8>, P::Error> {
        self.say(words::PROMPT);
        self.awaited = 0;
        self.byte()
    }

    /// The next of the input. A line break ends a block early, so that someone at a terminal gets each answer
    /// as they type. So does a loss, or both sides would wait for the other.
    pub fn receive(&mut self) -> Result<Received, P::Error> {
        if self.awaited == 0 {
            self.send(READY);
            self.awaited = BLOCK;
        }
        let first = self.byte()?;
        self.awaited = if matches!(first, Some(b'\n' | b'\r')) { 0 } else { self.awaited - 1 };
        match if first == Some(ESCAPE) { self.byte()? } else { first } {
            Some(_) if first == Some(END) => Ok(Received::End),
            Some(byte) => Ok(Received::Byte(byte)),
            None => {
                self.awaited = 0;
                Ok(Received::Lost)
            }
        }
    }

    /// Gives a job up after a loss. It says so at once, since what was lost may have been the end of the input.
    pub fn abandon(&mut self) -> Result<(), P::Error> {
        self.say(words::LOST);
        while self.receive()? != Received::End {}
        Ok(())
    }

    /// Both start afresh, so these four bytes are the first of the next sum.
    pub fn send_checksums(&mut self) {
        let ([first, second], [third, fourth]) = (self.received.0.to_be_bytes(), self.sent.0.to_be_bytes());
        (self.received, self.sent) = (Checksum::EMPTY, Checksum::EMPTY);
        self.send(first);
        self.send(second);
        self.send(third);
        self.send(fourth);
    }

    /// A failure is returned by the next read.
    // `write_all` and `read_exact` can panic on a port that breaks its contract, so they aren't used.
    #[inline(never)] // Its copies would cost flash.
    pub fn send(&mut self, byte: u8) {
        self.sent.add(byte);
        while self.failure.is_none() {
            match self.port.write(&[byte]) {
                Ok(0) => {}
                Ok(_) => return,
                Err(error) => self.failure = Some(error),
            }
        }
    }

    #[inline(never)]
    pub fn say(&mut self, words: Words) {
        (0..words.len).for_each(|index| self.send(words.byte(index)));
    }

    pub fn send_line(&mut self, number: Decimal<'_>) {
        let Ok(()) = number.write_digits(|digits| {
            for &digit in digits {
                self.send(digit);
            }
            Ok::<_, core::convert::Infallible>(())
        });
        self.send(b'\n');
    }

    #[inline(never)]
    fn byte(&mut self) -> Result<Option<u8>, P::Error> {
        self.failure.take().map_or(Ok(()), Err)?;
        let mut byte = [0];
        loop {
            match self.port.read(&mut byte) {
                Ok(0) => {}
                Ok(_) => {
                    self.received.add(byte[0]);
                    return Ok(Some(byte[0]));
                }
                Err(error) if error.kind() == ErrorKind::InvalidData => return Ok(None),
                Err(error) => return Err(error),
            }
        }
    }
}

impl<P: Read + Write> fmt::Write for Link<P> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| self.send(byte));
        Ok(())
    }

    /// Only ASCII comes this way, so a UTF-8 encoder would be a waste of flash.
    fn write_char(&mut self, letter: char) -> fmt::Result {
        self.send(u8::try_from(letter).unwrap_or(b'?'));
        Ok(())
    }
}
