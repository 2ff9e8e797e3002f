//! Saying what is wrong with a field, under it, so that nothing moves.

use egui::{Area, Context, Frame, Id, Key, Order, Response, Ui, vec2};
use ternion_engine::words::Message;

use crate::theme::palette;
use crate::widgets::prose::remark;

/// The complaint about a field that may be gone before it has been read, and the last frame that had the field.
#[derive(Clone)]
struct Pending(Message, u64);

fn pending() -> Id {
    Id::unique("pending complaint")
}

/// Keeps a complaint under `field` until the user does something else.
pub fn complain_once(ui: &Ui, field: &Response, complaint: Option<Message>) {
    let id = field.id.with("refusal");
    let has_moved_on = field.changed()
        || field.gained_focus()
        || ui.input(|input| input.pointer.any_pressed() || input.key_pressed(Key::Escape));
    let standing = ui.data_mut(|data| {
        match complaint {
            Some(complaint) => drop(data.insert_temp(id, complaint)),
            None if has_moved_on => data.remove::<Message>(id),
            None => {}
        }
        data.get_temp::<Message>(id)
    });
    if field.changed() || standing.is_some() || ui.input(|input| input.key_pressed(Key::Escape)) {
        ui.data_mut(|data| data.remove::<Pending>(pending()));
    }
    if let Some(complaint) = standing {
        show(ui, field, &complaint);
    }
}

pub(super) fn complain_while_typing(ui: &Ui, field: &Response, complaint: &Message, is_shown: bool) {
    let frame = ui.ctx().cumulative_frame_nr();
    ui.data_mut(|data| data.insert_temp(pending(), Pending(complaint.clone(), frame)));
    if is_shown {
        show(ui, field, complaint);
    }
}

/// Whether what was just typed in `field` doesn't count, so that nothing should be done with its value yet.
pub fn is_refused(field: &Response) -> bool {
    let has_keyboard = field.has_focus() || field.lost_focus();
    field.ctx.data(|data| {
        let is_being_typed = has_keyboard && data.get_temp::<Pending>(pending()).is_some();
        is_being_typed || data.get_temp::<Message>(field.id.with("refusal")).is_some()
    })
}

/// Why what was typed in a field didn't count, if a click has taken the field out of view. Call it last in a frame.
pub fn take_unseen_complaint(ctx: &Context) -> Option<Message> {
    let now = ctx.cumulative_frame_nr();
    ctx.data_mut(|data| {
        let Pending(complaint, _) = data.get_temp(pending()).filter(|Pending(_, frame)| *frame < now)?;
        data.remove::<Pending>(pending());
        Some(complaint)
    })
}

fn show(ui: &Ui, field: &Response, complaint: &Message) {
    let area = Area::new(field.id.with("complaint")).order(Order::Tooltip).interactable(false);
    area.fixed_pos(field.rect.left_bottom() + vec2(0.0, 4.0)).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_max_width(300.0);
            remark(ui, &complaint, palette(ui).error);
        });
    });
}
