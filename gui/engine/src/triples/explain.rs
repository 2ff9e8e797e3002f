//! Why a game of Triples ends as it does.

use ternion_core::text::Event;
use ternion_core::triples::{Drops, Game, Outcome, Player};

use crate::explainer::Explainer;
use crate::message;
use crate::words::{Argument, Message};

pub(crate) struct DropsExplainer;

impl Explainer for DropsExplainer {
    fn follow(&mut self, event: Event<'_>, line: &mut dyn FnMut(Message)) {
        if let Event::Stock { game, .. } = event {
            for player in Player::BOTH {
                line(drops(player, &game.hand(player).drops()));
            }
            line(verdict(game));
        }
    }
}

pub fn outcome_name(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Tie => message!("triples-tie"),
        Outcome::Win(winner) => message!("triples-win", winner = winner.number()),
    }
}

pub fn verdict(game: &Game) -> Message {
    let [first, second] = Player::BOTH.map(|player| game.hand(player).score());
    let (best, other) = (first.max(second), first.min(second));
    let Outcome::Win(winner) = game.outcome() else {
        return message!("triples-verdict-tie", perfect = best.perfect, common = best.common);
    };
    let winner = winner.number();
    if best.perfect == other.perfect {
        message!(
            "triples-verdict-common",
            winner,
            more = best.common,
            fewer = other.common,
            perfect = best.perfect
        )
    } else {
        message!("triples-verdict-perfect", winner, more = best.perfect, fewer = other.perfect)
    }
}

fn drops(player: Player, drops: &Drops<'_>) -> Message {
    let list = |items: Vec<String>| match items[..] {
        [] => Argument::from(message!("none")),
        _ => items.join(" ").into(),
    };
    let perfect = drops.perfect().map(|(triple, times)| match times {
        1 => triple.to_string(),
        _ => format!("{triple}x{times}"),
    });
    message!(
        "triples-drops",
        player = player.number(),
        perfect = list(perfect.collect()),
        common = list(drops.common().iter().map(ToString::to_string).collect()),
        leftovers = list(drops.leftovers().map(|card| card.to_string()).collect()),
    )
}
