//! The selected stock as a row of cards for each player, to deal to, change and drag.

use egui::{
    Button, DragAndDrop, Id, LayerId, Order, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    vec2,
};
use ternion_core::triples::{Card, Player};
use ternion_engine::cases::CaseList;
use ternion_engine::say;
use ternion_engine::task::Shared;
use ternion_engine::triples::{Drafts, HandsChange, Slot, StockChange, Stocks};

use super::cards;
use crate::theme::{is_narrow, palette};
use crate::widgets::touch::{Gesture, gesture};
use crate::widgets::{as_button, caption, strip::Strip};

const GAP: f32 = 3.0;
/// Each change copies the stock, within a frame.
const MOST_CARDS: usize = 200_000;

/// What a drag carries.
#[derive(Clone, Copy)]
enum Carried {
    New(Card),
    From(Slot, Card),
}

/// What a click on a value does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Aim {
    #[default]
    DealInTurn,
    DealTo(Player),
    Change(Slot),
}

#[derive(Default)]
pub struct StockEditor {
    drafts: Drafts,
    /// What they last followed.
    seen: Option<(Shared<Stocks>, usize)>,
    is_too_long: bool,
    aim: Aim,
    strip: Strip,
}

impl StockEditor {
    pub fn follow(&mut self, stocks: &Shared<Stocks>, case: Option<usize>) {
        let seen = case.filter(|&case| case < stocks.cases());
        self.is_too_long = seen.is_some_and(|case| stocks.stock(case).len() > MOST_CARDS);
        let seen = seen.filter(|_| !self.is_too_long).map(|case| (stocks.clone(), case));
        if let Some((_, case)) = seen.as_ref().filter(|_| seen != self.seen)
            && !self.drafts.is_of(*case, stocks.stock(*case))
        {
            self.drafts.turn_to(*case, stocks.stock(*case));
            (self.aim, self.strip) = Default::default();
        }
        self.seen = seen;
    }

    pub fn can_undo(&self) -> bool {
        self.seen.is_some() && self.drafts.can_undo()
    }

    pub fn undo(&mut self) -> bool {
        self.seen.is_some() && self.drafts.undo()
    }

    /// `drawn` is how far the replay has got, unless it is at its end.
    pub fn show(&mut self, ui: &mut Ui, drawn: Option<usize>) -> Option<StockChange> {
        if self.seen.is_none() {
            ui.weak(if self.is_too_long {
                say!("triples-editor-too-long", most = MOST_CARDS)
            } else {
                say!("editor-no-case")
            });
            return None;
        }
        let size = if is_narrow(ui) { vec2(44.0, 52.0) } else { vec2(24.0, 33.0) };
        let columns = ((ui.available_width() + GAP) / (size.x + GAP)) as usize - 1;
        let longest =
            Player::BOTH.map(|player| self.drafts.hands().cards(player).len()).into_iter().max().unwrap_or(0);
        self.strip.follow(drawn.map(|drawn| drawn.saturating_sub(1) / 2));
        let shown = self.strip.page(columns, longest);
        let mut change = None;
        ui.spacing_mut().item_spacing.y = GAP + 1.0;
        for player in Player::BOTH {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                change = change.or(self.deal_button(ui, player, size));
                for index in shown.start..shown.end.min(self.drafts.hands().cards(player).len()) {
                    change = change.or(self.card(ui, Slot { player, index }, size, drawn));
                }
                let rest = ui.allocate_response(vec2(ui.available_width().max(0.0), size.y), Sense::hover());
                change = change.or(dropped_on(ui, &rest, self.drafts.hands().end(player)));
            });
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.spacing_mut().button_padding.x = 7.0;
            change = change.or(self.values(ui, size));
            if is_narrow(ui) {
                ui.end_row();
            }
            change = change.or(self.buttons(ui));
            self.strip.buttons(ui, columns, longest);
        });
        self.instruction(ui);
        carry(ui, size);
        self.apply(change?)
    }

    fn apply(&mut self, change: HandsChange) -> Option<StockChange> {
        self.aim = match (change, self.aim) {
            (HandsChange::Insert(slot, _), Aim::Change(_)) => Aim::Change(slot),
            (HandsChange::Remove(_) | HandsChange::Drag { .. } | HandsChange::Clear, Aim::Change(_)) => {
                Aim::DealInTurn
            }
            (_, aim) => aim,
        };
        if let HandsChange::Insert(slot, _) = change {
            self.strip.turn_to(slot.index);
        }
        self.drafts.apply(change)
    }

    /// A second click on what is aimed at goes back to dealing in turn.
    fn aim_at(&mut self, aim: Aim) {
        self.aim = if self.aim == aim { Aim::DealInTurn } else { aim };
    }

    fn deal_button(&mut self, ui: &mut Ui, player: Player, size: Vec2) -> Option<HandsChange> {
        let is_chosen = self.aim == Aim::DealTo(player);
        let response = ui.allocate_response(size, Sense::click());
        as_button(ui, &response, is_chosen, || say!("triples-deal-to", player = player.number()));
        let (colours, colour) = (palette(ui), cards::colour(ui, player));
        let (fill, ink) = if is_chosen { (colour, colours.surface) } else { (colours.tint(colour), colour) };
        ui.painter().rect_filled(response.rect, 5, fill);
        caption(
            ui,
            response.rect.center(),
            say!("triples-owner", player = player.number()),
            if is_narrow(ui) { 15.0 } else { 12.0 },
            ink,
        );
        if response.clicked() {
            self.aim_at(Aim::DealTo(player));
        }
        dropped_on(ui, &response, self.drafts.hands().end(player))
    }

    fn card(&mut self, ui: &mut Ui, slot: Slot, size: Vec2, drawn: Option<usize>) -> Option<HandsChange> {
        let card = self.drafts.hands().card(slot)?;
        let (place, is_chosen) = (slot.place_in_stock(), self.aim == Aim::Change(slot));
        let is_waiting = place >= self.drafts.hands().drawable();
        let response = ui.allocate_response(size, Sense::click_and_drag());
        as_button(ui, &response, is_chosen, || {
            say!(
                "triples-card-of",
                player = slot.player.number(),
                place = slot.index + 1,
                card = card.value()
            )
        });
        pick_up(ui, &response, Carried::From(slot, card));
        let mut face = ui.new_child(UiBuilder::new());
        face.set_opacity(if is_waiting || drawn.is_some_and(|drawn| place >= drawn) { 0.35 } else { 1.0 });
        cards::paint(
            &face,
            response.rect,
            card,
            if is_waiting { palette(ui).muted } else { cards::colour(ui, slot.player) },
        );
        if is_chosen || drawn == Some(place + 1) {
            let colour = if is_chosen { palette(ui).text } else { palette(ui).accent };
            ui.painter().rect_stroke(response.rect, 4, Stroke::new(2.5, colour), StrokeKind::Outside);
        }
        if response.clicked() {
            self.aim_at(Aim::Change(slot));
        }
        dropped_on(ui, &response, slot)
    }

    fn values(&self, ui: &mut Ui, size: Vec2) -> Option<HandsChange> {
        let mut clicked = None;
        for card in Card::all() {
            let response = ui.allocate_response(size, Sense::click_and_drag());
            as_button(ui, &response, false, || match self.aim {
                Aim::Change(_) => say!("triples-change-to", card = card.value()),
                _ => say!("triples-add-card", card = card.value()),
            });
            pick_up(ui, &response, Carried::New(card));
            cards::paint(ui, response.rect, card, palette(ui).muted);
            clicked = clicked.or(response.clicked().then_some(card));
        }
        clicked.map(|card| match self.aim {
            Aim::DealInTurn => {
                HandsChange::Insert(self.drafts.hands().end(self.drafts.hands().next_to_draw()), card)
            }
            Aim::DealTo(player) => HandsChange::Insert(self.drafts.hands().end(player), card),
            Aim::Change(slot) => HandsChange::Replace(slot, card),
        })
    }

    fn buttons(&self, ui: &mut Ui) -> Option<HandsChange> {
        let chosen = if let Aim::Change(slot) = self.aim {
            self.drafts.hands().card(slot).map(|card| (slot, card))
        } else {
            None
        };
        let buttons = [
            (say!("triples-insert"), chosen.map(|(slot, card)| HandsChange::Insert(slot, card))),
            (say!("triples-remove"), chosen.map(|(slot, _)| HandsChange::Remove(slot))),
            (say!("triples-clear"), Some(HandsChange::Clear)),
        ];
        let mut clicked = None;
        for (name, change) in buttons {
            let button = Button::new(name).wrap_mode(egui::TextWrapMode::Extend);
            clicked =
                clicked.or(ui.add_enabled(change.is_some(), button).clicked().then_some(change).flatten());
        }
        clicked
    }

    fn instruction(&self, ui: &mut Ui) {
        let (cards, player) = (self.drafts.hands().waiting(), self.drafts.hands().next_to_draw().number());
        let (words, colour) = match self.aim {
            _ if self.drafts.hands().drawable() == 0 => (say!("triples-editor-empty"), palette(ui).gold),
            _ if cards > 0 => (say!("triples-editor-waiting", cards, player), palette(ui).gold),
            Aim::DealInTurn => (say!("triples-editor-in-turn"), palette(ui).muted),
            Aim::DealTo(player) => {
                (say!("triples-editor-deal-to", player = player.number()), palette(ui).muted)
            }
            Aim::Change(_) => (say!("triples-editor-change"), palette(ui).muted),
        };
        ui.label(egui::RichText::new(words).small().color(colour));
    }
}

/// A finger that is scrolling picks nothing up.
fn pick_up(ui: &Ui, response: &Response, carried: Carried) {
    if response.dragged() && gesture(ui.ctx()) == Gesture::Pointing {
        DragAndDrop::set_payload(ui.ctx(), carried);
    }
}

fn dropped_on(ui: &Ui, response: &Response, to: Slot) -> Option<HandsChange> {
    response.dnd_hover_payload::<Carried>()?;
    ui.painter().vline(
        response.rect.left() - GAP / 2.0,
        response.rect.y_range(),
        Stroke::new(3.0, palette(ui).accent),
    );
    Some(match *response.dnd_release_payload()? {
        Carried::New(card) => HandsChange::Insert(to, card),
        Carried::From(from, _) => HandsChange::Drag { from, to },
    })
}

fn carry(ui: &mut Ui, size: Vec2) {
    let Some((carried, at)) = DragAndDrop::payload::<Carried>(ui.ctx()).zip(ui.ctx().pointer_latest_pos())
    else {
        return;
    };
    let (Carried::New(card) | Carried::From(_, card)) = *carried;
    let above =
        ui.new_child(UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, Id::unique("carried card"))));
    cards::paint(&above, Rect::from_center_size(at, size), card, palette(ui).accent);
}
