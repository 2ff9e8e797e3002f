//! The Triples page.

mod cards;
mod charts;
mod fairness;
mod hands;
mod learn;
mod play;
mod triangles;

use egui::{Rect, Ui};
use ternion_core::triples::{Card, Outcome, Player};
use ternion_engine::contents::contents_of;
use ternion_engine::document::Step;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::{ReadOptions, Remarks};
use ternion_engine::state::{PageState, Position, Settings};
use ternion_engine::task::{Derived, Shared};
use ternion_engine::triples::{Deal, DealStock, StockChange, Stocks, Table, Triples, outcome_name, verdict};
use ternion_engine::{message, say};

use super::input::{PageInput, case_buttons};
use super::page::{Context, InputEdit, Page, PageEvent, Request, View};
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
    pub fn new(page: &PageState, settings: &Settings) -> Self {
        Self {
            input: PageInput::default(),
            table: CaseTable::default(),
            playback: Playback::at(None),
            first_card_shown: 0,
            dealing: Derived::default(),
            deal: None,
            fairness: FairnessView::new(settings.dealing),
            play: PlayView::new(page),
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
            ..Position::default()
        }
    }

    fn store(&self, page: &mut PageState, settings: &mut Settings) {
        settings.dealing = self.fairness.dealing;
        self.play.game.store(page);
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
            PageEvent::Audit(_)
            | PageEvent::Import(_)
            | PageEvent::ExplainCheck
            | PageEvent::FollowRound
            | PageEvent::SellerNews(_)
            | PageEvent::KeepSeller(_) => {}
        }
    }

    fn editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<InputEdit> {
        let stocks = self.input.contents_for_editing();
        let selected = self.table.selected;
        let case = self.table.choice(stocks.cases());
        section(ui, &say!("triples-as-cards"));
        let cards = ui.push_id("cards", |ui| self.stock_editor(ui, stocks.stock(case?))).inner;
        let change =
            cards.or(case_buttons(ui, case.is_some(), &mut self.table.selected).map(StockChange::Case));
        self.table.show(ui, stocks.cases(), &cx.differing, |case| {
            [
                say!("triples-cards", cards = stocks.stock(case).len()),
                outcome_name(stocks.outcome(case)).to_string(),
            ]
        });
        if self.table.selected != selected || change.is_some() {
            self.playback.seek(None);
        }
        let change = change?;
        Some(self.input.edit(self.read_options(), cx, Step::New, move |reading| {
            reading.contents.changed(&reading.remarks.text, selected, change)
        }))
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
                let hand = self.deal.as_ref().map(|deal| deal.end.hand(Player::First));
                let limit = message!("table-unplayable", most = Table::MOST_CARDS);
                hand.and_then(Table::setup_for)
                    .ok_or_else(|| self.input.why_unplayable(hand.is_some(), limit))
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

    fn picture(&self, ui: &Ui, rect: Rect) {
        triangles::picture(ui, rect);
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
