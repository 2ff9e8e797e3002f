//! The Buy view: a real seller, a round as it is opened, their price, and their honesty.

mod audit;
mod changes;
mod correction;
mod keypad;
mod live;
mod log;
mod seller;
mod tabs;
mod value;

use egui::{Align, Layout, Ui, UiBuilder};
use ternion_core::Dice;
use ternion_engine::message;
use ternion_engine::state::{Position, SellerNews, Settings};
use ternion_engine::turtles::{
    Adoption, ExportedLog, Import, KeptSeller, adopt, first_replaced, merge_sellers,
};
use ternion_engine::words::Message;

use crate::pages::page::{Context, Request};
use crate::widgets::card;
use audit::{AuditAction, AuditView};
use changes::{Change, Changes};
use keypad::Keypad;
use live::LiveView;
use log::LogView;
use seller::SellerView;
use tabs::BuyTab;
use value::ValueView;

pub struct BuyView {
    changes: Changes,
    dice: Dice,
    sellers: Vec<KeptSeller>,
    chosen: usize,
    part: BuyTab,
    editor: SellerView,
    live: LiveView,
    keypad: Keypad,
    log: LogView,
    value: ValueView,
    audit: AuditView,
    /// A log that came before there was a seller to hold it to.
    waiting_log: Option<String>,
    /// What the frame has yet to tell the user.
    untold: Vec<Request>,
}

impl BuyView {
    pub fn new(settings: &Settings, dice: Dice) -> Self {
        Self {
            changes: Changes::default(),
            dice,
            sellers: settings.sellers.clone(),
            chosen: settings.seller.min(settings.sellers.len().saturating_sub(1)),
            part: if settings.sellers.is_empty() { BuyTab::Seller } else { BuyTab::Live },
            editor: SellerView::default(),
            live: LiveView::default(),
            keypad: Keypad::default(),
            log: LogView::default(),
            value: ValueView::default(),
            audit: AuditView::new(),
            waiting_log: None,
            untold: Vec::new(),
        }
    }

    pub fn store(&self, settings: &mut Settings) {
        settings.sellers.clone_from(&self.sellers);
        settings.seller = self.chosen;
    }

    pub fn chosen(&self) -> Option<&KeptSeller> {
        self.sellers.get(self.chosen)
    }

    pub fn position(&self) -> Position {
        Position {
            buy_tab: self.part.keyword().to_owned(),
            audits_text: self.audit.is_of_text,
            ..Position::default()
        }
    }

    pub fn start_at(&mut self, position: &Position) {
        self.part = BuyTab::named(&position.buy_tab).unwrap_or(self.part);
        self.audit.is_of_text = position.audits_text;
    }

    pub const fn follow_round(&mut self) {
        self.part = BuyTab::Live;
    }

    /// Runs `change`, and offers to undo it if it has news.
    fn undoably(&mut self, change: impl FnOnce(&mut Self) -> Option<Message>) {
        let before = self.sellers.clone();
        let news = change(self);
        self.sellers.iter_mut().for_each(|seller| seller.give_ids(&mut self.dice));
        match news {
            Some(news) if before == self.sellers => self.untold.push(Request::Announce(news)),
            Some(news) => self.changes.add(Change {
                news,
                before,
                after: self.sellers.clone(),
                is_from_elsewhere: false,
            }),
            None => {}
        }
    }

    pub fn keep(&mut self, seller: &KeptSeller) {
        self.part = BuyTab::Live;
        self.undoably(|view| {
            let Adoption { place, news } = adopt(&mut view.sellers, seller);
            view.chosen = place;
            Some(news)
        });
    }

    pub fn import(&mut self, text: &str) {
        self.undoably(|view| match Import::of(text, &mut view.sellers, view.chosen) {
            Ok(import) => {
                view.chosen = import.place;
                view.part = BuyTab::Live;
                Some(import.message(&view.sellers))
            }
            Err(error) => {
                view.untold.push(Request::Refuse(message!("import-refused", why = error.message())));
                None
            }
        });
    }

    pub fn take_log(&mut self, text: String) {
        self.part = BuyTab::Audit;
        if !self.sellers.is_empty() {
            self.undoably(|view| view.audit.take_text(&mut view.sellers[view.chosen], text));
        } else if ExportedLog::has_terms(&text) {
            self.import(&text);
        } else {
            self.waiting_log = Some(text);
            self.untold.push(Request::Announce(message!("honest-needs-seller")));
        }
    }

    /// `None` unless the audit's text has the cursor.
    pub fn paste(&mut self, ctx: &egui::Context, pasted: &str) -> Option<Result<(), Message>> {
        let mut outcome = None;
        self.undoably(|view| {
            let kept = view.sellers.get_mut(view.chosen)?;
            let before = kept.typed_boxes.len();
            outcome = view.audit.paste(ctx, kept, pasted);
            (outcome == Some(Ok(())) && kept.typed_boxes.len() < before + pasted.len())
                .then(|| message!("honest-replaced"))
        });
        outcome
    }

    pub fn take_in(&mut self, news: &SellerNews) {
        let after = merge_sellers(&news.known, &self.sellers, &news.stored);
        let before = self.change_sellers(after.clone());
        if let Some(news) = first_replaced(&before, &after) {
            self.changes.add(Change { news, before, after, is_from_elsewhere: true });
        }
    }

    /// Returns those that there were.
    fn change_sellers(&mut self, sellers: Vec<KeptSeller>) -> Vec<KeptSeller> {
        let chosen = self.chosen().map(|seller| seller.id);
        self.chosen = sellers.iter().position(|seller| Some(seller.id) == chosen).unwrap_or(0);
        std::mem::replace(&mut self.sellers, sellers)
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        if self.sellers.is_empty() {
            self.undoably(|view| {
                seller::welcome(ui, &mut view.sellers, cx);
                None
            });
        } else {
            self.part.choose(ui);
            self.show_part(ui, cx);
        }
        if let Some(text) = self.waiting_log.take_if(|_| !self.sellers.is_empty()) {
            self.take_log(text);
        }
        cx.requests.append(&mut self.untold);
    }

    fn show_part(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let mut to_import = None;
        self.undoably(|view| {
            let kept = &mut view.sellers[view.chosen];
            match view.part {
                BuyTab::Seller => view.editor.show(ui, &mut view.sellers, &mut view.chosen),
                BuyTab::Live => {
                    let news = card(ui, |ui| view.live.show(ui, kept, cx.jobs));
                    card(ui, |ui| view.log.show(ui, kept, cx)).or(news)
                }
                BuyTab::Value => {
                    view.value.show(ui, kept, cx);
                    None
                }
                BuyTab::Audit => match view.audit.show(ui, kept, cx)? {
                    AuditAction::Changed(news) => Some(news),
                    AuditAction::Import => {
                        to_import = Some(kept.typed_boxes.clone());
                        None
                    }
                },
            }
        });
        to_import.inspect(|text| self.import(text));
    }

    fn watched(&self) -> Option<&KeptSeller> {
        self.chosen().filter(|_| self.part == BuyTab::Live)
    }

    pub fn footer_height(&self, ui: &Ui) -> Option<f32> {
        let keys = self.watched().map(|kept| keypad::height(ui, kept));
        keys.into_iter().chain(self.changes.height(ui)).reduce(|keys, change| keys + change)
    }

    pub fn footer(&mut self, ui: &mut Ui) {
        let room = ui.max_rect();
        let keys = self.watched().map_or(0.0, |kept| keypad::height(ui, kept));
        let (above, keys) = room.split_top_bottom_at_y(room.bottom() - keys);
        let above = UiBuilder::new().id_salt("change").max_rect(above).layout(Layout::top_down(Align::Min));
        if self.changes.show(&mut ui.new_child(above)) {
            self.undo_change();
        }
        if self.watched().is_some() {
            let kept = &mut self.sellers[self.chosen];
            if self.keypad.show(ui, keys, kept) {
                kept.give_ids(&mut self.dice);
                self.changes.forget_own();
            }
        }
    }

    fn undo_change(&mut self) {
        if let Some(sellers) = self.changes.undo(&self.sellers) {
            self.change_sellers(sellers);
        }
    }

    pub fn undo(&mut self) {
        if self.changes.is_latest_own() {
            self.undo_change();
        } else if self.watched().is_some() {
            self.keypad.undo(&mut self.sellers[self.chosen]);
        }
    }

    pub fn redo(&mut self) {
        if self.watched().is_some() {
            self.keypad.redo(&mut self.sellers[self.chosen]);
        }
    }
}
