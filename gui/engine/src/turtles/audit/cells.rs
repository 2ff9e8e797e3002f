//! Finding the cells of a log that hold colours, whether it is a list or a table.

use super::remarks::{LogError, LogFault, LogNote};
use crate::document::with_line_feeds;

/// The headings that are understood, in any case. The app writes the first of each.
pub mod columns {
    pub const COLOUR: [&str; 6] = ["colour", "color", "colours", "colors", "颜色", "顏色"];
    pub const LUCKY: [&str; 4] = ["lucky", "lucky colour", "lucky color", "许愿色"];
}

/// A table may have this many rows of titles above its headings.
const MOST_TITLES: usize = 4;

pub(super) struct ColourCell<'a> {
    pub line: usize,
    pub text: &'a str,
    /// The row's lucky colour, if the table has a column for it.
    pub lucky: Option<&'a str>,
}

pub(super) struct Sheet {
    /// Those that aren't blank, with their lines.
    rows: Vec<(usize, std::ops::Range<usize>)>,
    cells: Vec<Box<str>>,
    /// The row of headings, and the places in it of the colour and the lucky colour.
    headings: Option<(usize, usize, Option<usize>)>,
}

impl Sheet {
    pub(super) fn parse(text: &str) -> Result<Self, LogError> {
        let text = plain(text);
        let delimiter = [b'\t', b';', b',']
            .into_iter()
            .filter_map(|mark| Some((text.find(char::from(mark))?, mark)))
            .min();
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(delimiter.map_or(b',', |first| first.1));
        let mut reader = builder.from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        let mut sheet = Self { rows: Vec::new(), cells: Vec::new(), headings: None };
        // Blank lines make no record, and no record has two lines.
        let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.is_empty()).map(|(_, number)| number);
        while reader.read_record(&mut record).expect("text in memory") {
            let line = lines.next().unwrap_or_default();
            if record.as_slice().contains('\n') {
                return Err(LogError { line, fault: LogFault::OpenQuote });
            }
            if !record.as_slice().trim().is_empty() {
                sheet.rows.push((line, sheet.cells.len()..sheet.cells.len() + record.len()));
                sheet.cells.extend(record.iter().map(|cell| cell.trim().into()));
            }
        }
        sheet.find_headings()?;
        Ok(sheet)
    }

    fn rows(&self) -> impl Iterator<Item = (usize, &[Box<str>])> {
        self.rows.iter().map(|(line, cells)| (*line, &self.cells[cells.clone()]))
    }

    fn find_headings(&mut self) -> Result<(), LogError> {
        let places = |row: &[Box<str>], names: &[&str]| -> Vec<usize> {
            (0..row.len()).filter(|&place| names.contains(&row[place].to_lowercase().as_str())).collect()
        };
        let mut rows = self.rows().take(MOST_TITLES + 1).enumerate();
        let found = rows.find(|(_, (_, row))| !places(row, &columns::COLOUR).is_empty());
        drop(rows);
        match found.map(|(index, (line, row))| {
            (index, line, places(row, &columns::COLOUR), places(row, &columns::LUCKY))
        }) {
            Some((index, _, colour, lucky)) if colour.len() == 1 && lucky.len() <= 1 => {
                self.headings = Some((index, colour[0], lucky.first().copied()));
            }
            Some((_, line, ..)) => return Err(LogError { line, fault: LogFault::TwoColumns }),
            None if self.is_numbered() => {
                return Err(LogError { line: self.rows[0].0, fault: LogFault::NoHeadings });
            }
            None => {}
        }
        Ok(())
    }

    /// Whether the first column counts boxes or rounds, and so would be misread as colours.
    fn is_numbered(&self) -> bool {
        let first = |(_, row): (_, &[Box<str>])| {
            let mut words = row.iter().flat_map(|cell| cell.split_whitespace());
            words.next()?.parse::<u32>().ok().filter(|_| words.next().is_some())
        };
        self.rows().map(first).collect::<Option<Vec<_>>>().is_some_and(|numbers| {
            let counts_up =
                numbers.windows(2).all(|pair| matches!(pair[1].checked_sub(pair[0]), Some(0 | 1)));
            numbers.len() >= 3 && numbers[0] <= 1 && counts_up
        })
    }

    pub(super) const fn has_headings(&self) -> bool {
        self.headings.is_some()
    }

    pub(super) fn colour_cells(&self, notes: &mut Vec<LogNote>) -> Result<Vec<ColourCell<'_>>, LogError> {
        let Some((headings, colour, lucky)) = self.headings else {
            let cells = self
                .rows()
                .flat_map(|(line, row)| row.iter().map(move |text| ColourCell { line, text, lucky: None }));
            return Ok(cells.filter(|cell| !cell.text.is_empty()).collect());
        };
        notes.extend((headings > 0).then(|| LogNote::Titles { headings_line: self.rows[headings].0 }));
        let width = self.rows[headings].1.len();
        let mut cells = Vec::new();
        let mut blank = Vec::new();
        for (line, row) in self.rows().skip(headings + 1) {
            let cell = |place: usize| row.get(place).map_or("", |text| text);
            if row.iter().skip(width).any(|text| !text.is_empty()) {
                return Err(LogError { line, fault: LogFault::WideRow });
            } else if cell(colour).is_empty() {
                blank.push(line);
            } else {
                cells.push(ColourCell { line, text: cell(colour), lucky: lucky.map(cell) });
            }
        }
        notes.extend(blank.first().map(|&first_line| LogNote::BlankCells { rows: blank.len(), first_line }));
        Ok(cells)
    }
}

/// With line feeds, and with what Chinese input methods and web pages put for digits, commas and spaces undone.
fn plain(text: &str) -> String {
    let text = with_line_feeds(text);
    let plain = text.chars().filter_map(|character| match character {
        '\u{FEFF}' | '\u{200B}' | '\u{1A}' => None,
        '，' | '、' => Some(','),
        '０'..='９' => char::from_digit(u32::from(character) - u32::from('０'), 10),
        _ => Some(character),
    });
    plain.collect()
}
