//! The headings of a table that sorts.

use std::cmp::Ordering;

use egui::{Atom, Button, IdSalt, Role, Shape, Stroke, Ui, WidgetInfo, vec2};
use ternion_engine::say;

use super::layout;
use crate::theme::palette;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sorting<C> {
    pub column: C,
    pub is_reversed: bool,
}

impl<C: Copy + PartialEq> Sorting<C> {
    pub const fn by(column: C) -> Self {
        Self { column, is_reversed: false }
    }

    pub const fn direct(self, order: Ordering) -> Ordering {
        if self.is_reversed { order.reverse() } else { order }
    }

    /// A click sorts by its column, and another the other way.
    pub fn heading(&mut self, ui: &mut Ui, column: C, title: String) {
        let (arrow, is_chosen) = (IdSalt::new("arrow"), self.column == column);
        let name = say!("sort-by", column = &*title);
        let button = Button::new((title, Atom::custom(arrow, vec2(7.0, 7.0)))).frame(false).gap(2.0);
        let button = button.min_size(vec2(layout::target(ui), 0.0)).atom_ui(ui);
        if let Some(rect) = button.rect(arrow).filter(|_| is_chosen) {
            let corners = if self.is_reversed {
                vec![rect.left_top(), rect.right_top(), rect.center_bottom()]
            } else {
                vec![rect.center_top(), rect.right_bottom(), rect.left_bottom()]
            };
            ui.painter().add(Shape::convex_polygon(corners, palette(ui).accent, Stroke::NONE));
        }
        button.response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &name));
        if button.response.clicked() {
            *self = Self { column, is_reversed: is_chosen && !self.is_reversed };
        }
    }
}
