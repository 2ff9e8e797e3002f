//! A seller's log as CSV, with a row for each box. `docs/buying.md` describes the columns.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ternion_core::turtles::Colour;

use super::stored::place_among;
use super::{KeptSeller, LoggedRound, Terms};
use crate::records::RecordId;
use crate::spreadsheet::{csv_table, never_a_formula, with_byte_order_mark};
use crate::turtles::log::{LogFault, MOST_TEXT_BYTES, Row, Rows, Splitter, quotable};
use crate::turtles::{LogError, MOST_BOUGHT, Offer};

const HEADINGS: [&str; 9] =
    ["round", "bought", "lucky", "colour", "name", "id", "status", "terms", "details"];
const ROUND: usize = 0;
const BOUGHT: usize = 1;
const LUCKY: usize = 2;
const COLOUR: usize = 3;
const NAME: usize = 4;
/// The first exports end before this column.
const ID: usize = 5;
const STATUS: usize = 6;
const TERMS: usize = 7;
const DETAILS: usize = 8;
const OPEN: &str = "open";
const LONGEST_FILE_NAME: usize = 40;

/// The cell that says what a number in the column of terms stands for.
#[derive(Serialize, Deserialize)]
struct Details {
    seller: String,
    seller_id: Option<RecordId>,
    turtle_price: f64,
    terms: Arc<Terms>,
}

pub struct ExportedLog {
    /// Under the terms of the last round, with no log. `None` if the file holds no terms.
    pub(super) seller: Option<KeptSeller>,
    pub rounds: Vec<LoggedRound>,
}

impl KeptSeller {
    pub fn log_as_csv(&self) -> String {
        let mut listed = Vec::new();
        let rows = self.rounds().zip(1_usize..).flat_map(|(round, number)| {
            let known = listed.len();
            let terms = place_among(&mut listed, &round.terms);
            let mut details = (terms == known).then(|| self.details(&round.terms));
            let mut id = round.id.map(|id| format!("r{}", id.to_hex()));
            round.boxes.iter().map(move |&colour| {
                [
                    number.to_string(),
                    round.bought.to_string(),
                    round.lucky.map(|colour| colour.to_string()).unwrap_or_default(),
                    colour.to_string(),
                    round.terms.rules.stock.name(colour).map(never_a_formula).unwrap_or_default(),
                    id.take().unwrap_or_default(),
                    if round.is_closed { String::new() } else { OPEN.to_owned() },
                    (terms + 1).to_string(),
                    details.take().unwrap_or_default(),
                ]
            })
        });
        with_byte_order_mark(&csv_table(&HEADINGS, rows))
    }

    fn details(&self, terms: &Arc<Terms>) -> String {
        let details = Details {
            seller: self.name.clone(),
            seller_id: self.id,
            turtle_price: self.turtle_price,
            terms: Arc::clone(terms),
        };
        // A spreadsheet that splits rows at semicolons could find a formula after one.
        let json = serde_json::to_string(&details).expect("plain data");
        json.replace(';', "\\u003b")
    }

    /// What the name of its log's file ends in. Any system takes it.
    pub fn log_file_ending(&self) -> String {
        let words = self.name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let name: String =
            words.flat_map(|word| "-".chars().chain(word.chars())).take(LONGEST_FILE_NAME).collect();
        format!("{}-log.csv", name.trim_end_matches('-'))
    }
}

/// The rows under an export's headings, and whether those include the terms.
fn rows_of(text: &str) -> Option<(Rows<'_>, bool)> {
    let text = text.trim_start_matches('\u{FEFF}');
    let start = &text[..text.floor_char_boundary(200)];
    [b',', b'\t', b';'].into_iter().map(Splitter::Csv).find_map(|splitter| {
        let headings = Rows::new(start, splitter).next()?.ok()?;
        let has = |count| headings.cells().take(count).eq(HEADINGS.into_iter().take(count));
        let mut rows = has(ID).then(|| Rows::new(text, splitter))?;
        rows.next();
        Some((rows, has(HEADINGS.len())))
    })
}

fn changed(row: &Row, column: usize) -> LogError {
    LogFault::ChangedExport(quotable(row.cell(column))).at(row.place(column))
}

fn number(row: &Row, column: usize) -> Result<u32, LogError> {
    let cell = row.cell(column);
    cell.strip_suffix(".0").unwrap_or(cell).parse().map_err(|_| changed(row, column))
}

impl ExportedLog {
    pub fn is_one(text: &str) -> bool {
        rows_of(text).is_some()
    }

    pub fn has_terms(text: &str) -> bool {
        rows_of(text).is_some_and(|(_, has_terms)| has_terms)
    }

    /// Rounds that have no terms take those of `owner`.
    pub fn read(text: &str, owner: Option<&KeptSeller>) -> Result<Self, LogError> {
        if text.len() > MOST_TEXT_BYTES {
            return Err(LogFault::TooLarge.into());
        }
        let (rows, has_terms) = rows_of(text).ok_or(LogFault::NotAnExport)?;
        let owners = match owner {
            _ if has_terms => None,
            Some(owner) => Some(Arc::new(owner.terms())),
            None => return Err(LogFault::NoSeller.into()),
        };
        let mut defined = BTreeMap::<String, Details>::new();
        let mut rounds = Vec::<LoggedRound>::new();
        let mut numbers = BTreeSet::new();
        let mut last: Option<Row> = None;
        for row in rows {
            let row = row?;
            if has_terms && !row.cell(DETAILS).is_empty() {
                let details = serde_json::from_str(row.cell(DETAILS)).ok().filter(Details::is_in_range);
                defined.insert(row.cell(TERMS).to_owned(), details.ok_or_else(|| changed(&row, DETAILS))?);
            }
            if let Some(last) = last.filter(|last| last.cell(ROUND) == row.cell(ROUND)) {
                let differing =
                    [BOUGHT, LUCKY, TERMS].into_iter().find(|&column| last.cell(column) != row.cell(column));
                differing.map_or(Ok(()), |column| Err(changed(&row, column)))?;
            } else if !numbers.insert(number(&row, ROUND)?) {
                // Sorting by another column has scattered the round.
                return Err(changed(&row, ROUND));
            } else {
                let terms = owners.as_ref().or_else(|| Some(&defined.get(row.cell(TERMS))?.terms));
                rounds.push(start_of_round(&row, terms.ok_or_else(|| changed(&row, TERMS))?, has_terms)?);
            }
            let round = rounds.last_mut().expect("one has just been started");
            round.boxes.push(colour(&row, COLOUR, &round.terms)?);
            last = Some(row);
        }
        let (last_row, last_round) = last.zip(rounds.last_mut()).ok_or(LogFault::Empty)?;
        // Nothing says whether the seller had stopped.
        last_round.is_closed &= has_terms;
        let seller = defined.remove(last_row.cell(TERMS)).map(|details| details.into_seller(last_round));
        Ok(Self { seller, rounds })
    }
}

fn start_of_round(row: &Row, terms: &Arc<Terms>, has_terms: bool) -> Result<LoggedRound, LogError> {
    let bought = Some(number(row, BOUGHT)?).filter(|bought| (1..=MOST_BOUGHT).contains(bought));
    let lucky = if row.cell(LUCKY).is_empty() { None } else { Some(colour(row, LUCKY, terms)?) };
    let id = match row.cell(ID) {
        id if id.is_empty() || !has_terms => None,
        id => Some(id.strip_prefix('r').and_then(RecordId::from_hex).ok_or_else(|| changed(row, ID))?),
    };
    if has_terms && !["", OPEN].contains(&row.cell(STATUS)) {
        return Err(changed(row, STATUS));
    }
    let round = LoggedRound::new(Arc::clone(terms), bought.ok_or_else(|| changed(row, BOUGHT))?, lucky);
    Ok(LoggedRound { id, is_closed: row.cell(STATUS) != OPEN, ..round })
}

fn colour(row: &Row, column: usize, terms: &Terms) -> Result<Colour, LogError> {
    let stock = &terms.rules.stock;
    let not_in_stock = || {
        LogFault::NotInStock { found: quotable(row.cell(column)), colours: stock.entries().len() }
            .at(row.place(column))
    };
    let colour = stock.numbered(number(row, column)? as usize).ok_or_else(not_in_stock)?;
    let is_its_name = stock.name(colour).is_some_and(|name| never_a_formula(name) == row.cell(NAME));
    if column == COLOUR && !is_its_name && stock.named(row.cell(NAME)).is_some_and(|named| named != colour) {
        return Err(LogFault::OtherName { number: colour.number(), name: quotable(row.cell(NAME)) }
            .at(row.place(NAME)));
    }
    Ok(colour)
}

impl Details {
    fn is_in_range(&self) -> bool {
        self.terms.offer.is_in_range() && Offer { boxes: 1, price: self.turtle_price }.is_in_range()
    }

    fn into_seller(self, last: &LoggedRound) -> KeptSeller {
        let mut seller = KeptSeller::with_terms(self.seller, self.terms.rules.clone(), self.terms.offer);
        seller.set_next_order(last.bought, last.lucky);
        KeptSeller { id: self.seller_id, turtle_price: self.turtle_price, ..seller }
    }
}
