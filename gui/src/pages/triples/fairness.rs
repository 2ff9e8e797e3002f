//! The Odds view: is the game fair?

use std::sync::Arc;

use egui::Ui;
use ternion_core::Dice;
use ternion_core::triples::Fairness;

use crate::inputs::{closed, stock_text};
use crate::jobs::Derived;
use crate::odds::{GAMES, SEED, dealer, estimate, fairness_by_size, results, sizes_up_to};
use crate::pages::settings::Dealing;
use crate::pages::{Context, Request};
use crate::widgets::chart::{self, Chart, Ink, Style};
use crate::widgets::{card, figure_table, number_field};
use crate::words::grouped;

const MOST_CARDS: u32 = 500;

#[derive(Default)]
pub struct FairnessView {
    pub dealing: Dealing,
    deals: u64,
    simulation: Derived<Dealing, (Fairness, [Arc<Chart>; 2])>,
}

impl FairnessView {
    pub fn new(dealing: Dealing) -> Self {
        Self { dealing, ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let simulated = card(ui, |ui| {
            self.controls(ui, cx);
            let dealing @ Dealing { cards, from_deck } = self.dealing;
            let simulated = self.simulation.get(cx.jobs, "Simulating games", dealing, move |control| {
                let rows = fairness_by_size(sizes_up_to(cards), from_deck, GAMES, SEED, &mut |share| {
                    control.report(share)
                })
                .ok()?;
                Some((rows.last()?.1, [results_chart(&rows), edge_chart(&rows)].map(Arc::new)))
            });
            if let Some((fairness, _)) = simulated.as_deref() {
                figure_table(ui, results(fairness).map(|(name, share)| (name, estimate(share))));
            }
            ui.weak(format!(
                "Simulated: {} games for each size. When N is odd, player 1 draws one card more.",
                grouped(GAMES)
            ));
            simulated
        });
        if let Some((_, charts)) = simulated.as_deref() {
            chart::gallery(ui, charts, cx.requests);
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let Dealing { cards, from_deck } = &mut self.dealing;
        ui.horizontal_wrapped(|ui| {
            ui.radio_value(from_deck, true, "A 52-card deck");
            ui.radio_value(from_deck, false, "Each card at random");
            let most = if *from_deck { 52 } else { MOST_CARDS };
            number_field(ui, "Cards (N)", cards, 6..=most);
            *cards = (*cards).clamp(6, most);
            if ui.button("Deal a game").clicked()
                && let Some(dealer) = dealer(*cards, *from_deck)
            {
                let mut stock = Vec::new();
                self.deals += 1;
                dealer.deal(&mut Dice::new(self.deals), |card| stock.push(card));
                cx.requests.push(Request::Load(closed([stock_text(&stock)].into_iter())));
            }
        });
    }
}

fn results_chart(rows: &[(u32, Fairness)]) -> Chart {
    let chart = Chart::new("How games end", "Cards (N)", "Per cent of games");
    let series =
        [("Player 1", Ink::Blue), ("Player 2", Ink::Orange), ("Tie", Ink::Gold)].into_iter().enumerate();
    series.fold(chart, |chart, (result, (name, ink))| {
        let shares = rows.iter().map(|(cards, fairness)| (f64::from(*cards), results(fairness)[result].1));
        let band = shares.clone().map(|(_, share)| share.interval().map(|end| end * 100.0)).collect();
        chart.with(
            name,
            ink,
            Style::Banded("95% interval", band),
            shares.map(|(cards, share)| [cards, share.value() * 100.0]),
        )
    })
}

fn edge_chart(rows: &[(u32, Fairness)]) -> Chart {
    let edges = |parity| {
        let rows = rows.iter().filter(move |(cards, _)| cards % 2 == parity);
        rows.map(|(cards, fairness)| {
            [f64::from(*cards), (fairness.first.value() - fairness.second.value()) * 100.0]
        })
    };
    Chart::new("What the extra card is worth", "Cards (N)", "Player 1's lead, points")
        .with("Odd N", Ink::Blue, Style::Dots, edges(1))
        .with("Even N", Ink::Gold, Style::Dots, edges(0))
}
