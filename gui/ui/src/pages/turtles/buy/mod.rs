//! The Buy view: a real seller, a round as it is opened, their price, and their honesty.

mod audit;
mod keypad;
mod live;
mod seller;
mod value;

use egui::Ui;
use ternion_engine::say;
use ternion_engine::state::Settings;
use ternion_engine::turtles::KeptSeller;

use crate::pages::page::Context;
use crate::theme::is_narrow;
use crate::widgets::keys;
use crate::widgets::tabs::tab;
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

    fn name(self) -> String {
        match self {
            Self::Seller => say!("buy-seller"),
            Self::Live => say!("buy-live"),
            Self::Value => say!("buy-value"),
            Self::Audit => say!("buy-audit"),
        }
    }
}

pub struct BuyView {
    sellers: Vec<KeptSeller>,
    chosen: usize,
    part: BuyTab,
    editor: SellerView,
    live: LiveView,
    value: ValueView,
    audit: AuditView,
}

impl BuyView {
    pub fn new(settings: &Settings) -> Self {
        let part = if settings.sellers.is_empty() { BuyTab::Seller } else { BuyTab::Live };
        let chosen = settings.seller.min(settings.sellers.len().saturating_sub(1));
        Self {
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

    pub fn take_log(&mut self, name: String, text: String) {
        self.part = BuyTab::Audit;
        self.audit.take_file(name, text);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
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
    }

    pub fn undo(&mut self) {
        if let Some(kept) = self.watched() {
            kept.undo();
        }
    }
}
