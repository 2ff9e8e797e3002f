//! Painting boxes, and setting the purchase.

use egui::{Button, Response, Stroke, Ui, vec2};
use ternion_core::turtles::Colour;
use ternion_engine::say;
use ternion_engine::turtles::{Sale, SaleChange};

use crate::theme::{INK, SHELLS, palette};
use crate::widgets::field::number_field;
use crate::widgets::{caption, drawn_button, pager};

#[derive(Default)]
pub struct BoxEditor {
    brush: Colour,
    first_shown: usize,
    /// Whether the pointer went down on a box, and is still down. No other drag paints.
    is_stroking: bool,
}

impl BoxEditor {
    pub fn show(&mut self, ui: &mut Ui, sale: &Sale) -> Option<SaleChange> {
        let (mut bought, len) = (sale.bought.max(1), sale.boxes.len());
        let purchase =
            ui.horizontal(|ui| number_field(ui, say!("turtles-bought"), &mut bought, 1..=len.max(1) as u32));
        let mut change = purchase.inner.changed().then_some(SaleChange::Buy(bought));
        ui.small(say!("turtles-pick-colour"));
        swatches(ui, |ui| {
            for colour in Colour::all() {
                let name = || say!("turtles-paint-with", colour = colour.digit());
                if swatch(ui, colour, colour == self.brush, name).clicked() {
                    self.brush = colour;
                }
            }
        });
        ui.small(say!("turtles-paint-hint"));
        change = self.row(ui, sale).map(|index| SaleChange::Paint(index, self.brush)).or(change);
        ui.horizontal(|ui| {
            if ui.button(say!("turtles-add-box")).clicked() {
                (self.first_shown, change) = (len, Some(SaleChange::Append(self.brush)));
            }
            if ui.add_enabled(len > 1, Button::new(say!("turtles-remove-box"))).clicked() {
                change = Some(SaleChange::RemoveLast);
            }
        });
        change
    }

    /// Returns a box that the brush changes.
    fn row(&mut self, ui: &mut Ui, sale: &Sale) -> Option<usize> {
        let shown = pager(ui, &mut self.first_shown, 40, sale.boxes.len());
        let is_down = ui.input(|input| input.pointer.primary_down());
        self.is_stroking &= is_down;
        let mut painted = None;
        swatches(ui, |ui| {
            for index in shown {
                let colour = sale.boxes[index];
                let name = || say!("turtles-box", place = index + 1, colour = colour.digit());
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
