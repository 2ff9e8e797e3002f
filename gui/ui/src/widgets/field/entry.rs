//! The one field for numbers. What it shows is what the next click uses.
//!
//! Each keystroke counts at once. While the text is no number that fits, the value is the one from before the
//! typing began, and never some first part of what was typed.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Id, Key, Response, TextEdit, Ui, vec2};
use ternion_engine::document::Step;
use ternion_engine::words::Message;

use super::LONGEST_TEXT;
use super::complaint::{complain_once, complain_while_typing};
use crate::widgets::layout;

/// What the frame around the text takes.
const PADDING: f32 = 14.0;

#[derive(Clone)]
pub(super) struct Refusal {
    pub why: Message,
    /// More typing may mend it, so nothing is said of it yet.
    pub is_unfinished: bool,
}

pub(super) struct Entry<'a, V> {
    /// The value as text.
    pub shown: String,
    pub width: f32,
    pub read: &'a dyn Fn(&str) -> Result<V, Refusal>,
}

/// What has been typed in the field that has the keyboard.
#[derive(Clone)]
struct Draft<V> {
    field: Id,
    text: String,
    /// The value from before, and then each that was typed. The caller's may lag behind the last.
    values: Vec<V>,
    refusal: Option<Refusal>,
}

fn the_draft() -> Id {
    Id::unique("number draft")
}

fn the_step() -> Id {
    Id::unique("number step")
}

/// How the change that a number field has just made joins the history. A whole number is one step.
pub fn step_of(field: &Response) -> Step {
    field.ctx.data(|data| data.get_temp(the_step())).filter(|_| field.changed()).unwrap_or(Step::New)
}

impl<V: Clone + PartialEq + Send + Sync + 'static> Entry<'_, V> {
    pub(super) fn show(self, ui: &mut Ui, value: &mut V) -> Response {
        let id = ui.next_auto_id();
        let mut draft = take_draft::<V>(ui.ctx(), id);
        // Something else has changed the value, or the keyboard has gone.
        let is_left = !ui.memory(|memory| memory.has_focus(id)) || !ui.input(|input| input.focused);
        let abandoned = draft.take_if(|draft| is_left || !draft.values.contains(value));

        let mut text = draft.as_ref().map_or(self.shown, |draft| draft.text.clone());
        let width =
            (self.width + PADDING).min(ui.max_rect().width() - 100.0).max(ui.spacing().interact_size.x);
        let size = vec2(width, layout::target(ui));
        let field =
            TextEdit::singleline(&mut text).desired_width(width).min_size(size).char_limit(LONGEST_TEXT);
        let response = ui.add(field.margin(egui::Margin::symmetric(6, 2)).align(egui::Align2::LEFT_CENTER));
        select_all_on_arrival(&response, &text);

        if response.changed() {
            let step = if draft.is_some() { Step::Same } else { Step::New };
            ui.data_mut(|data| data.insert_temp(the_step(), step));
            let mut values = draft.map_or_else(|| vec![value.clone()], |draft| draft.values);
            let typed = (self.read)(&text);
            values.extend(typed.clone().ok());
            *value = typed.clone().unwrap_or_else(|_| values[0].clone());
            let refusal = typed.err().map(|refusal| Refusal {
                is_unfinished: refusal.is_unfinished || text.trim().is_empty(),
                ..refusal
            });
            draft = Some(Draft { field: id, text, values, refusal });
            ui.ctx().request_repaint();
        } else if response.lost_focus() {
            ui.ctx().request_repaint();
        }

        let is_given_up = ui.input(|input| input.key_pressed(Key::Escape));
        let refused = abandoned.and_then(|draft| draft.refusal).filter(|_| !is_given_up);
        complain_once(ui, &response, refused.map(|refusal| refusal.why));
        if let Some(draft) = draft {
            draft.refusal.as_ref().inspect(|refusal| {
                complain_while_typing(ui, &response, &refusal.why, !refusal.is_unfinished);
            });
            ui.data_mut(|data| data.insert_temp(the_draft(), draft));
        }
        response
    }
}

fn take_draft<V: Clone + Send + Sync + 'static>(ctx: &Context, field: Id) -> Option<Draft<V>> {
    ctx.data_mut(|data| {
        let draft = data.get_temp::<Draft<V>>(the_draft()).filter(|draft| draft.field == field)?;
        data.remove::<Draft<V>>(the_draft());
        Some(draft)
    })
}

/// So that typing replaces the number. A mouse gives the focus when it is pressed, and moves the cursor until
/// it is let go.
fn select_all_on_arrival(field: &Response, text: &str) {
    let arrival = field.id.with("arrival");
    let is_down = field.is_pointer_button_down_on();
    let has_arrived =
        field.ctx.data_mut(|data| data.remove_temp::<()>(arrival)).is_some() || field.gained_focus();
    if has_arrived && is_down {
        field.ctx.data_mut(|data| data.insert_temp(arrival, ()));
    }
    if has_arrived
        && !field.changed()
        && let Some(mut state) = TextEdit::load_state(&field.ctx, field.id)
    {
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(&field.ctx, field.id);
        field.ctx.request_repaint();
    }
}
