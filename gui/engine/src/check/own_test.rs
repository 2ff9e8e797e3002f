//! A test that the user brought.

use crate::message;
use crate::reading::ReadOptions;
use crate::solve::{SolveError, answers_to};
use crate::testing::{Ceiling, InputSize, Judge, TestInput, Tester, fault, lines};
use crate::words::Message;

pub struct OwnTest {
    /// `None` for the input that the last check failed on.
    pub name: Option<String>,
    pub input: TestInput,
    pub expected: String,
    pub validity: Validity,
}

/// Whether Ternion would have made such a test itself. If not, a failure on it is shown as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Validity {
    Valid,
    /// With the rule that it breaks.
    NotStrict(Message),
    /// Its own answers are not Ternion's.
    Disputed,
}

impl OwnTest {
    /// `answers` are used if there are any, and Ternion's if not.
    pub fn new(
        tester: &dyn Tester,
        name: Option<String>,
        text: String,
        answers: Option<String>,
    ) -> Result<Self, Message> {
        let strictly = answers_to(ReadOptions::of_tester(tester), &text);
        let broken_rule = strictly.as_ref().err().map(SolveError::message);
        let strictly = strictly.ok();
        if let Some((judge, _)) = tester.other_format().filter(|_| strictly.is_none())
            && answers_to(ReadOptions::new(tester.puzzle(), Some(judge)), &text).is_ok()
        {
            return Err(if judge == Judge::Luogu {
                message!("own-test-luogu")
            } else {
                message!("own-test-not-luogu")
            });
        }
        let measured = strictly.as_ref().and_then(|_| tester.lightened(&text, Ceiling::NONE));
        let ours = strictly.map_or_else(|| answers_to(ReadOptions::forgiving(tester.puzzle()), &text), Ok);
        let (expected, is_disputed) = match (answers, ours) {
            (Some(theirs), ours) => {
                let is_disputed = ours.is_ok_and(|ours| fault(&ours, &theirs).is_some());
                (theirs, is_disputed)
            }
            (None, ours) => (ours.map_err(|error| error.message())?, false),
        };
        let validity = match (is_disputed, &measured) {
            (true, _) => Validity::Disputed,
            (false, None) => Validity::NotStrict(broken_rule.unwrap_or_else(|| message!("own-test-no-case"))),
            (false, Some(_)) => Validity::Valid,
        };
        let size = InputSize { cases: lines(&expected).count(), items: text.len(), magnitude: 0 };
        let input = measured.filter(|_| !is_disputed).unwrap_or(TestInput { text, size });
        Ok(Self { name, input, expected, validity })
    }

    pub fn warning(&self) -> Option<Message> {
        let name = self.name.as_deref().filter(|_| self.validity == Validity::Disputed)?;
        Some(message!("own-test-disputed", name))
    }
}
