//! News for the user. It floats over the page, so nothing moves, and it goes when the user moves on.

use std::path::PathBuf;

use egui::{Align2, Area, Frame, Id, Label, Order, Stroke, Ui, vec2};
use ternion_engine::say;
use ternion_engine::task::Shared;
use ternion_engine::words::Message;

use crate::export::Export;
use crate::pages::View;
use crate::theme::{is_narrow, palette};
use crate::widgets::layout;
use crate::widgets::prose;

/// Good news needs no answer, so it goes by itself after this long. Bad news outlasts typing for as long.
const SECONDS_TO_READ: f64 = 8.0;
/// Long enough to look for a download.
const SECONDS_OF_AN_OFFER: f64 = 30.0;

/// What a notice is about. It replaces only an earlier one about the same thing.
#[derive(PartialEq)]
pub enum Cause {
    /// An input, for as long as it is the one in view.
    Input(Shared<String>),
    /// Something that was typed, pasted or dropped, and not taken.
    Refusal,
    File(PathBuf),
    Clipboard,
    /// It stays for as long as it is true.
    Autosave,
    Start,
    Link,
    Language,
    Crash(Message),
}

/// What the user is working on.
#[derive(Clone, PartialEq)]
pub struct Scene {
    /// The page and its view, or `None` on the start page.
    pub place: Option<(usize, View)>,
    pub input: Shared<String>,
}

struct Notice {
    cause: Cause,
    message: Message,
    is_failure: bool,
    /// What the user may copy from it.
    offer: Option<Export>,
    first_shown: Option<(f64, Scene)>,
}

#[derive(PartialEq)]
enum Answer {
    Dismiss,
    Copy,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn announce(&mut self, cause: Cause, message: Message) {
        self.offer_to_copy(cause, message, None);
    }

    pub fn offer_to_copy(&mut self, cause: Cause, message: Message, offer: Option<Export>) {
        self.post(Notice { cause, message, is_failure: false, offer, first_shown: None });
    }

    pub fn complain(&mut self, cause: Cause, message: Message) {
        self.post(Notice { cause, message, is_failure: true, offer: None, first_shown: None });
    }

    pub fn withdraw(&mut self, cause: &Cause) {
        self.0.retain(|notice| notice.cause != *cause);
    }

    fn post(&mut self, notice: Notice) {
        self.withdraw(&notice.cause);
        self.0.push(notice);
    }

    /// Returns what the user wants copied.
    pub fn show(&mut self, ui: &Ui, scene: &Scene, foot: f32) -> Option<Export> {
        self.0.retain_mut(|notice| notice.stands(ui, scene));
        if self.0.is_empty() {
            return None;
        }
        let area = Area::new(Id::unique("notices")).order(Order::Foreground);
        // In a narrow window, progress is shown under them rather than beside them.
        let gap = if is_narrow(ui) { 72.0 } else { 8.0 };
        let mut wanted = None;
        area.anchor(Align2::RIGHT_BOTTOM, vec2(-14.0, -gap - foot)).show(ui.ctx(), |ui| {
            ui.set_width((ui.ctx().content_rect().width() - 28.0).min(460.0));
            // The newest is on top, so that the others stay where they are.
            for index in (0..self.0.len()).rev() {
                if let Some(answer) = self.0[index].show(ui) {
                    wanted = self.0.remove(index).offer.filter(|_| answer == Answer::Copy);
                }
            }
        });
        wanted
    }
}

impl Notice {
    fn stands(&mut self, ui: &Ui, scene: &Scene) -> bool {
        let now = ui.input(|input| input.time);
        let (since, first_scene) = self.first_shown.get_or_insert_with(|| (now, scene.clone()));
        let seconds = if self.offer.is_some() { SECONDS_OF_AN_OFFER } else { SECONDS_TO_READ };
        let left = *since + seconds - now;
        let is_passing = !self.is_failure || self.cause == Cause::Refusal || first_scene.input != scene.input;
        if is_passing && left > 0.0 {
            ui.ctx().request_repaint_after_secs(left as f32);
        }
        match &self.cause {
            Cause::Autosave => true,
            Cause::Input(input) if *input != scene.input => false,
            // It may lie over the field that the user is going back to.
            Cause::Refusal if now > *since && ui.input(|input| input.pointer.any_pressed()) => false,
            Cause::Link | Cause::Refusal if first_scene != scene => false,
            _ if first_scene.place != scene.place => false,
            _ => !is_passing || left > 0.0,
        }
    }

    fn show(&self, ui: &mut Ui) -> Option<Answer> {
        let colour = if self.is_failure { palette(ui).error } else { palette(ui).accent };
        let text = |ui: &mut Ui| {
            ui.add_space(4.0);
            ui.add(Label::new(prose::layout(ui, &self.message, 14.0, colour)).wrap());
        };
        let buttons = |ui: &mut Ui| {
            let dismiss = ui.button(say!("notice-dismiss")).clicked().then_some(Answer::Dismiss);
            let is_copied = self.offer.is_some() && ui.button(say!("notice-copy")).clicked();
            dismiss.or(is_copied.then_some(Answer::Copy))
        };
        let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.0, colour)).inner_margin(10);
        frame.show(ui, |ui| layout::with_buttons(ui, buttons, text)).inner
    }
}
