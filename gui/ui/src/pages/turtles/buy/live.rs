//! A round as the seller opens it, and the log of those before.

use egui::{Button, RichText, Ui, vec2};
use ternion_engine::say;
use ternion_engine::task::{Derived, Jobs};
use ternion_engine::turtles::{KeptSeller, LiveRound, Luck, MOST_BOUGHT, Stock, WorkOutOdds, named_earning};

use crate::pages::page::{Context, Request};
use crate::pages::turtles::shell::Shell;
use crate::pages::turtles::{grid, house_rules, tally};
use crate::theme::{is_narrow, palette};
use crate::widgets::field::number_field;
use crate::widgets::{caption, card, drawing, figure_table, finding, layout, section};

const MOST_ROUNDS_LISTED: usize = 10;

#[derive(Default)]
pub struct LiveView {
    from_here: Derived<WorkOutOdds>,
    from_the_start: Derived<WorkOutOdds>,
}

impl LiveView {
    pub fn show(&mut self, ui: &mut Ui, kept: &mut KeptSeller, cx: &mut Context<'_>) {
        let live = kept.live();
        card(ui, |ui| {
            self.progress(ui, &live, kept.round().bought, cx.jobs);
            layout::pair(ui, 0.0, if is_narrow(ui) { 0.6 } else { 0.5 }, |ui, side| {
                if side == 1 {
                    return news(ui, &live, &kept.rules.stock);
                }
                let side =
                    (layout::room_below(ui) - 66.0).clamp(150.0, 480.0).min(ui.available_width()).floor();
                grid::show(ui, side, &live.grid(), |colour| Shell::in_stock(&kept.rules.stock, colour));
            });
            ui.horizontal(|ui| purchase(ui, kept));
            ui.push_id("due", |ui| {
                if live.game.is_over() {
                    tally::sum(ui, &live.sources());
                    turtles_due(ui, &live, &kept.rules.stock);
                }
            });
        });
        card(ui, |ui| log(ui, kept, &live, cx));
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

fn purchase(ui: &mut Ui, kept: &mut KeptSeller) {
    let mut bought = kept.round().bought;
    let lucky = kept.round().lucky;
    number_field(ui, say!("live-bought"), &mut bought, 1..=MOST_BOUGHT);
    let lucky =
        lucky.map(|lucky| house_rules::pick_lucky(ui, say!("live-lucky-colour"), &kept.rules.stock, lucky));
    kept.set_round(bought, lucky);
}

/// What the last box earned.
fn news(ui: &mut Ui, live: &LiveRound, stock: &Stock) {
    let colours = palette(ui);
    let size = if is_narrow(ui) { 13.0 } else { 18.0 };
    let mut tell = |text: String, colour| drop(ui.label(RichText::new(text).size(size).color(colour)));
    for &(pattern, boxes) in &live.news {
        tell(named_earning(pattern, boxes, stock).to_string(), colours.gold);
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
            let rect = drawing(ui, vec2(48.0, 66.0), || {
                say!("live-due-colour", colour = stock.label(colour), turtles)
            });
            grid::turtle(ui, rect.center_top() + vec2(0.0, 24.0), 46.0, Shell::in_stock(stock, colour));
            caption(ui, rect.center_bottom() - vec2(0.0, 9.0), format!("×{turtles}"), 14.0, palette(ui).text);
        }
    });
}

fn log(ui: &mut Ui, kept: &mut KeptSeller, live: &LiveRound, cx: &mut Context<'_>) {
    let rounds = kept.rounds().count();
    let boxes = kept.rounds().map(|round| round.boxes.len()).sum::<usize>();
    section(ui, &say!("live-log"));
    ui.label(say!("live-log-size", name = kept.title(), rounds, boxes));
    ui.horizontal_wrapped(|ui| {
        if ui.add_enabled(rounds > 0, Button::new(say!("live-export"))).clicked() {
            cx.requests.push(Request::SaveLog(kept.log_as_csv()));
        }
        if ui
            .add_enabled(live.game.opened() > 0 && !live.game.is_over(), Button::new(say!("live-stop")))
            .clicked()
        {
            kept.start_next_round();
        }
    });
    if rounds > 0 && cx.platform.browser().is_some_and(|browser| !browser.has_promised_to_keep()) {
        let back_up = |ui: &mut Ui| ui.button(say!("live-back-up")).clicked();
        let warning = |ui: &mut Ui| drop(ui.colored_label(palette(ui).gold, say!("live-may-be-cleared")));
        if layout::with_buttons(ui, back_up, warning) {
            cx.requests.push(Request::SaveLog(kept.log_as_csv()));
        }
    }
    let latest = kept.rounds().rev().zip((1..=rounds).rev()).take(MOST_ROUNDS_LISTED);
    figure_table(
        ui,
        latest.map(|(round, number)| {
            let bought = round.bought;
            let opened = round.boxes.len();
            let owed = kept.replay(round).game.owed();
            (say!("live-log-round", number), say!("live-log-result", bought, opened, owed))
        }),
    );
}
