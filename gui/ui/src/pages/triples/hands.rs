//! Both hands, part of the way through a deal.

use egui::{RichText, Stroke, StrokeKind, Ui, vec2};
use ternion_core::triples::{Card, Game, Hand, Player, Triple};
use ternion_engine::triples::{Deal, DrawChange, Margin};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::{cards, triangles};
use crate::theme::{is_narrow, palette};
use crate::widgets::{card, layout};

const GAP: f32 = 5.0;

/// The last draw, what it changed, and the hands that it left.
pub fn replay(ui: &mut Ui, deal: &Deal, drawn: usize) {
    let change = deal.change_at(drawn);
    let sentence = match &change {
        Some(change) => say!("sentences", first = draw(deal, drawn), second = change.message()),
        None => draw(deal, drawn).to_string(),
    };
    ui.scope(|ui| {
        // So that a longer sentence doesn't move the hands.
        ui.set_min_height(if is_narrow(ui) { 52.0 } else { 0.0 });
        ui.label(RichText::new(sentence).size(if is_narrow(ui) { 14.0 } else { 15.0 }));
    });
    both(ui, &deal.after(drawn), change.as_ref().filter(|_| drawn < deal.stock().len()));
}

/// Only the cards, for a class to work on.
pub fn unsolved(ui: &mut Ui, deal: &Deal, drawn: usize) {
    ui.label(RichText::new(draw(deal, drawn).to_string()).size(15.0));
    let game = deal.after(drawn);
    let room = layout::room_below(ui) - 62.0;
    layout::pair(ui, 480.0, 0.5, |ui, index| {
        let player = Player::BOTH[index];
        card(ui, |ui| {
            name(ui, player);
            let (hand, colour) = (game.hand(player), cards::colour(ui, player));
            // Sized for the whole hand, so that cards keep their size as they are drawn.
            let all = deal.stock().len().div_ceil(2);
            if all > 30 {
                return piles(ui, hand, largest_fitting(ui, 13, vec2(1.25, 1.75), room, 50.0), colour);
            }
            let held = Card::all().flat_map(|card| std::iter::repeat_n(card, hand.count(card) as usize));
            cards::row(
                ui,
                &held.collect::<Vec<_>>(),
                largest_fitting(ui, all, cards::SHAPE, room, 84.0),
                colour,
            );
        });
    });
}

fn draw(deal: &Deal, drawn: usize) -> Message {
    let cards = deal.stock().len();
    drawn.checked_sub(1).map_or_else(
        || message!("triples-none-drawn", cards),
        |last| {
            let (player, card) = (Player::drawing(last).number(), deal.stock()[last].value());
            message!("triples-drawn", drawn, cards, player, card)
        },
    )
}

/// The largest scale, up to `most`, at which so many things of a `shape` fit in rows of this `height` in all.
fn largest_fitting(ui: &Ui, count: usize, shape: egui::Vec2, height: f32, most: f32) -> f32 {
    let in_rows = |rows: usize| {
        let columns = count.max(1).div_ceil(rows) as f32;
        (((ui.available_width() + GAP) / columns - GAP - 1.0) / shape.x)
            .min((height / rows as f32 - GAP) / shape.y)
    };
    (1..=4).map(in_rows).fold(most * 0.45, f32::max).min(most)
}

/// What a `change` made is picked out.
pub fn both(ui: &mut Ui, game: &Game, change: Option<&DrawChange>) {
    let margin = Margin::of(game);
    let triples = Player::BOTH.map(|player| triples_of(game.hand(player), margin));
    let most = triples[0].len().max(triples[1].len());
    let room = if is_narrow(ui) { 260.0 } else { layout::room_below(ui) - 122.0 };
    layout::pair(ui, 480.0, 0.5, |ui, index| {
        let player = Player::BOTH[index];
        let (hand, colour) = (game.hand(player), cards::colour(ui, player));
        let change = change.filter(|change| change.player == player);
        card(ui, |ui| {
            score(ui, hand, player);
            let scale = largest_fitting(ui, most.max(3), triangles::TILE, room, 1.45);
            layout::flow(ui, GAP, |ui| {
                for &(triple, times) in &triples[index] {
                    let is_beside_the_point = margin != Margin::Level && !decides(triple, margin);
                    ui.set_opacity(if is_beside_the_point { 0.6 } else { 1.0 });
                    let tile = triangles::tile(ui, triple, times, scale, colour);
                    if change.is_some_and(|change| change.made.contains(&triple)) {
                        ui.painter().rect_stroke(
                            tile,
                            8,
                            Stroke::new(2.5, palette(ui).accent),
                            StrokeKind::Inside,
                        );
                    }
                }
            });
            ui.horizontal_top(|ui| {
                ui.small(say!("triples-row-left-over"));
                cards::row(ui, &hand.drops().leftovers().collect::<Vec<_>>(), 27.0 * scale.max(0.85), colour);
            });
        });
    });
}

const fn decides(triple: Triple, margin: Margin) -> bool {
    triple.is_perfect() == matches!(margin, Margin::Perfect(_))
}

/// The kind that decides the game comes first.
fn triples_of(hand: &Hand, margin: Margin) -> Vec<(Triple, u32)> {
    let drops = hand.drops();
    let mut triples: Vec<_> =
        drops.perfect().chain(drops.common().iter().map(|&triple| (triple, 1))).collect();
    triples.sort_by_key(|&(triple, _)| !decides(triple, margin));
    triples
}

fn name(ui: &mut Ui, player: Player) {
    ui.label(
        RichText::new(say!("triples-player", player = player.number()))
            .size(17.0)
            .color(cards::colour(ui, player)),
    );
}

fn score(ui: &mut Ui, hand: &Hand, player: Player) {
    ui.horizontal(|ui| {
        name(ui, player);
        let score = RichText::new(say!(
            "triples-score",
            perfect = hand.score().perfect,
            common = hand.score().common
        ));
        ui.label(score.size(15.0));
    });
}

fn piles(ui: &mut Ui, hand: &Hand, width: f32, colour: egui::Color32) {
    layout::flow(ui, GAP, |ui| {
        for card in Card::all().filter(|&card| hand.count(card) > 0) {
            cards::pile(ui, card, hand.count(card), width, colour);
        }
    });
}
