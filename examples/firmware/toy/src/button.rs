//! Taps and holds, from a contact that bounces.

use debouncr::{DebouncerStateful, Edge, Repeat4, debounce_stateful_4};

use crate::{Command, frames_in};

const HOLD: u32 = frames_in(600);

/// A button that gives one command when it is tapped, and another when it is held.
pub struct Button {
    tapped: Command,
    held: Command,
    contact: DebouncerStateful<u8, Repeat4>,
    /// `None` while it is up, and once this press has given its command.
    frames_down: Option<u32>,
}

impl Button {
    /// A press that began before power came on counts for nothing.
    #[must_use]
    pub fn new(tapped: Command, held: Command) -> Self {
        Self { tapped, held, contact: debounce_stateful_4(true), frames_down: None }
    }

    /// Call it once a frame. A change counts when four samples in a row agree.
    pub fn sample(&mut self, is_down: bool) -> Option<Command> {
        match self.contact.update(is_down) {
            Some(Edge::Rising) => self.frames_down = Some(0),
            Some(Edge::Falling) => return self.frames_down.take().map(|_| self.tapped),
            None => self.frames_down = self.frames_down.map(|frames| frames + 1),
        }
        self.frames_down.take_if(|frames| *frames >= HOLD).map(|_| self.held)
    }
}
