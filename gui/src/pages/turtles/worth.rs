//! The Odds view: what a purchase is worth, and which of two offers is better.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{DragValue, RichText, Ui};
use ternion_core::turtles::{Odds, Rules};

use crate::jobs::{Control, Derived};
use crate::odds::{self, MOST_BOUGHT, SEED, with_odds};
use crate::pages::Context;
use crate::pages::settings::Offer;
use crate::theme::palette;
use crate::widgets::chart::{self, Chart, Ink, Style};
use crate::widgets::{card, figure_table, number_field};
use crate::words::{counted, grouped};

/// Every purchase up to this is charted, since that is where the value of a box swings.
const SMALL_PURCHASES: u32 = 20;

/// The odds of the page's own purchase.
struct Purchase {
    figures: Vec<(&'static str, String)>,
    warning: Option<String>,
    at_least: String,
    histogram: Arc<Chart>,
}

#[derive(Default)]
pub struct WorthView {
    pub offers: [Offer; 2],
    /// `None` follows this game's result.
    wanted: Option<usize>,
    purchase: Derived<(Rules, u32, Option<u64>, usize), Purchase>,
    curves: Derived<(Rules, u32), [Arc<Chart>; 2]>,
    offer_means: [Derived<(Rules, u32), Option<f64>>; 2],
}

impl WorthView {
    pub fn new(offers: [Offer; 2]) -> Self {
        Self { offers, ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, rules: Rules, bought: u32, won: Option<u64>, cx: &mut Context<'_>) {
        let mut charts = Vec::new();
        if (1..=MOST_BOUGHT).contains(&bought) {
            charts.extend(card(ui, |ui| self.this_purchase(ui, rules, bought, won, cx)));
        } else {
            ui.weak(format!("Odds are worked out for purchases of 1 to {} boxes.", grouped(MOST_BOUGHT)));
        }
        card(ui, |ui| self.two_offers(ui, rules, cx));
        let most = bought.clamp(SMALL_PURCHASES, MOST_BOUGHT);
        let curves = self
            .curves
            .get(cx.jobs, "Charting purchases", (rules, most), move |control| curves(rules, most, control));
        charts.extend(curves.iter().flat_map(|curves| curves.iter().cloned()));
        chart::gallery(ui, &charts, cx.requests);
    }

    fn this_purchase(
        &mut self,
        ui: &mut Ui,
        rules: Rules,
        bought: u32,
        won: Option<u64>,
        cx: &mut Context<'_>,
    ) -> Option<Arc<Chart>> {
        let mut wanted = self.wanted.unwrap_or(won.unwrap_or(2 * u64::from(bought)) as usize);
        let purchase = self.purchase.get(
            cx.jobs,
            "Working out the odds",
            (rules, bought, won, wanted),
            move |control| {
                let read = |odds: &Odds<'_>| Purchase {
                    figures: odds::figures(odds, SEED),
                    warning: odds::warning(odds),
                    at_least: odds::chance_of_at_least(odds, wanted),
                    histogram: Arc::new(histogram(odds, bought, won)),
                };
                with_odds(rules, bought, SEED, &mut |share| control.report(share), read).ok()
            },
        );
        ui.label(
            RichText::new(format!(
                "Turtles won by {}, if all colours are equally likely",
                counted(bought, "box", "boxes")
            ))
            .size(16.0),
        );
        if let Some(purchase) = &purchase {
            if let Some(warning) = &purchase.warning {
                ui.colored_label(palette(ui).error, warning);
            }
            figure_table(ui, purchase.figures.clone());
        }
        ui.horizontal(|ui| {
            if number_field(ui, "The chance of at least", &mut wanted, 0..=1_000_000).changed() {
                self.wanted = Some(wanted);
                ui.ctx().request_repaint();
            }
            ui.label(format!("turtles is {}", purchase.as_ref().map_or("…", |purchase| &purchase.at_least)));
        });
        purchase.map(|purchase| Arc::clone(&purchase.histogram))
    }

    fn two_offers(&mut self, ui: &mut Ui, rules: Rules, cx: &mut Context<'_>) {
        let mut costs = [None; 2];
        for (((name, offer), mean), cost) in
            ["A", "B"].into_iter().zip(&mut self.offers).zip(&mut self.offer_means).zip(&mut costs)
        {
            ui.horizontal_wrapped(|ui| {
                ui.label(format!("Offer {name}:"));
                ui.add(DragValue::new(&mut offer.boxes).range(1..=MOST_BOUGHT).speed(0.1))
                    .accessible_name(format!("Boxes in offer {name}"));
                ui.label("boxes for");
                let price = DragValue::new(&mut offer.price).range(0.0..=1e9).speed(0.1).fixed_decimals(2);
                ui.add(price).accessible_name(format!("Price of offer {name}"));
                let boxes = offer.boxes;
                let mean = mean.get(cx.jobs, "Pricing an offer", (rules, boxes), move |control| {
                    with_odds(rules, boxes, SEED, &mut |share| control.report(share), mean_of).ok()
                });
                ui.label(match mean.as_deref() {
                    Some(Some(mean)) => format!(
                        "wins {mean:.2} on average, at {:.3} a turtle",
                        cost.insert(offer.price / mean)
                    ),
                    Some(None) => "has no mean to price it by".to_owned(),
                    None => "…".to_owned(),
                });
            });
        }
        if let [Some(a), Some(b)] = costs {
            let saving = 100.0 * (1.0 - a.min(b) / a.max(b));
            let cheaper =
                format!("Offer {} costs {saving:.1}% less a turtle.", if a < b { "A" } else { "B" });
            ui.colored_label(
                palette(ui).accent,
                if saving >= 0.05 { &cheaper } else { "The offers cost the same a turtle." },
            );
        }
    }
}

fn mean_of(odds: &Odds<'_>) -> Option<f64> {
    odds.mean()
}

fn method(rules: Rules) -> &'static str {
    if rules.line.is_some() { "Simulated" } else { "Exact" }
}

fn histogram(odds: &Odds<'_>, bought: u32, won: Option<u64>) -> Chart {
    let chances = odds.chances();
    // The chart stops where bars would be too low to see.
    let faint = chances.iter().copied().fold(0.0, f64::max) / 2000.0;
    let first = chances.iter().position(|&chance| chance > faint).unwrap_or(0);
    let last = chances.iter().rposition(|&chance| chance > faint).unwrap_or(0);
    let width = (last - first) / 400 + 1;
    let bars = chances[first..=last]
        .chunks(width)
        .enumerate()
        .map(|(bar, part)| [(first + bar * width) as f64, part.iter().sum::<f64>() * 100.0]);
    let grouping = if width > 1 { format!(", {width} to a bar") } else { String::new() };
    Chart::new(format!("What buying {bought} can win{grouping}"), "Turtles won", "Chance, per cent")
        .with(
            if odds.games().is_some() { "Simulated" } else { "Exact" },
            Ink::Accent,
            Style::Bars { width: width as f64 * 0.85, offset: 0.0 },
            bars,
        )
        .marking("This game", won.map(|won| won as f64))
}

fn curves(rules: Rules, most: u32, control: &Control) -> Option<[Arc<Chart>; 2]> {
    let purchases: Vec<u32> = (1..=SMALL_PURCHASES)
        .chain((1..=6).map(|sixth| most * sixth / 6).filter(|&bought| bought > SMALL_PURCHASES))
        .collect();
    let mut points = BTreeMap::new();
    for (index, &bought) in purchases.iter().enumerate() {
        let read = |odds: &Odds<'_>| {
            Some((odds.mean()?, [odds.percentile(10)? as f64, odds.percentile(90)? as f64]))
        };
        let watcher = &mut |share| control.report((index as f32 + share) / purchases.len() as f32);
        // Where one purchase has no mean, larger ones have none either.
        let Some(point) = with_odds(rules, bought, SEED, watcher, read).ok()? else { break };
        points.insert(bought, point);
    }
    let band = Style::Banded("10th to 90th percentile", points.values().map(|&(_, band)| band).collect());
    let means = points.iter().map(|(&bought, &(mean, _))| [bought.into(), mean]);
    let returns = points
        .range(..=SMALL_PURCHASES)
        .map(|(&bought, &(mean, _))| [bought.into(), mean / f64::from(bought)]);
    let charts = [
        Chart::new("What each box bought returns", "Boxes bought", "Mean turtles a box").with(
            method(rules),
            Ink::Gold,
            Style::Bars { width: 0.8, offset: 0.0 },
            returns,
        ),
        Chart::new("Mean turtles for each purchase", "Boxes bought", "Turtles won").with(
            method(rules),
            Ink::Accent,
            band,
            means,
        ),
    ];
    Some(charts.map(Arc::new))
}
