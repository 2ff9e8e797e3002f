//! Columns with no headings that hold something other than boxes, and would be misread as them.

use std::collections::BTreeSet;

use statrs::distribution::{Binomial, DiscreteCDF};

use super::line::{Line, Numbers};
use super::tokens::Token;
use super::{LogError, LogFault, Place};
use crate::turtles::HouseRules;

/// Honest boxes are asked about less often than this.
const UNLIKELY: f64 = 1e-4;
/// Or than this, if the first column starts at the beginning and never misses a step.
const UNLIKELY_OF_ROW_NUMBERS: f64 = 0.05;

/// Whether each is the one before, or one more, or starts again.
pub fn counts_up(numbers: &[u64]) -> bool {
    let steps = || numbers.windows(2).map(|pair| (pair[1].checked_sub(pair[0]), pair[1]));
    steps().all(|step| matches!(step, (Some(0 | 1), _) | (None, 0 | 1)))
        && steps().any(|(step, _)| step == Some(1))
}

/// In a log of names, whether the numbers that start its lines number them, or count the first colour.
pub fn has_row_numbers(lines: &[Line<'_>]) -> Result<bool, LogError> {
    let first_number = |line: &Line<'_>| Some(line.tokens.first()?.number()?.value);
    let numbered: Vec<_> = lines.iter().filter(|line| first_number(line).is_some()).collect();
    let numbers: Vec<_> = lines.iter().filter_map(first_number).collect();
    let is_tally =
        |line: &&Line<'_>| line.names().count() > 1 && line.names().count() == line.numbers().count();
    let is_marked = |line: &&Line<'_>| {
        line.tokens
            .get(1)
            .is_some_and(|next| next.number().is_none() && !line.names().any(|name| std::ptr::eq(name, next)))
    };
    if !counts_up(&numbers) || numbered.iter().any(is_tally) || numbered.iter().any(is_marked) {
        return Ok(false);
    }
    let names = numbered.iter().flat_map(|line| line.names()).map(|name| name.text.to_lowercase());
    let could_be_counts = numbered.iter().all(|line| line.tokens.len() == 2)
        && names.collect::<BTreeSet<_>>().len() == numbered.len();
    if could_be_counts && numbers[0] <= 1 && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1) {
        return Err(LogFault::OddColumn.at(Place { column: Some(1), ..numbered[0].place }));
    }
    Ok(!could_be_counts)
}

/// Whether each line is a colour's number and a count, some of which are too large to be colours.
pub fn is_numbered_tally(lines: &[Line<'_>], claim: &HouseRules) -> bool {
    let colours = claim.stock.entries().len() as u64;
    let pair = |line: &Line<'_>| match line.numbers().collect::<Vec<_>>()[..] {
        [colour, count] if colour.value < colours && count.digits < 5 => Some((colour.value, count.value)),
        _ => None,
    };
    lines.iter().map(pair).collect::<Option<Vec<_>>>().is_some_and(|pairs| {
        let listed: BTreeSet<_> = pairs.iter().map(|pair| pair.0).collect();
        listed.len() == pairs.len().max(2)
            && listed.contains(&0)
            && pairs.iter().any(|pair| pair.1 >= colours)
    })
}

/// A column that counts the rows, or keeps to one value as a purchase or a lucky colour does.
pub fn odd_column(lines: &[Line<'_>], numbers: Numbers, claim: &HouseRules) -> Option<Place> {
    let rows: Vec<Vec<&Token<'_>>> = lines
        .iter()
        .map(|line| match numbers {
            Numbers::Pairs => Vec::new(),
            Numbers::Counts if line.names().count() <= line.numbers().count() => Vec::new(),
            Numbers::Counts => line.names().collect(),
            _ if line.numbers().count() < line.tokens.len() - line.names().count() => Vec::new(),
            _ => line.tokens.iter().collect(),
        })
        .filter(|row| row.len() > 1)
        .collect();
    let width = rows.iter().map(Vec::len).min()?;
    let first = lines.iter().find(|line| line.tokens.len() > 1)?.place;
    let at = |column: usize| Place { column: Some(column + 1), ..first };
    let values =
        |column: usize| rows.iter().map(|row| Some(row[column].number()?.value)).collect::<Option<Vec<_>>>();

    // The colours' numbers may head a column each.
    let colours = claim.stock.entries().len();
    let is_every_colour = |row: &[&Token<'_>]| {
        row.iter().map(|token| token.number().map(|number| number.value)).eq((0..colours as u64).map(Some))
    };
    if colours > 2
        && rows.len() > 1
        && is_every_colour(&rows[0])
        && rows[1].len() == colours
        && !is_every_colour(&rows[1])
    {
        return Some(at(0));
    }

    let steps = rows.len() - 1;
    let commonest = claim.stock.colours().map(|colour| claim.stock.share(colour)).fold(0.0, f64::max);
    let is_unlikely = |hits: usize| {
        let chance = Binomial::new(commonest, steps as u64).expect("a share");
        5 * hits >= 3 * steps && hits > 0 && chance.sf(hits as u64 - 1) < UNLIKELY
    };
    let repeats =
        |column: usize| rows.windows(2).filter(|pair| pair[0][column].text == pair[1][column].text).count();
    let is_odd = |&column: &usize| {
        let values = values(column).unwrap_or_default();
        let rises = values.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1)).count();
        let numbers_rows = column == 0
            && counts_up(&values)
            && values.is_sorted()
            && values[0] <= 1
            && (2.0 * commonest).powf(steps as f64) < UNLIKELY_OF_ROW_NUMBERS;
        let some_column_varies = (0..width).any(|other| 2 * repeats(other) < steps);
        numbers_rows || is_unlikely(rises) || is_unlikely(repeats(column)) && some_column_varies
    };
    (0..width).find(is_odd).map(at)
}
