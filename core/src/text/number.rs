//! Numbers in messages, printed without the built-in integer formatting and its 64-bit division,
//! which together take 2 KB of a Cortex-M0's flash.

use core::fmt::{self, Write};

use crate::decimal::Decimal;

pub(super) struct Number(u64);

pub(super) fn number(value: impl Into<u64>) -> Number {
    Number(value.into())
}

impl Number {
    pub(super) fn write_to(&self, out: &mut impl Write) -> fmt::Result {
        let write =
            |digits: &[u8]| digits.iter().try_for_each(|&digit| out.write_char((digit & 0x7F).into()));
        Decimal::from_u64(self.0, &mut [0; 3]).write_digits(write)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}
