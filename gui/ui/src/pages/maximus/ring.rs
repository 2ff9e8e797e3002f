//! The road that joins the three countries, seen from a little above.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use ternion_core::maximus::{Country, Direction, Move};

use crate::theme::palette;

/// C0 is on its left, C1 at its back and C2 on its right, so forwards is clockwise.
pub struct Ring {
    centre: Pos2,
    radius: Vec2,
    /// Half the width of a country.
    reach: f32,
}

pub fn colour(ui: &Ui, direction: Direction) -> Color32 {
    match direction {
        Direction::Forwards => palette(ui).blue,
        Direction::Backwards => palette(ui).orange,
    }
}

impl Ring {
    /// The countries are `land_width` wide, and just inside the sides of `rect`.
    pub fn new(rect: Rect, land_width: f32) -> Self {
        Self {
            centre: rect.center(),
            radius: (rect.size() - vec2(land_width, 0.0)) / 2.0,
            reach: land_width / 2.0,
        }
    }

    fn angle(country: Country) -> f32 {
        PI + f32::from(country.number()) * FRAC_PI_2
    }

    fn at(&self, angle: f32) -> Pos2 {
        self.centre + Vec2::angled(angle) * self.radius
    }

    /// The middle of a country's ground.
    pub fn ground(&self, country: Country) -> Pos2 {
        self.at(Self::angle(country))
    }

    /// The road forwards from a country to the next, where no army can stand in front of it.
    fn road(&self, from: Country) -> Vec<Pos2> {
        let (start, length) = (Self::angle(from), if from == Country::GOAL { TAU / 2.0 } else { FRAC_PI_2 });
        let points = (0..=96_u8).map(|step| self.at(start + length * f32::from(step) / 96.0));
        let ends = [from, from.next(Direction::Forwards)].map(|country| self.ground(country).x);
        points.filter(|point| ends.iter().all(|end| (point.x - end).abs() > self.reach * 0.95)).collect()
    }

    /// With an arrow for the `last` move.
    pub fn paint(&self, ui: &Ui, last: Option<Move>) {
        let colours = palette(ui);
        ui.painter().add(Shape::ellipse_stroke(
            self.centre,
            self.radius,
            Stroke::new(7.0, colours.muted.gamma_multiply(0.22)),
        ));

        for from in Country::ALL {
            let (mut road, to) = (self.road(from), from.next(Direction::Forwards));
            let way = match last.map(|last| (last.from, last.to)) {
                Some(ends) if ends == (from, to) => Direction::Forwards,
                Some(ends) if ends == (to, from) => Direction::Backwards,
                _ => continue,
            };
            if way == Direction::Backwards {
                road.reverse();
            }
            arrow(ui, road, colour(ui, way));
        }
        for country in Country::ALL {
            let (ground, radius) = (self.ground(country), vec2(self.reach, 11.0));
            let edge = if country == Country::GOAL { colours.accent } else { colours.line };
            ui.painter().add(Shape::ellipse_filled(ground, radius, colours.ground));
            ui.painter().add(Shape::ellipse_stroke(ground, radius, Stroke::new(1.5, edge)));
        }
    }
}

fn arrow(ui: &Ui, mut path: Vec<Pos2>, colour: Color32) {
    let (Some(&start), Some(&tip)) = (path.first(), path.last()) else { return };
    path.retain(|point| point.distance(tip) > 12.0);
    let way = (tip - path.last().copied().unwrap_or(start)).normalized() * 16.0;
    ui.painter().line(path, Stroke::new(5.0, colour));
    let head = vec![tip, tip - way + way.rot90() * 0.55, tip - way - way.rot90() * 0.55];
    ui.painter().add(Shape::convex_polygon(head, colour, Stroke::NONE));
}
