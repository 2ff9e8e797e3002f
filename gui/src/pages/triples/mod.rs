//! The Triples page.

mod deal;
mod fairness;
mod pictures;

use std::sync::Arc;

use egui::Ui;
use ternion_core::text::{Event, Puzzle, Verdict};
use ternion_core::triples::{Card, Outcome, Player as Side};

use super::reading::{Place, Reading, Record};
use super::{About, Context, Diagnosis, Edit, Page, Settings, View, case_buttons, no_answer, splice};
use crate::inputs::stock_text;
use crate::jobs::Derived;
use crate::theme::palette;
use crate::widgets::cases::CaseTable;
use crate::widgets::player::Player;
use crate::widgets::{chart, headline, pager, section};
use crate::words::counted;
use deal::Deal;
use fairness::FairnessView;

const ABOUT: About = About {
    puzzle: Puzzle::Triples,
    title: "Triples",
    headline: "Who drops more triangles?",
    rules: "Two players take turns to draw a stock of cards, ace (1) to king (13), and drop triples: three cards \
            that are the sides of a triangle. Three equal cards are a perfect triple; any other triangle is a \
            common one. More perfect triples wins. If those are level, more common triples wins.",
    samples: &[
        (
            "A close game",
            "24\n3 7 4 7 5 7 9 2 9 6 9 8 6 13 10 1 12 12 2 4 11 1 11 13\n7\n5 6 5 6 5 6 8\n6\n3 12 4 12 6 12\n0\n",
        ),
        ("A hand that fools the greedy", "12\n1 2 2 2 3 3 3 4 4 9 5 13\n0\n"),
        ("One perfect triple beats three common ones", "18\n3 1 4 1 5 1 6 2 7 3 8 5 9 8 10 13 11 13\n0\n"),
        ("Flat triangles don't count", "6\n1 2 2 2 3 3\n0\n"),
    ],
    views: &[View::Replay, View::Charts, View::Odds, View::Check],
};

/// Every case of the input.
#[derive(Default)]
struct Stocks {
    cards: Vec<Card>,
    cases: Vec<Case>,
}

struct Case {
    /// Where its cards end in `Stocks::cards`.
    end: u32,
    place: Place,
    outcome: Outcome,
}

impl Record for Stocks {
    fn record(&mut self, event: Event<'_>) {
        match event {
            Event::Cards(cards) => self.cards.extend(cards),
            Event::Stock { game, span, .. } => {
                self.cases.push(Case {
                    end: self.cards.len() as u32,
                    place: Place::of(span),
                    outcome: game.outcome(),
                });
            }
            _ => {}
        }
    }
}

impl Stocks {
    fn stock(&self, case: usize) -> &[Card] {
        let start = case.checked_sub(1).map_or(0, |previous| self.cases[previous].end);
        &self.cards[start as usize..self.cases[case].end as usize]
    }
}

pub struct TriplesPage {
    reading: Reading<Stocks>,
    table: CaseTable,
    player: Player,
    first_card_shown: usize,
    dealing: Derived<(u64, usize), Deal>,
    deal: Option<Arc<Deal>>,
    fairness: FairnessView,
}

impl TriplesPage {
    pub fn new(settings: &Settings) -> Self {
        let (reading, table, dealing) = Default::default();
        Self {
            reading,
            table,
            player: Player::at(None),
            first_card_shown: 0,
            dealing,
            deal: None,
            fairness: FairnessView::new(settings.dealing),
        }
    }

    fn stock_editor(&mut self, ui: &mut Ui, case: usize) -> Option<Edit> {
        let stocks = Arc::clone(&self.reading.input);
        let stock = stocks.stock(case);
        ui.small("Click a card to add it:");
        let added = pictures::card_buttons(
            ui,
            Card::all().map(|card| (card, None, format!("Add a {}", card.value()))),
        );
        ui.small("The stock, in the order drawn. Click a card to take it out:");
        let shown = pager(ui, &mut self.first_card_shown, 39, stock.len());
        let named = |index: usize| {
            (
                stock[index],
                Some(Side::BOTH[index % 2]),
                format!("Take out card {}, a {}", index + 1, stock[index].value()),
            )
        };
        // A case of no cards would be the closing 0.
        let removed = pictures::card_buttons(ui, shown.clone().map(named)).filter(|_| stock.len() > 1);
        if added.is_some() {
            self.first_card_shown = stock.len();
        }
        added.or(removed)?;
        self.player.seek(None);
        Some(splice(stocks.cases[case].place.bytes(), move || {
            let mut cards = stocks.stock(case).to_vec();
            cards.extend(added.and_then(|index| Card::all().nth(index)));
            if let Some(index) = removed {
                cards.remove(shown.start + index);
            }
            stock_text(&cards)
        }))
    }
}

fn outcome_name(outcome: Outcome) -> String {
    match outcome {
        Outcome::Tie => "A tie".to_owned(),
        Outcome::Win(side) => format!("Player {} wins", side.number()),
    }
}

impl Page for TriplesPage {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn update(&mut self, cx: &mut Context<'_>) {
        self.reading.update(self.solver(), cx);
        let stocks = Arc::clone(&self.reading.input);
        self.deal = self.table.choice(stocks.cases.len()).and_then(|case| {
            let key = (self.reading.edition, case);
            self.dealing.get(cx.jobs, "Dealing", key, move |control| Deal::new(stocks, case, control))
        });
    }

    fn diagnosis(&self) -> Option<Arc<Diagnosis>> {
        self.reading.diagnosis.clone()
    }

    fn select(&mut self, case: usize) {
        (self.table.selected, self.first_card_shown) = (case, 0);
        self.player.seek(None);
    }

    fn direct_editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<Edit> {
        let stocks = Arc::clone(&self.reading.input);
        let case = self.table.choice(stocks.cases.len());
        section(ui, "Input as cards");
        let edit = case.and_then(|case| self.stock_editor(ui, case));
        let bytes = case.map(|case| stocks.cases[case].place.bytes());
        let cases_edit =
            ui.horizontal(|ui| case_buttons(ui, bytes, &mut self.table.selected, "6\n3 5 4 5 5 5")).inner;
        let before = self.table.selected;
        self.table.show(ui, stocks.cases.len(), &cx.differing, |case| {
            [counted(stocks.stock(case).len(), "card", "cards"), outcome_name(stocks.cases[case].outcome)]
        });
        if self.table.selected != before {
            self.player.seek(None);
        }
        edit.or(cases_edit)
    }

    fn answer(&mut self, ui: &mut Ui, _: &mut Context<'_>) {
        let Some(deal) = &self.deal else {
            return no_answer(
                ui,
                self.reading.diagnosis.as_deref().filter(|_| self.reading.input.cases.is_empty()),
            );
        };
        let outcome = deal.end.outcome();
        ui.horizontal_wrapped(|ui| {
            let colour = if let Outcome::Win(side) = outcome {
                pictures::colour(ui, side)
            } else {
                palette(ui).accent
            };
            headline(ui, outcome_name(outcome), colour);
            ui.weak(format!("case {}; the judge's answer is {}", deal.case + 1, outcome.code()));
        });
        ui.label(Verdict(&deal.end).to_string());
    }

    fn view(&mut self, ui: &mut Ui, view: View, cx: &mut Context<'_>) {
        match (view, &self.deal) {
            (View::Replay, Some(deal)) => {
                let drawn = self.player.index(deal.stock().len());
                pictures::table(ui, &deal.after(drawn), deal.stock(), drawn);
            }
            (View::Charts, Some(deal)) => chart::gallery(ui, &deal.charts, cx.requests),
            (View::Odds, _) => self.fairness.show(ui, cx),
            _ => {}
        }
    }

    fn store(&self, settings: &mut Settings) {
        settings.dealing = self.fairness.dealing;
    }

    fn player(&mut self, ui: &mut Ui) {
        self.player.show(ui, &self.deal.as_ref().map_or(0, |deal| deal.stock().len()).into(), true);
    }
}
