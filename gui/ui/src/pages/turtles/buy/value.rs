//! Is it worth it?

use egui::Ui;
use ternion_engine::task::Derived;
use ternion_engine::turtles::{
    BestPick, BestPurchase, BestPurchases, ChartMeans, ChartedMeans, ComparePicks, Distribution, KeptSeller,
    Method, WorkOutOdds,
};
use ternion_engine::words::ListOf;
use ternion_engine::{message, say};

use super::seller;
use crate::pages::page::Context;
use crate::pages::turtles::charts;
use crate::theme::palette;
use crate::widgets::bar::{Part, split_bar};
use crate::widgets::{card, finding, layout, section};

#[derive(Default)]
pub struct ValueView {
    odds: Derived<WorkOutOdds>,
    means: Derived<ChartMeans>,
    picks: Derived<ComparePicks>,
}

impl ValueView {
    pub fn show(&mut self, ui: &mut Ui, kept: &mut KeptSeller, cx: &mut Context<'_>) {
        let seller = kept.rules.entered();
        let bought = kept.offer.boxes;
        let ahead = kept.prices().turtles_to_come_out_ahead();
        let odds = self.odds.get(
            cx.jobs,
            WorkOutOdds { targets: ahead.into_iter().collect(), ..WorkOutOdds::new(seller, bought) },
        );
        layout::pair(ui, 760.0, 0.62, |ui, side| {
            card(ui, |ui| match &odds {
                _ if side == 1 => seller::prices(ui, kept),
                Some(odds) => verdict(ui, odds, kept),
                None => finding(ui, say!("answer-pending"), palette(ui).muted),
            });
        });
        let Some(odds) = odds else { return };
        let means = self.means.get(cx.jobs, ChartMeans { seller, most: bought });
        let pick = self.picks.get(cx.jobs, ComparePicks::new(&kept.rules, bought, WorkOutOdds::SEED));
        card(ui, |ui| {
            section(ui, &say!("value-advice"));
            let advice = [
                means.as_ref().map(|means| purchase_advice(means, kept)),
                pick.map(|pick| pick_advice(&pick, kept)),
            ];
            for advice in advice {
                ui.label(advice.unwrap_or_else(|| say!("answer-pending")));
            }
        });
        // Past the last bar, the marker would only squeeze the chart.
        let marker = ahead
            .filter(|&ahead| odds.percentile(99).is_some_and(|most| ahead <= 2 * most))
            .map(|ahead| ahead as f64 - 0.5);
        let histogram = charts::histogram(&odds, None).marking(message!("value-marker"), marker);
        cx.show_charts(
            ui,
            &[histogram]
                .into_iter()
                .chain(means.map(|means| charts::returns(&means.purchases)))
                .collect::<Vec<_>>(),
        );
    }
}

fn verdict(ui: &mut Ui, odds: &Distribution, kept: &KeptSeller) {
    let colours = palette(ui);
    let prices = kept.prices();
    if let Some(mean) = odds.mean {
        let cost = format!("{:.2}", prices.offer.cost_a_turtle(mean));
        let alone = format!("{:.2}", prices.turtle);
        match prices.gain(mean) {
            _ if cost == alone => finding(ui, say!("value-level", cost), colours.text),
            0.0.. => finding(ui, say!("value-good", cost, alone), colours.accent),
            _ => finding(ui, say!("value-bad", cost, alone), colours.orange),
        }
        ui.label(say!("value-mean", name = kept.title(), bought = odds.bought, mean = format!("{mean:.1}")));
    } else {
        finding(ui, say!("value-unending"), colours.orange);
        odds.caveat.inspect(|caveat| drop(ui.label(caveat.message().to_string())));
    }
    let Some(&(turtles, chance)) = odds.targets.first() else {
        ui.label(say!("value-never-ahead"));
        return;
    };
    let Some(chance) = chance.value() else { return };
    let rounds = (chance * 100.0).round() as u32;
    ui.label(say!("value-ahead", turtles, rounds));
    let part =
        |rounds: u32, colour, name| Part { size: rounds as f32, colour, labels: [name, rounds.to_string()] };
    let parts = [
        part(rounds, colours.accent, say!("value-part-ahead", rounds)),
        part(100 - rounds, colours.orange, say!("value-part-not", rounds = 100 - rounds)),
    ];
    split_bar(ui, &parts, None);
    ui.weak(match odds.method {
        Method::Exact { .. } => say!("value-exact"),
        Method::Simulated { games, .. } => say!("value-simulated", games),
    });
}

fn purchase_advice(means: &ChartedMeans, kept: &KeptSeller) -> String {
    let BestPurchases { within, overall } = BestPurchases::among(means, kept.offer.boxes);
    let cost = |purchase| format!("{:.2}", kept.offer.cost_a_turtle_of(purchase));
    let (best, best_size) = match overall {
        BestPurchase::Priced(best) => {
            let largest = means.purchases.last().map_or(best.bought, |largest| largest.bought);
            (say!("value-best-purchase", largest, bought = best.bought, cost = cost(best)), best.bought)
        }
        BestPurchase::Endless(bought) => (say!("value-best-endless", bought), bought),
        BestPurchase::Unknown => (say!("value-no-purchase"), 0),
    };
    match within {
        BestPurchase::Priced(within) if within.bought != best_size => {
            say!("value-best-within", best, bought = within.bought, cost = cost(within))
        }
        _ => best,
    }
}

fn pick_advice(pick: &BestPick, kept: &KeptSeller) -> String {
    match pick {
        BestPick::NoPick => say!("value-no-pick"),
        BestPick::AllAlike => say!("value-any-pick"),
        BestPick::Colours(best, _)
            if best.len() > 1 && kept.rules.pick().is_some_and(|own| best.contains(&own)) =>
        {
            say!("value-own-pick", colour = kept.rules.stock.label(kept.rules.pick().unwrap_or_default()))
        }
        BestPick::Colours(best, _) => {
            say!(
                "value-best-pick",
                colours = ListOf::Names.join(best.iter().map(|&colour| kept.rules.stock.label(colour))),
                count = best.len()
            )
        }
    }
}
