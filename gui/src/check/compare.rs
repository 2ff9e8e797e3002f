//! A program's output against ours. Line ends, trailing spaces and final blank lines don't count.

use std::fmt;
use std::time::Duration;

use crate::words::{counted, grouped};

/// How a program failed. Cases and lines count from 0.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong { case: usize, expected: String, got: String },
    Missing { expected: usize, got: usize },
    Extra { expected: usize, got: usize },
    Flood,
    Crash(String),
    Timeout(Duration),
}

pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    let output = output.trim_start_matches('\u{FEFF}').trim_end();
    output.lines().flat_map(|line| line.trim_end().split('\r')).map(str::trim_end)
}

/// The cases whose line differs or is missing.
pub fn differing(expected: &str, output: &str) -> impl Iterator<Item = usize> {
    let mut output = lines(output);
    lines(expected).enumerate().filter(move |&(_, line)| output.next() != Some(line)).map(|(case, _)| case)
}

pub fn fault(expected: &str, output: &str) -> Option<Fault> {
    let (wanted, got) = (lines(expected).count(), lines(output).count());
    if got > wanted {
        return Some(Fault::Extra { expected: wanted, got });
    }
    let case = differing(expected, output).next()?;
    Some(match (lines(expected).nth(case), lines(output).nth(case)) {
        (Some(expected), Some(got)) => {
            Fault::Wrong { case, expected: expected.to_owned(), got: got.to_owned() }
        }
        _ => Fault::Missing { expected: wanted, got },
    })
}

/// Up to `most` characters of a program's text from `start`, safe to print on a terminal.
pub fn excerpt(text: &str, start: usize, most: usize) -> String {
    let shown: String =
        text.chars().skip(start).take(most).map(|c| if c.is_control() { '?' } else { c }).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{shown}{}", dots(start > 0), dots(text.chars().nth(start + most).is_some()))
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong { case, expected, got } if expected.len().max(got.len()) <= 12 => {
                write!(
                    f,
                    "Wrong answer in case {}: expected `{expected}`, got `{}`.",
                    case + 1,
                    excerpt(got, 0, 12)
                )
            }
            Self::Wrong { case, expected, got } => {
                let same =
                    expected.chars().zip(got.chars()).take_while(|(ours, theirs)| ours == theirs).count();
                let [ours, theirs] = [expected, got].map(|text| excerpt(text, same.saturating_sub(10), 30));
                write!(
                    f,
                    "Wrong answer in case {}: the first difference is at digit {}.",
                    case + 1,
                    grouped(same + 1)
                )?;
                write!(f, "\n  expected {ours} ({})", counted(expected.len(), "digit", "digits"))?;
                write!(
                    f,
                    "\n  got      {theirs} ({})",
                    counted(got.chars().count(), "character", "characters")
                )?;
                write!(f, "\n           {}^", " ".repeat(if same > 10 { 13 } else { same }))
            }
            Self::Missing { expected, got } => {
                write!(f, "Missing output: expected {}, got {got}.", counted(expected, "line", "lines"))
            }
            Self::Extra { expected, got } => {
                write!(f, "Extra output: expected {}, got {got}.", counted(expected, "line", "lines"))
            }
            Self::Flood => {
                f.write_str("Extra output: the program wrote far more than the answers, and was stopped.")
            }
            Self::Crash(status) => write!(f, "Crash: the program ended with {status}."),
            Self::Timeout(limit) => write!(f, "Time-out: the program was still running after {limit:?}."),
        }
    }
}
