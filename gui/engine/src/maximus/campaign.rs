//! Maximus by hand: bring every army to C2 without wasting a move.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use ternion_core::Dice;
use ternion_core::maximus::{Army, Country, IllegalMove, Move, Orders, is_won, route_limbs};

use super::MOST_ARMIES_ROUTED;
use super::explain::{illegal_move, march};
use crate::message;
use crate::play::{Difficulty, Playable, SolverPlan, by_number};
use crate::task::{Cancelled, Control, Task};

use crate::words::Message;

/// The solver makes up to this many moves one by one, faster the more there are.
const MOST_MOVES_SHOWN: u32 = 1000;
const LONGEST_SHOWING: Duration = Duration::from_secs(30);
/// Of a longer route it makes these, and skips to the end.
const MOVES_SHOWN_BEFORE_A_SKIP: usize = 20;

/// Where each army starts, army 1 first.
#[derive(Clone, Serialize, Deserialize)]
pub struct Muster {
    #[serde(with = "by_number")]
    countries: Vec<Country>,
}

impl Muster {
    /// As the puzzle has it. `None` for too many to show.
    pub fn at_the_start(armies: u32) -> Option<Self> {
        (armies <= MOST_ARMIES_ROUTED).then(|| Self { countries: vec![Country::START; armies as usize] })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CampaignMove {
    March(#[serde(with = "by_number")] Army, #[serde(with = "by_number")] Country),
    /// Reverses an army's orders.
    Flip(#[serde(with = "by_number")] Army),
    /// The rest of the shortest route, all at once.
    SkipToTheEnd,
}

#[derive(Clone, Copy, Debug)]
pub enum Forbidden {
    March(Army, Country, IllegalMove),
    NotPossible,
}

impl Forbidden {
    pub fn message(self) -> Message {
        match self {
            Self::March(army, to, why) => illegal_move(army, to, why),
            Self::NotPossible => message!("play-not-possible"),
        }
    }
}

/// Marches under one set of orders, which is the only way that their waste can be judged.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Stage {
    flipped: BTreeSet<Army>,
    from: Vec<Country>,
    to: Vec<Country>,
    marches: u32,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    pub position: Vec<Country>,
    /// The armies that march against the statement's orders.
    pub flipped: BTreeSet<Army>,
    /// Where the present orders were given, and the marches made since.
    start: Vec<Country>,
    marches: u32,
    earlier_stages: Vec<Arc<Stage>>,
    skipped_from: Option<Vec<Country>>,
    has_strayed: bool,
}

fn under_orders<T>(flipped: &BTreeSet<Army>, read: impl FnOnce(Orders<'_>) -> T) -> T {
    if flipped.is_empty() {
        return read(Orders::STATEMENT);
    }
    read(Orders::from_fn(&|army| {
        let usual = Orders::STATEMENT.direction(army);
        if flipped.contains(&army) { usual.reversed() } else { usual }
    }))
}

impl Campaign {
    pub fn with_orders<T>(&self, read: impl FnOnce(Orders<'_>) -> T) -> T {
        under_orders(&self.flipped, read)
    }

    /// Whether every march so far was made under the orders that now stand.
    pub fn has_kept_its_orders(&self) -> bool {
        self.earlier_stages.iter().all(|stage| stage.flipped == self.flipped)
    }

    /// Why `army` can't march anywhere just now, if it can't.
    pub fn obstacle_to(&self, army: Army) -> Option<Forbidden> {
        self.after(CampaignMove::March(army, self.march_of(army)?.to)).err()
    }

    pub fn march_of(&self, army: Army) -> Option<Move> {
        self.with_orders(|orders| orders.march_of(&self.position, army))
    }

    fn flip(&mut self, army: Army) {
        if self.marches > 0 {
            let stage = Stage {
                flipped: self.flipped.clone(),
                from: self.start.clone(),
                to: self.position.clone(),
                marches: self.marches,
            };
            self.earlier_stages.push(Arc::new(stage));
        }
        self.flipped = &self.flipped ^ &BTreeSet::from([army]);
        self.start.clone_from(&self.position);
        self.marches = 0;
    }
}

impl Playable for Campaign {
    type Setup = Muster;
    type Move = CampaignMove;
    type Refusal = Forbidden;

    fn deal(dice: &mut Dice, difficulty: Difficulty) -> Muster {
        let (armies, least, most) = match difficulty {
            Difficulty::Easy => (3, 4, 12),
            Difficulty::Medium => (4, 15, 30),
            Difficulty::Hard => (6, 40, 70),
        };
        let mut countries = vec![Country::START; armies];
        Orders::STATEMENT.scramble(&mut countries, least + dice.below(most - least + 1), dice);
        Muster { countries }
    }

    fn start(setup: &Muster) -> Option<Self> {
        let armies = 1..=MOST_ARMIES_ROUTED as usize;
        armies.contains(&setup.countries.len()).then(|| Self {
            position: setup.countries.clone(),
            flipped: BTreeSet::new(),
            start: setup.countries.clone(),
            marches: 0,
            earlier_stages: Vec::new(),
            skipped_from: None,
            has_strayed: false,
        })
    }

    fn after(&self, step: CampaignMove) -> Result<Self, Forbidden> {
        let mut next = Some(self.clone()).filter(|_| !self.is_over()).ok_or(Forbidden::NotPossible)?;
        match step {
            CampaignMove::March(army, to) => {
                let march = self.with_orders(|orders| orders.march(&mut next.position, army, to));
                march.map_err(|why| Forbidden::March(army, to, why))?;
                // There is just one shortest route.
                next.marches = self.marches + 1;
                next.has_strayed = self.has_strayed || self.hint() != Some(step);
            }
            CampaignMove::Flip(army) if army.number() as usize <= self.position.len() => next.flip(army),
            CampaignMove::Flip(_) => return Err(Forbidden::NotPossible),
            CampaignMove::SkipToTheEnd => {
                next.skipped_from = Some(self.position.clone());
                next.position.fill(Country::GOAL);
            }
        }
        Ok(next)
    }

    fn hint(&self) -> Option<CampaignMove> {
        let best = self.with_orders(|orders| orders.next_move(&self.position))?;
        Some(CampaignMove::March(best.army, best.to))
    }

    fn solver_plan(&self) -> SolverPlan<CampaignMove> {
        let usual = SolverPlan::EVERY_MOVE;
        match self.with_orders(|orders| orders.moves_left(&self.position)) {
            moves @ ..=MOST_MOVES_SHOWN => {
                SolverPlan { pace: usual.pace.min(LONGEST_SHOWING / moves.max(1)), ..usual }
            }
            _ => SolverPlan {
                pace: usual.pace / 2,
                skip: Some((MOVES_SHOWN_BEFORE_A_SKIP, CampaignMove::SkipToTheEnd)),
            },
        }
    }

    fn mistake(&self, step: CampaignMove) -> Message {
        let CampaignMove::March(army, _) = step else { unreachable!("only a march leaves the route") };
        let number = self.marches + self.earlier_stages.iter().map(|stage| stage.marches).sum::<u32>() + 1;
        message!(
            "campaign-mistake",
            number,
            march = march(self.march_of(army).expect("an army that has marched"))
        )
    }

    fn is_on_course(&self) -> bool {
        !self.has_strayed
    }

    fn is_over(&self) -> bool {
        is_won(&self.position)
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeighCampaign(pub Campaign);

#[derive(Serialize, Deserialize)]
pub struct MoveCounts {
    pub made: BigUint,
    pub left: BigUint,
    pub wasted: BigUint,
    /// Those of the moves made that the solver didn't show.
    pub skipped: BigUint,
    /// The fewest moves from C0, under the present orders.
    pub whole_route: BigUint,
}

impl Task for WeighCampaign {
    type Output = MoveCounts;

    fn activity(&self) -> Message {
        message!("activity-counting")
    }

    fn run(self, _: &Control) -> Result<MoveCounts, Cancelled> {
        let campaign = self.0;
        let mut storage = vec![0; route_limbs(campaign.position.len() as u32)];
        let mut distance = |flipped: &BTreeSet<Army>, position: &[Country]| -> BigUint {
            let digits = under_orders(flipped, |orders| {
                orders.distance(position, &mut storage).map(|moves| moves.to_string())
            });
            digits.ok().and_then(|digits| digits.parse().ok()).expect("storage for the route")
        };
        let flipped = &campaign.flipped;
        let skipped = campaign.skipped_from.as_ref().map(|from| distance(flipped, from)).unwrap_or_default();
        let left = distance(flipped, &campaign.position);
        let mut made = &skipped + campaign.marches;
        let mut wasted = &made + &left - distance(flipped, &campaign.start);
        for stage in &campaign.earlier_stages {
            made += stage.marches;
            wasted +=
                distance(&stage.flipped, &stage.to) + stage.marches - distance(&stage.flipped, &stage.from);
        }
        let whole_route = distance(flipped, &vec![Country::START; campaign.position.len()]);
        Ok(MoveCounts { made, left, wasted, skipped, whole_route })
    }
}
