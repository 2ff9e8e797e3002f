//! Cards and piles of them.

use egui::{Color32, CornerRadius, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use ternion_core::triples::{Card, Player};
use ternion_engine::say;
use ternion_engine::triples::letter_of;

use crate::theme::{INK, palette};
use crate::widgets::{caption, drawing, layout};

/// A card of width 1.
pub const SHAPE: Vec2 = vec2(1.0, 1.4);

pub fn colour(ui: &Ui, player: Player) -> Color32 {
    match player {
        Player::First => palette(ui).blue,
        Player::Second => palette(ui).orange,
    }
}

pub fn paint(ui: &Ui, rect: Rect, card: Card, edge: Color32) {
    let letter: String = letter_of(card).into_iter().collect();
    let round = (rect.width() / 7.0).max(3.0) as u8;
    ui.painter().rect(rect, round, Color32::from_gray(252), Stroke::new(1.0, edge), StrokeKind::Inside);
    let foot =
        Rect::from_min_max(pos2(rect.left(), rect.bottom() - (rect.height() * 0.3).min(22.0)), rect.max);
    ui.painter().rect_filled(foot, CornerRadius { nw: 0, ne: 0, sw: round, se: round }, edge);
    caption(ui, pos2(rect.center().x, rect.top().midpoint(foot.top())), card, rect.height() * 0.44, INK);
    caption(ui, foot.center(), letter, (foot.height() * 0.9).min(15.0), palette(ui).surface);
}

/// A row of cards to look at.
pub fn row(ui: &mut Ui, cards: &[Card], width: f32, edge: Color32) {
    layout::flow(ui, 5.0, |ui| {
        for &card in cards {
            pile(ui, card, 1, width, edge);
        }
        if cards.is_empty() {
            let rect = drawing(ui, vec2(40.0, SHAPE.y * width), || say!("none"));
            caption(ui, rect.center(), say!("none"), 13.0, palette(ui).muted);
        }
    });
}

/// Up to three copies are drawn, and more are counted. Returns the top card's place.
pub fn pile(ui: &mut Ui, card: Card, copies: u32, width: f32, edge: Color32) -> Rect {
    let count = if copies > 1 { format!("×{copies}") } else { String::new() };
    let size = SHAPE * width;
    let fan = vec2(width / 9.0, 0.0);
    let foot = if copies > 1 { 15.0 } else { 0.0 };
    let room = (size.x + fan.x * (copies.min(3) - 1) as f32).max(count.len() as f32 * 6.0);
    let rect = drawing(ui, vec2(room, size.y + foot), || say!("triples-pile", card = card.value(), copies));
    let mut face = Rect::from_min_size(rect.min - fan, size);
    for _ in 0..copies.min(3) {
        face = face.translate(fan);
        paint(ui, face, card, edge);
    }
    caption(ui, rect.center_bottom() - vec2(0.0, 6.0), count, 12.0, palette(ui).muted);
    face
}
