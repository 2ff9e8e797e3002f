//! Painting boxes, and setting the purchase.

use egui::{Button, Response, Stroke, Ui, vec2};
use ternion_core::turtles::Colour;
use ternion_engine::say;
use ternion_engine::turtles::{Sale, SaleChange};

use super::grid;
use crate::theme::{is_narrow, palette};
use crate::widgets::field::number_field;
use crate::widgets::{drawn_button, layout, pager};

#[derive(Default)]
pub struct BoxEditor {
    brush: Colour,
    first_shown: usize,
    /// Whether the pointer went down on a box, and is still down. No other drag paints.
    is_stroking: bool,
}

impl BoxEditor {
    pub fn show(&mut self, ui: &mut Ui, sale: &Sale) -> Option<SaleChange> {
        let mut bought = sale.bought.max(1);
        let len = sale.boxes.len();
        let purchase =
            ui.horizontal(|ui| number_field(ui, say!("turtles-bought"), &mut bought, 1..=len.max(1) as u32));
        let mut change = purchase.inner.changed().then_some(SaleChange::Buy(bought));
        ui.small(say!("turtles-pick-colour"));
        swatches(ui, |ui| {
            for colour in Colour::digits() {
                let name = || say!("turtles-paint-with", colour = colour.number());
                if swatch(ui, colour, colour == self.brush, name).clicked() {
                    self.brush = colour;
                }
            }
        });
        ui.small(say!("turtles-paint-hint"));
        change = self.row(ui, sale).map(|index| SaleChange::Paint(index, self.brush)).or(change);
        ui.horizontal(|ui| {
            if ui.button(say!("turtles-add-box")).clicked() {
                self.first_shown = len;
                change = Some(SaleChange::Append(self.brush));
            }
            if ui.add_enabled(len > 1, Button::new(say!("turtles-remove-box"))).clicked() {
                change = Some(SaleChange::RemoveLast);
            }
        });
        change
    }

    /// Returns a box that the brush changes.
    fn row(&mut self, ui: &mut Ui, sale: &Sale) -> Option<usize> {
        let per_page = if is_narrow(ui) { 21 } else { 40 };
        let shown = pager(ui, &mut self.first_shown, per_page, sale.boxes.len());
        let is_down = ui.input(|input| input.pointer.primary_down());
        self.is_stroking &= is_down;
        let mut painted = None;
        swatches(ui, |ui| {
            for index in shown {
                let colour = sale.boxes[index];
                let name = || say!("turtles-box", place = index + 1, colour = colour.number());
                let response = swatch(ui, colour, index < sale.bought as usize, name);
                self.is_stroking |= is_down && response.is_pointer_button_down_on();
                let is_stroked = self.is_stroking && ui.is_enabled() && response.contains_pointer();
                if (response.clicked() || is_stroked) && colour != self.brush {
                    painted = Some(index);
                }
            }
        });
        painted
    }
}

pub fn swatches(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    layout::flow(ui, 4.0, |ui| {
        ui.spacing_mut().item_spacing.y = 7.0;
        contents(ui);
    });
}

pub fn swatch(ui: &mut Ui, colour: Colour, underlined: bool, name: impl Fn() -> String) -> Response {
    let size = if is_narrow(ui) { vec2(44.0, 44.0) } else { vec2(27.5, 25.0) };
    let response = drawn_button(ui, size, underlined, name);
    grid::swatch(ui, response.rect, colour);
    if underlined {
        ui.painter().hline(
            response.rect.x_range().shrink(2.0),
            response.rect.bottom() + 2.5,
            Stroke::new(2.5, palette(ui).text),
        );
    }
    response
}
