//! Triples as triangles, and three cards as sticks that may not close.

use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use ternion_core::triples::{Card, Triple};
use ternion_engine::triples::Arrangement;
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::cards;
use crate::theme::palette;
use crate::widgets::{caption, drawing, layout};

/// A tile at a scale of 1, and the points that a side of length 1 takes in it.
pub const TILE: Vec2 = vec2(98.0, 138.0);
const UNIT: f32 = 6.4;

/// Where the apex is from the left end of the longest side, by the law of cosines.
fn apex([short, middle, long]: [f32; 3]) -> Vec2 {
    let along = (long * long + short * short - middle * middle) / (2.0 * long);
    vec2(along, -(short * short - along * along).max(0.0).sqrt())
}

fn lengths(cards: [Card; 3], unit: f32) -> [f32; 3] {
    cards.map(|card| f32::from(card.value()) * unit)
}

pub fn name(triple: Triple, times: u32) -> String {
    say!("triples-triple", cards = triple.to_string(), kind = kind(triple, times))
}

fn kind(triple: Triple, times: u32) -> String {
    let kind = if triple.is_perfect() { say!("triples-perfect") } else { say!("triples-common") };
    if times > 1 { say!("triples-times", kind, times) } else { kind }
}

pub fn tile(ui: &mut Ui, triple: Triple, times: u32, scale: f32, edge: Color32) -> Rect {
    let rect = drawing(ui, TILE * scale, || name(triple, times));
    paint_tile(ui, rect, triple, times, edge);
    rect
}

/// Where a triple could go.
pub fn empty_tile(ui: &mut Ui, scale: f32) {
    let (_, tile) = ui.allocate_space(TILE * scale);
    let line = Stroke::new(1.2, palette(ui).line);
    ui.painter().rect_stroke(tile, 8, line, egui::StrokeKind::Inside);
    let corners =
        [[0.25, 0.62], [0.5, 0.32], [0.75, 0.62], [0.25, 0.62]].map(|share| tile.lerp_inside(share));
    ui.painter().extend(Shape::dashed_line(&corners, line, 6.0, 4.0));
}

/// A perfect triple as one card, and how often it is dropped.
pub fn threes(ui: &mut Ui, triple: Triple, times: u32, width: f32) -> Rect {
    let (gold, count) = (palette(ui).gold, format!("×{times}"));
    let (face, size) = (cards::SHAPE * (width - 4.0), (width / 3.0).max(10.0));
    let room = vec2(width.max(count.chars().count() as f32 * size * 0.6), face.y + size + 8.0);
    let rect = drawing(ui, room, || name(triple, times));
    cards::paint(
        ui,
        Rect::from_center_size(rect.center_top() + vec2(0.0, face.y / 2.0 + 2.0), face),
        triple.cards()[0],
        gold,
    );
    caption(ui, rect.center_bottom() - vec2(0.0, size / 2.0 + 2.0), count, size, gold);
    rect
}

/// Every tile of one size has the same scale, so triangles can be compared.
pub fn paint_tile(ui: &Ui, tile: Rect, triple: Triple, times: u32, edge: Color32) {
    let colours = palette(ui);
    let scale = tile.width() / TILE.x;
    ui.painter().rect_filled(tile, 8, colours.well);
    let sides = lengths(triple.cards(), UNIT * scale);
    let left = pos2(tile.center().x - sides[2] / 2.0, tile.bottom() - 57.0 * scale);
    let corners = vec![left, left + apex(sides), left + vec2(sides[2], 0.0)];
    let ink = if triple.is_perfect() { colours.gold } else { edge };
    ui.painter().add(Shape::convex_polygon(corners.clone(), ink.gamma_multiply(0.3), Stroke::NONE));
    for side in 0..3 {
        ui.painter().line_segment([corners[side], corners[(side + 1) % 3]], Stroke::new(1.5, ink));
    }
    for (card, place) in triple.cards().into_iter().zip([-26.0, 0.0, 26.0]) {
        let centre = tile.center_bottom() + vec2(place, -35.0) * scale;
        cards::paint(ui, Rect::from_center_size(centre, cards::SHAPE * 24.0 * scale), card, edge);
    }
    let colour = if triple.is_perfect() { colours.gold } else { colours.muted };
    caption(
        ui,
        tile.center_bottom() - vec2(0.0, 9.0 * scale),
        kind(triple, times),
        (12.0 * scale).clamp(11.0, 14.0),
        colour,
    );
}

/// Three cards, and the triangle that they make.
pub fn picture(ui: &Ui, rect: Rect) {
    let Some(cards) = [4, 5, 6].into_iter().map(Card::new).collect::<Option<Vec<_>>>() else { return };
    let colour = palette(ui).blue;
    let unit = rect.height() / 7.8;
    let sides = lengths([cards[0], cards[1], cards[2]], unit);
    let left = pos2(rect.center().x - sides[2] / 2.0, rect.top() + 3.6 * unit);
    let corners = vec![left, left + apex(sides), left + vec2(sides[2], 0.0)];
    ui.painter().add(Shape::convex_polygon(corners, colour.gamma_multiply(0.3), Stroke::new(2.0, colour)));
    for (card, place) in cards.into_iter().zip([-1.0, 0.0, 1.0]) {
        let centre = pos2(rect.center().x + place * 2.8 * unit, rect.bottom() - 1.9 * unit);
        cards::paint(ui, Rect::from_center_size(centre, cards::SHAPE * 2.5 * unit), card, colour);
    }
}

pub fn tiles(ui: &mut Ui, triples: &[Triple], scale: f32, edge: Color32) {
    layout::flow(ui, 5.0, |ui| {
        for &triple in triples {
            tile(ui, triple, 1, scale, edge);
        }
    });
}

/// Triples, and then the cards left over.
pub fn arrangement(ui: &mut Ui, arrangement: &Arrangement, scale: f32, edge: Color32) {
    tiles(ui, &arrangement.triples, scale, edge);
    if !arrangement.leftovers.is_empty() {
        ui.small(say!("triples-row-left-over"));
        cards::row(ui, &arrangement.leftovers, 27.0 * scale, palette(ui).muted);
    }
}

/// Why three cards, lowest first, are a triple or are not.
pub fn judgement(cards: [Card; 3]) -> Message {
    let [low, middle, high] = cards.map(Card::value);
    match Triple::new(cards) {
        Some(triple) if triple.is_perfect() => message!("sticks-perfect", card = low),
        Some(_) => message!("sticks-close", low, middle, sum = low + middle, high),
        None if low + middle == high => message!("sticks-flat", low, middle, high),
        None => message!("sticks-gap", low, middle, sum = low + middle, high),
    }
}

/// Up to three cards as sticks, lowest first. The longest lies flat and the others swing down from its ends,
/// until they meet or lie flat too. `swung` goes from 0 to 1.
pub fn sticks(ui: &Ui, rect: Rect, cards: &[Card], swung: f32) {
    let colours = palette(ui);
    let (Some(&longest), room) = (cards.last(), rect.shrink2(vec2(26.0, 24.0))) else { return };
    let whole = <[Card; 3]>::try_from(cards).ok();
    let triple = whole.and_then(Triple::new);
    let rise = triple
        .map_or(if whole.is_some() { 0.0 } else { f32::from(cards[0].value()) * 0.7 }, |triple| {
            -apex(lengths(triple.cards(), 1.0)).y
        });
    let unit = (room.width() / f32::from(longest.value().max(7))).min(room.height() / rise.max(0.1));
    let long = f32::from(longest.value()) * unit;
    let left =
        pos2(room.center().x - long / 2.0, (room.center().y + rise * unit / 2.0 + 4.0).min(room.bottom()));
    let right = left + vec2(long, 0.0);
    let ink = match triple {
        Some(triple) if triple.is_perfect() => colours.gold,
        None if whole.is_some() => colours.error,
        _ => colours.accent,
    };
    let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    let stick = |from: Pos2, to: Pos2, card: Card, label_side: Vec2| {
        painter.line_segment([from, to], Stroke::new(4.0, ink));
        for end in [from, to] {
            painter.circle_filled(end, 4.0, ink);
        }
        painter.text(
            from.lerp(to, 0.5) + label_side * 14.0,
            egui::Align2::CENTER_CENTER,
            card,
            egui::FontId::proportional(16.0),
            colours.text,
        );
    };
    let top = triple.map(|triple| left + apex(lengths(triple.cards(), unit)));
    if let Some(top) = top {
        painter.add(Shape::convex_polygon(
            vec![left, top, right],
            ink.gamma_multiply(0.25 * swung.powi(6)),
            Stroke::NONE,
        ));
    }
    stick(left, right, longest, Vec2::DOWN);
    // Sticks that lie flat are lifted off the base, so that all three can be seen.
    let raised = vec2(0.0, if whole.is_some() && top.is_none() { -11.0 } else { 0.0 });
    for (&card, (hinge, way)) in cards[..cards.len() - 1].iter().zip([(left, 1.0), (right, -1.0)]) {
        let at_rest = top.map_or(if whole.is_some() { 0.0 } else { 0.75 }, |top| {
            (hinge.y - top.y).atan2((top.x - hinge.x) * way)
        });
        let angle = at_rest + 0.7 * (1.0 - swung);
        let along = vec2(angle.cos() * way, -angle.sin());
        let length = f32::from(card.value()) * unit - if top.is_none() { 4.0 } else { 0.0 };
        stick(hinge + raised, hinge + raised + along * length, card, along.rot90() * way);
    }
}
