//! One round of the log, opened to be read or put right.

use egui::{Button, RichText, Ui};
use ternion_engine::turtles::{KeptSeller, LiveRound, LoggedRound, MOST_BOUGHT, rules_name};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use crate::pages::turtles::house_rules::colour_menu;
use crate::pages::turtles::shell::Shell;
use crate::theme::{INK, palette};
use crate::widgets::field::{complain_once, number_field};
use crate::widgets::{layout, strip::Strip};

const BOXES_A_PAGE: usize = 60;

#[derive(Default)]
pub struct Correction {
    boxes: Strip,
    chosen_box: Option<usize>,
}

impl Correction {
    /// Returns news of a change that can be undone.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        kept: &mut KeptSeller,
        mut round: LoggedRound,
        number: usize,
    ) -> Option<Message> {
        let before = round.clone();
        let terms = before.terms();
        let rules = rules_name(terms.rules.picking(round.lucky));
        ui.weak(say!(
            "round-terms",
            boxes = terms.offer.boxes,
            price = format!("{:.2}", terms.offer.price),
            rules
        ));
        ui.horizontal(|ui| {
            number_field(ui, say!("round-bought"), &mut round.bought, 1..=MOST_BOUGHT);
            round.lucky =
                round.lucky.map(|lucky| colour_menu(ui, say!("round-lucky"), &terms.rules.stock, lucky));
        });
        self.boxes(ui, &round);
        ui.horizontal_wrapped(|ui| self.chosen_box(ui, &mut round));
        if round.id() != kept.round().id() && LiveRound::new(&round).game.owed() > 0 {
            ui.checkbox(&mut round.is_closed, say!("round-is-closed"));
        }
        offer_present_terms(ui, &mut round, kept);
        if ui.button(say!("round-delete")).clicked() {
            kept.delete_round(round.id());
            return Some(message!("round-deleted", number));
        }
        (round != before).then(|| apply(kept, round))
    }

    fn boxes(&mut self, ui: &mut Ui, round: &LoggedRound) {
        let stock = &round.terms().rules.stock;
        let page = ui.push_id("pages", |ui| self.boxes.show(ui, BOXES_A_PAGE, round.boxes.len())).inner;
        layout::flow(ui, 4.0, |ui| {
            for place in page {
                let colour = round.boxes[place];
                let shell = Shell::named(stock, colour);
                let is_chosen = self.chosen_box == Some(place);
                let edge = if is_chosen { (3.0, palette(ui).text) } else { (3.0, shell.fill) };
                let chip = Button::new(RichText::new(shell.mark).color(INK)).fill(shell.fill).stroke(edge);
                let name = say!("round-box", number = place + 1, colour = stock.label(colour));
                if ui
                    .add(chip.min_size(egui::Vec2::splat(layout::target(ui))))
                    .accessible_name(name)
                    .clicked()
                {
                    self.chosen_box = Some(place).filter(|_| !is_chosen);
                }
            }
        });
    }

    fn chosen_box(&mut self, ui: &mut Ui, round: &mut LoggedRound) {
        let Some(place) = self.chosen_box.filter(|&place| place < round.boxes.len()) else {
            ui.weak(say!("round-choose-box"));
            return;
        };
        let colour = colour_menu(
            ui,
            say!("round-box-is", number = place + 1),
            &round.terms().rules.stock,
            round.boxes[place],
        );
        round.boxes[place] = colour;
        if ui.button(say!("round-add-box")).clicked() {
            round.boxes.insert(place + 1, colour);
            self.chosen_box = Some(place + 1);
        }
        if ui.add_enabled(round.boxes.len() > 1, Button::new(say!("round-remove-box"))).clicked() {
            round.boxes.remove(place);
            self.chosen_box = None;
        }
    }
}

pub fn apply(kept: &mut KeptSeller, round: LoggedRound) -> Message {
    let number = kept.rounds().position(|own| own.id() == round.id()).map_or(0, |place| place + 1);
    kept.correct(round);
    message!("round-corrected", number)
}

/// For a round whose terms were entered wrongly. Returns whether it has taken the seller's.
pub fn offer_present_terms(ui: &mut Ui, round: &mut LoggedRound, kept: &KeptSeller) -> bool {
    let has_lucky_colour = kept.rules.pick().is_some();
    if *round.terms() == kept.terms() && round.lucky.is_some() == has_lucky_colour {
        return false;
    }
    ui.weak(say!("round-has-other-terms"));
    let button = ui.button(say!("round-take-terms"));
    let outcome = button.clicked().then(|| round.under(kept.terms(), has_lucky_colour));
    complain_once(ui, &button, outcome.clone().and_then(Result::err));
    outcome.and_then(Result::ok).map(|changed| *round = changed).is_some()
}
