//! How the count grows.

use serde::{Deserialize, Serialize};
use ternion_core::maximus::{Army, Direction, Orders, count_limbs};

use super::batch::count_each;
use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::Message;

/// Growth is followed at least this far, so that a small N still shows the trend.
const LEAST_ARMIES: u32 = 30;
const DIGIT_POINTS: u32 = 50;
const MOST_FACTORS: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChartGrowth(pub u32);

#[derive(Serialize, Deserialize)]
pub struct Growth {
    pub armies: u32,
    /// Numbers of armies, and the digits in their counts.
    pub digits: Vec<(u32, u64)>,
    pub digits_if_all_forwards: Vec<(u32, u64)>,
    /// What each army from 2 on multiplies the count by.
    pub factors: Vec<(Army, Direction, f64)>,
}

impl Task for ChartGrowth {
    type Output = Growth;

    fn activity(&self) -> Message {
        message!("activity-charting")
    }

    fn run(self, control: &Control) -> Result<Growth, Cancelled> {
        let last = self.0.max(LEAST_ARMIES);
        let mut queries: Vec<u32> =
            (1..=DIGIT_POINTS).map(|point| (last * point).div_ceil(DIGIT_POINTS)).collect();
        queries.dedup();
        let digits = |orders, done: f32| {
            let mut points = Vec::new();
            count_each(
                orders,
                &queries,
                &mut |share| control.report(done + share / 2.0),
                &mut |armies, count| {
                    points.push((armies, count.digit_count()));
                },
            )
            .map(|()| points)
        };
        Ok(Growth {
            armies: self.0,
            digits: digits(Orders::STATEMENT, 0.0)?,
            digits_if_all_forwards: digits(Orders::ALL_FORWARDS, 0.5)?,
            factors: factors(last.min(MOST_FACTORS), control)?,
        })
    }
}

fn factors(last: u32, control: &Control) -> Result<Vec<(Army, Direction, f64)>, Cancelled> {
    let queries = (1..=last).collect::<Vec<_>>();
    let mut logarithms = Vec::new();
    count_each(Orders::STATEMENT, &queries, &mut |_| control.report(1.0), &mut |_, count| {
        logarithms.push(count.log10());
    })?;
    let factor = |(army, pair): (Army, &[f64])| {
        (army, Orders::STATEMENT.direction(army), 10_f64.powf(pair[1] - pair[0]))
    };
    Ok((2..=last).filter_map(Army::new).zip(logarithms.windows(2)).map(factor).collect())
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
