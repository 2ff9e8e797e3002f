//! Long text on its way in, by whatever means. A text field would choke on it, so none sees it first.

use egui::{Event, ImeEvent, Pos2, RawInput, Ui};
use ternion_engine::document::{MOST_BYTES, TooLarge, is_editable};
use ternion_engine::message;
use ternion_engine::task::Jobs;
use ternion_engine::words::Message;

use super::desk::Desk;
use crate::widgets::field::LONGEST_TEXT;

pub struct LongPaste {
    text: String,
    /// Where the middle button pasted it. Otherwise it goes where the keyboard is.
    clicked_at: Option<Pos2>,
}

impl LongPaste {
    /// `takes_long_text` says that the keyboard is in a field for a whole input or output.
    pub fn take(input: &mut RawInput, takes_long_text: bool) -> Option<Self> {
        let mut taken = None;
        input.events.retain_mut(|event| {
            let (text, clicked_at) = match event {
                Event::MiddleClickPaste { text, pos } => (text, Some(*pos)),
                Event::Paste(text)
                | Event::Text(text)
                | Event::Ime(ImeEvent::Commit(text) | ImeEvent::Preedit { text, .. }) => (text, None),
                _ => return true,
            };
            if text.len() <= LONGEST_TEXT || takes_long_text && clicked_at.is_none() && is_editable(text) {
                return true;
            }
            taken = Some(Self { text: std::mem::take(text), clicked_at });
            // An emptied click still gives its field the focus and a cursor, which say where the text goes.
            clicked_at.is_some()
        });
        taken
    }

    /// Call it once the frame's fields have been drawn.
    pub fn deliver(self, ui: &Ui, desk: &mut Desk, jobs: &mut Jobs) -> Result<(), Message> {
        let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id));
        let is_on_a_field =
            |at| ui.ctx().text_edit_focused() && focused.is_some_and(|field| field.rect.contains(at));
        if !self.clicked_at.is_none_or(is_on_a_field) {
            return Ok(());
        }
        ui.ctx().request_repaint();
        if self.text.len() > MOST_BYTES {
            Err(message!("paste-refused", why = TooLarge.message()))
        } else if desk.paste(ui.ctx(), jobs, self.text) {
            Ok(())
        } else {
            Err(message!("paste-refused", why = message!("paste-too-long-for-field")))
        }
    }
}
