//! Charts of one game, and of the odds.

use ternion_engine::message;
use ternion_engine::turtles::{BoxSource, Distribution, Gifts, MeanOfPurchase, Method, SMALL_PURCHASES};
use ternion_engine::words::Message;

use crate::widgets::chart::{Chart, Fill, Ink, Side, Style};

/// With more owed than this, its line would flatten the bars.
const MOST_OWED_PLOTTED: u64 = 40;

pub fn gifts(gifts: &Gifts) -> [Chart; 1] {
    let mut chart = Chart::new(
        message!("turtles-chart-gifts"),
        message!("turtles-axis-round"),
        message!("turtles-axis-boxes"),
    );
    for (source, rounds) in &gifts.paid {
        let (ink, fill) = match source {
            BoxSource::Pairs => (Ink::Blue, Fill::Solid),
            BoxSource::AllDifferent => (Ink::Gold, Fill::Outlined),
            BoxSource::Cleared => (Ink::Accent, Fill::Faint),
            BoxSource::Lines => (Ink::Orange, Fill::Solid),
            BoxSource::Lucky => (Ink::Orange, Fill::Outlined),
            BoxSource::Bonus | BoxSource::Bought => (Ink::Accent, Fill::Solid),
        };
        let points = (1_u32..).zip(rounds).map(|(round, &boxes)| [round.into(), boxes.into()]);
        chart = chart.with(
            message!("turtles-series-gift", source = source.name()),
            ink,
            Style::Bars(fill, Side::Above),
            points,
        );
    }
    let is_low = gifts.owed.iter().all(|&owed| owed <= MOST_OWED_PLOTTED);
    let style = if is_low || gifts.paid.is_empty() { Style::Dashes } else { Style::Unplotted };
    let owed = (1_u32..).zip(&gifts.owed).map(|(round, &owed)| [round.into(), owed as f64]);
    let (round, boxes) = gifts.best.unwrap_or_default();
    let note = match gifts.best {
        _ if gifts.is_cut_short => message!("turtles-chart-gifts-cut", rounds = gifts.owed.len()),
        Some(_) => message!("turtles-chart-gifts-best", round, boxes),
        None => message!("turtles-chart-gifts-none"),
    };
    let chart = chart.with(message!("turtles-series-owed"), Ink::Muted, style, owed).noting(note);
    let chart = chart.marking(message!("turtles-marker-best"), gifts.best.map(|_| round as f64));
    [chart.opening_on_marker().leading_to_replay()]
}

pub fn purchases(won: &[(u32, u64)], bought: u32) -> Chart {
    let points = won.iter().map(|&(bought, won)| [bought.into(), won as f64]);
    Chart::new(message!("turtles-chart-purchases"), message!("turtles-bought"), message!("turtles-axis-won"))
        .with(message!("turtles-series-won"), Ink::Accent, Style::Dots, points)
        .with(
            message!("turtles-series-no-gifts"),
            Ink::Gold,
            Style::Dashes,
            won.iter().map(|&(bought, _)| [bought.into(); 2]),
        )
        .marking(message!("turtles-marker-purchase"), Some(bought.into()))
}

pub fn histogram(odds: &Distribution, won: Option<u64>) -> Chart {
    let chances = &odds.chances;
    // The chart stops where bars would be too low to see.
    let faint = chances.iter().copied().fold(0.0, f64::max) / 2000.0;
    let first = chances.iter().position(|&chance| chance > faint).unwrap_or(0);
    let last = chances.iter().rposition(|&chance| chance > faint).unwrap_or(0);
    let bars = (first..=last).map(|turtles| [turtles as f64, chances[turtles] * 100.0]);
    let likely =
        odds.likely().map(|(turtles, _)| [*turtles.start() as f64 - 0.5, *turtles.end() as f64 + 0.5]);
    let title = message!("odds-chart-histogram", bought = odds.bought);
    Chart::new(title, message!("turtles-axis-won"), message!("odds-axis-chance"))
        .with(method_name(odds.method), Ink::Accent, Style::BARS, bars)
        .shading(message!("odds-shading"), likely)
        .marking(message!("odds-marker-game"), won.map(|won| won as f64))
}

pub fn returns(purchases: &[MeanOfPurchase]) -> Chart {
    let small = purchases.iter().filter(|purchase| purchase.bought <= SMALL_PURCHASES);
    let returns = small.map(|purchase| [purchase.bought.into(), purchase.turtles_a_box()]);
    Chart::new(message!("odds-chart-returns"), message!("turtles-bought"), message!("odds-axis-returns"))
        .with(method_of(purchases), Ink::Gold, Style::BARS, returns)
}

pub fn means(purchases: &[MeanOfPurchase]) -> Chart {
    let band = purchases.iter().map(|purchase| purchase.usual.map(|turtles| turtles as f64)).collect();
    let means = purchases.iter().map(|purchase| [purchase.bought.into(), purchase.mean]);
    Chart::new(message!("odds-chart-means"), message!("turtles-bought"), message!("turtles-axis-won")).with(
        method_of(purchases),
        Ink::Accent,
        Style::Banded(message!("odds-band"), band),
        means,
    )
}

fn method_of(purchases: &[MeanOfPurchase]) -> Message {
    // The larger purchases are the first to be simulated.
    purchases.last().map_or_else(|| message!("unknown"), |purchase| method_name(purchase.method))
}

fn method_name(method: Method) -> Message {
    match method {
        Method::Exact { .. } => message!("odds-series-exact"),
        Method::Simulated { .. } => message!("odds-series-simulated"),
    }
}
