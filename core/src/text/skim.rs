//! Fast paths for the long, plain stretches of an input.
//!
//! Each takes only bytes whose meaning is beyond doubt, and stops before anything else, which the
//! general reader then sees as if it had read everything itself. Pushing a byte at a time never
//! reaches these paths, and tests compare the two.

use core::ops::Range;

use crate::triples::Card;
use crate::turtles::Colour;

/// How many cards or boxes are passed on at a time.
pub(super) const BATCH: usize = 256;

/// The bytes that are classified at once.
const BLOCK: usize = 32;

/// Reads up to `most` cards written as `7 ` or `12 `. Returns the cards and the bytes read.
pub(super) fn cards(bytes: &[u8], batch: &mut [Card; BATCH], most: usize) -> (usize, usize) {
    let most = most.min(BATCH - 1);
    // A block looks one byte back, so the first card is read alone.
    let (mut count, mut at) = one_by_one(bytes, batch, 0..most.min(1), 0);
    if count == 0 {
        return (0, 0);
    }
    while count + BLOCK / 2 <= most
        && let Some(values) = bytes.get(at - 1..).and_then(<[u8]>::first_chunk).and_then(values_ending_in)
    {
        // Every value is written, and only a card moves the place on: there is nothing to mispredict.
        let mut place = count.to_le_bytes()[0];
        for value in values {
            if let Some(slot) = batch.get_mut(usize::from(place)) {
                *slot = Card(value);
            }
            place += u8::from(value != 0);
        }
        count = place.into();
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
#[inline(never)]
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
fn one_by_one(bytes: &[u8], batch: &mut [Card; BATCH], slots: Range<usize>, mut at: usize) -> (usize, usize) {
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

/// Reads a batch of digits, or nothing if there is anything else among the next bytes.
#[inline]
pub(super) fn boxes<const LEN: usize>(bytes: &[u8]) -> Option<[Colour; LEN]> {
    let digits = bytes.first_chunk::<LEN>()?;
    // No early exit, so that the compiler can check many at once.
    let are_digits = digits.iter().fold(true, |all, byte| all & byte.is_ascii_digit());
    are_digits.then(|| digits.map(|digit| Colour(digit - b'0')))
}
