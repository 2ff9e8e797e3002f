//! How the count grows.

use ternion_engine::maximus::{Growth, Step, WORD_BITS};
use ternion_engine::message;

use crate::widgets::chart::{Chart, Ink, Style};

pub fn both(growth: &Growth) -> [Chart; 2] {
    [bits(growth), steps(growth)]
}

fn bits(growth: &Growth) -> Chart {
    let lengths = growth.lengths.iter();
    let first_past =
        WORD_BITS.map(|bits| lengths.clone().find(|length| length.1 > bits).map_or(0, |length| length.0));
    let [first, second, third] = first_past;
    let note = message!("maximus-chart-bits-note", first, second, third);
    let note = match growth.lengths.last() {
        Some(&(last, ..)) if last as usize > growth.lengths.len() => {
            message!("maximus-chart-bits-sampled", note)
        }
        _ => note,
    };
    let chart =
        Chart::new(message!("maximus-chart-bits"), message!("maximus-armies"), message!("maximus-axis-bits"))
            .with(
                message!("maximus-axis-bits"),
                Ink::Accent,
                Style::Line,
                lengths.clone().map(|&(armies, bits, _)| [armies.into(), bits as f64]),
            )
            .with(
                message!("maximus-axis-digits"),
                Ink::Muted,
                Style::Unplotted,
                lengths.map(|&(armies, _, digits)| [armies.into(), digits as f64]),
            )
            .noting(note)
            .marking(message!("maximus-marker-this-case"), Some(growth.armies.into()))
            .leading_to_replay();
    WORD_BITS.into_iter().zip(first_past).fold(chart, |chart, (bits, armies)| {
        chart.crossing(message!("maximus-crossing", bits, armies), [armies.into(), bits as f64])
    })
}

fn steps(growth: &Growth) -> Chart {
    let those = |turns| {
        let steps = growth.steps.iter().filter(move |step| step.turns == turns);
        steps.map(|step| [step.army.number().into(), step.factor])
    };
    let first_turn = growth.steps.iter().find(|step| step.turns).map(|Step { army, .. }| army.number());
    Chart::new(message!("maximus-chart-steps"), message!("maximus-army"), message!("maximus-axis-factor"))
        .with(message!("maximus-series-same-way"), Ink::Accent, Style::Dots, those(false))
        .with(message!("maximus-series-turns"), Ink::Gold, Style::Diamonds, those(true))
        .noting(message!("maximus-chart-steps-note", last = growth.steps.len() + 1))
        .marking(message!("maximus-marker-first-turn"), first_turn.map(f64::from))
        .starting_at(2.0)
        .leading_to_replay()
}
