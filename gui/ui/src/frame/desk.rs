//! One puzzle's share of the window: its input, its views, and the bar under them.
//!
//! Parts are drawn in the order that Tab should visit them: the view, its bar, and the input last.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use egui::{Align, CentralPanel, Frame, Layout, Panel, Rect, Ui, UiBuilder, vec2};
use ternion_engine::document::Document;
use ternion_engine::message;
use ternion_engine::reading::ReadOptions;
use ternion_engine::state::{CheckSettings, PageState, State};
use ternion_engine::task::{Jobs, Shared};
use ternion_engine::words::Message;

use super::check_view::{CheckView, PastedOutput, Pick};
use super::input_side::InputSide;
use crate::host::{IncomingText, Platform};
use crate::pages::{Context, Destination, Page, PageEvent, Request, View};
use crate::theme::{is_narrow, palette};
use crate::widgets::tabs::tab;
use crate::widgets::{focus, keys, layout};

pub struct Desk {
    pub page: Box<dyn Page>,
    pub input: InputSide,
    pub check: CheckView,
    view: View,
    /// In a narrow window, whether the input is shown in place of the view.
    is_on_input: bool,
    /// A log or an output. The input has its own.
    incoming: Option<(Destination, PathBuf, IncomingText)>,
}

impl Desk {
    pub fn new(stored: Option<PageState>, page: Box<dyn Page>) -> Self {
        let stored = stored.unwrap_or_else(|| PageState {
            input: Arc::new(page.puzzle().samples()[0].text.to_owned()),
            seed: 1,
            check: CheckSettings::default(),
            view: String::new(),
            game: None,
        });
        Self {
            input: InputSide::new(page.puzzle().keyword(), Shared(stored.input), stored.seed),
            check: CheckView::new(stored.check),
            view: page
                .views()
                .iter()
                .copied()
                .find(|view| view.keyword() == stored.view)
                .unwrap_or(View::Answer),
            is_on_input: false,
            incoming: None,
            page,
        }
    }

    pub fn store(&self, state: &mut State) {
        let page = PageState {
            input: Arc::clone(&self.text().0),
            seed: self.input.seed,
            check: self.check.program.settings.clone(),
            view: self.view.keyword().to_owned(),
            game: Some(self.page.store(&mut state.settings)),
        };
        state.pages.insert(self.page.puzzle().keyword().to_owned(), page);
    }

    pub const fn view(&self) -> View {
        self.view
    }

    pub const fn text(&self) -> &Shared<String> {
        self.input.document.text()
    }

    /// Whether a file or a long paste is a seller's log, rather than the puzzle's input.
    fn takes_logs(&self) -> bool {
        self.view == View::Buy && !self.is_on_input
    }

    /// What a file is taken for when it is dropped on the view.
    pub fn destination_of(&self, path: &Path) -> Destination {
        let is_an_input = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"));
        match self.view {
            View::Check if !self.is_on_input && !is_an_input => Destination::Output,
            _ => self.destination(),
        }
    }

    /// What a file is taken for when it is opened.
    pub fn destination(&self) -> Destination {
        if self.takes_logs() { Destination::Log } else { Destination::Input }
    }

    pub fn expect(&mut self, destination: Destination, path: PathBuf, text: IncomingText) {
        if destination == Destination::Input {
            self.bring_input_into_view();
            self.input.await_file(path, text);
        } else {
            self.incoming = Some((destination, path, text));
        }
    }

    /// Takes in any text that has arrived, or returns why it didn't.
    pub fn take_incoming(&mut self) -> Option<Message> {
        if let Some((destination, path, job)) = self.incoming.take() {
            match job.poll() {
                Poll::Pending => self.incoming = Some((destination, path, job)),
                Poll::Ready(Ok(Ok(text))) if destination == Destination::Output => {
                    self.check.pasted.set(text);
                }
                Poll::Ready(Ok(Ok(text))) => {
                    self.page.handle(PageEvent::Opened { name: path.display().to_string(), text });
                }
                Poll::Ready(Ok(Err(error))) => {
                    return Some(message!("notice-not-opened", path = &*path, why = error.message()));
                }
                Poll::Ready(Err(_)) => {}
            }
        }
        self.input.take_incoming(&mut *self.page)
    }

    pub fn load(&mut self, text: String) {
        self.input.load(&mut *self.page, text);
    }

    pub fn turn_to(&mut self, view: View) {
        self.view = view;
        self.is_on_input = false;
    }

    /// Else a change to the input would go unseen.
    fn bring_input_into_view(&mut self) {
        if !self.view.shows_input() {
            self.view = View::Answer;
        }
    }

    /// Takes a long paste, unless the keyboard is in a field for short texts.
    pub fn paste(&mut self, ctx: &egui::Context, jobs: &mut Jobs, pasted: String) -> bool {
        if PastedOutput::has_focus(ctx) {
            self.check.pasted.set(pasted);
        } else if self.takes_logs() && self.has_the_keyboard(ctx) {
            self.page.handle(PageEvent::Opened { name: ternion_engine::say!("honest-pasted"), text: pasted });
        } else if self.has_the_keyboard(ctx) {
            self.bring_input_into_view();
            self.input.paste(ctx, &mut *self.page, jobs, pasted);
        } else {
            return false;
        }
        true
    }

    /// Whether the keyboard is in a field for a whole input or output.
    pub fn is_typing_a_document(&self, ctx: &egui::Context) -> bool {
        self.input.editor.has_focus(ctx) || PastedOutput::has_focus(ctx)
    }

    /// Whether editing keys are meant for the page rather than for some small field.
    fn has_the_keyboard(&self, ctx: &egui::Context) -> bool {
        !ctx.text_edit_focused() || self.input.editor.has_focus(ctx)
    }

    fn shortcuts(&mut self, ui: &Ui) {
        if let Some(&view) = keys::VIEW.pressed(ui).and_then(|index| self.page.views().get(index)) {
            self.turn_to(view);
            focus::go_to_main_control(ui.ctx());
        }
        if keys::INPUT.is_pressed(ui) {
            self.is_on_input = !self.input.editor.has_focus(ui.ctx());
            if self.is_on_input {
                self.bring_input_into_view();
                self.input.editor.take_focus();
            } else {
                focus::go_to_main_control(ui.ctx());
            }
        }
        if !self.has_the_keyboard(ui.ctx()) {
            return;
        }
        let is_playing = !self.view.shows_input() && !self.is_on_input;
        if keys::REDO_TOO.is_pressed(ui) || keys::REDO.is_pressed(ui) {
            if is_playing { self.page.handle(PageEvent::Redo) } else { self.input.travel(Document::redo) }
        } else if keys::UNDO.is_pressed(ui) {
            if is_playing { self.page.handle(PageEvent::Undo) } else { self.input.travel(Document::undo) }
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
        self.tab_bar(ui);
        let cx = &mut Context {
            jobs,
            requests,
            text: self.text().clone(),
            view: self.view,
            is_in_browser: platform.browser().is_some(),
            footer_height: self.view.footer_height(ui),
            differing: Shared::default(),
        };
        self.page.update(ui, cx);
        // A pasted output is judged by the statement, so it marks cases only while the page agrees.
        if self.page.read_options() == ReadOptions::forgiving(self.page.puzzle().syntax()) {
            self.check.pasted.update(self.page.read_options(), cx);
        }

        let regions = self.lay_out(ui, cx.footer_height);
        self.fill(ui, &regions, platform, cx);

        // A control that is drawn late may have changed what was drawn early.
        if *self.text() != cx.text || !cx.requests.is_empty() || was_clicked_or_typed_in(ui) {
            ui.ctx().request_repaint();
        }
        ui.ctx().content_rect().bottom() - regions.centre.bottom()
    }

    fn tab_bar(&mut self, ui: &mut Ui) {
        let panel = if is_narrow(ui) { Panel::bottom("views") } else { Panel::top("views") };
        let margin = egui::Margin::symmetric(if is_narrow(ui) { 0 } else { 8 }, 2);
        let frame = Frame::new().fill(palette(ui).surface).inner_margin(margin);
        panel.frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| self.view_tabs(ui));
        });
    }

    /// Panels must be laid out from the edges inwards, which isn't the order that they are filled in.
    fn lay_out(&self, ui: &mut Ui, footer_height: Option<f32>) -> Regions {
        let has_side = !is_narrow(ui) && self.view.shows_input();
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

    fn fill(&mut self, ui: &mut Ui, regions: &Regions, platform: Platform<'_>, cx: &mut Context<'_>) {
        let name = self.page.puzzle().keyword();
        let margin = if is_narrow(ui) { 8 } else { 14 };
        if !self.is_on_input {
            let lesson_step = (self.view == View::Learn).then(|| self.page.position().lesson_step);
            let id = (name, self.view.keyword(), lesson_step);
            layout::scrolling(&mut part(ui, "view", regions.centre), id, margin, |ui| {
                self.show_view(ui, platform, cx);
            });
        }
        if let Some(footer) = regions.footer {
            let row = footer.shrink2(vec2(margin.into(), 0.0));
            let row = UiBuilder::new().id_salt((name, cx.view.keyword())).max_rect(row);
            self.page.footer(&mut ui.new_child(row.layout(Layout::left_to_right(Align::Center))), cx);
        }
        if let Some(rect) = regions.side.or(self.is_on_input.then_some(regions.centre)) {
            layout::scrolling(&mut part(ui, "input", rect), name, margin, |ui| {
                self.input.show(ui, &mut *self.page, cx);
            });
        }
    }

    fn view_tabs(&mut self, ui: &mut Ui) {
        let views = self.page.views();
        let width = is_narrow(ui).then(|| (ui.available_width() / (views.len() + 1) as f32).floor());
        let size = width.map_or(15.0, |width| if width < 50.0 { 12.0 } else { 13.0 });
        if width.is_some() {
            ui.spacing_mut().item_spacing.x = 0.0;
            self.is_on_input |=
                tab(ui, &ternion_engine::say!("view-input"), size, width, self.is_on_input).clicked();
        }
        for &view in views {
            let tab = tab(ui, &view.name(), size, width, view == self.view && !self.is_on_input);
            if tab.clicked() {
                self.turn_to(view);
                if tab.has_focus() {
                    focus::go_to_main_control(ui.ctx());
                }
            }
        }
    }

    fn show_view(&mut self, ui: &mut Ui, platform: Platform<'_>, cx: &mut Context<'_>) {
        if cx.view != View::Check {
            return self.page.view(ui, cx);
        }
        let mut view = View::Answer;
        match self.check.show(ui, &mut *self.page, platform, cx) {
            Some(Pick::Input(text)) => self.load(text),
            Some(Pick::Lesson(text, step)) => {
                self.load(text);
                self.page.handle(PageEvent::ShowLessonStep(step));
                view = View::Learn;
            }
            Some(Pick::Case(case)) => self.page.handle(PageEvent::ShowCase(case)),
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
