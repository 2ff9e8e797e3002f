//! A text as the rows of a table.

use super::{LogError, LogFault, Place};

/// A spreadsheet has no more.
const MOST_COLUMNS: usize = 16_384;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::turtles) enum Splitter {
    Csv(u8),
    /// As people type a table: with any kind of comma, or bars.
    Punctuation,
    /// Or with spaces.
    Spaces,
}

#[derive(Clone, Default)]
pub(in crate::turtles) struct Row {
    pub line: usize,
    cells: csv::StringRecord,
}

impl Row {
    /// It is empty past the end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim().trim_start_matches('\u{FEFF}')
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.width()).map(|column| self.cell(column))
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub const fn place(&self, column: usize) -> Place {
        Place { line: self.line, column: Some(column + 1) }
    }
}

/// Those that aren't blank.
pub(in crate::turtles) struct Rows<'a> {
    text: &'a str,
    splitter: Splitter,
    csv: csv::Reader<&'a [u8]>,
    /// How far the text has been read.
    at: usize,
    line: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, splitter: Splitter) -> Self {
        let delimiter = if let Splitter::Csv(delimiter) = splitter { delimiter } else { b',' };
        let csv = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        Self { text, splitter, csv, at: 0, line: 1 }
    }

    /// Returns the text that it took.
    fn split(&mut self, cells: &mut csv::StringRecord) -> &'a str {
        let rest = &self.text[self.at..];
        if let Splitter::Csv(_) = self.splitter {
            self.csv.read_record(cells).expect("text in memory");
            return &self.text[self.at..self.csv.position().byte() as usize];
        }
        let start = rest.len() - rest.trim_start_matches('\n').len();
        let line = &rest[..rest[start..].find('\n').map_or(rest.len(), |end| start + end + 1)];
        let parts = line.split([',', '，', '、', ';', '；', '|', '｜', '\t']);
        if self.splitter == Splitter::Spaces {
            cells.extend(parts.flat_map(str::split_whitespace));
        } else {
            cells.extend(parts);
        }
        line
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, LogError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = self.text[self.at..].trim_start_matches('\n');
            let line = self.line + (self.text.len() - self.at - rest.len());
            let place = Place { line, column: None };
            let marks = rest.lines().next()?.bytes().filter(|byte| b",;\t".contains(byte));
            if marks.count() > MOST_COLUMNS {
                return Some(Err(LogFault::WideRow.at(place)));
            }
            let mut row = Row { line, cells: csv::StringRecord::new() };
            let taken = self.split(&mut row.cells);
            self.at += taken.len();
            self.line += taken.matches('\n').count();
            if taken.trim().contains('\n') && taken.matches('"').count() % 2 == 1 {
                return Some(Err(LogFault::OpenQuote.at(place)));
            }
            // A rule of dashes is as good as blank.
            if !row.cells().all(|cell| {
                cell.is_empty() || cell.len() > 1 && cell.trim_matches(['-', ':', '=']).is_empty()
            }) {
                return Some(Ok(row));
            }
        }
    }
}
