//! The shortest route, at any move number.

use egui::{RichText, Ui};
use num_bigint::BigUint;
use ternion_core::maximus::Army;
use ternion_engine::maximus::{Count, FindPosition, MOST_ARMIES_ROUTED, first_march, march};
use ternion_engine::say;
use ternion_engine::state::Position;
use ternion_engine::task::{Derived, Jobs};
use ternion_engine::words::abridged;

use super::board::Board;
use super::recursion;
use crate::pages::Stage;
use crate::widgets::field::number_field;
use crate::widgets::playback::Playback;
use crate::widgets::{card, layout};

pub struct RouteView {
    armies: u32,
    /// The length of the route; 0 if there is none to show.
    moves: BigUint,
    playback: Playback,
    step: Derived<FindPosition>,
    /// Whether a stored step is of a route that is still being counted.
    keeps_step: bool,
}

impl Default for RouteView {
    fn default() -> Self {
        Self {
            armies: 0,
            moves: BigUint::default(),
            playback: Playback::at(Some(0)),
            step: Derived::default(),
            keeps_step: false,
        }
    }
}

impl RouteView {
    pub fn follow(&mut self, count: Option<&Count>) {
        let armies = count.map_or(0, |count| count.armies);
        if std::mem::replace(&mut self.armies, armies) != armies {
            let routed = count.filter(|_| armies <= MOST_ARMIES_ROUTED);
            self.moves = routed.and_then(|count| count.digits.parse().ok()).unwrap_or_default();
            if !std::mem::take(&mut self.keeps_step) {
                self.rewind();
            }
        }
    }

    pub fn position(&self) -> Option<String> {
        self.playback.position()
    }

    pub fn start_at(&mut self, position: &Position) {
        self.playback.seek(Playback::step_of(position));
        self.keeps_step = true;
    }

    pub fn playback(&mut self, ui: &mut Ui) {
        self.playback.show(ui, &self.moves, self.step.is_fresh());
    }

    pub fn rewind(&mut self) {
        self.playback.seek(Some(BigUint::ZERO));
    }

    pub fn go_to_first_march(&mut self, army: Option<Army>) {
        if let Some(army) = army.filter(|_| self.armies <= MOST_ARMIES_ROUTED) {
            self.playback.seek(Some(first_march(army, self.armies)));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, jobs: &mut Jobs, stage: Stage) {
        let step =
            self.step.get(jobs, FindPosition { armies: self.armies, moves: self.playback.step(&self.moves) });
        card(ui, |ui| {
            let left =
                say!("route-moves-left", moves = abridged(&self.moves - self.playback.step(&self.moves)));
            if stage == Stage::Desk {
                ui.horizontal_wrapped(|ui| {
                    self.move_field(ui);
                    ui.weak(&left);
                });
            }
            let Some(step) = step else { return };
            let sentence = match step.last {
                // The number of a late move would give the answer away.
                Some(last) if stage == Stage::Hidden => say!("route-last-move", march = march(last)),
                Some(last) => say!("route-move", number = abridged(&step.moves), march = march(last)),
                None => say!("route-start"),
            };
            let sentence = if stage == Stage::Revealed {
                say!("sentences", first = sentence, second = left)
            } else {
                sentence
            };
            ui.label(RichText::new(sentence).size(15.0));
            let board = Board::after(&step.position, step.last);
            if stage == Stage::Hidden {
                return drop(board.show(ui));
            }
            layout::pair(ui, 720.0, 0.58, |ui, side| match side {
                0 => drop(board.show(ui)),
                _ => recursion::levels(ui, &step.levels(), step.position.len() as u32),
            });
        });
    }

    fn move_field(&mut self, ui: &mut Ui) {
        let mut step = self.playback.step(&self.moves);
        if number_field(ui, say!("route-go-to"), &mut step, BigUint::ZERO..=self.moves.clone()).changed() {
            self.playback.seek(Some(step));
        }
    }
}
