//! Fields for numbers and short texts. What doesn't fit is refused with a reason, never trimmed.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Area, DragValue, Frame, Key, Order, Response, TextEdit, Ui, vec2};
use ternion_engine::message;
use ternion_engine::words::{Message, grouped, ungrouped};

use crate::theme::palette;

/// The most bytes in any field but those for a whole input or output.
pub const LONGEST_TEXT: usize = 10_000;
const HIGHEST_AMOUNT: u32 = ternion_engine::turtles::Offer::HIGHEST_PRICE;

/// A field for a whole number, after its name.
pub fn number_field<N: Numeric>(
    ui: &mut Ui,
    name: String,
    value: &mut N,
    range: RangeInclusive<N>,
) -> Response {
    let label = ui.label(name);
    number_box(ui, value, range).labelled_by(label.id)
}

/// A field for a whole number, which the caller names. A typed value counts once it is entered.
pub fn number_box<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) -> Response {
    let (least, most) = (range.start().to_f64(), range.end().to_f64());
    let parse = |text: &str| ungrouped(text)?.parse().ok();
    let refusal = || message!("field-whole-number", least = grouped(least), most = grouped(most));
    guarded(ui, DragValue::new(value), least..=most, parse, refusal)
}

pub fn price_box(ui: &mut Ui, price: &mut f64) -> Response {
    let refusal = || message!("field-price", most = HIGHEST_AMOUNT);
    let field = DragValue::new(price).fixed_decimals(2);
    guarded(ui, field, 0.0..=HIGHEST_AMOUNT.into(), |text| text.trim().parse().ok(), refusal)
}

/// A count, a share or a percentage.
pub fn weight_box(ui: &mut Ui, weight: &mut f64) -> Response {
    let refusal = || message!("field-weight", most = HIGHEST_AMOUNT);
    let field = DragValue::new(weight).custom_formatter(|weight, _| weight.to_string());
    guarded(
        ui,
        field,
        0.0..=HIGHEST_AMOUNT.into(),
        |text| text.trim().trim_end_matches('%').parse().ok(),
        refusal,
    )
}

fn guarded(
    ui: &mut Ui,
    field: DragValue<'_>,
    range: RangeInclusive<f64>,
    parse: fn(&str) -> Option<f64>,
    refusal: impl FnOnce() -> Message,
) -> Response {
    let is_refused = Cell::new(false);
    let field =
        field.range(range.clone()).clamp_existing_to_range(false).speed(0.1).update_while_editing(false);
    let response = ui.add(field.custom_parser(|text| {
        let value = parse(text).filter(|value| range.contains(value));
        is_refused.set(value.is_none());
        value
    }));
    complain_once(ui, &response, is_refused.get().then(refusal));
    response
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

/// Keeps a complaint under `field` until the user does something else.
pub fn complain_once(ui: &Ui, field: &Response, complaint: Option<Message>) {
    let id = field.id.with("refusal");
    let has_moved_on = field.changed()
        || field.gained_focus()
        || ui.input(|input| input.pointer.any_pressed() || input.key_pressed(Key::Escape));
    let standing = ui.data_mut(|data| {
        match complaint {
            Some(complaint) => drop(data.insert_temp(id, complaint)),
            None if has_moved_on => data.remove::<Message>(id),
            None => {}
        }
        data.get_temp::<Message>(id)
    });
    if let Some(complaint) = standing {
        complain(ui, field, &complaint);
    }
}

/// Shows what is wrong with a field, floating under it so that nothing moves.
pub fn complain(ui: &Ui, field: &Response, complaint: &Message) {
    let area = Area::new(field.id.with("complaint")).order(Order::Tooltip).interactable(false);
    area.fixed_pos(field.rect.left_bottom() + vec2(0.0, 4.0)).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_max_width(300.0);
            ui.colored_label(palette(ui).error, complaint.to_string());
        });
    });
}
