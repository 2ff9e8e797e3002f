//! The whole distribution for any stock, by carrying every game's chance forward one box at a time.
//!
//! Games are filed by the state of the grid, and within that by their *total*: the boxes bought and
//! earned so far. One step of the chain then moves a whole run of totals at once, in a loop that vectorises.

use core::ops::Range;

use super::chain::{Chain, Classes, Step};
use super::plan::{Plan, Rooms};
use super::{NEGLIGIBLE, Odds, Outlook, index};
use crate::invariant::Asserted;
use crate::turtles::SellerGame;
use crate::work::report;
use crate::{NoRoom, Unfinished, Watcher};

/// About this much chance is dropped at each box, and accounted for.
const FAINT: f64 = 1e-16;
/// Limits on the chances moved. Endless games get less, as more work would settle nothing.
const MOST_WORK: u64 = 40_000_000_000;
const MOST_WORK_IF_ENDLESS: u64 = 200_000_000;

/// The games that are going on after some box.
struct Table<'a> {
    /// A row for each state, with a column for each of `totals`.
    cells: &'a mut [f64],
    totals: Range<usize>,
    /// Those of `totals` that hold anything. It is backwards while none does.
    live: Range<usize>,
}

/// The games that are no longer followed.
struct Dropped {
    chance: f64,
    /// The least that they win, but for a negligible few.
    floor: usize,
}

impl Table<'_> {
    fn clear(&mut self, states: usize, totals: Range<usize>) {
        self.cells.get_mut(..states * totals.len()).asserted().unwrap_or_default().fill(0.0);
        self.live = totals.end..totals.start;
        self.totals = totals;
    }

    /// The first total that `state` has, and the chances from there on, without faint ones at either end.
    #[inline]
    fn row(&self, state: usize, faint: f64, dropped: &mut Dropped) -> (usize, &[f64]) {
        let start = state * self.totals.len() + self.live.start - self.totals.start;
        let mut first = self.live.start;
        let mut row = self.cells.get(start..start + self.live.len()).asserted().unwrap_or_default();
        let mut trimmed = 0.0;
        while let Some((&chance, rest)) = row.split_last().filter(|end| *end.0 < faint) {
            trimmed += chance;
            row = rest;
        }
        while let Some((&chance, rest)) = row.split_first().filter(|end| *end.0 < faint) {
            trimmed += chance;
            row = rest;
            first += 1;
        }
        dropped.chance += trimmed;
        (first, row)
    }

    /// Takes in games whose totals start at `first`, as they are after `step`.
    #[inline]
    fn add(&mut self, first: usize, chances: &[f64], step: &Step, dropped: &mut Dropped) {
        let first = first.saturating_add(step.gift);
        let (kept, beyond) = chances.split_at(chances.len().min(self.totals.end.saturating_sub(first)));
        if !kept.is_empty() {
            let start = step.to * self.totals.len() + first - self.totals.start;
            let cells = self.cells.get_mut(start..start + kept.len()).asserted().unwrap_or_default();
            for (cell, chance) in cells.iter_mut().zip(kept) {
                *cell += chance * step.chance;
            }
            self.live = self.live.start.min(first)..self.live.end.max(first + kept.len());
        }
        if !beyond.is_empty() {
            dropped.chance += beyond.iter().sum::<f64>() * step.chance;
            if dropped.chance > NEGLIGIBLE {
                dropped.floor = dropped.floor.min(first + kept.len());
            }
        }
    }
}

/// Every game, after the same number of boxes.
struct Games<'a> {
    chain: Chain<'a>,
    now: Table<'a>,
    next: Table<'a>,
    window: usize,
    /// The most that one box can add to a total.
    reach: usize,
    opened: usize,
    /// The chance that the game is over.
    ended: f64,
    dropped: Dropped,
    /// The chances moved so far.
    work: u64,
}

impl<'a> Games<'a> {
    fn new(game: &SellerGame, chain: Chain<'a>, tables: [&'a mut [f64]; 2], window: usize) -> Self {
        let [mut now, next] = tables.map(|cells| Table { cells, totals: 0..0, live: 0..0 });
        let mut dropped = Dropped { chance: 0.0, floor: usize::MAX };
        if !game.is_over() {
            let total = index(game.opened() + game.owed());
            let start = Step { chance: 1.0, to: chain.state_of(game).asserted().unwrap_or(0), gift: 0 };
            now.clear(chain.states, total..total + 1);
            now.add(total, &[1.0], &start, &mut dropped);
        }
        let reach = longest_step(&chain, window / 2);
        Self { chain, now, next, window, reach, opened: index(game.opened()), ended: 0.0, dropped, work: 0 }
    }

    /// Past the least that a dropped game wins, no chance would be whole.
    fn can_go_on(&self) -> bool {
        !self.now.live.is_empty() && self.opened + 1 < self.dropped.floor
    }

    /// Opens a box in every game, and returns the chance that the game ends with it.
    fn open_box(&mut self) -> f64 {
        self.opened += 1;
        let Self { chain, now, next, dropped, work, .. } = self;
        let lowest = now.live.start.max(self.opened + 1);
        next.clear(chain.states, lowest..(now.live.end + self.reach).clamp(lowest, lowest + self.window));

        let faint = FAINT / f64::from(u32::try_from(chain.states).unwrap_or(u32::MAX));
        let mut ended = 0.0;
        chain.classes.each_state(|state, holding| {
            let (mut first, mut row) = now.row(state, faint, dropped);
            if let Some((&on_last_box, rest)) = row.split_first().filter(|_| first == self.opened) {
                chain.each_step(holding, true, |step| match step.gift {
                    0 => ended += on_last_box * step.chance,
                    _ => next.add(first, &[on_last_box], &step, dropped),
                });
                first += 1;
                row = rest;
            }
            if !row.is_empty() {
                chain.each_step(holding, false, |step| {
                    next.add(first, row, &step, dropped);
                    *work += row.len() as u64;
                });
            }
            *work += next.totals.len() as u64;
        });
        core::mem::swap(now, next);
        self.ended += ended;
        ended
    }

    /// Half for reaching the shortest games, and half for the rest dying out, which they do geometrically.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "from 0 to 500")]
    fn thousandths_done(&self) -> u64 {
        let died_out = libm::log((1.0 - self.ended).clamp(FAINT, 1.0)) / libm::log(FAINT);
        500 * self.opened as u64 / self.now.live.start.max(1) as u64 + (500.0 * died_out) as u64
    }

    fn drop_the_rest(mut self) -> Dropped {
        if !self.now.live.is_empty() {
            let in_use = self.chain.states * self.now.totals.len();
            self.dropped.chance += self.now.cells.iter().take(in_use).sum::<f64>();
            self.dropped.floor = self.dropped.floor.min(self.now.live.start);
        }
        self.dropped
    }
}

/// The rules have no lines, and the grid no colour that the stock lacks.
pub(super) fn odds<'a>(
    game: &SellerGame,
    storage: &'a mut [f64],
    watcher: &mut Watcher<'_>,
) -> Result<Odds<'a>, Unfinished> {
    let total = index(game.opened() + game.owed());
    let classes = Classes::of(game.terms());
    let plan = Plan::of(game.terms(), &classes);
    let no_room = NoRoom { needed: plan.storage_for(total) };
    let Rooms { patterns, mut tables, window, chances } = plan.share_out(storage, total).ok_or(no_room)?;
    let chain = Chain::new(game.terms(), classes, patterns).asserted().ok_or(no_room)?;
    let gift_rate =
        chain.gift_rate(tables.each_mut().map(|table| table.split_at_mut(chain.states).0), watcher)?;
    let mut outlook = Outlook::new(game.terms(), gift_rate > 1.0 - 1e-9, total);

    for (turtles, chance) in chances.iter_mut().enumerate().take(total + 1) {
        *chance = f64::from(game.is_over() && turtles == total);
    }
    let mut games = Games::new(game, chain, tables, window);
    while games.can_go_on() {
        outlook.note_owed(games.now.live.end - 1 - games.opened);
        let most_work = if outlook.is_hopeless(games.opened) { MOST_WORK_IF_ENDLESS } else { MOST_WORK };
        let Some(chance) = chances.get_mut(games.opened + 1).filter(|_| games.work < most_work) else {
            break;
        };
        report(watcher, (games.work / (most_work / 1000)).max(games.thousandths_done()), 1000)?;
        *chance = games.open_box();
    }

    let opened = games.opened;
    let Dropped { chance: left_out, floor } = games.drop_the_rest();
    if left_out > NEGLIGIBLE && floor < usize::MAX {
        outlook.note_owed(floor.saturating_sub(opened));
    }
    let mut chances = chances.get(..=opened).ok_or(no_room)?;
    // The last box may only have found that every game still going was too faint to follow.
    if left_out <= NEGLIGIBLE
        && let [sooner @ .., 0.0] = chances
    {
        chances = sooner;
    }
    Ok(Odds { chances, left_out, floor, gift_rate, may_never_end: outlook.may_never_end(), games: None })
}

/// The largest gift of one box, among those up to `most`. Games that get a larger one aren't followed.
fn longest_step(chain: &Chain<'_>, most: usize) -> usize {
    let mut longest = 0;
    chain.classes.each_state(|_, holding| {
        for is_last in [false, true] {
            chain.each_step(holding, is_last, |step| {
                if step.gift <= most {
                    longest = longest.max(step.gift);
                }
            });
        }
    });
    longest
}
