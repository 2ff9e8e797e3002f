//! Whether the boxes that a seller opened fit the stock that they claim. `docs/buying.md` has the method.

mod cells;
mod log;
mod loss;
mod remarks;
mod report;
mod statistics;

use serde::{Deserialize, Serialize};
use ternion_core::Watcher;

use super::HouseRules;
use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;
pub(super) use cells::columns;
pub use log::{BoxLog, LoggedBox};
pub use loss::Loss;
pub use remarks::{LogError, LogNote, MOST_LOG_BYTES};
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
    pub claim: HouseRules,
    pub notes: Vec<LogNote>,
    pub evidence: Evidence,
    /// Only for a surprising log, under rules that have a mean.
    pub loss: Option<Loss>,
}

impl Audit {
    /// `bought` is the purchase for which a loss is worked out.
    pub fn new(
        log: &BoxLog,
        claim: HouseRules,
        bought: u32,
        watcher: &mut Watcher<'_>,
    ) -> Result<Self, Cancelled> {
        let evidence = Evidence::weigh(&log.boxes, &claim);
        let is_surprising = evidence.conclusion() == Conclusion::Surprising;
        let loss = if is_surprising { Loss::of(&log.boxes, &claim, bought, watcher)? } else { None };
        Ok(Self { claim, notes: log.notes.clone(), evidence, loss })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum LogSource {
    Text(Shared<String>),
    Read(Shared<BoxLog>),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AuditLog {
    pub source: LogSource,
    pub claim: HouseRules,
    pub bought: u32,
}

impl Task for AuditLog {
    type Output = Result<Audit, LogError>;

    fn activity(&self) -> Message {
        message!("activity-auditing")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        let log = match self.source {
            LogSource::Text(text) => BoxLog::read(&text, &self.claim).map(Shared::new),
            LogSource::Read(log) => Ok(log),
        };
        match log {
            Ok(log) => Audit::new(&log, self.claim, self.bought, &mut |share| control.report(share)).map(Ok),
            Err(error) => Ok(Err(error)),
        }
    }
}
