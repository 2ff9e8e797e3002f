//! The answer to one query in full, and to many in brief.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ternion_core::maximus::Orders;

use super::batch::count_each;
use super::explain::{CountExplainer, reason};
use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::Message;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountMoves(pub u32);

#[derive(Serialize, Deserialize)]
pub struct Count {
    pub armies: u32,
    pub digits: String,
    shifts: Option<[String; 2]>,
}

impl Count {
    pub fn reason(&self) -> Message {
        reason(self.armies, self.shifts.as_ref())
    }
}

impl Task for CountMoves {
    type Output = Count;

    fn activity(&self) -> Message {
        message!("activity-counting")
    }

    fn run(self, control: &Control) -> Result<Count, Cancelled> {
        let armies = self.0;
        let mut digits = String::new();
        let mut explainer = CountExplainer::default();
        count_each(Orders::STATEMENT, &[armies], &mut |share| control.report(share), &mut |_, count| {
            digits = count.to_string();
        })?;
        explainer.prepare(&[armies]);
        Ok(Count { armies, digits, shifts: explainer.shifts(armies) })
    }
}

/// Short answers for the rows in view, so that a long table costs no more than a short one.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SummariseCounts(pub Vec<u32>);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct CountSummary {
    pub digits: u64,
    /// If it fits.
    pub value: Option<u64>,
}

impl Task for SummariseCounts {
    type Output = BTreeMap<u32, CountSummary>;

    fn activity(&self) -> Message {
        message!("activity-filling-the-table")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        let mut summaries = BTreeMap::new();
        count_each(Orders::STATEMENT, &self.0, &mut |share| control.report(share), &mut |armies, count| {
            summaries.insert(armies, CountSummary { digits: count.digit_count(), value: count.to_u64() });
        })?;
        Ok(summaries)
    }
}
