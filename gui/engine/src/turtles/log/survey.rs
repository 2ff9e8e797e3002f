//! How a log is written, as its first lines show.

use std::collections::BTreeSet;

use super::columns;
use super::lexicon::{Lexicon, Meaning};
use super::line::{Line, Numbers, SURVEYED_TOKENS};
use super::numerals::digit;
use super::tokens::Kind;
use super::{LogError, LogFault, Place};
use crate::turtles::HouseRules;

pub const SURVEYED_LINES: usize = 500;
/// No colour's number is this long, so such a number is boxes written one digit each.
const RUN: usize = 3;

#[expect(clippy::struct_excessive_bools, reason = "each is a habit of its own")]
pub struct Survey {
    pub numbers: Numbers,
    /// A word that isn't known is a colour.
    pub takes_new_names: bool,
    /// A line's first number only numbers it.
    pub has_row_numbers: bool,
    pub names_lucky_colour: bool,
    /// The first line with boxes. Those above it are titles.
    pub first_line: usize,
    /// A line with a puzzle's purchase, and its place among that line's numbers.
    pub purchase: Option<(usize, usize)>,
    /// Lines that only say who wrote the next.
    senders: BTreeSet<String>,
    may_have_chat_headers: bool,
}

impl Survey {
    /// Of a table's cells that hold colours.
    pub fn of_cells(cells: &[(Place, &str)], lexicon: &mut Lexicon, claim: &HouseRules) -> Self {
        lexicon.has_runs = cells.iter().any(|&(place, text)| Line::new(lexicon, text, place).has_run());
        let lines: Vec<_> = cells.iter().map(|&(place, text)| Line::new(lexicon, text, place)).collect();
        Self::of_boxes(&lines, lexicon, claim)
    }

    /// Of the first lines of a `whole` log that has no headings.
    pub fn of_lines(
        sample: &[(Place, &str)],
        lexicon: &mut Lexicon,
        claim: &HouseRules,
        whole: &str,
    ) -> Result<Self, LogError> {
        lexicon.has_runs = sample.iter().any(|&(place, text)| Line::new(lexicon, text, place).has_run());
        let lexicon = &*lexicon;
        let is_timed_box = |text: &str| {
            let tokens = || lexicon.tokens(lexicon.split_label(text).1).take(SURVEYED_TOKENS);
            tokens().any(|token| token.is_colour()) && tokens().any(|token| token.kind == Kind::Moment)
        };
        let senders = sample
            .windows(2)
            .filter(|pair| lexicon.is_only_a_moment(pair[1].1) && lexicon.could_be_title(pair[0].1));
        let chat = Self {
            senders: senders.map(|pair| pair[0].1.trim().to_owned()).collect(),
            may_have_chat_headers: !sample.iter().any(|(_, text)| is_timed_box(text)),
            ..Self::of_boxes(&[], lexicon, claim)
        };

        let messages = sample.iter().filter(|(_, text)| !chat.is_chatter(lexicon, text));
        let mut lines: Vec<_> =
            messages.map(|&(place, text)| (Line::new(lexicon, text, place), text)).collect();
        lines.retain(|(line, _)| !line.tokens.is_empty());
        // With no colour that is known, there is nothing to tell a title from a name by.
        let titles = lines.iter().position(|(_, text)| !lexicon.could_be_title(text)).unwrap_or(0);
        let mut lines: Vec<_> = lines.into_iter().skip(titles).map(|(line, _)| line).collect();

        let first_line = lines.first().map_or(0, |line| line.place.line);
        let purchase = take_purchase(&mut lines, whole);
        let mut survey = Self::of_boxes(&lines, lexicon, claim);
        if survey.numbers == Numbers::Counts {
            survey.has_row_numbers = columns::has_row_numbers(&lines)?;
        } else if columns::is_numbered_tally(&lines, claim) {
            survey.numbers = Numbers::Pairs;
        }
        if let Some(place) = columns::odd_column(&lines, survey.numbers, claim) {
            return Err(LogFault::OddColumn.at(place));
        }
        Ok(Self {
            first_line,
            purchase,
            senders: chat.senders,
            may_have_chat_headers: chat.may_have_chat_headers,
            ..survey
        })
    }

    fn of_boxes(lines: &[Line<'_>], lexicon: &Lexicon, claim: &HouseRules) -> Self {
        let has_unknown = |line: &Line<'_>| line.tokens.iter().any(|token| token.kind == Kind::Unknown);
        let is_all_numbers = |line: &Line<'_>| line.names().count() == 0 && line.numbers().count() > 0;
        let has_colours = lines.iter().any(Line::has_colour);
        let takes_new_names = lexicon.is_anonymous
            && lines.iter().any(has_unknown)
            && (has_colours || !lines.iter().any(is_all_numbers));

        // Where only some colours have names, the others can only go by their numbers.
        let stock = &claim.stock;
        let is_partly_named = stock.colours().any(|colour| stock.name(colour).is_none())
            && stock.colours().any(|colour| stock.name(colour).is_some());
        let has_loose_numbers = |line: &Line<'_>| {
            is_all_numbers(line)
                || line.tokens.windows(3).any(|three| three.iter().all(|token| token.number().is_some()))
        };
        let is_mixed = is_partly_named && lines.iter().any(has_loose_numbers);

        let lengths = lines.iter().flat_map(Line::numbers).map(|number| number.digits);
        let has_counts = lines
            .iter()
            .flat_map(|line| &line.tokens)
            .any(|token| token.means(Meaning::Times) || token.means(Meaning::Measure));
        let numbers = if (has_colours || takes_new_names) && !is_mixed {
            Numbers::Counts
        } else if !has_counts
            && 2 * lengths.clone().filter(|&digits| digits >= RUN).sum::<usize>() > lengths.sum()
        {
            Numbers::Runs
        } else {
            Numbers::Colours
        };
        Self {
            numbers,
            takes_new_names,
            has_row_numbers: false,
            names_lucky_colour: lines.iter().any(|line| line.names_lucky_colour),
            first_line: 0,
            purchase: None,
            senders: BTreeSet::new(),
            may_have_chat_headers: false,
        }
    }

    /// Whether a line only says who wrote a message, and when.
    pub fn is_chatter(&self, lexicon: &Lexicon, line: &str) -> bool {
        self.senders.contains(line.trim())
            || self.may_have_chat_headers
                && line.contains([':', '-', '/', '月'])
                && lexicon.is_chat_header(line)
    }
}

/// Takes out the purchase of a puzzle's input: a short number on a line before the boxes, or after one run of them.
fn take_purchase(lines: &mut [Line<'_>], whole: &str) -> Option<(usize, usize)> {
    let is_numbers = |line: &Line<'_>| line.numbers().count() == line.tokens.len();
    let digits = |line: &Line<'_>| line.numbers().map(|number| number.digits).sum::<usize>();
    let numbers = lines
        .iter()
        .enumerate()
        .flat_map(|(row, line)| line.numbers().enumerate().map(move |(place, number)| (row, place, number)));
    let ((row, place, number), digits_beside) = match numbers.take(3).collect::<Vec<_>>()[..] {
        _ if !lines.iter().all(is_numbers) => return None,
        [one, other] if one.2.digits > other.2.digits => (other, one.2.digits),
        [one, other] => (one, other.2.digits),
        [first, (1, ..), _] => (first, digits(&lines[1])),
        _ => return None,
    };
    let boxes = whole.chars().filter_map(digit).count() - number.digits;
    let is_purchase = (1..=boxes as u64).contains(&number.value)
        && !lines[row].tokens[place].text.starts_with('0')
        && digits_beside >= RUN.max(number.digits + 1);
    is_purchase.then(|| {
        lines[row].tokens.remove(place);
        (lines[row].place.line, place)
    })
}
