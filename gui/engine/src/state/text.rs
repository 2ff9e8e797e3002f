//! Texts in the state. A long one is stored apart and only once, so that keeping a click doesn't copy it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ternion_core::Dice;

use crate::document::Document;
use crate::records::RecordId;
use crate::task::Shared;

const LONG: usize = 32_000;

/// Comparing two is quick when they share their text, as `Arc` tests the pointers first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum KeptText {
    Here(Arc<String>),
    Apart { id: RecordId, bytes: usize },
}

impl Default for KeptText {
    fn default() -> Self {
        Self::Here(Arc::default())
    }
}

impl From<&Shared<String>> for KeptText {
    fn from(text: &Shared<String>) -> Self {
        Self::Here(Arc::clone(&text.0))
    }
}

impl From<&str> for KeptText {
    fn from(text: &str) -> Self {
        Self::Here(Arc::new(text.to_owned()))
    }
}

impl KeptText {
    /// A document that holds it, and whose Undo leads back through those `earlier`.
    pub fn open(&self, earlier: &[Self]) -> Document {
        Document::new(self.text().unwrap_or_default(), earlier.iter().filter_map(Self::text))
    }

    /// `None` while it is apart.
    pub fn text(&self) -> Option<Shared<String>> {
        match self {
            Self::Here(text) => Some(Shared(Arc::clone(text))),
            Self::Apart { .. } => None,
        }
    }

    pub const fn id(&self) -> Option<RecordId> {
        match self {
            Self::Here(_) => None,
            Self::Apart { id, .. } => Some(*id),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Here(text) => text.len(),
            Self::Apart { bytes, .. } => *bytes,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// The texts that a state names by their ids.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LongTexts(pub BTreeMap<RecordId, Arc<String>>);

impl LongTexts {
    pub(super) fn bring_back(&self, kept: &mut KeptText) {
        if let Some(text) = kept.id().and_then(|id| self.0.get(&id)) {
            *kept = KeptText::Here(Arc::clone(text));
        }
    }

    /// Gives a long text an id, unless it has one.
    pub(super) fn take_in(&mut self, kept: &KeptText, dice: &mut Dice) {
        if let KeptText::Here(text) = kept
            && text.len() > LONG
            && self.id_of(text).is_none()
        {
            self.0.insert(RecordId::random(dice), Arc::clone(text));
        }
    }

    /// Does nothing to a text that has no id.
    pub(super) fn put_apart(&self, kept: &mut KeptText) {
        if let KeptText::Here(text) = kept
            && let Some(id) = self.id_of(text)
        {
            *kept = KeptText::Apart { id, bytes: text.len() };
        }
    }

    fn id_of(&self, text: &Arc<String>) -> Option<RecordId> {
        self.0.iter().find(|(_, known)| Arc::ptr_eq(known, text)).map(|(&id, _)| id)
    }
}
