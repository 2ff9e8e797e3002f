//! Telling a swipe from a tap or a drag, so that scrolling with a finger never changes what it passes over.

use egui::scroll_area::ScrollAreaOutput;
use egui::{Context, Id, LayerId, Pos2, Rect, Ui, Vec2};

/// A finger that goes less far than this has tapped. It is egui's own limit for a click.
const SLOP: f32 = 6.0;
/// A finger drags a control only if it sets out this many times as far across as up or down.
const FLATNESS: f32 = 2.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Gesture {
    /// A mouse, a tap, or a finger that goes sideways: it is meant for the control under it.
    #[default]
    Pointing,
    Undecided,
    Scrolling,
}

struct Scrollable {
    layer: LayerId,
    rect: Rect,
    drag: Id,
    /// How far it can go towards its top, and its bottom.
    room: [f32; 2],
}

#[derive(Default)]
pub struct Gestures {
    gesture: Gesture,
    pressed_at: Option<Pos2>,
    /// Those of the last frame, each before any that it is inside.
    scrollables: Vec<Scrollable>,
    draggables: Vec<Rect>,
}

pub fn gesture(ctx: &Context) -> Gesture {
    ctx.with_plugin(|gestures: &mut Gestures| gestures.gesture).unwrap_or_default()
}

/// Has a swipe that starts in `area` scroll it, whichever control it starts on.
pub fn scrolls<R>(ui: &Ui, area: ScrollAreaOutput<R>) -> ScrollAreaOutput<R> {
    let scrolled = area.state.clamped_offset().y;
    let scrollable = Scrollable {
        layer: ui.layer_id(),
        rect: area.inner_rect.intersect(ui.clip_rect()),
        // It is what egui calls the area's own drag.
        drag: area.id.with("area"),
        room: [scrolled, area.content_size.y - area.inner_rect.height() - scrolled],
    };
    ui.ctx().with_plugin(|gestures: &mut Gestures| gestures.scrollables.push(scrollable));
    area
}

/// Marks a piece of a game, which a finger picks up in any direction.
pub fn draggable(ui: &Ui, rect: Rect) {
    ui.ctx().with_plugin(|gestures: &mut Gestures| gestures.draggables.push(rect.intersect(ui.clip_rect())));
}

impl Gestures {
    fn decide(&self, ctx: &Context, origin: Pos2, moved: Vec2) -> Gesture {
        if moved.length() < SLOP {
            return Gesture::Undecided;
        }
        if moved.x.abs() > FLATNESS * moved.y.abs()
            || self.draggables.iter().any(|piece| piece.contains(origin))
        {
            return Gesture::Pointing;
        }
        let layer = ctx.layer_id_at(origin).unwrap_or_else(LayerId::background);
        let mut under =
            self.scrollables.iter().filter(|area| area.layer == layer && area.rect.contains(origin));
        // An inner area that is at its end leaves the swipe to the one around it.
        if let Some(area) = under.find(|area| area.room[usize::from(moved.y < 0.0)] > 1.0) {
            ctx.set_dragged_id(area.drag);
        }
        Gesture::Scrolling
    }
}

impl egui::Plugin for Gestures {
    fn debug_name(&self) -> &'static str {
        "gestures"
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        let (pressed_at, now_at, is_finger) =
            ui.input(|input| (input.pointer.press_origin(), input.pointer.latest_pos(), input.any_touches()));
        self.gesture = match (self.pressed_at, pressed_at) {
            (None, None) => Gesture::Pointing,
            // A browser tells of the press first, and only then that a finger made it.
            (None, Some(_)) => {
                ui.ctx().request_repaint();
                Gesture::Undecided
            }
            _ if self.gesture != Gesture::Undecided => self.gesture,
            (Some(origin), Some(_)) if is_finger => {
                self.decide(ui.ctx(), origin, now_at.unwrap_or(origin) - origin)
            }
            (Some(_), _) => Gesture::Pointing,
        };
        self.pressed_at = pressed_at;
        self.scrollables.clear();
        self.draggables.clear();
    }
}
