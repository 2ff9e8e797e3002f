//! The three countries and their armies.

use egui::{Id, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use ternion_core::maximus::{Army, Country, Direction, Orders};
use ternion_engine::say;

use crate::theme::palette;
use crate::widgets::{caption, drawing};

/// The most armies drawn in one country. Any more are counted at the foot of the stack.
const MOST_DRAWN: usize = 10;
const FOOT: f32 = 34.0;

pub struct Board<'a> {
    pub position: &'a [Country],
    pub orders: Orders<'a>,
    /// An army to pick out.
    pub lit: Option<Army>,
}

/// Where things were drawn.
pub struct Layout {
    pub lands: [Rect; 3],
    banners: Vec<(Army, Rect)>,
}

impl Layout {
    pub fn army_at(&self, point: Pos2) -> Option<Army> {
        self.banners.iter().find(|(_, rect)| rect.contains(point)).map(|&(army, _)| army)
    }
}

impl Board<'_> {
    /// The armies in `country`, biggest first.
    fn armies_in(&self, country: Country) -> impl Iterator<Item = Army> {
        let there = self.position.iter().enumerate().rev().filter(move |&(_, &place)| place == country);
        there.filter_map(|(index, _)| Army::new(index as u32 + 1))
    }

    pub fn show(&self, ui: &mut Ui) -> Layout {
        let colours = palette(ui);
        let whole =
            drawing(ui, vec2(ui.available_width(), self.rows() * self.row_height(ui) + FOOT + 12.0), || {
                self.describe()
            });
        let width = (whole.width() - 24.0) / 3.0;
        let lands = Country::ALL.map(|country| {
            Rect::from_min_size(
                whole.min + vec2(f32::from(country.number()) * (width + 12.0), 0.0),
                vec2(width, whole.height()),
            )
        });
        for (land, name) in lands.iter().zip([say!("board-start"), say!("board-middle"), say!("board-goal")])
        {
            ui.painter().rect_filled(*land, 10, colours.well);
            ui.painter().hline(
                land.x_range().shrink(12.0),
                land.bottom() - FOOT + 3.0,
                Stroke::new(2.0, colours.line),
            );
            caption(ui, land.center_bottom() - vec2(0.0, 15.0), name, 14.0, colours.text);
        }
        let banners = lands
            .iter()
            .zip(Country::ALL)
            .flat_map(|(&land, country)| self.stack(ui, whole, land, country))
            .collect();
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(colours.blue, say!("board-forwards"));
            ui.colored_label(colours.orange, say!("board-backwards"));
            ui.weak(say!("board-wraps"));
        });
        Layout { lands, banners }
    }

    fn rows(&self) -> f32 {
        self.position.len().clamp(3, MOST_DRAWN) as f32
    }

    /// Banners grow to use a tall window, and shrink to fit a short one.
    fn row_height(&self, ui: &Ui) -> f32 {
        ((ui.ctx().content_rect().height() - 560.0) / self.rows()).clamp(20.0, 40.0)
    }

    fn stack(&self, ui: &Ui, whole: Rect, land: Rect, country: Country) -> Vec<(Army, Rect)> {
        let count = self.armies_in(country).count();
        let drawn = if count > MOST_DRAWN { MOST_DRAWN - 1 } else { count };
        let centre = |row: usize| {
            pos2(land.center().x, land.bottom() - FOOT - (row as f32 + 0.5) * self.row_height(ui))
        };
        if drawn < count {
            caption(ui, centre(0), say!("board-more-below", armies = count - drawn), 12.5, palette(ui).muted);
        }
        let draw = |(army, row)| {
            // Shares of the board are animated rather than points, so scrolling moves nothing.
            let id = Id::unique(("army", army, self.position.len()));
            let share = (centre(row) - whole.min) / whole.size();
            let glide = |axis: usize| ui.ctx().animate_value_with_time(id.with(axis), share[axis], 0.2);
            (army, self.banner(ui, army, whole.lerp_inside([glide(0), glide(1)]), land.width()))
        };
        self.armies_in(country).take(drawn).zip((0..count.min(MOST_DRAWN)).rev()).map(draw).collect()
    }

    /// An army, as a banner that points the way that it marches.
    fn banner(&self, ui: &Ui, army: Army, centre: Pos2, room: f32) -> Rect {
        let colours = palette(ui);
        let (ink, way) = match self.orders.direction(army) {
            Direction::Forwards => (colours.blue, 1.0),
            Direction::Backwards => (colours.orange, -1.0),
        };
        let (reach, half) = ((room * 0.36).min(90.0), self.row_height(ui) / 2.0 - 2.0);
        let outline =
            [(-reach, -half), (reach - half, -half), (reach, 0.0), (reach - half, half), (-reach, half)];
        let (fill, text) =
            if self.lit == Some(army) { (ink, colours.surface) } else { (colours.tint(ink), colours.text) };
        let corners = outline.map(|(x, y)| centre + vec2(x, y) * way).to_vec();
        ui.painter().add(Shape::convex_polygon(corners, fill, Stroke::new(1.3, ink)));
        caption(ui, centre, army.number(), 9.0 + half / 2.0, text);
        Rect::from_center_size(centre, vec2(reach, half) * 2.0)
    }

    fn describe(&self) -> String {
        let country = |country: Country| {
            let top: Vec<_> =
                self.armies_in(country).take(MOST_DRAWN).map(|army| army.number().to_string()).collect();
            let armies = if top.is_empty() { say!("empty") } else { top.join(", ") };
            say!("board-country", country = country.number(), armies)
        };
        Country::ALL.map(country).join("; ")
    }
}
