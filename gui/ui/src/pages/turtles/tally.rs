//! Where a game's turtles came from.

use egui::{RichText, Ui};
use ternion_engine::say;
use ternion_engine::turtles::{BoxSource, Ledger, earning};
use ternion_engine::words::ListOf;

use crate::theme::palette;
use crate::widgets::bar::{Part, split_bar};
use crate::widgets::figure_table;

const MOST_ROUNDS_LISTED: usize = 12;

/// As a sentence and as a bar.
pub fn sum(ui: &mut Ui, sources: &[(BoxSource, u32)]) {
    let colours = palette(ui);
    let turtles = sources.iter().map(|source| u64::from(source.1)).sum::<u64>();
    let term = |&(source, boxes): &(BoxSource, u32)| say!("tally-term", boxes, source = source.name());
    let sum = sources.iter().map(term).collect::<Vec<_>>().join(" + ");
    ui.label(RichText::new(say!("tally-sum", sum, turtles)).size(15.5));
    let inks = [colours.blue, colours.gold, colours.orange, colours.accent].into_iter().cycle();
    let part = |(source, colour): (&(BoxSource, u32), _)| Part {
        size: source.1 as f32,
        colour,
        labels: [term(source), source.1.to_string()],
    };
    split_bar(ui, &sources.iter().zip(inks).map(part).collect::<Vec<_>>(), None);
}

/// The sum, and then round by round.
pub fn show(ui: &mut Ui, ledger: &Ledger) {
    sum(ui, &ledger.sources());
    let rounds = ledger.rounds.iter().zip(1_usize..).take(MOST_ROUNDS_LISTED).map(|(played, round)| {
        let earnings: Vec<_> = played.round.matches().iter().map(earning).collect();
        let events = if earnings.is_empty() {
            say!("turtles-no-match")
        } else {
            say!("verbatim", text = ListOf::Clauses.join(earnings))
        };
        (say!("tally-round", round, opened = played.game.opened()), events)
    });
    figure_table(ui, rounds);
    if ledger.rounds.len() > MOST_ROUNDS_LISTED {
        ui.weak(say!("turtles-more", more = ledger.rounds.len() - MOST_ROUNDS_LISTED));
    }
}
