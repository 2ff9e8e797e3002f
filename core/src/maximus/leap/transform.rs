//! The number-theoretic transform, which turns a long multiplication into many short ones.
//!
//! Arithmetic is modulo one 62-bit prime, in Montgomery's form. Values are reduced only as far as
//! 64 bits require, so each function says what range it takes and gives.

/// 29 × 2^57 + 1. Four times it fits a word.
pub(super) const PRIME: u64 = (29 << 57) + 1;
const TWICE: u64 = 2 * PRIME;
/// `PRIME` times this is 1, modulo 2^64.
const INVERSE: u64 = 1_u64.wrapping_sub(29 << 57);
/// Its powers are every number below the prime.
const GENERATOR: u64 = 3;
/// 1 in Montgomery's form: 2^64 modulo the prime.
const ONE: u64 = u64::MAX % PRIME + 1;

/// `wide / 2^64` modulo the prime. It takes less than `PRIME << 64`, and gives less than `TWICE`.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the two halves are wanted")]
pub(super) fn reduce(wide: u128) -> u64 {
    let multiple = u128::from((wide as u64).wrapping_mul(INVERSE)) * u128::from(PRIME);
    (wide >> 64) as u64 + PRIME - (multiple >> 64) as u64
}

/// One factor must be below the prime. It gives less than `TWICE`.
#[inline]
pub(super) fn multiply(a: u64, b: u64) -> u64 {
    reduce(u128::from(a) * u128::from(b))
}

/// Takes less than twice `bound`, and gives less than `bound`.
#[inline]
fn below(value: u64, bound: u64) -> u64 {
    value.min(value.wrapping_sub(bound))
}

/// From less than `TWICE` to less than the prime.
#[inline]
pub(super) fn exact(value: u64) -> u64 {
    below(value, PRIME)
}

/// From less than four times the prime to less than `TWICE`.
#[inline]
pub(super) fn below_twice_prime(value: u64) -> u64 {
    below(value, TWICE)
}

#[expect(clippy::cast_possible_truncation, reason = "a remainder is below the prime")]
fn to_montgomery(value: u64) -> u64 {
    ((u128::from(value) << 64) % u128::from(PRIME)) as u64
}

fn power(mut base: u64, mut exponent: u64) -> u64 {
    let mut result = ONE;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = exact(multiply(result, base));
        }
        (base, exponent) = (exact(multiply(base, base)), exponent / 2);
    }
    result
}

/// Multiplying one factor by this cancels what a product and a round trip of `len` values scale by.
pub(super) fn scale(len: usize) -> u64 {
    to_montgomery(to_montgomery(PRIME - ((PRIME - 1) >> len.trailing_zeros())))
}

/// Roots of unity in bit-reversed order, so that one table serves every length and level.
pub(super) struct Roots<'a> {
    table: &'a mut [u64],
    known: usize,
}

impl<'a> Roots<'a> {
    /// `table` needs half as many words as the longest transform.
    pub(super) fn new(table: &'a mut [u64]) -> Option<Self> {
        *table.first_mut()? = ONE;
        Some(Self { table, known: 1 })
    }

    /// The roots for transforms of `len` values, a power of two.
    pub(super) fn for_length(&mut self, len: usize) -> Option<&[u64]> {
        while self.known < len / 2 {
            let root = power(to_montgomery(GENERATOR), (PRIME - 1) >> (self.known.trailing_zeros() + 2));
            let (known, next) = self.table.get_mut(..2 * self.known)?.split_at_mut(self.known);
            for (next, &known) in next.iter_mut().zip(&*known) {
                *next = exact(multiply(known, root));
            }
            self.known *= 2;
        }
        self.table.get(..len / 2)
    }
}

/// Takes and gives less than four times the prime. The results are in bit-reversed order.
pub(super) fn forward(values: &mut [u64], roots: &[u64]) {
    let butterfly = |a: u64, b: u64, root: u64| {
        let (a, b) = (below_twice_prime(a), multiply(b, root));
        (a + b, a + TWICE - b)
    };
    let mut block = values.len();
    if block.trailing_zeros() % 2 == 1 {
        halves(values, |a, b| {
            (below_twice_prime(a) + below_twice_prime(b), below_twice_prime(a) + TWICE - below_twice_prime(b))
        });
        block /= 2;
    } else {
        // Two of the outermost three roots are 1.
        let (add, subtract) = (
            |a, b| below_twice_prime(a) + below_twice_prime(b),
            |a, b| below_twice_prime(a) + TWICE - below_twice_prime(b),
        );
        two_levels(values, roots, block, |[a, b, c, d], _, [_, right]| {
            let (low, high) = ([add(a, c), add(b, d)], butterfly(subtract(a, c), subtract(b, d), right));
            [add(low[0], low[1]), subtract(low[0], low[1]), high.0, high.1]
        });
        block /= 4;
    }
    while block >= 4 {
        two_levels(values, roots, block, |[a, b, c, d], outer, [left, right]| {
            let ((a, c), (b, d)) = (butterfly(a, c, outer), butterfly(b, d, outer));
            let ((a, b), (c, d)) = (butterfly(a, b, left), butterfly(c, d, right));
            [a, b, c, d]
        });
        block /= 4;
    }
}

/// Undoes [`forward`], apart from a factor of the length. It takes and gives less than `TWICE`.
pub(super) fn backward(values: &mut [u64], roots: &[u64]) {
    let butterfly = |a: u64, b: u64, root: u64| (below_twice_prime(a + b), multiply(a + TWICE - b, root));
    let mut block = 4;
    while block <= values.len() {
        two_levels(values, roots, block, |[a, b, c, d], outer, [left, right]| {
            let ((a, b), (c, d)) = (butterfly(a, b, left), butterfly(c, d, right));
            let ((a, c), (b, d)) = (butterfly(a, c, outer), butterfly(b, d, outer));
            [a, b, c, d]
        });
        block *= 4;
    }
    if values.len().trailing_zeros() % 2 == 1 {
        halves(values, |a, b| (below_twice_prime(a + b), below_twice_prime(a + TWICE - b)));
    }
    // The same roots were used, not their inverses, which leaves the order reversed.
    values.get_mut(1..).unwrap_or_default().reverse();
}

/// The outermost level, whose root is 1.
#[inline]
fn halves(values: &mut [u64], butterfly: impl Fn(u64, u64) -> (u64, u64)) {
    let (low, high) = values.split_at_mut(values.len() / 2);
    for (a, b) in low.iter_mut().zip(high) {
        (*a, *b) = butterfly(*a, *b);
    }
}

/// Two levels in one pass: each block is worked as four quarters, with its root and its halves' roots.
#[inline]
fn two_levels(
    values: &mut [u64],
    roots: &[u64],
    block: usize,
    step: impl Fn([u64; 4], u64, [u64; 2]) -> [u64; 4],
) {
    let roots = roots.iter().zip(roots.as_chunks().0);
    if block <= 4 {
        for (four, (&outer, &inner)) in values.as_chunks_mut().0.iter_mut().zip(roots) {
            *four = step(*four, outer, inner);
        }
        return;
    }
    for (values, (&outer, &inner)) in values.chunks_exact_mut(block).zip(roots) {
        let (low, high) = values.split_at_mut(block / 2);
        let ((first, second), (third, fourth)) = (low.split_at_mut(block / 4), high.split_at_mut(block / 4));
        for (((a, b), c), d) in first.iter_mut().zip(second).zip(third).zip(fourth) {
            [*a, *b, *c, *d] = step([*a, *b, *c, *d], outer, inner);
        }
    }
}
