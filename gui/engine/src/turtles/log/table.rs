//! Reading the rows of a table that has headings.

use std::collections::BTreeSet;

use ternion_core::turtles::Colour;

use super::headings::Headings;
use super::lexicon::{Lexicon, Meaning, Name};
use super::phrases::Phrases;
use super::roles::{Role, count_in, role_of, without_unit};
use super::survey::Survey;
use super::tokens::{Kind, Token};
use super::vocabulary::{self, each};
use super::{BoxLog, LogError, LogFault, LogNote, Place, Row, Rows, Splitter, quotable};
use crate::turtles::HouseRules;

/// After so many rows, one that equals their sums is their total, even with no word to say so.
const ROWS_BEFORE_A_SUM: usize = 2;

struct TableReader<'a> {
    headings: &'a Headings,
    lexicon: &'a Lexicon,
    phrases: Phrases<'a>,
    /// The columns that count a colour each, and their sums since the last total.
    tallies: Vec<(usize, Colour, u64)>,
    rows: usize,
    order: String,
    /// The columns that have held something which wasn't read.
    unused: BTreeSet<usize>,
    /// The rows with no colour, and the first one's line.
    blank: Option<(usize, usize)>,
}

pub fn read(
    text: &str,
    headings: &Headings,
    mut lexicon: Lexicon,
    claim: &HouseRules,
) -> Result<BoxLog, LogError> {
    let of_boxes = headings.sample.iter().filter(|row| {
        !row.cells().any(|cell| is_total_word(&lexicon, cell)) && !row.cells().eq(headings.row.cells())
    });
    let cells = of_boxes
        .flat_map(|row| headings.columns(Role::Colour).map(|column| (row.place(column), row.cell(column))));
    let tallied = headings
        .columns(Role::Tally)
        .map(|column| (headings.row.place(column), without_unit(headings.row.cell(column))));
    let cells: Vec<_> = cells.chain(tallied).collect();
    let survey = Survey::of_cells(&cells, &mut lexicon, claim);

    let mut reader = TableReader::new(headings, &lexicon, Phrases::new(&lexicon, &survey, claim))?;
    for (title, line) in text.lines().zip(1..headings.row.line) {
        reader.title(title, Place { line, column: None })?;
    }
    for row in Rows::new(text, headings.splitter) {
        let row = row?;
        if row.line > headings.row.line && !row.cells().eq(headings.row.cells()) {
            reader.row(&row)?;
        }
    }
    reader.finish()
}

fn is_total_word(lexicon: &Lexicon, cell: &str) -> bool {
    // Most cells are too short for one.
    cell.len() > 2
        && lexicon.tokens(cell).any(|token| token.means(Meaning::Total))
        && !lexicon.tokens(cell).any(|token| token.is_colour())
}

impl<'a> TableReader<'a> {
    fn new(headings: &'a Headings, lexicon: &'a Lexicon, mut phrases: Phrases<'a>) -> Result<Self, LogError> {
        if headings.roles.contains(&Role::Name) {
            phrases.counter.go_by_place();
        }
        let mut tallies = Vec::new();
        for column in headings.columns(Role::Tally) {
            let (heading, place) = (headings.row.cell(column), headings.row.place(column));
            let token = lexicon
                .only_token(without_unit(heading))
                .ok_or_else(|| LogFault::NotAColour(quotable(heading)));
            let colour =
                token.and_then(|token| phrases.colour(&token, place)).map_err(|fault| fault.at(place))?;
            if tallies.iter().any(|&(_, known, _)| known == colour) {
                return Err(LogFault::SecondColumn(quotable(heading)).at(place));
            }
            tallies.push((column, colour, 0));
        }
        Ok(Self {
            headings,
            lexicon,
            phrases,
            tallies,
            rows: 0,
            order: String::new(),
            unused: BTreeSet::new(),
            blank: None,
        })
    }

    /// A line above the headings may give the lucky colour or the total, and no boxes.
    fn title(&mut self, text: &str, place: Place) -> Result<(), LogError> {
        let has = |is_wanted: &dyn Fn(Token<'_>) -> bool| self.lexicon.tokens(text).any(is_wanted);
        let has_words = has(&|token| token.kind == Kind::Unknown);
        let mut after_lucky =
            self.lexicon.tokens(text).skip_while(|token| !token.means(Meaning::Lucky)).skip(1);
        if let Some(lucky) =
            after_lucky.find(|token| token.kind != Kind::Colon).filter(|token| token.kind != Kind::Unknown)
        {
            self.phrases.counter.pick =
                Some(self.phrases.colour(&lucky, place).map_err(|fault| fault.at(place))?);
        } else if !has_words && has(&|token| token.means(Meaning::Total)) {
            self.phrases.read(text, place).map_err(|fault| fault.at(place))?;
        } else if !has_words && has(&|token| token.is_colour() || token.number().is_some()) {
            return Err(LogFault::BoxesAboveHeadings.at(place));
        } else if has(&|_| true) {
            self.phrases.counter.leave_out(text.trim_end_matches([',', ';', '\t']));
        }
        Ok(())
    }

    fn first(&self, role: Role) -> Option<usize> {
        self.headings.columns(role).next()
    }

    fn row(&mut self, row: &Row) -> Result<(), LogError> {
        if let Some(column) =
            (self.headings.roles.len()..row.width()).find(|&column| !row.cell(column).is_empty())
        {
            return Err(LogFault::WideRow.at(row.place(column)));
        } else if let Some(column) = (0..row.width()).find(|&column| self.has_swallowed_rows(row, column)) {
            return Err(LogFault::OpenQuote.at(row.place(column)));
        } else if self.is_total(row) {
            return self.total(row);
        }
        let is_unused = |&column: &usize| {
            matches!(self.headings.roles[column], Role::Order | Role::Other | Role::Unknown)
                && !row.cell(column).is_empty()
        };
        self.unused.extend((0..self.headings.roles.len()).filter(is_unused));
        self.lucky_colour(row)?;

        let before = self.phrases.counter.boxes;
        let counts =
            if self.tallies.is_empty() { self.colours(row) } else { self.tally(row).map(|()| None) }?;
        let read = self.phrases.counter.boxes - before;
        let totals = counts.or(self.first(Role::Total).filter(|_| self.first(Role::Count).is_none()));
        if let Some(column) = totals.filter(|&column| !row.cell(column).is_empty()) {
            let stated = count(row, column)?;
            self.phrases
                .counter
                .compare(stated, read, row.place(column))
                .map_err(|fault| fault.at(row.place(column)))?;
        }
        self.rows += 1;
        Ok(())
    }

    /// A stray quotation mark in a note makes one cell of the rows up to the next.
    fn has_swallowed_rows(&self, row: &Row, column: usize) -> bool {
        let Splitter::Csv(delimiter) = self.headings.splitter else { return false };
        let is_a_row = |line: &str| {
            let cells = || line.split(char::from(delimiter));
            let is_box = |cell| {
                self.lexicon
                    .only_token(cell)
                    .is_some_and(|token| token.is_colour() || token.number().is_some())
            };
            cells().count() == self.headings.roles.len()
                && cells()
                    .nth(self.first(Role::Colour).or(self.first(Role::Tally)).unwrap_or(0))
                    .is_some_and(is_box)
        };
        self.headings.roles.get(column) != Some(&Role::Colour)
            && row.cell(column).lines().skip(1).any(is_a_row)
    }

    fn is_total(&self, row: &Row) -> bool {
        let boxes = self.first(Role::Colour).or(self.first(Role::Tally)).unwrap_or(0);
        let has_colour =
            self.lexicon.starts_with_colour(row.cell(boxes)) && !is_total_word(self.lexicon, row.cell(boxes));
        // To the right of a colour, such a word is in a note.
        let labels =
            if row.cell(boxes).is_empty() || !self.tallies.is_empty() { row.width() } else { boxes + 1 };
        let is_sum =
            |&(column, _, sum): &(usize, Colour, u64)| count_in(row.cell(column)).unwrap_or(0) == sum;
        !has_colour && row.cells().take(labels).any(|cell| is_total_word(self.lexicon, cell))
            || self.rows >= ROWS_BEFORE_A_SUM
                && (boxes == 0 || count_in(row.cell(0)).is_none())
                && self.tallies.iter().any(|tally| tally.2 > 0)
                && self.tallies.iter().all(is_sum)
            || row.cell(boxes).is_empty()
                && self
                    .first(Role::Count)
                    .is_some_and(|counts| count_in(row.cell(counts)) == Some(self.phrases.counter.boxes))
    }

    fn total(&mut self, row: &Row) -> Result<(), LogError> {
        let counter = &mut self.phrases.counter;
        for (column, colour, since) in &mut self.tallies {
            let (since, place) = (std::mem::take(since), row.place(*column));
            if !row.cell(*column).is_empty() {
                let stated = count(row, *column)?;
                let read = if stated == since { since } else { counter.count(*colour) };
                counter.compare(stated, read, place).map_err(|fault| fault.at(place))?;
            }
        }
        let number = |column: usize| {
            let in_words = || {
                self.lexicon
                    .tokens(row.cell(column))
                    .find_map(|token| token.number())
                    .map(|number| number.value)
            };
            Some((count_in(row.cell(column)).or_else(in_words)?, row.place(column)))
        };
        // The sum of a column of prices is none of our business.
        let is_of_boxes = |&column: &usize| {
            let holds_numbers = self.headings.sample.first().is_some_and(|first| {
                first
                    .cell(column)
                    .trim_start_matches(|sign: char| !sign.is_alphanumeric())
                    .starts_with(char::is_numeric)
            });
            self.tallies.is_empty() && (self.headings.roles[column] == Role::Colour || !holds_numbers)
        };
        let counts = self.headings.columns(Role::Count).chain(self.headings.columns(Role::Total));
        match counts.chain((0..self.headings.roles.len()).filter(is_of_boxes)).find_map(number) {
            Some((stated, place)) => counter.check_total(stated, place).map_err(|fault| fault.at(place)),
            None => Ok(()),
        }
    }

    /// A merged cell is on the first of its rows alone, so a blank is filled from above until the order changes.
    fn lucky_colour(&mut self, row: &Row) -> Result<(), LogError> {
        let Some(column) = self.first(Role::Lucky) else { return Ok(()) };
        let order = self.first(Role::Order).map_or("", |column| row.cell(column));
        let is_new_order = !order.is_empty() && order != self.order;
        if is_new_order {
            order.clone_into(&mut self.order);
        }
        let (cell, place) = (row.cell(column), row.place(column));
        if cell.is_empty() && !is_new_order && self.rows > 0 {
            if self.phrases.counter.pick.is_some() {
                self.phrases.counter.note_once(LogNote::FilledDown { first_line: row.line });
            }
        } else if cell.is_empty()
            || each(vocabulary::NO_LUCKY_COLOUR).any(|word| cell.eq_ignore_ascii_case(word))
        {
            self.phrases.counter.pick = None;
        } else {
            let token = self.lexicon.only_token(cell).ok_or_else(|| LogFault::NotAColour(quotable(cell)));
            let colour = token.and_then(|token| self.phrases.colour(&token, place));
            self.phrases.counter.pick = Some(colour.map_err(|fault| fault.at(place))?);
        }
        Ok(())
    }

    fn tally(&mut self, row: &Row) -> Result<(), LogError> {
        // A row of shares or prices is laid out just as one of counts is.
        if self.headings.roles[0] != Role::Tally
            && row.cell(0).chars().all(char::is_alphabetic)
            && role_of(row.cell(0)) == Role::Other
        {
            return Err(LogFault::NotACount(quotable(row.cell(0))).at(row.place(0)));
        }
        for (column, colour, sum) in &mut self.tallies {
            let boxes = if row.cell(*column).is_empty() { 0 } else { count(row, *column)? };
            *sum = sum.saturating_add(boxes);
            self.phrases.counter.add(*colour, Some(boxes)).map_err(|fault| fault.at(row.place(*column)))?;
        }
        Ok(())
    }

    /// Returns the column of counts, if it gives the row's total rather than a colour's count.
    fn colours(&mut self, row: &Row) -> Result<Option<usize>, LogError> {
        let counts = self.first(Role::Count);
        let is_blank = |cell: &str| {
            cell.is_empty()
                || cell.ends_with([')', '）']) && each(vocabulary::BLANKS).any(|word| word == cell)
        };
        let filled = || self.headings.columns(Role::Colour).filter(|&column| !is_blank(row.cell(column)));
        let Some(first) = filled().next() else {
            if counts.is_some_and(|column| !["", "0"].contains(&row.cell(column))) {
                return Err(LogFault::NoColour.at(row.place(self.first(Role::Colour).unwrap_or(0))));
            }
            self.blank.get_or_insert((0, row.line)).0 += 1;
            return Ok(None);
        };
        let (cell, place) = (row.cell(first), row.place(first));
        let is_one_box =
            |token: &Token<'_>| token.number().is_none_or(|number| !self.phrases.is_a_run(number));
        let Some(token) =
            self.lexicon.only_token(cell).filter(|token| filled().count() == 1 && is_one_box(token))
        else {
            for column in filled() {
                self.phrases.start_afresh();
                let phrase = self
                    .phrases
                    .read(row.cell(column), row.place(column))
                    .map_err(|fault| fault.at(row.place(column)))?;
                if phrase.counted + phrase.uncounted == 0 {
                    self.blank.get_or_insert((0, row.line)).0 += 1;
                }
            }
            return Ok(counts);
        };
        let colour = self.phrases.colour(&token, place).map_err(|fault| fault.at(place))?;
        self.check_name(row, colour)?;
        let boxes = match counts {
            Some(column) if row.cell(column).is_empty() => {
                return Err(LogFault::NoCount(quotable(cell)).at(row.place(column)));
            }
            // A row for each box may say so in a column of ones.
            Some(column) => Some(count(row, column)?).filter(|&boxes| boxes != 1),
            None => None,
        };
        self.phrases.counter.add(colour, boxes).map_err(|fault| fault.at(place))?;
        Ok(None)
    }

    fn check_name(&mut self, row: &Row, colour: Colour) -> Result<(), LogError> {
        let Some(column) = self.first(Role::Name).filter(|&column| !row.cell(column).is_empty()) else {
            return Ok(());
        };
        match self.lexicon.only_token(row.cell(column)).and_then(|token| token.name()) {
            Some(Name::InStock(named)) if named == colour => {}
            Some(Name::InStock(_)) => {
                return Err(LogFault::OtherName {
                    number: colour.number(),
                    name: quotable(row.cell(column)),
                }
                .at(row.place(column)));
            }
            _ => drop(self.unused.insert(column)),
        }
        Ok(())
    }

    fn finish(mut self) -> Result<BoxLog, LogError> {
        let name = |&column: &usize| match self.headings.row.cell(column) {
            "" => (column + 1).to_string(),
            heading => quotable(heading),
        };
        if self.first(Role::Count).is_some() {
            self.unused.extend(self.headings.columns(Role::Total));
        }
        let unused =
            Some(self.unused.iter().map(name).collect::<Vec<_>>()).filter(|unused| !unused.is_empty());
        let blank = self.blank.map(|(rows, first_line)| LogNote::BlankCells { rows, first_line });
        unused
            .map(LogNote::UnusedColumns)
            .into_iter()
            .chain(blank)
            .for_each(|note| self.phrases.counter.note_once(note));
        self.phrases.counter.finish()
    }
}

fn count(row: &Row, column: usize) -> Result<u64, LogError> {
    count_in(row.cell(column))
        .or(["-", "—"].contains(&row.cell(column)).then_some(0))
        .ok_or_else(|| LogFault::NotACount(quotable(row.cell(column))).at(row.place(column)))
}
