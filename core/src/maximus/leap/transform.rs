//! The fast Fourier transform, which turns a long multiplication into many short ones.
//!
//! The lower half of 2n digits are the real parts of a polynomial's n coefficients, and the upper half the
//! imaginary parts. Modulo x^n − i that is the same polynomial, so products of up to 2n digits are kept.
//! Each level splits x^2m − w² into x^m − w and x^m + w. Nodes are numbered as in a heap: node 1 is
//! x^n − i, and node k splits into 2k and 2k + 1.
//!
//! # Rounding
//!
//! With ε = 2^-53, a sum is off by at most ε of itself and a complex product by √5 ε (Brent, Percival and
//! Zimmermann). A root is off by at most β = 4ε, and a root's cube, being a product, by 2β + √5 ε. A value
//! meets two sums and one product in every two levels, so a level adds under 7.3ε. By Percival's argument
//! (Math. Comp. 72, 2003), three transforms of k levels and the products between them then leave each
//! coefficient of x × y within |x| |y| (3k × 7.3 + 5) ε, where |x| is the Euclidean length.
//!
//! At [`LONGEST`], k = 17. The factors have at most 2^18 digits between them, none beyond ±5,020, so
//! |x| |y| ≤ 2^17 × 5,020². Two such products are added. The
//! error is under 0.28, and rounding gives the exact result for any digits.

use core::f64::consts::PI;

use super::digits::{Digit, LARGEST, load, matrix_product, store};
use crate::invariant::Asserted;
use crate::vectors::{Level, Vectors, with_vectors};

/// The most digits for which rounding is proved to be right.
pub(super) const LONGEST: u32 = 1 << 18;
/// The β of the proof, in units of ε. A test holds every root to it.
pub(super) const ROOT_ERROR: f64 = 4.0;

/// The proof's bound on the error of a coefficient.
const MOST_ERROR: f64 = {
    let epsilon = f64::EPSILON / 2.0;
    let product = 2.2361;
    let cube = 2.0 * ROOT_ERROR + product;
    let each_level = (2.0 + product + cube) / 2.0;
    let levels = (LONGEST.ilog2() - 1) as f64;
    let lengths = (LONGEST / 2) as f64 * LARGEST * LARGEST;
    2.0 * lengths * (3.0 * levels * each_level + 5.0) * epsilon
};
const _: () = assert!(MOST_ERROR < 0.28, "rounding a product might give the wrong digit");

/// Coefficients that fit the nearest cache. More than this are finished a quarter at a time.
const IN_CACHE: usize = 256;

/// The bits of a root's real and imaginary parts.
pub(super) type Root = [u64; 2];

pub(super) struct Transform<'a> {
    pub(super) level: Level,
    /// The w of each node. One table serves every length.
    roots: &'a mut [Root],
    known: usize,
}

#[derive(Clone, Copy)]
enum Way {
    Forwards,
    Backwards,
}

/// Real parts and imaginary parts.
type Halves<'a> = (&'a mut [Digit], &'a mut [Digit]);

impl<'a> Transform<'a> {
    /// It needs half as many roots as the longest transform has digits. Only those in use are touched.
    pub(super) const fn new(level: Level, roots: &'a mut [Root]) -> Self {
        Self { level, roots, known: 0 }
    }

    /// The number of `digits` must be a power of two, and at least 8.
    pub(super) fn forwards(&mut self, digits: &mut [Digit]) {
        debug_assert!(digits.len().is_power_of_two() && (8..=LONGEST as usize).contains(&digits.len()));
        self.learn_roots(digits.len() / 2);
        self.split(digits.split_at_mut(digits.len() / 2), 1);
    }

    /// Replaces `right` by the sums of products in `left` × `right`. Both have been transformed.
    pub(super) fn multiply(&self, left: &[Digit], right: &mut [Digit]) {
        let len = right.len() / 2;
        let ((left_re, left_im), (right_re, right_im)) =
            (left.split_at(left.len() / 2), right.split_at_mut(len));
        with_vectors!(self.level, vectors => {
            // Transforming back multiplies by the length.
            #[expect(clippy::cast_precision_loss, reason = "it is a power of two")]
            let scale = vectors.quad([1.0 / len as f64; 4]);
            for ((a, b), (re, im)) in left_re.iter().zip(left_im).zip(right_re.iter_mut().zip(&mut *right_im)) {
                let (a, b) = (load(vectors, a) * scale, load(vectors, b) * scale);
                let (c, d) = (load(vectors, re), load(vectors, im));
                store(re, matrix_product(vectors, a, c) - matrix_product(vectors, b, d));
                store(im, matrix_product(vectors, a, d) + matrix_product(vectors, b, c));
            }
        });
        self.join((right_re, right_im), 1);
    }

    fn learn_roots(&mut self, count: usize) {
        if count <= self.known {
            return;
        }
        let pairs = self.roots.get_mut(self.known..count).asserted().unwrap_or_default().as_chunks_mut().0;
        for (pair, even) in pairs.iter_mut().zip((self.known..).step_by(2)) {
            let (sine, cosine) = libm::sincos(angle(even));
            *pair = [[cosine, sine], [-sine, cosine]].map(|root| root.map(f64::to_bits));
        }
        self.known = count;
    }

    fn split(&self, (re, im): Halves<'_>, mut node: usize) {
        let mut block = re.len();
        while block > 1 {
            let parts = self.pass(Way::Forwards, (re, im), block, node);
            block /= parts;
            node *= parts;
            if re.len() > IN_CACHE {
                let halves = re.chunks_mut(block.max(1)).zip(im.chunks_mut(block.max(1)));
                return halves.zip(node..).for_each(|(halves, node)| self.split(halves, node));
            }
        }
    }

    fn join(&self, (re, im): Halves<'_>, node: usize) {
        let len = re.len();
        let mut block = 4;
        if len > IN_CACHE {
            let parts = parts_of(len);
            let halves = re.chunks_mut(len / parts).zip(im.chunks_mut(len / parts));
            halves.zip(node * parts..).for_each(|(halves, node)| self.join(halves, node));
        } else {
            while block < len {
                self.pass(Way::Backwards, (re, im), block, node * (len / block));
                block *= 4;
            }
        }
        self.pass(Way::Backwards, (re, im), len, node);
    }

    /// Splits each `block` of coefficients, or joins its parts. The first is `node`. Returns the parts in each.
    fn pass(&self, way: Way, halves: Halves<'_>, block: usize, node: usize) -> usize {
        let own = self.roots.get(node..).asserted().unwrap_or_default();
        let children = self.roots.get(2 * node..).asserted().unwrap_or_default().as_chunks().0;
        with_vectors!(self.level, vectors => match (way, parts_of(block), block) {
            (_, 2, _) => one_level(vectors, way, halves, own.first().asserted().unwrap_or(&[0; 2])),
            // Written out, so that the compiler makes a loop for each.
            (Way::Forwards, _, 4) => two_levels(vectors, Way::Forwards, halves, 4, own, children),
            (Way::Forwards, ..) => two_levels(vectors, Way::Forwards, halves, block, own, children),
            (Way::Backwards, _, 4) => two_levels(vectors, Way::Backwards, halves, 4, own, children),
            (Way::Backwards, ..) => two_levels(vectors, Way::Backwards, halves, block, own, children),
        });
        parts_of(block)
    }
}

/// Blocks are quartered, after one halving if that is needed to come out even.
const fn parts_of(block: usize) -> usize {
    if block.trailing_zeros() % 2 == 1 { 2 } else { 4 }
}

/// The angle of an even node's root, which is acute. The next node's is a right angle more.
#[expect(clippy::cast_precision_loss, reason = "nodes have at most 17 bits")]
fn angle(node: usize) -> f64 {
    // There is no node 0. Its place is filled so that node 1 has an eighth of a turn.
    let Some(depth @ 1..) = node.checked_ilog2() else { return -PI / 4.0 };
    let reversed = node.reverse_bits() >> (usize::BITS - depth);
    PI * (4 * reversed + 1) as f64 / (4_usize << depth) as f64
}

#[derive(Clone, Copy)]
struct Complex<V: Vectors>(V::Quad, V::Quad);

impl<V: Vectors> Complex<V> {
    #[inline(always)]
    fn load(vectors: V, (re, im): &(&mut Digit, &mut Digit)) -> Self {
        Self(load(vectors, re), load(vectors, im))
    }

    #[inline(always)]
    fn store(self, (re, im): (&mut Digit, &mut Digit)) {
        store(re, self.0);
        store(im, self.1);
    }

    #[inline(always)]
    fn root(vectors: V, root: &Root) -> Self {
        Self(vectors.quad([f64::from_bits(root[0]); 4]), vectors.quad([f64::from_bits(root[1]); 4]))
    }

    #[inline(always)]
    fn times(self, root: Self) -> Self {
        Self(self.0 * root.0 - self.1 * root.1, self.1 * root.0 + self.0 * root.1)
    }

    #[inline(always)]
    fn over(self, root: Self) -> Self {
        Self(self.0 * root.0 + self.1 * root.1, self.1 * root.0 - self.0 * root.1)
    }

    #[inline(always)]
    fn plus_minus(self, other: Self) -> (Self, Self) {
        (Self(self.0 + other.0, self.1 + other.1), Self(self.0 - other.0, self.1 - other.1))
    }

    /// `self ± i × other`.
    #[inline(always)]
    fn plus_minus_turned(self, other: Self) -> (Self, Self) {
        (Self(self.0 - other.1, self.1 + other.0), Self(self.0 + other.1, self.1 - other.0))
    }
}

#[inline(always)]
fn halve((re, im): Halves<'_>, at: usize) -> Option<[Halves<'_>; 2]> {
    let (re, im) = (re.split_at_mut_checked(at)?, im.split_at_mut_checked(at)?);
    Some([(re.0, im.0), (re.1.get_mut(..at)?, im.1.get_mut(..at)?)])
}

#[inline(always)]
fn places((re, im): Halves<'_>) -> impl Iterator<Item = (&mut Digit, &mut Digit)> {
    re.iter_mut().zip(im)
}

#[inline(always)]
fn one_level<V: Vectors>(vectors: V, way: Way, halves: Halves<'_>, root: &Root) {
    let root = Complex::root(vectors, root);
    let half = halves.0.len() / 2;
    let Some([low, high]) = halve(halves, half).asserted() else { return };
    for (low, high) in places(low).zip(places(high)) {
        let (a, b) = (Complex::load(vectors, &low), Complex::load(vectors, &high));
        let (sum, difference) = match way {
            Way::Forwards => a.plus_minus(b.times(root)),
            Way::Backwards => (a.plus_minus(b).0, a.plus_minus(b).1.over(root)),
        };
        sum.store(low);
        difference.store(high);
    }
}

#[inline(always)]
fn two_levels<V: Vectors>(
    vectors: V,
    way: Way,
    (re, im): Halves<'_>,
    block: usize,
    own: &[Root],
    children: &[[Root; 2]],
) {
    debug_assert!(own.len().min(children.len()) >= re.len() / block, "every block has its roots");
    let blocks = re.chunks_exact_mut(block.max(4)).zip(im.chunks_exact_mut(block.max(4)));
    for (halves, (square, [root, _])) in blocks.zip(own.iter().zip(children)) {
        let (root, square) = (Complex::root(vectors, root), Complex::root(vectors, square));
        let cube = root.times(square);
        let Some([low, high]) = halve(halves, block / 2).asserted() else { return };
        let Some(([first, second], [third, fourth])) =
            halve(low, block / 4).zip(halve(high, block / 4)).asserted()
        else {
            return;
        };
        for ((first, second), (third, fourth)) in
            places(first).zip(places(second)).zip(places(third).zip(places(fourth)))
        {
            let (a, b) = (Complex::load(vectors, &first), Complex::load(vectors, &second));
            let (c, d) = (Complex::load(vectors, &third), Complex::load(vectors, &fourth));
            let ((a, b), (c, d)) = match way {
                Way::Forwards => {
                    let (even, odd) =
                        (a.plus_minus(c.times(square)), b.times(root).plus_minus(d.times(cube)));
                    (even.0.plus_minus(odd.0), even.1.plus_minus_turned(odd.1))
                }
                Way::Backwards => {
                    let (low, high) = (a.plus_minus(b), c.plus_minus(d));
                    let ((a, c), (d, b)) = (low.0.plus_minus(high.0), low.1.plus_minus_turned(high.1));
                    ((a, b.over(root)), (c.over(square), d.over(cube)))
                }
            };
            a.store(first);
            b.store(second);
            c.store(third);
            d.store(fourth);
        }
    }
}
