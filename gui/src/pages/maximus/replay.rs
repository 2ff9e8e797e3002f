//! The shortest route, at any move number.

use egui::{TextEdit, Ui};
use num_bigint::BigUint;
use ternion_core::decimal::Decimal;
use ternion_core::maximus::{Country, Move, Orders, limbs_for, route_limbs};

use super::Answer;
use super::board::Board;
use crate::explain::MOST_ARMIES_ROUTED;
use crate::jobs::{Derived, Jobs};
use crate::theme::palette;
use crate::widgets::card;
use crate::widgets::player::Player;
use crate::words::{shortened, ungrouped};

/// The position after a move, and that move.
struct Moment {
    step: String,
    position: Vec<Country>,
    last: Option<Move>,
}

pub struct Replay {
    armies: u32,
    /// The length of the route; 0 if there is none to show.
    moves: BigUint,
    player: Player,
    moment: Derived<(u32, BigUint), Moment>,
    typed: String,
    complaint: Option<&'static str>,
}

impl Default for Replay {
    fn default() -> Self {
        let (moves, moment, typed) = Default::default();
        Self { armies: 0, moves, player: Player::at(Some(0)), moment, typed, complaint: None }
    }
}

impl Replay {
    pub(super) fn follow(&mut self, answer: Option<&Answer>) {
        let armies = answer.map_or(0, |answer| answer.armies);
        if std::mem::replace(&mut self.armies, armies) != armies {
            let routed = answer.filter(|_| armies <= MOST_ARMIES_ROUTED);
            self.moves = routed.and_then(|answer| answer.digits.parse().ok()).unwrap_or_default();
            self.player.seek(Some(BigUint::ZERO));
            self.complaint = None;
        }
    }

    pub fn player(&mut self, ui: &mut Ui) {
        self.player.show(ui, &self.moves, self.moment.is_fresh());
    }

    pub fn show(&mut self, ui: &mut Ui, jobs: &mut Jobs) {
        let (armies, step) = (self.armies, self.player.step(&self.moves));
        let moment = self
            .moment
            .get(jobs, "Finding the position", (armies, step.clone()), move |_| moment(armies, &step));
        card(ui, |ui| {
            self.move_field(ui);
            let Some(moment) = moment else { return };
            ui.label(match moment.last {
                Some(last) => format!("Move {}: {last}.", shortened(&moment.step)),
                None => "The start: every army is in C0.".to_owned(),
            });
            ui.weak(format!(
                "Moves left: {}",
                shortened(&(&self.moves - self.player.step(&self.moves)).to_string())
            ));
            Board {
                position: &moment.position,
                orders: Orders::STATEMENT,
                lit: moment.last.map(|last| last.army),
            }
            .show(ui);
        });
    }

    fn move_field(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let label = ui.label("Go to move");
            let field = TextEdit::singleline(&mut self.typed)
                .hint_text("any number, however long")
                .char_limit(10_000);
            let field = ui.add(field.desired_width(ui.available_width() - 4.0)).labelled_by(label.id);
            if field.changed() {
                let step = parse_step(&self.typed, &self.moves);
                self.complaint = step.as_ref().err().copied();
                if let Ok(step) = step {
                    self.player.seek(Some(step));
                    ui.ctx().request_repaint();
                }
            } else if !field.has_focus() && self.complaint.is_none() {
                self.typed = self.player.step(&self.moves).to_string();
            }
        });
        if let Some(complaint) = self.complaint {
            ui.colored_label(palette(ui).error, complaint);
        }
    }
}

fn parse_step(typed: &str, moves: &BigUint) -> Result<BigUint, &'static str> {
    let digits = ungrouped(typed).ok_or("A move number is a whole number, in digits.")?;
    Some(digits.parse().unwrap_or_default())
        .filter(|step| step <= moves)
        .ok_or("The route ends before that move.")
}

/// Finds the position one move earlier and makes that move, to learn what it was.
fn moment(armies: u32, step: &BigUint) -> Option<Moment> {
    let (mut position, mut last) = (vec![Country::START; armies as usize], None);
    if *step > BigUint::ZERO {
        let (mut limbs, mut storage) = (vec![0; limbs_for(armies)], vec![0; route_limbs(armies)]);
        let earlier = Decimal::parse((step - 1_u32).to_string(), &mut limbs).ok()?;
        Orders::STATEMENT.position_after(earlier, &mut position, &mut storage).ok()?;
        last = Orders::STATEMENT.moves(&mut position).next();
    }
    Some(Moment { step: step.to_string(), position, last })
}
