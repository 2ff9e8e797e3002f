//! The Play view: taking a hand's cards into triples, by click, drag or keys.

use egui::{Id, LayerId, Order, Rect, RichText, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};
use ternion_core::triples::{Card, Score, Triple};
use ternion_engine::play::Playable;
use ternion_engine::say;
use ternion_engine::state::PageState;
use ternion_engine::task::Jobs;
use ternion_engine::triples::{Arrangement, CardPlace, Table, TableMove};

use super::hands::largest_fitting;
use super::{cards, triangles};
use crate::theme::{is_narrow, palette};
use crate::widgets::game::GameFrame;
use crate::widgets::{
    as_button, caption, card, drawing, drawn_button, focus, keys, layout, mark_hint, primary, section, touch,
};

const SECONDS_TO_SWING: f64 = 0.45;

pub struct PlayView {
    pub game: GameFrame<Table>,
    /// The cards on the bench. Three that stay there are no triangle.
    picked: Vec<CardPlace>,
    /// When the bench last changed.
    swung_at: f64,
}

impl PlayView {
    pub fn new(page: &PageState) -> Self {
        Self { game: GameFrame::new(page), picked: Vec::new(), swung_at: f64::NEG_INFINITY }
    }

    pub fn show(&mut self, ui: &mut Ui, jobs: &mut Jobs) {
        if self.game.update(ui, jobs) {
            self.picked = Vec::new();
            self.swung_at = ui.input(|input| input.time);
        }
        let table = self.game.session.position().clone();
        self.game.title(ui, say!("table-goal"));
        if table.is_over() {
            return self.result(ui, &table);
        }
        self.follow_keys(ui, &table);
        card(ui, |ui| {
            self.game.status(ui, |step| hint_text(&table, step), say!("table-instruction"));
            let dropped = self.hand(ui, &table);
            ui.add_space(4.0);
            let height =
                if is_narrow(ui) { 104.0 } else { (layout::room_below(ui) - 16.0).clamp(170.0, 640.0) };
            layout::pair(ui, 620.0, 0.42, |ui, side| {
                if side == 1 {
                    return self.triples(ui, &table, height);
                }
                let bench = self.bench(ui, &table, height);
                if let Some((place, _)) =
                    dropped.filter(|(place, at)| bench.contains(*at) && !self.picked.contains(place))
                {
                    self.pick(ui, &table, place);
                }
            });
        });
    }

    pub fn figure(&self, ui: &mut Ui) {
        let table = self.game.session.position();
        let colour = palette(ui).blue;
        cards::row(ui, &table.in_hand(), 50.0, colour);
        triangles::tiles(
            ui,
            &table.dropped().iter().map(|&(_, triple)| triple).collect::<Vec<_>>(),
            1.4,
            colour,
        );
    }

    fn follow_keys(&mut self, ui: &Ui, table: &Table) {
        let value = keys::CARD
            .pressed(ui)
            .map(|key| key + 1)
            .or_else(|| keys::HIGH_CARD.pressed(ui).map(|key| key + 10));
        if let Some(wanted) = value.and_then(|value| Card::new(value as u8)) {
            let is_free = |place: &CardPlace| {
                table.is_in_hand(*place) && (self.picked.len() == 3 || !self.picked.contains(place))
            };
            match table.places().filter(is_free).find(|&place| table.card(place) == wanted) {
                Some(place) => {
                    self.picked.drain(..if self.picked.len() == 3 { 3 } else { 0 });
                    self.pick(ui, table, place);
                }
                None => self.game.complain(
                    ui,
                    Some(ternion_engine::message!("table-no-such-card", card = wanted.value())),
                ),
            }
        }
        if keys::LET_GO.is_pressed(ui) {
            self.picked.pop();
            self.game.complain(ui, None);
        }
        if let Some((places, _)) = table.dropped().last().filter(|_| keys::TAKE_BACK.is_pressed(ui)) {
            let _ = self.game.play(ui, TableMove::TakeBack(places[0]));
        }
    }

    /// Puts a card on the bench or takes it off. The third is dropped with the others, if they close.
    fn pick(&mut self, ui: &Ui, table: &Table, place: CardPlace) {
        self.game.session.stop();
        match self.picked.iter().position(|&picked| picked == place) {
            Some(index) => drop(self.picked.remove(index)),
            None if self.picked.len() == 3 => self.picked = vec![place],
            None => self.picked.push(place),
        }
        self.swung_at = ui.input(|input| input.time);
        let refused = <[CardPlace; 3]>::try_from(&self.picked[..])
            .ok()
            .filter(|&places| self.game.play(ui, TableMove::Drop(places)).is_err());
        self.game.complain(
            ui,
            refused.map(|mut places| {
                places.sort_unstable();
                triangles::judgement(places.map(|place| table.card(place)))
            }),
        );
    }

    /// Returns a card that a drag has just let go of, and where.
    fn hand(&mut self, ui: &mut Ui, table: &Table) -> Option<(CardPlace, egui::Pos2)> {
        let colours = palette(ui);
        let count = table.places().count() as f32;
        let gap = 6.0;
        let rows = (count * (46.0 + gap) / (ui.available_width() + gap)).ceil();
        let fitting = ((ui.available_width() + gap) / (count / rows).ceil() - gap).floor();
        let width =
            fitting.min(if is_narrow(ui) { 50.0 } else { (layout::room_below(ui) / 4.4).clamp(50.0, 140.0) });
        let size = vec2(width, width * if is_narrow(ui) { 1.15 } else { cards::SHAPE.y });
        let mut let_go = None;
        layout::flow(ui, gap, |ui| {
            ui.add_space(((ui.available_width() - count * (width + gap)) / 2.0).max(0.0));
            for place in table.places() {
                let card = table.card(place);
                let is_picked = self.picked.contains(&place);
                let (slot, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
                focus::main_control(&response);
                ui.painter().rect(slot, 7, colours.well, Stroke::new(1.0, colours.line), StrokeKind::Inside);
                if !table.is_in_hand(place) {
                    as_button(ui, &response, false, || {
                        say!("table-dropped-card", place = place.0 + 1, card = card.value())
                    });
                    caption(ui, slot.center(), card, 14.0, colours.muted);
                    if response.clicked() {
                        let _ = self.game.play(ui, TableMove::TakeBack(place));
                    }
                    continue;
                }
                touch::draggable(ui, slot);
                as_button(ui, &response, is_picked, || {
                    say!("table-card", place = place.0 + 1, card = card.value())
                });
                match response.interact_pointer_pos() {
                    Some(at) if response.dragged() => {
                        let above = ui.new_child(
                            UiBuilder::new()
                                .layer_id(LayerId::new(Order::Tooltip, Id::unique("dragged card"))),
                        );
                        cards::paint(&above, Rect::from_center_size(at, size), card, colours.accent);
                    }
                    _ if is_picked => {
                        cards::paint(ui, slot.translate(vec2(0.0, -4.0)), card, colours.accent);
                        ui.painter().rect_stroke(
                            slot.translate(vec2(0.0, -4.0)),
                            7,
                            Stroke::new(3.5, colours.accent),
                            StrokeKind::Inside,
                        );
                    }
                    _ => cards::paint(ui, slot, card, colours.blue),
                }
                if matches!(self.game.session.hint(), Some(TableMove::Drop(places)) if places.contains(&place))
                {
                    mark_hint(ui, slot.shrink(1.0));
                }
                if response.clicked() {
                    self.pick(ui, table, place);
                } else if response.drag_stopped() {
                    let_go = response.interact_pointer_pos().map(|at| (place, at));
                }
            }
        });
        let_go
    }

    /// The picked cards as sticks, or else the triangle that lost the game, or else the last that was made.
    fn bench(&self, ui: &mut Ui, table: &Table, height: f32) -> Rect {
        let mut cards: Vec<Card> = self.picked.iter().map(|&place| table.card(place)).collect();
        cards.sort_unstable();
        let mistake =
            self.game.session.mistake().and_then(|step| table.triple_of(step)).filter(|_| cards.is_empty());
        if let Some(triple) = mistake {
            cards = triple.cards().to_vec();
        }
        let names = cards.iter().map(Card::to_string).collect::<Vec<_>>().join(", ");
        let bench =
            drawing(ui, vec2(ui.available_width(), height), || say!("table-bench", cards = names.as_str()));
        let colours = palette(ui);
        ui.painter().rect_filled(
            bench,
            10,
            if mistake.is_some() { colours.tint(colours.orange) } else { colours.well },
        );
        if mistake.is_some() {
            let corner = bench.left_top() + vec2(10.0, 8.0);
            ui.painter().text(
                corner,
                egui::Align2::LEFT_TOP,
                say!("table-bench-mistake"),
                egui::FontId::proportional(14.0),
                colours.orange,
            );
        }
        if let Some((_, last)) = table.dropped().last().filter(|_| cards.is_empty()) {
            cards = last.cards().to_vec();
        }
        if cards.is_empty() {
            caption(ui, bench.center(), say!("table-bench-empty"), 14.0, palette(ui).muted);
        }
        let swung = ((ui.input(|input| input.time) - self.swung_at) / SECONDS_TO_SWING).min(1.0) as f32;
        if swung < 1.0 {
            ui.ctx().request_repaint();
        }
        triangles::sticks(ui, bench, &cards, egui::emath::easing::cubic_out(swung));
        bench
    }

    /// The score, and a place for each triple that the hand has cards for.
    fn triples(&mut self, ui: &mut Ui, table: &Table, height: f32) {
        let hint = self.game.session.hint();
        ui.horizontal(|ui| {
            let finish = ui.add(primary(ui, say!("table-finish")));
            if hint == Some(TableMove::Finish) {
                mark_hint(ui, finish.rect);
            }
            if finish.clicked() || keys::FINISH_HAND.is_pressed(ui) {
                let _ = self.game.play(ui, TableMove::Finish);
                focus::go_to_main_control(ui.ctx());
            }
            ui.label(RichText::new(score_text(table.score())).size(16.0));
        });
        let most = table.places().count() / 3;
        let room = height - layout::target(ui) - 6.0;
        let scale = if is_narrow(ui) {
            tile_scale(ui)
        } else {
            largest_fitting(ui, most, triangles::TILE, room, 2.0)
        };
        layout::flow(ui, 5.0, |ui| {
            for &(places, triple) in table.dropped() {
                let tile = drawn_button(ui, triangles::TILE * scale, false, || {
                    say!("table-take-back", cards = triple.to_string())
                });
                triangles::paint_tile(ui, tile.rect, triple, 1, palette(ui).blue);
                if hint == Some(TableMove::TakeBack(places[0])) {
                    mark_hint(ui, tile.rect.shrink(1.0));
                }
                if tile.on_hover_text(say!("table-take-back-hint")).clicked() {
                    let _ = self.game.play(ui, TableMove::TakeBack(places[0]));
                }
            }
            let empty = if is_narrow(ui) { 0 } else { most - table.dropped().len() };
            for _ in 0..empty {
                triangles::empty_tile(ui, scale);
            }
        });
    }

    fn result(&mut self, ui: &mut Ui, table: &Table) {
        let colours = palette(ui);
        let best = table.best();
        let swap = table.swap();
        let yours = Arrangement {
            triples: table.dropped().iter().map(|held| held.1).collect(),
            leftovers: table.in_hand(),
        };
        card(ui, |ui| {
            self.game.result(ui, say!("table-won"), say!("table-lost"));
            let list =
                |triples: &[Triple]| triples.iter().map(Triple::to_string).collect::<Vec<_>>().join(" ");
            if !swap.made.is_empty() {
                let text = if swap.broken.is_empty() {
                    say!("table-left-in-hand", made = list(&swap.made))
                } else {
                    say!("table-swap", broken = list(&swap.broken), made = list(&swap.made))
                };
                ui.label(RichText::new(text).size(15.5));
            }
        });
        // The best that is nearest to the player's own, so that the swap is all that differs.
        let mut nearest = Arrangement { triples: yours.triples.clone(), leftovers: Vec::new() };
        for broken in &swap.broken {
            nearest
                .triples
                .iter()
                .position(|triple| triple == broken)
                .map(|index| nearest.triples.remove(index));
        }
        nearest.triples.extend(&swap.made);
        let sides = [
            (say!("table-yours", score = score_text(table.score())), &yours, &swap.broken, colours.blue),
            (say!("table-best", score = score_text(best.score())), &nearest, &swap.made, colours.accent),
        ];
        layout::pair(ui, 620.0, 0.5, |ui, side| {
            let (heading, arrangement, changed, colour) = &sides[side];
            card(ui, |ui| {
                ui.label(RichText::new(heading).size(17.0));
                let scale = tile_scale(ui);
                layout::flow(ui, 8.0, |ui| {
                    for triple in &arrangement.triples {
                        let tile = triangles::tile(ui, *triple, 1, scale, *colour);
                        if changed.contains(triple) {
                            mark_hint(ui, tile.shrink(2.0));
                        }
                    }
                });
                if !arrangement.leftovers.is_empty() {
                    section(ui, &say!("triples-row-left-over"));
                    cards::row(ui, &arrangement.leftovers, 30.0 * scale, colours.muted);
                }
            });
        });
    }
}

/// Four to a row.
fn tile_scale(ui: &Ui) -> f32 {
    ((ui.available_width() - 26.0) / 4.0 / triangles::TILE.x).clamp(0.72, 1.3)
}

fn score_text(score: Score) -> String {
    say!("triples-score", perfect = score.perfect, common = score.common)
}

fn hint_text(table: &Table, step: TableMove) -> String {
    match step {
        TableMove::Drop(places) => {
            let [low, middle, high] = places.map(|place| table.card(place).value());
            say!("table-hint-drop", low, middle, high)
        }
        TableMove::TakeBack(_) => say!("table-hint-take-back"),
        TableMove::Finish => say!("table-hint-finish"),
    }
}
