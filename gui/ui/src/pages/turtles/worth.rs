//! The Odds view: what a purchase is worth.

use egui::Ui;
use ternion_core::turtles::Seller;
use ternion_engine::task::Derived;
use ternion_engine::turtles::{
    ChartMeans, Distribution, Figure, KeptSeller, MOST_BOUGHT, Offer, SMALL_PURCHASES, Sale, WorkOutOdds,
    rules_name,
};
use ternion_engine::{message, say};

use super::charts;
use super::offers::OffersView;
use crate::pages::page::Context;
use crate::theme::palette;
use crate::widgets::field::number_field;
use crate::widgets::{card, choice, figure_table, finding, focus, section};

const HIGHEST_TARGET: usize = 1_000_000;

pub struct WorthView {
    pub offers: OffersView,
    /// It goes by the seller who is chosen in Buy, rather than by the page's rules.
    pub is_of_seller: bool,
    /// Each follows the page's game until the user sets it.
    bought: Option<u32>,
    target: Option<usize>,
    odds: Derived<WorkOutOdds>,
    means: Derived<ChartMeans>,
}

impl WorthView {
    pub fn new(offers: [Offer; 2]) -> Self {
        Self {
            offers: OffersView::new(offers),
            is_of_seller: false,
            bought: None,
            target: None,
            odds: Derived::default(),
            means: Derived::default(),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        pages_own: Seller,
        kept: Option<&KeptSeller>,
        sale: &Sale,
        cx: &mut Context<'_>,
    ) {
        ui.push_id("whose", |ui| {
            if let Some(kept) = kept {
                let options =
                    [(false, say!("odds-of-page")), (true, say!("odds-of-seller", name = kept.title()))];
                ui.horizontal_wrapped(|ui| choice(ui, &mut self.is_of_seller, options));
            }
        });
        let kept = kept.filter(|_| self.is_of_seller);
        let seller = kept.map_or(pages_own, |kept| kept.rules.entered());
        let mut bought = self.bought.unwrap_or(kept.map_or(sale.bought.max(1), |kept| kept.offer.boxes));
        let won = sale.turtles.filter(|_| bought == sale.bought && kept.is_none());
        let mut target = self.target.unwrap_or(won.unwrap_or(2 * u64::from(bought)) as usize);
        let task = WorkOutOdds { targets: vec![target], ..WorkOutOdds::new(seller, bought) };
        let odds = if bought <= MOST_BOUGHT { self.odds.get(cx.jobs, task) } else { None };
        card(ui, |ui| {
            ui.push_id("finding", |ui| match &odds {
                Some(odds) => summary(ui, odds, seller),
                None if bought > MOST_BOUGHT => {
                    finding(ui, say!("odds-out-of-range", most = MOST_BOUGHT), palette(ui).muted);
                }
                None => finding(ui, say!("answer-pending"), palette(ui).muted),
            });
            let field = ui
                .horizontal(|ui| number_field(ui, say!("odds-purchase"), &mut bought, 1..=MOST_BOUGHT))
                .inner;
            focus::main_control(&field);
            if field.changed() {
                self.bought = Some(bought);
                self.target = None;
            }
        });
        ui.push_id("purchase", |ui| {
            let Some(odds) = &odds else { return };
            cx.show_charts(ui, &[charts::histogram(odds, won)]);
            card(ui, |ui| {
                section(ui, &say!("details"));
                figure_table(
                    ui,
                    odds.figures()
                        .into_iter()
                        .map(|figure: Figure| (figure.name().to_string(), figure.value().to_string())),
                );
            });
        });
        card(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                if number_field(ui, say!("odds-at-least"), &mut target, 0..=HIGHEST_TARGET).changed() {
                    self.target = Some(target);
                }
                let chance =
                    odds.as_ref().map_or(message!("answer-pending"), |odds| odds.targets[0].1.message());
                ui.label(say!("odds-at-least-is", chance));
            });
        });
        card(ui, |ui| self.offers.show(ui, seller, cx.jobs));
        if let Some(means) =
            self.means.get(cx.jobs, ChartMeans { seller, most: bought.clamp(SMALL_PURCHASES, MOST_BOUGHT) })
        {
            cx.show_charts(ui, &[charts::returns(&means.purchases), charts::means(&means.purchases)]);
        }
    }
}

fn summary(ui: &mut Ui, odds: &Distribution, seller: Seller) {
    let bought = odds.bought;
    let colours = palette(ui);
    let Some((turtles, chance)) = odds.likely() else {
        finding(ui, say!("odds-finding-unending", bought), colours.orange);
        return drop(odds.caveat.map(|caveat| ui.label(caveat.message().to_string())));
    };
    let (least, most) = turtles.into_inner();
    let headline = if least == most {
        say!("odds-finding-one", bought, turtles = least)
    } else {
        say!("odds-finding", bought, least, most)
    };
    finding(ui, headline, colours.accent);
    let games = (chance * 100.0).round() as u32;
    let rules = rules_name(seller);
    match (odds.mean, odds.caveat) {
        (Some(mean), _) => ui.label(say!("odds-finding-detail", games, mean = format!("{mean:.1}"), rules)),
        (None, caveat) => ui.colored_label(
            colours.orange,
            caveat.map(|caveat| caveat.message().to_string()).unwrap_or_default(),
        ),
    };
}
