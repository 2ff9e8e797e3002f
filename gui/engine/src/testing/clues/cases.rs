//! What the search for clues needs to know of a puzzle.

use std::hash::Hash;

use ternion_core::Dice;

use crate::words::Message;

/// Something that a case has more or less of.
#[derive(Clone, Copy)]
pub struct Trait<N> {
    pub name: N,
    pub amount: usize,
    pub kind: TraitKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TraitKind {
    Feature,
    /// Almost any bug needs a case of some size, so this tells something only if most larger cases fail.
    Size,
}

impl<N> Trait<N> {
    pub fn flag(name: N, has: bool) -> Self {
        Self::count(name, has.into())
    }

    pub const fn count(name: N, amount: usize) -> Self {
        Self { name, amount, kind: TraitKind::Feature }
    }

    pub const fn size(name: N, amount: usize) -> Self {
        Self { name, amount, kind: TraitKind::Size }
    }
}

/// One puzzle's cases. Every one that it makes is strictly valid.
pub trait Cases {
    type Case: Clone + Eq + Hash + 'static;
    type TraitName: Copy;

    const MOST_IN_A_RUN: usize;
    /// It chooses the word for its cases in the catalogue.
    const NOUN: &str;

    fn cases_in(&self, input: &str) -> Vec<Self::Case>;

    fn input(&self, cases: &[Self::Case]) -> String;

    fn answer(&self, case: &Self::Case) -> String;

    /// What makes a program slow on it.
    fn load(&self, case: &Self::Case) -> usize;

    /// Mostly small, so that each lacks many traits.
    fn sample(&self, dice: &mut Dice) -> Self::Case;

    /// One small change, and how to say it. The words complete "With …, it is right".
    fn varied(&self, case: &Self::Case, dice: &mut Dice) -> (Self::Case, Message);

    /// The same list for every case, the simplest first.
    fn traits(&self, case: &Self::Case) -> Vec<Trait<Self::TraitName>>;

    /// It completes "Every case that it got wrong has".
    fn describe(&self, name: Self::TraitName, least: usize) -> Message;
}
