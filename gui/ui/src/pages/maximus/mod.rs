//! The Maximus page.

mod board;
mod charts;
mod learn;
mod machine;
mod play;
mod replay;

use std::sync::Arc;

use egui::Ui;
use ternion_core::text::MAX_ARMIES;
use ternion_engine::document::{Edit, Splice};
use ternion_engine::link::Position;
use ternion_engine::maximus::{
    ChartGrowth, Count, CountInLimbs, CountMoves, CountSummary, MOST_ARMIES_ROUTED, Maximus, Muster,
    NEW_CASE, Queries, SummariseCounts,
};
use ternion_engine::play::SavedGame;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::{Diagnosis, contents_of};
use ternion_engine::task::{Derived, Shared};
use ternion_engine::words::grouped;
use ternion_engine::{message, say};

use super::page::{Context, Page, Request, View};
use super::source::{Source, case_buttons};
use crate::widgets::cases::CaseTable;
use crate::widgets::field::number_field;
use crate::widgets::lesson::Lesson;
use crate::widgets::{big_number, section};
use learn::LearnView;
use play::PlayView;
use replay::RouteView;

pub struct MaximusPage {
    source: Source<Maximus>,
    table: CaseTable,
    summaries: Derived<SummariseCounts>,
    counting: Derived<CountMoves>,
    /// For the selected case.
    count: Option<Shared<Count>>,
    route: RouteView,
    play: PlayView,
    learn: LearnView,
    growth: Derived<ChartGrowth>,
}

impl MaximusPage {
    pub fn new(game: Option<&SavedGame>) -> Self {
        let (source, table, summaries, counting, count, route, learn, growth) = Default::default();
        Self { source, table, summaries, counting, count, route, play: PlayView::new(game), learn, growth }
    }
}

impl Page for MaximusPage {
    fn puzzle(&self) -> &'static dyn PuzzleKind {
        &Maximus
    }

    fn views(&self) -> &'static [View] {
        &[View::Answer, View::Play, View::Learn, View::Charts, View::Check]
    }

    fn update(&mut self, cx: &mut Context<'_>) {
        self.source.update(self.read_options(), cx);
        let queries = self.source.contents();
        let case = self.table.choice(queries.cases());
        self.count = case.and_then(|case| self.counting.get(cx.jobs, CountMoves(queries.armies(case))));
        self.route.follow(self.count.as_deref());
    }

    fn diagnosis(&self) -> Option<&Diagnosis> {
        self.source.diagnosis()
    }

    fn select(&mut self, case: usize) {
        self.table.selected = case;
    }

    fn position(&self) -> Position {
        Position {
            case: self.table.selected,
            step: self.route.position(),
            lesson_step: self.learn.lesson.step,
        }
    }

    fn start_at(&mut self, position: &Position) {
        self.select(position.case);
        self.route.start_at(position);
        self.learn.lesson.step = position.lesson_step.min(learn::STEPS - 1);
    }

    fn direct_editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<Box<dyn Edit>> {
        let queries = self.source.contents();
        let case = self.table.choice(queries.cases());
        section(ui, &say!("maximus-as-armies"));
        let edit = case.and_then(|case| {
            let armies = armies_editor(ui, queries.armies(case))?;
            Some(Splice { bytes: queries.bytes(case), replacement: armies.to_string() })
        });
        let cases_edit =
            case_buttons(ui, case.map(|case| queries.bytes(case)), &mut self.table.selected, NEW_CASE);
        let shown = self.table.visible.clone();
        let visible = shown.clone().filter(|&case| case < queries.cases()).map(|case| queries.armies(case));
        let known = self.summaries.get(cx.jobs, SummariseCounts(visible.collect()));
        self.table.show(ui, queries.cases(), &cx.differing, |case| {
            let armies = queries.armies(case);
            let summary = match known.as_ref().and_then(|known| known.get(&armies)) {
                Some(&CountSummary { digits: ..=16, value: Some(value) }) => grouped(value),
                Some(summary) => say!("maximus-digits", digits = summary.digits),
                None => "…".to_owned(),
            };
            [say!("maximus-case", armies), summary]
        });
        if self.table.visible != shown {
            ui.ctx().request_repaint();
        }
        edit.map(|edit| Box::new(edit) as _).or(cases_edit)
    }

    fn answer(&mut self, ui: &mut Ui) {
        let Some(count) = &self.count else {
            return self.source.explain_no_answer(ui, self.source.contents().cases() > 0);
        };
        big_number::show(ui, &count.digits, |moves| say!("maximus-answer", moves, armies = count.armies));
        ui.label(count.reason().to_string());
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match (cx.view, self.count.as_ref().map(|count| count.armies)) {
            (View::Answer, Some(..=MOST_ARMIES_ROUTED)) => self.route.show(ui, cx.jobs),
            (View::Answer, Some(_)) => {
                drop(ui.weak(say!("maximus-too-many-to-show", most = MOST_ARMIES_ROUTED)));
            }
            (View::Play, _) => self.play.show(ui, cx.jobs),
            (View::Learn, _) => self.learn.show(ui, self.count.as_deref()),
            (View::Charts, Some(armies)) => {
                if let Some(growth) = self.growth.get(cx.jobs, ChartGrowth(armies)) {
                    cx.show_charts(ui, &[charts::digits(&growth), charts::factors(&growth)]);
                }
            }
            _ => {}
        }
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match cx.view {
            View::Play => self.play.game.toolbar(ui, || {
                let setup = self.count.as_ref().and_then(|count| Muster::at_the_start(count.armies));
                setup.ok_or_else(|| message!("campaign-unplayable", most = MOST_ARMIES_ROUTED))
            }),
            View::Learn => {
                let is_done = self.learn.lesson.footer(ui, learn::STEPS);
                cx.requests.extend(is_done.then_some(Request::Show(View::Play)));
            }
            _ => self.route.playback(ui),
        }
    }

    fn illustrate(&self, ui: &mut Ui, input: &str) {
        let queries: Queries = contents_of(input, Maximus.syntax());
        let Some(armies) = queries.cases().checked_sub(1).map(|last| queries.armies(last)) else { return };
        ui.label(say!("maximus-case", armies));
        if armies <= machine::MOST_ARMIES {
            machine::show(ui, &CountInLimbs::new(armies));
        }
    }

    fn lesson(&mut self) -> &mut Lesson {
        &mut self.learn.lesson
    }

    fn undo_move(&mut self) {
        self.play.game.session.undo();
    }

    fn redo_move(&mut self) {
        self.play.game.session.redo();
    }

    fn saved_game(&self) -> Arc<SavedGame> {
        self.play.game.session.saved()
    }
}

/// Returns another number of armies, if the user wants one.
fn armies_editor(ui: &mut Ui, before: u32) -> Option<u32> {
    let mut armies = before;
    ui.horizontal_wrapped(|ui| {
        number_field(ui, say!("maximus-armies"), &mut armies, 1..=MAX_ARMIES);
        if ui.button(say!("maximus-one-fewer")).clicked() {
            armies = (armies - 1).max(1);
        }
        if ui.button(say!("maximus-one-more")).clicked() {
            armies = (armies + 1).min(MAX_ARMIES);
        }
    });
    (armies != before).then_some(armies)
}
