//! A game after any box: the grid, what just happened, and what is to come.

use egui::{Button, RichText, Stroke, StrokeKind, Ui, Vec2};
use ternion_engine::say;
use ternion_engine::turtles::{GridView, Replay, ReplayStep};

use super::grid::{self, turtle};
use super::log;
use crate::pages::Stage;
use crate::theme::{is_slide, palette};
use crate::widgets::{card, drawing, keys, layout};

const BOX: f32 = 32.0;
/// Of a line of the log that wraps once.
const LOG_LINE: f32 = 42.0;

/// Returns the boxes opened at a step that the user has asked for.
pub fn show(ui: &mut Ui, replay: &Replay, opened: usize, stage: Stage) -> Option<usize> {
    let step = replay.after(opened);
    let checked = step.round.filter(|_| step.ends_round);
    let mut wanted = None;
    card(ui, |ui| {
        let side = grid::side_for(ui);
        layout::pair(ui, 480.0, (side / ui.available_width()).min(0.42) + 0.01, |ui, column| {
            if column == 0 {
                return grid::show(
                    ui,
                    side.min(ui.available_width()),
                    &GridView::new(&step.game, checked),
                    None,
                );
            }
            wanted = layout::with_buttons(
                ui,
                |ui| round_buttons(ui, replay, opened),
                |ui| title(ui, &step, stage),
            );
            to_come(ui, &step, stage);
            let lines = ((layout::room_below(ui) - 14.0) / LOG_LINE).clamp(3.0, 12.0) as usize;
            wanted = wanted.or(log::show(ui, &replay.rounds_until(opened, lines)));
        });
    });
    wanted
}

fn round_buttons(ui: &mut Ui, replay: &Replay, opened: usize) -> Option<usize> {
    if is_slide(ui) {
        return None;
    }
    let key = keys::ROUND.pressed(ui);
    let next =
        ui.add_enabled(opened < replay.opened, Button::new(say!("turtles-next-round"))).on_hover_text("N");
    if next.clicked() || key == Some(1) {
        return Some(replay.next_round(opened));
    }
    let earlier =
        || replay.rounds_until(opened.saturating_sub(1), 1).pop().map_or(0, |end| end.game.opened() as usize);
    key.map(|_| earlier())
}

fn title(ui: &mut Ui, step: &ReplayStep<'_>, stage: Stage) {
    let title = if step.ends_round {
        say!("turtles-checking", round = step.rounds)
    } else {
        say!("turtles-filling", round = step.rounds + 1)
    };
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.label(RichText::new(title).size(17.0));
    let (opened, owed) = (step.game.opened(), step.game.owed());
    // At the end, the boxes opened are the answer.
    ui.weak(if stage == Stage::Hidden {
        say!("turtles-owed", owed)
    } else {
        say!("turtles-progress", opened, owed)
    });
}

/// The boxes that are owed. A class that has to work the game out is shown the rest too, fainter.
fn to_come(ui: &mut Ui, step: &ReplayStep<'_>, stage: Stage) {
    layout::flow(ui, 3.0, |ui| {
        ui.set_min_height(BOX);
        if step.game.is_over() {
            return drop(ui.colored_label(palette(ui).accent, say!("turtles-over")));
        }
        let owed = usize::try_from(step.game.owed()).unwrap_or(usize::MAX);
        let in_a_row = (ui.available_width() / (BOX + 3.0)) as usize;
        let most =
            if stage == Stage::Hidden { 3 * in_a_row - 3 } else { owed.min(in_a_row.saturating_sub(3)) };
        let shown = step.unopened.len().min(most);
        for (place, &colour) in step.unopened[..shown].iter().enumerate() {
            ui.set_opacity(if place < owed { 1.0 } else { 0.55 });
            let rect =
                drawing(ui, Vec2::splat(BOX), || say!("turtles-waiting-box", colour = colour.number()));
            ui.painter().rect(
                rect,
                6,
                palette(ui).well,
                Stroke::new(1.0, palette(ui).line),
                StrokeKind::Inside,
            );
            turtle(ui, rect.center(), BOX - 3.0, colour);
        }
        if let Some(more) = owed.checked_sub(shown).filter(|&more| more > 0) {
            ui.weak(if shown < most {
                say!("turtles-more-lacking", more)
            } else {
                say!("turtles-more", more)
            });
        }
    });
}
