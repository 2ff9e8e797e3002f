//! What surrounds every game's board: its title, what just happened, and the buttons of the middle layer.

use std::time::Duration;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, PopupCloseBehavior, RichText, Ui, vec2};
use ternion_engine::play::{DealGame, DealtGame, Difficulty, GameResult, Origin, Playable, Session};
use ternion_engine::say;
use ternion_engine::state::PageState;
use ternion_engine::task::{Job, Jobs, Portable};
use ternion_engine::words::Message;

use super::field::{is_refused, number_field};
use super::keys::{self, Shortcut};
use super::{finding, focus, primary};
use crate::theme::{is_narrow, palette};

pub struct GameFrame<G: Playable> {
    pub session: Session<G>,
    next_seed: u32,
    /// A new game that has been asked for, and one that is being dealt.
    wanted: Option<DealGame<G>>,
    dealing: Option<Job<DealtGame<G>>>,
    /// Why the last thing tried was refused.
    complaint: Option<Message>,
    changes_seen: u64,
}

impl<G: Playable> GameFrame<G> {
    pub fn new(page: &PageState) -> Self {
        let session = Session::resume(page.game.as_deref(), page.earlier.games.clone());
        Self {
            next_seed: session.origin().seed.wrapping_add(1),
            session,
            wanted: None,
            dealing: None,
            complaint: None,
            changes_seen: 0,
        }
    }

    pub fn store(&self, page: &mut PageState) {
        page.game = Some(self.session.saved());
        page.earlier.games = self.session.put_aside().to_vec();
    }

    /// Takes in a new deal, and lets the solver move. Returns whether the position has changed since the last call.
    pub fn update(&mut self, ui: &Ui, jobs: &mut Jobs) -> bool
    where
        DealGame<G>: Portable<Output = DealtGame<G>>,
    {
        self.dealing = self.wanted.take().map(|deal| jobs.start(deal)).or(self.dealing.take());
        if let Some(dealt) = Job::take(&mut self.dealing) {
            self.session.new_game(dealt);
        }
        if let Some(wait) = self.session.keep_solving(now(ui)) {
            ui.ctx().request_repaint_after(wait);
        }
        let has_changed =
            std::mem::replace(&mut self.changes_seen, self.session.changes()) != self.changes_seen;
        self.complaint.take_if(|_| has_changed);
        has_changed
    }

    pub fn play(&mut self, ui: &Ui, step: G::Move) -> Result<(), G::Refusal> {
        ui.ctx().request_repaint();
        self.session.play(step)
    }

    /// Sets or clears the complaint.
    pub fn complain(&mut self, ui: &Ui, complaint: Option<Message>) {
        self.complaint = complaint;
        ui.ctx().request_repaint();
    }

    pub fn title(&self, ui: &mut Ui, goal: String) {
        let name = name_of(self.session.origin());
        let mut title = egui::text::LayoutJob::default();
        let (size, gap) = if is_narrow(ui) { (16.0, "\n") } else { (20.0, "  ") };
        for text in [RichText::new(goal + gap).size(size), RichText::new(name).small().weak()] {
            text.append_to(&mut title, ui.style(), egui::FontSelection::Default, egui::Align::BOTTOM);
        }
        ui.label(title);
    }

    /// A complaint, or else the hint in words, or else what to do next. Its height is fixed.
    pub fn status(&self, ui: &mut Ui, hint: impl FnOnce(G::Move) -> String, instruction: String) {
        let colours = palette(ui);
        let (text, colour) = match (&self.complaint, self.session.hint()) {
            (Some(complaint), _) => (complaint.to_string(), colours.error),
            (None, Some(step)) => (say!("game-hint-is", hint = hint(step)), colours.accent),
            (None, None) => (instruction, colours.muted),
        };
        ui.scope(|ui| {
            ui.set_min_height(if ui.available_width() < 760.0 { 36.0 } else { 20.0 });
            if let Some(mistake) = self.session.mistake_in_words().filter(|_| self.complaint.is_none()) {
                ui.colored_label(colours.orange, mistake.to_string());
            }
            ui.colored_label(colour, text);
        });
    }

    /// How the game went, with the ways to go on.
    pub fn result(&mut self, ui: &mut Ui, won: String, lost: String) {
        let (Some(result), colours) = (self.session.result(), palette(ui)) else { return };
        match result {
            GameResult::Won => finding(ui, won, colours.accent),
            GameResult::Solved => finding(ui, say!("game-solved"), colours.text),
            GameResult::Lost => finding(ui, lost, colours.orange),
        }
        if let Some(mistake) = self.session.mistake_in_words() {
            ui.label(RichText::new(mistake.to_string()).size(15.5));
        }
        if let Some(complaint) = &self.complaint {
            ui.colored_label(colours.error, complaint.to_string());
        }
        ui.horizontal_wrapped(|ui| {
            if result == GameResult::Lost {
                let button = ui.add(primary(ui, say!("game-mistake")));
                focus::main_control(&button);
                if button.clicked() || keys::MISTAKE.is_pressed(ui) {
                    self.session.return_to_mistake();
                }
            }
            let next = if result == GameResult::Lost {
                Button::new(say!("game-next"))
            } else {
                primary(ui, say!("game-next"))
            };
            let next = ui.add(next);
            focus::main_control(&next);
            if next.clicked() {
                self.new_game(self.session.origin().difficulty);
            }
        });
    }

    /// `from_input` makes a game of the page's input, or says why it can't.
    pub fn toolbar(&mut self, ui: &mut Ui, from_input: impl FnOnce() -> Result<G::Setup, Message>) {
        let width = ((ui.available_width() - 5.0 * 4.0) / 6.0).min(96.0).floor();
        ui.add_space((ui.available_width() - 6.0 * width - 5.0 * 4.0).max(0.0) / 2.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 2.0;
        let button = |name: String| {
            let name = RichText::new(name).size(if width < 60.0 { 13.0 } else { 14.0 });
            Button::new((egui::Atom::grow(), name, egui::Atom::grow())).gap(0.0).min_size(vec2(width, 0.0))
        };
        let menu = MenuButton::from_button(button(say!("game-new")));
        let config = MenuConfig::new()
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .style(|_: &mut egui::Style| {});
        menu.config(config).ui(ui, |ui| self.new_game_menu(ui, from_input));
        if keys::NEW_GAME.is_pressed(ui) {
            self.new_game(self.session.origin().difficulty);
        }
        let mut wants = |name, key: &Shortcut, is_enabled| {
            let hover = say!("game-key", key = key.name(ui.ctx()));
            ui.add_enabled(is_enabled, button(name)).on_hover_text(hover).clicked()
                || is_enabled && key.is_pressed(ui)
        };
        let session = &mut self.session;
        if wants(say!("undo"), &keys::UNDO_MOVE, session.can_undo()) {
            session.undo();
        }
        if wants(say!("redo"), &keys::REDO_MOVE, session.can_redo()) {
            session.redo();
        }
        if wants(say!("game-restart"), &keys::RESTART, session.can_restart()) {
            session.restart();
        }
        let is_on = !session.position().is_over();
        if wants(say!("game-hint"), &keys::HINT, is_on) {
            session.ask_for_hint();
            self.complaint = None;
        }
        if wants(
            if session.is_solving() { say!("game-stop") } else { say!("game-solve") },
            &keys::SOLVE,
            is_on,
        ) {
            if session.is_solving() { session.stop() } else { session.solve(now(ui)) }
        }
    }

    fn new_game_menu(&mut self, ui: &mut Ui, from_input: impl FnOnce() -> Result<G::Setup, Message>) {
        ui.set_width(200.0);
        let seed = ui.horizontal(|ui| number_field(ui, say!("game-seed"), &mut self.next_seed, 0..=u32::MAX));
        for difficulty in Difficulty::ALL {
            if ui.button(say!("game-new-of", difficulty = difficulty.name())).clicked()
                && !is_refused(&seed.inner)
            {
                self.new_game(difficulty);
                ui.close();
            }
        }
        ui.separator();
        if ui.button(say!("game-play-input")).clicked() {
            self.complaint = from_input().map(|setup| self.session.new_game_from(setup)).err();
            ui.close();
        }
        self.games_put_aside(ui);
    }

    fn games_put_aside(&mut self, ui: &mut Ui) {
        let games = self.session.put_aside().iter().enumerate().rev();
        let played: Vec<_> = games
            .filter(|(_, game)| game.has_moves())
            .map(|(place, game)| {
                (place, say!("game-return-to", name = name_of(game.origin()), moves = game.moves_made()))
            })
            .collect();
        if !played.is_empty() {
            ui.separator();
        }
        egui::ScrollArea::vertical().max_height(150.0).show(ui, |ui| {
            for (place, name) in played {
                if ui.button(name).clicked() {
                    self.session.return_to(place);
                    ui.close();
                }
            }
        });
    }

    fn new_game(&mut self, difficulty: Difficulty) {
        self.wanted = Some(DealGame::new(self.next_seed, difficulty));
        self.next_seed = self.next_seed.wrapping_add(1);
    }
}

fn name_of(origin: Origin) -> String {
    if origin.is_from_input {
        say!("game-from-input")
    } else {
        say!("game-name", difficulty = origin.difficulty.name(), seed = origin.seed)
    }
}

fn now(ui: &Ui) -> Duration {
    Duration::from_secs_f64(ui.input(|input| input.time))
}
