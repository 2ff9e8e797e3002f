//! The tests. Each gives the chance that an honest stock would do as badly as the log did.

use serde::{Deserialize, Serialize};
use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, DiscreteCDF, Normal};
use ternion_core::turtles::{Colour, Seller};

use super::counts::{ColourCount, ColourName, count_colours};
use super::{Conclusion, SURPRISING};
use crate::turtles::{Batch, BoxLog};

/// The approximations hold once a group of colours, or repeats, are expected this often.
const LEAST_OF_A_GROUP: f64 = 5.0;
const LEAST_REPEATS: f64 = 10.0;
/// Data is enough once a colour at half its share would be caught this often.
const POWER: f64 = 0.9;
/// Of a test's chance of a false alarm, the part that goes to too few. Too many are odd too, but cost nothing.
const FOR_TOO_FEW: f64 = 0.95;
/// More repeats than shuffling gives this often are no chance.
const CLUMPED: f64 = 0.001;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// All the shares together. The counts are of this colour, which strays furthest.
    Shares(ColourName),
    /// The same, with each of several stocks on its own.
    SharesOfEachStock(ColourName),
    /// The lucky colour that the buyer picked. `None` if that differs from round to round.
    Pick(Option<ColourName>),
    /// A colour with a bonus of its own.
    Bonus(ColourName),
    /// Too many are no sign of cheating: a sorted list has them.
    Repeats { are_clumped: bool },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measure {
    pub subject: Subject,
    pub seen: usize,
    pub expected: f64,
    /// For this test on its own.
    pub chance: f64,
}

#[derive(Serialize, Deserialize)]
pub struct Evidence {
    pub boxes: usize,
    pub counts: Vec<ColourCount>,
    pub stocks: usize,
    /// The order of the boxes isn't known.
    pub is_tally: bool,
    /// Of those tests that there is data enough to run.
    pub measures: Vec<Measure>,
    /// The boxes in which this colour would probably be caught at half its share.
    pub enough: (usize, ColourName),
}

impl Evidence {
    /// The log has a box.
    pub fn weigh(log: &BoxLog) -> Self {
        let batches = &log.batches[..];
        let counts = count_colours(batches);
        let each_stock: Vec<_> = batches.chunks(1).map(count_colours).collect();
        let mut measures = Vec::new();
        measures.extend(shares(std::slice::from_ref(&counts), Subject::Shares));
        measures.extend(shares(&each_stock, Subject::SharesOfEachStock).filter(|_| batches.len() > 1));
        measures.extend(picks(batches));
        let boxes = batches.iter().map(Batch::boxes).sum();
        let with_bonus = counts.iter().filter(|count| count.has_bonus && count.expected > 0.0);
        measures.extend(
            with_bonus.map(|count| {
                binomial(Subject::Bonus(count.colour.clone()), count.seen, count.expected, boxes)
            }),
        );
        measures.extend(repeats(batches));

        let latest = batches.last().expect("a box");
        let last_pick = latest.counts().next_back().and_then(|(opened, _)| opened.pick);
        let (needed, colour) = enough(&latest.claim.picking(None), last_pick);
        Self {
            boxes,
            counts,
            stocks: batches.len(),
            is_tally: batches.iter().any(|batch| batch.repeats().is_none()),
            measures,
            enough: (needed, ColourName::of(&latest.claim.stock, colour)),
        }
    }

    /// The chance of `measure`, allowing for every test having had a try (Bonferroni's bound).
    pub fn among_all(&self, measure: &Measure) -> f64 {
        (measure.chance * self.measures.len() as f64).min(1.0)
    }

    pub fn is_surprising(&self, measure: &Measure) -> bool {
        self.among_all(measure) < SURPRISING
    }

    /// Over all the tests together.
    pub fn chance(&self) -> f64 {
        self.measures.iter().map(|measure| self.among_all(measure)).fold(1.0, f64::min)
    }

    pub fn conclusion(&self) -> Conclusion {
        if self.chance() < SURPRISING {
            Conclusion::Surprising
        } else if self.boxes < self.enough.0 {
            Conclusion::TooLittleData
        } else {
            Conclusion::Consistent
        }
    }
}

fn misfit(seen: usize, expected: f64) -> f64 {
    (seen as f64 - expected).powi(2) / expected.max(f64::MIN_POSITIVE)
}

/// Pearson's test, summed over `tables`. Pooling unlike stocks in one only makes it slower to alarm.
fn shares(tables: &[Vec<ColourCount>], subject: fn(ColourName) -> Subject) -> Option<Measure> {
    let of_one = |count: &ColourCount| misfit(count.seen, count.expected);
    let furthest = tables.iter().flatten().max_by(|one, other| of_one(one).total_cmp(&of_one(other)))?;
    let ColourCount { seen, expected, .. } = *furthest;
    let measure = |chance| Measure { subject: subject(furthest.colour.clone()), seen, expected, chance };
    if seen > 0 && expected == 0.0 {
        return Some(measure(0.0));
    }
    let grouped: Vec<_> = tables.iter().filter_map(|counts| with_the_rarest_pooled(counts)).collect();
    let statistic = grouped.iter().flatten().map(|&(seen, expected)| misfit(seen, expected)).sum();
    let freedom: usize = grouped.iter().map(|groups| groups.len() - 1).sum();
    Some(measure(ChiSquared::new(freedom as f64).ok()?.sf(statistic)))
}

/// The boxes seen and expected in each group.
fn with_the_rarest_pooled(counts: &[ColourCount]) -> Option<Vec<(usize, f64)>> {
    let mut groups: Vec<_> = counts.iter().map(|count| (count.seen, count.expected)).collect();
    loop {
        groups.sort_by(|one, other| other.1.total_cmp(&one.1));
        let Some((seen, expected)) = groups.pop_if(|rarest| rarest.1 < LEAST_OF_A_GROUP) else {
            return Some(groups);
        };
        let next = groups.last_mut()?;
        *next = (next.0 + seen, next.1 + expected);
    }
}

fn picks(batches: &[Batch]) -> Option<Measure> {
    let (mut seen, mut expected, mut picked) = (0, 0.0, 0);
    let mut names = Vec::new();
    for batch in batches {
        for (opened, boxes) in batch.counts() {
            let Some(pick) = opened.pick else { continue };
            seen += if opened.colour == pick { boxes } else { 0 };
            expected += batch.claim.stock.share(pick) * boxes as f64;
            picked += boxes;
            names.push(ColourName::of(&batch.claim.stock, pick));
        }
    }
    names.dedup();
    let only_pick = Some(names.pop()?).filter(|_| names.is_empty());
    Some(binomial(Subject::Pick(only_pick), seen, expected, picked))
}

/// Where the boxes' shares differ, a binomial at their mean overstates either tail (Hoeffding), which is safe.
fn binomial(subject: Subject, seen: usize, expected: f64, boxes: usize) -> Measure {
    let spread = Binomial::new((expected / boxes as f64).min(1.0), boxes as u64).expect("a share");
    let as_few = spread.cdf(seen as u64);
    let as_many = seen.checked_sub(1).map_or(1.0, |fewer| spread.sf(fewer as u64));
    Measure {
        subject,
        seen,
        expected,
        chance: (as_few / FOR_TOO_FEW).min(as_many / (1.0 - FOR_TOO_FEW)).min(1.0),
    }
}

/// Against the same boxes in a random order, so that wrong shares can't pass for an arrangement.
fn repeats(batches: &[Batch]) -> Option<Measure> {
    let (mut seen, mut expected, mut variance) = (0, 0.0, 0.0);
    // Fewer boxes than two couples have no variance to speak of.
    for batch in batches.iter().filter(|batch| batch.boxes() > 2 * Batch::REACH) {
        let (mean, spread) = repeats_when_shuffled(batch);
        seen += batch.repeats()?;
        expected += mean;
        variance += spread;
    }
    let spread = Normal::new(expected, variance.sqrt()).ok().filter(|_| expected >= LEAST_REPEATS)?;
    let subject = Subject::Repeats { are_clumped: spread.sf(seen as f64 - 0.5) < CLUMPED };
    Some(Measure { subject, seen, expected, chance: spread.cdf(seen as f64 + 0.5) })
}

/// Their mean and variance.
fn repeats_when_shuffled(batch: &Batch) -> (f64, f64) {
    const REACH: usize = Batch::REACH;
    let boxes = batch.boxes();
    let couples = (1..=REACH).map(|gap| (boxes - gap) as f64).sum::<f64>();
    let ways = |items: usize, taken: usize| {
        (0..taken).map(|gone| items.saturating_sub(gone) as f64).product::<f64>()
    };
    let ways_alike = |taken| batch.claim.stock.colours().map(move |colour| ways(batch.count(colour), taken));
    let alike = |taken| ways_alike(taken).sum::<f64>() / ways(boxes, taken);
    let expected = couples * alike(2);
    // Two couples share a box, and are three alike; or they don't, and are two pairs.
    let at_the_ends: f64 = (0..REACH).map(|place| 2.0 * ways(place + REACH, 2)).sum();
    let touching = at_the_ends + (boxes - 2 * REACH) as f64 * ways(2 * REACH, 2);
    let unlike_pairs =
        ways_alike(2).sum::<f64>().powi(2) - ways_alike(2).map(|ways| ways * ways).sum::<f64>();
    let two_pairs = alike(4) + unlike_pairs / ways(boxes, 4);
    let squares = expected + touching * alike(3) + (couples * (couples - 1.0) - touching) * two_pairs;
    (expected, squares - expected * expected)
}

/// For the commonest lucky colour, by its own test; or else for the commonest colour, by Pearson's.
fn enough(stock: &Seller, pick: Option<Colour>) -> (usize, Colour) {
    let stocked = || stock.colours().filter(|&colour| stock.share(colour) > 0.0);
    let commonest = |colours: &mut dyn Iterator<Item = Colour>| {
        colours.reduce(|best, next| if stock.share(next) > stock.share(best) { next } else { best })
    };
    let lucky = commonest(&mut stocked().filter(|&colour| stock.gift(colour) > 0 || pick == Some(colour)));
    let colour = lucky.or_else(|| commonest(&mut stocked())).unwrap_or_default();
    let tests = 2 + usize::from(pick.is_some()) + stocked().filter(|&colour| stock.gift(colour) > 0).count();
    let level = 1.0 - SURPRISING / tests as f64;
    let share = stock.share(colour);
    let z = |chance| Normal::standard().inverse_cdf(chance);
    let boxes = if lucky.is_some() {
        let spread = |share: f64| (share * (1.0 - share)).sqrt();
        ((z(level) * spread(share) + z(POWER) * spread(share / 2.0)) / (share / 2.0)).powi(2)
    } else {
        let freedom = stocked().count() as f64 - 1.0;
        let critical = ChiSquared::new(freedom).expect("two colours").inverse_cdf(level);
        let misfit = (0..20).fold(0.0, |misfit: f64, _| {
            critical - freedom + z(POWER) * (2.0 * freedom + 4.0 * misfit).sqrt()
        });
        misfit * 4.0 * (1.0 - share) / share
    };
    (((boxes.clamp(1.0, 1e9) / 50.0).ceil() as usize) * 50, colour)
}
