//! A chart as a PNG: it is shown large and alone for a moment, and captured.

use std::io::Write;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;

use egui::{ColorImage, Frame, Id, Modal};

use super::chart::Chart;
use crate::theme::palette;

/// The frames that a plot needs to settle its axes.
const SETTLED: u32 = 4;
/// The frames after which the capture is given up.
const TOO_LATE: u32 = 600;

pub struct Sitting {
    chart: Arc<Chart>,
    frames: u32,
    capture: Option<Receiver<ColorImage>>,
}

impl Sitting {
    pub const fn new(chart: Arc<Chart>) -> Self {
        Self { chart, frames: 0, capture: None }
    }

    pub fn show(&mut self, ctx: &egui::Context) -> Poll<Option<ColorImage>> {
        let size = (ctx.content_rect().size() - egui::vec2(80.0, 160.0)).min(egui::vec2(880.0, 460.0));
        let id = Id::unique("sitting");
        let modal =
            Modal::new(id).area(Modal::default_area(id).fade_in(false)).frame(Frame::NONE).show(ctx, |ui| {
                ui.set_width(size.x);
                Frame::new()
                    .fill(palette(ui).surface)
                    .inner_margin(18)
                    .show(ui, |ui| self.chart.draw(ui, size.y, |_| {}))
                    .response
                    .rect
            });
        self.frames += 1;
        ctx.request_repaint();
        if self.frames == SETTLED {
            let (sender, receiver) = channel();
            let (rect, scale) =
                (modal.inner.shrink(1.0).intersect(ctx.content_rect().shrink(1.0)), ctx.pixels_per_point());
            ctx.request_screenshot(move |window| drop(sender.send(window.region(&rect, Some(scale)))));
            self.capture = Some(receiver);
        }
        match self.capture.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) if self.frames < TOO_LATE => Poll::Pending,
            captured => Poll::Ready(captured.and_then(Result::ok)),
        }
    }
}

pub fn write_png(image: &ColorImage, file: &mut dyn Write) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(file, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> = image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()
}
