//! The simplest trait that every failing case has, and that many passing ones lack.

use super::cases::{Cases, Trait, TraitKind};
use super::clue::Clue;
use super::lab::{Lab, Observation};
use crate::message;
use crate::words::Message;

const ROUNDS: usize = 6;
/// A feature is believed on this many failures, and if this many would have come among the cases without it.
const LEAST_FAILURES: usize = 8;
/// A size counts only if this share of the cases that reach it fail.
const SHARP: f32 = 0.8;

/// The traits of a case, and whether it failed.
pub struct Row<N> {
    pub traits: Vec<Trait<N>>,
    pub has_failed: bool,
}

/// At least this much of the trait at this place.
#[derive(Clone, Copy)]
struct Bound {
    place: usize,
    least: usize,
}

#[derive(Clone, Copy)]
pub struct Condition(Shape);

#[derive(Clone, Copy)]
enum Shape {
    One(Bound),
    Both(Bound, Bound),
    Either(Bound, Bound),
}

impl Condition {
    pub fn holds<N>(self, traits: &[Trait<N>]) -> bool {
        let reaches = |Bound { place, least }| traits[place].amount >= least;
        match self.0 {
            Shape::One(only) => reaches(only),
            Shape::Both(one, other) => reaches(one) && reaches(other),
            Shape::Either(one, other) => reaches(one) || reaches(other),
        }
    }

    pub fn describe<N: Copy>(self, traits: &[Trait<N>], describe: impl Fn(N, usize) -> Message) -> Message {
        let words = |Bound { place, least }| describe(traits[place].name, least);
        match self.0 {
            Shape::One(only) => words(only),
            Shape::Both(one, other) => message!("trait-both", one = words(one), other = words(other)),
            Shape::Either(one, other) => message!("trait-either", one = words(one), other = words(other)),
        }
    }

    fn places(self) -> Vec<usize> {
        match self.0 {
            Shape::One(only) => vec![only.place],
            Shape::Both(one, other) | Shape::Either(one, other) => vec![one.place, other.place],
        }
    }

    /// Large cases have every feature, and small ones escape most bugs. So only a case that is as large as a failure
    /// tests it, and of two alternatives each is tested at the size of the failures that it alone accounts for.
    fn least_size_of_a_test<N>(self, rows: &[Row<N>]) -> usize {
        let smallest_failure = |unless: Option<Bound>| {
            let is_accounted_for =
                |row: &Row<N>| unless.is_some_and(|other| Self(Shape::One(other)).holds(&row.traits));
            let failures = rows.iter().filter(|row| row.has_failed && !is_accounted_for(row));
            failures.map(|row| size(&row.traits)).min().unwrap_or(0)
        };
        match self.0 {
            Shape::Either(one, other) => smallest_failure(Some(one)).max(smallest_failure(Some(other))),
            Shape::One(_) | Shape::Both(..) => smallest_failure(None),
        }
    }

    /// Of the cases that meet it.
    fn share_failing<N>(self, rows: &[Row<N>]) -> f32 {
        let meeting = || rows.iter().filter(|row| self.holds(&row.traits));
        meeting().filter(|row| row.has_failed).count() as f32 / meeting().count() as f32
    }
}

/// It holds for every row that failed, and has none of the traits at the `banned` places.
pub fn separate<N>(rows: &[Row<N>], banned: &[usize]) -> Option<Condition> {
    let (failed, passed): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.has_failed);
    let kinds: Vec<TraitKind> = failed.first()?.traits.iter().map(|one| one.kind).collect();
    let least = |place: usize| {
        let least = failed.iter().map(|row| row.traits[place].amount).min().unwrap_or(0);
        // Sizes between the largest that passed and the smallest that failed haven't been tried, and may fail.
        let below = passed.iter().map(|row| row.traits[place].amount).filter(|&amount| amount < least).max();
        below.filter(|_| kinds[place] == TraitKind::Size).map_or(least, |below| below + 1)
    };
    let unexplained = |shape| passed.iter().filter(|row| Condition(shape).holds(&row.traits)).count();
    let is_credible = |bound: &Bound| match kinds[bound.place] {
        TraitKind::Feature => failed.len() >= LEAST_FAILURES,
        TraitKind::Size => Condition(Shape::One(*bound)).share_failing(rows) >= SHARP,
    };
    let bounds = (0..kinds.len()).map(|place| Bound { place, least: least(place) });
    let bounds: Vec<Bound> = bounds
        .filter(|bound| bound.least > 0 && !banned.contains(&bound.place))
        .filter(is_credible)
        .collect();
    let best_of = |shapes: &mut dyn Iterator<Item = Shape>| shapes.min_by_key(|&shape| unexplained(shape));

    let single = best_of(&mut bounds.iter().copied().map(Shape::One));
    let features =
        (0..kinds.len()).filter(|place| kinds[*place] == TraitKind::Feature && !banned.contains(place));
    let best = if let Some(single @ Shape::One(first)) = single
        && 4 * unexplained(single) < 3 * passed.len()
    {
        let seconds = bounds.iter().filter(|second| kinds[second.place] == TraitKind::Feature);
        let both = best_of(&mut seconds.map(|&second| Shape::Both(first, second)));
        // A second trait must earn its place.
        both.filter(|&both| 3 * unexplained(both) + LEAST_FAILURES < unexplained(single)).unwrap_or(single)
    } else {
        // Two mistakes may each have a trait of their own.
        let flags: Vec<Bound> = features.map(|place| Bound { place, least: 1 }).collect();
        let pairs = flags
            .iter()
            .enumerate()
            .flat_map(|(place, &one)| flags[..place].iter().map(move |&other| Shape::Either(other, one)));
        let covers = |&shape: &Shape| failed.iter().all(|row| Condition(shape).holds(&row.traits));
        let either = best_of(&mut pairs.filter(covers))?;
        (failed.len() >= 2 * LEAST_FAILURES && 3 * unexplained(either) < passed.len()).then_some(either)?
    };
    Some(Condition(best))
}

/// A rare failure is sought among cases that share the rarest features of those that are known.
fn seek_more_failures<S: Cases>(lab: &mut Lab<'_, S>) {
    let subject = lab.subject;
    if lab.all_wrong().count() >= 2 * LEAST_FAILURES {
        return;
    }
    let failed: Vec<_> = lab.all_wrong().map(|case| subject.traits(case)).collect();
    let others: Vec<_> = lab.seen.iter().take(500).map(|seen| subject.traits(&seen.case)).collect();
    let features =
        failed.iter().take(1).flatten().enumerate().filter(|(_, one)| one.kind == TraitKind::Feature);
    let least = |place: usize| failed.iter().map(|traits| traits[place].amount).min().unwrap_or(0);
    let mut shared: Vec<_> =
        features.map(|(place, _)| Condition(Shape::One(Bound { place, least: least(place) }))).collect();
    shared.sort_by_cached_key(|condition| others.iter().filter(|traits| condition.holds(traits)).count());
    for condition in shared.into_iter().take(2) {
        lab.fresh(|case| condition.holds(&subject.traits(case)));
    }
}

pub fn find<S: Cases>(lab: &mut Lab<'_, S>) -> Option<Clue> {
    let subject = lab.subject;
    seek_more_failures(lab);
    let mut rows: Vec<Row<S::TraitName>> = Vec::new();
    let mut untestable = Vec::new();
    for _ in 0..ROUNDS {
        let unread = lab.seen[rows.len()..].iter();
        rows.extend(
            unread.map(|seen| Row { traits: subject.traits(&seen.case), has_failed: seen.is_wrong() }),
        );
        let condition = separate(&rows, &untestable)?;
        let is_a_size = condition.places().iter().all(|&place| rows[0].traits[place].kind == TraitKind::Size);
        let least_size = if is_a_size { 0 } else { condition.least_size_of_a_test(&rows) };
        let is_a_test =
            |traits: &[Trait<S::TraitName>]| !condition.holds(traits) && size(traits) >= least_size;
        let fresh = lab.fresh(|case| is_a_test(&subject.traits(case)));
        if fresh.iter().any(Observation::is_wrong) {
            continue;
        }
        // Where few cases lack it, as with N below 4, those that were seen already are all that there are.
        let lacking = rows.iter().filter(|row| !condition.holds(&row.traits)).count() + fresh.len();
        let share = condition.share_failing(&rows);
        if fresh.len() as f32 * share >= LEAST_FAILURES as f32 || is_a_size && lacking > 0 {
            let feature = condition.describe(&rows[0].traits, |name, least| subject.describe(name, least));
            return Some(Clue {
                statement: message!("clue-trait", noun = S::NOUN, feature),
                evidence: message!(
                    "clue-trait-evidence",
                    cases = lacking,
                    percent = (share * 100.0).max(1.0) as u32
                ),
            });
        }
        untestable.extend(condition.places().last());
    }
    None
}

/// A puzzle lists its chief size before its others.
fn size<N>(traits: &[Trait<N>]) -> usize {
    traits.iter().find(|one| one.kind == TraitKind::Size).map_or(0, |one| one.amount)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_feature_that_only_large_failures_need_is_tested_on_large_cases() {
        let failure = |size, first, second| Row {
            traits: vec![Trait::flag((), first), Trait::flag((), second), Trait::size((), size)],
            has_failed: true,
        };
        let rows = [failure(4, true, false), failure(9, true, true), failure(30_000, false, true)];
        let [first, second] = [0, 1].map(|place| Bound { place, least: 1 });
        assert_eq!(Condition(Shape::Either(first, second)).least_size_of_a_test(&rows), 30_000);
        assert_eq!(Condition(Shape::One(first)).least_size_of_a_test(&rows[..2]), 4);
    }
}
