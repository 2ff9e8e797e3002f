//! The latest rounds of a replay, a line each.

use egui::{Button, RichText, Ui, vec2};
use ternion_core::turtles::Round;
use ternion_engine::say;
use ternion_engine::turtles::{ReplayStep, earning};
use ternion_engine::words::ListOf;

use crate::theme::palette;

/// The latest is first. Returns the boxes opened by the end of a round that was clicked.
pub fn show(ui: &mut Ui, ends: &[ReplayStep<'_>]) -> Option<usize> {
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    for (age, end) in ends.iter().rev().enumerate() {
        let earnings: Vec<_> =
            end.round.iter().flat_map(Round::matches).map(|found| earning(&found)).collect();
        let events = if earnings.is_empty() {
            say!("turtles-no-match")
        } else {
            say!("verbatim", text = ListOf::Clauses.join(earnings))
        };
        let line =
            RichText::new(say!("turtles-log-round", round = end.rounds, events, owed = end.game.owed()))
                .size(13.5);
        let colours = palette(ui);
        let fill = if age == 0 { colours.tint(colours.gold) } else { colours.well };
        let row = Button::new(line)
            .wrap()
            .fill(fill)
            .stroke(egui::Stroke::NONE)
            .min_size(vec2(ui.available_width(), 0.0));
        clicked = clicked.or(ui.add(row).clicked().then_some(end.game.opened() as usize));
    }
    clicked
}
