//! What the user has asked to run. It is never run unasked.

use serde::{Deserialize, Serialize};

use crate::check::{DEFAULT_MEGABYTES, DEFAULT_TIMEOUT};
use crate::testing::Judge;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CheckSettings {
    /// A path, or a command line with a shell's quotes and none of its other powers.
    pub program: String,
    /// One a line, in files from when they had a field of their own.
    arguments: String,
    pub seed: u32,
    /// `None` for the puzzle's default.
    pub cases: Option<u32>,
    pub timeout_seconds: u32,
    pub megabytes: u32,
    /// The name of the `.in` and `.out` files, or blank.
    pub files: String,
    pub judge: Judge,
}

impl Default for CheckSettings {
    fn default() -> Self {
        Self {
            program: String::new(),
            arguments: String::new(),
            seed: 1,
            cases: None,
            timeout_seconds: DEFAULT_TIMEOUT.as_secs() as u32,
            megabytes: DEFAULT_MEGABYTES,
            files: String::new(),
            judge: Judge::default(),
        }
    }
}

impl CheckSettings {
    /// Moves stored arguments onto the command line.
    pub(super) fn migrate(&mut self) {
        let arguments = self.arguments.lines().filter(|line| !line.is_empty());
        let words = [self.program.trim().trim_matches('"')].into_iter().chain(arguments);
        if !self.arguments.is_empty() {
            self.program = shlex::Quoter::new().allow_nul(true).join(words).unwrap_or_default();
            self.arguments.clear();
        }
    }
}
