//! The Triples page.

mod charts;
mod fairness;
mod pictures;

use egui::Ui;
use ternion_core::triples::{Card, Outcome, Player};
use ternion_engine::document::Edit;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::Diagnosis;
use ternion_engine::say;
use ternion_engine::state::Settings;
use ternion_engine::task::{Derived, Shared};
use ternion_engine::triples::{
    ChangeStock, Deal, DealStock, NEW_CASE, StockChange, Triples, outcome_name, verdict,
};

use super::page::{Context, Page, View};
use super::source::{Source, case_buttons};
use crate::theme::palette;
use crate::widgets::cases::CaseTable;
use crate::widgets::playback::Playback;
use crate::widgets::{headline, pager, section};
use fairness::FairnessView;

pub struct TriplesPage {
    source: Source<Triples>,
    table: CaseTable,
    playback: Playback,
    first_card_shown: usize,
    dealing: Derived<DealStock>,
    deal: Option<Shared<Deal>>,
    fairness: FairnessView,
}

impl TriplesPage {
    pub fn new(settings: &Settings) -> Self {
        let (source, table, first_card_shown, dealing, deal) = Default::default();
        let (playback, fairness) = (Playback::at(None), FairnessView::new(settings.dealing));
        Self { source, table, playback, first_card_shown, dealing, deal, fairness }
    }

    fn stock_editor(&mut self, ui: &mut Ui, stock: &[Card]) -> Option<StockChange> {
        ui.small(say!("triples-add-hint"));
        let spare = Card::all().map(|card| (card, None, say!("triples-add-card", card = card.value())));
        let added = pictures::card_buttons(ui, spare).and_then(|index| Card::all().nth(index));
        ui.small(say!("triples-remove-hint"));
        let shown = pager(ui, &mut self.first_card_shown, 39, stock.len());
        let named = |index: usize| {
            let name = say!("triples-remove-card", place = index + 1, card = stock[index].value());
            (stock[index], Some(Player::drawing(index)), name)
        };
        let removed = pictures::card_buttons(ui, shown.clone().map(named));
        if added.is_some() {
            self.first_card_shown = stock.len();
        }
        added.map(StockChange::Append).or(removed.map(|index| StockChange::Remove(shown.start + index)))
    }
}

impl Page for TriplesPage {
    fn puzzle(&self) -> &'static dyn PuzzleKind {
        &Triples
    }

    fn views(&self) -> &'static [View] {
        &[View::Replay, View::Charts, View::Odds, View::Check]
    }

    fn update(&mut self, cx: &mut Context<'_>) {
        self.source.update(self.read_options(), cx);
        let stocks = self.source.contents();
        let case = self.table.choice(stocks.cases());
        self.deal = case.and_then(|case| self.dealing.get(cx.jobs, DealStock { stocks, case }));
    }

    fn diagnosis(&self) -> Option<&Diagnosis> {
        self.source.diagnosis()
    }

    fn select(&mut self, case: usize) {
        (self.table.selected, self.first_card_shown) = (case, 0);
        self.playback.seek(None);
    }

    fn direct_editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<Box<dyn Edit>> {
        let stocks = self.source.contents();
        let case = self.table.choice(stocks.cases());
        section(ui, &say!("triples-as-cards"));
        let change = case.and_then(|case| self.stock_editor(ui, stocks.stock(case)));
        let cases_edit =
            case_buttons(ui, case.map(|case| stocks.bytes(case)), &mut self.table.selected, NEW_CASE);
        let before = self.table.selected;
        self.table.show(ui, stocks.cases(), &cx.differing, |case| {
            [
                say!("triples-cards", cards = stocks.stock(case).len()),
                outcome_name(stocks.outcome(case)).to_string(),
            ]
        });
        if self.table.selected != before || change.is_some() {
            self.playback.seek(None);
        }
        let edit = case.zip(change).map(|(case, change)| ChangeStock { stocks, case, change });
        edit.map(|edit| Box::new(edit) as _).or(cases_edit)
    }

    fn answer(&mut self, ui: &mut Ui) {
        let Some(deal) = &self.deal else {
            return self.source.explain_no_answer(ui, self.source.contents().cases() > 0);
        };
        let outcome = deal.end.outcome();
        ui.horizontal_wrapped(|ui| {
            let colour = match outcome {
                Outcome::Win(winner) => pictures::colour(ui, winner),
                Outcome::Tie => palette(ui).accent,
            };
            headline(ui, outcome_name(outcome).to_string(), colour);
            ui.weak(say!("triples-judge-answer", case = deal.case + 1, answer = outcome.code()));
        });
        ui.label(verdict(&deal.end).to_string());
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match (cx.view, &self.deal) {
            (View::Replay, Some(deal)) => {
                let drawn = self.playback.index(deal.stock().len());
                pictures::table(ui, &deal.after(drawn), deal.stock(), drawn);
            }
            (View::Charts, Some(deal)) => cx.show_charts(ui, &[charts::counts(deal), charts::scores(deal)]),
            (View::Odds, _) => self.fairness.show(ui, cx),
            _ => {}
        }
    }

    fn playback(&mut self, ui: &mut Ui) {
        self.playback.show(ui, &self.deal.as_ref().map_or(0, |deal| deal.stock().len()).into(), true);
    }

    fn store(&self, settings: &mut Settings) {
        settings.dealing = self.fairness.dealing;
    }
}
