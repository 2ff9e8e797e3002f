//! An audit in plain words. It reports chances, and accuses no one.

use super::statistics::REACH;
use super::{Audit, Conclusion, Loss, Measure, Subject};
use crate::message;
use crate::words::Message;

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
        let colour = self.claim.stock.label(self.evidence.enough.1);
        match self.evidence.conclusion() {
            Conclusion::Surprising => {
                let loss = self.loss.map_or_else(|| message!("audit-no-loss-known"), Loss::message);
                vec![
                    message!("audit-how-rare", often = how_often(self.evidence.chance())),
                    loss,
                    message!("audit-caution"),
                ]
            }
            Conclusion::Consistent => vec![message!("audit-would-have-shown", colour)],
            Conclusion::TooLittleData => vec![message!("audit-would-do", boxes, colour)],
        }
    }

    /// What each test saw, and whether that is surprising. Those that are come first.
    pub fn findings(&self) -> Vec<(Message, bool)> {
        let finding = |measure| {
            let what = self.describe(measure);
            let is_surprising = self.evidence.is_surprising(measure);
            (
                if is_surprising {
                    message!("audit-is-surprising", what)
                } else {
                    message!("audit-is-ordinary", what)
                },
                is_surprising,
            )
        };
        let mut findings: Vec<_> = self.evidence.measures.iter().map(finding).collect();
        findings.sort_by_key(|finding| !finding.1);
        findings
    }

    fn describe(&self, &Measure { subject, seen, expected, .. }: &Measure) -> Message {
        let expected = if expected < 10.0 {
            message!("verbatim", text = format!("{expected:.1}"))
        } else {
            message!("verbatim", text = expected.round() as u64)
        };
        let label = |colour| self.claim.stock.label(colour);
        match subject {
            Subject::Shares(colour) => message!("audit-shares", colour = label(colour), seen, expected),
            Subject::Pick(Some(colour)) => message!("audit-pick", colour = label(colour), seen, expected),
            Subject::Pick(None) => message!("audit-picks", seen, expected),
            Subject::Bonus(colour) => message!("audit-bonus", colour = label(colour), seen, expected),
            Subject::Repeats => message!("audit-repeats", reach = REACH, seen, expected),
        }
    }
}

impl Loss {
    fn message(self) -> Message {
        let bought = self.bought;
        let [claimed, logged] = [self.claimed, self.logged].map(|mean| format!("{mean:.1}"));
        match (100.0 * (1.0 - self.logged / self.claimed)).round() {
            percent @ 1.0.. => message!("audit-loss", bought, claimed, logged, percent = percent as u32),
            _ => message!("audit-no-loss", bought, claimed, logged),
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
