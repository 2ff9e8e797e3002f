//! Finding a table's headings, and what each column is for.

use std::collections::BTreeSet;

use super::columns::counts_up;
use super::lexicon::Lexicon;

use super::tokens::{Kind, Token};
use super::vocabulary::{self, each, headings};
use super::{LogError, LogFault, Row, Rows, Splitter, quotable};
use crate::words::typed_whole_number;

/// The headings are among so many rows and bytes.
const FIRST_ROWS: usize = 12;
const FIRST_BYTES: usize = 200_000;
const SAMPLED_ROWS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Colour,
    /// The name of the colour whose number is beside it.
    Name,
    Count,
    Lucky,
    Order,
    /// Its heading is a colour, and its cells count that colour.
    Tally,
    /// A row's boxes.
    Total,
    /// It is known to say nothing of the boxes.
    Other,
    Unknown,
}

pub struct Headings {
    pub splitter: Splitter,
    pub row: Row,
    pub roles: Vec<Role>,
    /// The first rows under them.
    pub sample: Vec<Row>,
}

/// Whether a heading has one of these words. Chinese has no spaces to go by.
fn has_word(heading: &str, words: &'static str) -> bool {
    let heading = heading.to_lowercase();
    let has = |word: &str| match word {
        _ if !word.is_ascii() || word.len() > 5 || word == "lucky" => heading.contains(word),
        _ => heading.split(|letter: char| !letter.is_ascii_alphabetic()).any(|own| own == word),
    };
    each(words).any(has)
}

pub fn role_of(heading: &str) -> Role {
    let roles = [
        (headings::OTHER, Role::Other),
        (headings::COUNT, Role::Count),
        (vocabulary::LUCKY, Role::Lucky),
        (headings::COLOUR, Role::Colour),
        (vocabulary::TOTALS, Role::Total),
        (headings::NAME, Role::Name),
        (headings::ORDER, Role::Order),
    ];
    let found =
        roles.into_iter().find(|&(words, _)| has_word(heading, words)).map_or(Role::Unknown, |found| found.1);
    match found {
        // `colour no.` numbers a colour, and `lucky count` counts no row's boxes.
        Role::Other if has_word(heading, "no id index 序号") && has_word(heading, headings::COLOUR) => {
            if has_word(heading, vocabulary::LUCKY) {
                Role::Lucky
            } else {
                Role::Colour
            }
        }
        Role::Other if has_word(heading, "no id") && has_word(heading, headings::ORDER) => Role::Order,
        Role::Count if has_word(heading, vocabulary::LUCKY) => Role::Other,
        _ => found,
    }
}

/// A whole number of boxes, which a spreadsheet may have written as `3.0`.
pub fn count_in(cell: &str) -> Option<u64> {
    let whole = cell.split_once('.').filter(|(_, decimals)| decimals.bytes().all(|byte| byte == b'0'));
    typed_whole_number(whole.map_or(cell, |parts| parts.0).trim_start_matches('\''))?.parse().ok()
}

/// The colour alone, of a heading such as `red (boxes)` or `红色数量`.
pub fn without_unit(heading: &str) -> &str {
    let name = heading.split(['(', '（']).next().unwrap_or_default();
    name.trim_end_matches("数量").trim_end_matches(" count")
}

impl Lexicon {
    /// The cell's one token, if it has just one.
    pub fn only_token<'a>(&'a self, cell: &'a str) -> Option<Token<'a>> {
        let mut tokens = self.tokens(cell);
        tokens.next().filter(|_| tokens.next().is_none())
    }

    pub fn starts_with_colour(&self, cell: &str) -> bool {
        self.tokens(cell).find(|token| token.number().is_none()).is_some_and(|token| token.is_colour())
    }
}

impl Headings {
    /// `None` if the text is no table with headings.
    pub fn find(text: &str, lexicon: &Lexicon) -> Result<Option<Self>, LogError> {
        let start = &text[..text.floor_char_boundary(FIRST_BYTES)];
        let start = if start.len() < text.len() { &start[..start.rfind('\n').unwrap_or(0)] } else { start };
        let mut best: Option<(usize, Self)> = None;
        for splitter in [
            Splitter::Csv(b'\t'),
            Splitter::Csv(b','),
            Splitter::Csv(b';'),
            Splitter::Punctuation,
            Splitter::Spaces,
        ] {
            if best.is_some() && !matches!(splitter, Splitter::Csv(_)) {
                break;
            }
            let rows: Vec<_> = Rows::new(start, splitter).map_while(Result::ok).take(SAMPLED_ROWS).collect();
            let has_words = |row: &Row| {
                row.cells()
                    .any(|cell| cell.contains(|letter: char| !letter.is_ascii() || letter.is_alphabetic()))
            };
            for (place, row) in
                rows.iter().enumerate().take(FIRST_ROWS).filter(|(_, row)| row.width() > 1 && has_words(row))
            {
                let roles = row.cells().map(role_of).collect();
                let mut candidate =
                    Self { splitter, row: row.clone(), roles, sample: rows[place + 1..].to_vec() };
                let known = candidate.recognise(lexicon);
                if known > best.as_ref().map_or(0, |best| best.0) {
                    best = Some((known, candidate));
                }
            }
        }
        best.map(|(_, headings)| headings.settled(lexicon)).transpose()
    }

    pub fn columns(&self, role: Role) -> impl Iterator<Item = usize> + Clone {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    /// The sample's cells that aren't blank, but for totals and repeated headings.
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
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

    fn mostly(&self, column: usize, is_wanted: impl Fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| is_wanted(cell)).count() > self.cells(column).count()
    }

    fn holds_numbers(&self, column: usize) -> bool {
        self.mostly(column, |cell| count_in(cell).is_some())
    }

    /// Finds the columns that hold the boxes. Returns how many headings it knows, or 0 if these are no headings.
    fn recognise(&mut self, lexicon: &Lexicon) -> usize {
        let all = 0..self.roles.len();
        let is_known = |&column: &usize| {
            let others = [headings::RESULT, headings::BOX, headings::PERHAPS_COUNT];
            self.roles[column] != Role::Unknown
                || others.into_iter().any(|words| has_word(self.row.cell(column), words))
        };
        let known = all.clone().filter(is_known).count();
        let token = |column| lexicon.only_token(without_unit(self.row.cell(column)));
        let named: Vec<_> =
            all.clone().filter(|&column| token(column).is_some_and(|token| token.is_colour())).collect();
        let number = |column: usize| {
            let digits: String = self.row.cell(column).chars().filter(char::is_ascii_digit).collect();
            digits.parse::<usize>().ok()
        };
        let numbered: Vec<_> = all.clone().filter(|&column| number(column).is_some()).collect();
        let are_from = |first| {
            numbered.len() > 1
                && numbered.iter().enumerate().all(|(place, &column)| number(column) == Some(first + place))
        };
        let holds_colours = |column| self.mostly(column, |cell| lexicon.starts_with_colour(cell));

        let tallies = if named.len() > 1 {
            named.clone()
        } else if known > 0 && are_from(0) {
            numbered.clone()
        } else {
            Vec::new()
        };
        let is_over_colours = self
            .sample
            .first()
            .is_some_and(|row| tallies.iter().any(|&column| lexicon.starts_with_colour(row.cell(column))));
        if !is_over_colours && tallies.iter().any(|&column| self.holds_numbers(column)) {
            // A colour that isn't known is refused, never left out.
            let is_unknown_colour = |&column: &usize| {
                self.roles[column] == Role::Unknown
                    && token(column).is_some_and(|token| {
                        token.kind == Kind::Unknown && token.text.starts_with(char::is_alphabetic)
                    })
                    && self.holds_numbers(column)
                    && ![headings::PERHAPS_COUNT, headings::RESULT]
                        .into_iter()
                        .any(|words| has_word(self.row.cell(column), words))
            };
            let tallies: Vec<_> = all.filter(is_unknown_colour).chain(tallies).collect();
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

        // A row of boxes may have a word such as `lucky` or `round` in it.
        let has_boxes =
            self.row.cells().any(|cell| lexicon.tokens(cell).take(30).any(|token| token.is_colour()))
                || !are_from(1)
                    && self.row.cells().any(|cell| {
                        lexicon.tokens(cell).next().is_some_and(|token| token.number().is_some())
                    });
        if has_boxes || known == 0 {
            return 0;
        }
        let is_of_boxes =
            |&column: &usize| holds_colours(column) || has_word(self.row.cell(column), headings::BOX);
        let is_free = |&column: &usize| matches!(self.roles[column], Role::Unknown | Role::Name);
        let is_one_a_box = are_from(1) && is_of_boxes(&numbered[0]);
        let found: Vec<_> = if is_one_a_box {
            numbered
        } else if self.roles.contains(&Role::Colour) {
            Vec::new()
        } else {
            let results: Vec<_> = all
                .clone()
                .filter(|&column| has_word(self.row.cell(column), headings::RESULT))
                .filter(is_free)
                .collect();
            let with_colours: Vec<_> = all.filter(is_free).filter(|&column| holds_colours(column)).collect();
            if with_colours.is_empty() { results } else { with_colours }
        };
        for column in found {
            self.roles[column] = Role::Colour;
        }
        let is_typed = !matches!(self.splitter, Splitter::Csv(_));
        let is_title = self.row.cells().filter(|cell| !cell.is_empty()).count() == 1
            && !self
                .row
                .cells()
                .any(|cell| each(headings::COLOUR).any(|word| cell.eq_ignore_ascii_case(word)));
        if is_title
            || is_typed && (known < 2 || self.sample.first().is_none_or(|row| row.width() < 2))
            || !self.roles.contains(&Role::Colour)
        {
            0
        } else {
            known
        }
    }

    /// Settles the columns that could be more than one thing, or asks about them.
    fn settled(mut self, lexicon: &Lexicon) -> Result<Self, LogError> {
        let colours: Vec<_> = self.columns(Role::Colour).collect();
        if let [one, other] = colours[..]
            && self.holds_numbers(one) != self.holds_numbers(other)
        {
            let names = if self.holds_numbers(one) { other } else { one };
            self.roles[names] = Role::Name;
        }
        let is_one_a_box = self
            .columns(Role::Colour)
            .all(|column| self.row.cell(column).contains(|letter: char| letter.is_ascii_digit()));
        let are_numbers = self
            .columns(Role::Colour)
            .any(|column| self.holds_numbers(column) && !has_word(self.row.cell(column), headings::BOX));
        for role in [Role::Colour, Role::Count, Role::Lucky] {
            if let Some(second) =
                self.columns(role).nth(1).filter(|_| role != Role::Colour || !is_one_a_box || are_numbers)
            {
                return Err(
                    LogFault::SecondColumn(quotable(self.row.cell(second))).at(self.row.place(second))
                );
            }
        }
        if let [colours] = self.columns(Role::Colour).collect::<Vec<_>>()[..] {
            self.settle_counts(colours, lexicon)?;
        }
        Ok(self)
    }

    fn settle_counts(&mut self, colours: usize, lexicon: &Lexicon) -> Result<(), LogError> {
        let has_lists = self
            .cells(colours)
            .any(|cell| lexicon.tokens(cell).nth(1).is_some() || count_in(cell).is_some() && cell.len() > 4);
        let rows = self.cells(colours).count();
        let is_each_once = self.cells(colours).collect::<BTreeSet<_>>().len() == rows;
        let doubtful = |column| {
            Err(LogFault::DoubtfulColumn(quotable(self.row.cell(column))).at(self.row.place(column)))
        };
        let numbers = |column| self.cells(column).filter_map(count_in).collect::<Vec<_>>();
        if has_lists {
            return Ok(());
        }
        if let Some(counts) = self.columns(Role::Count).next() {
            // A purchase is the same on each of its order's rows.
            let alike = numbers(counts).windows(2).filter(|pair| pair[0] == pair[1] && pair[0] > 1).count();
            let is_purchase = !is_each_once && rows > 5 && 5 * alike >= 4 * (rows - 1);
            return if is_purchase { doubtful(counts) } else { Ok(()) };
        }
        let is_named_so = |column: usize| {
            self.roles[column] == Role::Total || has_word(self.row.cell(column), headings::PERHAPS_COUNT)
        };
        let is_one_order = |column: usize| {
            self.roles[column] == Role::Order
                && self.columns(Role::Order).count() == 1
                && numbers(column).is_sorted()
        };
        let could_count = |&column: &usize| {
            let holds_strokes =
                self.mostly(column, |cell| cell.chars().all(|stroke| "正一丅下止|/✓√".contains(stroke)));
            (self.roles[column] != Role::Other || has_word(self.row.cell(column), "no"))
                && ![Role::Colour, Role::Lucky].contains(&self.roles[column])
                && (self.holds_numbers(column) || holds_strokes)
                && !(counts_up(&numbers(column))
                    && (!is_each_once || !is_named_so(column) && numbers(column)[0] <= 1))
                && (is_named_so(column) || is_each_once && rows > 1 && !is_one_order(column))
        };
        match (0..self.roles.len()).filter(could_count).collect::<Vec<_>>()[..] {
            [] => {}
            [column] if is_each_once && is_named_so(column) && !counts_up(&numbers(column)) => {
                self.roles[column] = Role::Count;
            }
            [_, .., last] if is_each_once && self.roles[last] == Role::Total => {
                self.roles[last] = Role::Count;
            }
            [column, ..] => return doubtful(column),
        }
        // With one box a row, a total can only be a running one.
        self.roles.iter_mut().filter(|role| **role == Role::Total).for_each(|role| *role = Role::Other);
        Ok(())
    }
}
