//! The window as a state, and when that is kept.

use egui::ThemePreference;
use ternion_engine::state::{State, Theme, WindowSize};
use ternion_engine::words::Message;

use super::{App, zoom};
use crate::pages::PageEvent;

const THEMES: [(Theme, ThemePreference); 3] = [
    (Theme::System, ThemePreference::System),
    (Theme::Light, ThemePreference::Light),
    (Theme::Dark, ThemePreference::Dark),
];

pub fn preference_for(theme: Theme) -> ThemePreference {
    THEMES.iter().find(|themes| themes.0 == theme).map_or(ThemePreference::System, |themes| themes.1)
}

impl App {
    /// Another window may have stored something.
    pub fn expect_news(&mut self) {
        self.keeper.expect_news();
        self.ctx.request_repaint();
    }

    /// Whether the store is being read or written.
    pub const fn is_keeping(&self) -> bool {
        self.keeper.is_writing()
    }

    /// For a browser, which may close a page with no more warning. Returns whether nothing would be lost.
    pub fn prepare_to_leave(&mut self) -> bool {
        let Some(browser) = self.host.platform().browser() else { return true };
        self.keeper.leave_note(self.snapshot(), &*self.host, browser, &self.jobs)
    }

    /// Ends what is running and keeps the state. Returns what went wrong, as there is no window to show it in.
    pub fn close(&mut self) -> Vec<Message> {
        for desk in &mut self.desks {
            desk.check.program.stop();
            desk.input.finish_edit();
        }
        let mut failures = self.transfers.finish_saves(&mut self.jobs);
        failures.extend(self.keeper.flush(&self.snapshot(), &*self.host, &self.jobs).err());
        failures
    }

    pub(super) fn note_window_size(&mut self) {
        let maximised = self.ctx.input(|input| input.viewport().maximized == Some(true));
        let size = zoom::window_size(&self.ctx).round();
        let now = WindowSize { width: size.x as u16, height: size.y as u16, maximised };
        self.window =
            Some(self.window.filter(|_| maximised).map_or(now, |before| WindowSize { maximised, ..before }));
    }

    pub(super) fn snapshot(&self) -> State {
        let mut state = State::default();
        let preference = self.ctx.options(|options| options.theme_preference);
        let page = self.visit.as_ref().map_or(self.current, |visit| visit.own_page);
        page.map_or("", |page| self.desks[page].page.puzzle().keyword()).clone_into(&mut state.page);
        state.theme =
            THEMES.iter().find(|themes| themes.1 == preference).map_or(Theme::System, |themes| themes.0);
        state.language = self.language.chosen;
        state.zoom = self.zoom.wanted;
        state.window = self.window;
        state.visit = self.kept_visit();
        for (place, desk) in self.desks.iter().enumerate() {
            let visit = self.visit.as_ref().filter(|visit| visit.place == place);
            let page = visit.map_or(desk, |visit| &visit.own_desk).store(&mut state.settings);
            state.pages.insert(desk.page.puzzle().keyword().to_owned(), page);
        }
        state
    }

    pub(super) fn keep_state(&mut self) {
        if let Some(news) = self.keeper.hear(&mut self.notices) {
            for (place, desk) in self.desks.iter_mut().enumerate() {
                let visit = self.visit.as_mut().filter(|visit| visit.place == place);
                visit
                    .map_or(desk, |visit| &mut visit.own_desk)
                    .page
                    .handle(PageEvent::SellerNews(news.clone()));
            }
            self.ctx.request_repaint();
        }
        if let Some(wait) = self.keeper.keep(self.snapshot(), &*self.host, &self.jobs) {
            self.ctx.request_repaint_after(wait);
        }
    }
}
