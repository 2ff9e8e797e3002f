//! The tests. Each gives the chance that an honest stock would do as badly as the log did.

use serde::{Deserialize, Serialize};
use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, DiscreteCDF, Normal};
use ternion_core::turtles::{Colour, Seller};

use super::{Conclusion, LoggedBox, SURPRISING};
use crate::turtles::HouseRules;

/// A repeat is two boxes of one colour that are at most this far apart.
pub(super) const REACH: usize = 3;
/// The approximations hold once a group of colours, or repeats, are expected this often.
const LEAST_OF_A_GROUP: f64 = 5.0;
const LEAST_REPEATS: f64 = 10.0;
/// Data is enough once a colour at half its share would be caught this often.
const POWER: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// All the shares together. The counts are of this colour, which strays furthest.
    Shares(Colour),
    /// The lucky colour that the buyer picked. `None` if that differs from round to round.
    Pick(Option<Colour>),
    /// A colour with a bonus of its own.
    Bonus(Colour),
    Repeats,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
    /// Each colour's count, and the count that the claim expects.
    pub counts: Vec<(Colour, usize, f64)>,
    /// Of those tests that there is data enough to run.
    pub measures: Vec<Measure>,
    /// The boxes in which this colour would probably be caught at half its share.
    pub enough: (usize, Colour),
}

impl Evidence {
    pub fn weigh(boxes: &[LoggedBox], claim: &HouseRules) -> Self {
        let stock = claim.picking(None);
        let count = |colour| boxes.iter().filter(|opened| opened.colour == colour).count();
        let counts: Vec<_> = stock
            .colours()
            .map(|colour| (colour, count(colour), stock.share(colour) * boxes.len() as f64))
            .collect();
        let with_bonus =
            counts.iter().filter(|&&(colour, _, expected)| stock.gift(colour) > 0 && expected > 0.0);
        let bonuses = with_bonus
            .map(|&(colour, seen, expected)| shortfall(Subject::Bonus(colour), seen, expected, boxes.len()));
        let measures = shares(&counts)
            .into_iter()
            .chain(picks(boxes, &stock))
            .chain(bonuses)
            .chain(repeats(boxes, &counts));
        let last_pick = boxes.last().map_or(claim.pick(), |last| last.pick);
        Self { boxes: boxes.len(), measures: measures.collect(), enough: enough(&stock, last_pick), counts }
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

/// Pearson's test, with the rarest colours pooled.
fn shares(counts: &[(Colour, usize, f64)]) -> Option<Measure> {
    let misfit =
        |seen: usize, expected: f64| (seen as f64 - expected).powi(2) / expected.max(f64::MIN_POSITIVE);
    let &(colour, seen, expected) =
        counts.iter().max_by(|one, other| misfit(one.1, one.2).total_cmp(&misfit(other.1, other.2)))?;
    let measure = |chance| Measure { subject: Subject::Shares(colour), seen, expected, chance };
    if seen > 0 && expected == 0.0 {
        return Some(measure(0.0));
    }
    let mut groups: Vec<(usize, f64)> = counts.iter().map(|&(_, seen, expected)| (seen, expected)).collect();
    loop {
        groups.sort_by(|one, other| other.1.total_cmp(&one.1));
        let Some((seen, expected)) = groups.pop_if(|rarest| rarest.1 < LEAST_OF_A_GROUP) else { break };
        let next = groups.last_mut()?;
        *next = (next.0 + seen, next.1 + expected);
    }
    let statistic = groups.iter().map(|&(seen, expected)| misfit(seen, expected)).sum();
    Some(measure(ChiSquared::new(groups.len() as f64 - 1.0).ok()?.sf(statistic)))
}

/// Where picks of unequal shares differ, a binomial at their mean overstates a low tail (Hoeffding), which is safe.
fn picks(boxes: &[LoggedBox], stock: &Seller) -> Option<Measure> {
    let picked = || boxes.iter().filter_map(|opened| Some((opened.colour, opened.pick?)));
    let only_pick = Some(picked().next()?.1).filter(|&first| picked().all(|(_, pick)| pick == first));
    let seen = picked().filter(|(colour, pick)| colour == pick).count();
    let expected = picked().map(|(_, pick)| stock.share(pick)).sum();
    Some(shortfall(Subject::Pick(only_pick), seen, expected, picked().count()))
}

fn shortfall(subject: Subject, seen: usize, expected: f64, boxes: usize) -> Measure {
    let binomial = Binomial::new((expected / boxes as f64).min(1.0), boxes as u64).expect("a share");
    Measure { subject, seen, expected, chance: binomial.cdf(seen as u64) }
}

/// Against the same boxes in a random order, so that wrong shares can't pass for an arrangement.
fn repeats(boxes: &[LoggedBox], counts: &[(Colour, usize, f64)]) -> Option<Measure> {
    let near = || (1..=REACH).flat_map(|gap| boxes.iter().zip(boxes.iter().skip(gap)));
    let couples = near().count() as f64;
    let seen = near().filter(|(one, other)| one.colour == other.colour).count();
    let ways = |items: usize, taken: usize| {
        (0..taken).map(|gone| items.saturating_sub(gone) as f64).product::<f64>()
    };
    let ways_alike = |taken| counts.iter().map(move |&(_, count, _)| ways(count, taken));
    let alike = |taken| ways_alike(taken).sum::<f64>() / ways(boxes.len(), taken);
    let expected = couples * alike(2);
    // Two couples share a box, and are three alike; or they don't, and are two pairs.
    let neighbours = |place: usize| place.min(REACH) + (boxes.len() - 1 - place).min(REACH);
    let touching: f64 = (0..boxes.len()).map(|place| ways(neighbours(place), 2)).sum();
    let unlike_pairs =
        ways_alike(2).sum::<f64>().powi(2) - ways_alike(2).map(|ways| ways * ways).sum::<f64>();
    let two_pairs = alike(4) + unlike_pairs / ways(boxes.len(), 4);
    let variance = expected + touching * alike(3) + (couples * (couples - 1.0) - touching) * two_pairs
        - expected * expected;
    let spread = Normal::new(expected, variance.sqrt()).ok().filter(|_| expected >= LEAST_REPEATS)?;
    Some(Measure { subject: Subject::Repeats, seen, expected, chance: spread.cdf(seen as f64 + 0.5) })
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
