//! Both hands, part of the way through a deal.

use egui::{Rect, RichText, Stroke, StrokeKind, Ui, vec2};
use ternion_core::triples::{Card, Game, Hand, Player, Triple};
use ternion_engine::triples::{Deal, DrawChange, Margin};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::{cards, triangles};
use crate::theme::{is_narrow, palette};
use crate::widgets::{card, layout};

const GAP: f32 = 5.0;
/// The width at which the hands stand side by side.
const ABREAST: f32 = 480.0;
/// More would crowd out the common triples, so then all are only counted.
const MOST_PERFECT_TILES: usize = 3;

/// The last draw, what it changed, and the hands that it left.
pub fn replay(ui: &mut Ui, deal: &Deal, drawn: usize) {
    let change = deal.change_at(drawn);
    let sentence = match &change {
        Some(change) => say!("sentences", first = draw(deal, drawn), second = change.message()),
        None => draw(deal, drawn).to_string(),
    };
    ui.scope(|ui| {
        // So that a longer sentence doesn't move the hands.
        ui.set_min_height(if ui.available_width() < ABREAST { 52.0 } else { 0.0 });
        ui.label(RichText::new(sentence).size(if is_narrow(ui) { 14.0 } else { 15.0 }));
    });
    both(ui, &deal.after(drawn), change.as_ref().filter(|_| drawn < deal.stock().len()));
}

/// Only the cards, for a class to work on.
pub fn unsolved(ui: &mut Ui, deal: &Deal, drawn: usize) {
    ui.label(RichText::new(draw(deal, drawn).to_string()).size(15.0));
    let game = deal.after(drawn);
    let room = layout::room_below(ui) / if ui.available_width() < ABREAST { 2.0 } else { 1.0 } - 62.0;
    layout::pair(ui, ABREAST, 0.5, |ui, index| {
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
pub fn largest_fitting(ui: &Ui, count: usize, shape: egui::Vec2, height: f32, most: f32) -> f32 {
    let in_rows = |rows: usize| {
        let columns = count.max(1).div_ceil(rows) as f32;
        (((ui.available_width() + GAP) / columns - GAP - 1.0) / shape.x)
            .min((height / rows as f32 - GAP) / shape.y)
    };
    (1..=4).map(in_rows).fold(most * 0.38, f32::max).min(most)
}

/// What a `change` made is picked out.
pub fn both(ui: &mut Ui, game: &Game, change: Option<&DrawChange>) {
    let margin = Margin::of(game);
    let is_long =
        Player::BOTH.iter().any(|&player| game.hand(player).drops().perfect().count() > MOST_PERFECT_TILES);
    let tiled = Player::BOTH.map(|player| {
        let mut triples = triples_of(game.hand(player), margin);
        triples.retain(|(triple, _)| !(is_long && triple.is_perfect()));
        triples
    });
    let most = tiled[0].len().max(tiled[1].len());
    let room =
        if is_narrow(ui) { 120.0 } else { layout::room_below(ui) - if is_long { 188.0 } else { 122.0 } };
    layout::pair(ui, ABREAST, 0.5, |ui, index| {
        let player = Player::BOTH[index];
        let (hand, colour) = (game.hand(player), cards::colour(ui, player));
        let look = |ui: &mut Ui, triple, draw: &dyn Fn(&mut Ui) -> Rect| {
            let is_beside_the_point = margin != Margin::Level && !decides(triple, margin);
            ui.set_opacity(if is_beside_the_point { 0.7 } else { 1.0 });
            let rect = draw(ui);
            if change.is_some_and(|change| change.player == player && change.made.contains(&triple)) {
                ui.painter().rect_stroke(rect, 6, Stroke::new(2.5, palette(ui).accent), StrokeKind::Inside);
            }
        };
        card(ui, |ui| {
            score(ui, hand, player);
            let scale = largest_fitting(ui, most.max(3), triangles::TILE, room, 1.7);
            let threes = |ui: &mut Ui| {
                ui.small(say!("triples-row-threes"));
                let width = ((ui.available_width() + 2.0) / 13.0 - 2.0).floor().clamp(27.0, 44.0);
                layout::flow(ui, 2.0, |ui| {
                    for (triple, times) in hand.drops().perfect() {
                        look(ui, triple, &|ui| triangles::threes(ui, triple, times, width));
                    }
                });
            };
            let perfect_decide = matches!(margin, Margin::Perfect(_));
            if is_long && perfect_decide {
                threes(ui);
            }
            layout::flow(ui, GAP, |ui| {
                for &(triple, times) in &tiled[index] {
                    look(ui, triple, &|ui| triangles::tile(ui, triple, times, scale, colour));
                }
            });
            if is_long && !perfect_decide {
                threes(ui);
            }
            let width = 27.0 * scale.clamp(0.85, 1.3);
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.add_space(cards::SHAPE.y * width / 2.0 - 8.0);
                    ui.weak(say!("triples-row-left-over"));
                });
                cards::row(ui, &hand.drops().leftovers().collect::<Vec<_>>(), width, colour);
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
    ui.spacing_mut().interact_size.y = 0.0;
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
