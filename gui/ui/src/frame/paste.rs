//! Text on its way in that no field is to see: it is meant for the page, or is so long that a field would choke.

use egui::{Event, ImeEvent, Pos2, Ui};
use ternion_engine::document::{MOST_BYTES, TooLarge};
use ternion_engine::message;
use ternion_engine::words::Message;

use super::desk::Desk;
use crate::widgets::field::LONGEST_TEXT;

pub struct Paste {
    text: String,
    /// Where the middle button pasted it. Otherwise it goes where the keyboard is.
    clicked_at: Option<Pos2>,
}

impl Paste {
    pub fn take(events: &mut Vec<Event>, is_in_a_field: bool) -> Option<Self> {
        let mut taken = None;
        events.retain_mut(|event| {
            let is_for_the_page = !is_in_a_field && matches!(event, Event::Paste(text) if !text.is_empty());
            let (text, clicked_at) = match event {
                Event::MiddleClickPaste { text, pos } => (text, Some(*pos)),
                Event::Paste(text)
                | Event::Text(text)
                | Event::Ime(ImeEvent::Commit(text) | ImeEvent::Preedit { text, .. }) => (text, None),
                _ => return true,
            };
            if text.len() <= LONGEST_TEXT && !is_for_the_page {
                return true;
            }
            taken = Some(Self { text: std::mem::take(text), clicked_at });
            // An emptied click still gives its field the focus and a cursor, which say where the text goes.
            clicked_at.is_some()
        });
        taken
    }

    /// Call it once the frame's fields have been drawn. There is no `desk` on the start page.
    pub fn deliver(self, ui: &Ui, desk: Option<&mut Desk>) -> Result<(), Message> {
        let is_in_a_field = ui.ctx().text_edit_focused();
        let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id));
        let is_under = |at| is_in_a_field && focused.is_some_and(|field| field.rect.contains(at));
        let is_covered = !is_in_a_field && ui.memory(|memory| memory.top_modal_layer().is_some());
        if is_covered || !self.clicked_at.is_none_or(is_under) {
            return Ok(());
        }
        ui.ctx().request_repaint();
        let pasted = match desk {
            _ if self.text.len() > MOST_BYTES => Err(TooLarge.message()),
            Some(desk) => desk.paste(ui.ctx(), self.text),
            None => Err(message!("start-choose-first")),
        };
        pasted.map_err(|why| message!("paste-refused", why))
    }
}
