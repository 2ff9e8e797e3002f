//! Setting a seller's rules.

use egui::{CollapsingHeader, ComboBox, Grid, Ui};
use ternion_core::turtles::Colour;
use ternion_engine::say;
use ternion_engine::turtles::{HouseRules, Stock};

use super::stock;
use crate::widgets::field::{number_box, number_field};
use crate::widgets::section;

/// The rules that the page's own input is played by.
pub fn show(ui: &mut Ui, house: &mut HouseRules, is_checking: bool) {
    let before = house.clone();
    let is_usual = HouseRules { set_aside: false, ..before.clone() } == HouseRules::default();
    section(ui, &say!("rules-title"));
    ui.add_enabled_ui(!is_checking, |ui| {
        bonuses(ui, house);
        CollapsingHeader::new(say!("stock-title")).show_unindented(ui, |ui| stock::show(ui, house));
        house.set_aside &= *house == before;
        if !is_usual {
            let mut applies = !house.set_aside && !is_checking;
            if ui.checkbox(&mut applies, say!("rules-apply")).changed() {
                house.set_aside = !applies;
            }
            if ui.button(say!("rules-reset")).clicked() {
                *house = HouseRules::default();
            }
        }
    });
    if is_checking && !is_usual {
        ui.weak(say!("rules-wait-for-check"));
    }
    if *house != before {
        ui.ctx().request_repaint();
    }
}

pub fn bonuses(ui: &mut Ui, rules: &mut HouseRules) {
    Grid::new("bonuses").spacing([10.0, 4.0]).show(ui, |ui| {
        for (name, bonus) in [
            (say!("rules-pair"), &mut rules.pair),
            (say!("rules-distinct"), &mut rules.distinct),
            (say!("rules-cleared"), &mut rules.cleared),
        ] {
            number_field(ui, name, bonus, 0..=u16::MAX);
            ui.end_row();
        }
        let mut has_lines = rules.line.is_some();
        let mut bonus = rules.line.unwrap_or(5);
        optional_bonus(ui, [say!("rules-line"), say!("rules-line-bonus")], &mut has_lines, &mut bonus);
        rules.line = has_lines.then_some(bonus);
        let mut has_pick = rules.pick().is_some();
        optional_bonus(
            ui,
            [say!("rules-lucky"), say!("rules-lucky-bonus")],
            &mut has_pick,
            &mut rules.lucky_bonus,
        );
        if has_pick != rules.pick().is_some() {
            rules.lucky = rules.stock.numbered(7).or(rules.stock.numbered(0)).filter(|_| has_pick);
        }
    });
    if let Some(pick) = rules.pick() {
        rules.lucky =
            Some(ui.horizontal(|ui| colour_menu(ui, say!("rules-your-pick"), &rules.stock, pick)).inner);
    }
}

fn optional_bonus(ui: &mut Ui, [name, bonus_name]: [String; 2], is_on: &mut bool, bonus: &mut u16) {
    ui.checkbox(is_on, name);
    ui.add_enabled_ui(*is_on, |ui| number_box(ui, bonus, 0..=u16::MAX).accessible_name(bonus_name));
    ui.end_row();
}

pub fn colour_menu(ui: &mut Ui, name: String, stock: &Stock, mut pick: Colour) -> Colour {
    let label = ui.label(name);
    let menu = ComboBox::from_id_salt(label.id)
        .width(100.0)
        .height(400.0)
        .truncate()
        .selected_text(stock.label(pick).to_string());
    let shown = menu.show_ui(ui, |ui| {
        for colour in stock.colours() {
            ui.selectable_value(&mut pick, colour, stock.label(colour).to_string());
        }
    });
    shown.response.labelled_by(label.id);
    pick
}
