//! The Maximus page.

mod board;
mod charts;
mod learn;
mod machine;
mod play;
mod recursion;
mod replay;
mod ring;

use std::ops::Range;

use egui::{Rect, Ui};
use ternion_core::maximus::Army;
use ternion_core::text::MAX_ARMIES;
use ternion_engine::cases::CaseList;
use ternion_engine::contents::contents_of;
use ternion_engine::document::Step;
use ternion_engine::maximus::{
    ChartGrowth, Count, CountInLimbs, CountMoves, CountSummary, Growth, MOST_ARMIES_ROUTED, Maximus, Muster,
    Queries, QueryChange, SummariseCounts, WORD_BITS,
};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::{ReadOptions, Remarks};
use ternion_engine::state::{PageState, Position, Settings};
use ternion_engine::task::{Derived, Shared};
use ternion_engine::words::grouped;
use ternion_engine::{message, say};

use super::input::PageInput;
use super::page::{Context, Headline, InputEdit, Page, PageEvent, Request, View};
use crate::widgets::big_number;
use crate::widgets::cases::{CaseTable, Row, Words};
use crate::widgets::chart::KeptCharts;
use crate::widgets::field::{number_field, step_of};
use learn::LearnView;
use play::PlayView;
use replay::RouteView;

pub struct MaximusPage {
    input: PageInput<Queries>,
    table: CaseTable<Queries>,
    summaries: Derived<SummariseCounts>,
    counting: Derived<CountMoves>,
    /// For the selected case.
    count: Option<Shared<Count>>,
    route: RouteView,
    play: PlayView,
    learn: LearnView,
    growth: Derived<ChartGrowth>,
    charts: KeptCharts<Growth>,
}

impl MaximusPage {
    pub fn new(page: &PageState) -> Self {
        Self {
            input: PageInput::default(),
            table: CaseTable::default(),
            summaries: Derived::default(),
            counting: Derived::default(),
            count: None,
            route: RouteView::default(),
            play: PlayView::new(page),
            learn: LearnView::default(),
            growth: Derived::default(),
            charts: KeptCharts::default(),
        }
    }

    fn edit(&mut self, selected: usize, (change, step): (QueryChange, Step), cx: &Context<'_>) -> InputEdit {
        self.input.edit(self.read_options(), cx, step, move |reading| {
            reading.contents.changed(&reading.remarks.text, selected, change)
        })
    }

    /// Returns whether the user wants it copied.
    fn answer(&self, ui: &mut Ui) -> bool {
        let Some(count) = &self.count else {
            self.input.explain_no_answer(ui, self.input.contents().cases() > 0);
            return false;
        };
        let wants_copy =
            big_number::show(ui, &count.digits, |moves| say!("maximus-answer", moves, armies = count.armies));
        ui.label(count.reason().to_string());
        wants_copy
    }
}

impl Page for MaximusPage {
    fn puzzle(&self) -> &'static dyn PuzzleKind {
        &Maximus
    }

    fn views(&self) -> &'static [View] {
        &[View::Answer, View::Play, View::Learn, View::Charts, View::Check]
    }

    fn read_options(&self) -> ReadOptions {
        ReadOptions::forgiving(Maximus.syntax())
    }

    fn update(&mut self, ui: &Ui, cx: &mut Context<'_>) {
        self.input.update(self.read_options(), cx);
        let queries = self.input.contents();
        self.table.update(ui, &self.input.contents_for_editing(), &cx.differing, cx.view.shows_input());
        let case = self.table.choice(queries.cases());
        self.count = case.and_then(|case| self.counting.get(cx.jobs, CountMoves(queries.armies(case))));
        self.route.follow(self.count.as_deref());
    }

    fn remarks(&self) -> Option<&Remarks> {
        self.input.remarks()
    }

    fn position(&self) -> Position {
        Position {
            case: self.table.selected,
            step: self.route.position(),
            lesson_step: self.learn.lesson.step,
            ..Position::default()
        }
    }

    fn store(&self, page: &mut PageState, _: &mut Settings) {
        self.play.game.store(page);
    }

    fn handle(&mut self, event: PageEvent) {
        match event {
            PageEvent::ShowCase(case) => self.table.go_to(case),
            PageEvent::ShowLessonStep(step) => self.learn.lesson.step = step,
            PageEvent::StartAt(position) => {
                self.table.selected = position.case;
                self.route.start_at(&position);
                self.learn.lesson.step = position.lesson_step.min(learn::STEPS - 1);
            }
            PageEvent::Present => self.route.rewind(),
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
        let queries = self.input.contents();
        self.table.choice(queries.cases()).map(|case| queries.bytes(case))
    }

    fn select_case_at(&mut self, byte: usize) {
        self.table.select_at(&self.input.contents(), byte);
    }

    fn headline(&self) -> Option<Headline> {
        let count = self.count.as_ref()?;
        let (armies, moves) = (count.armies, big_number::short(&count.digits));
        let answer = message!("maximus-answer", moves, armies);
        Some(Headline {
            case: message!("maximus-case", armies),
            question: message!("maximus-how-many", armies),
            reason: count.reason(),
            result: answer.clone(),
            answer,
        })
    }

    fn editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<InputEdit> {
        let queries = self.input.contents_for_editing();
        let Some(case) = self.table.choice(queries.cases()) else {
            ui.weak(say!("editor-no-case"));
            return None;
        };
        let change = armies_editor(ui, queries.armies(case))?;
        Some(self.edit(self.table.selected, change, cx))
    }

    fn side(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<InputEdit> {
        let queries = self.input.contents_for_editing();
        let selected = self.table.selected;
        let shown: Vec<_> = self.table.visible_cases().collect();
        let visible = shown.iter().filter(|&&case| case < queries.cases()).map(|&case| queries.armies(case));
        let known = self.summaries.get(cx.jobs, SummariseCounts(visible.collect()));
        let change = self.table.show(ui, &table_words(), |queries, case| {
            let armies = queries.armies(case);
            let summary = match known.as_ref().and_then(|known| known.get(&armies)) {
                Some(&CountSummary { digits: ..=16, value: Some(value) }) => grouped(value),
                Some(summary) => say!("maximus-digits", digits = summary.digits),
                None => "…".to_owned(),
            };
            Row {
                cells: vec![grouped(armies), summary.clone()],
                spoken: [say!("maximus-case", armies), summary],
            }
        });
        if !self.table.visible_cases().eq(shown) {
            ui.ctx().request_repaint();
        }
        Some(self.edit(selected, (QueryChange::Case(change?), Step::New), cx))
    }

    fn figure(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match (cx.view, self.count.as_ref().map(|count| count.armies)) {
            (View::Play, _) => self.play.figure(ui),
            (_, Some(..=MOST_ARMIES_ROUTED)) => self.route.show(ui, cx.jobs, cx.stage),
            (_, Some(_)) => drop(ui.weak(say!("maximus-too-many-to-show", most = MOST_ARMIES_ROUTED))),
            (_, None) => {}
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let mut wants_copy = false;
        cx.answer_card(ui, &Maximus, |ui| wants_copy = self.answer(ui));
        if let Some(count) = self.count.as_ref().filter(|_| wants_copy) {
            cx.copy(&count.digits);
        }
        match (cx.view, self.count.as_ref().map(|count| count.armies)) {
            (View::Answer, _) => self.figure(ui, cx),
            (View::Play, _) => self.play.show(ui, cx.jobs),
            (View::Learn, _) => self.learn.show(ui, self.count.as_deref(), cx),
            (View::Charts, Some(armies)) => {
                if let Some(growth) = self.growth.get(cx.jobs, ChartGrowth(armies))
                    && let Some((_, army)) = cx.show_charts(ui, self.charts.of(&growth, charts::both))
                {
                    self.route.go_to_first_march(Army::new((army as u32).min(armies)));
                }
            }
            _ => {}
        }
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match cx.view {
            View::Play => self.play.game.toolbar(ui, || {
                let queries = self.input.contents();
                let armies = self.table.choice(queries.cases()).map(|case| queries.armies(case));
                let limit = message!("campaign-unplayable", most = MOST_ARMIES_ROUTED);
                armies
                    .and_then(Muster::at_the_start)
                    .ok_or_else(|| self.input.why_unplayable(armies.is_some(), limit))
            }),
            View::Learn => {
                let is_done = self.learn.lesson.footer(ui, learn::STEPS);
                cx.requests.extend(is_done.then_some(Request::Show(View::Play)));
            }
            _ => self.route.playback(ui),
        }
    }

    fn picture(&self, ui: &Ui, rect: Rect) {
        board::picture(ui, rect);
    }

    fn illustrate(&self, ui: &mut Ui, input: &str) {
        let queries: Queries = contents_of(input, Maximus.syntax());
        let Some(armies) = queries.cases().checked_sub(1).map(|last| queries.armies(last)) else { return };
        ui.label(say!("maximus-case", armies));
        if armies <= machine::MOST_ARMIES {
            machine::show(ui, &CountInLimbs::new(armies));
        }
    }
}

fn table_words() -> Words {
    let fitting = WORD_BITS.map(|bits| say!("maximus-fits", bits));
    let groups = fitting.into_iter().chain([say!("maximus-fits-none")]).collect();
    Words { size: "N".to_owned(), result: say!("maximus-column-moves"), groups, margins: Vec::new() }
}

fn armies_editor(ui: &mut Ui, mut armies: u32) -> Option<(QueryChange, Step)> {
    let mut change = None;
    ui.horizontal_wrapped(|ui| {
        let field = number_field(ui, say!("maximus-armies"), &mut armies, 1..=MAX_ARMIES);
        if field.changed() {
            change = Some((QueryChange::Armies(armies), step_of(&field)));
        }
        for (name, by_one) in [
            (say!("maximus-one-fewer"), QueryChange::OneFewer),
            (say!("maximus-one-more"), QueryChange::OneMore),
        ] {
            if ui.button(name).clicked() {
                change = Some((by_one, Step::New));
            }
        }
    });
    change
}
