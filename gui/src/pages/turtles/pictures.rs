//! Turtles, the grid and the waiting boxes.

use egui::{Color32, Pos2, Rect, RichText, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use ternion_core::turtles::{Cell, Colour, Grid, Match, Pattern};

use super::history::Moment;
use crate::theme::{INK, SHELLS, palette};
use crate::widgets::{caption, card, drawing, section};
use crate::words::{counted, grouped};

const SKIN: Color32 = Color32::from_rgb(0x6F, 0x9C, 0x68);
const MOST_WAITING: usize = 24;

/// A turtle seen from above, `size` points across.
fn turtle(ui: &Ui, centre: Pos2, size: f32, colour: Colour) {
    let (painter, shell) = (ui.painter(), SHELLS[usize::from(colour.digit())]);
    let at = |x: f32, y: f32| centre + vec2(x, y) * size;
    for (x, y) in [(-0.29, -0.2), (0.29, -0.2), (-0.26, 0.28), (0.26, 0.28)] {
        painter.circle_filled(at(x, y), size * 0.1, SKIN);
    }
    painter.add(Shape::convex_polygon(
        vec![at(0.05, 0.35), at(0.0, 0.49), at(-0.05, 0.35)],
        SKIN,
        Stroke::NONE,
    ));
    painter.circle_filled(at(0.0, -0.37), size * 0.125, SKIN);
    for x in [-0.05, 0.05] {
        painter.circle_filled(at(x, -0.41), size * 0.02, INK);
    }
    let seam = Stroke::new((size * 0.02).max(0.8), shell.lerp_to_gamma(INK, 0.45));
    let middle = at(0.0, 0.04);
    painter.circle(middle, size * 0.33, shell, seam);
    let spoke = |index: u8, radius: f32| {
        middle + Vec2::angled(f32::from(index) * std::f32::consts::FRAC_PI_3) * size * radius
    };
    if size > 45.0 {
        for index in 0..6 {
            painter.line_segment([spoke(index, 0.22), spoke(index, 0.33)], seam);
        }
        painter.add(Shape::convex_polygon(
            (0..6).map(|index| spoke(index, 0.22)).collect(),
            shell.lerp_to_gamma(Color32::WHITE, 0.35),
            seam,
        ));
    }
    caption(ui, middle, colour.digit(), (size * 0.3).max(13.0), INK);
}

/// The grid beside what just happened and what is to come.
pub fn stall(ui: &mut Ui, moment: &Moment<'_>) {
    let checked = moment.round.filter(|_| moment.ends_round);
    let matches = checked.map_or(Vec::new(), |round| round.matches().to_vec());
    card(ui, |ui| {
        ui.horizontal_top(|ui| {
            let side = (ui.available_width() * 0.44).min(330.0);
            grid(ui, side, checked.as_ref().map_or(moment.game.grid(), |round| round.grid()), &matches);
            ui.add_space(10.0);
            ui.vertical(|ui| {
                commentary(ui, moment);
                waiting(ui, moment);
            });
        });
    });
}

fn grid(ui: &mut Ui, side: f32, grid: &Grid, matches: &[Match]) {
    let colours = palette(ui);
    let name = |cell| grid.get(cell).map_or("empty".to_owned(), |colour| colour.digit().to_string());
    let board = drawing(ui, Vec2::splat(side), || {
        format!("Grid: {}", Cell::all().map(name).collect::<Vec<_>>().join(", "))
    });
    let tile = |cell: Cell| {
        let index = cell.number() - 1;
        let corner = board.min + vec2((index % 3).into(), (index / 3).into()) * side / 3.0;
        Rect::from_min_size(corner, Vec2::splat(side / 3.0)).shrink(3.0)
    };
    let is_lucky = |found: &&Match| matches!(found.pattern, Pattern::Lucky(_));
    for cell in Cell::all() {
        let leaves = matches.iter().any(|found| !is_lucky(&found) && found.cells.contains(cell));
        let (fill, edge) = if leaves {
            (colours.tint(colours.gold), Stroke::new(2.0, colours.gold))
        } else {
            (colours.well, Stroke::NONE)
        };
        ui.painter().rect(tile(cell), 10, fill, edge, StrokeKind::Inside);
        caption(ui, tile(cell).min + vec2(10.0, 11.0), cell.number(), 11.0, colours.muted);
    }
    for found in matches.iter().filter(|found| matches!(found.pattern, Pattern::Pair(_) | Pattern::Line(_))) {
        ui.painter().line(
            found.cells.iter().map(|cell| tile(cell).center()).collect(),
            Stroke::new(3.0, colours.gold),
        );
    }
    for (cell, colour) in Cell::all().filter_map(|cell| Some((cell, grid.get(cell)?))) {
        turtle(ui, tile(cell).center(), side / 3.0 * 0.8, colour);
    }
    for found in matches {
        let corner = if is_lucky(&found) { [0.2, 0.84] } else { [0.8, 0.16] };
        let place = found.cells.iter().last().map_or(board.center(), |cell| tile(cell).lerp_inside(corner));
        let gift = format!("+{}", found.gift);
        ui.painter().rect_filled(
            Rect::from_center_size(place, vec2(10.0 + 8.0 * gift.len() as f32, 20.0)),
            10,
            colours.gold,
        );
        caption(ui, place, gift, 13.0, colours.surface);
    }
}

fn commentary(ui: &mut Ui, moment: &Moment<'_>) {
    let colours = palette(ui);
    let (number, doing) =
        if moment.ends_round { (moment.rounds, "checking") } else { (moment.rounds + 1, "filling") };
    ui.label(RichText::new(format!("Round {}: {doing} the grid", grouped(number))).size(17.0));
    ui.weak(format!(
        "{} opened, {} owed",
        counted(moment.game.opened(), "box", "boxes"),
        grouped(moment.game.owed())
    ));
    ui.scope(|ui| {
        ui.set_min_height(84.0);
        let Some(round) = moment.round else { return };
        let (colour, lead) =
            if moment.ends_round { (colours.gold, "•") } else { (colours.muted, "Last round,") };
        for found in round.matches().iter() {
            ui.colored_label(colour, format!("{lead} {found}"));
        }
        if round.is_last() {
            ui.colored_label(colours.accent, "No box is owed, so the game ends and you take the rest.");
        }
    });
}

fn waiting(ui: &mut Ui, moment: &Moment<'_>) {
    if moment.game.is_over() {
        return;
    }
    section(ui, "Waiting boxes");
    let shown = moment.unopened.len().min(moment.game.owed().min(MOST_WAITING as u64) as usize);
    ui.horizontal_wrapped(|ui| {
        for &colour in &moment.unopened[..shown] {
            let rect = drawing(ui, Vec2::splat(38.0), || format!("A box with a {}", colour.digit()));
            ui.painter().rect(
                rect,
                6,
                palette(ui).well,
                Stroke::new(1.0, palette(ui).line),
                StrokeKind::Inside,
            );
            turtle(ui, rect.center(), 33.0, colour);
        }
        let more = moment.game.owed() - shown as u64;
        if more > 0 {
            ui.weak(format!(
                "and {} more{}",
                grouped(more),
                if shown < MOST_WAITING { " that the input lacks" } else { "" }
            ));
        }
    });
}
