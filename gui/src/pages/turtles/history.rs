//! One game, played once so that any moment of it can be shown at once, and its charts.

use std::sync::Arc;

use ternion_core::turtles::{Colour, Game, Round, Rules};

use super::Sale;
use crate::jobs::Control;
use crate::widgets::chart::{Chart, Ink, Style};

/// The most moments that are kept and charted.
const MOMENTS: usize = 2000;

/// The game just after a box was opened.
#[derive(Clone)]
pub struct Moment<'a> {
    pub game: Game,
    /// The rounds that have ended, and the latest of them.
    pub rounds: u64,
    pub round: Option<Round>,
    /// Whether this box ended that round.
    pub ends_round: bool,
    pub unopened: &'a [Colour],
}

impl Moment<'_> {
    /// Opens up to `count` boxes.
    fn open(&mut self, count: usize) {
        for _ in 0..count {
            let Some((&colour, rest)) = self.unopened.split_first() else { return };
            let Ok(round) = self.game.open(colour) else { return };
            (self.unopened, self.ends_round) = (rest, round.is_some());
            self.rounds += u64::from(self.ends_round);
            self.round = round.or(self.round);
        }
    }
}

pub struct History {
    sale: Arc<Sale>,
    /// The game after every `stride` boxes, from none.
    moments: Vec<Moment<'static>>,
    stride: usize,
    pub opened: usize,
    pub rounds: u64,
    /// The boxes opened by the end of the first round.
    pub first_round: usize,
    pub owed: Arc<Chart>,
}

impl History {
    pub(super) fn new(sale: Arc<Sale>, rules: Rules, control: &Control) -> Option<Self> {
        let stride = sale.boxes.len().div_ceil(MOMENTS).max(1);
        let mut now = Moment {
            game: Game::new(rules, sale.bought),
            rounds: 0,
            round: None,
            ends_round: false,
            unopened: &sale.boxes,
        };
        let (mut moments, mut owed, mut first_round) = (Vec::new(), vec![[0.0, sale.bought.into()]], 0);
        let mut next_point = 0;
        loop {
            let opened = now.game.opened() as usize;
            if opened.is_multiple_of(stride) {
                control.step(opened, sale.boxes.len())?;
                moments.push(Moment { unopened: &[], ..now.clone() });
            }
            let has_ended = now.game.is_over() || now.unopened.is_empty();
            if now.ends_round && (opened >= next_point || has_ended) {
                owed.push([now.rounds as f64, now.game.owed() as f64]);
                next_point = opened + opened / MOMENTS * 10;
            }
            if has_ended {
                let title = if owed.len() as u64 > now.rounds {
                    "Boxes owed after each round"
                } else {
                    "Boxes owed after a sample of rounds"
                };
                let owed = Arc::new(Chart::new(title, "Round", "Boxes owed").with(
                    "Owed",
                    Ink::Accent,
                    Style::Line,
                    owed,
                ));
                let rounds = now.rounds;
                return Some(Self { sale, moments, stride, opened, rounds, first_round, owed });
            }
            first_round += usize::from(now.rounds == 0);
            now.open(1);
        }
    }

    pub fn after(&self, opened: usize) -> Moment<'_> {
        let unopened = &self.sale.boxes[opened - opened % self.stride..];
        let mut moment = Moment { unopened, ..self.moments[opened / self.stride].clone() };
        moment.open(opened % self.stride);
        moment
    }
}

/// Turtles won against boxes bought, for the purchases that this sequence is long enough for.
pub(super) fn purchases(sale: &Sale, rules: Rules, control: &Control) -> Option<Arc<Chart>> {
    let most = sale.boxes.len().min((2 * sale.bought as usize).max(60));
    // Each point is a whole game, so a long sequence gets fewer.
    let points = (100_000_000 / sale.boxes.len().max(1)).clamp(8, 200).min(most);
    let mut won = Vec::new();
    for bought in (1..=points).map(|point| most * point / points) {
        let mut game = Game::new(rules, bought as u32);
        for boxes in sale.boxes.chunks(1 << 16) {
            control.step(bought, most)?;
            if boxes.iter().any(|&colour| game.open(colour).is_err()) {
                break;
            }
        }
        won.extend(game.is_over().then(|| [bought as f64, game.opened() as f64]));
    }
    let ends = [0.0, won.last().map_or(0.0, |[bought, _]| *bought)];
    let chart = Chart::new("Each purchase that this sequence can finish", "Boxes bought", "Turtles won")
        .with("Won", Ink::Accent, Style::Dots, won)
        .with("With no gifts", Ink::Gold, Style::Dashes, ends.map(|bought| [bought, bought]));
    Some(Arc::new(chart.marking("This purchase", Some(sale.bought.into()))))
}
