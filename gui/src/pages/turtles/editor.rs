//! Painting boxes, and setting the purchase and the house rules.

use std::sync::Arc;

use egui::{Button, DragValue, Response, Stroke, Ui, vec2};
use ternion_core::turtles::{Colour, Rules};

use super::Sale;
use crate::inputs::sale_text;
use crate::pages::Edit;
use crate::theme::{INK, SHELLS, palette};
use crate::widgets::{caption, drawn_button, number_field, pager, section};

#[derive(Default)]
pub struct BoxEditor {
    brush: Colour,
    first_shown: usize,
}

impl BoxEditor {
    pub(super) fn show(&mut self, ui: &mut Ui, sale: &Arc<Sale>) -> Option<Edit> {
        let (mut bought, mut len) = (sale.bought.max(1), sale.boxes.len());
        let repriced = ui
            .horizontal(|ui| number_field(ui, "Boxes bought", &mut bought, 1..=len.max(1) as u32))
            .inner
            .changed();
        ui.small("Pick a colour:");
        swatches(ui, |ui| {
            for colour in Colour::all() {
                if swatch(ui, colour, colour == self.brush, || format!("Paint with {}", colour.digit()))
                    .clicked()
                {
                    self.brush = colour;
                }
            }
        });
        ui.small("Click or drag to paint. Bought boxes are underlined:");
        let painted = self.row(ui, sale);
        ui.horizontal(|ui| {
            if ui.button("Add a box").clicked() {
                (self.first_shown, len) = (len, len + 1);
            }
            if ui.add_enabled(len > 1, Button::new("Remove the last")).clicked() {
                len -= 1;
            }
        });
        let (sale, brush) = (Arc::clone(sale), self.brush);
        (repriced || painted.is_some() || len != sale.boxes.len()).then(|| -> Edit {
            Box::new(move |_| {
                let mut boxes = sale.boxes.clone();
                painted.inspect(|&index| boxes[index] = brush);
                boxes.resize(len.max(1), brush);
                // A purchase of more than there are could be read the other way round, as boxes first.
                sale_text(bought.min(boxes.len() as u32), &boxes)
            })
        })
    }

    /// Returns a box that the brush changes.
    fn row(&mut self, ui: &mut Ui, sale: &Sale) -> Option<usize> {
        let shown = pager(ui, &mut self.first_shown, 40, sale.boxes.len());
        let stroke_start =
            ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.primary_down()));
        let (top, mut painted) = (ui.cursor().top(), None);
        swatches(ui, |ui| {
            for index in shown {
                let colour = sale.boxes[index];
                let response = swatch(ui, colour, index < sale.bought as usize, || {
                    format!("Box {}: {}", index + 1, colour.digit())
                });
                let is_stroked = stroke_start
                    .is_some_and(|start| start.y >= top && ui.clip_rect().contains(start))
                    && ui.is_enabled()
                    && response.contains_pointer();
                if (response.clicked() || is_stroked) && colour != self.brush {
                    painted = Some(index);
                }
            }
        });
        painted
    }
}

fn swatches(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 7.0);
        contents(ui);
    });
}

fn swatch(ui: &mut Ui, colour: Colour, underlined: bool, name: impl Fn() -> String) -> Response {
    let response = drawn_button(ui, vec2(26.5, 24.0), underlined, name);
    ui.painter().rect_filled(response.rect, 5, SHELLS[usize::from(colour.digit())]);
    caption(ui, response.rect.center(), colour.digit(), 14.0, INK);
    if underlined {
        ui.painter().hline(
            response.rect.x_range().shrink(2.0),
            response.rect.bottom() + 2.5,
            Stroke::new(2.5, palette(ui).text),
        );
    }
    response
}

pub fn house_rules(ui: &mut Ui, rules: &mut Rules) {
    let before = *rules;
    section(ui, "House rules: boxes earned");
    egui::Grid::new("house rules").spacing([10.0, 4.0]).show(ui, |ui| {
        for (name, bonus) in [
            ("A pair", &mut rules.pair),
            ("Nine different colours", &mut rules.distinct),
            ("A cleared grid", &mut rules.cleared),
        ] {
            number_field(ui, name, bonus, 0..=u16::MAX);
            ui.end_row();
        }
        rules.line = optional(ui, "A line of three", "Bonus for a line", rules.line, 5, u16::MAX);
        let lucky = optional(
            ui,
            "A lucky colour",
            "The lucky colour",
            rules.lucky.map(|colour| colour.digit().into()),
            7,
            9,
        );
        rules.lucky = lucky.and_then(|digit| Colour::new(digit as u8));
    });
    if *rules != Rules::default() && ui.button("Back to the statement's rules").clicked() {
        *rules = Rules::default();
    }
    if *rules != before {
        ui.ctx().request_repaint();
    }
}

/// A row with a rule that can be off, and its number.
fn optional(ui: &mut Ui, rule: &str, field: &str, value: Option<u16>, usual: u16, most: u16) -> Option<u16> {
    let (mut is_on, mut number) = (value.is_some(), value.unwrap_or(usual));
    ui.checkbox(&mut is_on, rule);
    ui.add_enabled(is_on, DragValue::new(&mut number).range(0..=most).speed(0.1)).accessible_name(field);
    ui.end_row();
    is_on.then_some(number)
}
