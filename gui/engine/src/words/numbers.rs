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

/// A number of five digits or more, rounded to four.
pub fn approximate(digits: &str) -> Message {
    let leading: u32 = digits[..5].parse().expect("digits");
    let rounded = ((leading + 5) / 10).to_string();
    // 9.9995 becomes 1.000, and ten times the power.
    let power = digits.len() - 1 + (rounded.len() - 4);
    message!("big-number-about", start = format!("{}.{}", &rounded[..1], &rounded[1..4]), power)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_number_is_rounded_and_not_cut() {
        for (digits, said) in
            [("129951", "1.300 × 10^5"), ("129949", "1.299 × 10^5"), ("999950", "1.000 × 10^6")]
        {
            assert_eq!(approximate(digits).to_string(), format!("About {said}"));
        }
    }
}
