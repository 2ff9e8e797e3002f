//! The core's search, as a picture after each step.

use ternion_core::triples::{Card, SearchStep, Triple};

use super::arrangement::hand_of;

#[derive(Clone)]
pub struct SearchFrame {
    pub step: SearchStep,
    /// The triples that it is trying to fit.
    pub aim: u8,
    pub dropped: Vec<Triple>,
    /// The triple that this step took back.
    pub taken_back: Option<Triple>,
    /// The cards that it has given up on, and those that it has yet to place.
    pub skipped: Vec<Card>,
    pub waiting: Vec<Card>,
}

/// For `spare` cards, which are sorted and have no perfect triple.
pub fn search_frames(spare: &[Card]) -> Vec<SearchFrame> {
    let mut frames = Vec::new();
    let mut dropped = Vec::<Triple>::new();
    let mut aim = 0;
    hand_of(spare).search(|step| {
        let mut taken_back = None;
        match step {
            SearchStep::AimFor(triples) => aim = triples,
            SearchStep::Drop(triple) => dropped.push(triple),
            SearchStep::TakeBack => taken_back = dropped.pop(),
        }
        let mut rest = spare.to_vec();
        for card in dropped.iter().flat_map(|triple| triple.cards()) {
            rest.remove(rest.partition_point(|&other| other < card));
        }
        let passed = dropped.last().map_or(0, |last| rest.partition_point(|&card| card < last.cards()[0]));
        let waiting = rest.split_off(passed);
        frames.push(SearchFrame { step, aim, dropped: dropped.clone(), taken_back, skipped: rest, waiting });
    });
    frames
}
