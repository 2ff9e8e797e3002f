//! Making a failing Turtles input small.

use ternion_core::text::Puzzle;

use super::generate::finished;
use super::sale::Sale;
use crate::reading::contents_of;
use crate::trial::Shrinker;

pub(super) fn pass(shrinker: &mut Shrinker<'_>) {
    let best = |shrinker: &Shrinker<'_>| contents_of::<Sale>(&shrinker.best().input.text, Puzzle::Turtles);
    let Sale { bought, boxes, .. } = best(shrinker);
    // Buying fewer along with having fewer keeps the end of the game as it was.
    let fewer = |rest: &[_]| bought.saturating_sub((boxes.len() - rest.len()) as u32).max(1);
    let boxes = shrinker.remove(boxes.clone(), 1, |rest| Some(finished(fewer(rest), rest)));
    let bought = shrinker.lowest(best(shrinker).bought, |bought| finished(bought, &boxes));
    shrinker.remove(boxes, 1, |rest| Some(finished(bought, rest)));
}
