//! The Triples page.

mod cards;
mod charts;
mod editor;
mod fairness;
mod hands;
mod learn;
mod play;
mod triangles;

use std::ops::Range;

use egui::{Rect, Ui};
use ternion_core::triples::{Outcome, Player};
use ternion_engine::cases::CaseList;
use ternion_engine::contents::contents_of;
use ternion_engine::document::Step;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::{ReadOptions, Remarks};
use ternion_engine::state::{PageState, Position, Settings};
use ternion_engine::task::{Derived, Shared};
use ternion_engine::triples::{
    ChartLead, Deal, DealStock, Lead, Margin, StockChange, Stocks, Table, Triples, outcome_name, verdict,
};
use ternion_engine::{message, say};

use super::input::PageInput;
use super::page::{Context, Headline, InputEdit, Page, PageEvent, Request, Stage, View};
use crate::theme::palette;
use crate::widgets::cases::{CaseTable, Row, Words};
use crate::widgets::chart::KeptCharts;
use crate::widgets::finding;
use crate::widgets::lesson::note_sample;
use crate::widgets::playback::Playback;
use editor::StockEditor;
use fairness::FairnessView;
use learn::LearnView;
use play::PlayView;

pub struct TriplesPage {
    input: PageInput<Stocks>,
    table: CaseTable<Stocks>,
    playback: Playback,
    /// The case that the replay is of.
    replayed: usize,
    editor: StockEditor,
    leading: Derived<ChartLead>,
    charts: KeptCharts<Lead>,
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
            replayed: 0,
            editor: StockEditor::default(),
            leading: Derived::default(),
            charts: KeptCharts::default(),
            dealing: Derived::default(),
            deal: None,
            fairness: FairnessView::new(settings.dealing),
            play: PlayView::new(page),
            learn: LearnView::default(),
        }
    }

    fn edit(&mut self, selected: usize, change: StockChange, cx: &Context<'_>) -> InputEdit {
        self.playback.seek(None);
        self.input.edit(self.read_options(), cx, Step::New, move |reading| {
            reading.contents.changed(&reading.remarks.text, selected, change)
        })
    }

    fn show_charts(&mut self, ui: &mut Ui, deal: &Deal, cx: &mut Context<'_>) {
        let stocks = self.input.contents();
        let case = self.table.choice(stocks.cases());
        let Some(lead) = case.and_then(|case| self.leading.get(cx.jobs, ChartLead { stocks, case })) else {
            return;
        };
        if let Some(click) = cx.show_charts(ui, self.charts.of(&lead, charts::both)) {
            self.playback.seek(charts::step_at(deal.stock(), click).map(Into::into));
        }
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

    fn update(&mut self, ui: &Ui, cx: &mut Context<'_>) {
        self.input.update(self.read_options(), cx);
        let stocks = self.input.contents();
        self.table.update(ui, &self.input.contents_for_editing(), &cx.differing, cx.view.shows_input());
        if std::mem::replace(&mut self.replayed, self.table.selected) != self.table.selected {
            self.playback.seek(None);
        }
        let case = self.table.choice(stocks.cases());
        if let Some(settled) = self.input.settled(cx) {
            self.editor.follow(&settled, case);
        }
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
                self.table.go_to(case);
                self.editor = StockEditor::default();
                self.playback.seek(None);
            }
            PageEvent::ShowLessonStep(step) => self.learn.lesson.step = step,
            PageEvent::StartAt(position) => {
                self.table.selected = position.case;
                self.replayed = position.case;
                self.playback.seek(Playback::step_of(&position));
                self.learn.lesson.step = position.lesson_step.min(learn::STEPS - 1);
            }
            PageEvent::Present => self.playback.seek(None),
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

    fn case_in_text(&self) -> Option<Range<usize>> {
        let stocks = self.input.contents();
        self.table.choice(stocks.cases()).map(|case| stocks.bytes(case))
    }

    fn select_case_at(&mut self, byte: usize) {
        self.table.select_at(&self.input.contents(), byte);
    }

    fn headline(&self) -> Option<Headline> {
        let deal = self.deal.as_ref()?;
        Some(Headline {
            case: message!("triples-case", case = deal.case + 1, cards = deal.stock().len()),
            question: message!("triples-who-wins"),
            answer: outcome_name(deal.end.outcome()),
            reason: verdict(&deal.end),
            result: verdict(&deal.end),
        })
    }

    fn editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<InputEdit> {
        let cards = self.deal.as_ref().map_or(0, |deal| deal.stock().len());
        let change = self.editor.show(ui, Some(self.playback.index(cards)).filter(|&drawn| drawn < cards))?;
        Some(self.edit(self.table.selected, change, cx))
    }

    fn can_undo_in_editor(&self) -> bool {
        self.editor.can_undo()
    }

    fn undo_in_editor(&mut self) -> bool {
        self.editor.undo()
    }

    fn side(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<InputEdit> {
        let selected = self.table.selected;
        let change = self.table.show(ui, &table_words(), |stocks, case| {
            let (cards, outcome) = (stocks.stock(case).len(), outcome_name(stocks.outcome(case)).to_string());
            Row {
                cells: vec![
                    ternion_engine::words::grouped(cards),
                    outcome.clone(),
                    stocks.margin(case).name().to_string(),
                ],
                spoken: [say!("triples-cards", cards), outcome],
            }
        })?;
        Some(self.edit(selected, StockChange::Case(change), cx))
    }

    fn figure(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match (cx.view, &self.deal) {
            (View::Play, _) => self.play.figure(ui),
            (_, Some(deal)) if cx.stage == Stage::Hidden => {
                hands::unsolved(ui, deal, self.playback.index(deal.stock().len()));
            }
            (_, Some(deal)) => hands::replay(ui, deal, self.playback.index(deal.stock().len())),
            (_, None) => {}
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        cx.answer_card(ui, &Triples, |ui| self.answer(ui));
        match (cx.view, &self.deal.clone()) {
            (View::Answer, _) => self.figure(ui, cx),
            (View::Play, _) => self.play.show(ui, cx.jobs),
            (View::Learn, Some(deal)) => self.learn.show(ui, &deal.end),
            (View::Learn, None) => {
                note_sample(ui);
                self.learn.show(ui, &stocks_of(Triples.samples()[0].text).game(0));
            }
            (View::Charts, Some(deal)) => self.show_charts(ui, deal, cx),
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

fn table_words() -> Words {
    let margins = [
        (u32::MAX, say!("margins-any")),
        (Margin::Common(1).rank(), say!("margins-one-common")),
        (Margin::WIDEST_ON_COMMON.rank(), say!("margins-perfect-level")),
        (Margin::Perfect(1).rank(), say!("margins-one-perfect")),
    ];
    let group = |outcome| match outcome {
        Outcome::Win(winner) => say!("triples-player", player = Player::number(winner)),
        Outcome::Tie => say!("triples-ties"),
    };
    Words {
        size: say!("triples-column-cards"),
        result: say!("cases-result"),
        groups: Stocks::GROUPS.map(group).into(),
        margins: margins.into(),
    }
}

fn stocks_of(text: &str) -> Stocks {
    contents_of(text, Triples.syntax())
}
