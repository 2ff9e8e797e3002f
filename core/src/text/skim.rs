//! Fast paths for the long, plain stretches of an input.
//!
//! Each takes only bytes whose meaning is beyond doubt, and stops before anything else, which the
//! general reader then sees as if it had read everything itself. Pushing a byte at a time never
//! reaches these paths, and tests compare the two.

use core::ops::Range;

use crate::triples::Card;
use crate::turtles::Colour;
use crate::vectors::Vectors;

/// The most cards or boxes that are passed on at a time.
pub(super) const BATCH: usize = 2048;

/// The bytes that are classified at once.
const BLOCK: usize = 32;

/// Reads up to `most` cards written as `7 ` or `12 `. Returns the cards and the bytes read.
#[inline(always)]
pub(super) fn cards(vectors: impl Vectors, bytes: &[u8], batch: &mut [Card], most: usize) -> (usize, usize) {
    let most = most.min(batch.len());
    // A block looks one byte back, so the first card is read alone.
    let (mut count, mut at) = one_by_one(bytes, batch, 0..most.min(1), 0);
    if count == 0 {
        return (0, 0);
    }
    while let Some(slots) = batch.get_mut(count..most).and_then(<[Card]>::first_chunk_mut)
        && let Some(window) = bytes.get(at - 1..).and_then(<[u8]>::first_chunk)
        && let Some(values) = values_ending_in(window)
    {
        let (values, found) = vectors.without_zeros(values);
        *slots = values.map(Card);
        count += found;
        at += BLOCK;
    }
    // The blocks may have stopped before a card's space, or between its digits.
    match bytes.get(at - 1..) {
        Some([b' ', ..]) => {}
        Some([_, b' ', ..]) => at += 1,
        _ => at -= 1,
    }
    one_by_one(bytes, batch, count..most, at)
}

/// For each two bytes of a block, the card that ends there or else 0. `None` unless it is all plain cards.
///
/// Each byte is judged from its two neighbours with no branch, so the compiler does many at once.
#[inline(always)]
#[expect(clippy::needless_bitwise_bool, reason = "`&&` would branch")]
fn values_ending_in(window: &[u8; BLOCK + 2]) -> Option<[u8; BLOCK / 2]> {
    let (mut values, mut is_plain) = ([0; BLOCK], true);
    let neighbours = window.iter().zip(&window[1..]).zip(&window[2..]);
    for (value, ((&before, &byte), &after)) in values.iter_mut().zip(neighbours) {
        let (starts, ends, digit) = (before == b' ', after == b' ', byte.wrapping_sub(b'0'));
        let is_alone = starts & ends & (digit.wrapping_sub(1) < 9);
        let is_tens = starts & (digit == 1) & (after.wrapping_sub(b'0') < 4);
        let is_units = (before == b'1') & ends & (digit < 4);
        is_plain &= is_alone | is_tens | is_units | (!starts & (byte == b' '));
        *value = if is_alone | is_units { digit.wrapping_add(if is_units { 10 } else { 0 }) } else { 0 };
    }
    let mut halves = [0; BLOCK / 2];
    for (half, &two) in halves.iter_mut().zip(values.as_chunks().0) {
        let two = u16::from_le_bytes(two);
        *half = (two | two >> 8).to_le_bytes()[0];
    }
    is_plain.then_some(halves)
}

/// Fills `slots` of the batch from `at` on. Returns where both stopped.
fn one_by_one(bytes: &[u8], batch: &mut [Card], slots: Range<usize>, mut at: usize) -> (usize, usize) {
    let mut count = slots.start;
    for slot in batch.get_mut(slots).unwrap_or_default() {
        let (value, len) = match bytes.get(at..) {
            Some(&[digit @ b'1'..=b'9', b' ', ..]) => (digit - b'0', 2),
            Some(&[b'1', digit @ b'0'..=b'3', b' ', ..]) => (digit - b'0' + 10, 3),
            _ => break,
        };
        (*slot, count, at) = (Card(value), count + 1, at + len);
    }
    (count, at)
}

/// Reads the digits at the front of `bytes`, as many as fit.
pub(super) fn boxes<'b>(bytes: &[u8], batch: &'b mut [Colour]) -> &'b [Colour] {
    // No early exit within a block, so that the compiler can check many at once.
    let are_digits = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, byte| all & byte.is_ascii_digit());
    let bytes = bytes.get(..batch.len()).unwrap_or(bytes);
    let whole = BLOCK * bytes.as_chunks().0.iter().take_while(are_digits).count();
    let len = whole + bytes.iter().skip(whole).take_while(|byte| byte.is_ascii_digit()).count();
    let boxes = batch.get_mut(..len).unwrap_or_default();
    for (colour, digit) in boxes.iter_mut().zip(bytes) {
        *colour = Colour(digit - b'0');
    }
    boxes
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::format;
    use std::vec::Vec;

    use super::*;
    use crate::Dice;
    use crate::vectors::{Level, with_vectors};

    #[test]
    fn blocks_read_the_cards_that_single_steps_do_with_any_instructions() {
        let mut dice = Dice::new(1);
        for round in 0..5000 {
            // All cards, the short ones, and the long ones.
            let (least, kinds) = [(1, 13), (1, 9), (10, 4)][round % 3];
            let card = |dice: &mut Dice| format!("{} ", least + dice.below(kinds)).into_bytes();
            let mut bytes: Vec<u8> = (0..=dice.below(120)).flat_map(|_| card(&mut dice)).collect();
            if let Some(byte) = bytes.get_mut(dice.below(400) as usize) {
                *byte = b" \r\n0149/:\xB1"[dice.below(10) as usize];
            }
            let (most, mut expected) = (dice.below(150) as usize, [Card::ACE; 150]);
            let (count, len) = one_by_one(&bytes, &mut expected, 0..most, 0);
            for level in Level::all() {
                let mut batch = [Card::ACE; 150];
                assert_eq!(
                    with_vectors!(level, vectors => cards(vectors, &bytes, &mut batch, most)),
                    (count, len)
                );
                assert_eq!(batch[..count], expected[..count]);
            }
        }
    }
}
