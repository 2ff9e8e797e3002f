//! What a log comes to: counts, which are all that the tests need.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::Colour;

use super::remarks::{LogNote, MOST_BOXES};
use crate::play::by_number;
use crate::turtles::HouseRules;

/// Of each batch, so many are kept in their order, for working out a loss.
const MOST_KEPT: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoggedBox {
    pub colour: Colour,
    /// The lucky colour that the buyer had picked.
    pub pick: Option<Colour>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxLog {
    /// One for each stock, the latest last.
    pub batches: Vec<Batch>,
    pub notes: Vec<LogNote>,
}

/// The boxes that came from one claimed stock. Links hold it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub claim: HouseRules,
    /// The latest pick is last.
    counts: Vec<PickedCounts>,
    /// Couples of one colour that are within reach. `None` if the order isn't known.
    repeats: Option<u32>,
    #[serde(skip)]
    first_boxes: Vec<LoggedBox>,
    #[serde(skip)]
    latest: [Option<Colour>; Self::REACH],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PickedCounts {
    #[serde(with = "by_number")]
    pick: Option<Colour>,
    of_each_colour: [u32; Colour::COUNT as usize],
}

impl BoxLog {
    /// Whether some log could have come to this.
    pub(crate) fn is_possible(&self) -> bool {
        let counts = self.batches.iter().flat_map(Batch::counts);
        !self.batches.is_empty()
            && counts.map(|(_, boxes)| boxes as u64).sum::<u64>() <= MOST_BOXES as u64
            && self.batches.iter().all(|batch| batch.boxes() > 0)
    }
}

impl Batch {
    /// A repeat is two boxes of one colour that are at most this far apart.
    pub const REACH: usize = 3;

    pub fn new(claim: HouseRules) -> Self {
        Self {
            claim,
            counts: Vec::new(),
            repeats: Some(0),
            first_boxes: Vec::new(),
            latest: [None; Self::REACH],
        }
    }

    /// The next box in order.
    pub fn push(&mut self, opened: LoggedBox) {
        *self.count_mut(opened) += 1;
        if let Some(repeats) = &mut self.repeats {
            *repeats +=
                self.latest.iter().map(|&earlier| u32::from(earlier == Some(opened.colour))).sum::<u32>();
            self.latest = [Some(opened.colour), self.latest[0], self.latest[1]];
            self.first_boxes.extend((self.first_boxes.len() < MOST_KEPT).then_some(opened));
        }
    }

    /// Boxes that were tallied, so that the order is lost.
    pub fn tally(&mut self, opened: LoggedBox, boxes: u32) {
        *self.count_mut(opened) += boxes;
        self.repeats = None;
        self.first_boxes = Vec::new();
    }

    fn count_mut(&mut self, LoggedBox { colour, pick }: LoggedBox) -> &mut u32 {
        match self.counts.iter().rposition(|counts| counts.pick == pick) {
            Some(place) => self.counts[place..].rotate_left(1),
            None => self.counts.push(PickedCounts { pick, of_each_colour: Default::default() }),
        }
        &mut self.counts.last_mut().expect("this pick's").of_each_colour[usize::from(colour.number())]
    }

    /// How often each colour came under each pick.
    pub fn counts(&self) -> impl DoubleEndedIterator<Item = (LoggedBox, usize)> + Clone {
        let all = self.counts.iter().flat_map(|counts| {
            let colours = (0..Colour::COUNT).filter_map(Colour::new);
            colours.map(|colour| {
                let boxes = counts.of_each_colour[usize::from(colour.number())];
                (LoggedBox { colour, pick: counts.pick }, boxes as usize)
            })
        });
        all.filter(|&(_, boxes)| boxes > 0)
    }

    pub fn count(&self, colour: Colour) -> usize {
        self.counts().filter(|(opened, _)| opened.colour == colour).map(|(_, boxes)| boxes).sum()
    }

    pub fn boxes(&self) -> usize {
        self.counts().map(|(_, boxes)| boxes).sum()
    }

    pub fn repeats(&self) -> Option<usize> {
        self.repeats.map(|repeats| repeats as usize)
    }

    /// It is empty for a tally, and for counts from a link.
    pub fn first_boxes(&self) -> &[LoggedBox] {
        &self.first_boxes
    }
}
