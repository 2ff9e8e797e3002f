//! Sharing a page as a link, and looking at someone else's while the user's own desk is put aside.

use egui::{Frame, Margin, Panel, Ui};
use ternion_engine::link::{self, Link};
use ternion_engine::state::{KeptVisit, PageState, Settings};
use ternion_engine::task::Shared;
use ternion_engine::{message, say};

use super::App;
use super::copier::Errand;
use super::desk::Desk;
use super::notices::Cause;
use crate::export::Clip;
use crate::pages::{PageEvent, View};
use crate::theme::palette;
use crate::widgets::layout;

pub struct Visit {
    fragment: String,
    /// Where the link's desk stands in for the user's own.
    pub place: usize,
    pub own_desk: Desk,
    /// The page that was in view before, or `None` for the start page.
    pub own_page: Option<usize>,
}

impl App {
    /// Follows the address bar: `fragment` is a link, or is empty.
    pub fn follow_link(&mut self, fragment: &str) {
        self.left_visit = self.kept_visit();
        if let Some(visit) = self.visit.take() {
            self.desks[visit.place] = visit.own_desk;
            self.current = visit.own_page;
        }
        self.notices.withdraw(&Cause::Link);
        let before = self.left_visit.take_if(|visit| visit.fragment == fragment);
        if fragment.is_empty() {
            return;
        }
        match Link::from_fragment(fragment) {
            Ok(link) => {
                let (page, settings) =
                    before.map_or((link.page, link.settings), |visit| (visit.page, visit.settings));
                self.start_visit(fragment, &link.puzzle, page, &settings);
            }
            Err(error) => {
                self.notices.complain(Cause::Link, message!("link-not-opened", why = error.message()));
            }
        }
    }

    fn start_visit(&mut self, fragment: &str, puzzle: &str, page: PageState, settings: &Settings) {
        let place = self.desks.iter().position(|desk| desk.page.puzzle().keyword() == puzzle).unwrap_or(0);
        let desk = Desk::new(self.desks[place].page.puzzle(), Some(page), settings, &*self.host);
        let own_desk = std::mem::replace(&mut self.desks[place], desk);
        self.visit = Some(Visit {
            fragment: fragment.to_owned(),
            place,
            own_desk,
            own_page: self.current.replace(place),
        });
    }

    fn page_alone(&self, place: usize) -> (PageState, Settings) {
        let mut settings = Settings::default();
        (self.desks[place].store(&mut settings), settings)
    }

    /// What the user has made of the last link's page, unless it has outgrown any link.
    pub(super) fn kept_visit(&self) -> Option<Box<KeptVisit>> {
        let Some(visit) = &self.visit else { return self.left_visit.clone() };
        let (page, settings) = self.page_alone(visit.place);
        let fits = page.texts().all(|text| text.len() <= link::MOST_BYTES);
        fits.then(|| Box::new(KeptVisit { fragment: visit.fragment.clone(), page, settings }))
    }

    pub(super) fn share(&mut self, address: &str) {
        let errand = match self.current.map(|place| (place, self.page_alone(place))) {
            None => Clip::Text(Shared::new(address.to_owned())).into(),
            Some((place, (page, settings))) => {
                match Link::new(self.desks[place].page.puzzle().keyword(), page, settings).make() {
                    Ok(link) => Errand {
                        clip: Clip::Text(Shared::new(format!("{address}#{}", link.fragment))),
                        if_copied: message!("link-copied", contents = link.contents()),
                        if_refused: message!("link-copy-by-hand", contents = link.contents()),
                    },
                    Err(error) => {
                        return self
                            .notices
                            .complain(Cause::Link, message!("link-not-made", why = error.message()));
                    }
                }
            }
        };
        self.notices.withdraw(&Cause::Link);
        self.transfers.copier.copy(errand);
    }

    pub(super) fn show_visit_banner(&mut self, ui: &mut Ui) {
        let Some(place) =
            self.visit.as_ref().map(|visit| visit.place).filter(|&place| Some(place) == self.current)
        else {
            return;
        };
        let (_, mut settings) = self.page_alone(place);
        let is_buying = self.desks[place].view() == View::Buy;
        let seller = (is_buying && !settings.sellers.is_empty())
            .then(|| settings.sellers.swap_remove(settings.seller));
        let buttons = |ui: &mut Ui| {
            let leaves = ui.button(say!("visit-leave")).clicked();
            (leaves, seller.is_some() && ui.button(say!("visit-keep-seller")).clicked())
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
        if let Some(seller) = seller.filter(|_| keeps) {
            self.desks[place].page.handle(PageEvent::KeepSeller(seller.into()));
            self.desks[place].turn_to(View::Buy);
            self.current = Some(place);
        }
    }
}
