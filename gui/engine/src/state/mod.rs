//! What outlives a restart. `docs/app.md` describes the file.
//!
//! The core's types may change shape; these may only gain fields that have a default.

mod autosave;
mod check;
mod merge;
mod page;
mod text;
mod update;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::message;
use crate::records::RecordId;
use crate::triples::Dealing;
use crate::turtles::{HouseRules, KeptSeller, Offer};
use crate::words::{Language, Message};
pub use autosave::{Autosave, Due, SellerNews};
pub use check::CheckSettings;
pub use page::{Earlier, KeptFile, PageState, Position};
pub use text::{KeptText, LongTexts};
pub use update::{Restored, Stored, Update};

const VERSION: u32 = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    version: u32,
    /// The keyword of the puzzle in view. It is empty on the start page.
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
    /// It is kept only for one tab of a browser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visit: Option<Box<KeptVisit>>,
}

/// A link's page, as the user has left it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptVisit {
    pub fragment: String,
    pub page: PageState,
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
            visit: None,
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

impl Settings {
    pub fn chosen_seller(&self) -> Option<RecordId> {
        self.sellers.get(self.seller)?.id
    }

    /// The chosen one stays chosen, wherever it now stands.
    pub fn take_sellers(&mut self, sellers: Vec<KeptSeller>) {
        self.seller = sellers.iter().position(|seller| seller.id == self.chosen_seller()).unwrap_or(0);
        self.sellers = sellers;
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
            1 => serde_json::from_slice(bytes).map(Self::migrated_from_version_1).map_err(damaged),
            VERSION => serde_json::from_slice(bytes).map_err(damaged),
            other => Err(Unreadable::OtherVersion(other)),
        }
    }

    fn migrated_from_version_1(mut self) -> Self {
        self.version = VERSION;
        for page in self.pages.values_mut() {
            page.check.migrate();
        }
        for (place, seller) in self.settings.sellers.iter_mut().enumerate() {
            seller.derive_ids(&place.to_string());
        }
        self
    }

    /// The ids of the texts that are stored apart.
    pub fn long_texts(&self) -> BTreeSet<RecordId> {
        self.pages.values().flat_map(PageState::texts).filter_map(KeptText::id).collect()
    }

    /// Returns whether every page has its input and its output.
    pub fn bring_back(&mut self, texts: &LongTexts) -> bool {
        self.texts_mut().for_each(|text| texts.bring_back(text));
        self.pages.values().all(|page| page.input.id().is_none() && page.output.id().is_none())
    }

    fn texts_mut(&mut self) -> impl Iterator<Item = &mut KeptText> {
        self.pages.values_mut().flat_map(PageState::texts_mut)
    }

    pub fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        Ok(serde_json::to_writer_pretty(output, self)?)
    }
}
