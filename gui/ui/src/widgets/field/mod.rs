//! Fields for numbers and short texts. What doesn't fit is refused with a reason, never trimmed.

mod complaint;
mod entry;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use egui::{Response, TextEdit, Ui};
use ternion_engine::message;
use ternion_engine::turtles::Weight;
use ternion_engine::words::{Message, abridged, typed_price, typed_whole_number};

pub use complaint::{complain_once, is_refused, take_unseen_complaint};
pub use entry::step_of;
use entry::{Entry, Refusal};

/// The most bytes in any field but those for a whole input or output.
pub const LONGEST_TEXT: usize = 10_000;
const HIGHEST_AMOUNT: u32 = ternion_engine::turtles::Offer::HIGHEST_PRICE;
const DIGIT_WIDTH: f32 = 8.0;

pub trait Whole: Clone + Ord + Display + FromStr + Send + Sync + 'static {}

impl<N: Clone + Ord + Display + FromStr + Send + Sync + 'static> Whole for N {}

/// A field for a whole number, after its name.
pub fn number_field<N: Whole>(
    ui: &mut Ui,
    name: String,
    value: &mut N,
    range: RangeInclusive<N>,
) -> Response {
    let label = ui.label(name);
    number_box(ui, value, range).labelled_by(label.id)
}

/// A field for a whole number, which the caller names.
pub fn number_box<N: Whole>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) -> Response {
    let (least, most) = range.into_inner();
    let read = |text: &str| {
        let number = typed_whole_number(text).and_then(|digits| digits.parse::<N>().ok());
        let is_unfinished = number.as_ref().is_some_and(|number| *number < least);
        number.filter(|number| (&least..=&most).contains(&number)).ok_or_else(|| Refusal {
            why: message!("field-whole-number", least = abridged(&least), most = abridged(&most)),
            is_unfinished,
        })
    };
    // Wide enough for the usual values, so that typing doesn't move what is beside it.
    let digits = match most.to_string().len() {
        ..=10 => value.to_string().len().max(4),
        more => more,
    };
    Entry { shown: value.to_string(), width: digits as f32 * DIGIT_WIDTH, read: &read }.show(ui, value)
}

pub fn price_box(ui: &mut Ui, price: &mut f64) -> Response {
    let read = |text: &str| {
        typed_price(text).filter(|&price| price <= HIGHEST_AMOUNT.into()).ok_or_else(|| Refusal {
            why: message!("field-price", most = HIGHEST_AMOUNT),
            is_unfinished: !text.contains(char::is_numeric),
        })
    };
    // It is never rounded, as what it shows is what counts.
    let shown = Some(format!("{price:.2}")).filter(|cents| cents.parse() == Ok(*price));
    let shown = shown.unwrap_or_else(|| price.to_string());
    Entry { width: shown.len().max(7) as f32 * DIGIT_WIDTH, shown, read: &read }.show(ui, price)
}

/// A count or a share, which must pass the caller's `check`.
pub fn weight_box(
    ui: &mut Ui,
    weight: &mut Weight,
    check: &dyn Fn(Weight) -> Result<(), Message>,
) -> Response {
    let read = |text: &str| {
        let is_unfinished = !text.contains(char::is_numeric) || text.contains(['/', '／']);
        let typed = Weight::typed(text).filter(|weight| weight.amount <= HIGHEST_AMOUNT.into());
        let typed = typed.ok_or_else(|| message!("field-weight", most = HIGHEST_AMOUNT));
        typed.and_then(|typed| check(typed).map(|()| typed)).map_err(|why| Refusal { why, is_unfinished })
    };
    Entry { shown: weight.to_string(), width: 5.0 * DIGIT_WIDTH, read: &read }.show(ui, weight)
}

/// A name, which must pass the caller's `check`.
pub fn name_box(
    ui: &mut Ui,
    name: &mut String,
    width: f32,
    check: &dyn Fn(&str) -> Result<(), Message>,
) -> Response {
    let read = |text: &str| {
        check(text).map(|()| text.to_owned()).map_err(|why| Refusal { why, is_unfinished: false })
    };
    Entry { shown: name.clone(), width, read: &read }.show(ui, name)
}

/// A field for a text of up to [`LONGEST_TEXT`], which `field` sets up and the caller names.
pub fn text_box(ui: &mut Ui, text: &mut String, field: impl FnOnce(&mut String) -> TextEdit<'_>) -> Response {
    let mut edited = text.clone();
    let response = ui.add(field(&mut edited).align(egui::Align2::LEFT_CENTER));
    let is_refused = edited.len() > LONGEST_TEXT.max(text.len());
    if !is_refused {
        *text = edited;
    }
    complain_once(ui, &response, is_refused.then(|| message!("field-too-long")));
    response
}
