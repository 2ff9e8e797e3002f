//! Charts of one game.

use ternion_core::triples::{Card, Player, Score};
use ternion_engine::message;
use ternion_engine::triples::Deal;

use crate::widgets::chart::{Chart, Fill, Ink, Style};

const INKS: [Ink; 2] = [Ink::Blue, Ink::Orange];

pub fn counts(deal: &Deal) -> Chart {
    let mut chart = Chart::new(
        message!("triples-chart-counts"),
        message!("triples-axis-value"),
        message!("triples-axis-held"),
    );
    for ((player, ink), (offset, fill)) in
        Player::BOTH.into_iter().zip(INKS).zip([(-0.19, Fill::Solid), (0.19, Fill::Outlined)])
    {
        let counts = Card::all().map(|card| [card.value().into(), deal.end.hand(player).count(card).into()]);
        let name = message!("triples-player", player = player.number());
        chart = chart.with(name, ink, Style::Bars { width: 0.36, offset, fill }, counts);
    }
    chart
}

pub fn scores(deal: &Deal) -> Chart {
    let title = message!("triples-chart-scores", stride = deal.stride);
    let mut chart = Chart::new(title, message!("triples-axis-drawn"), message!("triples-axis-triples"));
    for (hand, player) in Player::BOTH.map(Player::number).into_iter().enumerate() {
        let line = |part: fn(Score) -> u32| {
            deal.scores.iter().map(move |&(drawn, both)| [drawn.into(), part(both[hand]).into()])
        };
        chart = chart
            .with(
                message!("triples-series-perfect", player),
                INKS[hand],
                Style::Line { dashed: false, thick: hand == 0 },
                line(|score| score.perfect),
            )
            .with(
                message!("triples-series-common", player),
                INKS[hand],
                Style::Line { dashed: true, thick: hand == 0 },
                line(|score| score.common),
            );
    }
    chart
}
