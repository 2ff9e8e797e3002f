//! Turtles, the grid and the waiting boxes.

use egui::{Color32, Pos2, Rect, RichText, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use ternion_core::turtles::{Cell, Cells, Colour, Grid, Match, Pattern};
use ternion_engine::say;
use ternion_engine::turtles::{Opening, earning};

use crate::theme::{INK, SHELLS, palette};
use crate::widgets::{caption, card, drawing, section};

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
pub fn opening(ui: &mut Ui, opening: &Opening<'_>) {
    let checked = opening.round.filter(|_| opening.ends_round);
    let matches = checked.map_or(Vec::new(), |round| round.matches().to_vec());
    let leaving = checked.map(|round| round.left()).unwrap_or_default();
    card(ui, |ui| {
        ui.horizontal_top(|ui| {
            let side = (ui.available_width() * 0.44).min(330.0);
            grid(
                ui,
                side,
                checked.as_ref().map_or(opening.game.grid(), |round| round.grid()),
                &matches,
                leaving,
            );
            ui.add_space(10.0);
            ui.vertical(|ui| {
                commentary(ui, opening);
                waiting(ui, opening);
            });
        });
    });
}

fn grid(ui: &mut Ui, side: f32, grid: &Grid, matches: &[Match], leaving: Cells) {
    let colours = palette(ui);
    let name = |cell| grid.get(cell).map_or(say!("empty"), |colour| colour.digit().to_string());
    let board = drawing(ui, Vec2::splat(side), || {
        say!("turtles-grid", cells = Cell::all().map(name).collect::<Vec<_>>().join(", "))
    });
    let tile = |cell: Cell| {
        let index = cell.number() - 1;
        let corner = board.min + vec2((index % 3).into(), (index / 3).into()) * side / 3.0;
        Rect::from_min_size(corner, Vec2::splat(side / 3.0)).shrink(3.0)
    };
    for cell in Cell::all() {
        let leaves = leaving.contains(cell) && matches.iter().any(|found| found.cells.contains(cell));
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
        let corner = if matches!(found.pattern, Pattern::Lucky(_)) { [0.2, 0.84] } else { [0.8, 0.16] };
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
        for found in round.matches().iter() {
            if opening.ends_round {
                ui.colored_label(colours.gold, format!("• {}", earning(found)));
            } else {
                ui.weak(say!("turtles-last-round", earning = earning(found)));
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
