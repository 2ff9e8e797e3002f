//! The whole window: the start page, a desk for each puzzle, and the file work that they ask for.

mod bars;
mod check_view;
mod copier;
mod desk;
mod help;
mod input_file;
mod input_side;
mod keeper;
mod keeping;
mod language;
mod notices;
mod overwrite;
mod pacer;
mod paste;
mod prompt;
mod start;
mod transfers;
mod visit;
mod zoom;

use std::path::PathBuf;
use std::rc::Rc;

use egui::{Event, Ui};
use ternion_core::Dice;
use ternion_core::text::Puzzle;
use ternion_engine::state::{Autosave, KeptVisit, LongTexts, Restored, State, WindowSize};
use ternion_engine::task::{Jobs, NOTICEABLE};
use ternion_engine::words::Language;
use ternion_engine::{PUZZLES, message};

use crate::host::Host;
use crate::pages::{Destination, Request};
use crate::theme;
use crate::widgets::touch::Gestures;
use crate::widgets::{field, focus, keys};
use bars::Wish;
use desk::Desk;
use help::Topic;
use keeper::Keeper;
use language::LanguageChoice;
use notices::{Cause, Notices, Scene};
use pacer::Pacer;
use transfers::Transfers;
use visit::Visit;
use zoom::Zoom;

pub struct App {
    host: Rc<dyn Host>,
    jobs: Jobs,
    desks: Vec<Desk>,
    /// The desk in view, or `None` on the start page.
    current: Option<usize>,
    visit: Option<Visit>,
    /// What this tab had made of a link before it left it, or was reloaded.
    left_visit: Option<Box<KeptVisit>>,
    notices: Notices,
    transfers: Transfers,
    keeper: Keeper,
    help: Option<Topic>,
    language: LanguageChoice,
    zoom: Zoom,
    window: Option<WindowSize>,
    /// The file that the window's title names.
    titled: Option<String>,
    ctx: egui::Context,
}

impl App {
    pub fn new(ctx: &egui::Context, host: Rc<dyn Host>) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Pacer::default());
        ctx.add_plugin(Gestures::default());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let Restored { mut state, texts, warning } = host.restore();
        let missing = (!state.bring_back(&texts)).then(|| message!("state-text-missing"));
        ctx.set_theme(keeping::preference_for(state.theme));
        let desks = PUZZLES
            .iter()
            .map(|&puzzle| Desk::new(puzzle, state.pages.remove(puzzle.keyword()), &state.settings, &*host));
        let desks = desks.collect();
        let mut notices = Notices::default();
        if let Some(warning) = warning.or(missing) {
            notices.complain(Cause::Start, warning);
        }
        let dice = Dice::new(host.random_seed());
        let mut app = Self {
            jobs: Jobs::new(host.clone()),
            desks,
            transfers: Transfers::new(Rc::clone(&host)),
            host,
            current: PUZZLES.iter().position(|puzzle| puzzle.keyword() == state.page),
            visit: None,
            left_visit: state.visit,
            notices,
            keeper: Keeper::new(Autosave::new(State::default(), LongTexts::default(), dice.clone())),
            help: None,
            language: LanguageChoice::new(state.language),
            zoom: Zoom::new(state.zoom),
            window: state.window,
            titled: None,
            ctx: ctx.clone(),
        };
        app.keeper = Keeper::new(Autosave::new(app.snapshot(), texts, dice));
        app
    }

    /// Turns to a page, and opens `file` on it.
    pub fn open(&mut self, puzzle: Puzzle, file: Option<PathBuf>) {
        self.current = self.desks.iter().position(|desk| desk.page.puzzle().syntax() == puzzle);
        if let Some((place, path)) = self.current.zip(file) {
            let desk = &mut self.desks[place];
            let text = self.host.open(&mut self.jobs, path.clone(), desk.kind_of_file(Destination::Input));
            desk.expect(Destination::Input, path, text);
        }
    }

    /// For this run only, and until the user chooses another.
    pub const fn speak(&mut self, language: Option<Language>) {
        self.language.for_now = language;
    }

    /// The text of the current page.
    pub fn text(&self) -> &str {
        self.current.map_or("", |place| self.desks[place].text())
    }

    /// The size that the window had when it was last open.
    pub const fn window(&self) -> Option<WindowSize> {
        self.window
    }

    /// Whether any work that the user waits for is going on.
    pub fn is_busy(&mut self) -> bool {
        self.jobs.is_busy()
    }

    /// Whether any click or key is waiting for a frame of its own.
    pub fn has_input_waiting(&self) -> bool {
        self.ctx.with_plugin(|pacer: &mut Pacer| !pacer.is_idle()).unwrap_or(false)
    }

    /// All that must go on while the window is hidden. It draws nothing.
    pub fn keep_up(&mut self) {
        for desk in &mut self.desks {
            desk.check.program.take_news();
            if let Some(complaint) = desk.take_incoming() {
                self.notices.complain(Cause::Input(desk.text().clone()), complaint);
            }
        }
        while let Some(news) = self.jobs.take_crash() {
            self.notices.complain(Cause::Crash(news.clone()), news);
        }
        if self.ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.keeper.expect_news();
        }
        self.keep_state();
        if self.ctx.input(|input| input.viewport().close_requested())
            && !self.keeper.may_close(&self.snapshot(), &*self.host, &self.jobs, &mut self.notices)
        {
            self.ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
        }
    }

    /// Draws one frame. Call [`keep_up`](Self::keep_up) first.
    pub fn show(&mut self, ui: &mut Ui) {
        theme::fit(ui);
        let is_presenting = self.current.is_some_and(|place| self.desks[place].is_presenting());
        self.zoom.apply(ui, is_presenting);
        self.language.apply(&*self.host, &mut self.notices);
        if self.host.platform().browser().is_none() {
            self.note_window_size();
        }
        self.current = keys::PAGE.pressed(ui).filter(|&page| page < self.desks.len()).or(self.current);
        self.take_dropped_files(ui);
        if !is_presenting {
            self.top_bar(ui);
            self.show_visit_banner(ui);
        }
        let foot = self.show_page(ui);
        self.take_paste(ui);
        self.transfers.tell_of_saves(&mut self.desks, &mut self.jobs, &mut self.notices);
        self.name_the_window();
        self.show_what_floats(ui, foot);
        self.transfers.copier.keep_up(ui.ctx(), self.host.platform(), &self.jobs, &mut self.notices);
        self.keep_state();

        let is_editing = self.desks.iter().any(|desk| desk.input.is_editing());
        ui.ctx().with_plugin(|pacer: &mut Pacer| pacer.is_held = is_editing);
        if self.is_busy() {
            ui.ctx().request_repaint_after(NOTICEABLE / 4);
        }
    }

    fn name_the_window(&mut self) {
        let file = self.current.and_then(|place| self.desks[place].input.file_name());
        if file != self.titled && self.host.platform().computer().is_some() {
            let title =
                file.as_ref().map_or_else(|| "Ternion".to_owned(), |file| format!("{file} – Ternion"));
            self.ctx.send_viewport_cmd(egui::ViewportCommand::Title(title));
        }
        self.titled = file;
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        let host = Rc::clone(&self.host);
        let browser = host.platform().browser();
        let wish = bars::top(ui, &self.desks, &mut self.current, browser.is_some(), |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(bars::themes);
                ui.vertical(|ui| self.language.menu(ui, &*host));
            });
            ui.separator();
            ui.horizontal(|ui| self.zoom.menu(ui));
        });
        match wish {
            Some(Wish::Rules) => self.help = Some(Topic::Rules),
            // A phone has no keys.
            Some(Wish::Help) if theme::is_narrow(ui) => self.help = Some(Topic::Rules),
            Some(Wish::Help) => self.help = Some(Topic::Keys),
            Some(Wish::Share) => self.share(&browser.map(crate::Browser::address).unwrap_or_default()),
            None if keys::HELP.is_pressed(ui) => self.help = Some(Topic::Keys),
            None => {}
        }
    }

    /// Returns the height of the controls at its foot.
    fn show_page(&mut self, ui: &mut Ui) -> f32 {
        let Some(desk) = self.current.map(|place| &mut self.desks[place]) else {
            if let Some((place, view)) = start::show(ui, &self.desks) {
                self.desks[place].enter(view);
                self.current = Some(place);
                ui.ctx().request_repaint();
            }
            return 0.0;
        };
        let mut requests = file_shortcuts(ui);
        let foot = desk.show(ui, self.host.platform(), &mut self.jobs, &mut requests);
        for request in requests {
            self.transfers.take_request(request, desk, &mut self.jobs, &mut self.notices);
        }
        self.transfers.show(ui, desk, &mut self.jobs, &mut self.notices);
        foot
    }

    fn take_dropped_files(&mut self, ui: &Ui) {
        let paths: Vec<_> =
            ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        match (self.current, paths.first()) {
            (_, None) => {}
            (Some(place), _) => {
                self.transfers.open_dropped(paths, &mut self.desks[place], &mut self.jobs, &mut self.notices);
            }
            (None, Some(path)) => {
                let refusal =
                    message!("notice-not-opened", path = &**path, why = message!("start-choose-first"));
                self.notices.complain(Cause::Refusal, refusal);
            }
        }
    }

    fn take_paste(&mut self, ui: &Ui) {
        let Some(paste) = ui.ctx().with_plugin(|pacer: &mut Pacer| pacer.paste.take()).flatten() else {
            return;
        };
        if let Err(refusal) = paste.deliver(ui, self.current.map(|place| &mut self.desks[place])) {
            self.notices.complain(Cause::Refusal, refusal);
        }
    }

    fn show_what_floats(&mut self, ui: &Ui, foot: f32) {
        if let Some(complaint) = field::take_unseen_complaint(ui.ctx()) {
            self.notices.complain(Cause::Refusal, complaint);
        }
        let desk = self.current.map(|place| (place, &self.desks[place]));
        let scene = Scene {
            place: desk.map(|(place, desk)| (place, desk.view())),
            input: desk.map_or(&self.desks[0], |(_, desk)| desk).text().clone(),
        };
        if let Some(export) = self.notices.show(ui, &scene, foot) {
            self.transfers.copier.copy_export(export, &mut self.jobs);
        }
        bars::progress(ui, &mut self.jobs, foot);
        help::show(ui, &mut self.help, &self.desks, self.current);
        focus::show(ui);
        bars::drop_hint(ui, desk.map(|(_, desk)| desk.view()));
    }
}

fn file_shortcuts(ui: &Ui) -> Vec<Request> {
    [
        (keys::SAVE_ANSWERS, Request::SaveAnswers),
        (keys::SAVE_INPUT, Request::SaveInput),
        (keys::OPEN, Request::Open),
    ]
    .into_iter()
    .filter_map(|(key, request)| key.is_pressed(ui).then_some(request))
    .collect()
}
