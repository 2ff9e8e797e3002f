//! One game being played.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{DealGame, DealtGame, Difficulty, GameResult, Origin, Playable};

/// How long each of the solver's moves is left to be seen.
const SOLVER_PACE: Duration = Duration::from_millis(450);

/// A game as it is stored, whatever its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    origin: Origin,
    setup: serde_json::Value,
    turns: Vec<Turn<serde_json::Value>>,
    made: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Turn<M> {
    step: M,
    by_solver: bool,
}

/// A game's whole history, some of which may have been undone.
struct Line<G: Playable> {
    origin: Origin,
    setup: G::Setup,
    turns: Vec<Turn<G::Move>>,
    /// The start, and the position after each turn.
    positions: Vec<G>,
    made: usize,
}

pub struct Session<G: Playable> {
    line: Line<G>,
    /// The game before this one, so that starting a new one can be undone.
    replaced: Option<Line<G>>,
    hint: Option<G::Move>,
    /// While the solver plays, when its next move is due.
    solving: Option<Duration>,
    saved: OnceCell<Arc<SavedGame>>,
    changes: u64,
}

impl<G: Playable> Line<G> {
    fn new(origin: Origin, setup: G::Setup) -> Option<Self> {
        Some(Self { origin, positions: vec![G::start(&setup)?], setup, turns: Vec::new(), made: 0 })
    }

    fn dealt(DealtGame { origin, setup }: DealtGame<G>) -> Self {
        Self::new(origin, setup).expect("a deal can be played")
    }

    fn play(&mut self, turn: Turn<G::Move>) -> Result<(), G::Refusal> {
        let next = self.positions[self.made].after(turn.step)?;
        self.turns.truncate(self.made);
        self.made += 1;
        self.positions.truncate(self.made);
        self.turns.push(turn);
        self.positions.push(next);
        Ok(())
    }

    /// As much of the game as can be played through.
    fn restore(saved: &SavedGame) -> Option<Self> {
        let mut line = Self::new(saved.origin, G::Setup::deserialize(&saved.setup).ok()?)?;
        let _ = saved.turns.iter().try_for_each(|turn| {
            line.play(Turn { step: G::Move::deserialize(&turn.step).ok()?, by_solver: turn.by_solver }).ok()
        });
        line.made = line.made.min(saved.made);
        Some(line)
    }
}

impl<G: Playable> Session<G> {
    /// The saved game, or else the first easy one.
    pub fn resume(saved: Option<&SavedGame>) -> Self {
        let line = saved
            .and_then(Line::restore)
            .unwrap_or_else(|| Line::dealt(DealGame::new(1, Difficulty::Easy).deal()));
        Self { line, replaced: None, hint: None, solving: None, saved: OnceCell::new(), changes: 0 }
    }

    pub fn saved(&self) -> Arc<SavedGame> {
        fn json(value: impl Serialize) -> serde_json::Value {
            serde_json::to_value(value).expect("plain data")
        }
        let Line { origin, setup, turns, made, .. } = &self.line;
        let turns = turns.iter().map(|turn| Turn { step: json(turn.step), by_solver: turn.by_solver });
        let save = || SavedGame { origin: *origin, setup: json(setup), turns: turns.collect(), made: *made };
        Arc::clone(self.saved.get_or_init(|| Arc::new(save())))
    }

    pub fn position(&self) -> &G {
        &self.line.positions[self.line.made]
    }

    /// It grows whenever the position changes.
    pub const fn changes(&self) -> u64 {
        self.changes
    }

    pub const fn origin(&self) -> Origin {
        self.line.origin
    }

    pub fn new_game(&mut self, dealt: DealtGame<G>) {
        self.replace(Line::dealt(dealt));
    }

    /// Starts a game made from the user's input. Returns whether it can be played.
    pub fn new_game_from(&mut self, setup: G::Setup) -> bool {
        Line::new(Origin { is_from_input: true, ..self.origin() }, setup)
            .map(|line| self.replace(line))
            .is_some()
    }

    pub fn play(&mut self, step: G::Move) -> Result<(), G::Refusal> {
        self.stop();
        self.line.play(Turn { step, by_solver: false }).map(|()| self.changed())
    }

    pub const fn can_undo(&self) -> bool {
        self.can_restart() || self.replaced.is_some()
    }

    /// A run of the solver's moves is undone as one. At the start, the game before comes back.
    pub fn undo(&mut self) {
        let Line { turns, made, .. } = &self.line;
        if *made > 0 {
            let run = turns[..*made].iter().rev().take_while(|turn| turn.by_solver).count();
            self.go_to(made - run.max(1));
        } else if let Some(earlier) = self.replaced.take() {
            self.replace(earlier);
            // Untouched, the game that was left can be dealt again, so undoing ends rather than goes round.
            self.replaced.take_if(|left| left.turns.is_empty());
        }
    }

    pub const fn can_redo(&self) -> bool {
        self.line.made < self.line.turns.len()
    }

    pub fn redo(&mut self) {
        let Line { turns, made, .. } = &self.line;
        let run = turns[*made..].iter().take_while(|turn| turn.by_solver).count();
        self.go_to(turns.len().min(made + run.max(1)));
    }

    pub const fn can_restart(&self) -> bool {
        self.line.made > 0
    }

    /// The moves can still be redone.
    pub fn restart(&mut self) {
        self.go_to(0);
    }

    /// The hint that was asked for in this position.
    pub const fn hint(&self) -> Option<G::Move> {
        self.hint
    }

    pub fn ask_for_hint(&mut self) {
        self.stop();
        self.hint = self.position().hint();
    }

    /// Goes back to just before the game was lost, and hints there.
    pub fn return_to_mistake(&mut self) {
        if let Some(before) = self.line.positions[..=self.line.made].iter().rposition(G::is_on_course) {
            self.go_to(before);
            self.ask_for_hint();
        }
    }

    pub fn solve(&mut self, now: Duration) {
        self.hint = None;
        self.solving = Some(now);
    }

    pub const fn is_solving(&self) -> bool {
        self.solving.is_some()
    }

    pub const fn stop(&mut self) {
        self.solving = None;
    }

    /// Makes the solver's next move if it is due. Returns how long until the one after.
    pub fn keep_solving(&mut self, now: Duration) -> Option<Duration> {
        if self.solving.take_if(|due| *due <= now).is_some() {
            let step = self.position().solver_move()?;
            self.line.play(Turn { step, by_solver: true }).expect("the solver keeps the rules");
            self.changed();
            self.solving = (!self.position().is_over()).then_some(now + SOLVER_PACE);
        }
        self.solving.map(|due| due.saturating_sub(now))
    }

    pub fn result(&self) -> Option<GameResult> {
        let was_helped = self.line.turns[..self.line.made].iter().any(|turn| turn.by_solver);
        self.position().is_over().then(|| match (self.position().is_on_course(), was_helped) {
            (true, false) => GameResult::Won,
            (true, true) => GameResult::Solved,
            (false, _) => GameResult::Lost,
        })
    }

    fn replace(&mut self, line: Line<G>) {
        self.replaced = Some(std::mem::replace(&mut self.line, line));
        self.changed();
    }

    fn go_to(&mut self, made: usize) {
        self.line.made = made;
        self.changed();
    }

    fn changed(&mut self) {
        self.hint = None;
        self.solving = None;
        self.saved = OnceCell::new();
        self.changes += 1;
    }
}
