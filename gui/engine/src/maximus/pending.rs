//! Queries that have been read, and wait to be answered together.

use std::io::{self, Write};

use ternion_core::Watcher;

use super::batch::write_counts;
use super::explain::CountExplainer;
use crate::explainer::write_reason;
use crate::task::Cancelled;

pub(crate) struct PendingQueries {
    queries: Vec<u32>,
    explainer: Option<CountExplainer>,
}

impl PendingQueries {
    pub(crate) fn new(has_reasons: bool) -> Self {
        Self { queries: Vec::new(), explainer: has_reasons.then(CountExplainer::default) }
    }

    pub(crate) fn push(&mut self, armies: u32) {
        self.queries.push(armies);
    }

    pub(crate) fn answer(
        &mut self,
        output: &mut dyn Write,
        watcher: &mut Watcher<'_>,
    ) -> Result<io::Result<()>, Cancelled> {
        let queries = std::mem::take(&mut self.queries);
        if let Some(explainer) = &mut self.explainer {
            explainer.prepare(&queries);
        }
        write_counts(&queries, output, watcher, |armies, output| {
            let mut reasons = self.explainer.iter().flat_map(|explainer| explainer.reasons(armies));
            reasons.try_for_each(|reason| write_reason(&reason, output))
        })
    }
}
