//! One number at a time, for any processor.

use core::ops::{Add, Mul, Sub};

use super::Vectors;

#[derive(Clone, Copy)]
pub(crate) struct Plain;

#[derive(Clone, Copy)]
pub(crate) struct Quad([f64; 4]);

impl Vectors for Plain {
    type Quad = Quad;

    #[inline]
    fn quad(self, numbers: [f64; 4]) -> Quad {
        Quad(numbers)
    }

    #[inline]
    fn without_zeros(self, bytes: [u8; 16]) -> ([u8; 16], usize) {
        // Every byte is written, and only one that is kept moves the place on: nothing is mispredicted.
        let (mut kept, mut count) = ([0; 16], 0);
        for byte in bytes {
            if let Some(slot) = kept.get_mut(count) {
                *slot = byte;
            }
            count += usize::from(byte != 0);
        }
        (kept, count)
    }
}

impl From<Quad> for [f64; 4] {
    #[inline]
    fn from(quad: Quad) -> Self {
        quad.0
    }
}

macro_rules! side_by_side {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for Quad {
            type Output = Self;

            #[inline]
            fn $method(self, Self([e, f, g, h]): Self) -> Self {
                let [a, b, c, d] = self.0;
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    )*};
}
side_by_side!(Add::add, Sub::sub, Mul::mul);
