//! The Odds view: what a purchase is worth.

use egui::{RichText, Ui};
use ternion_core::turtles::Rules;
use ternion_engine::say;
use ternion_engine::task::{Derived, Shared};
use ternion_engine::turtles::{
    ChartMeans, Distribution, Figure, MOST_BOUGHT, Offer, SMALL_PURCHASES, Sale, WorkOutOdds,
};

use super::charts;
use super::offers::OffersView;
use crate::pages::page::Context;
use crate::theme::palette;
use crate::widgets::field::number_field;
use crate::widgets::{card, figure_table};

const HIGHEST_TARGET: usize = 1_000_000;

pub struct WorthView {
    pub offers: OffersView,
    /// Each follows the page's game until the user sets it.
    bought: Option<u32>,
    target: Option<usize>,
    odds: Derived<WorkOutOdds>,
    means: Derived<ChartMeans>,
}

impl WorthView {
    pub fn new(offers: [Offer; 2]) -> Self {
        let (bought, target, odds, means) = Default::default();
        Self { offers: OffersView::new(offers), bought, target, odds, means }
    }

    pub fn show(&mut self, ui: &mut Ui, rules: Rules, sale: &Sale, cx: &mut Context<'_>) {
        let bought = self.bought.unwrap_or(sale.bought.max(1));
        let won = sale.turtles.filter(|_| bought == sale.bought);
        let odds = card(ui, |ui| self.purchase(ui, rules, bought, won, cx));
        card(ui, |ui| self.offers.show(ui, rules, cx.jobs));
        let means =
            self.means.get(cx.jobs, ChartMeans { rules, most: bought.clamp(SMALL_PURCHASES, MOST_BOUGHT) });
        let mut charts = odds.iter().map(|odds| charts::histogram(odds, won)).collect::<Vec<_>>();
        charts.extend(means.iter().flat_map(|means| charts::means(means)));
        cx.show_charts(ui, &charts);
    }

    fn purchase(
        &mut self,
        ui: &mut Ui,
        rules: Rules,
        mut bought: u32,
        won: Option<u64>,
        cx: &mut Context<'_>,
    ) -> Option<Shared<Distribution>> {
        ui.horizontal(|ui| {
            if number_field(ui, say!("odds-purchase"), &mut bought, 1..=MOST_BOUGHT).changed() {
                (self.bought, self.target) = (Some(bought), None);
                ui.ctx().request_repaint();
            }
        });
        if bought > MOST_BOUGHT {
            ui.weak(say!("odds-out-of-range", most = MOST_BOUGHT));
            return None;
        }
        let mut target = self.target.unwrap_or(won.unwrap_or(2 * u64::from(bought)) as usize);
        let odds =
            self.odds.get(cx.jobs, WorkOutOdds { targets: vec![target], ..WorkOutOdds::new(rules, bought) });
        ui.label(RichText::new(say!("odds-title", bought)).size(16.0));
        if let Some(odds) = &odds {
            if let Some(caveat) = odds.caveat {
                ui.colored_label(palette(ui).error, caveat.message().to_string());
            }
            let row = |figure: Figure| (figure.name().to_string(), figure.value().to_string());
            figure_table(ui, odds.figures().into_iter().map(row));
        }
        ui.horizontal(|ui| {
            if number_field(ui, say!("odds-at-least"), &mut target, 0..=HIGHEST_TARGET).changed() {
                self.target = Some(target);
                ui.ctx().request_repaint();
            }
            if let Some(&(_, chance)) = odds.as_ref().and_then(|odds| odds.targets.first()) {
                ui.label(say!("odds-at-least-is", chance = chance.message()));
            }
        });
        odds
    }
}
