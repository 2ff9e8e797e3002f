//! How the count grows.

use std::f64::consts::LOG2_10;

use serde::{Deserialize, Serialize};
use ternion_core::maximus::{Army, Direction, Orders, count_limbs};

use ternion_core::text::STATEMENT_ARMIES;

use super::batch::count_each;
use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::Message;

/// The sizes of the integers that programs have.
pub const WORD_BITS: [u64; 3] = [32, 64, 128];

/// Growth is followed at least this far, so that a small N still shows the largest of those run out.
const LEAST_ARMIES: u32 = 110;
/// Past the statement's limit, each count takes long.
const LATER_POINTS: u32 = 50;
/// The steps are followed at least and at most this far.
const STEPS: [u32; 2] = [30, 1000];

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChartGrowth(pub u32);

#[derive(Serialize, Deserialize)]
pub struct Growth {
    pub armies: u32,
    /// Numbers of armies, with the bits and the digits of their counts.
    pub lengths: Vec<(u32, u64, u64)>,
    /// From army 2 on.
    pub steps: Vec<Step>,
}

/// What one more army does to the count.
#[derive(Serialize, Deserialize)]
pub struct Step {
    pub army: Army,
    /// Whether it marches against the army below it.
    pub turns: bool,
    pub factor: f64,
}

impl Task for ChartGrowth {
    type Output = Growth;

    fn activity(&self) -> Message {
        message!("activity-charting")
    }

    fn run(self, control: &Control) -> Result<Growth, Cancelled> {
        let last = self.0.max(LEAST_ARMIES);
        let later = (1..=LATER_POINTS).map(|point| (last * point).div_ceil(LATER_POINTS));
        let queries: Vec<u32> = (1..=last.min(STATEMENT_ARMIES))
            .chain(later.filter(|&armies| armies > STATEMENT_ARMIES))
            .collect();
        let (mut lengths, mut logarithms) = (Vec::new(), Vec::new());
        count_each(Orders::STATEMENT, &queries, &mut |share| control.report(share), &mut |armies, count| {
            let highest_bit =
                count.to_u64().map_or_else(|| (count.log10() * LOG2_10) as u64, |count| count.ilog2().into());
            lengths.push((armies, highest_bit + 1, count.digit_count()));
            logarithms.push(count.log10());
        })?;
        let armies: Vec<_> = (1..=self.0.clamp(STEPS[0], STEPS[1])).filter_map(Army::new).collect();
        let step = |(pair, logarithms): (&[Army], &[f64])| Step {
            army: pair[1],
            turns: Orders::STATEMENT.direction(pair[0]) != Orders::STATEMENT.direction(pair[1]),
            factor: 10_f64.powf(logarithms[1] - logarithms[0]),
        };
        let steps = armies.windows(2).zip(logarithms.windows(2)).map(step).collect();
        Ok(Growth { armies: self.0, lengths, steps })
    }
}

/// The count after each of a few armies, which march as `directions` say.
pub fn counts_under(directions: &[Direction]) -> Vec<u64> {
    let rule = |army: Army| directions[army.number() as usize - 1];
    let mut storage = vec![0; count_limbs(directions.len() as u32)];
    let mut sweep = Orders::from_fn(&rule).sweep(&mut storage);
    directions.iter().map_while(|_| sweep.advance().ok()?.to_u64()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_count_to_the_statements_limit_has_its_bits() {
        let growth = ChartGrowth(STATEMENT_ARMIES).run(&Control::default()).ok().unwrap();
        assert_eq!(growth.lengths.len(), 5000);
        for (armies, bits, _) in growth.lengths {
            assert_eq!(bits, super::super::models::right_count(armies).bits(), "{armies}");
        }
    }

    /// What the lesson says of the factors.
    #[test]
    fn an_army_doubles_the_count_and_adds_more_than_the_last_only_if_it_marches_the_same_way() {
        for orders in 0..1 << 7 {
            let way = |army: usize| [Direction::Forwards, Direction::Backwards][(orders << 1 >> army) & 1];
            let directions: Vec<_> = (0..8).map(way).collect();
            let counts = counts_under(&directions);
            let extra: Vec<_> = counts.windows(2).map(|pair| pair[1] - 2 * pair[0]).collect();
            for army in 2..8 {
                let is_against = directions[army] != directions[army - 1];
                assert_eq!(
                    extra[army - 1].cmp(&extra[army - 2]),
                    u8::from(!is_against).cmp(&0),
                    "{directions:?}"
                );
            }
        }
        let counts = counts_under(&[Direction::Forwards; 12]);
        assert_eq!(format!("{:.2}", counts[11] as f64 / counts[10] as f64), "2.73");
    }
}
