//! Setting a stock: each colour's name, how common it is, and any bonus of its own.

use egui::{Button, Grid, TextEdit, Ui, vec2};
use ternion_core::turtles::Colour;
use ternion_engine::turtles::{Stock, StockEntry};
use ternion_engine::{message, say};

use super::grid;
use super::shell::Shell;
use crate::widgets::field::{complain_once, number_box, text_box, weight_box};
use crate::widgets::{drawing, layout};

/// The first `colours_logged` can't be taken out. A change that leaves no stock is refused.
pub fn show(ui: &mut Ui, stock: &mut Stock, colours_logged: usize) {
    let mut entries = stock.entries().to_vec();
    let name_width = (ui.available_width() - 220.0).clamp(70.0, 220.0);
    Grid::new("stock").spacing([5.0, 4.0]).min_col_width(26.0).show(ui, |ui| {
        ui.label("");
        for heading in [say!("stock-name"), say!("stock-weight"), say!("stock-share"), say!("stock-bonus")] {
            ui.small(heading);
        }
        ui.end_row();
        for (colour, entry) in stock.colours().zip(&mut entries) {
            let number = colour.number();
            let shell = Shell::in_stock(stock, colour);
            let height = layout::target(ui);
            let swatch = drawing(ui, vec2(26.0, 26.0), || say!("stock-colour", colour = number));
            grid::swatch(ui, swatch, shell);
            text_box(ui, &mut entry.name, |name| {
                TextEdit::singleline(name).min_size(vec2(name_width, height)).desired_width(name_width)
            })
            .accessible_name(say!("stock-name-of", colour = number));
            weight_box(ui, &mut entry.weight).accessible_name(say!("stock-weight-of", colour = number));
            ui.weak(say!("percent", percent = format!("{:.1}", 100.0 * stock.share(colour))));
            number_box(ui, &mut entry.bonus, 0..=u16::MAX)
                .accessible_name(say!("stock-bonus-of", colour = number));
            ui.end_row();
        }
    });
    let mut refusal = None;
    let buttons = ui.horizontal(|ui| {
        let has_room = entries.len() < Colour::COUNT.into();
        if ui.add_enabled(has_room, Button::new(say!("stock-add"))).clicked() {
            entries.push(StockEntry { weight: entries[0].weight, ..StockEntry::default() });
        }
        if ui.button(say!("stock-remove")).clicked() {
            refusal = entries
                .pop_if(|_| stock.entries().len() > colours_logged)
                .is_none()
                .then(|| message!("stock-in-log"));
        }
    });
    match Stock::try_from(entries) {
        Ok(changed) => *stock = changed,
        Err(why) => refusal = Some(message!("stock-refused", why)),
    }
    complain_once(ui, &buttons.response, refusal);
    ui.weak(say!("stock-hint"));
}
