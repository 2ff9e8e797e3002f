//! A failure, told to the user.

use std::fmt;

use ternion_core::maximus::{Army, Direction, Orders};

use super::compare::{Fault, excerpt, lines};
use super::input::Input;
use crate::solve::Solver;

const MOST_LINES: usize = 40;
const WIDEST: usize = 300;

pub struct Finding {
    pub input: Input,
    pub fault: Fault,
    pub expected: String,
    pub output: String,
    /// The end of the program's standard error.
    pub errors: String,
}

impl Finding {
    fn explanation(&self) -> String {
        let solver = Solver { explain: true, ..Solver::new(self.input.puzzle()) };
        let mut text = solver.output_for(&self.input.text()).unwrap_or_else(|failure| failure.to_string());
        // The traps of Maximus are in the last army's direction and in the size of the count.
        if let Input::Maximus(queries) = &self.input
            && let [armies] = queries[..]
            && let (Some(army), Ok(count)) =
                (Army::new(armies), self.expected.trim().parse::<num_bigint::BigUint>())
        {
            let kind = match Orders::STATEMENT.direction(army) {
                Direction::Forwards => "is 1 or prime, so it marches forwards",
                Direction::Backwards => "is composite, so it marches backwards",
            };
            text = format!("  Army {armies} {kind}. The count takes {} bits.\n{text}", count.bits());
        }
        text.lines().filter_map(|line| line.strip_prefix("  ")).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.fault)?;
        if self.expected.split_whitespace().eq(self.output.split_whitespace())
            && matches!(self.fault, Fault::Wrong { .. } | Fault::Extra { .. })
        {
            writeln!(
                f,
                "The numbers are right, but each must start a line of its own, with no blank line between."
            )?;
        } else if self.input.cases() > 1 && !matches!(self.fault, Fault::Timeout(_)) {
            writeln!(f, "It takes these cases together: is something left over from one case to the next?")?;
        }
        block(f, "Input", &self.input.text())?;
        block(f, "Expected", &self.expected)?;
        block(f, "Your program's output", &self.output)?;
        if !self.errors.trim().is_empty() {
            block(f, "Its standard error", &self.errors)?;
        }
        block(f, "Why", &self.explanation())
    }
}

fn block(f: &mut fmt::Formatter<'_>, title: &str, text: &str) -> fmt::Result {
    writeln!(f, "\n{title}:")?;
    lines(text).take(MOST_LINES).try_for_each(|line| writeln!(f, "  {}", excerpt(line, 0, WIDEST)))?;
    match lines(text).count() {
        0 => writeln!(f, "  (nothing)"),
        count if count > MOST_LINES => writeln!(f, "  (and {} more lines)", count - MOST_LINES),
        _ => Ok(()),
    }
}
