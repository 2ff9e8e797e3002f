//! Setting a seller's rules.

use egui::{Grid, Ui};
use ternion_core::turtles::{Colour, Rules};
use ternion_engine::say;
use ternion_engine::turtles::HouseRules;

use super::editor::{swatch, swatches};
use crate::widgets::field::{number_box, number_field};
use crate::widgets::section;

pub fn show(ui: &mut Ui, house: &mut HouseRules, is_checking: bool) {
    let (before, mut rules) = (*house, house.entered());
    section(ui, &say!("rules-title"));
    ui.add_enabled_ui(!is_checking, |ui| {
        Grid::new("house rules").spacing([10.0, 4.0]).show(ui, |ui| bonuses(ui, &mut rules));
        lucky_colour(ui, &mut rules.lucky);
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
    let (mut has_lines, mut bonus) = (rules.line.is_some(), rules.line.unwrap_or(5));
    ui.checkbox(&mut has_lines, say!("rules-line"));
    ui.add_enabled_ui(has_lines, |ui| {
        number_box(ui, &mut bonus, 0..=u16::MAX).accessible_name(say!("rules-line-bonus"))
    });
    ui.end_row();
    rules.line = has_lines.then_some(bonus);
}

fn lucky_colour(ui: &mut Ui, lucky: &mut Option<Colour>) {
    let mut is_on = lucky.is_some();
    if ui.checkbox(&mut is_on, say!("rules-lucky")).changed() {
        *lucky = Colour::new(7).filter(|_| is_on);
    }
    if is_on {
        swatches(ui, |ui| {
            for colour in Colour::all() {
                if swatch(ui, colour, *lucky == Some(colour), || {
                    say!("rules-lucky-colour", colour = colour.digit())
                })
                .clicked()
                {
                    *lucky = Some(colour);
                }
            }
        });
    }
}
