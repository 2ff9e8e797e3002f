//! The parts of the Buy view.

use egui::Ui;
use ternion_engine::say;

use crate::theme::is_narrow;
use crate::widgets::keys;
use crate::widgets::tabs::tab;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BuyTab {
    Seller,
    Live,
    Value,
    Audit,
}

impl BuyTab {
    const ALL: [Self; 4] = [Self::Seller, Self::Live, Self::Value, Self::Audit];

    pub const fn keyword(self) -> &'static str {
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

    pub fn named(keyword: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tab| tab.keyword() == keyword)
    }

    pub fn choose(&mut self, ui: &mut Ui) {
        if let Some(key) = keys::BUY_PART.pressed(ui) {
            let place = (*self as usize).saturating_add_signed(if key == 0 { -1 } else { 1 });
            *self = Self::ALL[place.min(Self::ALL.len() - 1)];
        }
        ui.horizontal(|ui| {
            let width = is_narrow(ui).then(|| (ui.available_width() / Self::ALL.len() as f32).floor());
            ui.spacing_mut().item_spacing.x = 0.0;
            for part in Self::ALL {
                if tab(ui, &part.name(), if width.is_some() { 14.0 } else { 17.0 }, width, part == *self)
                    .clicked()
                {
                    *self = part;
                }
            }
        });
    }
}
