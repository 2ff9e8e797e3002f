//! Bytes to characters, one byte at a time: UTF-8, or UTF-16 after a byte-order mark.

const REPLACEMENT: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Undecided,
    Utf8,
    Utf16Little,
    Utf16Big,
}

/// A character and the number of bytes that it took.
pub(super) type Decoded = (char, u8);

/// What a byte did.
pub(super) enum Step {
    /// It is part of a character that needs more.
    Pending,
    /// It completed a character.
    Done(Decoded),
    /// It showed the bytes before it to be invalid, and must be offered again.
    Retry(Decoded),
}

#[derive(Debug)]
pub(super) struct Decoder {
    encoding: Encoding,
    /// The bytes held so far.
    held: [u8; 4],
    len: u8,
}

impl Decoder {
    pub(super) const fn new() -> Self {
        Self { encoding: Encoding::Undecided, held: [0; 4], len: 0 }
    }

    /// Whether an ASCII byte would be a character by itself.
    pub(super) fn passes_ascii(&self) -> bool {
        self.encoding == Encoding::Utf8 && self.len == 0
    }

    #[inline]
    pub(super) fn push(&mut self, byte: u8) -> Step {
        if self.passes_ascii() && byte.is_ascii() {
            return Step::Done((byte.into(), 1));
        }
        if let Some(slot) = self.held.get_mut(usize::from(self.len)) {
            *slot = byte;
        }
        self.len += 1;
        if self.encoding == Encoding::Undecided {
            self.encoding = match (self.len, self.held) {
                (1, [0xFE | 0xFF, ..]) => return Step::Pending,
                (2, [0xFF, 0xFE, ..]) => Encoding::Utf16Little,
                (2, [0xFE, 0xFF, ..]) => Encoding::Utf16Big,
                _ => Encoding::Utf8,
            };
        }
        let step = if self.encoding == Encoding::Utf8 { self.utf8(byte) } else { self.utf16() };
        if !matches!(step, Step::Pending) {
            self.len = 0;
        }
        step
    }

    /// What is left of a character that the input cut short.
    pub(super) fn finish(&mut self) -> Option<Decoded> {
        let len = core::mem::take(&mut self.len);
        (len > 0).then_some((REPLACEMENT, len))
    }

    fn utf8(&self, byte: u8) -> Step {
        let lead = self.held[0];
        if self.len > 1 && byte & 0xC0 != 0x80 {
            return Step::Retry((REPLACEMENT, self.len - 1));
        }
        let (len, lead_bits, least) = match lead {
            0..=0x7F => (1, 0x7F, 0),
            0xC2..=0xDF => (2, 0x1F, 0x80),
            0xE0..=0xEF => (3, 0x0F, 0x800),
            0xF0..=0xF4 => (4, 0x07, 0x1_0000),
            _ => return Step::Done((REPLACEMENT, self.len)),
        };
        if self.len < len {
            return Step::Pending;
        }
        let tail = self.held.iter().take(len.into()).skip(1);
        let code = tail.fold(u32::from(lead & lead_bits), |code, byte| code << 6 | u32::from(byte & 0x3F));
        Step::Done((char::from_u32(code).filter(|_| code >= least).unwrap_or(REPLACEMENT), len))
    }

    /// No character beyond 16 bits means anything in these formats, so surrogates are not joined.
    fn utf16(&self) -> Step {
        let [first, second, ..] = self.held;
        let unit = match (self.len, self.encoding) {
            (1, _) => return Step::Pending,
            (_, Encoding::Utf16Big) => u16::from_be_bytes([first, second]),
            _ => u16::from_le_bytes([first, second]),
        };
        Step::Done((char::from_u32(unit.into()).unwrap_or(REPLACEMENT), 2))
    }
}
