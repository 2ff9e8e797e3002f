//! The Triples lesson.

use egui::{RichText, Ui, vec2};
use ternion_core::triples::{Card, Game, Hand, Player, SearchStep};
use ternion_engine::say;
use ternion_engine::triples::{Arrangement, Greedy, SearchFrame, greedy_trap, search_frames, verdict};

use super::{cards, hands, triangles};
use crate::theme::palette;
use crate::widgets::lesson::{Lesson, step, takeaway};
use crate::widgets::{choice, drawing, layout, stepper};

pub const STEPS: usize = 5;
/// Its search has to take a triple back.
const TRICKY_HAND: [u8; 9] = [1, 2, 3, 5, 7, 7, 8, 12, 12];

pub struct LearnView {
    pub lesson: Lesson,
    sides: [usize; 3],
    player: Player,
    method: Greedy,
    /// The example on which the method loses, once the user has asked for one.
    trap: Option<u32>,
    /// The last example that was found, and what for.
    example: Option<((Greedy, u32), Vec<Card>)>,
    /// Whose hand is searched. `None` is the tricky one.
    searched: Option<Player>,
    search: (Vec<Card>, Vec<SearchFrame>),
    frame: usize,
}

impl Default for LearnView {
    fn default() -> Self {
        let player = Player::First;
        let method = Greedy::FromTheBottom;
        Self {
            lesson: Lesson::default(),
            sides: [3, 4, 5],
            player,
            method,
            trap: None,
            example: None,
            searched: Some(player),
            search: Default::default(),
            frame: 0,
        }
    }
}

impl LearnView {
    /// `game` is the user's own, or else a sample.
    pub fn show(&mut self, ui: &mut Ui, game: &Game) {
        match self.lesson.step {
            0 => step(ui, say!("learn-triples-1"), say!("learn-triples-1-text"), |ui| self.three_sticks(ui)),
            1 => step(ui, say!("learn-triples-2"), say!("learn-triples-2-text"), |ui| {
                self.perfect_first(ui, game);
            }),
            2 => step(ui, say!("learn-triples-3"), say!("learn-triples-3-text"), |ui| self.greedy(ui, game)),
            3 => step(ui, say!("learn-triples-4"), say!("learn-triples-4-text"), |ui| self.search(ui, game)),
            _ => {
                step(ui, say!("learn-triples-5"), say!("learn-triples-5-text"), |ui| {
                    ui.label(RichText::new(verdict(game).to_string()).size(17.0));
                });
                hands::both(ui, game, None);
            }
        }
    }

    fn three_sticks(&mut self, ui: &mut Ui) {
        let mut cards = self.sides.map(|side| Card::new(side as u8).unwrap_or(Card::ACE));
        cards.sort_unstable();
        takeaway(ui, triangles::judgement(cards).to_string());
        layout::pair(ui, 560.0, 0.55, |ui, side| {
            if side == 0 {
                let height = if ui.ctx().content_rect().width() < 420.0 {
                    130.0
                } else {
                    (layout::room_below(ui) - 16.0).clamp(170.0, 340.0)
                };
                let rect = drawing(ui, vec2(ui.available_width(), height), || say!("learn-sticks"));
                ui.painter().rect_filled(rect, 10, palette(ui).well);
                return triangles::sticks(ui, rect, &cards, 1.0);
            }
            for (index, length) in self.sides.iter_mut().enumerate() {
                ui.horizontal(|ui| {
                    cards::pile(ui, Card::new(*length as u8).unwrap_or(Card::ACE), 1, 31.0, palette(ui).blue);
                    stepper(
                        ui,
                        &say!("learn-card", place = index + 1),
                        length,
                        1..=Card::KING.value().into(),
                    );
                });
            }
        });
    }

    fn perfect_first(&mut self, ui: &mut Ui, game: &Game) {
        ui.horizontal(|ui| {
            choice(ui, &mut self.player, Player::BOTH.map(|player| (player, hand_name(player))))
        });
        let hand = game.hand(self.player);
        let colour = cards::colour(ui, self.player);
        let spare = Arrangement::spare_cards(hand);
        takeaway(
            ui,
            say!(
                "learn-perfect-sum",
                cards = hand.len(),
                perfect = hand.score().perfect,
                spare = spare.len()
            ),
        );
        ui.small(say!("triples-row-drawn"));
        layout::flow(ui, 6.0, |ui| {
            for card in Card::all().filter(|&card| hand.count(card) > 0) {
                cards::pile(ui, card, hand.count(card), 34.0, colour);
            }
        });
        layout::pair(ui, 560.0, 0.4, |ui, side| {
            if side == 1 {
                ui.small(say!("learn-spare"));
                return cards::row(ui, &spare, 34.0, colour);
            }
            ui.small(say!("learn-perfect"));
            layout::flow(ui, 5.0, |ui| {
                if hand
                    .drops()
                    .perfect()
                    .map(|(triple, times)| triangles::tile(ui, triple, times, 1.0, colour))
                    .count()
                    == 0
                {
                    ui.weak(say!("none"));
                }
            });
        });
    }

    fn greedy(&mut self, ui: &mut Ui, game: &Game) {
        ui.horizontal_wrapped(|ui| {
            if choice(ui, &mut self.method, Greedy::ALL.map(|method| (method, method.name().to_string()))) {
                self.trap = None;
            }
            if ui.button(say!("learn-another-hand")).clicked() {
                self.trap = Some(self.trap.unwrap_or(0) + 1);
            }
        });
        let mut own =
            Player::BOTH.into_iter().map(|player| (player, Arrangement::spare_cards(game.hand(player))));
        let (source, hand) =
            match own.find(|(_, spare)| self.method.loses_on(spare)).filter(|_| self.trap.is_none()) {
                Some((player, spare)) => (say!("learn-greedy-own", player = player.number()), spare),
                None => (say!("learn-greedy-example"), self.example()),
            };
        takeaway(ui, format!("{} {source}", self.method.method()));
        cards::row(ui, &hand, 30.0, palette(ui).muted);
        let greedy = self.method.pack(&hand);
        let best = Arrangement::best(&hand);
        let sides = [
            (say!("learn-greedy-finds", triples = greedy.triples.len()), greedy, palette(ui).orange),
            (say!("learn-best-finds", triples = best.triples.len()), best, palette(ui).accent),
        ];
        layout::pair(ui, 300.0, 0.5, |ui, side| {
            let (title, arrangement, colour) = &sides[side];
            ui.label(RichText::new(title).size(16.0).color(*colour));
            triangles::arrangement(ui, arrangement, (ui.available_width() / 320.0).clamp(0.72, 1.1), *colour);
        });
    }

    fn example(&mut self) -> Vec<Card> {
        let wanted = (self.method, self.trap.unwrap_or(0));
        self.example.take_if(|example| example.0 != wanted);
        self.example.get_or_insert_with(|| (wanted, greedy_trap(wanted.0, wanted.1))).1.clone()
    }

    fn search(&mut self, ui: &mut Ui, game: &Game) {
        let hands = Player::BOTH.map(|player| (Some(player), hand_name(player)));
        ui.horizontal_wrapped(|ui| {
            choice(ui, &mut self.searched, hands.into_iter().chain([(None, say!("learn-tricky-hand"))]))
        });
        let tricky = || TRICKY_HAND.into_iter().filter_map(Card::new).collect();
        let spare = self
            .searched
            .map(|player| game.hand(player))
            .map_or_else(tricky, |hand: &Hand| Arrangement::spare_cards(hand));
        if spare != self.search.0 {
            self.search = (spare.clone(), search_frames(&spare));
            self.frame = 0;
        }
        let frames = &self.search.1;
        let Some(last) = frames.len().checked_sub(1) else {
            return takeaway(ui, say!("learn-search-too-few"));
        };
        stepper(ui, &say!("learn-search-step"), &mut self.frame, 0..=last);
        let frame = &frames[self.frame];
        let event = match (frame.step, frame.taken_back) {
            (SearchStep::AimFor(triples), _) if self.frame == 0 => {
                say!("learn-search-aim", cards = spare.len(), triples)
            }
            (SearchStep::AimFor(triples), _) => say!("learn-search-aim-lower", triples),
            (SearchStep::Drop(triple), _) => say!("learn-search-drop", cards = triple.to_string()),
            (_, triple) => {
                say!("learn-search-back", cards = triple.map(|triple| triple.to_string()).unwrap_or_default())
            }
        };
        let end = match frame.dropped.len() {
            _ if self.frame < last => String::new(),
            0 => say!("learn-search-none"),
            triples => say!("learn-search-done", triples),
        };
        takeaway(ui, say!("learn-search-frame", step = self.frame + 1, steps = last + 1, event, end));
        let colours = palette(ui);
        layout::pair(ui, 560.0, 0.5, |ui, side| {
            if side == 0 {
                ui.small(say!("learn-search-waiting"));
                cards::row(ui, &frame.waiting, 30.0, colours.blue);
                ui.small(say!("learn-search-skipped"));
                return cards::row(ui, &frame.skipped, 30.0, colours.muted);
            }
            ui.small(say!("learn-search-dropped", dropped = frame.dropped.len(), aim = frame.aim));
            triangles::tiles(
                ui,
                &frame.dropped,
                (ui.available_width() / 420.0).clamp(0.72, 1.0),
                colours.blue,
            );
        });
    }
}

fn hand_name(player: Player) -> String {
    say!("triples-player", player = player.number())
}
