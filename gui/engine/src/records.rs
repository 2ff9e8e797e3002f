//! Lists whose entries are merged one by one, when two windows have each changed their own copy.
//!
//! Every merge has three sides: `base` is what this window started from, `mine` is what it has made of
//! that, and `theirs` is what the others have stored meanwhile.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ternion_core::Dice;
use uuid::Uuid;

/// What tells one record from another, whatever is changed in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RecordId(u64);

impl RecordId {
    pub fn random(dice: &mut Dice) -> Self {
        Self(u64::from(dice.below(u32::MAX)) << 32 | u64::from(dice.below(u32::MAX)))
    }

    /// For a record that was stored with none. Every window that reads it gives it the same.
    pub(crate) fn derived_from(description: &str) -> Self {
        Self(Uuid::new_v5(&Uuid::NAMESPACE_OID, description.as_bytes()).as_u64_pair().0)
    }

    pub(crate) fn from_hex(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }

    pub fn to_hex(self) -> String {
        format!("{:016x}", self.0)
    }
}

pub(crate) trait Mergeable: Clone + PartialEq {
    fn id(&self) -> Option<RecordId>;

    /// Two versions of one record. There is no `base` if both sides came by it separately.
    fn merged(base: Option<&Self>, mine: &Self, theirs: &Self) -> Self;
}

/// Mine if this window has changed it, and otherwise theirs.
pub(crate) fn latest<T: Clone + PartialEq>(base: Option<&T>, mine: &T, theirs: &T) -> T {
    if base == Some(mine) { theirs.clone() } else { mine.clone() }
}

/// A record goes only if one side deleted it and the other left it as it was.
pub(crate) fn merge<T: Mergeable>(base: &[T], mine: &[T], theirs: &[T]) -> Vec<T> {
    fn by_id<T: Mergeable>(records: &[T]) -> BTreeMap<Option<RecordId>, &T> {
        records.iter().map(|record| (record.id(), record)).collect()
    }
    let (base_by_id, mine_by_id) = (by_id(base), by_id(mine));
    let their_ids: BTreeSet<_> = theirs.iter().map(T::id).collect();
    let is_unchanged = |record: &T| base_by_id.get(&record.id()) == Some(&record);

    // Each record that only this window has goes in front of the next one that both have.
    let mut only_mine = Vec::new();
    let mut in_front_of = BTreeMap::new();
    for record in mine {
        if their_ids.contains(&record.id()) {
            in_front_of.insert(record.id(), std::mem::take(&mut only_mine));
        } else if !is_unchanged(record) {
            only_mine.push(record.clone());
        }
    }

    let mut merged = Vec::new();
    for record in theirs {
        merged.extend(in_front_of.remove(&record.id()).unwrap_or_default());
        match mine_by_id.get(&record.id()) {
            Some(own) => merged.push(T::merged(base_by_id.get(&record.id()).copied(), own, record)),
            None if is_unchanged(record) => {}
            None => merged.push(record.clone()),
        }
    }
    merged.append(&mut only_mine);
    merged
}
