//! The three countries and their armies.

use egui::epaint::QuadraticBezierShape;
use egui::{Color32, Id, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use ternion_core::maximus::{Army, Country, Direction, Move, Orders};
use ternion_engine::say;

use super::ring::{self, Ring};
use crate::theme::{is_narrow, is_slide, palette};
use crate::widgets::{caption, drawing, layout, mark_hint};

/// The most armies drawn in one country. Any more are counted at the foot of the stack.
const MOST_DRAWN: usize = 10;
/// From the middle of a country's ground to the foot of its name.
const FOOT: f32 = 32.0;
const LEAST_ROW: f32 = 19.0;
const HEADROOM: f32 = 14.0;
/// The key under the board.
const KEY: f32 = 44.0;

pub struct Board<'a> {
    pub position: &'a [Country],
    pub orders: Orders<'a>,
    /// An army to pick out.
    pub lit: Option<Army>,
    /// Its arrow is drawn on the ring.
    pub last: Option<Move>,
    /// Where the pointer holds that army.
    pub carried_at: Option<Pos2>,
    /// What must fit under the board.
    pub room_to_leave: f32,
}

/// Where things were drawn.
pub struct BoardPlan {
    pub lands: [Rect; 3],
    banners: Vec<(Army, Rect)>,
    row_height: f32,
}

impl<'a> Board<'a> {
    pub const fn new(position: &'a [Country], lit: Option<Army>) -> Self {
        Self { position, orders: Orders::STATEMENT, lit, last: None, carried_at: None, room_to_leave: 0.0 }
    }

    pub fn after(position: &'a [Country], last: Option<Move>) -> Self {
        Self { last, ..Self::new(position, last.map(|last| last.army)) }
    }

    /// The armies in `country`, biggest first.
    fn armies_in(&self, country: Country) -> impl Iterator<Item = Army> {
        let there = self.position.iter().enumerate().rev().filter(move |&(_, &place)| place == country);
        there.filter_map(|(index, _)| Army::new(index as u32 + 1))
    }

    pub fn show(&self, ui: &mut Ui) -> BoardPlan {
        let colours = palette(ui);

        // From the middle of the ring to its back.
        let depth = (ui.available_width() / 9.0)
            .min((layout::room_below(ui) - self.room_to_leave) / 6.0)
            .clamp(36.0, 90.0);
        let spare = layout::room_below(ui) - self.room_to_leave - KEY - HEADROOM - 2.0 * depth - 8.0;
        let fitting =
            if is_narrow(ui) { MOST_DRAWN } else { ((spare / LEAST_ROW) as usize).clamp(6, MOST_DRAWN) };
        let most_rows = self.position.len().clamp(3, fitting);
        let rows = most_rows as f32;
        let row_height = (spare / rows).clamp(LEAST_ROW, (ui.available_width() / 12.0).max(44.0)).floor();
        let stack_height = rows * row_height + HEADROOM;
        let whole =
            drawing(ui, vec2(ui.available_width(), stack_height + 2.0 * depth + 8.0), || self.describe());
        let land_width = whole.width() * 0.26;
        let road = Rect::from_min_size(whole.min + vec2(0.0, stack_height), vec2(whole.width(), 2.0 * depth));
        let ring = Ring::new(road, land_width);
        ring.paint(ui, self.last);
        let land = |country| {
            let ground = ring.ground(country);
            Rect::from_min_max(
                ground - vec2(land_width / 2.0, stack_height),
                ground + vec2(land_width / 2.0, FOOT),
            )
        };
        let mut plan = BoardPlan { lands: Country::ALL.map(land), banners: Vec::new(), row_height };
        for (land, name) in
            plan.lands.iter().zip([say!("board-start"), say!("board-middle"), say!("board-goal")])
        {
            caption(
                ui,
                land.center_bottom() - vec2(0.0, 10.0),
                name,
                if land_width < 110.0 { 13.0 } else { 15.0 },
                colours.text,
            );
        }
        for country in Country::ALL {
            self.place_stack(ui, whole, &mut plan, country, most_rows);
        }
        // The lit army last, as it may pass over the others.
        plan.banners.sort_by_key(|&(army, _)| self.lit == Some(army));
        for &(army, rect) in &plan.banners {
            let is_lit = self.lit == Some(army);
            let rect =
                self.carried_at.filter(|_| is_lit).map_or(rect, |at| Rect::from_center_size(at, rect.size()));
            banner(ui, rect, self.orders.direction(army), &army.to_string(), is_lit);
        }
        key(ui);
        plan
    }

    fn place_stack(&self, ui: &Ui, whole: Rect, plan: &mut BoardPlan, country: Country, rows: usize) {
        let land = plan.lands[usize::from(country.number())];
        let count = self.armies_in(country).count();
        let drawn = if count > rows { rows - 1 } else { count };
        let centre =
            |row: usize| pos2(land.center().x, land.bottom() - FOOT - (row as f32 + 0.5) * plan.row_height);
        if drawn < count {
            let plinth = Rect::from_center_size(centre(0), vec2(land.width() * 0.96, plan.row_height - 2.0));
            ui.painter().rect_filled(plinth, 4, palette(ui).well);
            caption(ui, centre(0), say!("board-more-below", armies = count - drawn), 12.0, palette(ui).muted);
        }
        let steps = (self.position.len().min(MOST_DRAWN) - 1).max(1) as f32;
        for (army, row) in self.armies_in(country).take(drawn).zip((0..count.min(rows)).rev()) {
            // Shares of the board are animated rather than points, so scrolling moves nothing.
            let id = Id::unique(("army", army, self.position.len()));
            let share = (centre(row) - whole.min) / whole.size();
            let glide = |axis: usize| {
                if is_slide(ui) {
                    share[axis]
                } else {
                    ui.ctx().animate_value_with_time(id.with(axis), share[axis], 0.2)
                }
            };
            let smaller = ((self.position.len() - army.number() as usize) as f32 / steps).min(1.0);
            let size = vec2(land.width() * (0.92 - 0.5 * smaller), plan.row_height - 3.0);
            plan.banners.push((army, Rect::from_center_size(whole.lerp_inside([glide(0), glide(1)]), size)));
        }
    }

    fn describe(&self) -> String {
        let country = |country: Country| {
            let top: Vec<_> = self.armies_in(country).take(MOST_DRAWN).map(|army| army.to_string()).collect();
            say!(
                "board-country",
                country = country.number(),
                armies = if top.is_empty() { say!("empty") } else { top.join(", ") }
            )
        };
        Country::ALL.map(country).join("; ")
    }
}

impl BoardPlan {
    pub fn army_at(&self, point: Pos2) -> Option<Army> {
        self.banners.iter().find(|(_, rect)| rect.contains(point)).map(|&(army, _)| army)
    }

    pub fn place_of(&self, army: Army) -> Option<Rect> {
        self.banners.iter().find(|&&(drawn, _)| drawn == army).map(|&(_, rect)| rect)
    }

    /// Marks `army`, and draws an arrow to the place that it would take in `country`.
    pub fn point_the_way(&self, ui: &Ui, army: Army, country: Country) {
        let Some(from) = self.place_of(army) else { return };
        let land = self.lands[usize::from(country.number())];
        let tops = self
            .banners
            .iter()
            .filter(|(_, rect)| land.contains(rect.center()))
            .map(|(_, rect)| rect.top() - 2.0);
        let floor = tops.fold(land.bottom() - FOOT, f32::min).max(land.top() + self.row_height);
        let to = Rect::from_center_size(pos2(land.center().x, floor - self.row_height / 2.0), from.size());
        mark_hint(ui, from.shrink(1.0));
        mark_hint(ui, to.shrink(3.0));
        let (start, end) = (from.center_top() - vec2(0.0, 3.0), to.center_top() - vec2(0.0, 3.0));
        // It passes over whatever stands in between.
        let between = self
            .banners
            .iter()
            .filter(|(_, rect)| (rect.center().x - start.x) * (rect.center().x - end.x) < -1.0);
        let highest = between.map(|(_, rect)| rect.top()).fold(start.y.min(end.y), f32::min);
        let apex = (highest - 34.0).max(land.top() + 2.0);
        let peak = pos2(start.x.midpoint(end.x), 2.0 * apex - start.y.midpoint(end.y));
        let stroke = Stroke::new(3.0, palette(ui).accent);
        ui.painter().add(QuadraticBezierShape::from_points_stroke(
            [start, peak, end],
            false,
            Color32::TRANSPARENT,
            stroke,
        ));
        let way = (end - peak).normalized() * 14.0;
        let head = vec![end + way * 0.2, end - way + way.rot90() / 2.0, end - way - way.rot90() / 2.0];
        ui.painter().add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
    }
}

/// An army, as a banner that points the way that it marches.
pub fn banner(ui: &Ui, rect: Rect, direction: Direction, name: &str, is_lit: bool) {
    let colours = palette(ui);
    let (ink, way) = (ring::colour(ui, direction), if direction == Direction::Forwards { 1.0 } else { -1.0 });
    let (reach, half) = (rect.width() / 2.0, rect.height() / 2.0);
    let tip = half.min(reach / 2.0);
    let at = |x: f32, y: f32| rect.center() + vec2(x, y) * way;
    let outline = vec![
        at(-reach, -half),
        at(reach - tip, -half),
        at(reach, 0.0),
        at(reach - tip, half),
        at(-reach, half),
    ];
    let (fill, text) = if is_lit { (ink, colours.surface) } else { (colours.tint(ink), colours.text) };
    ui.painter().add(Shape::convex_polygon(outline.clone(), fill, Stroke::new(1.3, ink)));
    ui.painter().add(Shape::convex_polygon(outline[1..4].to_vec(), ink, Stroke::NONE));
    caption(ui, at(-tip / 3.0, 0.0), name, (9.0 + half / 2.0).min(24.0), text);
}

/// Four armies, part of the way to Maximus.
pub fn picture(ui: &Ui, rect: Rect) {
    let land_width = rect.width() / 3.0;
    let row_height = (rect.height() / 3.6).min(land_width / 1.4).min(36.0);
    let floor = rect.center().y + 1.5 * row_height;
    for (land, armies) in [&[1, 2, 3][..], &[], &[4]].into_iter().enumerate() {
        let middle = rect.left() + (land as f32 + 0.5) * land_width;
        let ground = egui::Rangef::point(middle).expand(land_width * 0.45);
        ui.painter().hline(ground, floor + 2.0, Stroke::new(2.0, palette(ui).line));
        for (row, army) in armies.iter().copied().filter_map(Army::new).enumerate() {
            let size = vec2(land_width * (0.48 + 0.12 * army.number() as f32), row_height - 3.0);
            let place = Rect::from_center_size(pos2(middle, floor - (row as f32 + 0.5) * row_height), size);
            banner(ui, place, Orders::STATEMENT.direction(army), &army.to_string(), false);
        }
    }
}

fn key(ui: &mut Ui) {
    layout::flow(ui, 2.0, |ui| {
        for (direction, text) in
            [(Direction::Forwards, say!("board-forwards")), (Direction::Backwards, say!("board-backwards"))]
        {
            let words = ui.painter().layout_no_wrap(
                text.clone(),
                egui::FontId::proportional(13.0),
                palette(ui).muted,
            );
            let rect = drawing(ui, vec2(words.size().x + 52.0, 18.0), || text.clone());
            banner(
                ui,
                Rect::from_min_size(rect.min + vec2(0.0, 2.0), vec2(28.0, 14.0)),
                direction,
                "",
                false,
            );
            ui.painter().galley(rect.min + vec2(34.0, 1.0), words, Color32::PLACEHOLDER);
        }
    });
}
