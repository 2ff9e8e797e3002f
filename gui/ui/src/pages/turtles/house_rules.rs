//! Setting a seller's rules.

use egui::{Grid, Ui};
use ternion_core::turtles::{Colour, Rules};
use ternion_engine::say;
use ternion_engine::turtles::HouseRules;

use crate::widgets::field::{number_box, number_field};
use crate::widgets::section;

pub fn show(ui: &mut Ui, house: &mut HouseRules, is_checking: bool) {
    let (before, mut rules) = (*house, house.entered());
    section(ui, &say!("rules-title"));
    ui.add_enabled_ui(!is_checking, |ui| {
        Grid::new("house rules").spacing([10.0, 4.0]).show(ui, |ui| bonuses(ui, &mut rules));
        if rules != Rules::STATEMENT {
            let mut applies = !house.set_aside && !is_checking;
            if ui.checkbox(&mut applies, say!("rules-apply")).changed() {
                house.set_aside = !applies;
            }
            if ui.button(say!("rules-reset")).clicked() {
                rules = Rules::STATEMENT;
            }
        }
    });
    if is_checking && rules != Rules::STATEMENT {
        ui.weak(say!("rules-wait-for-check"));
    }
    if rules != before.entered() {
        *house = rules.into();
    }
    if *house != before {
        ui.ctx().request_repaint();
    }
}

fn bonuses(ui: &mut Ui, rules: &mut Rules) {
    for (name, bonus) in [
        (say!("rules-pair"), &mut rules.pair),
        (say!("rules-distinct"), &mut rules.distinct),
        (say!("rules-cleared"), &mut rules.cleared),
    ] {
        number_field(ui, name, bonus, 0..=u16::MAX);
        ui.end_row();
    }
    rules.line = optional(ui, [say!("rules-line"), say!("rules-line-bonus")], rules.line, 5, u16::MAX);
    let lucky = rules.lucky.map(|colour| colour.digit().into());
    let last = Colour::all().last().map_or(0, Colour::digit).into();
    let lucky = optional(ui, [say!("rules-lucky"), say!("rules-lucky-colour")], lucky, 7, last);
    rules.lucky = lucky.and_then(|digit| Colour::new(digit as u8));
}

/// A row with a rule that can be off, and its number.
fn optional(
    ui: &mut Ui,
    [rule, field]: [String; 2],
    value: Option<u16>,
    usual: u16,
    most: u16,
) -> Option<u16> {
    let (mut is_on, mut number) = (value.is_some(), value.unwrap_or(usual));
    ui.checkbox(&mut is_on, rule);
    ui.add_enabled_ui(is_on, |ui| number_box(ui, &mut number, 0..=most).accessible_name(field));
    ui.end_row();
    is_on.then_some(number)
}
