//! Three triangles: the logo in the window, and the icon outside it.

use egui::{Color32, IconData, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::theme::{DARK, Palette, palette};

const ICON_SIDE: u32 = 128;
/// Each pixel is the mean of this many samples squared, to smooth the edges.
const SAMPLES: u32 = 3;

/// The corners of each, clockwise, inside `rect`.
fn triangles(rect: Rect, colours: &Palette) -> [([Pos2; 3], Color32); 3] {
    [([0.5, 0.06], colours.accent), ([0.25, 0.5], colours.blue), ([0.75, 0.5], colours.orange)].map(
        |([x, y], colour)| {
            (
                [[x, y], [x + 0.235, y + 0.41], [x - 0.235, y + 0.41]].map(|corner| rect.lerp_inside(corner)),
                colour,
            )
        },
    )
}

pub fn logo(ui: &Ui, centre: Pos2) {
    let rect = Rect::from_center_size(centre, vec2(28.0, 28.0));
    for (corners, colour) in triangles(rect, palette(ui)) {
        ui.painter().add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
    }
}

/// The logo on a dark, rounded tile.
pub fn icon() -> IconData {
    let tile = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    let triangles = triangles(tile.shrink(0.13), &DARK);
    let colour_at = |point: Pos2| {
        let is_inside = |[a, b, c]: [Pos2; 3]| {
            [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| (to - from).rot90().dot(point - from) <= 0.0)
        };
        let on_tile = (tile.shrink(0.22).distance_to_pos(point) <= 0.2).then_some(DARK.surface);
        triangles.iter().find(|(corners, _)| is_inside(*corners)).map(|&(_, colour)| colour).or(on_tile)
    };
    let pixel = |index: u32| {
        let samples = (0..SAMPLES * SAMPLES).filter_map(|sample| {
            let along = |pixel: u32, sample: u32| {
                ((pixel * SAMPLES + sample) as f32 + 0.5) / (ICON_SIDE * SAMPLES) as f32
            };
            colour_at(pos2(
                along(index % ICON_SIDE, sample % SAMPLES),
                along(index / ICON_SIDE, sample / SAMPLES),
            ))
        });
        let sum = samples.fold(egui::Rgba::TRANSPARENT, |sum, colour| sum + egui::Rgba::from(colour));
        (sum * (1.0 / (SAMPLES * SAMPLES) as f32)).to_srgba_unmultiplied()
    };
    IconData {
        rgba: (0..ICON_SIDE * ICON_SIDE).flat_map(pixel).collect(),
        width: ICON_SIDE,
        height: ICON_SIDE,
    }
}
