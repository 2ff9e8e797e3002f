//! Charts of one game, and of the odds.

use ternion_engine::message;
use ternion_engine::turtles::{Distribution, MeanOfPurchase, Method, Replay, SMALL_PURCHASES};
use ternion_engine::words::Message;

use crate::widgets::chart::{Chart, Ink, Style};

pub fn owed(replay: &Replay) -> Chart {
    let title = if replay.has_every_round() {
        message!("turtles-chart-owed")
    } else {
        message!("turtles-chart-owed-sampled")
    };
    let points = replay.owed.iter().map(|&(round, owed)| [round as f64, owed as f64]);
    Chart::new(title, message!("turtles-axis-round"), message!("turtles-axis-owed")).with(
        message!("turtles-series-owed"),
        Ink::Accent,
        Style::LINE,
        points,
    )
}

pub fn purchases(won: &[(u32, u64)], bought: u32) -> Chart {
    let ends = [0.0, won.last().map_or(0.0, |&(bought, _)| bought.into())];
    let points = won.iter().map(|&(bought, won)| [bought.into(), won as f64]);
    Chart::new(message!("turtles-chart-purchases"), message!("turtles-bought"), message!("turtles-axis-won"))
        .with(message!("turtles-series-won"), Ink::Accent, Style::Dots, points)
        .with(
            message!("turtles-series-no-gifts"),
            Ink::Gold,
            Style::DASHES,
            ends.map(|bought| [bought, bought]),
        )
        .marking(message!("turtles-marker-purchase"), Some(bought.into()))
}

pub fn histogram(odds: &Distribution, won: Option<u64>) -> Chart {
    let chances = &odds.chances;
    // The chart stops where bars would be too low to see.
    let faint = chances.iter().copied().fold(0.0, f64::max) / 2000.0;
    let first = chances.iter().position(|&chance| chance > faint).unwrap_or(0);
    let last = chances.iter().rposition(|&chance| chance > faint).unwrap_or(0);
    let width = (last - first) / 400 + 1;
    let bars = chances[first..=last].chunks(width).enumerate();
    let bars = bars.map(|(bar, part)| [(first + bar * width) as f64, part.iter().sum::<f64>() * 100.0]);
    let likely =
        odds.likely().map(|(turtles, _)| [*turtles.start() as f64 - 0.5, *turtles.end() as f64 + 0.5]);
    let title = message!("odds-chart-histogram", bought = odds.bought, width);
    Chart::new(title, message!("turtles-axis-won"), message!("odds-axis-chance"))
        .with(method_name(odds.method), Ink::Accent, Style::bars(width as f64 * 0.85), bars)
        .shading(message!("odds-shading"), likely)
        .marking(message!("odds-marker-game"), won.map(|won| won as f64))
}

pub fn returns(purchases: &[MeanOfPurchase]) -> Chart {
    let small = purchases.iter().filter(|purchase| purchase.bought <= SMALL_PURCHASES);
    let returns = small.map(|purchase| [purchase.bought.into(), purchase.turtles_a_box()]);
    Chart::new(message!("odds-chart-returns"), message!("turtles-bought"), message!("odds-axis-returns"))
        .with(method_of(purchases), Ink::Gold, Style::bars(0.8), returns)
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
