//! A chart as a picture: it is shown large and alone for a moment, and captured.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;

use egui::{Area, ColorImage, Frame, Id, Modal, Order, Sense};

use super::Chart;
use crate::theme::palette;

/// The frames that a plot needs to settle its axes.
const SETTLED: u32 = 4;
/// The frames after which the capture is given up.
const TOO_LATE: u32 = 600;

pub struct Capture {
    chart: Chart,
    frames: u32,
    image: Option<Receiver<ColorImage>>,
}

impl Capture {
    pub const fn new(chart: Chart) -> Self {
        Self { chart, frames: 0, image: None }
    }

    pub fn show(&mut self, ctx: &egui::Context) -> Poll<Option<ColorImage>> {
        let size = (ctx.content_rect().size() - egui::vec2(50.0, 160.0)).min(egui::vec2(880.0, 460.0));
        let id = Id::unique("capture");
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
        // The pointer rests on this, so that the picture has no reading of the point under it.
        let cover = Area::new(id.with("cover")).order(Order::Tooltip).fixed_pos(ctx.content_rect().min);
        cover.show(ctx, |ui| ui.allocate_response(ctx.content_rect().size(), Sense::hover()));
        self.frames += 1;
        ctx.request_repaint();
        if self.frames == SETTLED {
            let (sender, receiver) = channel();
            let rect = modal.inner.shrink(1.0).intersect(ctx.content_rect().shrink(1.0));
            let scale = ctx.pixels_per_point();
            ctx.request_screenshot(move |window| drop(sender.send(window.region(&rect, Some(scale)))));
            self.image = Some(receiver);
        }
        match self.image.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) if self.frames < TOO_LATE => Poll::Pending,
            captured => Poll::Ready(captured.and_then(Result::ok)),
        }
    }
}
