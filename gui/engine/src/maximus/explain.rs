//! Why a Maximus count is what it is.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use ternion_core::maximus::{Army, Country, Direction, IllegalMove, Move, Orders};

use ternion_core::text::Event;

use super::MOST_ARMIES_ROUTED;
use super::batch::count_each;
use super::queries::queries_in;
use crate::explainer::Explainer;
use crate::message;
use crate::words::{Message, abridged};

/// The most armies whose moves are listed.
const MOST_ARMIES_LISTED: u32 = 4;

/// What it costs to shift the armies above army 1, for each N that has been prepared.
#[derive(Default)]
pub(crate) struct CountExplainer {
    back: BTreeMap<u32, String>,
    forwards: BTreeMap<u32, String>,
}

impl Explainer for CountExplainer {
    fn follow(&mut self, event: Event<'_>, line: &mut dyn FnMut(Message)) {
        if let Event::Armies { armies, .. } = event {
            self.prepare(&[armies]);
            self.reasons(armies).into_iter().for_each(line);
        }
    }
}

/// Why `armies` armies take as many moves as they do.
pub(super) fn reason(armies: u32, shifts: Option<&[String; 2]>) -> Message {
    if armies == 1 {
        return message!("maximus-reason-one");
    }
    let sum = match shifts {
        Some([back, forwards]) => {
            message!("maximus-sum", back = abridged(back), forwards = abridged(forwards))
        }
        None => message!("maximus-sum-in-words"),
    };
    message!("maximus-reason", armies, sum)
}

impl CountExplainer {
    /// In digits: back, and forwards.
    pub(super) fn shifts(&self, armies: u32) -> Option<[String; 2]> {
        Some([self.back.get(&armies)?.clone(), self.forwards.get(&armies)?.clone()])
    }

    /// A count is a shift backwards. So the stack above army 1 shifts back in the count of its own
    /// orders, and forwards in the count of their mirror image: two sweeps serve every query.
    pub(super) fn prepare(&mut self, queries: &[u32]) {
        let is_new =
            |armies: &&u32| (2..=MOST_ARMIES_ROUTED).contains(armies) && !self.back.contains_key(armies);
        let mut stacks: Vec<u32> = queries.iter().filter(is_new).map(|armies| armies - 1).collect();
        stacks.sort_unstable();
        stacks.dedup();
        let Some(&tallest) = stacks.last() else { return };
        let above: Vec<Direction> =
            (2..=tallest + 1).filter_map(Army::new).map(|army| Orders::STATEMENT.direction(army)).collect();
        for (shifts, is_mirrored) in [(&mut self.back, false), (&mut self.forwards, true)] {
            let rule = |army: Army| {
                let direction = above[army.number() as usize - 1];
                if is_mirrored { direction.reversed() } else { direction }
            };
            let _ = count_each(
                Orders::from_fn(&rule),
                &stacks,
                &mut |_| ControlFlow::Continue(()),
                &mut |stack, moves| {
                    shifts.insert(stack + 1, moves.to_string());
                },
            );
        }
    }

    /// For a query that has been prepared.
    pub(super) fn reasons(&self, armies: u32) -> Vec<Message> {
        let reason = reason(armies, self.shifts(armies).as_ref());
        let mut reasons = vec![message!("maximus-explanation", armies, reason)];
        if armies <= MOST_ARMIES_LISTED {
            let mut position = vec![Country::START; armies as usize];
            for (step, number) in Orders::STATEMENT.moves(&mut position).zip(1_u32..) {
                reasons.push(message!("maximus-numbered-move", number, march = march(step)));
            }
        }
        reasons
    }
}

/// The traps of one query are in the last army's direction and in the size of the count.
pub(super) fn traps(input: &str, answers: &str) -> Option<Message> {
    let [army] = queries_in(input)[..] else { return None };
    let bits = answers.trim().parse::<BigUint>().ok()?.bits();
    Some(match Orders::STATEMENT.direction(Army::new(army)?) {
        Direction::Forwards => message!("maximus-traps-forwards", army, bits),
        Direction::Backwards => message!("maximus-traps-backwards", army, bits),
    })
}

pub fn march(step: Move) -> Message {
    message!("maximus-march", army = step.army.number(), from = step.from.number(), to = step.to.number())
}

pub(super) fn illegal_move(army: Army, to: Country, why: IllegalMove) -> Message {
    let rule = match why {
        IllegalMove::NotTheBiggest(other) => message!("maximus-rule-not-the-biggest", other = other.number()),
        IllegalMove::WrongWay(country) => message!("maximus-rule-wrong-way", country = country.number()),
        IllegalMove::Blocked(other) => message!("maximus-rule-blocked", other = other.number()),
        IllegalMove::NoSuchArmy => message!("maximus-rule-no-such-army"),
        _ => message!("verbatim", text = why.to_string()),
    };
    message!("maximus-illegal-move", army = army.number(), to = to.number(), rule)
}

#[cfg(test)]
mod tests {
    use ternion_core::maximus::route_limbs;

    use super::*;

    #[test]
    fn shared_sweeps_give_each_query_its_own_distances() {
        let mut explainer = CountExplainer::default();
        let batches = [(1..=130).rev().collect(), vec![5000, 3, 5001, 4999, 5000]];
        for queries in batches {
            explainer.prepare(&queries);
            for armies in queries.into_iter().filter(|armies| (2..=5000).contains(armies)) {
                let [back, forwards] = [Country::C0, Country::C1].map(|country| {
                    let mut position = vec![country; armies as usize];
                    position[0] = Country::GOAL;
                    Orders::STATEMENT
                        .distance(&position, &mut vec![0; route_limbs(armies)])
                        .unwrap()
                        .to_string()
                });
                assert_eq!((&explainer.back[&armies], &explainer.forwards[&armies]), (&back, &forwards));
            }
        }
    }
}
