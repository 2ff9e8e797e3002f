//! Sharing a page as a link, and looking at someone else's while the user's own desk is put aside.

use egui::{Frame, Margin, Panel, Ui};
use ternion_engine::link::Link;
use ternion_engine::state::State;
use ternion_engine::{message, say};

use super::App;
use super::desk::Desk;
use super::notices::Cause;
use crate::pages::{self, PageEvent, View};
use crate::theme::palette;
use crate::widgets::layout;

pub struct Visit {
    /// Where the link's desk stands in for the user's own.
    pub place: usize,
    pub own_desk: Desk,
    /// The page that was in view before.
    pub own_page: usize,
}

impl App {
    /// Follows the address bar: `fragment` is a link, or is empty.
    pub fn follow_link(&mut self, fragment: &str) {
        if let Some(visit) = self.visit.take() {
            self.desks[visit.place] = visit.own_desk;
            self.current = visit.own_page;
        }
        self.notices.withdraw(&Cause::Link);
        if fragment.is_empty() {
            return;
        }
        match Link::from_fragment(fragment) {
            Ok(link) => self.start_visit(link),
            Err(error) => {
                self.notices.complain(Cause::Link, message!("link-not-opened", why = error.message()));
            }
        }
    }

    fn start_visit(&mut self, Link { puzzle, page, settings, position }: Link) {
        let mut state = State::default();
        state.pages = [(puzzle.clone(), page)].into();
        state.settings = settings;
        let place = self.desks.iter().position(|desk| desk.page.puzzle().keyword() == puzzle).unwrap_or(0);
        let mut desk = desk_from(state, place);
        desk.page.handle(PageEvent::StartAt(position));
        let own_desk = std::mem::replace(&mut self.desks[place], desk);
        self.visit = Some(Visit { place, own_desk, own_page: std::mem::replace(&mut self.current, place) });
    }

    /// The page in view, as a state with nothing else in it. It has sellers only if one is in view.
    fn page_alone(&self) -> State {
        let mut state = State::default();
        let desk = &self.desks[self.current];
        desk.store(&mut state);
        if desk.view() != View::Buy {
            state.settings.sellers.clear();
        }
        state
    }

    pub(super) fn share(&mut self, address: &str) {
        let State { mut pages, settings, .. } = self.page_alone();
        let Some((puzzle, page)) = pages.pop_first() else { return };
        let link = Link { puzzle, page, settings, position: self.desks[self.current].page.position() };
        match link.to_fragment() {
            Ok(fragment) => {
                self.ctx.copy_text(format!("{address}#{fragment}"));
                self.notices.announce(Cause::Link, message!("link-copied"));
            }
            Err(error) => {
                self.notices.complain(Cause::Link, message!("link-not-made", why = error.message()));
            }
        }
    }

    pub(super) fn show_visit_banner(&mut self, ui: &mut Ui) {
        let Some(place) = self.visit.as_ref().map(|visit| visit.place).filter(|&place| place == self.current)
        else {
            return;
        };
        let mut sellers = self.page_alone().settings.sellers;
        let buttons = |ui: &mut Ui| {
            let leaves = ui.button(say!("visit-leave")).clicked();
            (leaves, !sellers.is_empty() && ui.button(say!("visit-keep-seller")).clicked())
        };
        let text = |ui: &mut Ui| drop(ui.add(egui::Label::new(say!("visit-banner")).wrap()));
        let frame =
            Frame::new().fill(palette(ui).tint(palette(ui).gold)).inner_margin(Margin::symmetric(10, 4));
        let (leaves, keeps) =
            Panel::top("visit").frame(frame).show(ui, |ui| layout::with_buttons(ui, buttons, text)).inner;
        if leaves || keeps {
            self.follow_link("");
            self.host.platform().browser().inspect(|browser| browser.leave_link());
        }
        if keeps {
            let mut state = self.snapshot();
            state.settings.seller = state.settings.sellers.len();
            state.settings.sellers.append(&mut sellers);
            self.desks[place] = desk_from(state, place);
            self.current = place;
            self.desks[place].turn_to(View::Buy);
        }
    }
}

fn desk_from(mut state: State, place: usize) -> Desk {
    let page = pages::all(&state).swap_remove(place);
    Desk::new(state.pages.remove(page.puzzle().keyword()), page)
}
