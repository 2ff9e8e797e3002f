//! What an audit is of.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Debt, ExportedLog, KeptSeller, LoggedRound};
use crate::task::Shared;
use crate::turtles::{Batch, BoxLog, HouseRules, LogError, LogNote, LoggedBox};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum LogSource {
    /// It is held to this claim, unless it is an export with terms of its own.
    Text(Shared<String>, HouseRules),
    Rounds(Shared<Vec<LoggedRound>>),
    /// From a link.
    Counts(BoxLog),
}

impl LogSource {
    /// An export also says what is owed.
    pub fn read(&self) -> Result<(BoxLog, Option<Debt>), LogError> {
        match self {
            Self::Text(text, _) if ExportedLog::has_terms(text) => {
                let rounds = ExportedLog::read(text, None)?.rounds;
                let log = BoxLog { notes: vec![LogNote::OwnTerms], ..BoxLog::of_rounds(&rounds) };
                Ok((log, Some(Debt::of(&rounds))))
            }
            Self::Text(text, claim) => Ok((BoxLog::read(text, claim)?, None)),
            Self::Rounds(rounds) => Ok((BoxLog::of_rounds(rounds.iter()), None)),
            Self::Counts(log) => Ok((log.clone(), None)),
        }
    }
}

impl BoxLog {
    /// Each against its own stock.
    fn of_rounds<'a>(rounds: impl IntoIterator<Item = &'a LoggedRound>) -> Self {
        let mut batches = Vec::<Batch>::new();
        for round in rounds {
            let rules = &round.terms().rules;
            let known = batches.iter().position(|batch| batch.claim.stock == rules.stock);
            let mut batch = known.map_or_else(|| Batch::new(rules.clone()), |place| batches.remove(place));
            batch.claim.clone_from(rules);
            round.boxes.iter().for_each(|&colour| batch.push(LoggedBox { colour, pick: round.lucky }));
            batches.push(batch);
        }
        Self { batches, notes: Vec::new() }
    }
}

impl KeptSeller {
    /// The text or else the rounds, or a link's counts. `None` while there are no boxes.
    pub fn to_audit(&self, is_of_text: bool) -> Option<LogSource> {
        if is_of_text && !self.typed_boxes.trim_start().is_empty() {
            Some(LogSource::Text(Shared(Arc::clone(&self.typed_boxes)), self.rules.clone()))
        } else if let Some(sent) = &self.sent {
            sent.counts.clone().map(LogSource::Counts)
        } else {
            let rounds = Some(self.rounds()).filter(|_| !is_of_text && self.rounds().next().is_some())?;
            Some(LogSource::Rounds(Shared::new(rounds.cloned().collect())))
        }
    }
}
