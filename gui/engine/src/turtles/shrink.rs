//! Making a failing Turtles input small.

use super::generate::finished;
use super::sale::Sale;
use crate::testing::Judge;
use crate::testing::Shrinker;

/// A failure that needs more boxes than this is about their number, so only long stretches are cut.
const MOST_CUT_SINGLY: usize = 3000;

pub(super) fn pass(judge: Judge, shrinker: &mut Shrinker<'_>) {
    let best = |shrinker: &Shrinker<'_>| Sale::of(&shrinker.best().input.text);
    let Sale { bought, mut boxes, .. } = best(shrinker);
    boxes.truncate(shrinker.best().input.size.items);
    let unit = if boxes.len() > MOST_CUT_SINGLY { boxes.len() / 16 } else { 1 };
    // Buying fewer along with having fewer keeps the end of the game as it was.
    let fewer = |rest: &[_]| bought.saturating_sub((boxes.len() - rest.len()) as u32).max(1);
    let boxes = shrinker.remove(boxes.clone(), unit, |rest| Some(finished(judge, fewer(rest), rest)));
    let bought = shrinker.lowest(best(shrinker).bought, |bought| finished(judge, bought, &boxes));
    shrinker.remove(boxes, unit, |rest| Some(finished(judge, bought, rest)));
}
