//! Turtles, the grid that they sit on, and boxes.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use ternion_core::turtles::{Cell, Colour, Match, Pattern, Round};
use ternion_engine::say;
use ternion_engine::turtles::{GridView, Stock};

use super::shell::Shell;
use crate::theme::{INK, palette};
use crate::widgets::{caption, drawing};

const SKIN: Color32 = Color32::from_rgb(0x6F, 0x9C, 0x68);

/// A turtle seen from above, `size` points across.
pub fn turtle(ui: &Ui, centre: Pos2, size: f32, colour: impl Into<Shell>) {
    let painter = ui.painter();
    let Shell { mark, fill: shell } = colour.into();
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
    if mark.len() <= 2 {
        caption(ui, middle, mark, (size * 0.3).max(13.0), INK);
    } else {
        name_tag(ui, middle, size, Shell { mark, fill: shell });
    }
}

/// A name across a turtle, cut short if it is wider than the turtle's cell.
fn name_tag(ui: &Ui, middle: Pos2, size: f32, shell: Shell) {
    let font = FontId::proportional((size * 0.22).clamp(12.0, 22.0).round());
    let mut job = LayoutJob::simple_singleline(shell.mark, font, INK);
    job.wrap = TextWrapping::truncate_at_width(size * 1.15);
    let galley = ui.painter().layout_job(job);
    let tag = Rect::from_center_size(middle, galley.size());
    ui.painter().rect_filled(tag.expand2(vec2(2.0, 0.0)), 5, shell.fill);
    ui.painter().galley(tag.min, galley, INK);
}

/// A colour with its digit, which is how it is told from the others.
pub fn swatch(ui: &Ui, rect: Rect, colour: impl Into<Shell>) {
    let Shell { mark, fill } = colour.into();
    ui.painter().rect_filled(rect, 5, fill);
    caption(ui, rect.center(), mark, (rect.height() * 0.55).clamp(11.0, 22.0), INK);
}

/// Room for a grid, described for screen readers.
pub fn board<T: ToString>(ui: &mut Ui, side: f32, turtle_in: impl Fn(Cell) -> Option<T>) -> Rect {
    let name = |cell| turtle_in(cell).map_or(say!("empty"), |colour| colour.to_string());
    let row = drawing(ui, vec2(ui.available_width(), side), || {
        say!("turtles-grid", cells = Cell::all().map(name).collect::<Vec<_>>().join(", "))
    });
    Rect::from_center_size(row.center(), Vec2::splat(side))
}

pub fn tile(board: Rect, cell: Cell) -> Rect {
    let index = cell.number() - 1;
    let side = board.width() / 3.0;
    Rect::from_min_size(board.min + vec2((index % 3).into(), (index / 3).into()) * side, Vec2::splat(side))
        .shrink(3.0)
}

/// An empty cell, outlined if it is `marked`.
pub fn paint_cell(ui: &Ui, board: Rect, cell: Cell, marked: Option<Color32>) {
    let colours = palette(ui);
    let (fill, edge) =
        marked.map_or((colours.well, Stroke::NONE), |ink| (colours.tint(ink), Stroke::new(2.5, ink)));
    ui.painter().rect(tile(board, cell), 10, fill, edge, StrokeKind::Inside);
    caption(ui, tile(board, cell).min + vec2(10.0, 11.0), cell.number(), 11.0, colours.muted);
}

pub fn paint_turtle(ui: &Ui, board: Rect, cell: Cell, colour: impl Into<Shell>) {
    turtle(ui, tile(board, cell).center(), board.width() / 3.0 * 0.8, colour);
}

/// What a match earned, on the last of its `cells`.
pub fn paint_gift(ui: &Ui, board: Rect, found: Match, cells: impl Iterator<Item = Cell>) {
    let corner = if matches!(found.pattern, Pattern::Lucky(_)) { [0.2, 0.84] } else { [0.8, 0.16] };
    let place = cells.last().map_or(board.center(), |cell| tile(board, cell).lerp_inside(corner));
    let gift = format!("+{}", found.gift);
    ui.painter().rect_filled(
        Rect::from_center_size(place, vec2(10.0 + 8.0 * gift.len() as f32, 20.0)),
        10,
        palette(ui).gold,
    );
    caption(ui, place, gift, 13.0, palette(ui).surface);
}

/// A grid, with the matches of the round that it ends, if it ends one. A seller's `stock` gives the colours names.
pub fn show(ui: &mut Ui, side: f32, &GridView { grid, checked }: &GridView, stock: Option<&Stock>) {
    let shell = |colour: Colour| stock.map_or_else(|| colour.into(), |stock| Shell::named(stock, colour));
    let board = board(ui, side, |cell| grid.get(cell).map(|colour| shell(colour).mark));
    let gold = palette(ui).gold;
    let matches: Vec<_> = checked.iter().flat_map(Round::matches).collect();
    for cell in Cell::all() {
        let leaves = checked.is_some_and(|round| round.left().contains(cell))
            && matches.iter().any(|found| found.cells.contains(cell));
        paint_cell(ui, board, cell, leaves.then_some(gold));
    }
    for found in matches.iter().filter(|found| matches!(found.pattern, Pattern::Pair(_) | Pattern::Line(_))) {
        ui.painter().line(
            found.cells.iter().map(|cell| tile(board, cell).center()).collect(),
            Stroke::new(3.0, gold),
        );
    }
    for (cell, colour) in Cell::all().filter_map(|cell| Some((cell, grid.get(cell)?))) {
        paint_turtle(ui, board, cell, shell(colour));
    }
    for &found in &matches {
        paint_gift(ui, board, found, found.cells.iter());
    }
}

/// Four turtles, of which two are a pair.
pub fn picture(ui: &Ui, rect: Rect) {
    let side = rect.height() / 2.0;
    let colours = palette(ui);
    for (place, colour) in [1, 6, 3, 1].into_iter().filter_map(Colour::new).enumerate() {
        let centre = rect.center() + vec2((place % 2) as f32 - 0.5, (place / 2) as f32 - 0.5) * side;
        let tile = Rect::from_center_size(centre, Vec2::splat(side - 3.0));
        if colour.number() == 1 {
            ui.painter().rect(
                tile,
                8,
                colours.tint(colours.gold),
                Stroke::new(2.0, colours.gold),
                StrokeKind::Inside,
            );
        }
        turtle(ui, centre, side * 0.84, colour);
    }
}

/// As large as the room allows, and no smaller than a finger needs.
pub fn side_for(ui: &Ui) -> f32 {
    let tallest = if crate::theme::is_narrow(ui) { 260.0 } else { 560.0 };
    (crate::widgets::layout::room_below(ui) - 16.0).clamp(190.0, tallest).min(ui.available_width()).floor()
}
