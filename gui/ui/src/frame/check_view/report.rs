//! A check's report on screen: the two answers as a picture, and the detail.

use egui::text::LayoutJob;
use egui::{CollapsingHeader, Color32, FontId, Frame, Label, RichText, Stroke, TextFormat, Ui};
use ternion_engine::check::{Block, CheckVerdict, Contrast, Diagnosis, Marks, Report, Standing};
use ternion_engine::say;
use ternion_engine::task::Shared;
use ternion_engine::words::Phrase;

use super::Pick;
use crate::export::Export;
use crate::pages::{Context, Page, Request};
use crate::theme::palette;
use crate::widgets::prose::{prose, remark, sentence};
use crate::widgets::{finding, layout, primary, section};

/// A picture is worked out afresh in each frame.
const MOST_BYTES_DRAWN: usize = 20_000;

pub fn gist(ui: &mut Ui, report: &Report) {
    finding(ui, report.gist.to_string(), verdict_colour(ui, report.verdict));
}

pub fn diagnosis(ui: &mut Ui, diagnosis: &Diagnosis) {
    for point in &diagnosis.points {
        prose(ui, &point.statement, 17.0, palette(ui).gold);
        sentence(ui, &point.support.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    }
}

/// All that follows the gist: the point, the failing input and its picture, and the detail.
pub fn show(ui: &mut Ui, report: &Report, page: &dyn Page, cx: &mut Context<'_>) -> Option<Pick> {
    let colours = palette(ui);
    for change in &report.progress {
        prose(ui, change, 17.0, colours.text);
    }
    for hint in &report.hints {
        sentence(ui, hint);
    }
    diagnosis(ui, &report.diagnosis);
    match &report.contrast {
        Some(contrast) => answers(ui, contrast, &report.headline),
        None => sentence(ui, &report.headline),
    }
    for advice in &report.advice {
        sentence(ui, advice);
    }
    for warning in &report.warnings {
        remark(ui, &say!("check-warning", warning), colours.gold);
    }
    let pick = report.failing_input.as_ref().and_then(|input| failing_input(ui, input, report, page, cx));
    marks(ui, &report.marks);
    if report.failing_input.is_some() {
        let is_telling = report.contrast.is_none();
        let details =
            CollapsingHeader::new(say!("check-details")).id_salt(is_telling).default_open(is_telling);
        details.show(ui, |ui| report.blocks.iter().skip(1).for_each(|shown| block(ui, shown)));
    } else {
        report.blocks.iter().for_each(|shown| block(ui, shown));
    }
    for line in &report.build {
        remark(ui, line, colours.muted);
    }
    if let Some(usage) = &report.usage {
        ui.weak(say!("check-usage-sentence", usage));
    }
    pick
}

pub fn verdict_colour(ui: &Ui, verdict: CheckVerdict) -> Color32 {
    match verdict {
        CheckVerdict::Passed => palette(ui).accent,
        CheckVerdict::NotRun => palette(ui).gold,
        _ => palette(ui).error,
    }
}

pub fn standing_colour(ui: &Ui, standing: Standing) -> Color32 {
    match standing {
        Standing::Passed => palette(ui).accent,
        Standing::Failed => palette(ui).error,
        Standing::NotTried => palette(ui).muted,
    }
}

fn failing_input(
    ui: &mut Ui,
    input: &str,
    report: &Report,
    page: &dyn Page,
    cx: &mut Context<'_>,
) -> Option<Pick> {
    // The first block is the input.
    report.blocks.iter().take(1).for_each(|shown| block(ui, shown));
    if input.len() <= MOST_BYTES_DRAWN {
        page.illustrate(ui, input);
    }
    let buttons = ui.horizontal_wrapped(|ui| {
        let load = ui.add(primary(ui, say!("check-load"))).clicked().then(|| Pick::Input(input.to_owned()));
        if ui.button(say!("check-copy-input")).clicked() {
            cx.requests.push(Request::Copy(Export::Text(Shared::new(input.to_owned()))));
        }
        let lesson = report.diagnosis.lesson.as_ref();
        let lesson =
            lesson.filter(|lesson| ui.button(say!("check-to-lesson", title = &lesson.title)).clicked());
        load.or(lesson.map(|lesson| Pick::Lesson(input.to_owned(), lesson.step)))
    });
    buttons.inner
}

fn marks(ui: &mut Ui, marks: &Marks) {
    let Some(heading) = marks.heading().filter(|_| marks.were_tried()) else { return };
    section(ui, &heading.to_string());
    for mark in &marks.0 {
        ui.horizontal_top(|ui| {
            let points = RichText::new(format!("{:>2}/{}", mark.earned(), mark.points)).monospace();
            ui.label(points.color(standing_colour(ui, mark.standing)));
            ui.add(Label::new(mark.label()).wrap());
        });
    }
}

/// What was expected beside what came, with the place where they part underlined.
pub fn answers(ui: &mut Ui, contrast: &Contrast, headline: &Phrase) {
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
    remark(ui, headline, colours.muted);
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

fn block(ui: &mut Ui, block: &Block) {
    section(ui, &block.title.to_string());
    if !block.lines().is_empty() {
        ui.monospace(block.lines().join("\n"));
    }
    if let Some(remark) = &block.remark {
        ui.weak(remark.to_string());
    }
}
