//! A test that the user brought.

use super::examiner::jury_answers;
use crate::message;
use crate::reading::{Judge, ReadOptions};
use crate::solve::answers_to;
use crate::trial::{Ceiling, InputSize, TestInput, Tester, fault, lines};
use crate::words::Message;

pub struct OwnTest {
    pub name: String,
    pub input: TestInput,
    pub expected: String,
    pub standing: Standing,
}

/// Whether Ternion would have made such a test itself. If not, a failure on it is shown as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Valid,
    NotStrict,
    /// Its own answers are not Ternion's.
    Disputed,
}

impl OwnTest {
    /// `answers` are used if there are any, and Ternion's if not.
    pub fn new(
        tester: &dyn Tester,
        name: String,
        text: String,
        answers: Option<String>,
    ) -> Result<Self, Message> {
        let strictly = jury_answers(tester, &text).ok();
        if let Some((judge, _)) = tester.other_format().filter(|_| strictly.is_none())
            && answers_to(ReadOptions::strict(tester.read_options().syntax, judge), &text).is_ok()
        {
            return Err(if judge == Judge::Luogu {
                message!("own-test-luogu")
            } else {
                message!("own-test-not-luogu")
            });
        }
        let measured = strictly.as_ref().and_then(|_| tester.lightened(&text, Ceiling::NONE));
        let ours =
            strictly.map_or_else(|| answers_to(ReadOptions::new(tester.read_options().syntax), &text), Ok);
        let (expected, is_disputed) = match (answers, ours) {
            (Some(theirs), ours) => {
                let is_disputed = ours.is_ok_and(|ours| fault(&ours, &theirs).is_some());
                (theirs, is_disputed)
            }
            (None, ours) => (ours.map_err(|error| error.message())?, false),
        };
        let standing = match (is_disputed, &measured) {
            (true, _) => Standing::Disputed,
            (false, None) => Standing::NotStrict,
            (false, Some(_)) => Standing::Valid,
        };
        let size = InputSize { cases: lines(&expected).count(), items: text.len(), magnitude: 0 };
        let input = measured.filter(|_| !is_disputed).unwrap_or(TestInput { text, size });
        Ok(Self { name, input, expected, standing })
    }

    pub fn warning(&self) -> Option<Message> {
        (self.standing == Standing::Disputed).then(|| message!("own-test-disputed", name = &*self.name))
    }
}
