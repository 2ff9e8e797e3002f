//! The part of a long text that an editor lays out. Laying out all of it would make typing stutter.

use std::ops::Range;

/// A stretch of text, which ends at whichever limit comes first.
#[derive(Clone, Copy)]
struct Reach {
    bytes: usize,
    lines: usize,
}

const WHOLE: Reach = Reach { bytes: 12_000, lines: 300 };
const HALF: Reach = Reach { bytes: WHOLE.bytes / 2, lines: WHOLE.lines / 2 };

impl Reach {
    fn after(self, text: &str, start: usize) -> usize {
        let stretch = &text[start..text.floor_char_boundary(start + self.bytes)];
        start + stretch.match_indices('\n').nth(self.lines).map_or(stretch.len(), |(line_end, _)| line_end)
    }

    fn before(self, text: &str, end: usize) -> usize {
        let start = text.floor_char_boundary(end.saturating_sub(self.bytes));
        start + text[start..end].rmatch_indices('\n').nth(self.lines).map_or(0, |(line_end, _)| line_end + 1)
    }
}

/// The excerpt that starts at `start`. A short text is its own excerpt.
pub fn excerpt_from(text: &str, start: usize) -> Range<usize> {
    if WHOLE.after(text, 0) == text.len() {
        return 0..text.len();
    }
    let start = text.floor_char_boundary(start).min(HALF.before(text, text.len()));
    start..WHOLE.after(text, start)
}

/// The excerpt that has `middle` well inside it.
pub fn excerpt_around(text: &str, middle: usize) -> Range<usize> {
    let middle = text.floor_char_boundary(middle);
    excerpt_from(text, HALF.before(text, middle))
}

/// The line that `byte` is on, from 1.
pub fn line_of(text: &str, byte: usize) -> usize {
    1 + text[..byte].matches('\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_short_and_has_room_on_both_sides_of_its_middle() {
        let texts =
            ["1\n".repeat(20_000), "龟".repeat(20_000), "\n".repeat(5000) + &"12 ".repeat(9000), "7".into()];
        for text in &texts {
            for middle in (0..text.len()).step_by(97).chain([text.len()]) {
                let excerpt = excerpt_around(text, middle);
                assert!(
                    excerpt.len() <= WHOLE.bytes && text[excerpt.clone()].lines().count() <= WHOLE.lines + 1
                );
                assert!(excerpt.start == 0 || excerpt.start + 100 < middle, "{middle} in {excerpt:?}");
                assert!(excerpt.end == text.len() || middle + 100 < excerpt.end, "{middle} in {excerpt:?}");
            }
        }
    }
}
