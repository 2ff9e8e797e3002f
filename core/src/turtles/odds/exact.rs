//! The whole distribution for any stock, by carrying every game's chance forward one box at a time.

use super::chain::{Chain, Classes, Singles};
use super::forecast::Forecast;
use super::plan::{Plan, Rooms};
use super::table::{Dropped, Table};
use super::{NEGLIGIBLE, Odds, Outlook, index, simulation};
use crate::invariant::Asserted;
use crate::turtles::SellerGame;
use crate::vectors::{Level, Vectors, with_vectors};
use crate::work::report;
use crate::{NoRoom, Unfinished, Watcher};

/// Work is counted in chances moved. After this much, a forecast of the rest is worth its own cost.
const WORK_BEFORE_A_FORECAST: u64 = 100_000_000;
/// Past these, simulating takes over. Games that can't be followed to their end get less, as they have no mean.
const MOST_WORK: u64 = 60_000_000_000;
const MOST_WORK_WITHOUT_A_MEAN: u64 = 5_000_000_000;
/// Once endless games have had this much, more would settle nothing.
const MOST_WORK_IF_HOPELESS: u64 = 200_000_000;

/// Every game, after the same number of boxes.
struct Games<'a, 'game> {
    chain: Chain<'game>,
    now: Table<'a>,
    next: Table<'a>,
    /// Up to `opened`, the chance of winning so many turtles. Beyond it, that of each live total.
    chances: &'a mut [f64],
    window: usize,
    /// The most that one box can add to a total.
    reach: usize,
    /// A total with less chance than this is dropped, and accounted for.
    faint: f64,
    opened: usize,
    /// The chance that the game is over.
    ended: f64,
    dropped: Dropped,
    work: u64,
}

impl<'a, 'game> Games<'a, 'game> {
    fn new(
        game: &SellerGame,
        chain: Chain<'game>,
        tables: [&'a mut [f64]; 2],
        window: usize,
        chances: &'a mut [f64],
    ) -> Self {
        let total = index(game.opened() + game.owed());
        for (turtles, chance) in chances.iter_mut().enumerate().take(total + 1) {
            *chance = f64::from(turtles == total);
        }
        let [mut now, next] = tables.map(|cells| Table { cells, totals: total..total + 1, live: 0..0 });
        let mut dropped = Dropped { chance: 0.0, floor: usize::MAX };
        if !game.is_over() {
            now.rows(0..chain.states).fill(0.0);
            now.add(chain.state_of(game).asserted().unwrap_or(0), total, 1.0, &mut dropped);
            now.live = now.totals.clone();
        }
        // A large chain can afford few boxes, so each may drop more.
        let states = f64::from(u32::try_from(chain.states).unwrap_or(u32::MAX));
        Self {
            reach: chain.longest_step(window / 2),
            faint: (1e-19 * states).max(4e-18),
            opened: index(game.opened()),
            chain,
            now,
            next,
            chances,
            window,
            ended: 0.0,
            dropped,
            work: 0,
        }
    }

    /// Past the least that a dropped game wins, no chance would be whole.
    fn can_go_on(&self) -> bool {
        !self.now.live.is_empty() && self.opened + 1 < self.dropped.floor
    }

    #[inline(always)]
    fn open_box(&mut self, vectors: impl Vectors) {
        self.opened += 1;
        let Self { chain, now, next, dropped, chances, .. } = self;
        let end = (now.live.end + self.reach).min(now.live.start + self.window).min(chances.len());
        next.totals = now.live.start..end;
        let sums = chances.get_mut(next.totals.clone()).asserted().unwrap_or_default();
        sums.fill(0.0);
        let mut ended = 0.0;
        let mut settle = |next: &mut Table<'_>, singles: &Singles, dropped: &mut Dropped| {
            if next.totals.start == self.opened {
                ended += check_last_boxes(chain, next, singles, dropped);
            }
            let first = chain.state(singles.pattern, 0);
            for state in first..first + usize::from(singles.states()) {
                sums.iter_mut().zip(next.rows(state..state + 1)).for_each(|(sum, cell)| *sum += *cell);
            }
        };
        chain.classes.each_pattern(
            #[inline(always)]
            |singles| {
                let first = chain.state(singles.pattern, 0);
                next.rows(first..first + usize::from(singles.states())).fill(0.0);
                chain.each_arrival(
                    singles,
                    #[inline(always)]
                    |steps, landing| next.gather(vectors, now, (steps, landing), dropped),
                );
                if singles.count > 0 {
                    settle(next, singles, dropped);
                }
            },
        );
        // The empty pattern comes last, as nine different colours lead to it.
        settle(next, &Singles::default(), dropped);

        self.work += (chain.steps() as u64).saturating_mul(now.live.len() as u64);
        core::mem::swap(now, next);
        self.drop_faint_totals();
        if let Some(chance) = self.chances.get_mut(self.opened).asserted() {
            *chance = ended;
        }
        self.ended += ended;
    }

    fn drop_faint_totals(&mut self) {
        let mut live = self.now.totals.clone();
        let faint = |total: usize| self.chances.get(total).copied().filter(|&chance| chance < self.faint);
        while let Some(chance) = live.clone().next().and_then(faint) {
            self.dropped.chance += chance;
            live.start += 1;
        }
        let mut end = live.end;
        while (live.start..end).next_back().and_then(faint).is_some() {
            end -= 1;
        }
        // Whole vectors are quicker than fewer totals.
        end = live.end.min(live.start + (end - live.start).next_multiple_of(4));
        self.dropped.chance +=
            self.chances.get(end..live.end).asserted().unwrap_or_default().iter().sum::<f64>();
        live.end = end;
        self.now.live = live;
    }

    /// Half for reaching the shortest games, and half for the rest dying out, which they do geometrically.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "from 0 to 500")]
    fn thousandths_done(&self) -> u64 {
        let died_out = libm::log((1.0 - self.ended).clamp(f64::EPSILON, 1.0)) / libm::log(f64::EPSILON);
        500 * self.opened as u64 / self.now.live.start.max(1) as u64 + (500.0 * died_out) as u64
    }

    fn is_too_long(
        &self,
        game: &SellerGame,
        gift_rate: f64,
        watcher: &mut Watcher<'_>,
    ) -> Result<bool, Unfinished> {
        let forecast = Forecast::of(game, gift_rate, self.chances.len(), watcher)?;
        let most_work = if forecast.has_an_end { MOST_WORK } else { MOST_WORK_WITHOUT_A_MEAN };
        Ok(forecast.totals.saturating_mul(self.chain.steps() as u64) > most_work)
    }

    fn into_odds(self, gift_rate: f64, mut outlook: Outlook) -> Odds<'a> {
        let Dropped { chance: mut left_out, mut floor } = self.dropped;
        if !self.now.live.is_empty() {
            left_out +=
                self.chances.get(self.now.live.clone()).asserted().unwrap_or_default().iter().sum::<f64>();
            floor = floor.min(self.now.live.start);
        }
        if left_out > NEGLIGIBLE && floor < usize::MAX {
            outlook.note_owed(floor.saturating_sub(self.opened));
        }
        let mut chances = self.chances.get(..=self.opened).asserted().unwrap_or_default();
        // The last boxes may only have found that every game still going was too faint to follow.
        while left_out <= NEGLIGIBLE
            && let [sooner @ .., 0.0] = chances
        {
            chances = sooner;
        }
        Odds { chances, left_out, floor, gift_rate, may_never_end: outlook.may_never_end(), games: None }
    }
}

/// Checks the grids whose last box has just been opened, which are in the first column. Returns the chance that
/// they earn nothing, and so end.
#[inline(always)]
fn check_last_boxes(
    chain: &Chain<'_>,
    table: &mut Table<'_>,
    singles: &Singles,
    dropped: &mut Dropped,
) -> f64 {
    let mut ended = 0.0;
    for pairs in 0..singles.states() {
        let state = chain.state(singles.pattern, pairs);
        let chance = table.rows(state..state + 1).first_mut().map_or(0.0, core::mem::take);
        // An empty grid has been checked already.
        match if state == 0 { 0 } else { chain.gift_for(singles.count, pairs) } {
            0 => ended += chance,
            gift => {
                let total = table.totals.start.saturating_add(gift);
                table.add(chain.state(singles.pattern, 0), total, chance, dropped);
            }
        }
    }
    ended
}

/// The rules have no lines, and the grid no colour that the stock lacks. It simulates from `seed` if exact
/// work would be too long.
pub(super) fn odds<'a>(
    game: &SellerGame,
    seed: u64,
    storage: &'a mut [f64],
    watcher: &mut Watcher<'_>,
) -> Result<Odds<'a>, Unfinished> {
    let total = index(game.opened() + game.owed());
    let classes = Classes::of(game.terms());
    let plan = Plan::of(game.terms(), &classes);
    let no_room = NoRoom { needed: plan.storage_for(total) };
    let Rooms { patterns, mut tables, window, chances } = plan.share_out(storage, total).ok_or(no_room)?;
    let chain = Chain::new(game.terms(), classes, patterns);
    let gift_rate =
        chain.gift_rate(tables.each_mut().map(|table| table.split_at_mut(chain.states).0), watcher)?;
    let mut outlook = Outlook::new(game.terms(), gift_rate > 1.0 - 1e-9, total);

    let mut games = Games::new(game, chain, tables, window, chances);
    let level = Level::best();
    let mut has_forecast = false;
    while games.can_go_on() {
        outlook.note_owed(games.now.live.end - 1 - games.opened);
        if outlook.is_hopeless(games.opened) && games.work > MOST_WORK_IF_HOPELESS {
            break;
        }
        let is_time = games.work > WORK_BEFORE_A_FORECAST && !core::mem::replace(&mut has_forecast, true);
        if games.work > MOST_WORK || is_time && games.is_too_long(game, gift_rate, watcher)? {
            return simulation::odds(game, seed, Some(gift_rate), games.chances, watcher);
        }
        report(watcher, (games.work / (MOST_WORK / 1000)).max(games.thousandths_done()), 1000)?;
        with_vectors!(level, vectors => games.open_box(vectors));
    }
    Ok(games.into_odds(gift_rate, outlook))
}
