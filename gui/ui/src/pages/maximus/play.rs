//! The Play view: marching the armies by click, drag or keys.

use egui::{RichText, Sense, Stroke, StrokeKind, Ui};
use num_bigint::BigUint;
use ternion_core::maximus::{Army, Country, Move};
use ternion_engine::maximus::{Campaign, CampaignMove, Forbidden, MoveCounts, WeighCampaign, march};
use ternion_engine::play::Playable;
use ternion_engine::state::PageState;
use ternion_engine::task::{Derived, Jobs};
use ternion_engine::words::{ListOf, Message, abridged};
use ternion_engine::{message, say};

use super::board::{Board, BoardPlan};
use crate::theme::palette;
use crate::widgets::field::number_field;
use crate::widgets::game::GameFrame;
use crate::widgets::{as_button, card, focus, keys, layout, touch};

pub struct PlayView {
    pub game: GameFrame<Campaign>,
    counts: Derived<WeighCampaign>,
    /// The army that has been picked up, and whether a drag did it.
    held: Option<Army>,
    is_dragging: bool,
    army_to_flip: u32,
}

impl PlayView {
    pub fn new(page: &PageState) -> Self {
        Self {
            game: GameFrame::new(page),
            counts: Derived::default(),
            held: None,
            is_dragging: false,
            army_to_flip: u32::MAX,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, jobs: &mut Jobs) {
        if self.game.update(ui, jobs) || keys::LET_GO.is_pressed(ui) {
            self.held = None;
        }
        let campaign = self.game.session.position().clone();
        let counts = self.counts.get(jobs, WeighCampaign(campaign.clone()));
        let can_flip = self.game.session.origin().is_from_input && !campaign.is_over();
        self.game.title(ui, say!("campaign-goal"));
        card(ui, |ui| {
            ui.push_id("news", |ui| self.news(ui, &campaign, counts.as_deref()));
            let carried_at = ui.ctx().pointer_latest_pos().filter(|_| self.is_dragging);
            let room_to_leave = if can_flip { layout::target(ui) + 6.0 } else { 0.0 };
            let plan = campaign.with_orders(|orders| {
                Board { orders, carried_at, room_to_leave, ..Board::new(&campaign.position, self.held) }
                    .show(ui)
            });
            if let Some(CampaignMove::March(army, to)) = self.game.session.hint() {
                plan.point_the_way(ui, army, to);
            }
            if !campaign.is_over() {
                self.countries(ui, &campaign, &plan);
            }
            if can_flip {
                ui.horizontal_wrapped(|ui| self.flipping(ui, &campaign, counts.as_deref()));
            }
        });
    }

    fn news(&mut self, ui: &mut Ui, campaign: &Campaign, counts: Option<&MoveCounts>) {
        let Some(counts) = counts else { return drop(ui.weak(say!("answer-pending"))) };
        if campaign.is_over() {
            let won = if campaign.has_kept_its_orders() {
                say!("campaign-won")
            } else {
                say!("campaign-won-flipping")
            };
            let lost = say!("campaign-lost", wasted = moves(&counts.wasted));
            self.game.result(ui, won, lost);
            if counts.skipped > BigUint::ZERO {
                ui.label(say!("campaign-skipped", moves = moves(&counts.skipped)));
            }
        }
        scoreboard(ui, counts);
        if !campaign.is_over() {
            let instruction = match self.held_march(campaign) {
                Some(Move { army, to, .. }) => {
                    say!("campaign-pick-country", army = army.number(), to = to.number())
                }
                None => say!("campaign-pick-army"),
            };
            let hint = |step| match step {
                CampaignMove::March(army, _) => campaign
                    .march_of(army)
                    .map(|best| say!("sentence", text = march(best)))
                    .unwrap_or_default(),
                CampaignMove::Flip(_) | CampaignMove::SkipToTheEnd => String::new(),
            };
            self.game.status(ui, hint, instruction);
        }
    }

    pub fn figure(&self, ui: &mut Ui) {
        let campaign = self.game.session.position();
        campaign.with_orders(|orders| Board { orders, ..Board::new(&campaign.position, None) }.show(ui));
    }

    fn held_march(&self, campaign: &Campaign) -> Option<Move> {
        campaign.march_of(self.held?)
    }

    fn countries(&mut self, ui: &Ui, campaign: &Campaign, plan: &BoardPlan) {
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let pressed_at = ui.input(|input| input.pointer.press_origin()).or(pointer);
        let key = keys::COUNTRY.pressed(ui).map(|index| Country::ALL[index]);
        self.is_dragging = false;
        for (country, land) in Country::ALL.into_iter().zip(plan.lands) {
            let response = ui.interact(land, egui::Id::unique(("country", country)), Sense::click_and_drag());
            country
                .top_army(&campaign.position)
                .and_then(|army| plan.place_of(army))
                .inspect(|&army| touch::draggable(ui, army));
            as_button(ui, &response, false, || say!("campaign-country", country = country.number()));
            focus::main_control(&response);
            if self.held_march(campaign).is_some_and(|march| march.to == country) {
                ui.painter().rect_stroke(land, 10, Stroke::new(2.5, palette(ui).accent), StrokeKind::Inside);
            }
            let aimed_at = pressed_at
                .filter(|_| response.contains_pointer() || response.dragged())
                .and_then(|at| plan.army_at(at));
            self.is_dragging |= response.dragged();
            let is_lifted = response.drag_started() && touch::gesture(ui.ctx()) != touch::Gesture::Scrolling;
            self.held.take_if(|_| is_lifted);
            if response.clicked() || is_lifted {
                self.pick(ui, campaign, country, aimed_at);
            } else if key == Some(country) {
                self.pick(ui, campaign, country, None);
            } else if response.drag_stopped()
                && touch::gesture(ui.ctx()) != touch::Gesture::Scrolling
                && self.held.is_some()
                && let Some(target) =
                    pointer.and_then(|at| plan.lands.iter().position(|land| land.contains(at)))
                && Country::ALL[target] != country
            {
                self.pick(ui, campaign, Country::ALL[target], None);
            }
        }
    }

    /// Picks up an army in `country`, or marches the one that is held there.
    fn pick(&mut self, ui: &Ui, campaign: &Campaign, country: Country, aimed_at: Option<Army>) {
        self.game.session.stop();
        let complaint = match self.held.take() {
            None => match aimed_at.or(country.top_army(&campaign.position)) {
                Some(army) => {
                    let obstacle = campaign.obstacle_to(army);
                    self.held = obstacle.is_none().then_some(army);
                    obstacle.map(Forbidden::message)
                }
                None => Some(message!("campaign-no-army", country = country.number())),
            },
            Some(army) if campaign.march_of(army).is_some_and(|march| march.from == country) => None,
            Some(army) => {
                self.game.play(ui, CampaignMove::March(army, country)).err().map(Forbidden::message)
            }
        };
        self.game.complain(ui, complaint);
    }

    fn flipping(&mut self, ui: &mut Ui, campaign: &Campaign, counts: Option<&MoveCounts>) {
        let armies = campaign.position.len() as u32;
        let mut number = self.army_to_flip.min(armies);
        if number_field(ui, say!("maximus-army"), &mut number, 1..=armies).changed() {
            self.army_to_flip = number;
        }
        if let (true, Some(army)) = (ui.button(say!("campaign-flip")).clicked(), Army::new(number)) {
            let _ = self.game.play(ui, CampaignMove::Flip(army));
        }
        if let Some(counts) = counts.filter(|_| !campaign.flipped.is_empty()) {
            let armies = ListOf::Names.join_texts(&campaign.flipped);
            ui.colored_label(
                palette(ui).gold,
                say!("campaign-flipped", armies, moves = moves(&counts.whole_route)),
            );
        }
    }
}

/// As "1 move" or "49 moves".
fn moves(count: &BigUint) -> Message {
    message!("campaign-moves", moves = abridged(count), plural = u8::try_from(count).unwrap_or(u8::MAX))
}

fn scoreboard(ui: &mut Ui, counts: &MoveCounts) {
    let colours = palette(ui);
    let waste = if counts.wasted > BigUint::ZERO { colours.orange } else { colours.muted };
    let size = if crate::theme::is_narrow(ui) { 14.0 } else { 17.0 };
    layout::flow(ui, 2.0, |ui| {
        ui.spacing_mut().item_spacing.x = size;
        for (score, colour) in [
            (say!("campaign-left", moves = abridged(&counts.left)), colours.accent),
            (say!("campaign-made", moves = abridged(&counts.made)), colours.text),
            (say!("campaign-wasted", moves = abridged(&counts.wasted)), waste),
        ] {
            ui.label(RichText::new(score).size(size).color(colour));
        }
    });
}
