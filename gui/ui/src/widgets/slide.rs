//! A picture for slides, of one size whatever the window's.
//!
//! It is drawn out of sight with the window's own fonts, which a browser lends to nothing else. Then its text is
//! laid out again at the picture's size, and its shapes are painted here.

use egui::emath::TSTransform;
use egui::epaint::{ClippedShape, Primitive, TextShape};
use egui::{Color32, ColorImage, Context, Pos2, Rect, RichText, Shape, Ui, UiBuilder, Vec2, vec2};
use ternion_engine::raster::{Canvas, Corner, Texture};

use super::layout;
use crate::theme::{POINTER_TARGET, palette, slide_layer};

const PIXELS: [usize; 2] = [1920, 1080];
/// In points. What doesn't fit is given more.
const ROOM: Vec2 = vec2(880.0, 495.0);
const MARGIN: f32 = 22.0;
const OUT_OF_SIGHT: Pos2 = Pos2::new(-6000.0, 0.0);
/// The frames that a plot needs to settle its axes.
const SETTLED: u32 = 3;
const MOST_ENLARGEMENTS: u32 = 8;

#[derive(Default)]
pub struct Slide {
    frames: u32,
    enlargements: u32,
}

impl Slide {
    /// Call it in each frame until it gives the picture.
    pub fn draw(&mut self, ctx: &Context, caption: &str, figure: impl FnOnce(&mut Ui)) -> Option<ColorImage> {
        let rect = Rect::from_min_size(OUT_OF_SIGHT, ROOM * 1.1_f32.powf(self.enlargements as f32));
        let mut ui = Ui::new(
            ctx.clone(),
            slide_layer().id,
            UiBuilder::new().layer_id(slide_layer()).max_rect(rect.shrink(MARGIN)),
        );
        ui.set_clip_rect(rect);
        ui.spacing_mut().interact_size = POINTER_TARGET;
        let colours = palette(&ui);
        ui.label(RichText::new(caption).size(17.0).color(colours.accent));
        layout::with_fold(&mut ui, rect.bottom() - MARGIN, figure);
        let overflows = ui.min_rect().bottom() > rect.bottom() - MARGIN / 3.0;
        let shapes = ctx.graphics_mut(|layers| std::mem::take(layers.entry(slide_layer())));

        ctx.request_repaint();
        self.frames += 1;
        if overflows && self.enlargements < MOST_ENLARGEMENTS {
            self.enlargements += 1;
            return None;
        }
        (self.frames >= SETTLED + self.enlargements)
            .then(|| paint(ctx, shapes.all_entries(), rect, colours.surface))
    }
}

fn paint<'a>(
    ctx: &Context,
    shapes: impl Iterator<Item = &'a ClippedShape>,
    rect: Rect,
    ground: Color32,
) -> ColorImage {
    let pixels_a_point = ctx.pixels_per_point();
    let scale = PIXELS[0] as f32 / rect.width() / pixels_a_point;
    let transform = TSTransform::from_scaling(scale) * TSTransform::from_translation(-rect.min.to_vec2());
    let scaled = shapes.map(|clipped| ClippedShape {
        clip_rect: transform * clipped.clip_rect,
        shape: transformed(ctx, clipped.shape.clone(), transform),
        transform_after_tessellation: TSTransform::IDENTITY,
    });
    let primitives = ctx.tessellate(scaled.collect(), pixels_a_point);

    #[expect(clippy::redundant_closure_for_method_calls, reason = "the method alone is for one lifetime")]
    let atlas = ctx.fonts(|fonts| fonts.image());
    let texels: Vec<_> = atlas.pixels().iter().map(Color32::to_array).collect();
    let texture = Texture { width: atlas.width(), pixels: &texels };
    let mut canvas = Canvas::filled(PIXELS, ground.to_array());
    for clipped in primitives {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        let clip =
            [clipped.clip_rect.min, clipped.clip_rect.max].map(|corner| (corner * pixels_a_point).into());
        let corner = |index: u32| {
            let vertex = mesh.vertices[index as usize];
            let texel = [vertex.uv.x * atlas.width() as f32, vertex.uv.y * atlas.height() as f32];
            Corner { at: (vertex.pos * pixels_a_point).into(), texel, colour: vertex.color.to_array() }
        };
        for triangle in mesh.indices.as_chunks::<3>().0 {
            canvas.paint(triangle.map(corner), &texture, clip);
        }
    }
    ColorImage::from_rgba_premultiplied(PIXELS, canvas.pixels.as_flattened())
}

/// egui would stretch a text's pixels.
fn transformed(ctx: &Context, shape: Shape, transform: TSTransform) -> Shape {
    match shape {
        Shape::Vec(shapes) => {
            Shape::Vec(shapes.into_iter().map(|shape| transformed(ctx, shape, transform)).collect())
        }
        Shape::Text(text) => {
            let mut job = (*text.galley.job).clone();
            // A little more, so that rounding moves no word to another line.
            job.wrap.max_width = (job.wrap.max_width + 1.0) * transform.scaling;
            job.first_row_min_height *= transform.scaling;
            for section in &mut job.sections {
                section.leading_space *= transform.scaling;
                section.format.font_id.size *= transform.scaling;
                section.format.extra_letter_spacing *= transform.scaling;
                section.format.line_height =
                    section.format.line_height.map(|height| height * transform.scaling);
            }
            let galley = ctx.fonts_mut(|fonts| fonts.layout_job(job));
            Shape::Text(TextShape { pos: transform * text.pos, galley, ..text })
        }
        mut other => {
            other.transform(transform);
            other
        }
    }
}
