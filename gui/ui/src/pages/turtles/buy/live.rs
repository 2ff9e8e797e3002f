//! A round as the seller opens it.

use egui::{RichText, Ui, vec2};
use ternion_engine::say;
use ternion_engine::task::{Derived, Jobs};
use ternion_engine::turtles::{
    KeptSeller, LiveRound, LoggedRound, Luck, MOST_BOUGHT, Stock, WorkOutOdds, named_earning,
};
use ternion_engine::words::Message;

use super::correction;
use crate::pages::turtles::shell::Shell;
use crate::pages::turtles::{grid, house_rules, tally};
use crate::theme::{is_narrow, palette};
use crate::widgets::field::number_field;
use crate::widgets::{caption, drawing, finding, layout};

#[derive(Default)]
pub struct LiveView {
    from_here: Derived<WorkOutOdds>,
    from_the_start: Derived<WorkOutOdds>,
    /// A purchase that is half typed may end the round, and must still go to it.
    is_correcting: bool,
}

impl LiveView {
    /// Returns news of a change that can be undone.
    pub fn show(&mut self, ui: &mut Ui, kept: &mut KeptSeller, jobs: &mut Jobs) -> Option<Message> {
        let live = kept.live();
        let mut round = kept.round().clone();
        let stock = &round.terms().rules.stock;
        self.progress(ui, &live, round.bought, jobs);
        layout::pair(ui, 0.0, if is_narrow(ui) { 0.6 } else { 0.5 }, |ui, side| {
            if side == 1 {
                return news(ui, &live, &round);
            }
            let side = (layout::room_below(ui) - 66.0).clamp(150.0, 480.0).min(ui.available_width()).floor();
            grid::show(ui, side, &live.grid(), Some(stock));
        });
        ui.horizontal(|ui| self.order(ui, kept, live.game.is_over()));
        ui.push_id("due", |ui| {
            if live.game.is_over() {
                tally::sum(ui, &live.sources());
                turtles_due(ui, &live, stock);
            }
        });
        let is_outdated = !live.game.is_over() && correction::offer_present_terms(ui, &mut round, kept);
        is_outdated.then(|| correction::apply(kept, round))
    }

    fn order(&mut self, ui: &mut Ui, kept: &mut KeptSeller, is_over: bool) {
        let is_next = is_over && !self.is_correcting;
        let round = kept.round();
        let (mut bought, lucky) = if is_next { kept.next_order() } else { (round.bought, round.lucky) };
        let stock = if is_next { &kept.rules.stock } else { &round.terms().rules.stock };
        let name = if is_next { say!("live-next-bought") } else { say!("live-bought") };
        self.is_correcting = number_field(ui, name, &mut bought, 1..=MOST_BOUGHT).has_focus() && !is_next;
        let lucky = lucky.map(|lucky| house_rules::colour_menu(ui, say!("live-lucky-colour"), stock, lucky));
        if is_next {
            kept.set_next_order(bought, lucky);
        } else {
            kept.set_round(bought, lucky);
        }
    }

    fn progress(&mut self, ui: &mut Ui, live: &LiveRound, bought: u32, jobs: &mut Jobs) {
        let game = &live.game;
        let colours = palette(ui);
        let detail = if game.is_over() {
            finding(ui, say!("live-due", turtles = game.opened()), colours.accent);
            let odds = self.from_the_start.get(jobs, WorkOutOdds::new(*game.terms(), bought));
            odds.map(|odds| {
                Luck::of(game.opened() as usize, &odds)
                    .map_or_else(|| say!("luck-unknown"), |luck| luck.message().to_string())
            })
        } else {
            finding(ui, say!("live-standing", opened = game.opened(), owed = game.owed()), colours.text);
            self.from_here.get(jobs, WorkOutOdds::of(game.clone())).map(|odds| match odds.mean {
                Some(mean) => say!("live-expected", mean = format!("{mean:.1}")),
                None => say!("live-unending"),
            })
        };
        ui.label(detail.unwrap_or_else(|| say!("answer-pending")));
    }
}

/// What the last box earned.
fn news(ui: &mut Ui, live: &LiveRound, round: &LoggedRound) {
    let colours = palette(ui);
    let size = if is_narrow(ui) { 13.0 } else { 18.0 };
    let mut tell = |text: String, colour| drop(ui.label(RichText::new(text).size(size).color(colour)));
    for &(pattern, boxes) in &live.news {
        tell(named_earning(pattern, boxes, round).to_string(), colours.gold);
    }
    if live.surplus > 0 {
        tell(say!("live-surplus", boxes = live.surplus), colours.error);
    } else if live.game.opened() == 0 {
        tell(say!("live-instruction"), colours.muted);
    } else if live.news.is_empty() && live.grid().checked.is_some() {
        tell(say!("live-no-match"), colours.muted);
    }
}

/// What should be in the parcel.
fn turtles_due(ui: &mut Ui, live: &LiveRound, stock: &Stock) {
    layout::flow(ui, 4.0, |ui| {
        for (&colour, &turtles) in &live.turtles {
            let rect = drawing(ui, vec2(54.0, 66.0), || {
                say!("live-due-colour", colour = stock.label(colour), turtles)
            });
            grid::turtle(ui, rect.center_top() + vec2(0.0, 24.0), 46.0, Shell::named(stock, colour));
            caption(ui, rect.center_bottom() - vec2(0.0, 9.0), format!("×{turtles}"), 14.0, palette(ui).text);
        }
    });
}
