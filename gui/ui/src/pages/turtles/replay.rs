//! A game after any box: the grid, what just happened, and what is to come.

use egui::{RichText, Stroke, StrokeKind, Ui, Vec2};
use ternion_engine::say;
use ternion_engine::turtles::{GridView, ReplayStep, earning};

use super::grid::{self, turtle};
use crate::theme::palette;
use crate::widgets::{card, drawing, layout, section};

const MOST_WAITING: usize = 24;

pub fn show(ui: &mut Ui, step: &ReplayStep<'_>) {
    let checked = step.round.filter(|_| step.ends_round);
    card(ui, |ui| {
        layout::pair(ui, 480.0, 0.48, |ui, side| {
            if side == 0 {
                return grid::show(ui, grid::side_for(ui), &GridView::new(&step.game, checked), None);
            }
            commentary(ui, step);
            waiting(ui, step);
        });
    });
}

fn commentary(ui: &mut Ui, step: &ReplayStep<'_>) {
    let colours = palette(ui);
    let title = if step.ends_round {
        say!("turtles-checking", round = step.rounds)
    } else {
        say!("turtles-filling", round = step.rounds + 1)
    };
    ui.label(RichText::new(title).size(17.0));
    ui.weak(say!("turtles-progress", opened = step.game.opened(), owed = step.game.owed()));
    ui.scope(|ui| {
        ui.set_min_height(84.0);
        let Some(round) = step.round else { return };
        for found in round.matches() {
            if step.ends_round {
                ui.colored_label(colours.gold, format!("• {}", earning(&found)));
            } else {
                ui.weak(say!("turtles-last-round", earning = earning(&found)));
            }
        }
        if round.is_last() {
            ui.colored_label(colours.accent, say!("turtles-over"));
        }
    });
}

fn waiting(ui: &mut Ui, step: &ReplayStep<'_>) {
    if step.game.is_over() {
        return;
    }
    section(ui, &say!("turtles-waiting"));
    let shown = step.unopened.len().min(step.game.owed().min(MOST_WAITING as u64) as usize);
    ui.horizontal_wrapped(|ui| {
        for &colour in &step.unopened[..shown] {
            let rect =
                drawing(ui, Vec2::splat(38.0), || say!("turtles-waiting-box", colour = colour.number()));
            ui.painter().rect(
                rect,
                6,
                palette(ui).well,
                Stroke::new(1.0, palette(ui).line),
                StrokeKind::Inside,
            );
            turtle(ui, rect.center(), 33.0, colour);
        }
        let more = step.game.owed() - shown as u64;
        if more > 0 {
            ui.weak(if shown < MOST_WAITING {
                say!("turtles-more-lacking", more)
            } else {
                say!("turtles-more", more)
            });
        }
    });
}
