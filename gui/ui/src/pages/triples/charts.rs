//! Charts of one game.

use ternion_core::triples::{Card, Hand, Outcome, Player, Score};
use ternion_engine::message;
use ternion_engine::triples::{Lead, Margin, verdict};

use crate::widgets::chart::{Chart, Fill, Ink, Side, Style};

const PLAYERS: [(Player, Ink, Side); 2] =
    [(Player::First, Ink::Blue, Side::Above), (Player::Second, Ink::Orange, Side::Below)];

pub fn both(lead: &Lead) -> [Chart; 2] {
    [leader(lead), cards(lead)]
}

/// The step of the replay that a click on either leads to.
pub fn step_at(stock: &[Card], (chart, place): (usize, f64)) -> Option<usize> {
    if chart == 0 {
        return Some(place as usize);
    }
    stock.iter().rposition(|card| card.value() == place.round() as u8).map(|index| index + 1)
}

fn leader(lead: &Lead) -> Chart {
    let along = |value: &dyn Fn([Score; 2]) -> u32| -> Vec<[f64; 2]> {
        lead.scores.iter().map(|&(drawn, scores)| [drawn as f64, value(scores).into()]).collect()
    };
    let mut chart = Chart::new(
        message!("triples-chart-lead"),
        message!("triples-axis-drawn"),
        message!("triples-axis-lead"),
    );
    for (own, (player, ink, side)) in PLAYERS.into_iter().enumerate() {
        let player = player.number();
        let margin = |scores: [Score; 2]| (scores[own] > scores[1 - own]).then(|| Margin::between(scores));
        let perfect =
            along(&|scores| if let Some(Margin::Perfect(triples)) = margin(scores) { triples } else { 0 });
        let common =
            along(&|scores| if let Some(Margin::Common(triples)) = margin(scores) { triples } else { 0 });
        chart = chart
            .with(
                message!("triples-series-leads-perfect", player),
                ink,
                Style::Bars(Fill::Solid, side),
                perfect,
            )
            .with(
                message!("triples-series-leads-common", player),
                ink,
                Style::Bars(Fill::Outlined, side),
                common,
            );
    }
    for (own, (player, ink, _)) in PLAYERS.into_iter().enumerate() {
        let player = player.number();
        chart = chart
            .with(
                message!("triples-series-perfect", player),
                ink,
                Style::Unplotted,
                along(&|scores| scores[own].perfect),
            )
            .with(
                message!("triples-series-common", player),
                ink,
                Style::Unplotted,
                along(&|scores| scores[own].common),
            );
    }
    let draw = lead.decided_at;
    let note = match lead.end.outcome() {
        _ if lead.stride > 1 => message!("triples-chart-lead-sampled", stride = lead.stride),
        _ if draw == 0 => message!("triples-chart-lead-never"),
        Outcome::Tie => message!("triples-chart-lead-level", draw),
        Outcome::Win(winner) => message!("triples-chart-lead-won", player = winner.number(), draw),
    };
    let decided = (draw > 0 && lead.stride == 1).then_some(draw as f64);
    chart
        .noting(note)
        .marking(message!("triples-marker-draw", draw), decided)
        .opening_on_marker()
        .leading_to_replay()
}

fn cards(lead: &Lead) -> Chart {
    let mut chart = Chart::new(
        message!("triples-chart-cards"),
        message!("triples-axis-value"),
        message!("triples-axis-held"),
    );
    for (player, ink, side) in PLAYERS {
        let [common, left_over, threes] = uses(lead.end.hand(player));
        let player = player.number();
        chart = chart
            .with(message!("triples-series-in-common", player), ink, Style::Bars(Fill::Solid, side), common)
            .with(
                message!("triples-series-left-over", player),
                ink,
                Style::Bars(Fill::Faint, side),
                left_over,
            )
            .with(message!("triples-series-threes", player), Ink::Gold, Style::Tallies(side, 1.0), threes);
    }
    let decider = lead.decided_by.filter(|_| lead.stride == 1);
    let card = decider.unwrap_or(0);
    let marker = message!("triples-marker-card", card);
    chart.noting(verdict(&lead.end)).marking(marker, decider.map(|_| card.into())).leading_to_replay()
}

/// For each value: the cards in common triples, the cards left over, and the perfect triples.
fn uses(hand: &Hand) -> [Vec<[f64; 2]>; 3] {
    let drops = hand.drops();
    let by_value = |count: &dyn Fn(Card) -> usize| {
        Card::all().map(|card| [card.value().into(), count(card) as f64]).collect()
    };
    [
        by_value(&|card| {
            drops.common().iter().flat_map(|triple| triple.cards()).filter(|&used| used == card).count()
        }),
        by_value(&|card| drops.leftovers().filter(|&left| left == card).count()),
        by_value(&|card| {
            drops
                .perfect()
                .find(|(triple, _)| triple.cards()[0] == card)
                .map_or(0, |(_, times)| times as usize)
        }),
    ]
}
