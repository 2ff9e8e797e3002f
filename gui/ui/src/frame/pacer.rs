//! Handing egui one click or key a frame.
//!
//! egui acts on a frame's input all at once, so on a slow device two clicks become one, and a click acts before
//! the typing that came first. Here they wait their turn.

use std::collections::VecDeque;

use egui::{Context, Event, PointerButton, Pos2, RawInput, Ui};

use super::paste::Paste;
use crate::widgets::keys::types_a_letter;

/// A pointer that has gone further than this is dragging.
const CLICK_REACH: f32 = 6.0;

#[derive(Default)]
pub struct Pacer {
    waiting: VecDeque<Event>,
    /// Where the main button went down, while it is down.
    pressed_at: Option<Pos2>,
    /// While a change to the input is under way, whatever comes next waits for its result.
    pub is_held: bool,
    /// One that no text field is to see.
    pub paste: Option<Paste>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// It does nothing by itself, so it goes with whatever else there is.
    Any,
    /// A run of these can share a frame.
    Shared,
    Own,
}

impl Pacer {
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    fn turn_of(&self, event: &Event, is_in_a_field: bool) -> Turn {
        match event {
            // A browser reports a finger's press and release twice.
            Event::PointerButton { button: PointerButton::Primary, pressed, .. }
                if *pressed == self.pressed_at.is_some() =>
            {
                Turn::Any
            }
            Event::PointerMoved(to)
                if self.pressed_at.is_some_and(|from| from.distance(*to) > CLICK_REACH) =>
            {
                Turn::Shared
            }
            Event::Text(_) | Event::Ime(_) if is_in_a_field => Turn::Shared,
            Event::Key { key, pressed: true, modifiers, .. }
                if is_in_a_field
                    && types_a_letter(*key)
                    && !(modifiers.command || modifiers.ctrl || modifiers.alt) =>
            {
                Turn::Shared
            }
            Event::PointerButton { .. }
            | Event::Key { pressed: true, .. }
            | Event::Copy
            | Event::Cut
            | Event::Paste(_)
            | Event::MiddleClickPaste { .. }
            | Event::AccessKitActionRequest(_) => Turn::Own,
            _ => Turn::Any,
        }
    }

    /// A key that is held repeats faster than a slow device draws, and must stop when it is let go.
    fn is_surplus_repeat(&self, event: &Event) -> bool {
        let Event::Key { key, pressed: true, .. } = event else { return false };
        let last_of_that_key = self.waiting.iter().rev().find_map(|waiting| match waiting {
            Event::Key { key: other, pressed, .. } if other == key => Some(*pressed),
            _ => None,
        });
        last_of_that_key == Some(true)
    }

    fn next_frames_events(&mut self, is_in_a_field: bool) -> Vec<Event> {
        let mut events = Vec::new();
        let mut has_run = false;
        while let Some(turn) = self.waiting.front().map(|event| self.turn_of(event, is_in_a_field)) {
            if turn == Turn::Own && has_run {
                break;
            }
            has_run |= turn == Turn::Shared;
            events.extend(self.waiting.pop_front());
            if let Some(&Event::PointerButton { button: PointerButton::Primary, pressed, pos, .. }) =
                events.last()
            {
                self.pressed_at = pressed.then_some(pos);
            }
            if turn == Turn::Own {
                // A shortcut's letter must not be typed in the field that the shortcut leads to.
                let is_key = matches!(events.last(), Some(Event::Key { .. }));
                events.extend(self.waiting.pop_front_if(|next| is_key && matches!(next, Event::Text(_))));
                break;
            }
        }
        events
    }
}

impl egui::Plugin for Pacer {
    fn debug_name(&self) -> &'static str {
        "pacer"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        for event in std::mem::take(&mut input.events) {
            if !self.is_surplus_repeat(&event) {
                self.waiting.push_back(event);
            }
        }
        if !self.is_held {
            let is_in_a_field = ctx.text_edit_focused();
            input.events = self.next_frames_events(is_in_a_field);
            self.paste = Paste::take(&mut input.events, is_in_a_field).or(self.paste.take());
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.is_idle() {
            ui.ctx().request_repaint();
        }
    }
}
