//! Changes to the sellers that replace something, and so can be undone: the user's own, and another window's.

use egui::{Label, RichText, TextStyle, Ui};
use ternion_engine::say;
use ternion_engine::turtles::{KeptSeller, merge_sellers};
use ternion_engine::words::Message;

use crate::theme::palette;
use crate::widgets::layout;

const MOST_KEPT: usize = 50;
/// What the margins and the two buttons take from the window's width, at most.
const BESIDE_THE_TEXT: f32 = 170.0;

pub struct Change {
    pub news: Message,
    pub before: Vec<KeptSeller>,
    pub after: Vec<KeptSeller>,
    pub is_from_elsewhere: bool,
}

/// The latest is last, and is the one on offer.
#[derive(Default)]
pub struct Changes(Vec<Change>);

impl Changes {
    pub fn add(&mut self, change: Change) {
        self.0.push(change);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    /// Once the user has gone on to log a box.
    pub fn forget_own(&mut self) {
        self.0.retain(|change| change.is_from_elsewhere);
    }

    pub fn is_latest_own(&self) -> bool {
        self.0.last().is_some_and(|change| !change.is_from_elsewhere)
    }

    /// Returns the `sellers` without the latest change, and with all that has happened since.
    pub fn undo(&mut self, sellers: &[KeptSeller]) -> Option<Vec<KeptSeller>> {
        self.0.pop().map(|change| merge_sellers(&change.after, &change.before, sellers))
    }

    pub fn height(&self, ui: &Ui) -> Option<f32> {
        let text = self.0.last()?.news.to_string();
        let width = ui.ctx().content_rect().width() - BESIDE_THE_TEXT;
        let galley = ui.painter().layout(text, TextStyle::Body.resolve(ui.style()), palette(ui).gold, width);
        Some(galley.size().y.max(layout::target(ui)) + 12.0)
    }

    /// Returns whether the user wants it undone.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let Some(change) = self.0.last() else { return false };
        let undo_name =
            if change.is_from_elsewhere { say!("buy-replaced-undo") } else { say!("buy-change-undo") };
        let buttons = |ui: &mut Ui| {
            let is_accepted = ui.button(say!("buy-replaced-accept")).clicked();
            (is_accepted, ui.button(say!("undo")).accessible_name(undo_name).clicked())
        };
        let text = |ui: &mut Ui| {
            drop(ui.add(Label::new(RichText::new(change.news.to_string()).color(palette(ui).gold)).wrap()));
        };
        ui.add_space(6.0);
        let (is_accepted, is_undone) = layout::with_buttons(ui, buttons, text);
        if is_accepted {
            self.0.clear();
        }
        is_undone
    }
}
