//! What can be said of a failure besides its mistake.

use super::Validity;
use crate::message;
use crate::testing::{character_name, visible};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// The numbers are right, and the lines are not.
    OneAnswerALine,
    /// Shrinking tried without each case, and the failure went away.
    OnlyTogether,
    MayShrinkFurther,
    Interrupted,
    DoesNotRepeat {
        passed: usize,
        runs: usize,
    },
    Invisible(char),
    NeverEnds,
    /// A mistake is named by its answers, and the run that is shown gave none.
    ComparedElsewhere,
    Recursion,
    OwnTest(String, Validity),
    /// The failure of the check before this one has come again.
    StillFails,
    /// It names this `.in` file, which it wasn't given.
    UsesFiles(String),
    /// It names `input.txt`.
    UsesInputTxt,
    /// It left this `.out` file empty.
    NoOutputFile(String),
}

impl Advice {
    pub(super) fn message(&self) -> Message {
        match *self {
            Self::OneAnswerALine => message!("advice-one-answer-a-line"),
            Self::OnlyTogether => message!("advice-only-together"),
            Self::MayShrinkFurther => message!("advice-may-shrink-further"),
            Self::Interrupted => message!("advice-interrupted"),
            Self::DoesNotRepeat { passed, runs } => message!("advice-does-not-repeat", passed, runs),
            Self::Invisible(character) => {
                message!(
                    "advice-invisible",
                    character = character_name(character),
                    shown = visible([character])
                )
            }
            Self::NeverEnds => message!("advice-never-ends"),
            Self::ComparedElsewhere => message!("advice-compared-elsewhere"),
            Self::Recursion => message!("advice-recursion"),
            Self::OwnTest(ref name, ref validity) => {
                let name = visible(name.chars());
                match validity {
                    Validity::Valid => message!("advice-own-test", name),
                    Validity::NotStrict(why) => {
                        message!("advice-own-test-not-strict", name, why = why.clone())
                    }
                    Validity::Disputed => message!("advice-own-test-disputed", name),
                }
            }
            Self::UsesFiles(ref name) => message!("advice-uses-files", name = &**name),
            Self::StillFails => message!("advice-still-fails"),
            Self::UsesInputTxt => message!("advice-uses-input-txt"),
            Self::NoOutputFile(ref name) => message!("advice-no-output-file", name = &**name),
        }
    }
}
