//! Jobs on a serial line, which has no end of file and loses what arrives while we are busy.

use core::fmt;

use embedded_io::{Read, Write};
use ternion_core::decimal::Decimal;

/// The most bytes of input that the host sends for one [`READY`].
pub const BLOCK: usize = 32;

/// From us: send the next block.
const READY: u8 = 0x06;
/// From the host: the input ends here. It is Ctrl-D.
const END: u8 = 0x04;
/// From the host: the next byte is input, even if it is `END` or `ESCAPE`. It is Ctrl-P.
const ESCAPE: u8 = 0x10;

pub struct Link<P: Read + Write> {
    port: P,
    /// A write that failed where only `fmt::Error` could be returned.
    failure: Option<P::Error>,
}

impl<P: Read + Write> Link<P> {
    pub const fn new(port: P) -> Self {
        Self { port, failure: None }
    }

    /// Asks for the letter that starts a job.
    pub fn prompt(&mut self) -> Result<u8, P::Error> {
        self.send(b"> ")?;
        self.byte()
    }

    /// The next block of input, and whether it is the last. A line break ends a block early, so that
    /// someone at a terminal gets each answer as they type.
    pub fn receive<'a>(&mut self, block: &'a mut [u8; BLOCK]) -> Result<(&'a [u8], bool), P::Error> {
        self.send(&[READY])?;
        let (mut len, mut is_last) = (0, false);
        for slot in block.iter_mut() {
            let byte = self.byte()?;
            is_last = byte == END;
            if is_last {
                break;
            }
            *slot = if byte == ESCAPE { self.byte()? } else { byte };
            len += 1;
            if matches!(byte, b'\n' | b'\r') {
                break;
            }
        }
        Ok((block.get(..len).unwrap_or_default(), is_last))
    }

    // `write_all` and `read_exact` can panic on a port that breaks its contract, so they aren't used.
    #[inline(never)] // Its copies would cost flash.
    pub fn send(&mut self, bytes: &[u8]) -> Result<(), P::Error> {
        for &byte in bytes {
            while self.port.write(&[byte])? == 0 {}
        }
        Ok(())
    }

    /// Sends, and keeps a failure for [`check`](Self::check).
    pub fn put(&mut self, bytes: &[u8]) -> fmt::Result {
        self.send(bytes).map_err(|error| {
            self.failure = Some(error);
            fmt::Error
        })
    }

    pub fn put_line(&mut self, number: Decimal<'_>) -> fmt::Result {
        number.write_digits(|digits| self.put(digits))?;
        self.put(b"\n")
    }

    pub fn check(&mut self) -> Result<(), P::Error> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn byte(&mut self) -> Result<u8, P::Error> {
        let mut byte = [0];
        while self.port.read(&mut byte)? == 0 {}
        Ok(byte[0])
    }
}

impl<P: Read + Write> fmt::Write for Link<P> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes())
    }

    /// Only digits come this way, so a UTF-8 encoder would be a waste of flash.
    fn write_char(&mut self, digit: char) -> fmt::Result {
        self.put(&[u8::try_from(digit).unwrap_or(b'?')])
    }
}
