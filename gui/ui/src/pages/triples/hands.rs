//! The stock and both hands, part of the way through a deal.

use egui::{RichText, Stroke, StrokeKind, Ui};
use ternion_core::triples::{Card, Game, Hand, Player};
use ternion_engine::say;

use super::{cards, triangles};
use crate::theme::palette;
use crate::widgets::{card, drawing, layout};

pub fn stock(ui: &mut Ui, stock: &[Card], drawn: usize) {
    let size = cards::SHAPE * 22.0;
    ui.horizontal(|ui| {
        ui.set_height(size.y);
        ui.label(match drawn.checked_sub(1) {
            Some(last) => {
                say!(
                    "triples-drawn",
                    drawn,
                    cards = stock.len(),
                    player = Player::drawing(last).number(),
                    card = stock[last].value()
                )
            }
            None => say!("triples-none-drawn", cards = stock.len()),
        });
        if drawn < stock.len() && ui.available_width() > 40.0 + size.x {
            ui.weak(say!("triples-next"));
        }
        let room = (ui.available_width() / (size.x + 6.0)) as usize;
        for (index, &card) in stock.iter().enumerate().skip(drawn).take(room) {
            let rect = drawing(ui, size, || say!("triples-card-to-come", card = card.value()));
            cards::paint_owned(ui, rect, card, Player::drawing(index));
        }
    });
}

/// `newest` is a card to pick out, and who drew it.
pub fn both(ui: &mut Ui, game: &Game, newest: Option<(Player, Card)>) {
    let scale = (ui.available_width() / 900.0).min(layout::room_below(ui) / 400.0).clamp(1.0, 1.35);
    layout::pair(ui, 480.0, 0.5, |ui, index| {
        let player = Player::BOTH[index];
        let newest = newest.filter(|&(drawer, _)| drawer == player).map(|(_, card)| card);
        card(ui, |ui| hand(ui, game.hand(player), player, newest, scale));
    });
}

fn hand(ui: &mut Ui, hand: &Hand, player: Player, newest: Option<Card>, scale: f32) {
    let score = hand.score();
    let drops = hand.drops();
    let colour = cards::colour(ui, player);
    let scale = scale * ((ui.available_width() - 16.0) / (4.0 * triangles::TILE.x)).clamp(0.7, 0.96);
    ui.label(RichText::new(say!("triples-player", player = player.number())).size(17.0).color(colour));
    ui.label(say!("triples-score", perfect = score.perfect, common = score.common));
    ui.small(say!("triples-row-drawn"));
    layout::flow(ui, 5.0, |ui| {
        for card in Card::all().filter(|&card| hand.count(card) > 0) {
            let top = cards::pile(ui, card, hand.count(card), 29.0 * scale, colour);
            if newest == Some(card) {
                ui.painter().rect_stroke(top, 4, Stroke::new(2.5, palette(ui).accent), StrokeKind::Outside);
            }
        }
    });
    if score != ternion_core::triples::Score::default() {
        ui.small(say!("triples-row-best"));
    }
    layout::flow(ui, 5.0, |ui| {
        for (triple, times) in drops.perfect().chain(drops.common().iter().map(|&triple| (triple, 1))) {
            triangles::tile(ui, triple, times, scale, colour);
        }
    });
    ui.small(say!("triples-row-left-over"));
    cards::row(ui, &drops.leftovers().collect::<Vec<_>>(), 29.0 * scale, colour);
}
