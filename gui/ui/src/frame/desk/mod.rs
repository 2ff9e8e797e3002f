//! One puzzle's share of the window: its input, its views, and the bar under them.
//!
//! Parts are drawn in the order that Tab should visit them: the view, its bar, and the input last.

mod arrivals;
mod pictures;
mod presenting;
mod tabs;

use egui::{Align, CentralPanel, Frame, Layout, Panel, Rect, Ui, UiBuilder, vec2};
use ternion_core::Dice;
use ternion_engine::document::Document;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::ReadOptions;
use ternion_engine::state::{PageState, Position, Settings};
use ternion_engine::task::{Jobs, Shared};

use super::check_view::{CheckView, Pick};
use super::input_side::InputSide;
use crate::host::{Host, Platform};
use crate::pages::{self, Context, Page, PageEvent, Request, Stage, View};
use crate::theme::{is_narrow, palette};
use crate::widgets::{card, focus, keys, layout};
use arrivals::Arrival;
use pictures::Picture;
use presenting::Presentation;

pub struct Desk {
    pub page: Box<dyn Page>,
    pub input: InputSide,
    pub check: CheckView,
    view: View,
    /// In a narrow window, whether the input is shown in place of the view.
    is_on_input: bool,
    arrivals: Vec<Arrival>,
    /// The cases on which the pasted output was wrong in the last frame.
    differing: Shared<Vec<usize>>,
    presentation: Option<Presentation>,
    picture: Option<Picture>,
}

impl Desk {
    pub fn new(
        puzzle: &dyn PuzzleKind,
        stored: Option<PageState>,
        settings: &Settings,
        host: &dyn Host,
    ) -> Self {
        let stored = stored.unwrap_or_else(|| PageState {
            input: puzzle.samples()[0].text.into(),
            seed: 1,
            ..PageState::default()
        });
        let mut page = pages::open(puzzle.syntax(), &stored, settings, Dice::new(host.random_seed()));
        let input = InputSide::new(puzzle.keyword(), &stored);
        let check = CheckView::new(puzzle.keyword(), &stored, input.document.text());
        let view = page.views().iter().copied().find(|view| view.keyword() == stored.view);
        let is_on_input = stored.position.as_ref().is_some_and(|position| position.is_on_input);
        if let Some(position) = stored.position {
            page.handle(PageEvent::StartAt(position));
        }
        Self {
            page,
            input,
            check,
            view: view.unwrap_or(View::Answer),
            is_on_input,
            arrivals: Vec::new(),
            differing: Shared::default(),
            presentation: None,
            picture: None,
        }
    }

    pub fn store(&self, settings: &mut Settings) -> PageState {
        let mut page = PageState {
            view: self.view.keyword().to_owned(),
            position: Some(Position { is_on_input: self.is_on_input, ..self.page.position() }),
            ..PageState::default()
        };
        self.input.store(&mut page);
        self.check.program.store(&mut page);
        self.check.pasted.store(&mut page);
        self.page.store(&mut page, settings);
        page
    }

    pub const fn view(&self) -> View {
        self.view
    }

    pub const fn text(&self) -> &Shared<String> {
        self.input.document.text()
    }

    pub fn load(&mut self, text: String) {
        self.input.load(&mut *self.page, text);
    }

    pub fn turn_to(&mut self, view: View) {
        self.view = view;
        self.is_on_input = false;
    }

    /// From the start page.
    pub fn enter(&mut self, view: View) {
        self.turn_to(view);
        if view == View::Buy {
            self.page.handle(PageEvent::FollowRound);
        }
    }

    /// Else a change to the input would go unseen.
    fn bring_input_into_view(&mut self) {
        if !self.view.shows_input() {
            self.view = View::Answer;
        }
    }

    fn shortcuts(&mut self, ui: &Ui) {
        if let Some(&view) = keys::VIEW.pressed(ui).and_then(|index| self.page.views().get(index)) {
            self.turn_to(view);
            focus::go_to_main_control(ui.ctx());
        }
        if keys::INPUT.is_pressed(ui) {
            self.is_on_input = !self.input.area.has_focus(ui.ctx());
            if self.is_on_input {
                self.bring_input_into_view();
                self.presentation = None;
                self.input.take_focus();
            } else {
                focus::go_to_main_control(ui.ctx());
            }
        }
        self.history_shortcuts(ui);
        self.presenting_keys(ui);
    }

    fn history_shortcuts(&mut self, ui: &Ui) {
        let is_in_output = self.check.pasted.has_focus(ui.ctx());
        // A small field has a history of its own.
        if ui.ctx().text_edit_focused() && !is_in_output && !self.input.area.has_focus(ui.ctx()) {
            return;
        }
        let (event, travel): (_, fn(&mut Document)) =
            if keys::REDO_TOO.is_pressed(ui) || keys::REDO.is_pressed(ui) {
                (PageEvent::Redo, Document::redo)
            } else if keys::UNDO.is_pressed(ui) {
                (PageEvent::Undo, Document::undo)
            } else {
                return;
            };
        if !self.view.shows_input() && !self.is_on_input {
            self.page.handle(event);
        } else if is_in_output {
            travel(&mut self.check.pasted.document);
        } else if !(matches!(event, PageEvent::Undo) && self.page.undo_in_editor()) {
            travel(&mut self.input.document);
        }
    }

    /// Returns the height of the controls at the foot, which nothing that floats may cover.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        platform: Platform<'_>,
        jobs: &mut Jobs,
        requests: &mut Vec<Request>,
    ) -> f32 {
        self.shortcuts(ui);
        self.is_on_input &= is_narrow(ui);
        let is_presenting = self.is_presenting();
        if !is_presenting {
            self.tab_bar(ui);
        }
        let cx = &mut Context {
            jobs,
            requests,
            text: self.text().clone(),
            view: self.view,
            platform,
            footer_height: self.view.footer_height(ui),
            differing: self.differing.clone(),
            stage: self.stage(),
            is_editing: self.input.is_editing(),
            picture: None,
        };
        self.page.update(ui, cx);
        cx.differing = Shared::default();
        self.check.pasted.follow(&cx.text);
        // A pasted output is judged by the statement, so it marks cases only while the page agrees.
        if self.page.read_options() == ReadOptions::forgiving(self.page.puzzle().syntax()) {
            self.check.pasted.compare(self.page.read_options(), cx);
        }

        let differed = std::mem::replace(&mut self.differing, cx.differing.clone());

        if is_presenting {
            self.presenting_bar(ui);
        }
        // A key may just have turned to another case, whose answer must not be seen for even a frame.
        cx.stage = self.stage();
        if cx.stage == Stage::Hidden {
            (self.view, cx.view) = (View::Answer, View::Answer);
        }
        let regions = self.lay_out(ui, cx.footer_height);
        self.fill(ui, &regions, cx);
        self.take_picture(ui, cx);
        // A short edit is done by now, and the next click must not wait for it.
        if let Some(complaint) = self.input.take_edit() {
            cx.requests.push(Request::Refuse(complaint));
        }

        // A control that is drawn late may have changed what was drawn early.
        let has_news = differed != self.differing && differed.len() + self.differing.len() > 0;
        if has_news || *self.text() != cx.text || !cx.requests.is_empty() || was_clicked_or_typed_in(ui) {
            ui.ctx().request_repaint();
        }
        ui.ctx().content_rect().bottom() - regions.centre.bottom()
    }

    /// Panels must be laid out from the edges inwards, which isn't the order that they are filled in.
    fn lay_out(&self, ui: &mut Ui, footer_height: Option<f32>) -> Regions {
        let has_side = !is_narrow(ui) && self.view.shows_input() && !self.is_presenting();
        let surface = Frame::new().fill(palette(ui).surface);
        let reserve =
            |ui: &mut Ui, panel: Panel| panel.frame(surface).show(ui, Ui::take_available_space).response.rect;

        let widest = (ui.available_width() * 0.45).max(340.0);
        let side = Panel::left("input").default_size(350.0).size_range(340.0..=widest);
        let side = has_side.then(|| reserve(ui, side));

        let footer_height = footer_height.filter(|_| !self.is_on_input);
        let footer = footer_height.map(|height| reserve(ui, Panel::bottom("footer").exact_size(height)));

        let ground = if self.is_on_input { surface } else { Frame::new().fill(palette(ui).ground) };
        let centre = CentralPanel::default().frame(ground).show(ui, Ui::take_available_space).response.rect;
        Regions { side, footer, centre }
    }

    fn fill(&mut self, ui: &mut Ui, regions: &Regions, cx: &mut Context<'_>) {
        let name = self.page.puzzle().keyword();
        let margin = if is_narrow(ui) { 8 } else { 12 };
        let is_on_input = self.is_on_input;
        if !is_on_input {
            let lesson_step = (self.view == View::Learn).then(|| self.page.position().lesson_step);
            let id = (name, self.view.keyword(), lesson_step);
            layout::scrolling(&mut part(ui, "view", regions.centre), id, margin, |ui| {
                self.parts_of_answer(ui);
                if regions.side.is_some() && cx.view == View::Answer {
                    let edit = ui.push_id("editor", |ui| card(ui, |ui| self.page.editor(ui, cx))).inner;
                    self.input.start_edit(edit, cx);
                }
                self.show_view(ui, cx);
                if is_narrow(ui) && cx.view == View::Answer && cx.stage == Stage::Desk {
                    ui.horizontal(|ui| self.stage_buttons(ui));
                }
            });
        }
        if let Some(footer) = regions.footer {
            let row = footer.shrink2(vec2(margin.into(), 0.0));
            let row = UiBuilder::new().id_salt((name, cx.view.keyword())).max_rect(row);
            self.page.footer(&mut ui.new_child(row.layout(Layout::left_to_right(Align::Center))), cx);
        }
        if let Some(rect) = regions.side.or(is_on_input.then_some(regions.centre)) {
            layout::scrolling(&mut part(ui, "input", rect), name, margin, |ui| {
                self.parts_of_answer(ui);
                self.input.show(ui, &mut *self.page, cx);
            });
        }
    }

    fn show_view(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        if cx.view != View::Check {
            return self.page.view(ui, cx);
        }
        let mut view = View::Answer;
        match self.check.show(ui, &mut *self.page, cx) {
            Some(Pick::Input(text)) => self.load(text),
            Some(Pick::Lesson(text, step)) => {
                self.load(text);
                self.page.handle(PageEvent::ShowLessonStep(step));
                view = View::Learn;
            }
            Some(Pick::Case(case)) => self.page.handle(PageEvent::ShowCase(case)),
            Some(Pick::Selection(case)) => return self.page.handle(PageEvent::ShowCase(case)),
            None => return,
        }
        self.page.handle(PageEvent::ExplainCheck);
        cx.requests.push(Request::Show(view));
    }
}

struct Regions {
    side: Option<Rect>,
    footer: Option<Rect>,
    centre: Rect,
}

fn was_clicked_or_typed_in(ui: &Ui) -> bool {
    ui.input(|input| input.pointer.any_click() || !input.keys_down.is_empty() && !input.events.is_empty())
}

/// A place to draw in, inside a panel that has been laid out already.
fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().scope_id(egui::Id::unique(name)).max_rect(rect));
    part.set_clip_rect(rect);
    part
}
