//! A classic wrong idea, as models that say what a program with it would print.

use num_bigint::BigUint;

use crate::words::Message;

pub struct Mistake {
    /// Its name in tables and files.
    pub keyword: &'static str,
    /// It completes "It behaves like a program that".
    pub habit: Message,
    pub why_it_loses: Message,
    pub lesson: LessonStep,
    /// One for each common way of writing it, unless a fitted theory covers that way and names it.
    pub models: Vec<Model>,
}

/// The step of the puzzle's lesson that teaches the right idea.
#[derive(Clone)]
pub struct LessonStep {
    /// From 0.
    pub step: usize,
    pub title: Message,
}

/// Gives a forecast for each case of an input.
pub type Model = Box<dyn Fn(&str) -> Vec<Forecast> + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forecast {
    Exactly(String),
    /// These digits, as worked out in floating point of any width and printed in any style.
    Rounded(String),
    /// Anything but this.
    Unlike(String),
    /// The program reads past its input, and may do anything.
    Anything,
}

impl Forecast {
    pub fn of(answer: &impl ToString) -> Self {
        Self::Exactly(answer.to_string())
    }

    pub fn fits(&self, line: &str) -> bool {
        match self {
            Self::Exactly(answer) => answer == line,
            Self::Rounded(digits) => is_rounding_of(digits, line),
            Self::Unlike(answer) => answer != line,
            Self::Anything => true,
        }
    }
}

fn is_rounding_of(digits: &str, line: &str) -> bool {
    let line = line.to_lowercase();
    if line.contains("inf") || line.contains("nan") {
        // The narrowest float ends at 39 digits.
        return digits.len() >= 39;
    }
    let (mantissa, exponent) = line.split_once('e').unwrap_or((&line, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let figures = [whole, fraction].concat();
    let (Ok(exponent), Ok(number)) = (exponent.parse::<i32>(), whole.parse::<BigUint>()) else {
        return false;
    };
    // A float is short in binary, or has been printed to a few figures.
    let is_short = number.bits() - number.trailing_zeros().unwrap_or(0) <= 64
        || figures.trim_end_matches('0').len() <= 21;
    let shift = whole.len() as i128 + i128::from(exponent) - digits.len() as i128;
    let ratio =
        format!("0.{figures}e{shift}").parse::<f64>().ok().zip(format!("0.{digits}").parse::<f64>().ok());
    is_short && ratio.is_some_and(|(theirs, ours)| (theirs / ours - 1.0).abs() < 1e-4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_is_told_from_other_small_errors() {
        let count = Forecast::Rounded("1299510268586153115889930564780511199231".to_owned());
        let as_a_double = format!("{:.0}", 1.299_510_268_586_153e39);
        for line in ["1.29951e+39", "1.299510268586153E39", &as_a_double, "inf", "Infinity"] {
            assert!(count.fits(line), "{line}");
        }
        for line in ["1299510268586153115889930564780511199231", "1.29951e+38", "-1.29951e+39", "", "e"] {
            assert!(!count.fits(line), "{line}");
        }
    }
}
