//! The puzzles' explanations, in words.

use core::fmt::{self, Display, Formatter};

use super::number::number;
use crate::maximus::Move;
use crate::triples::{Drops, Game, Outcome, Player, Triple};
use crate::turtles::{Cell, Match, Pattern, Round};

/// One sentence on why a game of Triples ends as it does.
///
/// ```
/// use ternion_core::{text::Verdict, triples::Game};
///
/// assert_eq!(
///     Verdict(&Game::new()).to_string(),
///     "A tie: both players drop 0 perfect and 0 common triples."
/// );
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Verdict<'a>(pub &'a Game);

impl Display for Verdict<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (first, second) = (self.0.hand(Player::First).score(), self.0.hand(Player::Second).score());
        let (best, other) = (first.max(second), first.min(second));
        let Outcome::Win(winner) = self.0.outcome() else {
            return write!(
                f,
                "A tie: both players drop {} perfect and {} common triples.",
                number(best.perfect),
                number(best.common)
            );
        };
        write!(f, "Player {} wins on ", number(winner.number()))?;
        if best.perfect == other.perfect {
            write!(
                f,
                "common triples, {} to {}, with perfect triples level at {}.",
                number(best.common),
                number(other.common),
                number(best.perfect)
            )
        } else {
            write!(
                f,
                "perfect triples, {} to {}, so common triples don't count.",
                number(best.perfect),
                number(other.perfect)
            )
        }
    }
}

/// As `(3 4 5)`.
impl Display for Triple {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [low, middle, high] = self.cards().map(|card| number(card.value()));
        write!(f, "({low} {middle} {high})")
    }
}

/// As `perfect (1 1 1)x2; common (3 4 5); left over 13`.
impl Display for Drops<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        list(f, "perfect", self.perfect(), |f, (triple, times)| match times {
            1 => write!(f, " {triple}"),
            _ => write!(f, " {triple}x{}", number(times)),
        })?;
        list(f, "; common", self.common().iter(), |f, triple| write!(f, " {triple}"))?;
        list(f, "; left over", self.leftovers(), |f, card| write!(f, " {}", number(card.value())))
    }
}

fn list<T>(
    f: &mut Formatter<'_>,
    title: &str,
    items: impl Iterator<Item = T>,
    write: impl Fn(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    f.write_str(title)?;
    let mut ending = " none";
    for item in items {
        write(f, item)?;
        ending = "";
    }
    f.write_str(ending)
}

/// As `army 2 marches from C0 to C1`.
impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (from, to) = (number(self.from.number()), number(self.to.number()));
        write!(f, "army {} marches from C{from} to C{to}", number(self.army.number()))
    }
}

/// As `a pair of 4s (cells 1, 5) earns 1 box`.
impl Display for Match {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (name, colour, tail) = match self.pattern {
            Pattern::Lucky(colour) => ("a lucky ", Some(colour), " (cell "),
            Pattern::Line(colour) => ("a line of ", Some(colour), "s (cells "),
            Pattern::Pair(colour) => ("a pair of ", Some(colour), "s (cells "),
            Pattern::Distinct => ("a grid of nine different colours", None, ""),
            Pattern::Cleared => ("clearing the grid", None, ""),
        };
        f.write_str(name)?;
        if let Some(colour) = colour {
            write!(f, "{}", number(colour.number()))?;
            let mut lead = tail;
            for cell in self.cells.iter() {
                f.write_str(core::mem::replace(&mut lead, ", "))?;
                write!(f, "{}", number(cell.number()))?;
            }
            f.write_str(")")?;
        }
        write!(f, " earns {} box", number(self.gift))?;
        f.write_str(if self.gift == 1 { "" } else { "es" })
    }
}

/// As `[112 345 678] a pair of 1s (cells 1, 2) earns 1 box`, with a dot for an empty cell.
impl Display for Round {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            f.write_str(match cell.number() {
                1 => "[",
                4 | 7 => " ",
                _ => "",
            })?;
            match self.grid().get(cell) {
                Some(colour) => write!(f, "{}", number(colour.number()))?,
                None => f.write_str(".")?,
            }
        }
        let matches = self.matches();
        let mut lead = if matches.is_empty() { "] no match" } else { "] " };
        for found in matches.iter() {
            f.write_str(lead)?;
            found.fmt(f)?;
            lead = "; ";
        }
        f.write_str(if matches.is_empty() { lead } else { "" })?;
        f.write_str(if self.is_last() { "; the game ends" } else { "" })
    }
}
