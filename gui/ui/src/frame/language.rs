//! Which language the app speaks.

use egui::Ui;
use ternion_engine::words::{Language, set_language};
use ternion_engine::{message, say};

use super::notices::{Cause, Notices};
use crate::host::Host;

/// A simplified form, which a font for Japanese or for traditional Chinese lacks.
const SIMPLIFIED_TURTLE: char = '龟';

pub struct LanguageChoice {
    /// The user's own, which is kept. `None` follows the system.
    pub chosen: Option<Language>,
    /// From the command line. It holds until the user chooses.
    pub for_now: Option<Language>,
    applied: Option<Language>,
}

impl LanguageChoice {
    pub const fn new(chosen: Option<Language>) -> Self {
        Self { chosen, for_now: None, applied: None }
    }

    pub fn apply(&mut self, host: &dyn Host, notices: &mut Notices) {
        let wanted = self.for_now.or(self.chosen).unwrap_or_else(|| host.language());
        if self.applied.replace(wanted) == Some(wanted) {
            return;
        }
        if wanted == Language::Chinese && !host.has_glyph(SIMPLIFIED_TURTLE) {
            set_language(Language::English);
            notices.complain(Cause::Language, message!("notice-no-chinese-font"));
        } else {
            set_language(wanted);
            notices.withdraw(&Cause::Language);
        }
    }

    /// Each language is named in itself, so that it can be found from the other.
    pub fn menu(&mut self, ui: &mut Ui, host: &dyn Host) {
        let chinese = if host.has_glyph(SIMPLIFIED_TURTLE) { "简体中文" } else { "Chinese" };
        for (language, name) in [
            (None, &*say!("language-system")),
            (Some(Language::English), "English"),
            (Some(Language::Chinese), chinese),
        ] {
            if ui.radio(self.for_now.or(self.chosen) == language, name).clicked() {
                self.chosen = language;
                self.for_now = None;
                ui.ctx().request_repaint();
            }
        }
    }
}
