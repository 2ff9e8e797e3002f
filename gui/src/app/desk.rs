//! What every page has: the input on the left, and the answer, views and player on the right.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, CentralPanel, DragValue, Frame, Margin, Panel, RichText, ScrollArea, Ui};

use super::check_panel::{CheckPanel, CheckSettings, Pick};
use super::document::Document;
use super::store::SavedPage;
use crate::jobs::{Job, Jobs};
use crate::pages::{Context, Edit, Page, Request, View};
use crate::theme::palette;
use crate::widgets::editor::Editor;
use crate::widgets::{card, section, tab};
use crate::{files, inputs};

pub struct Desk {
    pub page: Box<dyn Page>,
    pub document: Document,
    /// The seed of the next random input.
    pub seed: u32,
    pub check: CheckPanel,
    editor: Editor,
    view: View,
    /// A text on its way, from a file, a paste or the direct editor.
    incoming: Option<Job<Result<String, String>>>,
}

impl Desk {
    pub fn new(page: Box<dyn Page>, saved: Option<SavedPage>) -> Self {
        let about = page.about();
        let saved = saved.unwrap_or_else(|| SavedPage {
            input: Arc::new(about.samples[0].1.to_owned()),
            seed: 1,
            check: CheckSettings::default(),
        });
        let (document, editor) = (Document::new(saved.input), Editor::new(about.title));
        Self {
            page,
            document,
            seed: saved.seed,
            check: CheckPanel::new(saved.check),
            editor,
            view: View::Replay,
            incoming: None,
        }
    }

    pub fn open(&mut self, jobs: &mut Jobs, path: PathBuf) {
        self.page.select(0);
        self.incoming = Some(jobs.start("Reading the file", move |control| {
            let text = files::read_text(&path, |share| control.report(share).is_continue());
            Some(text.map_err(|error| format!("Cannot open {}: {error}.", path.display())))
        }));
    }

    /// Replaces the whole input, and shows its first case.
    pub fn load(&mut self, text: String) {
        self.incoming = None;
        self.page.select(0);
        self.document.replace(text);
    }

    pub fn edit(&mut self, jobs: &mut Jobs, edit: Edit) {
        let text = Arc::clone(self.document.text());
        self.incoming = Some(jobs.start("Editing", move |_| {
            let text = edit(&text);
            Some(if text.len() > files::MOST_BYTES {
                Err(format!("Too long: {}.", files::too_large()))
            } else {
                Ok(text)
            })
        }));
    }

    /// Takes a paste that is too large for a text field, unless it was meant for some other field.
    pub fn paste(&mut self, ctx: &egui::Context, jobs: &mut Jobs, pasted: String) -> bool {
        if CheckPanel::wants_pastes(ctx) {
            self.check.paste(pasted);
            return true;
        }
        if !self.has_the_keyboard(ctx) {
            return false;
        }
        let replaced =
            self.editor.selection(ctx, self.document.text()).filter(|_| self.document.is_editable());
        self.edit(
            jobs,
            Box::new(move |text| match replaced {
                Some(range) => [&text[..range.start], &pasted, &text[range.end..]].concat(),
                None => pasted,
            }),
        );
        true
    }

    pub fn undo(&mut self) {
        self.incoming = None;
        self.document.undo();
    }

    pub fn redo(&mut self) {
        self.incoming = None;
        self.document.redo();
    }

    /// Whether editing keys are meant for the input rather than for some other field.
    pub fn has_the_keyboard(&self, ctx: &egui::Context) -> bool {
        !ctx.text_edit_focused() || self.editor.has_focus(ctx)
    }

    pub fn show(&mut self, ui: &mut Ui, jobs: &mut Jobs, requests: &mut Vec<Request>) {
        match Job::take(&mut self.incoming) {
            Some(Ok(text)) => self.document.replace(text),
            Some(Err(message)) => requests.push(Request::Complain(message)),
            None => {}
        }
        let (text, revision) = (Arc::clone(self.document.text()), self.document.revision());
        let cx = &mut Context { jobs, requests, text, revision, differing: Arc::default() };
        self.page.update(cx);
        self.check.update(self.page.solver(), cx);
        let (colours, title) = (palette(ui), self.page.about().title);
        let side =
            Frame::new().fill(colours.surface).inner_margin(Margin { left: 14, right: 4, top: 8, bottom: 8 });
        let widest = (ui.available_width() * 0.45).max(340.0);
        Panel::left("input").frame(side).default_size(350.0).size_range(340.0..=widest).show(ui, |ui| {
            scrolling(ui, (title, "input"), |ui| self.input_side(ui, cx));
        });
        if self.view == View::Replay {
            let frame = Frame::new().fill(colours.surface).inner_margin(Margin::symmetric(14, 8));
            Panel::bottom("player").frame(frame).show(ui, |ui| self.page.player(ui));
        }
        let ground =
            Frame::new().fill(colours.ground).inner_margin(Margin { left: 14, right: 4, top: 10, bottom: 8 });
        CentralPanel::default().frame(ground).show(ui, |ui| {
            scrolling(ui, (title, "answer"), |ui| self.answer_side(ui, cx));
        });
        if self.document.revision() != revision || !cx.requests.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn input_side(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        self.toolbar(ui, cx);
        section(ui, "Input as text");
        let diagnosis = self.page.diagnosis();
        let editable = self.document.is_editable();
        if let Some(typed) = self.editor.show(ui, self.document.text(), editable, diagnosis.as_deref()) {
            self.incoming = None;
            self.document.type_in(typed);
        }
        // An edit made from an older reading would undo the newer text.
        let is_current = self.incoming.is_none()
            && diagnosis.is_some_and(|diagnosis| diagnosis.revision == self.document.revision());
        if let Some(edit) = self.page.direct_editor(ui, cx).filter(|_| is_current) {
            self.edit(cx.jobs, edit);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        ui.horizontal(|ui| {
            ui.menu_button("Samples", |ui| {
                for &(name, text) in self.page.about().samples {
                    if ui.button(name).clicked() {
                        self.load(text.to_owned());
                    }
                }
            });
            if ui.button("Open…").clicked() {
                cx.requests.push(Request::Open);
            }
            ui.menu_button("Save", |ui| {
                for (name, request) in [
                    ("Save the input…", Request::SaveInput),
                    ("Save the answers…", Request::SaveAnswers),
                    ("Copy the input", Request::CopyInput),
                    ("Copy the answers", Request::CopyAnswers),
                ] {
                    if ui.button(name).clicked() {
                        cx.requests.push(request);
                    }
                }
            });
            if ui.add_enabled(self.document.can_undo(), Button::new("Undo")).clicked() {
                self.undo();
            }
            if ui.add_enabled(self.document.can_redo(), Button::new("Redo")).clicked() {
                self.redo();
            }
        });
        ui.horizontal(|ui| {
            let random =
                ui.button("Random input").on_hover_text("A seed gives the same input on every machine");
            let label = ui.weak("from seed");
            ui.add(DragValue::new(&mut self.seed).speed(0.2)).labelled_by(label.id);
            if random.clicked() {
                let solver = self.page.solver();
                self.load(inputs::random(solver.puzzle, solver.rules, self.seed.into()));
                cx.requests
                    .push(Request::Announce(format!("This is the random input of seed {}.", self.seed)));
                self.seed = self.seed.wrapping_add(1);
            }
        });
    }

    fn answer_side(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let about = self.page.about();
        let rules = egui::CollapsingHeader::new(RichText::new(about.headline).heading()).default_open(true);
        rules.show_unindented(ui, |ui| ui.weak(about.rules));
        ui.add_space(2.0);
        card(ui, |ui| self.page.answer(ui, cx));
        ui.horizontal(|ui| {
            for &view in about.views {
                if tab(ui, view.name(), 15.0, view == self.view).clicked() {
                    self.view = view;
                }
            }
        });
        if self.view != View::Check {
            return self.page.view(ui, self.view, cx);
        }
        match self.check.show(ui, self.page.solver(), cx) {
            Some(Pick::Input(text)) => self.load(text),
            Some(Pick::Case(case)) => self.page.select(case),
            None => return,
        }
        self.view = View::Replay;
        ui.ctx().request_repaint();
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
