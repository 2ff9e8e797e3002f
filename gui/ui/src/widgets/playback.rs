//! The controls of every replay: they move a step number between 0 and a length, either of which may be huge.

use egui::{Rect, Shape, Stroke, Ui, Vec2, vec2};
use num_bigint::BigUint;
use ternion_engine::say;
use ternion_engine::state::Position;

use super::field::LONGEST_TEXT;
use super::{drawn_button, focus, keys, layout, slider};
use crate::theme::{is_narrow, palette};

/// In steps a second.
const SPEEDS: [f64; 7] = [0.5, 1.0, 2.0, 5.0, 20.0, 100.0, 1000.0];
/// The places that the slider can stop at on a long replay.
const NOTCHES: usize = 10_000;

pub struct Playback {
    /// `None` stays at the end, however the length changes.
    step: Option<BigUint>,
    speed: usize,
    /// While playing, the time at which the next step is due.
    due: Option<f64>,
}

#[derive(Clone, Copy)]
enum Action {
    Start,
    Back,
    PlayOrPause,
    Forward,
    End,
    Leap { forwards: bool },
    Speed { faster: bool },
}

impl Playback {
    /// Paused at `step`, or at the end.
    pub fn at(step: Option<u32>) -> Self {
        Self { step: step.map(BigUint::from), speed: 2, due: None }
    }

    pub fn seek(&mut self, step: Option<BigUint>) {
        self.step = step;
        self.due = None;
    }

    /// As a link gives it.
    pub fn position(&self) -> Option<String> {
        self.step.as_ref().map(BigUint::to_string)
    }

    pub fn step_of(position: &Position) -> Option<BigUint> {
        position.step.as_ref().filter(|digits| digits.len() <= LONGEST_TEXT)?.parse().ok()
    }

    pub fn step(&self, len: &BigUint) -> BigUint {
        self.step.as_ref().map_or(len, |step| step.min(len)).clone()
    }

    /// [`step`](Self::step), for replays of something in memory.
    pub fn index(&self, len: usize) -> usize {
        usize::try_from(self.step(&len.into())).unwrap_or(len)
    }

    /// Playing waits while the present step isn't `ready` to be seen.
    pub fn show(&mut self, ui: &mut Ui, len: &BigUint, ready: bool) {
        let before = self.step(len);
        let mut action = key_action(ui);
        let play =
            if self.due.is_some() { (say!("playback-pause"), "||") } else { (say!("playback-play"), ">") };
        let buttons = [
            ((say!("playback-start"), "|<<"), Action::Start),
            ((say!("playback-back"), "<|"), Action::Back),
            (play, Action::PlayOrPause),
            ((say!("playback-forward"), "|>"), Action::Forward),
            ((say!("playback-end"), ">>|"), Action::End),
        ];
        // The slider reaches both ends, so their buttons are the ones to go when room is short.
        let is_short = ui.available_width() < 520.0;
        for ((name, icon), clicked) in &buttons[if is_short { 1..4 } else { 0..5 }] {
            if icon_button(ui, name, icon, matches!(clicked, Action::PlayOrPause)) {
                action = Some(*clicked);
            }
        }
        let speed_width = if is_narrow(ui) { 70.0 } else { 112.0 };
        ui.spacing_mut().slider_width = (ui.available_width() - speed_width - 14.0).max(40.0);
        self.scrubber(ui, len);
        let name = |speed: usize| match SPEEDS[speed].to_string() {
            steps if speed_width < 100.0 => say!("playback-rate-short", steps),
            steps => say!("playback-rate", steps),
        };
        let speeds = egui::ComboBox::from_id_salt("speed").width(speed_width).truncate();
        speeds.show_index(ui, &mut self.speed, SPEEDS.len(), name).accessible_name(say!("playback-speed"));
        let now = ui.input(|input| input.time);
        if let Some(action) = action {
            self.act(action, len, now);
        }
        if let Some(due) = self.due {
            let rate = SPEEDS[self.speed];
            if now >= due && ready {
                // After a slow frame, carry on rather than catch up.
                let steps = 1 + ((now - due).min(0.05) * rate) as u32;
                let step = self.step(len) + steps;
                self.due = (step < *len).then(|| due.max(now - 0.05) + f64::from(steps) / rate);
                self.step = Some(step);
            }
            ui.ctx().request_repaint_after_secs((due - now).max(0.01) as f32);
        }
        if self.step(len) != before || action.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn scrubber(&mut self, ui: &mut Ui, len: &BigUint) {
        let notches = usize::try_from(len).map_or(NOTCHES, |len| len.clamp(1, NOTCHES));
        let mut notch = usize::try_from(self.step(len) * notches / len.max(&1_u32.into())).unwrap_or(notches);
        if slider(ui, &mut notch, 0..=notches).accessible_name(say!("playback-scrub")).changed() {
            self.seek(Some((len * notch + (notches - 1)) / notches));
        }
    }

    fn act(&mut self, action: Action, len: &BigUint, now: f64) {
        let step = self.step(len);
        let back = |by: BigUint| Some(&step - by.min(step.clone()));
        let tenth = len / 10_u32 + 1_u32;
        match action {
            Action::Start => self.seek(Some(BigUint::ZERO)),
            Action::End => self.seek(None),
            Action::Back => self.seek(back(1_u32.into())),
            Action::Forward => self.seek(Some(step + 1_u32)),
            Action::Leap { forwards } => self.seek(if forwards { Some(step + tenth) } else { back(tenth) }),
            Action::Speed { faster: true } => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Speed { faster: false } => self.speed = self.speed.saturating_sub(1),
            Action::PlayOrPause if self.due.is_some() => self.due = None,
            Action::PlayOrPause => {
                self.step = Some(if step == *len { BigUint::ZERO } else { step });
                self.due = Some(now + 0.5 / SPEEDS[self.speed]);
            }
        }
    }
}

fn key_action(ui: &Ui) -> Option<Action> {
    let single = [
        (keys::PLAY_OR_PAUSE, Action::PlayOrPause),
        (keys::STEP_BACK, Action::Back),
        (keys::STEP_FORWARD, Action::Forward),
    ];
    (single.into_iter().find(|(key, _)| key.is_pressed(ui)).map(|(_, action)| action))
        .or_else(|| keys::ENDS.pressed(ui).map(|end| [Action::Start, Action::End][end]))
        .or_else(|| keys::LEAP.pressed(ui).map(|way| Action::Leap { forwards: way > 0 }))
        .or_else(|| keys::SPEED.pressed(ui).map(|way| Action::Speed { faster: way > 0 }))
}

/// `icon` spells out its shapes: `<` and `>` are triangles and `|` is a bar.
fn icon_button(ui: &mut Ui, name: &str, icon: &str, main: bool) -> bool {
    let colours = palette(ui);
    let side = layout::target(ui).max(28.0);
    let response = drawn_button(ui, vec2(if main { 44.0 } else { side }, side), false, || name.to_owned());
    if main {
        focus::main_control(&response);
    }
    let (fill, ink) = if main { (colours.accent, colours.surface) } else { (colours.well, colours.text) };
    ui.painter().rect_filled(response.rect, 6, fill);
    let width = |shape| {
        if shape == '|' {
            5.0
        } else if icon.len() > 2 {
            6.0
        } else {
            10.0
        }
    };
    let mut at = response.rect.center() - Vec2::X * icon.chars().map(width).sum::<f32>() / 2.0;
    for shape in icon.chars() {
        let next = at + Vec2::X * width(shape);
        let (base, tip) = if shape == '<' { (next, at) } else { (at, next) };
        ui.painter().add(match shape {
            '|' => Shape::rect_filled(Rect::from_center_size(at.lerp(next, 0.5), vec2(2.5, 12.0)), 0, ink),
            _ => Shape::convex_polygon(
                vec![base - Vec2::Y * 6.0, tip, base + Vec2::Y * 6.0],
                ink,
                Stroke::NONE,
            ),
        });
        at = next;
    }
    response.on_hover_text(name).clicked()
}
