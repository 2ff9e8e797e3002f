//! Fast paths for the long, plain stretches of an input.
//!
//! Each takes only bytes whose meaning is beyond doubt, and stops before anything else, which the
//! general reader then sees as if it had read everything itself. Pushing a byte at a time never
//! reaches these paths, and tests compare the two.

use crate::triples::Card;
use crate::turtles::Colour;

/// Bare metal has more use for the flash than for the speed.
pub(super) const ENABLED: bool = cfg!(not(target_os = "none"));

/// How many cards or boxes are passed on at a time.
pub(super) const BATCH: usize = 256;

/// Reads cards written as `7 ` or `12 ` until `cards` is full. Returns the cards and the bytes read.
#[inline]
#[expect(clippy::needless_bitwise_bool, reason = "`&&` would branch")]
pub(super) fn cards(bytes: &[u8], cards: &mut [Card]) -> (usize, usize) {
    let (mut count, mut at) = (0, 0);
    for slot in cards {
        let Some(&[first, second, third]) = bytes.get(at..).and_then(<[u8]>::first_chunk) else { break };
        // Whether a card has two digits can't be predicted, so this is written not to branch on it.
        let is_long = second != b' ';
        let long =
            if (first == b'1') & (third == b' ') & (second >= b'0') { second - (b'0' - 10) } else { 0 };
        let short = if first <= b'9' { first.wrapping_sub(b'0') } else { 0 };
        let Some(card) = Card::new(core::hint::select_unpredictable(is_long, long, short)) else { break };
        *slot = card;
        (count, at) = (count + 1, at + 2 + usize::from(is_long));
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
