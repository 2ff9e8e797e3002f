//! The Play view: predict the total, then open the boxes and clear the matches.

use egui::{Button, Id, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use ternion_core::turtles::{Cell, Colour, Seller};
use ternion_engine::say;
use ternion_engine::state::PageState;
use ternion_engine::task::Jobs;
use ternion_engine::turtles::{Foul, Phase, Unboxing, UnboxingMove, earning_at, rules_name};

use super::{grid, tally};
use crate::theme::{is_narrow, palette};
use crate::widgets::game::GameFrame;
use crate::widgets::{as_button, card, drawing, focus, keys, layout, mark_hint, primary, stepper};

pub struct PlayView {
    pub game: GameFrame<Unboxing>,
    guess: usize,
    picked: Option<Cell>,
}

impl PlayView {
    pub fn new(page: &PageState) -> Self {
        Self { game: GameFrame::new(page), guess: 0, picked: None }
    }

    /// `seller` has the rules of the rest of the page.
    pub fn show(&mut self, ui: &mut Ui, seller: Seller, jobs: &mut Jobs) {
        let has_changed = self.game.update(ui, jobs);
        let unboxing = self.game.session.position().clone();
        if has_changed || keys::LET_GO.is_pressed(ui) {
            self.picked = None;
            self.guess = 0;
        }
        self.game.title(ui, say!("unboxing-goal", bought = unboxing.ledger.bought));
        if seller != Seller::STATEMENT {
            ui.colored_label(palette(ui).gold, say!("unboxing-other-rules", rules = rules_name(seller)));
        }
        card(ui, |ui| {
            if let (Phase::Over, Some(predicted)) = (unboxing.phase(), unboxing.prediction) {
                let turtles = unboxing.opened();
                self.game.result(
                    ui,
                    say!("unboxing-won", turtles),
                    say!("unboxing-lost", predicted, turtles),
                );
                winnings(ui, &unboxing);
                return tally::show(ui, &unboxing.ledger);
            }
            let instruction = match unboxing.phase() {
                Phase::Predicting => say!("unboxing-predict-instruction"),
                Phase::Filling => say!("unboxing-fill-instruction"),
                Phase::Checking | Phase::Over => say!("unboxing-check-instruction"),
            };
            self.game.status(ui, hint_text, instruction);
            boxes(ui, &unboxing);
            let is_stacked = ui.available_width() < 560.0;
            layout::pair(ui, 560.0, 0.5, |ui, side| {
                // Stacked, the buttons come first, where a thumb needs no scrolling to reach them.
                if (side == 0) == is_stacked {
                    self.controls(ui, &unboxing);
                } else {
                    self.grid(ui, &unboxing);
                }
            });
        });
    }

    pub fn figure(&self, ui: &mut Ui) {
        let unboxing = self.game.session.position();
        let board = grid::board(ui, grid::side_for(ui), |cell| unboxing.turtle(cell).map(Colour::number));
        for cell in Cell::all() {
            grid::paint_cell(ui, board, cell, None);
            unboxing.turtle(cell).inspect(|&colour| grid::paint_turtle(ui, board, cell, colour));
        }
    }

    fn attempt(&mut self, ui: &Ui, step: UnboxingMove) {
        let foul = self.game.play(ui, step).err();
        self.picked = None;
        self.game.complain(ui, foul.map(Foul::message));
    }

    fn controls(&mut self, ui: &mut Ui, unboxing: &Unboxing) {
        ui.push_id("news", |ui| match unboxing.prediction {
            Some(predicted) => {
                let progress = say!(
                    "unboxing-progress",
                    round = unboxing.rounds_ended + 1,
                    opened = unboxing.opened(),
                    owed = unboxing.owed(),
                    predicted
                );
                ui.label(RichText::new(progress).size(if is_narrow(ui) { 13.0 } else { 17.0 }));
            }
            None => self.ask_for_guess(ui, unboxing),
        });
        ui.horizontal(|ui| self.move_buttons(ui, unboxing.phase()));
        if unboxing.phase() == Phase::Predicting || !is_narrow(ui) {
            ui.add_space(6.0);
            ui.weak(say!("unboxing-rules"));
        }
        if !is_narrow(ui) {
            for found in &unboxing.cleared {
                ui.colored_label(
                    palette(ui).gold,
                    format!("• {}", earning_at(found, unboxing.places_of(found))),
                );
            }
        }
    }

    fn ask_for_guess(&mut self, ui: &mut Ui, unboxing: &Unboxing) {
        if let Some(key) = keys::PREDICTION.pressed(ui) {
            self.guess = self.guess.saturating_add_signed(if key == 0 { -1 } else { 1 });
        }
        let possible = unboxing.ledger.bought as usize..=unboxing.boxes().len();
        stepper(ui, &say!("unboxing-guess"), &mut self.guess, possible);
    }

    fn move_buttons(&mut self, ui: &mut Ui, phase: Phase) {
        let (name, step) = match phase {
            Phase::Predicting => {
                (say!("unboxing-predict", turtles = self.guess), UnboxingMove::Predict(self.guess as u32))
            }
            Phase::Filling => (say!("unboxing-open"), UnboxingMove::Open),
            Phase::Checking | Phase::Over => (say!("unboxing-end-round"), UnboxingMove::EndRound),
        };
        let mut buttons = vec![(primary(ui, name), step, keys::GO_ON)];
        if phase != Phase::Predicting {
            let centred = (egui::Atom::grow(), say!("unboxing-all-different"), egui::Atom::grow());
            buttons.push((
                Button::new(centred).gap(0.0),
                UnboxingMove::ClearAllDifferent,
                keys::ALL_DIFFERENT,
            ));
        }

        let hint = self.game.session.hint();
        let size = vec2(((ui.available_width() - 8.0) / 2.0).min(190.0), 44.0);
        for (button, step, key) in buttons {
            let button = ui.add(button.min_size(size));
            focus::main_control(&button);
            if hint == Some(step) {
                mark_hint(ui, button.rect);
            }
            if button.clicked() || key.is_pressed(ui) {
                self.attempt(ui, step);
            }
        }
    }

    fn grid(&mut self, ui: &mut Ui, unboxing: &Unboxing) {
        let board = grid::board(ui, grid::side_for(ui), |cell| unboxing.turtle(cell));
        let key = keys::CELL.pressed(ui);
        for (index, cell) in Cell::all().enumerate() {
            let tile = grid::tile(board, cell);
            let turtle = unboxing.turtle(cell);
            grid::paint_cell(ui, board, cell, (self.picked == Some(cell)).then_some(palette(ui).accent));
            let Some(colour) = turtle else { continue };
            grid::paint_turtle(ui, board, cell, colour);
            let response = ui.interact(tile, Id::unique(("cell", cell)), Sense::click());
            as_button(ui, &response, self.picked == Some(cell), || {
                say!("unboxing-cell", cell = cell.number(), colour = colour.number())
            });
            if matches!(self.game.session.hint(), Some(UnboxingMove::ClearCells(one, other)) if [one, other].contains(&cell))
            {
                mark_hint(ui, tile.shrink(2.0));
            }
            if response.clicked() || key == Some(index) {
                match self.picked.take() {
                    Some(first) if first != cell => self.attempt(ui, UnboxingMove::ClearCells(first, cell)),
                    Some(_) => {}
                    None => self.picked = Some(cell),
                }
            }
        }
        for &found in &unboxing.cleared {
            grid::paint_gift(ui, board, found, unboxing.places_of(&found));
        }
    }
}

/// The seller's boxes in order: opened ones fade, and those that are owed are underlined.
fn boxes(ui: &mut Ui, unboxing: &Unboxing) {
    let colours = palette(ui);
    let gap = 3.0;
    let per_row = if ui.available_width() < 500.0 { 10 } else { unboxing.boxes().len().clamp(20, 30) };
    let side = ((ui.available_width() + gap) / per_row as f32 - gap).floor().min(48.0);
    layout::flow(ui, gap, |ui| {
        for (index, &colour) in unboxing.boxes().iter().enumerate() {
            let room = drawing(ui, vec2(side, side * 0.85 + 6.0), || {
                say!("turtles-box", place = index + 1, colour = colour.number())
            });
            let rect = egui::Rect::from_min_size(room.min, Vec2::new(side, side * 0.85));
            grid::swatch(ui, rect, colour);
            if index < unboxing.opened() {
                ui.painter().rect(
                    rect,
                    5,
                    colours.surface.gamma_multiply(0.7),
                    Stroke::new(1.0, colours.line),
                    StrokeKind::Inside,
                );
            } else if index < unboxing.opened() + unboxing.owed() {
                ui.painter().hline(rect.x_range(), rect.bottom() + 3.5, Stroke::new(3.0, colours.text));
            }
        }
    });
}

fn winnings(ui: &mut Ui, unboxing: &Unboxing) {
    let side = (ui.available_width() / 8.5).min(84.0);
    layout::flow(ui, 2.0, |ui| {
        for &colour in &unboxing.ledger.opened {
            let rect = drawing(ui, Vec2::splat(side), || say!("unboxing-turtle", colour = colour.number()));
            grid::turtle(ui, rect.center(), side, colour);
        }
    });
}

fn hint_text(step: UnboxingMove) -> String {
    match step {
        UnboxingMove::Predict(turtles) => say!("unboxing-hint-predict", turtles),
        UnboxingMove::Open => say!("unboxing-hint-open"),
        UnboxingMove::ClearCells(one, other) | UnboxingMove::ClearPair(one, other) => {
            say!("unboxing-hint-pair", one = one.number(), other = other.number())
        }
        UnboxingMove::ClearAllDifferent => say!("unboxing-hint-all-different"),
        UnboxingMove::EndRound => say!("unboxing-hint-end-round"),
    }
}
