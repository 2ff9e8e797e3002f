//! The Turtles lesson.

use egui::{Rect, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};
use ternion_core::turtles::{Cell, Colour, Seller};
use ternion_engine::say;
use ternion_engine::task::{Derived, Jobs};
use ternion_engine::turtles::{
    BoxSource, ChartMeans, GridView, Ledger, PlayedRound, SMALL_PURCHASES, owed_after_two,
};

use super::{charts, grid, tally};
use crate::theme::palette;
use crate::widgets::lesson::{Lesson, step, takeaway};
use crate::widgets::{caption, drawing, layout, stepper};

pub const STEPS: usize = 4;

pub struct LearnView {
    pub lesson: Lesson,
    round: usize,
    opened: usize,
    purchase: usize,
    means: Derived<ChartMeans>,
}

impl Default for LearnView {
    fn default() -> Self {
        Self { lesson: Lesson::default(), round: 1, opened: 5, purchase: 9, means: Derived::default() }
    }
}

impl LearnView {
    /// `game` is the user's own, or else a sample.
    pub fn show(&mut self, ui: &mut Ui, game: &Ledger, jobs: &mut Jobs) {
        match self.lesson.step {
            0 => step(ui, say!("learn-turtles-1"), say!("learn-turtles-1-text"), |ui| self.checks(ui, game)),
            1 => step(ui, say!("learn-turtles-2"), say!("learn-turtles-2-text"), |ui| tally::show(ui, game)),
            2 => {
                step(ui, say!("learn-turtles-3"), say!("learn-turtles-3-text"), |ui| self.ten_bits(ui, game));
            }
            _ => step(ui, say!("learn-turtles-4"), say!("learn-turtles-4-text"), |ui| {
                self.two_or_nine(ui, jobs);
            }),
        }
    }

    fn checks(&mut self, ui: &mut Ui, game: &Ledger) {
        stepper(ui, &say!("turtles-axis-round"), &mut self.round, 1..=game.rounds.len());
        let played = &game.rounds[self.round - 1];
        layout::pair(ui, 520.0, 0.45, |ui, side| {
            if side == 0 {
                return grid::show(
                    ui,
                    grid::side_for(ui),
                    &GridView::new(&played.game, Some(played.round)),
                    None,
                );
            }
            ui.label(
                RichText::new(say!("learn-round-of", round = self.round, rounds = game.rounds.len()))
                    .size(17.0),
            );
            checklist(ui, played, game.seller);
        });
    }

    fn ten_bits(&mut self, ui: &mut Ui, game: &Ledger) {
        stepper(ui, &say!("learn-boxes-opened"), &mut self.opened, 1..=game.opened.len());
        let grid = game.grid_after(self.opened);
        let odd = grid.odd_colours();
        let newest = game.opened[self.opened - 1];
        let place = self.opened;
        let colour = newest.number();
        takeaway(
            ui,
            if odd.len() == Cell::all().count() {
                say!("learn-bits-all-different", place, colour)
            } else if odd.contains(&newest) {
                say!("learn-bit-on", place, colour)
            } else {
                say!("learn-bit-off", place, colour)
            },
        );
        layout::pair(ui, 700.0, 0.58, |ui, side| {
            if side == 0 {
                lamps(ui, &odd, newest);
            } else {
                grid::show(ui, grid::side_for(ui), &grid, None);
            }
        });
    }

    fn two_or_nine(&mut self, ui: &mut Ui, jobs: &mut Jobs) {
        let Some(means) =
            self.means.get(jobs, ChartMeans { seller: Seller::STATEMENT, most: SMALL_PURCHASES })
        else {
            return drop(ui.weak(say!("answer-pending")));
        };
        stepper(ui, &say!("turtles-bought"), &mut self.purchase, 1..=means.purchases.len());
        let [chosen, two] =
            [self.purchase, 2].map(|bought| format!("{:.2}", means.purchases[bought - 1].turtles_a_box()));
        takeaway(ui, say!("learn-return", bought = self.purchase, chosen, two));
        layout::pair(ui, 620.0, 0.42, |ui, side| {
            if side == 0 {
                ui.label(RichText::new(say!("learn-every-two")).size(15.0));
                return every_two_boxes(ui);
            }
            let chart = charts::returns(&means.purchases)
                .marking(ternion_engine::message!("turtles-marker-purchase"), Some(self.purchase as f64));
            chart.draw(ui, (layout::room_below(ui) - 70.0).clamp(200.0, 340.0));
        });
    }
}

/// Each check in its order, and what it found.
fn checklist(ui: &mut Ui, played: &PlayedRound, seller: Seller) {
    let colours = palette(ui);
    let matches = played.round.matches();
    let checks = BoxSource::checks(seller).map(|check| {
        let found: Vec<_> = matches.iter().filter(|found| BoxSource::of(found.pattern) == check).collect();
        let question = match check {
            BoxSource::Lucky | BoxSource::Bonus => say!("learn-check-lucky"),
            BoxSource::AllDifferent => say!("learn-check-all-different"),
            BoxSource::Lines => say!("learn-check-lines"),
            BoxSource::Pairs => say!("learn-check-pairs"),
            BoxSource::Cleared | BoxSource::Bought => say!("learn-check-cleared"),
        };
        if !found.is_empty() {
            (
                question,
                say!("learn-check-yes", boxes = found.iter().map(|found| found.gift).sum::<u32>()),
                colours.gold,
            )
        } else if played.is_all_different() && check != BoxSource::Lucky {
            (question, say!("learn-check-skipped"), colours.muted)
        } else {
            (question, say!("learn-check-no"), colours.muted)
        }
    });
    let ending = if played.round.is_last() {
        say!("learn-check-ends")
    } else {
        say!("learn-check-goes-on", owed = played.game.owed())
    };
    for ((question, answer, colour), number) in
        checks.chain([(say!("learn-check-owed"), ending, colours.accent)]).zip(1..)
    {
        ui.add_space(2.0);
        ui.label(RichText::new(format!("{number}. {question}")).size(15.5));
        ui.colored_label(colour, format!("     {answer}"));
    }
}

/// A table of the hundred ways that two boxes can fall, and what each earns.
fn every_two_boxes(ui: &mut Ui) {
    let colours = palette(ui);
    let side = ui.available_width().min((layout::room_below(ui) - 16.0).clamp(260.0, 380.0));
    let table = drawing(ui, Vec2::splat(side), || say!("learn-every-two"));
    let unit = side / 11.0;
    let square = |column: u8, row: u8| {
        Rect::from_min_size(table.min + vec2(column.into(), row.into()) * unit, Vec2::splat(unit)).shrink(1.0)
    };
    for first in Colour::digits() {
        grid::swatch(ui, square(0, first.number() + 1), first);
        grid::swatch(ui, square(first.number() + 1, 0), first);
        for second in Colour::digits() {
            let rect = square(second.number() + 1, first.number() + 1);
            let earned = owed_after_two([first, second]);
            ui.painter().rect(
                rect,
                3,
                if earned > 0 { colours.gold } else { colours.well },
                Stroke::NONE,
                StrokeKind::Inside,
            );
            if earned > 0 {
                caption(ui, rect.center(), format!("+{earned}"), unit * 0.5, colours.surface);
            }
        }
    }
}

/// The ten bits, each under its colour.
fn lamps(ui: &mut Ui, odd: &[Colour], newest: Colour) {
    let colours = palette(ui);
    let side = ((ui.available_width() + 3.0) / 10.0 - 3.0).floor().min(56.0);
    layout::flow(ui, 3.0, |ui| {
        for colour in Colour::digits() {
            let bit = u8::from(odd.contains(&colour));
            let rect =
                drawing(ui, vec2(side, side * 1.7), || say!("learn-bit", colour = colour.number(), bit));
            let (swatch, lamp) = rect.split_top_bottom_at_fraction(0.42);
            grid::swatch(ui, swatch, colour);
            let (fill, ink) =
                if bit == 1 { (colours.accent, colours.surface) } else { (colours.well, colours.muted) };
            let edge = if colour == newest { Stroke::new(2.5, colours.text) } else { Stroke::NONE };
            ui.painter().circle(lamp.center(), side * 0.42, fill, edge);
            caption(ui, lamp.center(), bit, side * 0.5, ink);
        }
    });
}
