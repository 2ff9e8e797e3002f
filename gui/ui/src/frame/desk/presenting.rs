//! The stage alone, for a class, with the answer hidden until it is revealed.

use egui::{Frame, Margin, Panel, RichText, Ui};
use ternion_engine::say;
use ternion_engine::task::Shared;

use super::Desk;
use crate::pages::{PageEvent, Stage, View};
use crate::theme::palette;
use crate::widgets::{keys, layout, primary};

#[derive(Default)]
pub(super) struct Presentation {
    /// The text and the case whose answer has been revealed. Any other is hidden again.
    revealed: Option<(Shared<String>, usize)>,
}

impl Desk {
    pub const fn is_presenting(&self) -> bool {
        self.presentation.is_some()
    }

    pub(super) fn present(&mut self, ctx: &egui::Context) {
        self.presentation = Some(Presentation::default());
        self.turn_to(View::Answer);
        self.page.handle(PageEvent::Present);
        // Or the arrows would belong to the button that was pressed.
        ctx.memory_mut(|memory| memory.focused().inspect(|&id| memory.surrender_focus(id)));
        ctx.request_repaint();
    }

    pub(super) fn stage(&self) -> Stage {
        match &self.presentation {
            None => Stage::Desk,
            Some(Presentation { revealed }) if *revealed == Some(self.case_on_show()) => Stage::Revealed,
            Some(_) => Stage::Hidden,
        }
    }

    fn case_on_show(&self) -> (Shared<String>, usize) {
        (self.text().clone(), self.page.position().case)
    }

    fn reveal_or_hide(&mut self) {
        let revealed = (self.stage() == Stage::Hidden).then(|| self.case_on_show());
        self.presentation = Some(Presentation { revealed });
    }

    pub(super) fn presenting_keys(&mut self, ui: &Ui) {
        if !self.is_presenting() {
            if self.view.shows_input() && keys::PRESENT.is_pressed(ui) {
                self.present(ui.ctx());
            }
            return;
        }
        if keys::REVEAL.is_pressed(ui) {
            self.reveal_or_hide();
        }
        let is_elsewhere = ![View::Answer, View::Charts].contains(&self.view) || self.is_on_input;
        if keys::PRESENT.is_pressed(ui) || keys::STOP_PRESENTING.is_pressed(ui) || is_elsewhere {
            self.presentation = None;
        }
    }

    /// The question or its answer, and the controls, in place of the tabs.
    pub(super) fn presenting_bar(&mut self, ui: &mut Ui) {
        let is_hidden = self.stage() == Stage::Hidden;
        let headline = self.page.headline();
        let words = |ui: &mut Ui| {
            let Some(headline) = &headline else { return drop(ui.weak(say!("present-nothing"))) };
            let (words, colour) = if is_hidden {
                (&headline.question, palette(ui).text)
            } else {
                (&headline.answer, palette(ui).accent)
            };
            ui.label(RichText::new(words.to_string()).size(22.0).color(colour));
            ui.weak(if is_hidden { headline.case.to_string() } else { headline.reason.to_string() });
        };
        let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(14, 5));
        Panel::top("presenting").frame(frame).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if ui.available_width() < 560.0 {
                layout::with_buttons(ui, |ui| self.presenting_buttons(ui, is_hidden), |_| {});
                words(ui);
            } else {
                layout::with_buttons(ui, |ui| self.presenting_buttons(ui, is_hidden), words);
            }
        });
    }

    fn presenting_buttons(&mut self, ui: &mut Ui, is_hidden: bool) {
        let leaves = ui.button(say!("present-leave")).on_hover_text("Esc").clicked();
        let reveal = if is_hidden {
            primary(ui, say!("present-reveal"))
        } else {
            egui::Button::new(say!("present-hide"))
        };
        if ui
            .add_enabled(self.page.headline().is_some(), reveal.min_size(egui::vec2(72.0, 0.0)))
            .on_hover_text("R")
            .clicked()
        {
            self.reveal_or_hide();
        }
        let (other, name) = if self.view == View::Charts {
            (View::Answer, say!("view-replay"))
        } else {
            (View::Charts, View::Charts.name())
        };
        if !is_hidden && ui.button(name).clicked() {
            self.view = other;
        }
        self.presentation.take_if(|_| leaves);
    }
}
