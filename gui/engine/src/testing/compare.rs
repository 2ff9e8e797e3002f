//! A program's output against ours. Line ends, trailing spaces and final blank lines don't count.

use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How a program failed. Cases and lines count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Wrong {
        case: usize,
        expected: String,
        got: String,
    },
    Missing {
        expected: usize,
        got: usize,
    },
    Extra {
        expected: usize,
        got: usize,
    },
    Flood,
    FilledFolder {
        megabytes: u32,
    },
    Crash(String),
    /// A thread died of an exception, and the program went on to end without all its answers.
    ThreadCrash,
    Timeout(Overrun),
    Memory {
        megabytes: u32,
    },
}

impl Fault {
    pub const fn overrun(&self) -> Option<Overrun> {
        if let Self::Timeout(overrun) = *self { Some(overrun) } else { None }
    }

    pub const fn is_crash(&self) -> bool {
        matches!(self, Self::Crash(_) | Self::ThreadCrash)
    }
}

/// How a run went past its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overrun {
    /// Of time on the processor.
    pub limit: Duration,
    /// It was within that, and the clock stopped it.
    pub was_waiting: bool,
}

impl Overrun {
    /// How long a program may sleep or wait under a `limit`.
    pub fn longest_wait(limit: Duration) -> Duration {
        limit.saturating_mul(2).saturating_add(Duration::from_secs(1))
    }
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

/// Among the lines that both have.
fn first_wrong_answer(expected: &str, output: &str) -> Option<Fault> {
    let (case, (expected, got)) =
        lines(expected).zip(lines(output)).enumerate().find(|(_, (expected, got))| expected != got)?;
    Some(Fault::Wrong { case, expected: expected.to_owned(), got: got.to_owned() })
}

pub fn miscount(expected: &str, output: &str) -> Option<Fault> {
    let (expected, got) = (lines(expected).count(), lines(output).count());
    match got.cmp(&expected) {
        Ordering::Less => Some(Fault::Missing { expected, got }),
        Ordering::Equal => None,
        Ordering::Greater => Some(Fault::Extra { expected, got }),
    }
}

/// A line too many, such as a prompt, puts every answer after it out of place. So that comes first.
pub fn fault(expected: &str, output: &str) -> Option<Fault> {
    match miscount(expected, output) {
        extra @ Some(Fault::Extra { .. }) => extra,
        missing => first_wrong_answer(expected, output).or(missing),
    }
}
