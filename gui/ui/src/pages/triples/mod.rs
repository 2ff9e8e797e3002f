//! The Triples page.

mod cards;
mod charts;
mod fairness;
mod hands;
mod learn;
mod play;
mod triangles;

use std::sync::Arc;

use egui::Ui;
use ternion_core::triples::{Card, Outcome, Player};
use ternion_engine::contents::contents_of;
use ternion_engine::document::Edit;
use ternion_engine::link::Position;
use ternion_engine::play::SavedGame;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::{ReadOptions, Remarks};
use ternion_engine::state::Settings;
use ternion_engine::task::{Derived, Shared};
use ternion_engine::triples::{
    ChangeStock, Deal, DealStock, NEW_CASE, StockChange, Stocks, Table, Triples, outcome_name, verdict,
};
use ternion_engine::{message, say};

use super::input::{PageInput, case_buttons};
use super::page::{Context, Page, PageEvent, Request, View};
use crate::theme::{is_narrow, palette};
use crate::widgets::cases::CaseTable;
use crate::widgets::lesson::note_sample;
use crate::widgets::playback::Playback;
use crate::widgets::{finding, pager, section};
use fairness::FairnessView;
use learn::LearnView;
use play::PlayView;

pub struct TriplesPage {
    input: PageInput<Stocks>,
    table: CaseTable,
    playback: Playback,
    first_card_shown: usize,
    dealing: Derived<DealStock>,
    deal: Option<Shared<Deal>>,
    fairness: FairnessView,
    play: PlayView,
    learn: LearnView,
}

impl TriplesPage {
    pub fn new(settings: &Settings, game: Option<&SavedGame>) -> Self {
        Self {
            input: PageInput::default(),
            table: CaseTable::default(),
            playback: Playback::at(None),
            first_card_shown: 0,
            dealing: Derived::default(),
            deal: None,
            fairness: FairnessView::new(settings.dealing),
            play: PlayView::new(game),
            learn: LearnView::default(),
        }
    }

    fn stock_editor(&mut self, ui: &mut Ui, stock: &[Card]) -> Option<StockChange> {
        ui.small(say!("triples-add-hint"));
        let spare = Card::all().map(|card| (card, None, say!("triples-add-card", card = card.value())));
        let added = cards::buttons(ui, spare).and_then(|index| Card::all().nth(index));
        ui.small(say!("triples-remove-hint"));
        let per_page = if is_narrow(ui) { 21 } else { 39 };
        let shown = pager(ui, &mut self.first_card_shown, per_page, stock.len());
        let named = |index: usize| {
            let name = say!("triples-remove-card", place = index + 1, card = stock[index].value());
            (stock[index], Some(Player::drawing(index)), name)
        };
        let removed = cards::buttons(ui, shown.clone().map(named));
        if added.is_some() {
            self.first_card_shown = stock.len();
        }
        added.map(StockChange::Append).or(removed.map(|index| StockChange::Remove(shown.start + index)))
    }

    fn answer(&self, ui: &mut Ui) {
        let Some(deal) = &self.deal else {
            return self.input.explain_no_answer(ui, self.input.contents().cases() > 0);
        };
        let outcome = deal.end.outcome();
        let colour = match outcome {
            Outcome::Win(winner) => cards::colour(ui, winner),
            Outcome::Tie => palette(ui).accent,
        };
        finding(ui, outcome_name(outcome).to_string(), colour);
        ui.label(say!(
            "triples-judge-answer",
            verdict = verdict(&deal.end),
            case = deal.case + 1,
            answer = outcome.code()
        ));
    }
}

impl Page for TriplesPage {
    fn puzzle(&self) -> &'static dyn PuzzleKind {
        &Triples
    }

    fn views(&self) -> &'static [View] {
        &[View::Answer, View::Play, View::Learn, View::Charts, View::Odds, View::Check]
    }

    fn read_options(&self) -> ReadOptions {
        ReadOptions::forgiving(Triples.syntax())
    }

    fn update(&mut self, _: &Ui, cx: &mut Context<'_>) {
        self.input.update(self.read_options(), cx);
        let stocks = self.input.contents();
        let case = self.table.choice(stocks.cases());
        self.deal = case.and_then(|case| self.dealing.get(cx.jobs, DealStock { stocks, case }));
    }

    fn remarks(&self) -> Option<&Remarks> {
        self.input.remarks()
    }

    fn position(&self) -> Position {
        Position {
            case: self.table.selected,
            step: self.playback.position(),
            lesson_step: self.learn.lesson.step,
        }
    }

    fn store(&self, settings: &mut Settings) -> Arc<SavedGame> {
        settings.dealing = self.fairness.dealing;
        self.play.game.session.saved()
    }

    fn handle(&mut self, event: PageEvent) {
        match event {
            PageEvent::ShowCase(case) => {
                self.table.selected = case;
                self.first_card_shown = 0;
                self.playback.seek(None);
            }
            PageEvent::ShowLessonStep(step) => self.learn.lesson.step = step,
            PageEvent::StartAt(position) => {
                self.table.selected = position.case;
                self.playback.seek(Playback::step_of(&position));
                self.learn.lesson.step = position.lesson_step.min(learn::STEPS - 1);
            }
            PageEvent::Undo => self.play.game.session.undo(),
            PageEvent::Redo => self.play.game.session.redo(),
            PageEvent::Opened { .. } | PageEvent::ExplainCheck => {}
        }
    }

    fn editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<Box<dyn Edit>> {
        let stocks = self.input.contents();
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

    fn view(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        cx.answer_card(ui, &Triples, |ui| self.answer(ui));
        match (cx.view, &self.deal) {
            (View::Answer, Some(deal)) => {
                let stock = deal.stock();
                let drawn = self.playback.index(deal.stock().len());
                hands::stock(ui, stock, drawn);
                let newest = drawn.checked_sub(1).filter(|_| drawn < stock.len());
                hands::both(
                    ui,
                    &deal.after(drawn),
                    newest.map(|index| (Player::drawing(index), stock[index])),
                );
            }
            (View::Play, _) => self.play.show(ui, cx.jobs),
            (View::Learn, Some(deal)) => self.learn.show(ui, &deal.end),
            (View::Learn, None) => {
                note_sample(ui);
                self.learn.show(ui, &stocks_of(Triples.samples()[0].text).game(0));
            }
            (View::Charts, Some(deal)) => cx.show_charts(ui, &[charts::counts(deal), charts::scores(deal)]),
            (View::Odds, _) => self.fairness.show(ui, cx),
            _ => {}
        }
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match cx.view {
            View::Play => self.play.game.toolbar(ui, || {
                let setup =
                    self.deal.as_ref().and_then(|deal| Table::setup_for(deal.end.hand(Player::First)));
                setup.ok_or_else(|| message!("table-unplayable", most = Table::MOST_CARDS))
            }),
            View::Learn => {
                let is_done = self.learn.lesson.footer(ui, learn::STEPS);
                cx.requests.extend(is_done.then_some(Request::Show(View::Play)));
            }
            _ => {
                self.playback.show(ui, &self.deal.as_ref().map_or(0, |deal| deal.stock().len()).into(), true);
            }
        }
    }

    fn illustrate(&self, ui: &mut Ui, input: &str) {
        let stocks = stocks_of(input);
        if let Some(game) = stocks.cases().checked_sub(1).map(|last| stocks.game(last)) {
            ui.label(verdict(&game).to_string());
            hands::both(ui, &game, None);
        }
    }
}

fn stocks_of(text: &str) -> Stocks {
    contents_of(text, Triples.syntax())
}
