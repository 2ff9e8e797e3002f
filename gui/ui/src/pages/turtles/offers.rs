//! Which of two offers is better.

use egui::Ui;
use ternion_core::turtles::Seller;
use ternion_engine::say;
use ternion_engine::task::{Derived, Jobs};
use ternion_engine::turtles::{Bargain, MOST_BOUGHT, Offer, WorkOutOdds};

use crate::theme::palette;
use crate::widgets::field::{number_box, price_box};
use crate::widgets::section;

const NAMES: [&str; 2] = ["A", "B"];

pub struct OffersView {
    pub offers: [Offer; 2],
    odds: [Derived<WorkOutOdds>; 2],
}

impl OffersView {
    pub fn new(offers: [Offer; 2]) -> Self {
        Self { offers, odds: Default::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, seller: Seller, jobs: &mut Jobs) {
        section(ui, &say!("offers-title"));
        let costs = [0, 1].map(|index| ui.horizontal_wrapped(|ui| self.offer(ui, index, seller, jobs)).inner);
        if let [Some(first), Some(second)] = costs {
            let verdict = match Bargain::between([first, second]) {
                Some(Bargain { offer, percent_saved }) => {
                    say!("offer-cheaper", offer = NAMES[offer], percent = format!("{percent_saved:.1}"))
                }
                None => say!("offers-level"),
            };
            ui.colored_label(palette(ui).accent, verdict);
        }
    }

    /// Returns what a turtle costs, if that is known.
    fn offer(&mut self, ui: &mut Ui, index: usize, seller: Seller, jobs: &mut Jobs) -> Option<f64> {
        let name = NAMES[index];
        let offer = &mut self.offers[index];
        offer.boxes = offer.boxes.clamp(1, MOST_BOUGHT);
        ui.label(say!("offer-name", offer = name));
        number_box(ui, &mut offer.boxes, 1..=MOST_BOUGHT).accessible_name(say!("offer-boxes", offer = name));
        ui.label(say!("offer-boxes-for"));
        price_box(ui, &mut offer.price).accessible_name(say!("offer-price", offer = name));
        let odds = self.odds[index].get(jobs, WorkOutOdds::new(seller, offer.boxes))?;
        let Some(mean) = odds.mean else {
            ui.label(say!("offer-no-mean"));
            return None;
        };
        let cost = offer.cost_a_turtle(mean);
        ui.label(say!("offer-worth", mean = format!("{mean:.2}"), cost = format!("{cost:.3}")));
        Some(cost)
    }
}
