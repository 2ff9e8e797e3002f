//! The Odds view: is the game fair?

use egui::Ui;
use ternion_core::Share;
use ternion_core::triples::{Fairness, Outcome, Player};
use ternion_engine::task::Derived;
use ternion_engine::triples::{Dealing, GAMES, SimulateGames, outcome_name};
use ternion_engine::words::estimate;
use ternion_engine::{message, say};

use crate::pages::page::{Context, Request};
use crate::widgets::chart::{Chart, Ink, Style};
use crate::widgets::field::number_field;
use crate::widgets::{card, figure_table};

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
        let rows = card(ui, |ui| {
            self.controls(ui, cx);
            let simulation =
                SimulateGames { dealing: self.dealing, with_smaller: true, games: GAMES, seed: 1 };
            let rows = self.simulation.get(cx.jobs, simulation);
            if let Some((_, fairness)) = rows.as_ref().and_then(|rows| rows.last()) {
                let figure =
                    |(outcome, share)| (outcome_name(outcome).to_string(), estimate(share).to_string());
                figure_table(ui, shares(fairness).map(figure));
            }
            ui.weak(say!("fairness-method", games = GAMES));
            rows
        });
        if let Some(rows) = rows {
            cx.show_charts(ui, &[results_chart(&rows), edge_chart(&rows)]);
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        ui.horizontal_wrapped(|ui| {
            ui.radio_value(&mut self.dealing.from_deck, true, say!("fairness-deck"));
            ui.radio_value(&mut self.dealing.from_deck, false, say!("fairness-random"));
            let sizes = self.dealing.sizes();
            self.dealing.cards = self.dealing.cards.clamp(*sizes.start(), *sizes.end());
            number_field(ui, say!("fairness-cards"), &mut self.dealing.cards, sizes);
            if ui.button(say!("fairness-deal")).clicked() {
                self.deals += 1;
                cx.requests.extend(self.dealing.deal(self.deals).map(Request::Load));
            }
        });
    }
}

const fn shares(fairness: &Fairness) -> [(Outcome, Share); 3] {
    [
        (Outcome::Win(Player::First), fairness.first),
        (Outcome::Win(Player::Second), fairness.second),
        (Outcome::Tie, fairness.ties),
    ]
}

fn results_chart(rows: &[(u32, Fairness)]) -> Chart {
    let chart = Chart::new(
        message!("fairness-chart-results"),
        message!("fairness-cards"),
        message!("fairness-axis-games"),
    );
    let series = [
        (message!("triples-player", player = 1_u8), Ink::Blue),
        (message!("triples-player", player = 2_u8), Ink::Orange),
        (message!("fairness-series-tie"), Ink::Gold),
    ];
    series.into_iter().enumerate().fold(chart, |chart, (result, (name, ink))| {
        let shares = rows.iter().map(|(cards, fairness)| (f64::from(*cards), shares(fairness)[result].1));
        let band = shares.clone().map(|(_, share)| share.interval().map(|end| end * 100.0)).collect();
        let points = shares.map(|(cards, share)| [cards, share.value() * 100.0]);
        chart.with(name, ink, Style::Banded(message!("fairness-band"), band), points)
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
        .with(message!("fairness-series-even"), Ink::Gold, Style::Dots, edges(0))
}
