//! The whole distribution for any stock, by carrying every game's chance forward one box at a time.
//!
//! Games are filed by the state of the grid, and within that by their *total*: the boxes bought and
//! earned so far. One step of the chain then moves a whole run of totals at once, in a loop that vectorises.

use core::ops::Range;

use super::chain::{Chain, Classes, Step};
use super::{NEGLIGIBLE, Odds, Outlook};
use crate::invariant::Asserted;
use crate::turtles::SellerGame;
use crate::work::report;
use crate::{NoRoom, Unfinished, Watcher};

/// About this much chance is dropped at each box, and accounted for.
const FAINT: f64 = 1e-16;
/// Limits on the chances moved. Endless games get less, as more work would settle nothing.
const MOST_WORK: u64 = 40_000_000_000;
const MOST_WORK_IF_ENDLESS: u64 = 200_000_000;

/// The most chances in a table, and the most totals in play.
const LARGEST_TABLE: u32 = 12_000_000;
const WIDEST_WINDOW: u32 = 4096;

/// How the storage is shared out: an element a pattern, two tables, and the rest for the result.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    patterns: usize,
    states: usize,
}

impl Plan {
    /// With a lucky colour, which takes more than none.
    pub(super) const FOR_TEN_EQUAL_COLOURS: Self = Self { patterns: 20, states: 45 };

    pub(super) fn of(classes: &Classes) -> Self {
        Self { patterns: classes.patterns(), states: classes.states() }
    }

    /// How far apart the totals in play can be, if there are so many in all.
    #[expect(clippy::cast_possible_truncation, reason = "it is at most `WIDEST_WINDOW`")]
    const fn window(self, totals: usize) -> usize {
        let affordable = LARGEST_TABLE as u64 / self.states as u64;
        let widest =
            if affordable < WIDEST_WINDOW as u64 { affordable } else { WIDEST_WINDOW as u64 } as usize;
        if totals < widest { totals } else { widest }
    }

    pub(super) const fn storage_for(self, most_turtles: usize) -> usize {
        let totals = most_turtles.saturating_add(1);
        let tables = self.states.saturating_mul(2 * self.window(totals));
        tables.saturating_add(self.patterns).saturating_add(totals)
    }

    /// The window that `storage` has room for.
    const fn window_in(self, storage: usize) -> usize {
        self.window(storage.saturating_sub(self.patterns) / (2 * self.states + 1))
    }
}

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
            for (cell, chance) in self
                .cells
                .get_mut(start..start + kept.len())
                .asserted()
                .unwrap_or_default()
                .iter_mut()
                .zip(kept)
            {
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

/// The rules have no lines, and the grid no colour that the stock lacks.
pub(super) fn odds<'a>(
    game: &SellerGame,
    storage: &'a mut [f64],
    watcher: &mut Watcher<'_>,
) -> Result<Odds<'a>, Unfinished> {
    let [mut opened, total] = [game.opened(), game.opened() + game.owed()]
        .map(|boxes| usize::try_from(boxes).unwrap_or(usize::MAX));
    let classes = Classes::of(game.terms());
    let plan @ Plan { patterns, states } = Plan::of(&classes);
    let window = plan.window_in(storage.len());
    let no_room = NoRoom { needed: plan.storage_for(total) };
    let (room, storage) = storage.split_at_mut_checked(patterns).ok_or(no_room)?;
    let (one, storage) = storage.split_at_mut_checked(states.saturating_mul(window)).ok_or(no_room)?;
    let (other, chances) = storage.split_at_mut_checked(states.saturating_mul(window)).ok_or(no_room)?;
    let chain = Chain::new(game.terms(), classes, room).ok_or(no_room)?;
    let gift_rate =
        chain.gift_rate([&mut *one, &mut *other].map(|half| half.split_at_mut(states).0), watcher)?;
    let mut outlook = Outlook::new(game.terms(), gift_rate > 1.0 - 1e-9, total);
    let reach = longest_step(&chain, window / 2);

    let [mut now, mut next] = [one, other].map(|cells| Table { cells, totals: 0..0, live: 0..0 });
    let mut dropped = Dropped { chance: 0.0, floor: usize::MAX };
    chances.get_mut(..=total).ok_or(no_room)?.fill(0.0);
    if game.is_over() {
        *chances.get_mut(opened).ok_or(no_room)? = 1.0;
    } else {
        now.clear(states, total..total + 1);
        now.add(
            total,
            &[1.0],
            &Step { chance: 1.0, to: chain.state_of(game).asserted().unwrap_or(0), gift: 0 },
            &mut dropped,
        );
    }
    let (mut work, mut ended) = (0, 0.0);
    while !now.live.is_empty() && opened + 1 < dropped.floor {
        outlook.note_owed(now.live.end - 1 - opened);
        let most_work = if outlook.is_hopeless(opened) { MOST_WORK_IF_ENDLESS } else { MOST_WORK };
        let Some(chance) = chances.get_mut(opened + 1).filter(|_| work < most_work) else { break };
        report(
            watcher,
            (work / (most_work / 1000)).max(thousandths_done(opened, now.live.start, ended)),
            1000,
        )?;
        opened += 1;
        let lowest = now.live.start.max(opened + 1);
        next.clear(states, lowest..(now.live.end + reach).clamp(lowest, lowest + window));
        *chance = open_box(&chain, opened, &now, &mut next, &mut dropped, &mut work);
        ended += *chance;
        core::mem::swap(&mut now, &mut next);
    }
    if !now.live.is_empty() {
        dropped.chance += now.cells.iter().take(states * now.totals.len()).sum::<f64>();
        dropped.floor = dropped.floor.min(now.live.start);
    }
    if dropped.chance > NEGLIGIBLE && dropped.floor < usize::MAX {
        outlook.note_owed(dropped.floor.saturating_sub(opened));
    }
    Ok(Odds {
        chances: chances.get(..=opened).ok_or(no_room)?,
        left_out: dropped.chance,
        floor: dropped.floor,
        gift_rate,
        may_never_end: outlook.may_never_end(),
        games: None,
    })
}

/// Opens box number `opened` in every game, and returns the chance that the game ends with it.
fn open_box(
    chain: &Chain<'_>,
    opened: usize,
    now: &Table<'_>,
    next: &mut Table<'_>,
    dropped: &mut Dropped,
    work: &mut u64,
) -> f64 {
    let faint = FAINT / f64::from(u32::try_from(chain.states).unwrap_or(u32::MAX));
    let mut ended = 0.0;
    chain.classes.each_state(|state, holding| {
        let (mut first, mut row) = now.row(state, faint, dropped);
        if let Some((&on_last_box, rest)) = row.split_first().filter(|_| first == opened) {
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
    ended
}

/// The largest gift of one box, among those up to `most`. Games that get a larger one aren't followed.
fn longest_step(chain: &Chain<'_>, most: usize) -> usize {
    let mut longest = 0;
    chain.classes.each_state(|_, holding| {
        for is_last in [false, true] {
            chain.each_step(holding, is_last, |step| {
                longest = longest.max(step.gift * usize::from(step.gift <= most));
            });
        }
    });
    longest
}

/// Half for reaching the shortest games, and half for the rest dying out, which they do geometrically.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "from 0 to 500")]
fn thousandths_done(opened: usize, lowest_total: usize, ended: f64) -> u64 {
    let died_out = libm::log((1.0 - ended).clamp(FAINT, 1.0)) / libm::log(FAINT);
    500 * opened as u64 / lowest_total.max(1) as u64 + (500.0 * died_out) as u64
}
