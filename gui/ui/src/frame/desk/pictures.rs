//! A chart or a figure on its way to becoming a picture.

use egui::Ui;
use ternion_engine::say;

use super::Desk;
use crate::export::Export;
use crate::pages::{Context, PictureOf, PictureUse, Request, Stage, View};
use crate::widgets::layout;
use crate::widgets::slide::Slide;

pub(super) struct Picture {
    subject: PictureOf,
    purpose: PictureUse,
    slide: Slide,
}

impl Desk {
    /// For the hands, the board or the grid that is in view.
    pub(super) fn picture_menu(&mut self, ui: &mut Ui) {
        ui.menu_button(say!("picture-menu"), |ui| {
            for (name, purpose) in
                [(say!("picture-copy-long"), PictureUse::Copy), (say!("picture-save"), PictureUse::Save)]
            {
                if ui.button(name).clicked() {
                    self.picture =
                        Some(Picture { subject: PictureOf::Figure, purpose, slide: Slide::default() });
                }
            }
        });
    }

    pub(super) fn take_picture(&mut self, ui: &Ui, cx: &mut Context<'_>) {
        let wanted =
            cx.picture.take().map(|(subject, purpose)| Picture { subject, purpose, slide: Slide::default() });
        let Some(mut picture) = wanted.or(self.picture.take()) else { return };
        let caption = self.caption();
        cx.stage = Stage::Revealed;
        let image = picture.slide.draw(ui.ctx(), &caption, |ui| match &picture.subject {
            PictureOf::Chart(chart) => drop(chart.draw(ui, layout::room_below(ui))),
            PictureOf::Figure => self.page.figure(ui, cx),
        });
        let Some(image) = image else { return self.picture = Some(picture) };
        let name = match picture.subject {
            PictureOf::Chart(chart) => chart.file_name(),
            PictureOf::Figure if self.view == View::Play => "game".to_owned(),
            PictureOf::Figure => format!("case-{}", self.page.position().case + 1),
        };
        cx.requests.push(match picture.purpose {
            PictureUse::Copy => Request::Copy(Export::Png(image)),
            PictureUse::Save => Request::SavePicture { image, name },
        });
    }

    fn caption(&self) -> String {
        let puzzle = self.page.puzzle().about().title;
        match self.page.headline().filter(|_| matches!(self.view, View::Answer | View::Charts)) {
            Some(headline) => say!("picture-caption", puzzle, case = headline.case, result = headline.result),
            None => puzzle.to_string(),
        }
    }
}
