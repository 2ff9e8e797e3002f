//! Whether the boxes that a seller opened fit the stock that they claim. `docs/buying.md` has the method.

mod counts;
mod loss;
mod report;
mod statistics;

use serde::{Deserialize, Serialize};
use ternion_core::Watcher;

use super::{Batch, BoxLog, Debt, LogError, LogNote, LogSource};
use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::Message;
pub use loss::Loss;
pub use statistics::{Evidence, Measure, Subject};

/// A log is surprising if an honest stock gives one as odd less often than this, over all the tests.
const SURPRISING: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Surprising,
    Consistent,
    /// Nothing is surprising, but a plain shortfall could well have gone unseen.
    TooLittleData,
}

#[derive(Serialize, Deserialize)]
pub struct Audit {
    pub notes: Vec<LogNote>,
    pub evidence: Evidence,
    /// Only for a surprising log, where there is a mean to compare.
    pub loss: Option<Loss>,
}

impl Audit {
    /// `bought` is the purchase for which a loss is worked out, from the stock that most boxes came from.
    pub fn new(log: &BoxLog, bought: u32, watcher: &mut Watcher<'_>) -> Result<Self, Cancelled> {
        let evidence = Evidence::weigh(log);
        let is_arranged = evidence.measures.iter().any(|measure| {
            matches!(measure.subject, Subject::Repeats { .. }) && evidence.is_surprising(measure)
        });
        // Counts alone would understate what an arrangement costs.
        let has_a_loss = |batch: &&Batch| {
            evidence.conclusion() == Conclusion::Surprising
                && !(is_arranged && batch.first_boxes().is_empty())
        };
        let loss = match log.batches.iter().max_by_key(|batch| batch.boxes()).filter(has_a_loss) {
            Some(batch) => Loss::of(batch, bought, watcher)?,
            None => None,
        };
        Ok(Self { notes: log.notes.clone(), evidence, loss })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AuditLog {
    pub source: LogSource,
    pub bought: u32,
}

impl Task for AuditLog {
    type Output = Result<(Audit, Option<Debt>), LogError>;

    fn activity(&self) -> Message {
        message!("activity-auditing")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        match self.source.read() {
            Ok((log, debt)) => {
                Ok(Ok((Audit::new(&log, self.bought, &mut |share| control.report(share))?, debt)))
            }
            Err(error) => Ok(Err(error)),
        }
    }
}
