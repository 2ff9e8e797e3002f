//! Columns that could be more than one thing. Each is settled by what it holds, or asked about.

use std::collections::BTreeSet;

use super::columns::counts_up;
use super::headings::Headings;
use super::lexicon::Lexicon;
use super::roles::{Role, count_in};
use super::vocabulary::headings;
use super::{LogError, LogFault, quotable};

const TALLY_STROKES: &str = "正一丅下止|/✓√";

impl Headings {
    pub fn settled(mut self, lexicon: &Lexicon) -> Result<Self, LogError> {
        // A colour may be given twice, by its number and by its name.
        if let [one, other] = self.columns(Role::Colour).collect::<Vec<_>>()[..]
            && self.holds_numbers(one) != self.holds_numbers(other)
        {
            let names = if self.holds_numbers(one) { other } else { one };
            self.roles[names] = Role::Name;
        }
        let second_colours = self.columns(Role::Colour).nth(1).filter(|_| !self.has_a_column_a_box());
        if let Some(second) =
            second_colours.or(self.columns(Role::Count).nth(1)).or(self.columns(Role::Lucky).nth(1))
        {
            return Err(self.refusal(second, LogFault::SecondColumn));
        }
        if let [colours] = self.columns(Role::Colour).collect::<Vec<_>>()[..]
            && !self.holds_lists(colours, lexicon)
        {
            self.settle_counts(colours)?;
        }
        Ok(self)
    }

    fn refusal(&self, column: usize, fault: fn(String) -> LogFault) -> LogError {
        fault(quotable(self.row.cell(column))).at(self.row.place(column))
    }

    fn numbers(&self, column: usize) -> Vec<u64> {
        self.cells(column).filter_map(count_in).collect()
    }

    /// Numbers under `colour 1` and `colour 2` could be counts as well as colours.
    fn has_a_column_a_box(&self) -> bool {
        self.columns(Role::Colour).all(|column| {
            self.row.cell(column).contains(|letter: char| letter.is_ascii_digit())
                && (self.says(column, headings::BOX) || !self.holds_numbers(column))
        })
    }

    fn holds_lists(&self, column: usize, lexicon: &Lexicon) -> bool {
        let is_a_run = |cell: &str| cell.len() > 4 && count_in(cell).is_some();
        self.cells(column).any(|cell| lexicon.tokens(cell).nth(1).is_some() || is_a_run(cell))
    }

    /// Finds out whether a row with one colour is one box, or as many as some column says.
    fn settle_counts(&mut self, colours: usize) -> Result<(), LogError> {
        let rows = self.cells(colours).count();
        let is_each_once = self.cells(colours).collect::<BTreeSet<_>>().len() == rows;
        if let Some(counts) = self.columns(Role::Count).next() {
            // A purchase is the same on each of its order's rows.
            let alike =
                self.numbers(counts).windows(2).filter(|pair| pair[0] == pair[1] && pair[0] > 1).count();
            let is_purchase = !is_each_once && rows > 5 && 5 * alike >= 4 * (rows - 1);
            return if is_purchase { Err(self.refusal(counts, LogFault::DoubtfulColumn)) } else { Ok(()) };
        }
        let looks_like_a_tally = is_each_once && rows > 1;
        let could_count = |column| {
            let is_suspect =
                self.is_named_as_counts(column) || looks_like_a_tally && !self.numbers_the_orders(column);
            is_suspect && self.could_hold_counts(column) && !self.numbers_the_rows(column, is_each_once)
        };
        let counts = match self.columns_where(could_count)[..] {
            [] => None,
            [only] if is_each_once && self.is_named_as_counts(only) && !counts_up(&self.numbers(only)) => {
                Some(only)
            }
            [_, .., last] if is_each_once && self.roles[last] == Role::Total => Some(last),
            [first, ..] => return Err(self.refusal(first, LogFault::DoubtfulColumn)),
        };
        for (column, role) in self.roles.iter_mut().enumerate() {
            *role = match *role {
                _ if counts == Some(column) => Role::Count,
                // It can only be a running one.
                Role::Total => Role::Other,
                role => role,
            };
        }
        Ok(())
    }

    fn is_named_as_counts(&self, column: usize) -> bool {
        self.roles[column] == Role::Total || self.says(column, headings::PERHAPS_COUNT)
    }

    fn could_hold_counts(&self, column: usize) -> bool {
        let is_strokes = |cell: &str| cell.chars().all(|stroke| TALLY_STROKES.contains(stroke));
        let is_free = match self.roles[column] {
            Role::Colour | Role::Lucky => false,
            Role::Other => self.says(column, "no"),
            _ => true,
        };
        let is_times = |cell: &str| cell.strip_prefix(['x', 'X', '×']).and_then(count_in).is_some();
        is_free && (self.holds_numbers(column) || self.mostly(column, is_strokes))
            || self.mostly(column, is_times)
    }

    fn numbers_the_orders(&self, column: usize) -> bool {
        self.columns(Role::Order).eq([column]) && self.numbers(column).is_sorted()
    }

    /// In a short tally, counts may go up by one by chance.
    fn numbers_the_rows(&self, column: usize, is_each_colour_once: bool) -> bool {
        let numbers = self.numbers(column);
        counts_up(&numbers) && (!is_each_colour_once || !self.is_named_as_counts(column) && numbers[0] <= 1)
    }
}
