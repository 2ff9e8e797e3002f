//! Constant text, which stays in flash. On an AVR that takes a section of its own, and a call to read it.

#![allow(unsafe_code, reason = "an AVR's flash is not among the addresses that Rust reads")]

use ternion_core::text::PHRASES;

#[cfg(target_arch = "avr")]
unsafe extern "C" {
    fn memcpy_P(to: *mut u8, from: *const u8, len: usize) -> *mut u8;
}

/// Bytes that only [`byte`](Self::byte) can read.
#[derive(Clone, Copy)]
pub struct Words {
    start: *const u8,
    pub len: usize,
}

/// Makes [`Words`] of a constant `&[u8]`.
macro_rules! words {
    ($bytes:expr) => {{
        #[cfg_attr(target_arch = "avr", unsafe(link_section = ".progmem.data"))]
        static IN_FLASH: [u8; $bytes.len()] = *$bytes.first_chunk().unwrap();
        Words { start: (&raw const IN_FLASH).cast(), len: const { $bytes.len() } }
    }};
}

pub const PROMPT: Words = words!(b"> ");
pub const MENU: Words = words!(b"a Triples, b Maximus, c Turtles. Ctrl-D ends the input.\n");
pub const NOTE: Words = words!(b"note: ");
pub const ERROR: Words = words!(b"error: ");
pub const LOST: Words =
    words!(b"error: a byte was lost or damaged on the line: end the input, and send it again\n");

/// A byte of the core's errors and notes.
pub fn phrases(index: usize) -> u8 {
    words!(PHRASES).byte(index)
}

impl Words {
    /// A line break, past the end.
    pub fn byte(self, index: usize) -> u8 {
        if index >= self.len {
            return b'\n';
        }
        let address = self.start.wrapping_add(index);
        core::cfg_select! {
            target_arch = "avr" => {
                let mut byte = 0;
                // SAFETY: `words!` put this byte in flash, which avr-libc's function reads.
                unsafe { memcpy_P(&raw mut byte, address, 1) };
                byte
            }
            // SAFETY: it is within a static.
            _ => unsafe { address.read() },
        }
    }
}
