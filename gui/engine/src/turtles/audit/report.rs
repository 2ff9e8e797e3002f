//! An audit in plain words. It reports chances, and accuses no one.

use super::{Audit, Conclusion, Loss, Measure, Subject};
use crate::message;
use crate::turtles::Batch;
use crate::words::{ListOf, Message};

impl Audit {
    pub fn headline(&self) -> Message {
        let boxes = self.evidence.boxes;
        match self.evidence.conclusion() {
            Conclusion::Surprising => message!("audit-surprising", boxes),
            Conclusion::Consistent => message!("audit-consistent", boxes),
            Conclusion::TooLittleData => message!("audit-too-little", boxes),
        }
    }

    /// What the headline rests on, and what it means for the buyer.
    pub fn meaning(&self) -> Vec<Message> {
        let boxes = self.evidence.enough.0;
        let colour = self.evidence.enough.1.label();
        match self.evidence.conclusion() {
            Conclusion::Surprising => {
                let how_rare = message!("audit-how-rare", often = how_often(self.evidence.chance()));
                [how_rare]
                    .into_iter()
                    .chain(self.loss.map(Loss::message))
                    .chain([message!("audit-caution")])
                    .collect()
            }
            Conclusion::Consistent => vec![message!("audit-would-have-shown", colour)],
            Conclusion::TooLittleData => vec![message!("audit-would-do", boxes, colour)],
        }
    }

    /// What was read: `red 5, blue 500`.
    pub fn by_colour(&self) -> Message {
        let each = self
            .evidence
            .counts
            .iter()
            .map(|count| message!("audit-count", colour = count.colour.label(), boxes = count.seen));
        message!("verbatim", text = ListOf::Names.join(each))
    }

    /// What each test saw, and whether that is surprising. Those that are come first.
    pub fn findings(&self) -> Vec<(Message, bool)> {
        let finding = |measure: &Measure| {
            let what = measure.describe();
            match measure.subject {
                _ if self.evidence.is_surprising(measure) => (message!("audit-is-surprising", what), true),
                Subject::Repeats { are_clumped: true } => (message!("audit-is-clumped", what), false),
                _ => (message!("audit-is-ordinary", what), false),
            }
        };
        let mut findings: Vec<_> = self.evidence.measures.iter().map(finding).collect();
        findings.sort_by_key(|finding| !finding.1);
        findings.extend(self.evidence.is_tally.then(|| (message!("audit-no-order"), false)));
        let stocks = self.evidence.stocks;
        findings.extend((stocks > 1).then(|| (message!("audit-stocks", stocks), false)));
        findings
    }
}

impl Measure {
    fn describe(&self) -> Message {
        let Self { seen, expected, .. } = *self;
        let expected = if expected < 10.0 {
            message!("verbatim", text = format!("{expected:.1}"))
        } else {
            message!("verbatim", text = expected.round() as u64)
        };
        match &self.subject {
            Subject::Shares(colour) => message!("audit-shares", colour = colour.label(), seen, expected),
            Subject::SharesOfEachStock(colour) => {
                message!("audit-each-stock", colour = colour.label(), seen, expected)
            }
            Subject::Pick(Some(colour)) => message!("audit-pick", colour = colour.label(), seen, expected),
            Subject::Pick(None) => message!("audit-picks", seen, expected),
            Subject::Bonus(colour) => message!("audit-bonus", colour = colour.label(), seen, expected),
            Subject::Repeats { .. } => message!("audit-repeats", reach = Batch::REACH, seen, expected),
        }
    }
}

impl Loss {
    fn message(self) -> Message {
        let bought = self.bought;
        let [claimed, logged] = [self.claimed, self.logged].map(|mean| format!("{mean:.1}"));
        let how = if self.is_in_order { message!("audit-in-order") } else { message!("audit-in-shares") };
        match (100.0 * (1.0 - self.logged / self.claimed)).round() {
            percent @ 1.0.. => message!("audit-loss", how, bought, claimed, logged, percent = percent as u32),
            _ => message!("audit-no-loss", how, bought, claimed, logged),
        }
    }
}

fn how_often(chance: f64) -> Message {
    if chance < 1e-6 {
        return message!("audit-almost-never");
    }
    // Two digits are as many as the approximations deserve.
    let logs = (1.0 / chance) as u64;
    let unit = 10_u64.pow(logs.ilog10().saturating_sub(1));
    message!("audit-one-in", logs = logs / unit * unit)
}
