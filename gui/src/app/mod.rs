//! The window: it holds a desk for each puzzle, and does the file work that they ask for.

mod bars;
mod check_panel;
mod desk;
mod document;
mod prompt;
mod store;
mod transfers;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Key, KeyboardShortcut, Modifiers, Ui};
use ternion_core::text::Puzzle;

use crate::jobs::Jobs;
use crate::pages::{self, Request};
use crate::widgets::editor;
use crate::words::{PUZZLES, keyword};
use crate::{files, theme};
use desk::Desk;
use store::{Saved, SavedPage, Store};
use transfers::{Notice, Transfers};

/// The app. It is public only so that tests and benchmarks can drive it.
pub struct App {
    desks: [Desk; 3],
    current: usize,
    jobs: Jobs,
    transfers: Transfers,
    store: Store,
    ctx: egui::Context,
    /// Whether the user has been told that the state can't be saved, and may close anyway.
    warned_on_close: bool,
}

impl App {
    /// Restores the inputs and settings kept in `state_folder`.
    #[must_use]
    pub fn new(ctx: &egui::Context, state_folder: Option<PathBuf>) -> Self {
        theme::install(ctx);
        let (store, mut saved, warning) = Store::open(state_folder);
        ctx.set_theme(saved.theme);
        ctx.set_zoom_factor(saved.zoom.clamp(0.5, 3.0));
        let desks = PUZZLES.map(|puzzle| {
            let page = pages::new(puzzle, &saved.settings);
            Desk::new(page, saved.pages.remove(keyword(puzzle)))
        });
        let current = PUZZLES.iter().position(|&puzzle| keyword(puzzle) == saved.page).unwrap_or(0);
        let mut transfers = Transfers::default();
        transfers.notice = warning.map(Notice::Failure);
        Self {
            desks,
            current,
            jobs: Jobs::new(ctx),
            transfers,
            store,
            ctx: ctx.clone(),
            warned_on_close: false,
        }
    }

    /// Turns to a page, and opens `file` on it.
    pub fn open(&mut self, puzzle: Puzzle, file: Option<PathBuf>) {
        self.current = PUZZLES.iter().position(|&other| other == puzzle).unwrap_or(0);
        if let Some(path) = file {
            self.desks[self.current].open(&mut self.jobs, path);
        }
    }

    /// The text of the current page.
    #[must_use]
    pub fn text(&self) -> &str {
        self.desks[self.current].document.text()
    }

    /// Whether any work is going on off the UI thread.
    pub fn is_busy(&mut self) -> bool {
        !self.jobs.running().is_empty()
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let mut requests = self.shortcuts(ui);
        if let Some(path) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.desks[self.current].open(&mut self.jobs, path);
        }
        bars::top(ui, &self.desks, &mut self.current);
        bars::status(ui, &mut self.jobs, &mut self.transfers.notice);
        let desk = &mut self.desks[self.current];
        desk.show(ui, &mut self.jobs, &mut requests);
        for request in requests {
            self.transfers.take_request(request, desk, &mut self.jobs);
        }
        self.transfers.show(ui, desk, &mut self.jobs);
        bars::drop_hint(ui);
        self.keep_state(ui);
        if self.is_busy() {
            ui.ctx().request_repaint_after(crate::jobs::NOTICEABLE / 4);
        }
    }

    fn shortcuts(&mut self, ui: &Ui) -> Vec<Request> {
        let pressed = |modifiers, key| {
            ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)))
        };
        let (command, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
        if self.transfers.is_asking() {
            return Vec::new();
        }
        if let Some(page) = [Key::Num1, Key::Num2, Key::Num3].iter().position(|&key| pressed(command, key)) {
            self.current = page;
        }
        let desk = &mut self.desks[self.current];
        if desk.has_the_keyboard(ui.ctx()) {
            if pressed(shifted, Key::Z) || pressed(command, Key::Y) {
                desk.redo();
            } else if pressed(command, Key::Z) {
                desk.undo();
            }
        }
        [
            (shifted, Key::S, Request::SaveAnswers),
            (command, Key::S, Request::SaveInput),
            (command, Key::O, Request::Open),
        ]
        .into_iter()
        .filter_map(|(modifiers, key, request)| pressed(modifiers, key).then_some(request))
        .collect()
    }

    fn snapshot(&self) -> Saved {
        let mut saved = Saved {
            page: keyword(PUZZLES[self.current]).to_owned(),
            theme: self.ctx.options(|options| options.theme_preference).into(),
            zoom: self.ctx.zoom_factor(),
            ..Saved::default()
        };
        for desk in &self.desks {
            let page = SavedPage {
                input: Arc::clone(desk.document.text()),
                seed: desk.seed,
                check: desk.check.settings.clone(),
            };
            saved.pages.insert(keyword(desk.page.about().puzzle).to_owned(), page);
            desk.page.store(&mut saved.settings);
        }
        saved
    }

    fn keep_state(&mut self, ui: &Ui) {
        let mut result = self.store.keep(self.snapshot(), ui.ctx(), &self.jobs);
        if ui.input(|input| input.viewport().close_requested()) && !self.warned_on_close {
            result = self
                .store
                .flush(&self.snapshot())
                .map_err(|error| format!("{error} Close again to quit anyway."));
            self.warned_on_close = result.is_err();
            if self.warned_on_close {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::CancelClose);
            }
        }
        if let Err(message) = result {
            self.transfers.notice = Some(Notice::Failure(message));
            ui.ctx().request_repaint();
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    /// Takes a huge paste before egui copies it and lays it out.
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        let is_huge =
            |event: &mut egui::Event| matches!(event, egui::Event::Paste(text) if !editor::is_editable(text));
        for event in input.events.extract_if(.., is_huge) {
            let egui::Event::Paste(text) = event else { continue };
            if text.len() > files::MOST_BYTES {
                self.transfers.notice =
                    Some(Notice::Failure(format!("Nothing was pasted: {}.", files::too_large())));
            } else if !self.desks[self.current].paste(ctx, &mut self.jobs, text) {
                self.transfers.notice =
                    Some(Notice::Failure("Nothing was pasted: it is too long for this field.".to_owned()));
            }
        }
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        for desk in &mut self.desks {
            desk.check.stop();
        }
        self.transfers.finish_saves();
        if let Err(message) = self.store.flush(&self.snapshot()) {
            eprintln!("error: {message}");
        }
    }
}
