//! A program's output against ours. Line ends, trailing spaces and final blank lines don't count.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How a program failed. Cases and lines count from 0.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Wrong { case: usize, expected: String, got: String },
    Missing { expected: usize, got: usize },
    Extra { expected: usize, got: usize },
    Flood,
    Crash(String),
    Timeout(Duration),
    Memory { megabytes: u32 },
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
