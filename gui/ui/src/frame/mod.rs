//! The whole window: a desk for each puzzle, and the file work that they ask for.

mod bars;
mod check_view;
mod desk;
mod help;
mod input_side;
mod keeper;
mod language;
mod notices;
mod paste;
mod prompt;
mod transfers;
mod visit;
mod zoom;

use std::path::PathBuf;
use std::rc::Rc;

use egui::{ThemePreference, Ui};
use ternion_core::text::Puzzle;
use ternion_engine::message;
use ternion_engine::state::{State, Theme, WindowSize};
use ternion_engine::task::{Jobs, NOTICEABLE};
use ternion_engine::words::{Language, Message};

use crate::host::Host;
use crate::pages::{self, Destination, Request};
use crate::theme;
use crate::widgets::{focus, keys};
use bars::Wish;
use desk::Desk;
use keeper::Keeper;
use language::LanguageChoice;
use notices::{Cause, Notices};
use paste::LongPaste;
use transfers::Transfers;
use visit::Visit;
use zoom::Zoom;

const THEMES: [(Theme, ThemePreference); 3] = [
    (Theme::System, ThemePreference::System),
    (Theme::Light, ThemePreference::Light),
    (Theme::Dark, ThemePreference::Dark),
];

pub struct App {
    host: Rc<dyn Host>,
    jobs: Jobs,
    desks: Vec<Desk>,
    current: usize,
    visit: Option<Visit>,
    notices: Notices,
    transfers: Transfers,
    keeper: Keeper,
    long_paste: Option<LongPaste>,
    help: Option<help::Topic>,
    language: LanguageChoice,
    zoom: Zoom,
    window: Option<WindowSize>,
    ctx: egui::Context,
}

impl App {
    pub fn new(ctx: &egui::Context, host: Rc<dyn Host>) -> Self {
        theme::install(ctx);
        let (mut state, warning) = host.restore();
        let keeper = Keeper::new(state.clone());
        ctx.set_theme(
            THEMES.iter().find(|themes| themes.0 == state.theme).map_or(THEMES[0].1, |themes| themes.1),
        );
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let pages = pages::all(&state);
        let current = pages.iter().position(|page| page.puzzle().keyword() == state.page).unwrap_or(0);
        let desks =
            pages.into_iter().map(|page| Desk::new(state.pages.remove(page.puzzle().keyword()), page));
        let mut notices = Notices::default();
        if let Some(warning) = warning {
            notices.complain(Cause::Start, warning);
        }
        Self {
            jobs: Jobs::new(host.clone()),
            desks: desks.collect(),
            transfers: Transfers::new(Rc::clone(&host)),
            host,
            current,
            visit: None,
            notices,
            keeper,
            long_paste: None,
            help: None,
            language: LanguageChoice::new(state.language),
            zoom: Zoom::new(state.zoom),
            window: state.window,
            ctx: ctx.clone(),
        }
    }

    /// Turns to a page, and opens `file` on it.
    pub fn open(&mut self, puzzle: Puzzle, file: Option<PathBuf>) {
        self.current = self.desks.iter().position(|desk| desk.page.puzzle().syntax() == puzzle).unwrap_or(0);
        if let Some(path) = file {
            let desk = &mut self.desks[self.current];
            let text = self.host.open(&mut self.jobs, path.clone(), desk.page.read_options());
            desk.expect(Destination::Input, path, text);
        }
    }

    /// For this run only, and until the user chooses another.
    pub const fn speak(&mut self, language: Option<Language>) {
        self.language.for_now = language;
    }

    /// The text of the current page.
    pub fn text(&self) -> &str {
        self.desks[self.current].text()
    }

    /// The size that the window had when it was last open.
    pub const fn window(&self) -> Option<WindowSize> {
        self.window
    }

    /// Whether any work that the user waits for is going on.
    pub fn is_busy(&mut self) -> bool {
        self.jobs.is_busy()
    }

    /// Takes long pastes out of `input`, before egui copies them and lays them out.
    pub fn guard_input(&mut self, input: &mut egui::RawInput) {
        let takes_long_text = self.desks[self.current].is_typing_a_document(&self.ctx);
        self.long_paste = LongPaste::take(input, takes_long_text).or(self.long_paste.take());
    }

    /// All that must go on while the window is hidden. It draws nothing.
    pub fn keep_up(&mut self) {
        for desk in &mut self.desks {
            if let Some(complaint) = desk.take_incoming() {
                self.notices.complain(Cause::Input(desk.text().clone()), complaint);
            }
        }
        while let Some(activity) = self.jobs.take_crash() {
            self.notices.complain(Cause::Crash(activity.clone()), message!("notice-crash", activity));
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
        self.zoom.apply(ui);
        self.language.apply(&*self.host, &mut self.notices);
        let host = Rc::clone(&self.host);
        let browser = host.platform().browser();
        if browser.is_none() {
            self.note_window_size();
        }
        let mut requests = self.shortcuts(ui);
        if let Some(path) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            let desk = &mut self.desks[self.current];
            self.transfers.open(desk.destination_of(&path), path, desk, &mut self.jobs, &mut self.notices);
        }
        let wish = bars::top(ui, &self.desks, &mut self.current, browser.is_some(), |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(bars::themes);
                ui.vertical(|ui| self.language.menu(ui, &*host));
            });
            ui.separator();
            ui.horizontal(|ui| self.zoom.menu(ui));
        });
        if wish == Some(Wish::Help) || keys::HELP.is_pressed(ui) {
            self.help = Some(help::Topic::Keys);
        } else if let Some(browser) = browser.filter(|_| wish == Some(Wish::Share)) {
            self.share(&browser.address());
        }
        self.show_visit_banner(ui);
        let desk = &mut self.desks[self.current];
        let foot = desk.show(ui, host.platform(), &mut self.jobs, &mut requests);
        for request in requests {
            self.transfers.take_request(ui, request, desk, &mut self.jobs, &mut self.notices);
        }
        self.transfers.show(ui, desk, &mut self.jobs, &mut self.notices);
        if let Some(Err(refusal)) =
            self.long_paste.take().map(|paste| paste.deliver(ui, desk, &mut self.jobs))
        {
            self.notices.complain(Cause::Input(desk.text().clone()), refusal);
        }
        if !self.transfers.is_capturing() {
            self.notices.show(ui, desk.text(), foot);
            bars::progress(ui, &mut self.jobs, foot);
        }
        help::show(ui, &mut self.help);
        bars::drop_hint(ui, desk.view());
        focus::show(ui);
        self.keep_state();
        if self.is_busy() {
            ui.ctx().request_repaint_after(NOTICEABLE / 4);
        }
    }

    /// Whether a change is waiting to be kept.
    pub fn has_fresh_changes(&self) -> bool {
        self.keeper.is_changed(&self.snapshot())
    }

    /// Keeps the state at once. A browser may close a hidden page with no warning.
    pub fn keep_now(&mut self) {
        if let Err(failure) = self.keeper.flush(&self.snapshot(), &*self.host, &self.jobs) {
            self.notices.complain(Cause::Autosave, failure);
        }
    }

    /// Ends what is running and keeps the state. Returns what went wrong, as there is no window to show it in.
    pub fn close(&mut self) -> Vec<Message> {
        for desk in &mut self.desks {
            desk.check.program.stop();
        }
        let mut failures = self.transfers.finish_saves();
        failures.extend(self.keeper.flush(&self.snapshot(), &*self.host, &self.jobs).err());
        failures
    }

    fn shortcuts(&mut self, ui: &Ui) -> Vec<Request> {
        self.current = keys::PAGE.pressed(ui).filter(|&page| page < self.desks.len()).unwrap_or(self.current);
        [
            (keys::SAVE_ANSWERS, Request::SaveAnswers),
            (keys::SAVE_INPUT, Request::SaveInput),
            (keys::OPEN, Request::Open),
        ]
        .into_iter()
        .filter_map(|(key, request)| key.is_pressed(ui).then_some(request))
        .collect()
    }

    fn note_window_size(&mut self) {
        let maximised = self.ctx.input(|input| input.viewport().maximized == Some(true));
        let size = zoom::window_size(&self.ctx).round();
        let now = WindowSize { width: size.x as u16, height: size.y as u16, maximised };
        self.window =
            Some(self.window.filter(|_| maximised).map_or(now, |before| WindowSize { maximised, ..before }));
    }

    fn snapshot(&self) -> State {
        let mut state = State::default();
        let preference = self.ctx.options(|options| options.theme_preference);
        let page = self.visit.as_ref().map_or(self.current, |visit| visit.own_page);
        self.desks[page].page.puzzle().keyword().clone_into(&mut state.page);
        state.theme =
            THEMES.iter().find(|themes| themes.1 == preference).map_or(Theme::System, |themes| themes.0);
        state.language = self.language.chosen;
        state.zoom = self.zoom.wanted;
        state.window = self.window;
        for (place, desk) in self.desks.iter().enumerate() {
            let visit = self.visit.as_ref().filter(|visit| visit.place == place);
            visit.map_or(desk, |visit| &visit.own_desk).store(&mut state);
        }
        state
    }

    fn keep_state(&mut self) {
        if let Some(wait) = self.keeper.keep(self.snapshot(), &*self.host, &self.jobs, &mut self.notices) {
            self.ctx.request_repaint_after(wait);
        }
    }
}
