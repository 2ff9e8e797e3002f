//! A selection in a long text, and what an excerpt sees of it.

use std::ops::Range;

/// In bytes. The cursor is at `head`, which may come before `anchor`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Selection {
    pub anchor: usize,
    pub head: usize,
}

impl Selection {
    pub const fn at(byte: usize) -> Self {
        Self { anchor: byte, head: byte }
    }

    pub fn bytes(self) -> Range<usize> {
        self.anchor.min(self.head)..self.anchor.max(self.head)
    }

    /// The text may have been replaced since the selection was made.
    pub const fn within(self, text: &str) -> Self {
        Self { anchor: text.floor_char_boundary(self.anchor), head: text.floor_char_boundary(self.head) }
    }

    /// The part in `excerpt`, counted from its start.
    pub fn clipped_to(self, excerpt: &Range<usize>) -> Self {
        let clip = |byte: usize| byte.clamp(excerpt.start, excerpt.end) - excerpt.start;
        Self { anchor: clip(self.anchor), head: clip(self.head) }
    }

    pub const fn moved_by(self, bytes: usize) -> Self {
        Self { anchor: self.anchor + bytes, head: self.head + bytes }
    }

    /// Takes in what has become of the clipped selection. An end that stayed at the clip stays outside it.
    pub fn follow(&mut self, before: Self, after: Self, excerpt_start: usize) {
        let place = |byte: usize| if byte == before.anchor { self.anchor } else { excerpt_start + byte };
        if after != before {
            *self = Self { anchor: place(after.anchor), head: place(after.head) };
        }
    }
}
