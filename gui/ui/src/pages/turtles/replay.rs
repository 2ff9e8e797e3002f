//! A game after any box: the grid, what just happened, and what is to come.

use egui::{RichText, Stroke, StrokeKind, Ui, Vec2};
use ternion_engine::say;
use ternion_engine::turtles::{GridView, Opening, earning};

use super::grid::{self, turtle};
use crate::theme::palette;
use crate::widgets::{card, drawing, layout, section};

const MOST_WAITING: usize = 24;

pub fn show(ui: &mut Ui, opening: &Opening<'_>) {
    let checked = opening.round.filter(|_| opening.ends_round);
    card(ui, |ui| {
        layout::pair(ui, 480.0, 0.48, |ui, side| {
            if side == 0 {
                return grid::show(
                    ui,
                    grid::side_for(ui),
                    &GridView::new(&opening.game, checked),
                    Into::into,
                );
            }
            commentary(ui, opening);
            waiting(ui, opening);
        });
    });
}

fn commentary(ui: &mut Ui, opening: &Opening<'_>) {
    let colours = palette(ui);
    let title = if opening.ends_round {
        say!("turtles-checking", round = opening.rounds)
    } else {
        say!("turtles-filling", round = opening.rounds + 1)
    };
    ui.label(RichText::new(title).size(17.0));
    ui.weak(say!("turtles-progress", opened = opening.game.opened(), owed = opening.game.owed()));
    ui.scope(|ui| {
        ui.set_min_height(84.0);
        let Some(round) = opening.round else { return };
        for found in round.earnings() {
            if opening.ends_round {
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

fn waiting(ui: &mut Ui, opening: &Opening<'_>) {
    if opening.game.is_over() {
        return;
    }
    section(ui, &say!("turtles-waiting"));
    let shown = opening.unopened.len().min(opening.game.owed().min(MOST_WAITING as u64) as usize);
    ui.horizontal_wrapped(|ui| {
        for &colour in &opening.unopened[..shown] {
            let rect =
                drawing(ui, Vec2::splat(38.0), || say!("turtles-waiting-box", colour = colour.digit()));
            ui.painter().rect(
                rect,
                6,
                palette(ui).well,
                Stroke::new(1.0, palette(ui).line),
                StrokeKind::Inside,
            );
            turtle(ui, rect.center(), 33.0, colour);
        }
        let more = opening.game.owed() - shown as u64;
        if more > 0 {
            ui.weak(if shown < MOST_WAITING {
                say!("turtles-more-lacking", more)
            } else {
                say!("turtles-more", more)
            });
        }
    });
}
