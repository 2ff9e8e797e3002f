//! The Play view: marching the armies by mouse or keyboard.

use std::collections::BTreeSet;

use egui::{Button, Key, Modifiers, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use num_bigint::BigUint;
use ternion_core::maximus::{Army, Country};
use ternion_engine::maximus::{Campaign, Standing, WeighCampaign, illegal_move, march};
use ternion_engine::task::{Derived, Jobs};
use ternion_engine::words::{Message, abridged};
use ternion_engine::{message, say};

use super::board::{Board, Layout};
use crate::theme::palette;
use crate::widgets::field::number_field;
use crate::widgets::{card, keys_are_free};

/// A route with up to this many moves left is finished move by move, and a longer one at once.
const MOST_MOVES_SHOWN: u32 = 100;
const SECONDS_A_MOVE: f64 = 0.25;

#[derive(Default)]
pub struct PlayView {
    campaign: Campaign,
    earlier: Vec<Campaign>,
    later: Vec<Campaign>,
    standing: Derived<WeighCampaign>,
    /// The army that has been picked up.
    held: Option<Army>,
    /// A hint, or the rule that forbade the last move.
    remark: Option<Result<Message, Message>>,
    /// While the route is being finished, when the next move is due.
    finishing: Option<f64>,
    army_to_flip: u32,
}

impl PlayView {
    pub fn show(&mut self, ui: &mut Ui, armies: u32, jobs: &mut Jobs) {
        if self.campaign.position.len() != armies as usize {
            *self = Self {
                campaign: Campaign::new(armies, BTreeSet::new()),
                army_to_flip: armies,
                ..Self::default()
            };
        }
        self.keep_finishing(ui);
        let before = self.campaign.clone();
        let standing = self.standing.get(jobs, WeighCampaign(before.clone()));
        card(ui, |ui| {
            if let Some(standing) = &standing {
                scoreboard(ui, standing);
            }
            self.buttons(
                ui,
                standing.as_ref().filter(|_| self.standing.is_fresh()).map(|standing| &standing.left),
            );
            match &self.remark {
                Some(Ok(hint)) => ui.colored_label(palette(ui).accent, hint.to_string()),
                Some(Err(rule)) => ui.colored_label(palette(ui).error, rule.to_string()),
                None if self.held.is_some() => ui.weak(say!("play-pick-country")),
                None => ui.weak(say!("play-pick-army")),
            };
            let board = |orders: ternion_core::maximus::Orders<'_>| {
                Board { position: &self.campaign.position, orders, lit: self.held }.show(ui)
            };
            let layout = self.campaign.with_orders(board);
            self.countries(ui, &layout);
            self.flipping(ui, armies, standing.as_deref());
        });
        if self.campaign != before {
            ui.ctx().request_repaint();
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            let later = self.turn_to(earlier);
            self.later.push(later);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.later.pop() {
            let earlier = self.turn_to(later);
            self.earlier.push(earlier);
        }
    }

    fn advance(&mut self, next: Campaign) {
        self.later = vec![next];
        self.redo();
    }

    fn turn_to(&mut self, campaign: Campaign) -> Campaign {
        (self.held, self.remark, self.finishing) = (None, None, None);
        std::mem::replace(&mut self.campaign, campaign)
    }

    fn buttons(&mut self, ui: &mut Ui, left: Option<&BigUint>) {
        let left = left.filter(|&left| *left > BigUint::ZERO);
        ui.horizontal_wrapped(|ui| {
            let mut wants = |name: String, key: Key, enabled: bool| {
                let clicked = ui
                    .add_enabled(enabled, Button::new(name))
                    .on_hover_text(say!("play-key", key = key.name()))
                    .clicked();
                clicked || enabled && pressed(ui, key)
            };
            if wants(say!("play-hint"), Key::H, left.is_some()) {
                self.remark =
                    self.campaign.hint().map(|hint| Ok(message!("play-hint-is", march = march(hint))));
            }
            if wants(say!("play-undo"), Key::U, !self.earlier.is_empty()) {
                self.undo();
            }
            if let (true, Some(left)) = (wants(say!("play-finish"), Key::F, left.is_some()), left) {
                let is_shown = *left <= MOST_MOVES_SHOWN.into();
                self.advance(if is_shown { self.campaign.clone() } else { self.campaign.finished(left) });
                self.finishing = is_shown.then_some(0.0);
            }
            if wants(say!("play-restart"), Key::R, !self.earlier.is_empty()) {
                self.advance(Campaign::new(
                    self.campaign.position.len() as u32,
                    self.campaign.flipped.clone(),
                ));
            }
        });
        if self.finishing.is_some() {
            ui.ctx().request_repaint_after_secs(SECONDS_A_MOVE as f32 / 4.0);
        }
    }

    fn keep_finishing(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        if self.finishing.take_if(|due| now >= *due).is_some()
            && let Some(next) =
                self.campaign.hint().and_then(|hint| self.campaign.after_march(hint.army, hint.to).ok())
        {
            (self.campaign, self.finishing) = (next, Some(now + SECONDS_A_MOVE));
        }
    }

    fn countries(&mut self, ui: &Ui, layout: &Layout) {
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let pressed_at = ui.input(|input| input.pointer.press_origin()).or(pointer);
        for ((country, &land), key) in
            Country::ALL.into_iter().zip(&layout.lands).zip([Key::Num0, Key::Num1, Key::Num2])
        {
            let response = ui.interact(land, ui.scope_id().with(country), Sense::click_and_drag());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, say!("play-country", country = country.number()))
            });
            if response.has_focus() || response.contains_pointer() {
                ui.painter().rect_stroke(land, 10, Stroke::new(1.5, palette(ui).accent), StrokeKind::Inside);
            }
            let aimed_at = pressed_at
                .filter(|_| response.contains_pointer() || response.dragged())
                .and_then(|at| layout.army_at(at));
            if response.drag_started() {
                self.held = None;
            }
            if response.clicked() || response.drag_started() {
                self.pick(country, aimed_at);
            } else if pressed(ui, key) {
                self.pick(country, None);
            } else if response.drag_stopped()
                && self.held.is_some()
                && let Some(target) =
                    pointer.and_then(|at| layout.lands.iter().position(|land| land.contains(at)))
                && Country::ALL[target] != country
            {
                self.pick(Country::ALL[target], None);
            } else {
                continue;
            }
            ui.ctx().request_repaint();
        }
    }

    /// Picks up an army in `country`, or marches the one that is held there.
    fn pick(&mut self, country: Country, aimed_at: Option<Army>) {
        (self.remark, self.finishing) = (None, None);
        match self.held.take() {
            None => {
                self.held = aimed_at.or(self.campaign.top_of(country));
                let refusal = || Err(message!("play-no-army", country = country.number()));
                self.remark = self.held.is_none().then(refusal);
            }
            Some(army) if self.campaign.country_of(army) == country => {}
            Some(army) => match self.campaign.after_march(army, country) {
                Ok(next) => self.advance(next),
                Err(rule) => self.remark = Some(Err(illegal_move(army, country, rule))),
            },
        }
    }

    fn flipping(&mut self, ui: &mut Ui, armies: u32, standing: Option<&Standing>) {
        ui.horizontal_wrapped(|ui| {
            number_field(ui, say!("maximus-army"), &mut self.army_to_flip, 1..=armies);
            if let (true, Some(army)) = (ui.button(say!("play-flip")).clicked(), Army::new(self.army_to_flip))
            {
                self.advance(self.campaign.after_flip(army));
            }
            if let Some(standing) = standing.filter(|_| !self.campaign.flipped.is_empty()) {
                let flipped: Vec<_> =
                    self.campaign.flipped.iter().map(|army| army.number().to_string()).collect();
                let moves = abridged(&standing.whole_route);
                ui.colored_label(palette(ui).gold, say!("play-flipped", armies = flipped.join(", "), moves));
            }
        });
    }
}

fn pressed(ui: &Ui, key: Key) -> bool {
    keys_are_free(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

fn scoreboard(ui: &mut Ui, standing: &Standing) {
    let colours = palette(ui);
    let waste = if standing.wasted > BigUint::ZERO { colours.orange } else { colours.muted };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 20.0;
        for (score, colour) in [
            (say!("play-left", moves = abridged(&standing.left)), colours.accent),
            (say!("play-made", moves = abridged(&standing.made)), colours.text),
            (say!("play-wasted", moves = abridged(&standing.wasted)), waste),
        ] {
            ui.add(egui::Label::new(RichText::new(score).size(17.0).color(colour)).extend());
        }
        if standing.left == BigUint::ZERO {
            ui.label(RichText::new(say!("play-reached")).size(17.0).color(colours.gold));
        }
    });
}
