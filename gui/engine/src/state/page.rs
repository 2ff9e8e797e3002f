//! What is kept of one puzzle's page.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::check::CheckSettings;
use super::text::KeptText;
use crate::play::SavedGame;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageState {
    pub input: KeptText,
    /// The file that the input was opened from, or last saved to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<KeptFile>,
    /// The paths of the last inputs that were opened or saved, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub recent: Vec<String>,
    /// The seed of the next random input.
    pub seed: u32,
    #[serde(default)]
    pub check: CheckSettings,
    /// The keyword of the view that is open.
    #[serde(default)]
    pub view: String,
    #[serde(default)]
    pub game: Option<Arc<SavedGame>>,
    /// A program's, as it was pasted in Check.
    #[serde(default)]
    pub output: KeptText,
    /// Whether the output was given for some other input.
    #[serde(default)]
    pub is_output_outdated: bool,
    /// The class that was last graded, as [`Class::to_stored`](crate::class::Class::to_stored) writes it.
    #[serde(default, skip_serializing_if = "KeptText::is_empty")]
    pub grades: KeptText,
    #[serde(default)]
    pub position: Option<Position>,
    #[serde(default)]
    pub earlier: Earlier,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptFile {
    pub path: String,
    /// What it was known to hold, if the input has been edited since.
    pub unedited: Option<KeptText>,
}

/// Where in a page the user is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Position {
    pub case: usize,
    /// The replay's, in digits. `None` is its end.
    pub step: Option<String>,
    /// The replay has yet to be put at its usual start.
    pub is_replay_new: bool,
    pub lesson_step: usize,
    /// In a narrow window, the input is shown in place of the view.
    pub is_on_input: bool,
    pub is_text_folded: bool,
    /// In points, if the user has changed it.
    pub text_height: Option<u16>,
    pub random_size: Option<u32>,
    /// The keyword of the tab that is open in Buy.
    pub buy_tab: String,
    /// The audit is of a text rather than of the logged rounds.
    pub audits_text: bool,
    /// Odds goes by the chosen seller rather than the page's house rules.
    pub has_sellers_odds: bool,
}

/// What has been replaced, here or by another window, and comes back with Undo. The latest is last.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Earlier {
    pub inputs: Vec<KeptText>,
    pub outputs: Vec<KeptText>,
    pub games: Vec<Arc<SavedGame>>,
}

impl PageState {
    pub fn texts(&self) -> impl Iterator<Item = &KeptText> {
        [&self.input, &self.output, &self.grades]
            .into_iter()
            .chain(&self.earlier.inputs)
            .chain(&self.earlier.outputs)
            .chain(self.file.iter().flat_map(|file| &file.unedited))
    }

    pub(super) fn texts_mut(&mut self) -> impl Iterator<Item = &mut KeptText> {
        let unedited = self.file.iter_mut().flat_map(|file| &mut file.unedited);
        let earlier = self.earlier.inputs.iter_mut().chain(&mut self.earlier.outputs);
        [&mut self.input, &mut self.output, &mut self.grades].into_iter().chain(earlier).chain(unedited)
    }
}
