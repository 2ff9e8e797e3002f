//! Numbers as people read them.

use std::fmt::Display;

use ternion_core::Share;

use super::{Message, grouped};
use crate::message;

/// A whole number in full if it is short, and otherwise its two ends and its length.
pub fn abridged(number: impl Display) -> Message {
    let digits = number.to_string();
    match digits.len() {
        ..=21 => message!("verbatim", text = grouped(digits)),
        len => message!("number-abridged", start = &digits[..6], end = &digits[len - 6..], digits = len),
    }
}

/// No chance is rounded to none, or to certainty, unless it is that within rounding error.
pub fn percent(chance: f64) -> Message {
    match chance {
        1e-30..1e-6 => message!("percent-tiny"),
        0.999_999..0.999_999_999_999 => message!("percent-nearly-all"),
        _ => message!("percent", percent = format!("{:.4}", chance * 100.0)),
    }
}

/// A simulated chance with its confidence interval.
pub fn estimate(share: Share) -> Message {
    let [low, high] = share.interval();
    let [percent, low, high] = [share.value(), low, high].map(|share| format!("{:.2}", share * 100.0));
    message!("percent-estimated", percent, low, high)
}
