//! The whole distribution for the ten equal digits, by carrying every game's chance forward one box at a time.
//!
//! Games are filed by their *total*: the boxes bought and earned so far. A game whose total equals the
//! boxes opened is over. Totals never fall, so working from the highest down needs no second table.

use super::digit_chain::{Chain, STATES};
use super::{Odds, Outlook};
use crate::turtles::Seller;
use crate::work::report;
use crate::{NoRoom, Unfinished, Watcher};

/// The storage for one total: its final chance, and a chance for each state of the grid.
pub(super) const ROW: usize = 1 + STATES;

/// A total with less chance than this, at either end of those in play, is dropped and accounted for.
const FAINT: f64 = 1e-20;
/// Limits on the rows carried forward. Endless games get less, as more work would settle nothing.
const MOST_WORK: u64 = 30_000_000;
const MOST_WORK_IF_ENDLESS: u64 = 1_000_000;
/// How far past the purchase such games are followed. Else one huge gift would put all totals up to it in play.
const MOST_GIFTS_IF_ENDLESS: usize = 10_000;

struct Table<'a> {
    rows: &'a mut [[f64; STATES]],
    /// The totals in play. Rows outside them hold nothing that means anything.
    live: core::ops::Range<usize>,
    left_out: f64,
    /// The highest total reached, even if it has no row.
    highest: usize,
    /// The lowest total that had no row.
    floor: usize,
}

pub(super) fn odds<'a>(
    chain: &Chain,
    seller: &Seller,
    bought: usize,
    storage: &'a mut [f64],
    watcher: &mut Watcher<'_>,
) -> Result<Odds<'a>, Unfinished> {
    let no_room = NoRoom { needed: Odds::storage_for(bought) };
    let gift_rate = chain.gift_rate();
    let is_generous = gift_rate > 1.0 - 1e-9;
    let followed = if is_generous { bought.saturating_add(MOST_GIFTS_IF_ENDLESS) } else { usize::MAX };
    let (chances, rows) = storage.split_at_mut((storage.len() / ROW).min(followed));
    let rows = rows.as_chunks_mut().0.get_mut(..chances.len()).ok_or(no_room)?;
    let mut table = Table { rows, live: bought..bought, left_out: 0.0, highest: 0, floor: usize::MAX };
    if bought > 0 {
        table.add(bought, 0, 1.0);
    }
    *chances.first_mut().ok_or(no_room)? = f64::from(bought == 0);
    let mut outlook = Outlook::new(seller, is_generous, bought);
    let (mut opened, mut work) = (0, 0);
    while !table.live.is_empty() {
        outlook.note_owed(table.highest.saturating_sub(opened));
        let most_work = if outlook.is_hopeless(opened) { MOST_WORK_IF_ENDLESS } else { MOST_WORK };
        let Some(chance) = chances.get_mut(opened + 1).filter(|_| work < most_work) else { break };
        report(watcher, work, most_work)?;
        work += table.live.len() as u64;
        opened += 1;

        *chance = table.open_box(chain, opened);
        table.trim();
    }
    outlook.note_owed(table.highest.saturating_sub(opened));
    let left_out = table.left_out + table.live_rows().flatten().sum::<f64>();
    let chances = chances.get(..=opened).ok_or(no_room)?;
    let floor = table.live.clone().next().unwrap_or(usize::MAX).min(table.floor);
    Ok(Odds { chances, left_out, floor, gift_rate, may_never_end: outlook.may_never_end(), games: None })
}

impl Table<'_> {
    fn live_rows(&self) -> impl Iterator<Item = &[f64; STATES]> {
        self.rows.get(self.live.clone()).unwrap_or_default().iter()
    }

    /// Opens box number `opened` in every game, and returns the chance that the game ends with it.
    fn open_box(&mut self, chain: &Chain, opened: usize) -> f64 {
        let mut ended = 0.0;
        for total in self.live.clone().rev() {
            let Some(row) = self.rows.get_mut(total).map(|row| core::mem::replace(row, [0.0; STATES])) else {
                continue;
            };
            let is_last = total == opened;
            let steps = if is_last { &chain.last } else { &chain.usual };
            for (chance, steps) in row.iter().zip(steps).filter(|&(&chance, _)| chance > 0.0) {
                for step in steps.iter().take_while(|step| step.colours > 0) {
                    if is_last && step.gift == 0 {
                        ended += chance * step.chance();
                    } else {
                        let gift = usize::try_from(step.gift).unwrap_or(usize::MAX);
                        self.add(total.saturating_add(gift), step.to.into(), chance * step.chance());
                    }
                }
            }
        }
        ended
    }

    #[inline]
    fn add(&mut self, total: usize, state: usize, chance: f64) {
        self.highest = self.highest.max(total);
        if total >= self.live.end
            && let Some(new_rows) = self.rows.get_mut(self.live.end..total.saturating_add(1))
        {
            new_rows.fill([0.0; STATES]);
            self.live.end += new_rows.len();
        }
        if total >= self.rows.len() {
            self.floor = self.floor.min(total);
        }
        *self.rows.get_mut(total).and_then(|row| row.get_mut(state)).unwrap_or(&mut self.left_out) += chance;
    }

    fn trim(&mut self) {
        for take_end in [Iterator::next, DoubleEndedIterator::next_back] {
            let mut rest = self.live.clone();
            while let Some(row) = take_end(&mut rest).and_then(|total| self.rows.get(total))
                && let chance @ ..FAINT = row.iter().sum::<f64>()
            {
                self.left_out += chance;
                self.live = rest.clone();
            }
        }
    }
}
