//! A check's report on screen: the two answers as a picture, and the detail.

use egui::text::LayoutJob;
use egui::{CollapsingHeader, Color32, FontId, Frame, RichText, Stroke, TextFormat, Ui};
use ternion_engine::check::{CheckResult, Report};
use ternion_engine::say;

use super::Pick;
use crate::pages::Page;
use crate::theme::palette;
use crate::widgets::{finding, layout, primary, section};

/// A picture is worked out afresh in each frame.
const MOST_BYTES_DRAWN: usize = 20_000;

/// The finding, its picture and the detail. `result` is `None` if the check couldn't run.
pub fn show(ui: &mut Ui, result: Option<&CheckResult>, report: &Report, page: &dyn Page) -> Option<Pick> {
    let colours = palette(ui);
    let has_passed = matches!(result, Some(CheckResult::Passed { .. }));
    finding(ui, report.gist.to_string(), if has_passed { colours.accent } else { colours.error });
    if let Some((habit, reasons)) = report.mistake.split_first() {
        ui.label(RichText::new(habit.to_string()).size(17.0).color(colours.gold));
        ui.label(reasons.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    }
    answers(ui, report);
    for advice in &report.advice {
        ui.label(advice.to_string());
    }
    for warning in &report.warnings {
        ui.colored_label(colours.gold, say!("check-warning", warning = warning.clone()));
    }
    let pick = result.and_then(CheckResult::finding).and_then(|failure| {
        let input = &failure.run.input.text;
        if input.len() <= MOST_BYTES_DRAWN {
            page.illustrate(ui, input);
        }
        let buttons = ui.horizontal_wrapped(|ui| {
            let load = ui.add(primary(ui, say!("check-load"))).clicked().then(|| Pick::Input(input.clone()));
            let lesson = failure.mistake.as_ref().and_then(|mistake| mistake.lesson.as_ref());
            let lesson = lesson
                .filter(|lesson| ui.button(say!("check-to-lesson", title = lesson.title.clone())).clicked());
            load.or(lesson.map(|lesson| Pick::Lesson(input.clone(), lesson.step)))
        });
        buttons.inner
    });
    if matches!(result, Some(CheckResult::Failed { .. })) {
        let is_telling = report.contrast.is_none();
        let details =
            CollapsingHeader::new(say!("check-details")).id_salt(is_telling).default_open(is_telling);
        details.show(ui, |ui| blocks(ui, report));
    } else {
        blocks(ui, report);
    }
    if let Some(usage) = report.usage.clone() {
        ui.weak(say!("check-usage-sentence", usage));
    }
    pick
}

/// What was expected beside what came, with the place where they part underlined.
pub fn answers(ui: &mut Ui, report: &Report) {
    let Some(contrast) = &report.contrast else {
        return drop(ui.label(report.headline.to_string()));
    };
    let colours = palette(ui);
    let is_short = contrast.excerpts.iter().all(|excerpt| excerpt.len() <= 12);
    layout::pair(ui, if is_short { 0.0 } else { 700.0 }, 0.5, |ui, side| {
        let (title, colour) =
            [(say!("check-right-answer"), colours.accent), (say!("check-your-answer"), colours.error)][side]
                .clone();
        let frame = Frame::new().fill(colours.tint(colour)).corner_radius(8).inner_margin(10);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.weak(title);
            let font = FontId::monospace(if is_short { 24.0 } else { 13.0 });
            ui.label(parted(&contrast.excerpts[side], contrast.offset, &font, [colours.text, colour]));
        });
    });
    ui.weak(report.headline.to_string());
}

fn parted(text: &str, offset: usize, font: &FontId, [before, after]: [Color32; 2]) -> LayoutJob {
    let (same, rest) = text.split_at(text.char_indices().nth(offset).map_or(text.len(), |(byte, _)| byte));
    let mut job = LayoutJob::single_section(same.to_owned(), TextFormat::simple(font.clone(), before));
    job.append(
        rest,
        0.0,
        TextFormat { underline: Stroke::new(1.5, after), ..TextFormat::simple(font.clone(), after) },
    );
    job
}

fn blocks(ui: &mut Ui, report: &Report) {
    for block in &report.blocks {
        section(ui, &block.title.to_string());
        if !block.lines.is_empty() {
            ui.monospace(block.lines.join("\n"));
        }
        if let Some(remark) = &block.remark {
            ui.weak(remark.to_string());
        }
    }
}
