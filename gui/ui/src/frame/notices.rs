//! News for the user. It floats over the page, so nothing moves, and it goes when its cause does.

use std::path::PathBuf;

use egui::{Align2, Area, Frame, Id, Label, Order, RichText, Stroke, Ui, vec2};
use ternion_engine::say;
use ternion_engine::task::Shared;
use ternion_engine::words::Message;

use crate::theme::{is_narrow, palette};
use crate::widgets::layout;

/// Good news needs no answer, so it also goes by itself.
const SECONDS_OF_GOOD_NEWS: f64 = 8.0;

/// What a notice is about. It replaces only an earlier one about the same thing.
#[derive(PartialEq)]
pub enum Cause {
    /// An input, for as long as it is the one in view.
    Input(Shared<String>),
    File(PathBuf),
    Clipboard,
    Autosave,
    Start,
    Link,
    Language,
    Crash(Message),
}

struct Notice {
    cause: Cause,
    message: Message,
    is_failure: bool,
    first_shown: Option<f64>,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn announce(&mut self, cause: Cause, message: Message) {
        self.post(Notice { cause, message, is_failure: false, first_shown: None });
    }

    pub fn complain(&mut self, cause: Cause, message: Message) {
        self.post(Notice { cause, message, is_failure: true, first_shown: None });
    }

    pub fn withdraw(&mut self, cause: &Cause) {
        self.0.retain(|notice| notice.cause != *cause);
    }

    fn post(&mut self, notice: Notice) {
        self.withdraw(&notice.cause);
        self.0.push(notice);
    }

    pub fn show(&mut self, ui: &Ui, input_in_view: &Shared<String>, foot: f32) {
        let now = ui.input(|input| input.time);
        self.0.retain_mut(|notice| {
            let left = *notice.first_shown.get_or_insert(now) + SECONDS_OF_GOOD_NEWS - now;
            if !notice.is_failure {
                ui.ctx().request_repaint_after_secs(left.max(0.0) as f32);
            }
            (notice.is_failure || left > 0.0)
                && !matches!(&notice.cause, Cause::Input(input) if input != input_in_view)
        });
        if self.0.is_empty() {
            return;
        }
        let area = Area::new(Id::unique("notices")).order(Order::Foreground);
        // In a narrow window, progress is shown under them rather than beside them.
        let gap = if is_narrow(ui) { 72.0 } else { 8.0 };
        area.anchor(Align2::RIGHT_BOTTOM, vec2(-14.0, -gap - foot)).show(ui.ctx(), |ui| {
            ui.set_width((ui.ctx().content_rect().width() - 28.0).min(460.0));
            // The newest is on top, so that the others stay where they are.
            for index in (0..self.0.len()).rev() {
                if self.0[index].show(ui) {
                    self.0.remove(index);
                }
            }
        });
    }
}

impl Notice {
    /// Returns whether it was dismissed.
    fn show(&self, ui: &mut Ui) -> bool {
        let colour = if self.is_failure { palette(ui).error } else { palette(ui).accent };
        let text = |ui: &mut Ui| {
            ui.add_space(4.0);
            ui.add(Label::new(RichText::new(self.message.to_string()).color(colour)).wrap());
        };
        let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.0, colour)).inner_margin(10);
        frame
            .show(ui, |ui| layout::with_buttons(ui, |ui| ui.button(say!("notice-dismiss")).clicked(), text))
            .inner
    }
}
