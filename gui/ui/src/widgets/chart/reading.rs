//! Reading every series at the place under the pointer.

use egui::{CursorIcon, Grid, PopupAnchor, Stroke, TextWrapMode, Tooltip, Ui};
use egui_plot::PlotPoint;
use ternion_engine::say;
use ternion_engine::series::{between, place_of};

use super::Chart;
use super::axis::rounded;
use super::plot::Drawn;
use crate::theme::palette;

impl Chart {
    /// Returns the place on the horizontal axis that was clicked, if that leads anywhere.
    pub(super) fn read(&self, ui: &Ui, Drawn { response, transform }: &Drawn) -> Option<f64> {
        let pointer =
            response.hover_pos().or(response.interact_pointer_pos()).filter(|_| !response.dragged())?;
        let x = self.nearest(transform.value_from_position(pointer).x)?;
        let guide = transform.position_from_point(&PlotPoint::new(x, 0.0)).x;
        let frame = ui.painter().with_clip_rect(transform.frame().intersect(ui.clip_rect()));
        frame.vline(guide, transform.frame().y_range(), Stroke::new(1.0, palette(ui).accent));
        let tooltip =
            Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), response.id, PopupAnchor::Pointer);
        tooltip.gap(14.0).show(|ui| self.values_at(ui, x));
        if self.leads_to_replay {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        (response.clicked() && self.leads_to_replay).then_some(x)
    }

    fn nearest(&self, x: f64) -> Option<f64> {
        let near = self.plotted().flat_map(|series| &series.points[between(&series.points, [x, x])]);
        near.map(|point| point[0]).min_by(|one, other| (one - x).abs().total_cmp(&(other - x).abs()))
    }

    fn values_at(&self, ui: &mut Ui, x: f64) {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.strong(say!("chart-reading", name = self.axes[0].clone(), value = rounded(x)));
        Grid::new("values").spacing([12.0, 2.0]).show(ui, |ui| {
            for series in &self.series {
                let Some(place) = place_of(&series.points, x) else { continue };
                ui.colored_label(series.ink.colour(palette(ui)), series.name.to_string());
                ui.label(rounded(series.points[place][1]));
                ui.end_row();
                if let Some((name, band)) = series.style.band() {
                    ui.weak(name.to_string());
                    ui.weak(say!(
                        "chart-band",
                        low = rounded(band[place][0]),
                        high = rounded(band[place][1])
                    ));
                    ui.end_row();
                }
            }
        });
        if self.leads_to_replay {
            ui.small(say!("chart-click"));
        }
    }
}
