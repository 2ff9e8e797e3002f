//! Setting a stock: each colour's name, how common it is, and any bonus of its own.

use egui::{Button, Grid, Ui, vec2};
use ternion_core::turtles::Colour;
use ternion_engine::turtles::{HouseRules, Stock, StockEntry, Weight};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::grid;
use super::shell::Shell;
use crate::theme::palette;
use crate::widgets::field::{complain_once, name_box, number_box, weight_box};
use crate::widgets::{drawing, layout};

/// Returns the name of a colour that has been removed. A change that leaves no stock is refused.
pub fn show(ui: &mut Ui, rules: &mut HouseRules) -> Option<Message> {
    let name_width = (ui.available_width() - 262.0).clamp(50.0, 220.0);
    let mut removed = None;
    Grid::new("stock").spacing([4.0, 4.0]).min_col_width(22.0).show(ui, |ui| {
        ui.label("");
        for heading in [say!("stock-name"), say!("stock-weight"), say!("stock-share"), say!("stock-bonus")] {
            ui.small(heading);
        }
        ui.end_row();
        let mut fewer = None;
        for colour in rules.stock.colours() {
            entry(ui, &mut rules.stock, colour, name_width);
            let name = rules.stock.label(colour);
            let remove = ui.add(Button::new("×").min_size(vec2(layout::target(ui), 0.0)));
            let remove = remove.accessible_name(say!("stock-remove", colour = name.clone()));
            let outcome = remove.clicked().then(|| rules.without(colour));
            complain_once(ui, &remove, outcome.clone().and_then(Result::err).map(refusal));
            if let Some(Ok(without)) = outcome {
                fewer = Some(without);
                removed = Some(name);
            }
            ui.end_row();
        }
        if let Some(fewer) = fewer {
            *rules = fewer;
        }
    });
    add_button(ui, &mut rules.stock);
    if let Some(doubt) = rules.stock.doubt() {
        ui.colored_label(palette(ui).gold, message!("sentence", text = doubt).to_string());
    }
    ui.weak(say!("stock-hint"));
    removed
}

fn refusal(why: Message) -> Message {
    message!("stock-refused", why)
}

fn entry(ui: &mut Ui, stock: &mut Stock, colour: Colour, name_width: f32) {
    let number = colour.number();
    let mut entry = stock.entries()[usize::from(number)].clone();
    let swatch = drawing(ui, vec2(22.0, 26.0), || say!("stock-colour", colour = number));
    grid::swatch(ui, swatch, Shell::in_stock(stock, colour));
    let with_name = |name: &str| {
        stock.changing(colour, |entry| name.clone_into(&mut entry.name)).map(drop).map_err(refusal)
    };
    name_box(ui, &mut entry.name, name_width, &with_name)
        .accessible_name(say!("stock-name-of", colour = number));
    let with_weight =
        |weight| stock.changing(colour, |entry| entry.weight = weight).map(drop).map_err(refusal);
    weight_box(ui, &mut entry.weight, &with_weight).accessible_name(say!("stock-weight-of", colour = number));
    ui.weak(say!("percent", percent = format!("{:.1}", 100.0 * stock.share(colour))));
    number_box(ui, &mut entry.bonus, 0..=u16::MAX).accessible_name(say!("stock-bonus-of", colour = number));
    if entry != stock.entries()[usize::from(number)]
        && let Ok(changed) = stock.changing(colour, |own| *own = entry)
    {
        *stock = changed;
    }
}

/// The new colour is as common as the first, or else has no share until it is given one.
fn add_button(ui: &mut Ui, stock: &mut Stock) {
    let has_room = stock.entries().len() < Colour::COUNT.into();
    if ui.add_enabled(has_room, Button::new(say!("stock-add"))).clicked() {
        let with = |weight| {
            Stock::try_from([stock.entries(), &[StockEntry { weight, ..StockEntry::default() }]].concat())
        };
        if let Ok(more) = with(stock.entries()[0].weight).or_else(|_| with(Weight::percent(0.0))) {
            *stock = more;
        }
    }
}
