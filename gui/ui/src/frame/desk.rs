//! What every page has: the input on the left, and the answer, views and playback on the right.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, CentralPanel, Frame, Margin, Panel, RichText, ScrollArea, Ui};
use ternion_core::Dice;
use ternion_engine::document::{ApplyEdit, Document, Edit, OpenError, Splice, TooLarge};
use ternion_engine::state::{CheckSettings, PageState, State};
use ternion_engine::task::{Job, Jobs, Shared};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::check_view::{self, PastedOutput, Pick, ProgramCheck};
use crate::host::Host;
use crate::pages::{Context, Page, Request, View};
use crate::theme::palette;
use crate::widgets::editor::Editor;
use crate::widgets::field::number_field;
use crate::widgets::{card, section, tab};

pub struct Desk {
    pub page: Box<dyn Page>,
    pub document: Document,
    pub check: ProgramCheck,
    pasted: PastedOutput,
    /// The seed of the next random input.
    seed: u32,
    editor: Editor,
    view: View,
    incoming: Option<Incoming>,
}

/// A text on its way to becoming the input.
enum Incoming {
    File(PathBuf, Job<Result<String, OpenError>>),
    Edit(Job<Result<String, TooLarge>>),
}

impl Desk {
    pub fn new(stored: Option<PageState>, page: Box<dyn Page>) -> Self {
        let stored = stored.unwrap_or_else(|| PageState {
            input: Arc::new(page.puzzle().samples()[0].text.to_owned()),
            seed: 1,
            check: CheckSettings::default(),
        });
        Self {
            document: Document::new(Shared(stored.input)),
            check: ProgramCheck::new(stored.check),
            pasted: PastedOutput::default(),
            seed: stored.seed,
            editor: Editor::new(page.puzzle().keyword()),
            view: View::Replay,
            incoming: None,
            page,
        }
    }

    pub fn store(&self, state: &mut State) {
        let (input, check) = (Arc::clone(&self.document.text().0), self.check.settings.clone());
        state
            .pages
            .insert(self.page.puzzle().keyword().to_owned(), PageState { input, seed: self.seed, check });
        self.page.store(&mut state.settings);
    }

    pub fn open(&mut self, host: &dyn Host, jobs: &mut Jobs, path: PathBuf) {
        self.incoming = Some(Incoming::File(path.clone(), host.open(jobs, path, self.page.read_options())));
    }

    /// Replaces the whole input, and shows its first case.
    pub fn load(&mut self, text: String) {
        self.incoming = None;
        self.page.select(0);
        self.document.replace(text);
    }

    /// Makes a text that has arrived the input, or returns why none did.
    pub fn take_incoming(&mut self) -> Option<Message> {
        let (result, is_file) = match self.incoming.as_ref()? {
            Incoming::File(path, job) => {
                let cannot_open =
                    |error: OpenError| message!("notice-not-opened", path = &**path, why = error.message());
                (job.poll().map_ok(|text| text.map_err(cannot_open)), true)
            }
            Incoming::Edit(job) => {
                let too_long = |error: TooLarge| message!("notice-too-long", why = error.message());
                (job.poll().map_ok(|text| text.map_err(too_long)), false)
            }
        };
        let std::task::Poll::Ready(result) = result else { return None };
        self.incoming = None;
        match result.ok()? {
            Ok(text) if is_file => self.load(text),
            Ok(text) => self.document.replace(text),
            Err(complaint) => return Some(complaint),
        }
        None
    }

    fn edit(&mut self, jobs: &mut Jobs, edit: Box<dyn Edit>) {
        self.incoming =
            Some(Incoming::Edit(jobs.start(ApplyEdit { text: self.document.text().clone(), edit })));
    }

    /// Takes a long paste, unless the keyboard is in a field for short texts.
    pub fn paste(&mut self, ctx: &egui::Context, jobs: &mut Jobs, pasted: String) -> bool {
        if PastedOutput::has_focus(ctx) {
            self.pasted.set(pasted);
        } else if !self.has_the_keyboard(ctx) {
            return false;
        } else if let Some(bytes) =
            self.editor.selection(ctx, self.document.text()).filter(|_| self.document.is_editable())
        {
            self.edit(jobs, Box::new(Splice { bytes, replacement: pasted }));
        } else {
            self.load(pasted);
        }
        true
    }

    /// Whether the keyboard is in a field for a whole input or output.
    pub fn is_typing_a_document(&self, ctx: &egui::Context) -> bool {
        self.editor.has_focus(ctx) || PastedOutput::has_focus(ctx)
    }

    /// Takes back a move while a game is being played, and otherwise a change to the input.
    pub fn undo(&mut self, ctx: &egui::Context) {
        if self.is_playing(ctx) { self.page.undo_move() } else { self.travel(Document::undo) }
    }

    pub fn redo(&mut self, ctx: &egui::Context) {
        if self.is_playing(ctx) { self.page.redo_move() } else { self.travel(Document::redo) }
    }

    fn is_playing(&self, ctx: &egui::Context) -> bool {
        self.view == View::Play && !self.editor.has_focus(ctx)
    }

    fn travel(&mut self, step: fn(&mut Document)) {
        self.incoming = None;
        step(&mut self.document);
    }

    /// Whether editing keys are meant for the input rather than for some other field.
    pub fn has_the_keyboard(&self, ctx: &egui::Context) -> bool {
        !ctx.text_edit_focused() || self.editor.has_focus(ctx)
    }

    pub fn show(&mut self, ui: &mut Ui, host: &dyn Host, jobs: &mut Jobs, requests: &mut Vec<Request>) {
        let text = self.document.text().clone();
        let cx = &mut Context { jobs, requests, text, view: self.view, differing: Shared::default() };
        self.page.update(cx);
        // A pasted output is judged by the statement, so it marks cases only while the page agrees.
        if self.page.read_options() == self.page.puzzle().read_options() {
            self.pasted.update(self.page.read_options(), cx);
        }
        let (colours, title) = (palette(ui), self.page.puzzle().keyword());
        let side =
            Frame::new().fill(colours.surface).inner_margin(Margin { left: 14, right: 4, top: 8, bottom: 8 });
        let widest = (ui.available_width() * 0.45).max(340.0);
        Panel::left("input").frame(side).default_size(350.0).size_range(340.0..=widest).show(ui, |ui| {
            scrolling(ui, (title, "input"), |ui| self.input_side(ui, cx));
        });
        if self.view == View::Replay {
            let frame = Frame::new().fill(colours.surface).inner_margin(Margin::symmetric(14, 8));
            Panel::bottom("playback").frame(frame).show(ui, |ui| self.page.playback(ui));
        }
        let ground =
            Frame::new().fill(colours.ground).inner_margin(Margin { left: 14, right: 4, top: 10, bottom: 8 });
        CentralPanel::default().frame(ground).show(ui, |ui| {
            scrolling(ui, (title, "answer"), |ui| self.answer_side(ui, host, cx));
        });
        if *self.document.text() != cx.text || self.view != cx.view || !cx.requests.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn input_side(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        self.toolbar(ui, cx);
        section(ui, &say!("input-as-text"));
        let (text, diagnosis) = (self.document.text(), self.page.diagnosis());
        // An edit made from an older reading would undo the newer text.
        let is_current =
            self.incoming.is_none() && diagnosis.is_some_and(|diagnosis| diagnosis.text == *text);
        let typed = self.editor.show(ui, text, self.document.is_editable(), diagnosis);
        let edit = self.page.direct_editor(ui, cx);
        if let Some(typed) = typed {
            self.incoming = None;
            self.document.type_in(typed, cx.jobs.now());
        } else if let Some(edit) = edit.filter(|_| is_current) {
            self.edit(cx.jobs, edit);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        ui.horizontal(|ui| {
            ui.menu_button(say!("input-samples"), |ui| {
                for sample in self.page.puzzle().samples() {
                    if ui.button(sample.name.to_string()).clicked() {
                        self.load(sample.text.to_owned());
                    }
                }
            });
            if ui.button(say!("input-open")).clicked() {
                cx.requests.push(Request::Open);
            }
            ui.menu_button(say!("input-save"), |ui| {
                for (name, request) in [
                    (say!("input-save-input"), Request::SaveInput),
                    (say!("input-save-answers"), Request::SaveAnswers),
                    (say!("input-copy-input"), Request::CopyInput),
                    (say!("input-copy-answers"), Request::CopyAnswers),
                ] {
                    if ui.button(name).clicked() {
                        cx.requests.push(request);
                    }
                }
            });
            if ui.add_enabled(self.document.can_undo(), Button::new(say!("undo"))).clicked() {
                self.travel(Document::undo);
            }
            if ui.add_enabled(self.document.can_redo(), Button::new(say!("redo"))).clicked() {
                self.travel(Document::redo);
            }
        });
        ui.horizontal(|ui| {
            let random = ui.button(say!("input-random")).on_hover_text(say!("input-random-hint"));
            number_field(ui, say!("input-seed"), &mut self.seed, 0..=u32::MAX);
            if random.clicked() {
                let dice = &mut Dice::new(self.seed.into());
                self.load(self.page.puzzle().random_input(self.page.read_options().rules, dice));
                cx.requests.push(Request::Announce(message!("notice-random", seed = self.seed)));
                self.seed = self.seed.wrapping_add(1);
            }
        });
    }

    fn answer_side(&mut self, ui: &mut Ui, host: &dyn Host, cx: &mut Context<'_>) {
        let about = self.page.puzzle().about();
        let rules = egui::CollapsingHeader::new(RichText::new(about.question.to_string()).heading());
        rules.default_open(true).show_unindented(ui, |ui| ui.weak(about.rules.to_string()));
        ui.add_space(2.0);
        card(ui, |ui| self.page.answer(ui));
        ui.horizontal(|ui| {
            for &view in self.page.views() {
                if tab(ui, &view.name(), 15.0, view == self.view).clicked() {
                    self.view = view;
                }
            }
        });
        if cx.view != View::Check {
            return self.page.view(ui, cx);
        }
        match check_view::show(ui, (&mut self.check, &mut self.pasted), self.page.puzzle(), host, cx) {
            Some(Pick::Input(text)) => self.load(text),
            Some(Pick::Case(case)) => self.page.select(case),
            None => return,
        }
        // The explanation must be of the answer that the check expected.
        if self.page.set_house_rules_aside() {
            cx.requests.push(Request::Announce(message!("notice-house-rules-aside")));
        }
        self.view = View::Replay;
    }
}

/// A column that scrolls, and follows the keyboard's focus.
fn scrolling(ui: &mut Ui, id: (&str, &str), contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, |ui| {
        let column =
            Frame::new().inner_margin(Margin { right: 10, ..Margin::ZERO }).show(ui, contents).response;
        let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id));
        if let Some(widget) =
            focused.filter(|widget| widget.layer_id == ui.layer_id() && widget.gained_focus())
            && column.rect.x_range().contains(widget.rect.center().x)
            && column.rect.intersects(widget.rect)
        {
            ui.scroll_to_rect(widget.rect, None);
        }
    });
}
