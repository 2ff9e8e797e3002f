//! What outlives a restart. `docs/app.md` describes the file.
//!
//! The core's types may change shape; these may only gain fields that have a default.

mod autosave;
mod check;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::message;
use crate::play::SavedGame;
use crate::triples::Dealing;
use crate::turtles::{HouseRules, KeptSeller, Offer};
use crate::words::{Language, Message};
pub use autosave::{Autosave, Due};
pub use check::CheckSettings;

const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    version: u32,
    /// The keyword of the puzzle in view.
    pub page: String,
    pub theme: Theme,
    /// `None` follows the system.
    #[serde(default)]
    pub language: Option<Language>,
    pub zoom: f32,
    #[serde(default)]
    pub window: Option<WindowSize>,
    pub pages: BTreeMap<String, PageState>,
    pub settings: Settings,
}

impl Default for State {
    fn default() -> Self {
        Self {
            version: VERSION,
            page: String::new(),
            theme: Theme::System,
            language: None,
            zoom: 1.0,
            window: None,
            pages: BTreeMap::default(),
            settings: Settings::default(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// In the system's points, whatever the zoom. The size is the one from before it was maximised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
}

/// Comparing two is quick when they share their text, as `Arc` tests the pointers first.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageState {
    pub input: Arc<String>,
    /// The seed of the next random input.
    pub seed: u32,
    #[serde(default)]
    pub check: CheckSettings,
    /// The keyword of the view that is open.
    #[serde(default)]
    pub view: String,
    #[serde(default)]
    pub game: Option<Arc<SavedGame>>,
}

/// What belongs to one puzzle's page alone.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub house_rules: HouseRules,
    pub offers: [Offer; 2],
    pub dealing: Dealing,
    pub sellers: Vec<KeptSeller>,
    /// The place of the one in view.
    pub seller: usize,
}

impl Default for Settings {
    fn default() -> Self {
        let offers = [Offer { boxes: 2, price: 10.0 }, Offer { boxes: 9, price: 45.0 }];
        Self {
            house_rules: HouseRules::default(),
            offers,
            dealing: Dealing::default(),
            sellers: Vec::new(),
            seller: 0,
        }
    }
}

/// Why stored bytes give no state.
#[derive(Debug)]
pub enum Unreadable {
    Damaged(io::Error),
    OtherVersion(u32),
}

impl Unreadable {
    pub fn message(&self) -> Message {
        match *self {
            Self::Damaged(ref error) => message!("system-error", error),
            Self::OtherVersion(found) => message!("state-other-version", found, known = VERSION),
        }
    }
}

impl State {
    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let damaged = |error: serde_json::Error| Unreadable::Damaged(error.into());
        match serde_json::from_slice::<Header>(bytes).map_err(damaged)?.version {
            VERSION => {
                let mut state: Self = serde_json::from_slice(bytes).map_err(damaged)?;
                state.pages.values_mut().for_each(|page| page.check.migrate());
                Ok(state)
            }
            other => Err(Unreadable::OtherVersion(other)),
        }
    }

    pub fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        Ok(serde_json::to_writer_pretty(output, self)?)
    }
}
