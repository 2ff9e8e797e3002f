//! The Play view: marching the armies by mouse or keyboard.

use std::collections::BTreeSet;

use egui::{Button, Key, Modifiers, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use num_bigint::BigUint;
use ternion_core::maximus::{Army, Country};

use super::board::{Board, Layout};
use super::campaign::{Campaign, Standing};
use crate::jobs::{Derived, Jobs};
use crate::theme::palette;
use crate::widgets::{card, keys_are_free, number_field};
use crate::words::shortened;

/// A route with up to this many moves left is finished move by move, and a longer one at once.
const MOST_MOVES_SHOWN: u32 = 100;
const SECONDS_A_MOVE: f64 = 0.25;

#[derive(Default)]
pub struct PlayView {
    campaign: Campaign,
    earlier: Vec<Campaign>,
    standing: Derived<Campaign, Standing>,
    /// The army that has been picked up.
    held: Option<Army>,
    /// A hint, or the rule that forbade the last move.
    remark: Option<Result<String, String>>,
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
        let campaign = before.clone();
        let standing =
            self.standing.get(jobs, "Counting the moves left", before.clone(), move |_| campaign.standing());
        card(ui, |ui| {
            if let Some(standing) = &standing {
                scoreboard(ui, standing);
            }
            self.buttons(
                ui,
                standing.as_ref().filter(|_| self.standing.is_fresh()).map(|standing| &standing.left),
            );
            match &self.remark {
                Some(Ok(hint)) => ui.colored_label(palette(ui).accent, hint),
                Some(Err(rule)) => ui.colored_label(palette(ui).error, rule),
                None if self.held.is_some() => ui.weak("Now pick the country to march to."),
                None => ui.weak("Click an army and then a country, or drag. Or press 0, 1 or 2 for each."),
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

    fn advance(&mut self, next: Campaign) {
        self.earlier.push(std::mem::replace(&mut self.campaign, next));
        (self.held, self.remark, self.finishing) = (None, None, None);
    }

    fn buttons(&mut self, ui: &mut Ui, left: Option<&BigUint>) {
        let left = left.filter(|&left| *left > BigUint::ZERO);
        ui.horizontal_wrapped(|ui| {
            let mut wants = |name: &str, key: Key, enabled: bool| {
                let clicked = ui
                    .add_enabled(enabled, Button::new(name))
                    .on_hover_text(format!("Key: {}", key.name()))
                    .clicked();
                clicked || enabled && pressed(ui, key)
            };
            if wants("Hint", Key::H, left.is_some()) {
                self.remark = self.campaign.hint().map(|hint| Ok(format!("Hint: {hint}.")));
            }
            if wants("Undo move", Key::U, !self.earlier.is_empty())
                && let Some(earlier) = self.earlier.pop()
            {
                (self.campaign, self.held, self.remark, self.finishing) = (earlier, None, None, None);
            }
            if let (true, Some(left)) = (wants("Finish the route", Key::F, left.is_some()), left) {
                let is_shown = *left <= MOST_MOVES_SHOWN.into();
                self.advance(if is_shown { self.campaign.clone() } else { self.campaign.finished(left) });
                self.finishing = is_shown.then_some(0.0);
            }
            if wants("Start again", Key::R, !self.earlier.is_empty()) {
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
                WidgetInfo::labeled(Role::Button, true, format!("Country {}", country.number()))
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
        let position = &self.campaign.position;
        (self.remark, self.finishing) = (None, None);
        match self.held.take() {
            None => {
                self.held = aimed_at
                    .or_else(|| Army::new(position.iter().rposition(|&place| place == country)? as u32 + 1));
                self.remark =
                    self.held.is_none().then(|| Err(format!("C{} has no army to march.", country.number())));
            }
            Some(army) if position[army.number() as usize - 1] == country => {}
            Some(army) => match self.campaign.after_march(army, country) {
                Ok(next) => self.advance(next),
                Err(rule) => {
                    self.remark = Some(Err(format!(
                        "Army {} can't march to C{}: {rule}.",
                        army.number(),
                        country.number()
                    )));
                }
            },
        }
    }

    fn flipping(&mut self, ui: &mut Ui, armies: u32, standing: Option<&Standing>) {
        ui.horizontal_wrapped(|ui| {
            number_field(ui, "Army", &mut self.army_to_flip, 1..=armies);
            if let (true, Some(army)) =
                (ui.button("Flip its direction").clicked(), Army::new(self.army_to_flip))
            {
                self.advance(self.campaign.after_flip(army));
            }
            if let Some(standing) = standing.filter(|_| !self.campaign.flipped.is_empty()) {
                let flipped: Vec<_> =
                    self.campaign.flipped.iter().map(|army| army.number().to_string()).collect();
                let moves = shortened(&standing.whole_route.to_string());
                ui.colored_label(
                    palette(ui).gold,
                    format!("With {} flipped, the whole route takes {moves} moves.", flipped.join(", ")),
                );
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
        for (name, moves, colour) in [
            ("Fewest moves left", &standing.left, colours.accent),
            ("Made", &standing.made, colours.text),
            ("Wasted", &standing.wasted, waste),
        ] {
            ui.add(
                egui::Label::new(
                    RichText::new(format!("{name}: {}", shortened(&moves.to_string())))
                        .size(17.0)
                        .color(colour),
                )
                .extend(),
            );
        }
        if standing.left == BigUint::ZERO {
            ui.label(RichText::new("Maximus is reached!").size(17.0).color(colours.gold));
        }
    });
}
