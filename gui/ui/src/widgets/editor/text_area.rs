//! A field for a text of any length.
//!
//! egui's own lays out all that it is given, so it is given an excerpt, which slides as the user scrolls. The
//! selection is kept here, as it may reach far outside the excerpt.

use std::ops::Range;
use std::sync::Arc;

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Event, Galley, Id, Response, ScrollArea, TextEdit, TextStyle, Ui, vec2};
use ternion_engine::document::{MOST_BYTES, TooLarge, excerpt_around, excerpt_from, spliced};
use ternion_engine::{message, say};

use super::gutter::Gutter;
use super::marks::{Mark, marked};
use super::selection::Selection;
use crate::widgets::field::complain_once;
use crate::widgets::{keys, slider, touch};

/// The excerpt slides when the view comes this near to its edge.
const NEAR: f32 = 150.0;

/// How far above the top of the view a row is, when it is about halfway down.
const IN_THE_MIDDLE: f32 = -40.0;

pub struct TextArea {
    id: Id,
    excerpt_start: usize,
    selection: Selection,
    /// The first byte in view.
    top: usize,
    /// A byte to scroll to, and how far above the top of the view it is to be.
    destination: Option<(usize, f32)>,
    /// As the text was last wrapped.
    width: f32,
    wants_focus: bool,
    had_focus: bool,

    gutter: Gutter,
    picked: Range<usize>,
}

/// How a text area is to be drawn.
pub struct Look<'a> {
    pub name: String,
    pub hint: String,
    pub height: f32,
    pub marks: &'a [Mark],
}

impl TextArea {
    pub fn new(name: impl egui::AsIdSalt) -> Self {
        Self {
            id: Id::unique("text area").with(name),
            excerpt_start: 0,
            selection: Selection::at(usize::MAX),
            top: 0,
            destination: None,
            width: 300.0,
            wants_focus: false,
            had_focus: false,

            gutter: Gutter::default(),
            picked: 0..0,
        }
    }

    pub const fn take_focus(&mut self) {
        self.wants_focus = true;
    }

    pub fn has_focus(&self, ctx: &Context) -> bool {
        ctx.memory(|memory| memory.has_focus(self.id))
    }

    /// For another text.
    pub const fn rewind(&mut self) {
        self.selection = Selection::at(0);
        self.excerpt_start = 0;
        self.destination = Some((0, 0.0));
    }

    pub fn select(&mut self, text: &str, bytes: Range<usize>) {
        self.selection = Selection { anchor: bytes.start, head: bytes.end };
        self.go_to(text, bytes.start, IN_THE_MIDDLE);
        self.take_focus();
    }

    /// Marks these bytes in the margin. Unless the user is in the text, it scrolls there when they start elsewhere.
    pub fn pick_out(&mut self, text: &str, bytes: Option<Range<usize>>) {
        let Some(bytes) = bytes.filter(|bytes| bytes.end <= text.len()) else { return };
        let has_moved = std::mem::replace(&mut self.picked, bytes.clone()).start != bytes.start;
        if has_moved && !self.had_focus && self.destination.is_none() {
            self.go_to(text, bytes.start, -4.0);
        }
    }

    /// Where the cursor is, while the user is in the text.
    pub fn cursor(&self) -> Option<usize> {
        self.had_focus.then_some(self.selection.head)
    }

    /// `text` with `pasted` in place of the selection.
    pub fn paste(&mut self, text: &str, pasted: &str) -> Result<String, TooLarge> {
        let bytes = self.selection.within(text).bytes();
        if text.len() - bytes.len() + pasted.len() > MOST_BYTES {
            return Err(TooLarge);
        }
        self.selection = Selection::at(bytes.start + pasted.len());
        let text = spliced(text, bytes, pasted);
        self.go_to(&text, self.selection.head, IN_THE_MIDDLE);
        Ok(text)
    }

    fn go_to(&mut self, text: &str, byte: usize, above: f32) {
        self.excerpt_start = excerpt_around(text, byte).start;
        self.destination = Some((byte, above));
    }

    /// Returns the new text if the user has typed.
    pub fn show(&mut self, ui: &mut Ui, text: &str, look: &Look<'_>) -> Option<String> {
        self.selection = self.selection.within(text);
        let has_keys =
            self.has_focus(ui.ctx()) && ui.input(|input| input.events.iter().any(is_from_the_keyboard));
        let cut = if has_keys { self.follow_keys(ui, text) } else { None };
        let excerpt = excerpt_from(text, self.excerpt_start);
        if excerpt.start != self.excerpt_start {
            self.excerpt_start = excerpt.start;
            self.destination.get_or_insert((self.top, 0.0));
        }
        let (field, typed) = self.scrolling_field(ui, text, &excerpt, look, has_keys);
        if excerpt.len() < text.len() {
            self.place_slider(ui, text);
        }
        self.had_focus = self.has_focus(ui.ctx());
        let mut typed = typed.or(cut);
        let is_refused = typed.take_if(|typed| typed.len() > MOST_BYTES).is_some();
        complain_once(ui, &field, is_refused.then(|| message!("field-too-long")));
        typed
    }

    /// Sees to the keys that reach beyond the excerpt. Returns the text after a cut.
    fn follow_keys(&mut self, ui: &Ui, text: &str) -> Option<String> {
        if keys::SELECT_ALL.is_pressed(ui) {
            self.selection = Selection { anchor: 0, head: text.len() };
            return None;
        }
        let take = |event: Event| {
            ui.input_mut(|input| input.events.extract_if(.., |other| *other == event).count() > 0)
        };
        let (is_copy, is_cut) = (take(Event::Copy), take(Event::Cut));
        if is_copy || is_cut {
            let selected = Some(&text[self.selection.bytes()]).filter(|selected| !selected.is_empty())?;
            ui.ctx().copy_text(selected.to_owned());
            return is_cut.then(|| self.paste(text, "").ok()).flatten();
        }
        for (key, end) in [(keys::TEXT_START, 0), (keys::TEXT_END, text.len())] {
            if key.is_pressed(ui) {
                let is_selecting = ui.input(|input| input.modifiers.shift);
                self.selection =
                    Selection { anchor: if is_selecting { self.selection.anchor } else { end }, head: end };
                self.go_to(text, end, IN_THE_MIDDLE);
            }
        }
        let place = self.selection.head;
        let excerpt = excerpt_from(text, self.excerpt_start);
        let is_inside = (excerpt.start == 0 || excerpt.start < place)
            && (excerpt.end == text.len() || place < excerpt.end);
        if !is_inside {
            self.go_to(text, place, IN_THE_MIDDLE);
        }
        None
    }

    fn scrolling_field(
        &mut self,
        ui: &mut Ui,
        text: &str,
        excerpt: &Range<usize>,
        look: &Look<'_>,
        has_keys: bool,
    ) -> (Response, Option<String>) {
        let mut buffer = text[excerpt.clone()].to_owned();
        let lay_out = |ui: &Ui, buffer: &str, width: f32| -> Arc<Galley> {
            let mut job = marked(ui, buffer, excerpt.start, look.marks);
            job.wrap.max_width = width;
            job.keep_trailing_whitespace = true;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let mut area = ScrollArea::vertical()
            .id_salt(self.id)
            .max_height(look.height)
            .min_scrolled_height(look.height)
            .auto_shrink(false);
        let destination = self.destination.take();
        if let Some((byte, above)) = destination {
            let row = lay_out(ui, &buffer, self.width)
                .pos_from_cursor(cursor_at(&buffer, byte.saturating_sub(excerpt.start)));
            area = area.vertical_scroll_offset((row.top() + above).max(0.0));
        }

        let shown = self.selection.clipped_to(excerpt);
        self.give_selection(ui.ctx(), &buffer, shown);
        let mut width = self.width;
        let mut layouter = |ui: &Ui, buffer: &dyn egui::TextBuffer, wrap_width: f32| {
            width = wrap_width;
            lay_out(ui, buffer.as_str(), wrap_width)
        };
        let field =
            TextEdit::multiline(&mut buffer).id(self.id).font(TextStyle::Monospace).hint_text(&look.hint);
        let field = field
            .margin(egui::Margin { left: self.gutter.follow(text, excerpt), ..6.into() })
            .min_size(vec2(0.0, look.height))
            .desired_width(f32::INFINITY)
            .layouter(&mut layouter);
        let picked = Selection { anchor: self.picked.start, head: self.picked.end }.clipped_to(excerpt);
        let picked = [picked.anchor, picked.head]
            .map(|byte| usize::from(cursor_at(&text[excerpt.clone()], byte).index));
        let scrolled = area.show(ui, |ui| {
            let output = field.show(ui);
            self.gutter.paint(ui, &output.galley, output.galley_pos, picked[0]..picked[1]);
            output
        });
        let scrolled = touch::scrolls(ui, scrolled);
        // Wider line numbers wrap the text anew, so the place is found again.
        if (std::mem::replace(&mut self.width, width) - width).abs() > 0.5 && destination.is_some() {
            self.destination = destination;
            ui.ctx().request_repaint();
        }

        let mut output = scrolled.inner;
        let response = output.response.response.accessible_name(&look.name);
        let now = output.state.cursor.char_range().map_or(shown, |cursors| Selection {
            anchor: byte_at(&buffer, cursors.secondary),
            head: byte_at(&buffer, cursors.primary),
        });
        // The document keeps the history.
        output.state.clear_undoer();
        output.state.store(ui.ctx(), self.id);
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
            ui.ctx().request_repaint();
        } else if buffer != text[excerpt.clone()] {
            // A key replaces the whole selection, in view or not.
            let anchor = if has_keys { self.selection.anchor } else { excerpt.start };
            let replaced = excerpt.start.min(anchor)..excerpt.end.max(anchor);
            self.selection = now.moved_by(replaced.start);
            let typed = spliced(text, replaced.clone(), &buffer);
            if replaced != *excerpt {
                self.go_to(&typed, self.selection.head, IN_THE_MIDDLE);
            }
            return (response, Some(typed));
        } else if self.has_focus(ui.ctx()) {
            self.selection.follow(shown, now, excerpt.start);
        }
        self.slide(
            ui,
            text,
            excerpt,
            &output.galley,
            scrolled.state.clamped_offset().y..scrolled.state.clamped_offset().y + look.height,
        );
        (response, None)
    }

    fn give_selection(&self, ctx: &Context, buffer: &str, selection: Selection) {
        let cursors = CCursorRange {
            primary: cursor_at(buffer, selection.head),
            secondary: cursor_at(buffer, selection.anchor),
            h_pos: None,
        };
        let mut state = TextEdit::load_state(ctx, self.id).unwrap_or_default();
        let is_same = |own: CCursorRange| {
            (own.primary.index, own.secondary.index) == (cursors.primary.index, cursors.secondary.index)
        };
        if !state.cursor.char_range().is_some_and(is_same) {
            state.cursor.set_char_range(Some(cursors));
            state.store(ctx, self.id);
        }
    }

    /// Keeps the excerpt around the part that is in `view`.
    fn slide(&mut self, ui: &Ui, text: &str, excerpt: &Range<usize>, galley: &Galley, view: Range<f32>) {
        let first = galley.cursor_from_pos(vec2(0.0, view.start));
        self.top = excerpt.start + byte_at(&text[excerpt.clone()], first);
        let is_near_an_edge = view.start < NEAR || view.end > galley.size().y - NEAR;
        if is_near_an_edge && excerpt_around(text, self.top) != *excerpt {
            let row = galley.pos_from_cursor(CCursor { prefer_next_row: true, ..first });
            self.go_to(text, self.top, view.start - row.top());
            ui.ctx().request_repaint();
        }
    }

    fn place_slider(&mut self, ui: &mut Ui, text: &str) {
        let mut place = self.top.min(text.len());
        let moved = ui.scope(|ui| {
            ui.spacing_mut().slider_width = ui.available_width();
            slider(ui, &mut place, 0..=text.len()).accessible_name(say!("editor-place")).changed()
        });
        if moved.inner {
            self.go_to(text, place, 0.0);
            ui.ctx().request_repaint();
        }
    }
}

fn is_from_the_keyboard(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed, .. } => *pressed && !keys::is_modifier(*key),
        Event::Text(_) | Event::Ime(_) | Event::Paste(_) | Event::Copy | Event::Cut => true,
        _ => false,
    }
}

fn cursor_at(text: &str, byte: usize) -> CCursor {
    CCursor { prefer_next_row: true, ..CCursor::new(text[..text.floor_char_boundary(byte)].chars().count()) }
}

fn byte_at(text: &str, cursor: CCursor) -> usize {
    egui::text_selection::text_cursor_state::byte_index_from_char_index(text, cursor.index).into()
}
