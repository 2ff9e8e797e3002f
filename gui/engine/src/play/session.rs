//! One game being played.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{DealGame, DealtGame, Difficulty, GameResult, Origin, Playable, SolverPlan};
use crate::words::Message;

const MOST_GAMES_PUT_ASIDE: usize = 10;

/// A game as it is stored, whatever its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    origin: Origin,
    setup: serde_json::Value,
    turns: Vec<Turn<serde_json::Value>>,
    made: usize,
}

impl SavedGame {
    pub const fn origin(&self) -> Origin {
        self.origin
    }

    pub const fn moves_made(&self) -> usize {
        self.made
    }

    /// Without any, it can be dealt again.
    pub const fn has_moves(&self) -> bool {
        !self.turns.is_empty()
    }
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

/// The solver at work.
struct Solving<M> {
    plan: SolverPlan<M>,
    moves_made: usize,
    next_due: Duration,
}

pub struct Session<G: Playable> {
    line: Line<G>,
    /// The games that new ones have replaced, the latest last.
    put_aside: Vec<Arc<SavedGame>>,
    hint: Option<G::Move>,
    /// The move that lost the game, while the user looks at the position before it.
    mistake: Option<G::Move>,
    solving: Option<Solving<G::Move>>,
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
    pub fn resume(saved: Option<&SavedGame>, put_aside: Vec<Arc<SavedGame>>) -> Self {
        let line = saved
            .and_then(Line::restore)
            .unwrap_or_else(|| Line::dealt(DealGame::new(1, Difficulty::Easy).deal()));
        Self { line, put_aside, hint: None, mistake: None, solving: None, saved: OnceCell::new(), changes: 0 }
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

    pub fn put_aside(&self) -> &[Arc<SavedGame>] {
        &self.put_aside
    }

    /// Takes up the game at `place` among those put aside.
    pub fn return_to(&mut self, place: usize) {
        let Some(line) = Line::restore(&self.put_aside.remove(place)) else { return };
        // The game that is left goes to the far end, so that undoing reaches each of the others first.
        let left = self.saved();
        if left.has_moves() {
            self.put_aside.insert(0, left);
        }
        self.line = line;
        self.changed();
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
        self.can_restart() || !self.put_aside.is_empty()
    }

    /// A run of the solver's moves is undone as one. At the start, the game before comes back.
    pub fn undo(&mut self) {
        let Line { turns, made, .. } = &self.line;
        if *made > 0 {
            let run = turns[..*made].iter().rev().take_while(|turn| turn.by_solver).count();
            self.go_to(made - run.max(1));
        } else if let Some(latest) = self.put_aside.len().checked_sub(1) {
            self.return_to(latest);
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

    /// The last move that gave up the best result, and how many were made before it.
    fn losing_move(&self) -> Option<(usize, G::Move)> {
        let Line { positions, turns, made, .. } = &self.line;
        let before = positions[..=*made].iter().rposition(G::is_on_course).filter(|before| before < made)?;
        Some((before, turns[before].step))
    }

    /// What lost a game that is over, or what the user has gone back to look at.
    pub fn mistake_in_words(&self) -> Option<Message> {
        let (before, step) = match self.mistake {
            Some(step) => (self.line.made, step),
            None => self.losing_move().filter(|_| self.position().is_over())?,
        };
        Some(self.line.positions[before].mistake(step))
    }

    /// The move that [`return_to_mistake`](Self::return_to_mistake) has just taken back.
    pub const fn mistake(&self) -> Option<G::Move> {
        self.mistake
    }

    /// Goes back to just before the game was lost, and hints there.
    pub fn return_to_mistake(&mut self) {
        if let Some((before, step)) = self.losing_move() {
            self.go_to(before);
            self.ask_for_hint();
            self.mistake = Some(step);
        }
    }

    pub fn solve(&mut self, now: Duration) {
        self.hint = None;
        self.mistake = None;
        self.solving = Some(Solving { plan: self.position().solver_plan(), moves_made: 0, next_due: now });
    }

    pub const fn is_solving(&self) -> bool {
        self.solving.is_some()
    }

    pub fn stop(&mut self) {
        self.solving = None;
    }

    /// Makes the solver's next move if it is due. Returns how long until the one after.
    pub fn keep_solving(&mut self, now: Duration) -> Option<Duration> {
        if let Some(Solving { plan, moves_made, .. }) =
            self.solving.take_if(|solving| solving.next_due <= now)
        {
            let skip = plan.skip.filter(|&(after, _)| after == moves_made).map(|(_, skip)| skip);
            let step = skip.or_else(|| self.position().hint())?;
            self.line.play(Turn { step, by_solver: true }).expect("the solver keeps the rules");
            self.changed();
            let next = Solving { plan, moves_made: moves_made + 1, next_due: now + plan.pace };
            self.solving = (!self.position().is_over()).then_some(next);
        }
        self.solving.as_ref().map(|solving| solving.next_due.saturating_sub(now))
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
        self.put_aside.retain(|game| game.has_moves());
        self.put_aside.push(self.saved());
        if self.put_aside.len() > MOST_GAMES_PUT_ASIDE {
            let is_over = |game: &Arc<SavedGame>| {
                Line::<G>::restore(game).is_none_or(|line| line.positions[line.made].is_over())
            };
            let finished = self.put_aside[..MOST_GAMES_PUT_ASIDE].iter().position(is_over);
            self.put_aside.remove(finished.unwrap_or(0));
        }
        self.line = line;
        self.changed();
    }

    fn go_to(&mut self, made: usize) {
        self.line.made = made;
        self.changed();
    }

    fn changed(&mut self) {
        self.hint = None;
        self.mistake = None;
        self.solving = None;
        self.saved = OnceCell::new();
        self.changes += 1;
    }
}
