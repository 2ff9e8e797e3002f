//! Finding a table's headings, and the columns that hold its boxes.

use super::lexicon::{Lexicon, Meaning};
use super::roles::{Role, count_in, has_word, role_of, without_unit};
use super::tokens::{Kind, Token};
use super::vocabulary::{self, each, headings};
use super::{LogError, Row, Rows, Splitter};

/// The headings are among so many rows and bytes.
const FIRST_ROWS: usize = 12;
const FIRST_BYTES: usize = 200_000;
const SAMPLED_ROWS: usize = 80;
const SPLITTERS: [Splitter; 5] =
    [Splitter::Csv(b'\t'), Splitter::Csv(b','), Splitter::Csv(b';'), Splitter::Punctuation, Splitter::Spaces];

pub struct Headings {
    pub splitter: Splitter,
    pub row: Row,
    pub roles: Vec<Role>,
    /// The first rows under them.
    pub sample: Vec<Row>,
}

fn could_be_headings(row: &Row) -> bool {
    let has_words = |cell: &str| cell.contains(|letter: char| !letter.is_ascii() || letter.is_alphabetic());
    row.width() > 1 && row.cells().any(has_words)
}

impl Headings {
    /// The row with the most headings that are known. `None` if the text is no table with headings.
    pub fn find(text: &str, lexicon: &Lexicon) -> Result<Option<Self>, LogError> {
        let start = &text[..text.floor_char_boundary(FIRST_BYTES)];
        let start = if start.len() < text.len() { &start[..start.rfind('\n').unwrap_or(0)] } else { start };
        let mut best = None;
        let mut most_known = 0;
        for splitter in SPLITTERS {
            if best.is_some() && !matches!(splitter, Splitter::Csv(_)) {
                break;
            }
            let rows: Vec<_> = Rows::new(start, splitter).map_while(Result::ok).take(SAMPLED_ROWS).collect();
            for (place, row) in
                rows.iter().enumerate().take(FIRST_ROWS).filter(|(_, row)| could_be_headings(row))
            {
                let roles = row.cells().map(role_of).collect();
                let mut candidate =
                    Self { splitter, row: row.clone(), roles, sample: rows[place + 1..].to_vec() };
                let known = candidate.recognise(lexicon);
                if known > most_known {
                    most_known = known;
                    best = Some(candidate);
                }
            }
        }
        best.map(|headings| headings.settled(lexicon)).transpose()
    }

    pub fn says(&self, column: usize, words: &'static str) -> bool {
        has_word(self.row.cell(column), words)
    }

    pub fn columns_where(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| is_wanted(column)).collect()
    }

    pub fn columns(&self, role: Role) -> impl Iterator<Item = usize> + Clone {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    /// The sample's cells that aren't blank, but for totals and repeated headings.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        let is_of_boxes = move |row: &&Row| {
            row.cell(column) != self.row.cell(column)
                && !row.cells().take(2).any(|cell| has_word(cell, vocabulary::TOTALS))
        };
        self.sample
            .iter()
            .filter(is_of_boxes)
            .map(move |row| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    pub fn mostly(&self, column: usize, is_wanted: impl Fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| is_wanted(cell)).count() > self.cells(column).count()
    }

    pub fn holds_numbers(&self, column: usize) -> bool {
        self.mostly(column, |cell| count_in(cell).is_some())
    }

    fn token<'a>(&'a self, column: usize, lexicon: &'a Lexicon) -> Option<Token<'a>> {
        lexicon.only_token(without_unit(self.row.cell(column)))
    }

    /// The columns whose headings have a number, if there are several and they count up from `first`.
    fn numbered_from(&self, first: usize) -> Option<Vec<usize>> {
        let number = |column: usize| {
            self.row.cell(column).replace(|letter: char| !letter.is_ascii_digit(), "").parse().ok()
        };
        let numbered = self.columns_where(|column| number(column).is_some());
        let counts_up = numbered.iter().zip(first..).all(|(&column, wanted)| number(column) == Some(wanted));
        (numbered.len() > 1 && counts_up).then_some(numbered)
    }

    /// Marks the columns that hold the boxes. Returns how many headings it knows, or 0 if these are no headings.
    fn recognise(&mut self, lexicon: &Lexicon) -> usize {
        let hints = [headings::RESULT, headings::BOX, headings::PERHAPS_COUNT];
        let is_known = |column| {
            self.roles[column] != Role::Unknown || hints.iter().any(|words| self.says(column, words))
        };
        let known = self.columns_where(is_known).len();
        if let Some(tallies) = self.tally_columns(known > 0, lexicon) {
            for (column, role) in self.roles.iter_mut().enumerate() {
                *role = match *role {
                    _ if tallies.contains(&column) => Role::Tally,
                    Role::Count => Role::Total,
                    Role::Colour | Role::Name => Role::Other,
                    role => role,
                };
            }
            return known + tallies.len();
        }
        if known == 0 || self.is_a_row_of_boxes(lexicon) || self.is_a_title(known) {
            return 0;
        }
        for column in self.unmarked_colour_columns(lexicon) {
            self.roles[column] = Role::Colour;
        }
        if self.roles.contains(&Role::Colour) { known } else { 0 }
    }

    /// In a table with a column for each colour.
    fn tally_columns(&self, has_known_headings: bool, lexicon: &Lexicon) -> Option<Vec<usize>> {
        let named =
            self.columns_where(|column| self.token(column, lexicon).is_some_and(|token| token.is_colour()));
        // Counts beside the colours make it a line of a tally.
        let has_counts = self.row.cells().any(|cell| {
            lexicon
                .tokens(cell)
                .next()
                .is_some_and(|token| token.number().is_some() || token.means(Meaning::Times))
        });
        let tallies = if named.len() > 1 && !has_counts {
            named
        } else {
            self.numbered_from(0).filter(|_| has_known_headings)?
        };
        let first_row = self.sample.first()?;
        if tallies.iter().any(|&column| lexicon.starts_with_colour(first_row.cell(column)))
            || !tallies.iter().any(|&column| self.holds_numbers(column))
        {
            return None;
        }
        // A colour that isn't known is refused, never left out.
        let is_unknown_colour = |column| {
            let is_a_word =
                |token: Token<'_>| token.kind == Kind::Unknown && token.text.starts_with(char::is_alphabetic);
            self.roles[column] == Role::Unknown
                && self.token(column, lexicon).is_some_and(is_a_word)
                && self.holds_numbers(column)
                && !self.says(column, headings::PERHAPS_COUNT)
                && !self.says(column, headings::RESULT)
        };
        Some(self.columns_where(|column| tallies.contains(&column) || is_unknown_colour(column)))
    }

    /// Such a row may have a word like `lucky` or `round` in it.
    fn is_a_row_of_boxes(&self, lexicon: &Lexicon) -> bool {
        let has_colour = |cell| lexicon.tokens(cell).take(30).any(|token| token.is_colour());
        let is_number = |cell| lexicon.tokens(cell).next().is_some_and(|token| token.number().is_some());
        self.row.cells().any(has_colour) || self.row.cells().any(is_number) && self.numbered_from(1).is_none()
    }

    /// A title may have a `known` word or two, and commas or spaces.
    fn is_a_title(&self, known: usize) -> bool {
        let says_just_colour =
            |cell: &str| each(headings::COLOUR).any(|word| cell.eq_ignore_ascii_case(word));
        match self.splitter {
            Splitter::Csv(_) => {
                self.row.cells().filter(|cell| !cell.is_empty()).count() == 1
                    && !self.row.cells().any(says_just_colour)
            }
            Splitter::Punctuation | Splitter::Spaces => {
                known < 2 || self.sample.first().is_none_or(|row| row.width() < 2)
            }
        }
    }

    /// Those that hold colours, though their headings don't say `colour`.
    fn unmarked_colour_columns(&self, lexicon: &Lexicon) -> Vec<usize> {
        let holds_colours = |column| self.mostly(column, |cell| lexicon.starts_with_colour(cell));
        let one_a_box = self
            .numbered_from(1)
            .filter(|columns| holds_colours(columns[0]) || self.says(columns[0], headings::BOX));
        if one_a_box.is_some() || self.roles.contains(&Role::Colour) {
            return one_a_box.unwrap_or_default();
        }
        let is_free = |column| matches!(self.roles[column], Role::Unknown | Role::Name);
        let with_colours = self.columns_where(|column| is_free(column) && holds_colours(column));
        if with_colours.is_empty() {
            self.columns_where(|column| is_free(column) && self.says(column, headings::RESULT))
        } else {
            with_colours
        }
    }
}
