//! Cards, triangles and the table.

use egui::{Color32, Rect, RichText, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use ternion_core::triples::{Card, Game, Hand, Player, Triple};
use ternion_engine::say;

use crate::theme::{INK, palette};
use crate::widgets::{caption, card, drawing, drawn_button};

const CARD: Vec2 = vec2(27.0, 38.0);
const SMALL_CARD: Vec2 = vec2(21.0, 30.0);
/// The points that a side of length 1 takes, the same for every triangle.
const UNIT: f32 = 6.6;

pub fn colour(ui: &Ui, player: Player) -> Color32 {
    match player {
        Player::First => palette(ui).blue,
        Player::Second => palette(ui).orange,
    }
}

fn paint_card(ui: &Ui, rect: Rect, card: Card, owner: Option<Player>) {
    let edge = owner.map_or(palette(ui).muted, |owner| colour(ui, owner));
    ui.painter().rect(rect, 4, Color32::from_gray(252), Stroke::new(1.0, edge), StrokeKind::Inside);
    let foot = Rect::from_min_max(pos2(rect.left(), rect.bottom() - rect.height() * 0.3), rect.max);
    ui.painter().rect_filled(foot, egui::CornerRadius { nw: 0, ne: 0, sw: 4, se: 4 }, edge);
    caption(ui, rect.lerp_inside([0.5, 0.37]), card.value(), rect.height() * 0.44, INK);
    let letter = match card.value() {
        1 => "A",
        11 => "J",
        12 => "Q",
        13 => "K",
        _ => return,
    };
    caption(ui, foot.center(), letter, foot.height() * 0.9, palette(ui).surface);
}

/// Cards with their owners and their names as buttons. Returns which was clicked.
pub fn card_buttons(
    ui: &mut Ui,
    cards: impl Iterator<Item = (Card, Option<Player>, String)>,
) -> Option<usize> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.5, 4.0);
        for (index, (card, owner, name)) in cards.enumerate() {
            let response = drawn_button(ui, SMALL_CARD, false, || name.clone());
            paint_card(ui, response.rect, card, owner);
            clicked = clicked.or(response.clicked().then_some(index));
        }
    });
    clicked
}

/// The stock and both hands, after `drawn` cards.
pub fn table(ui: &mut Ui, game: &Game, stock: &[Card], drawn: usize) {
    let last = drawn.checked_sub(1).map(|index| (Player::drawing(index), stock[index]));
    ui.horizontal(|ui| {
        ui.set_height(SMALL_CARD.y);
        ui.label(match last {
            Some((player, card)) => {
                say!(
                    "triples-drawn",
                    drawn,
                    cards = stock.len(),
                    player = player.number(),
                    card = card.value()
                )
            }
            None => say!("triples-none-drawn", cards = stock.len()),
        });
        if drawn < stock.len() {
            ui.weak(say!("triples-next"));
        }
        let room = (ui.available_width() / (SMALL_CARD.x + 6.0)) as usize;
        for (index, &card) in stock.iter().enumerate().skip(drawn).take(room) {
            let rect = drawing(ui, SMALL_CARD, || say!("triples-card-to-come", card = card.value()));
            paint_card(ui, rect, card, Some(Player::drawing(index)));
        }
    });
    ui.columns(2, |columns| {
        for (ui, player) in columns.iter_mut().zip(Player::BOTH) {
            let newest =
                last.filter(|&(drawer, _)| drawer == player && drawn < stock.len()).map(|(_, card)| card);
            card(ui, |ui| hand(ui, game.hand(player), player, newest));
        }
    });
}

fn hand(ui: &mut Ui, hand: &Hand, player: Player, newest: Option<Card>) {
    let (score, drops) = (hand.score(), hand.drops());
    ui.horizontal_wrapped(|ui| {
        ui.label(
            RichText::new(say!("triples-player", player = player.number()))
                .size(17.0)
                .color(colour(ui, player)),
        );
        ui.label(say!("triples-score", perfect = score.perfect, common = score.common));
    });
    row(ui, say!("triples-row-drawn"), |ui| {
        for card in Card::all().filter(|&card| hand.count(card) > 0) {
            pile(ui, card, hand.count(card), player, newest == Some(card));
        }
    });
    row(ui, say!("triples-row-best"), |ui| {
        for (triple, times) in drops.perfect().chain(drops.common().iter().map(|&triple| (triple, 1))) {
            triangle(ui, triple, times, player);
        }
    });
    row(ui, say!("triples-row-left-over"), |ui| {
        drops.leftovers().for_each(|card| pile(ui, card, 1, player, false));
    });
}

fn row(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    ui.label(RichText::new(title).small().weak());
    let layout = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CARD.y), layout, |ui| {
        let start = ui.cursor();
        contents(ui);
        if ui.cursor() == start {
            ui.weak(say!("none"));
        }
    });
}

/// Up to three copies are drawn, and more are counted.
fn pile(ui: &mut Ui, card: Card, copies: u32, owner: Player, lit: bool) {
    let count = if copies > 1 { format!("×{copies}") } else { String::new() };
    let (fan, foot) = (vec2(3.0, 0.0), if copies > 1 { 14.0 } else { 0.0 });
    let width = (CARD.x + fan.x * (copies.min(3) - 1) as f32).max(count.len() as f32 * 6.0);
    let rect = drawing(ui, vec2(width, CARD.y + foot), || say!("triples-pile", card = card.value(), copies));
    let mut face = Rect::from_min_size(rect.min - fan, CARD);
    for _ in 0..copies.min(3) {
        face = face.translate(fan);
        paint_card(ui, face, card, Some(owner));
    }
    if lit {
        ui.painter().rect_stroke(face, 4, Stroke::new(2.5, palette(ui).accent), StrokeKind::Outside);
    }
    caption(ui, rect.center_bottom() - vec2(0.0, 6.0), count, 11.0, palette(ui).muted);
}

fn triangle(ui: &mut Ui, triple: Triple, times: u32, owner: Player) {
    let colours = palette(ui);
    let [short, middle, long] = triple.cards().map(|card| f32::from(card.value()) * UNIT);
    let is_perfect = triple.is_perfect();
    let kind = if is_perfect { say!("triples-perfect") } else { say!("triples-common") };
    let name = if times > 1 { say!("triples-times", kind, times) } else { kind };
    let size = vec2((long + 18.0).max(name.len() as f32 * 6.0 + 8.0).max(80.0), 13.0 * UNIT * 0.87 + 62.0);
    let tile = drawing(ui, size, || say!("triples-triple", cards = triple.to_string(), kind = name.as_str()));
    ui.painter().rect_filled(tile, 8, colours.well);
    // The longest side is the base; the law of cosines places the apex.
    let along = (long * long + short * short - middle * middle) / (2.0 * long);
    let left = pos2(tile.center().x - long / 2.0, tile.bottom() - 54.0);
    let corners =
        vec![left, left + vec2(along, -(short * short - along * along).sqrt()), left + vec2(long, 0.0)];
    let ink = if is_perfect { colours.gold } else { colour(ui, owner) };
    ui.painter().add(Shape::convex_polygon(corners.clone(), ink.gamma_multiply(0.3), Stroke::NONE));
    for side in 0..3 {
        ui.painter().line_segment([corners[side], corners[(side + 1) % 3]], Stroke::new(1.5, ink));
    }
    for (card, place) in triple.cards().into_iter().zip([-23.0, 0.0, 23.0]) {
        paint_card(
            ui,
            Rect::from_center_size(tile.center_bottom() + vec2(place, -33.0), SMALL_CARD),
            card,
            Some(owner),
        );
    }
    caption(
        ui,
        tile.center_bottom() - vec2(0.0, 9.0),
        name,
        11.5,
        if is_perfect { colours.gold } else { colours.muted },
    );
}
