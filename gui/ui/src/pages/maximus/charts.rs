//! How the count grows.

use ternion_core::maximus::Direction;
use ternion_engine::maximus::Growth;
use ternion_engine::message;

use crate::widgets::chart::{Chart, Ink, Style};

pub fn digits(growth: &Growth) -> Chart {
    let point = |&(armies, digits): &(u32, u64)| [armies.into(), digits as f64];
    let all_forwards = growth.digits_if_all_forwards.iter().map(point);
    Chart::new(message!("maximus-chart-digits"), message!("maximus-armies"), message!("maximus-axis-digits"))
        .with(message!("maximus-title"), Ink::Accent, Style::LINE, growth.digits.iter().map(point))
        .with(message!("maximus-series-all-forwards"), Ink::Blue, Style::DASHES, all_forwards)
        .marking(message!("maximus-marker-this-case"), Some(growth.armies.into()))
}

pub fn factors(growth: &Growth) -> Chart {
    let marching = |way| {
        let armies = growth.factors.iter().filter(move |&&(_, direction, _)| direction == way);
        armies.map(|&(army, _, factor)| [army.number().into(), factor])
    };
    let title = message!("maximus-chart-factors", last = growth.factors.len() + 1);
    Chart::new(title, message!("maximus-army"), message!("maximus-axis-factor"))
        .with(message!("maximus-series-primes"), Ink::Blue, Style::Dots, marching(Direction::Forwards))
        .with(
            message!("maximus-series-composites"),
            Ink::Orange,
            Style::Diamonds,
            marching(Direction::Backwards),
        )
}
