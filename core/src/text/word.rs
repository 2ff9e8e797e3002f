//! A run of characters between gaps, summed up in constant space.

use super::Span;
use super::character::narrow;
use super::event::advanced;

/// The start of a word, to quote in a message.
pub(super) type Excerpt = heapless::String<24, u8>;

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) span: Span,
    /// Whether nothing comes before it on its line.
    pub(super) starts_line: bool,
    /// In characters. A word of none is not in progress.
    pub(super) len: u64,
    pub(super) first: char,
    /// Its value if it is all digits. One too large stays at `u32::MAX`, which is past every limit.
    pub(super) number: Option<u32>,
    pub(super) excerpt: Excerpt,
    /// Whether the excerpt has ended early.
    cut: bool,
}

impl Word {
    pub(super) const fn new() -> Self {
        Self {
            span: Span::START,
            starts_line: true,
            len: 0,
            first: ' ',
            number: None,
            excerpt: Excerpt::new(),
            cut: false,
        }
    }

    /// Adds a character that lies at `place`, starting a new word if none is in progress.
    pub(super) fn push(&mut self, character: char, digit: Option<u8>, place: &Span) {
        if self.len == 0 {
            self.span = *place;
            self.first = narrow(character);
            self.number = Some(0);
            self.cut = false;
            self.excerpt.clear();
        }
        self.span.end = place.end;
        self.len += 1;
        self.number = self.number.zip(digit).map(|(number, digit)| with_digit(number, digit));
        if !self.cut {
            self.cut = self.excerpt.len() + character.len_utf8() + "...".len() > self.excerpt.capacity();
            let _ = if self.cut { self.excerpt.push_str("...") } else { self.excerpt.push(character) };
        }
    }

    #[inline(never)] // Its copies would cost flash.
    pub(super) fn assign(&mut self, source: &Self) {
        *self = source.clone();
    }

    /// Adds ASCII digits to a word that [is long](Self::is_long).
    pub(super) fn extend(&mut self, digits: &[u8]) {
        self.len += digits.len() as u64;
        self.span.end = advanced(self.span.end, digits.len() as u64);
        // No early exit among the zeros, so that the compiler can check many at once.
        if !self.is_past_every_limit()
            && let Some(number) = &mut self.number
            && (*number > 0 || digits.iter().fold(0, |bits, digit| bits | digit) != b'0')
        {
            *number = digits.iter().fold(*number, |number, digit| with_digit(number, digit - b'0'));
        }
    }

    pub(super) const fn is_past_every_limit(&self) -> bool {
        matches!(self.number, Some(u32::MAX))
    }

    /// Whether it is in progress and too long for more characters to change its excerpt.
    pub(super) const fn is_long(&self) -> bool {
        self.len > 0 && self.cut
    }

    pub(super) const fn has_leading_zero(&self) -> bool {
        self.first == '0' && self.len > 1
    }
}

fn with_digit(number: u32, digit: u8) -> u32 {
    if number < u32::MAX / 10 { number * 10 + u32::from(digit) } else { u32::MAX }
}
