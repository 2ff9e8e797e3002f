//! The Buy view: a real seller, a round as it is opened, their price, and their honesty.

mod audit;
mod keypad;
mod live;
mod seller;
mod value;

use egui::Ui;
use ternion_core::Dice;
use ternion_engine::say;
use ternion_engine::state::{SellerNews, Settings};
use ternion_engine::turtles::{KeptSeller, has_replaced, merge_sellers};

use crate::pages::page::Context;
use crate::theme::{is_narrow, palette};
use crate::widgets::tabs::tab;
use crate::widgets::{card, keys, layout};
use audit::AuditView;
use live::LiveView;
use seller::SellerView;
use value::ValueView;

#[derive(Clone, Copy, PartialEq, Eq)]
enum BuyTab {
    Seller,
    Live,
    Value,
    Audit,
}

impl BuyTab {
    const ALL: [Self; 4] = [Self::Seller, Self::Live, Self::Value, Self::Audit];

    const fn keyword(self) -> &'static str {
        match self {
            Self::Seller => "seller",
            Self::Live => "live",
            Self::Value => "value",
            Self::Audit => "audit",
        }
    }

    fn name(self) -> String {
        match self {
            Self::Seller => say!("buy-seller"),
            Self::Live => say!("buy-live"),
            Self::Value => say!("buy-value"),
            Self::Audit => say!("buy-audit"),
        }
    }
}

/// The sellers before and after another window's changes replaced something here.
struct Replacement {
    before: Vec<KeptSeller>,
    after: Vec<KeptSeller>,
}

pub struct BuyView {
    replacement: Option<Replacement>,
    dice: Dice,
    sellers: Vec<KeptSeller>,
    chosen: usize,
    part: BuyTab,
    editor: SellerView,
    live: LiveView,
    value: ValueView,
    audit: AuditView,
}

impl BuyView {
    pub fn new(settings: &Settings, dice: Dice) -> Self {
        let part = if settings.sellers.is_empty() { BuyTab::Seller } else { BuyTab::Live };
        let chosen = settings.seller.min(settings.sellers.len().saturating_sub(1));
        Self {
            replacement: None,
            dice,
            sellers: settings.sellers.clone(),
            chosen,
            part,
            editor: SellerView::default(),
            live: LiveView::default(),
            value: ValueView::default(),
            audit: AuditView::default(),
        }
    }

    pub fn store(&self, settings: &mut Settings) {
        settings.sellers.clone_from(&self.sellers);
        settings.seller = self.chosen;
    }

    pub const fn tab_keyword(&self) -> &'static str {
        self.part.keyword()
    }

    pub fn turn_to(&mut self, keyword: &str) {
        self.part = BuyTab::ALL.into_iter().find(|tab| tab.keyword() == keyword).unwrap_or(self.part);
    }

    pub const fn follow_round(&mut self) {
        self.part = BuyTab::Live;
    }

    pub fn keep(&mut self, mut seller: KeptSeller) {
        seller.id = None;
        seller.give_ids(&mut self.dice);
        self.chosen = self.sellers.len();
        self.sellers.push(seller);
        self.part = BuyTab::Live;
    }

    pub fn take_in(&mut self, news: &SellerNews) {
        let after = merge_sellers(&news.known, &self.sellers, &news.stored);
        let before = self.change_sellers(after.clone());
        if has_replaced(&before, &after) {
            // Undo takes back all that has been replaced since the user last answered.
            let before = match self.replacement.take() {
                Some(earlier) => merge_sellers(&earlier.after, &earlier.before, &before),
                None => before,
            };
            self.replacement = Some(Replacement { before, after });
        }
    }

    /// Returns those that there were.
    fn change_sellers(&mut self, sellers: Vec<KeptSeller>) -> Vec<KeptSeller> {
        let chosen = self.sellers.get(self.chosen).map(|seller| seller.id);
        self.chosen = sellers.iter().position(|seller| Some(seller.id) == chosen).unwrap_or(0);
        std::mem::replace(&mut self.sellers, sellers)
    }

    fn offer_to_undo_replacement(&mut self, ui: &mut Ui) {
        let buttons = |ui: &mut Ui| {
            let is_accepted = ui.button(say!("buy-replaced-accept")).clicked();
            (is_accepted, ui.button(say!("undo")).accessible_name(say!("buy-replaced-undo")).clicked())
        };
        let text = |ui: &mut Ui| drop(ui.colored_label(palette(ui).gold, say!("buy-replaced")));
        let (is_accepted, is_undone) = card(ui, |ui| layout::with_buttons(ui, buttons, text));
        if let Some(Replacement { before, after }) =
            self.replacement.take_if(|_| is_accepted || is_undone).filter(|_| is_undone)
        {
            self.change_sellers(merge_sellers(&after, &before, &self.sellers));
        }
    }

    fn give_ids(&mut self) {
        self.sellers.iter_mut().for_each(|seller| seller.give_ids(&mut self.dice));
    }

    pub fn take_log(&mut self, name: String, text: String) {
        self.part = BuyTab::Audit;
        self.audit.take_file(name, text);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        ui.push_id("replacement", |ui| {
            self.replacement.is_some().then(|| self.offer_to_undo_replacement(ui))
        });
        self.show_tab(ui, cx);
        self.give_ids();
    }

    fn show_tab(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        if self.sellers.is_empty() {
            return seller::welcome(ui, &mut self.sellers);
        }
        self.tabs(ui);
        let kept = &mut self.sellers[self.chosen];
        match self.part {
            BuyTab::Seller => self.editor.show(ui, &mut self.sellers, &mut self.chosen),
            BuyTab::Live => self.live.show(ui, kept, cx),
            BuyTab::Value => self.value.show(ui, kept, cx),
            BuyTab::Audit => self.audit.show(ui, kept, cx),
        }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        if let Some(key) = keys::BUY_PART.pressed(ui) {
            let place = (self.part as usize).saturating_add_signed(if key == 0 { -1 } else { 1 });
            self.part = BuyTab::ALL[place.min(BuyTab::ALL.len() - 1)];
        }
        ui.horizontal(|ui| {
            let width = is_narrow(ui).then(|| (ui.available_width() / BuyTab::ALL.len() as f32).floor());
            ui.spacing_mut().item_spacing.x = 0.0;
            for part in BuyTab::ALL {
                if tab(ui, &part.name(), if width.is_some() { 14.0 } else { 17.0 }, width, part == self.part)
                    .clicked()
                {
                    self.part = part;
                }
            }
        });
    }

    fn watched(&mut self) -> Option<&mut KeptSeller> {
        self.sellers.get_mut(self.chosen).filter(|_| self.part == BuyTab::Live)
    }

    pub fn footer_height(&mut self, ui: &Ui) -> Option<f32> {
        self.watched().map(|kept| keypad::height(ui, kept))
    }

    pub fn footer(&mut self, ui: &mut Ui) {
        if let Some(kept) = self.watched() {
            keypad::show(ui, kept);
        }
        self.give_ids();
    }

    pub fn undo(&mut self) {
        if let Some(kept) = self.watched() {
            kept.undo();
        }
    }
}
