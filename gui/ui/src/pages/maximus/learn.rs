//! The Maximus lesson.

use egui::{Rect, RichText, Ui, pos2, vec2};
use ternion_core::maximus::{Army, Country, Direction, Orders};
use ternion_engine::maximus::{Count, CountInLimbs, Leg, Shift, ShiftRoute, counts_under, march};
use ternion_engine::say;

use super::board::{Board, banner};
use super::{machine, recursion};
use crate::pages::page::Context;
use crate::theme::palette;
use crate::widgets::bar::{Part, split_bar};
use crate::widgets::lesson::{Lesson, step, takeaway};
use crate::widgets::{big_number, caption, choice, drawn_button, layout, stepper};

pub const STEPS: usize = 5;
/// The armies whose orders can be changed.
const ORDERED: u32 = 12;

pub struct LearnView {
    pub lesson: Lesson,
    armies: usize,
    shift: Shift,
    moves_made: usize,
    directions: Vec<Direction>,
    /// For the limbs. It follows the user's input until it is set.
    counted: Option<usize>,
}

impl Default for LearnView {
    fn default() -> Self {
        let directions = orders(Orders::STATEMENT);
        Self {
            lesson: Lesson::default(),
            armies: 3,
            shift: Shift::Far,
            moves_made: 0,
            directions,
            counted: None,
        }
    }
}

fn orders(orders: Orders<'_>) -> Vec<Direction> {
    (1..=ORDERED).filter_map(Army::new).map(|army| orders.direction(army)).collect()
}

impl LearnView {
    /// `count` is the answer to the user's own case.
    pub fn show(&mut self, ui: &mut Ui, count: Option<&Count>, cx: &mut Context<'_>) {
        match self.lesson.step {
            0 => step(ui, say!("learn-maximus-1"), say!("learn-maximus-1-text"), |ui| self.two_armies(ui)),
            1 => step(ui, say!("learn-maximus-2"), say!("learn-maximus-2-text"), |ui| self.near_and_far(ui)),
            2 => step(ui, say!("learn-maximus-3"), say!("learn-maximus-3-text"), |ui| self.growth(ui)),
            3 => step(
                ui,
                say!("learn-maximus-4"),
                say!("learn-maximus-4-text", armies = CountInLimbs::first_past(64)),
                |ui| {
                    self.limbs(ui, count.map_or(1, |count| count.armies));
                },
            ),
            _ => step(ui, say!("learn-maximus-5"), say!("learn-maximus-5-text"), |ui| {
                let Some(count) = count else { return drop(ui.weak(say!("answer-none-without-cases"))) };
                if big_number::show(ui, &count.digits, |moves| {
                    say!("maximus-answer", moves, armies = count.armies)
                }) {
                    cx.copy(&count.digits);
                }
                ui.label(RichText::new(count.reason().to_string()).size(15.5));
                ui.separator();
                recursion::recurrence(ui, count.armies);
            }),
        }
    }

    fn two_armies(&mut self, ui: &mut Ui) {
        let route = ShiftRoute::new(2, Shift::Far);
        stepper(ui, &say!("learn-move"), &mut self.moves_made, 0..=route.moves.len());
        let last = self.moves_made.checked_sub(1).map(|index| route.moves[index]);
        ui.label(
            RichText::new(last.map_or_else(
                || say!("route-start"),
                |last| say!("route-move", number = self.moves_made, march = march(last)),
            ))
            .size(15.5),
        );
        Board::after(&route.position_after(self.moves_made), last).show(ui);
    }

    fn near_and_far(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            let sizes = [2, 3, 4].map(|armies| (armies, say!("learn-armies", armies)));
            let shifts = [
                (Shift::Near, say!("learn-near", to = Country::C1.number())),
                (Shift::Far, say!("learn-far", to = Country::C2.number())),
            ];
            if choice(ui, &mut self.armies, sizes) | choice(ui, &mut self.shift, shifts) {
                self.moves_made = 0;
            }
        });
        let route = ShiftRoute::new(self.armies, self.shift);
        let colours = palette(ui);
        let sum = route.legs.iter().map(|leg| leg.moves().to_string()).collect::<Vec<_>>().join(" + ");
        let formula = match self.shift {
            Shift::Near => say!("learn-near-sum", sum, moves = route.moves.len()),
            Shift::Far => say!("learn-far-sum", sum, moves = route.moves.len()),
        };
        ui.label(RichText::new(formula).size(15.5));
        let part = |&leg: &Leg| {
            let (name, colour) = match leg {
                Leg::Others(Shift::Near, moves) => (say!("learn-leg-near", moves), colours.blue),
                Leg::Others(Shift::Far, moves) => (say!("learn-leg-far", moves), colours.orange),
                Leg::ArmyOne => (say!("learn-leg-army-one"), colours.accent),
            };
            Part { size: leg.moves() as f32, colour, labels: [name, leg.moves().to_string()] }
        };
        let mut left = self.moves_made.min(route.moves.len());
        let current = (left > 0).then(|| {
            route.legs.iter().position(|leg| {
                left = left.saturating_sub(leg.moves());
                left == 0
            })
        });
        split_bar(ui, &route.legs.iter().map(part).collect::<Vec<_>>(), current.flatten());
        stepper(ui, &say!("learn-move"), &mut self.moves_made, 0..=route.moves.len());
        let last = self.moves_made.checked_sub(1).map(|index| route.moves[index]);
        Board::after(&route.position_after(self.moves_made), last).show(ui);
    }

    fn growth(&mut self, ui: &mut Ui) {
        let alternating = (0..ORDERED)
            .map(|index| [Direction::Forwards, Direction::Backwards][index as usize % 2])
            .collect();
        let presets = [
            (orders(Orders::STATEMENT), say!("maximus-series-primes")),
            (orders(Orders::ALL_FORWARDS), say!("maximus-series-all-forwards")),
            (alternating, say!("learn-alternating")),
        ];
        ui.horizontal_wrapped(|ui| choice(ui, &mut self.directions, presets));
        let counts = counts_under(&self.directions);
        takeaway(ui, say!("learn-growth-total", armies = ORDERED, moves = counts[counts.len() - 1]));
        let columns = if ui.available_width() < 600.0 { 6.0 } else { 12.0 };
        let height = if columns < 12.0 { 130.0 } else { (layout::room_below(ui) - 16.0).clamp(150.0, 280.0) };
        let size = vec2(((ui.available_width() + 4.0) / columns - 4.0).floor(), height);
        layout::flow(ui, 4.0, |ui| {
            for index in 0..counts.len() {
                let factor = index.checked_sub(1).map(|below| counts[index] as f32 / counts[below] as f32);
                if army_column(ui, size, index + 1, self.directions[index], factor) {
                    self.directions[index] = self.directions[index].reversed();
                }
            }
        });
    }

    fn limbs(&mut self, ui: &mut Ui, own: u32) {
        let before =
            self.counted.unwrap_or(own.clamp(CountInLimbs::first_past(64), machine::MOST_ARMIES) as usize);
        let mut armies = before;
        stepper(ui, &say!("maximus-armies"), &mut armies, 1..=machine::MOST_ARMIES as usize);
        self.counted = self.counted.filter(|_| armies == before).or((armies != before).then_some(armies));
        let count = CountInLimbs::new(armies as u32);
        takeaway(
            ui,
            match count.wrapped {
                Some(wrapped) => say!(
                    "learn-overflow",
                    armies,
                    bits = count.bits,
                    wrapped = ternion_engine::words::grouped(wrapped)
                ),
                None => say!("learn-fits", armies, bits = count.bits),
            },
        );
        machine::show(ui, &count);
    }
}

/// A bar for what the army multiplies the count by, over its banner. Returns whether it was clicked.
fn army_column(
    ui: &mut Ui,
    size: egui::Vec2,
    army: usize,
    direction: Direction,
    factor: Option<f32>,
) -> bool {
    let times = factor.map(|factor| format!("×{factor:.2}")).unwrap_or_default();
    let column = drawn_button(ui, size, direction == Direction::Forwards, || {
        say!("learn-flip", army, times = times.as_str())
    });
    let rect = column.rect.shrink(3.0);
    let colours = palette(ui);
    banner(
        ui,
        Rect::from_min_max(pos2(rect.left(), rect.bottom() - 30.0), rect.max),
        direction,
        &army.to_string(),
        false,
    );
    if let Some(factor) = factor {
        let floor = rect.bottom() - 36.0;
        let top = floor - (rect.height() - 56.0) * factor / factor.max(3.6);
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(rect.x_range().shrink(rect.width() * 0.15), top..=floor),
            3,
            colours.accent,
        );
        caption(ui, pos2(rect.center().x, top - 10.0), times, 13.0, colours.text);
    }
    column.clicked()
}
