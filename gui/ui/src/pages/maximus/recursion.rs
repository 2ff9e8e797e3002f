//! The recursion: where a move is in it, and the table of its costs.

use egui::{Grid, RichText, Ui, vec2};
use ternion_core::maximus::Direction;
use ternion_engine::maximus::{Level, Part, shift_costs};
use ternion_engine::say;
use ternion_engine::words::grouped;

use super::ring;
use crate::theme::palette;
use crate::widgets::bar::{self, split_bar_of_height};
use crate::widgets::{layout, prose};

const LEVEL_HEIGHT: f32 = 52.0;
const MOST_ROWS: usize = 9;

/// A bar for each shift that the move is inside. If there is no room for all, those in the middle are left out.
pub fn levels(ui: &mut Ui, levels: &[Level], armies: u32) {
    ui.spacing_mut().item_spacing.y = 3.0;
    if levels.is_empty() {
        ui.weak(say!("recursion-none"));
    }
    let room = ((layout::room_below(ui) - 30.0) / LEVEL_HEIGHT).clamp(3.0, 8.0) as usize;
    let left_out = 1..1 + levels.len().saturating_sub(room);
    for (depth, level) in levels.iter().enumerate().filter(|(depth, _)| !left_out.contains(depth)) {
        level_bar(ui, level, armies);
        if depth == 0 && !left_out.is_empty() {
            ui.weak(say!("recursion-left-out", levels = left_out.len()));
        }
    }
}

fn stack(lowest: u32, armies: u32) -> String {
    if lowest == armies { lowest.to_string() } else { format!("{lowest}–{armies}") }
}

fn level_bar(ui: &mut Ui, level: &Level, armies: u32) {
    let lowest = level.lowest.number();
    let (from, to) = (level.from.number(), level.to.number());
    ui.label(say!("recursion-shift", stack = stack(lowest, armies), armies = armies - lowest + 1, from, to));
    let part = |part: &Part| {
        let (who, to, size, colour) = match *part {
            Part::Others(_) if lowest == armies => return None,
            Part::Others(to) => (stack(lowest + 1, armies), to, 1.3, palette(ui).muted),
            Part::Lowest(to) => (lowest.to_string(), to, 1.0, palette(ui).accent),
        };
        let short = if size > 1.0 { format!("{}+", lowest + 1) } else { who.clone() };
        Some(bar::Part { size, colour, labels: [say!("recursion-part", who, to = to.number()), short] })
    };
    let current = level.parts[..level.current].iter().filter_map(part).count();
    split_bar_of_height(ui, &level.parts.iter().filter_map(part).collect::<Vec<_>>(), Some(current), 28.0);
}

/// The recurrence, and its table from the top army down.
pub fn recurrence(ui: &mut Ui, armies: u32) {
    let is_roomy = ui.available_width() >= 620.0;
    let size = if is_roomy { 17.0 } else { 14.0 };
    for line in [say!("recurrence-near"), say!("recurrence-far")] {
        prose::prose(ui, &line, size + 1.0, palette(ui).text);
    }
    prose::remark(ui, &say!("recurrence-terms"), palette(ui).muted);
    ui.add_space(4.0);
    table(ui, armies, size, is_roomy);
}

fn table(ui: &mut Ui, armies: u32, size: f32, shows_working: bool) {
    let rows = shift_costs(armies, MOST_ROWS);
    let gap = if shows_working { vec2(40.0, 10.0) } else { vec2(14.0, 4.0) };
    ui.spacing_mut().interact_size.y = 0.0;
    Grid::new("recurrence").striped(true).spacing(gap).show(ui, |ui| {
        for heading in [say!("recurrence-armies"), say!("recurrence-forwards"), say!("recurrence-backwards")]
        {
            ui.weak(heading);
        }
        ui.end_row();
        for (place, row) in rows.iter().enumerate() {
            let above = |way| place.checked_sub(1).map_or(0, |above| rows[above].moves(way));
            let [along, against] = [row.direction, row.direction.reversed()].map(|way| grouped(above(way)));
            ui.label(
                RichText::new(stack(row.lowest.number(), armies))
                    .size(size)
                    .color(ring::colour(ui, row.direction)),
            );
            for way in [Direction::Forwards, Direction::Backwards] {
                let moves = grouped(row.moves(way));
                let cell = RichText::new(match (way == row.direction, shows_working) {
                    (true, true) => say!("learn-leg-near", moves = format!("2 × {against} + 1 = {moves}")),
                    (false, true) => {
                        say!("learn-leg-far", moves = format!("2 × {against} + {along} + 2 = {moves}"))
                    }
                    (true, false) => say!("learn-leg-near", moves),
                    (false, false) => say!("learn-leg-far", moves),
                })
                .size(size);
                let is_the_answer = row.lowest.number() == 1 && way == Direction::Backwards;
                ui.label(if is_the_answer { cell.color(palette(ui).accent).underline() } else { cell });
            }
            ui.end_row();
        }
    });
    if rows.len() < armies as usize {
        ui.weak(say!("recurrence-and-so-on"));
    }
}
