//! The Odds view: is the game fair?

use egui::Ui;
use ternion_core::Share;
use ternion_core::triples::{Fairness, Outcome, Player};
use ternion_engine::task::Derived;
use ternion_engine::triples::{Dealing, GAMES, SimulateGames, outcome_name};
use ternion_engine::words::estimate;
use ternion_engine::{message, say};

use crate::pages::page::{Context, Request, View};
use crate::theme::palette;
use crate::widgets::bar::{Part, split_bar};
use crate::widgets::chart::{Chart, Fill, Ink, Style};
use crate::widgets::field::number_field;
use crate::widgets::{card, choice, figure_table, finding, focus, section};

pub struct FairnessView {
    pub dealing: Dealing,
    deals: u64,
    simulation: Derived<SimulateGames>,
}

impl FairnessView {
    pub fn new(dealing: Dealing) -> Self {
        Self { dealing, deals: 0, simulation: Derived::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let simulation = SimulateGames { dealing: self.dealing, with_smaller: true, games: GAMES, seed: 1 };
        let rows = self.simulation.get(cx.jobs, simulation);
        let latest = rows.as_ref().and_then(|rows| rows.last());
        card(ui, |ui| {
            ui.push_id("finding", |ui| summary(ui, latest));
            ui.horizontal_wrapped(|ui| self.controls(ui, cx));
        });
        let (Some(rows), Some((_, fairness))) = (&rows, latest) else { return };
        let odd = results_chart(rows, 1);
        cx.show_charts(ui, &[odd, results_chart(rows, 0), edge_chart(rows)]);
        card(ui, |ui| {
            section(ui, &say!("details"));
            figure_table(
                ui,
                shares(fairness)
                    .map(|(outcome, share)| (outcome_name(outcome).to_string(), estimate(share).to_string())),
            );
            ui.weak(say!("fairness-method", games = GAMES));
        });
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let sizes = self.dealing.sizes();
        focus::main_control(&number_field(ui, say!("fairness-cards"), &mut self.dealing.cards, sizes));
        choice(
            ui,
            &mut self.dealing.from_deck,
            [(true, say!("fairness-deck")), (false, say!("fairness-random"))],
        );
        self.dealing.cards =
            self.dealing.cards.clamp(*self.dealing.sizes().start(), *self.dealing.sizes().end());
        if ui.button(say!("fairness-deal")).clicked() {
            self.deals += 1;
            cx.requests.extend(self.dealing.deal(self.deals).map(Request::Load));
            cx.requests.push(Request::Show(View::Answer));
        }
    }
}

fn summary(ui: &mut Ui, latest: Option<&(u32, Fairness)>) {
    let colours = palette(ui);
    let Some(&(cards, fairness)) = latest else {
        ui.set_min_height(100.0);
        return finding(ui, say!("answer-pending"), colours.muted);
    };
    let [first, ties, second] = shares(&fairness).map(|(_, share)| (share.value() * 100.0).round() as u32);
    let (headline, reason) = if Dealing::favours_the_first(cards) {
        (say!("fairness-odd", cards, first, second), say!("fairness-odd-reason"))
    } else {
        (say!("fairness-even", cards), say!("fairness-even-reason"))
    };
    finding(ui, headline, colours.accent);
    ui.label(reason);
    let part = |percent: u32, colour, labels| Part { size: percent as f32, colour, labels };
    let player = |player: u8, percent| {
        [say!("fairness-part", player, percent), say!("fairness-part-short", player, percent)]
    };
    let tie = [say!("fairness-part-tie", percent = ties), format!("{ties}%")];
    split_bar(
        ui,
        &[
            part(first, colours.blue, player(1, first)),
            part(ties, colours.gold, tie),
            part(second, colours.orange, player(2, second)),
        ],
        None,
    );
}

const fn shares(fairness: &Fairness) -> [(Outcome, Share); 3] {
    [
        (Outcome::Win(Player::First), fairness.first),
        (Outcome::Tie, fairness.ties),
        (Outcome::Win(Player::Second), fairness.second),
    ]
}

/// Odd and even stocks behave so differently that one chart of both would be a zigzag.
fn results_chart(rows: &[(u32, Fairness)], parity: u32) -> Chart {
    let (title, note) = match parity {
        0 => (message!("fairness-chart-even"), message!("fairness-chart-even-note")),
        _ => (message!("fairness-chart-odd"), message!("fairness-chart-odd-note")),
    };
    let chart = Chart::new(title, message!("fairness-cards"), message!("fairness-axis-games")).noting(note);
    let series = [
        (message!("triples-player", player = 1_u8), Ink::Blue, Fill::Solid),
        (message!("fairness-series-tie"), Ink::Gold, Fill::Faint),
        (message!("triples-player", player = 2_u8), Ink::Orange, Fill::Outlined),
    ];
    series.into_iter().enumerate().fold(chart, |chart, (result, (name, ink, fill))| {
        let rows = rows.iter().filter(|(cards, _)| cards % 2 == parity);
        let shares = rows.map(|(cards, fairness)| (f64::from(*cards), shares(fairness)[result].1));
        let band = shares.clone().map(|(_, share)| share.interval().map(|end| end * 100.0)).collect();
        let style = Style::Shares(fill, message!("fairness-band"), band);
        chart.with(name, ink, style, shares.map(|(cards, share)| [cards, share.value() * 100.0]))
    })
}

fn edge_chart(rows: &[(u32, Fairness)]) -> Chart {
    let edges = |parity| {
        let rows = rows.iter().filter(move |(cards, _)| cards % 2 == parity);
        rows.map(|(cards, fairness)| {
            [f64::from(*cards), (fairness.first.value() - fairness.second.value()) * 100.0]
        })
    };
    Chart::new(message!("fairness-chart-edge"), message!("fairness-cards"), message!("fairness-axis-lead"))
        .with(message!("fairness-series-odd"), Ink::Blue, Style::Dots, edges(1))
        .with(message!("fairness-series-even"), Ink::Gold, Style::Diamonds, edges(0))
}
