//! A program that is right on any case alone, and wrong after another.

use super::super::compare::lines;
use super::cases::{Cases, Trait};
use super::clue::Clue;
use super::lab::Lab;
use super::separation::{Row, separate};
use crate::message;

/// Of the pairs that fail, this many are tried one case at a time.
const TRIED_ALONE: usize = 12;
const LEAST_ALONE: usize = 4;

/// Of a pair of cases.
#[derive(Clone, Copy)]
enum PairTrait<N> {
    FirstIsLarger,
    FirstIsSmaller,
    Same,
    OfFirst(N),
}

type Pair<S> = [<S as Cases>::Case; 2];

/// `None` unless the failing input needs several cases.
pub fn find<S: Cases>(lab: &mut Lab<'_, S>) -> Option<Vec<Clue>> {
    let subject = lab.subject;
    let failing = Some(lab.failing.clone()).filter(|failing| failing.len() > 1)?;
    let mut failures = vec![failing];
    let mut rows = Vec::new();
    for _ in 0..lab.runs_a_step() {
        let pair = pair_near(lab, &failures);
        let Some(has_failed) = fails(lab, &pair) else { break };
        rows.push(Row { traits: traits(subject, &pair), has_failed });
        failures.extend(has_failed.then(|| pair.to_vec()));
    }
    let mut alone = 0;
    for case in failures.iter().flatten().take(2 * TRIED_ALONE) {
        match fails(lab, std::slice::from_ref(case)) {
            Some(true) => return None,
            Some(false) => alone += 1,
            None => break,
        }
    }
    let general = Clue {
        statement: message!("clue-carry-over"),
        evidence: message!("clue-right-alone", cases = alone),
    };
    Some(
        after_what(lab, &rows, &failures)
            .into_iter()
            .chain((alone >= LEAST_ALONE).then_some(general))
            .collect(),
    )
}

fn after_what<S: Cases>(
    lab: &mut Lab<'_, S>,
    rows: &[Row<PairTrait<S::TraitName>>],
    failures: &[Vec<S::Case>],
) -> Option<Clue> {
    let subject = lab.subject;
    let condition = separate(rows, &[])?;
    let is_lacking = |pair: &Pair<S>| !condition.holds(&traits(subject, pair));
    let pairs: Vec<_> = (0..1000).map(|_| pair_near(lab, failures)).filter(is_lacking).collect();
    let tried = pairs.len().min(lab.runs_a_step());
    for pair in &pairs[..tried] {
        (!fails(lab, pair)?).then_some(())?;
    }
    let feature = condition.describe(&rows[0].traits, |name, least| match name {
        PairTrait::FirstIsLarger => message!("trait-larger"),
        PairTrait::FirstIsSmaller => message!("trait-smaller"),
        PairTrait::Same => message!("trait-same"),
        PairTrait::OfFirst(name) => subject.describe(name, least),
    });
    (tried >= TRIED_ALONE).then(|| Clue {
        statement: message!("clue-only-after", feature),
        evidence: message!("clue-pairs-right", pairs = tried),
    })
}

/// Each of its cases is new, or near one of a failure's, in either order.
fn pair_near<S: Cases>(lab: &mut Lab<'_, S>, failures: &[Vec<S::Case>]) -> Pair<S> {
    let failure = &failures[lab.dice.below(failures.len() as u32) as usize];
    let mut pair = [failure.len() - 2, failure.len() - 1].map(|place| match lab.dice.below(4) {
        0 => failure[place].clone(),
        1 => lab.subject.sample(&mut lab.dice),
        _ => lab.subject.varied(&failure[place], &mut lab.dice).0,
    });
    if lab.dice.below(3) == 0 {
        pair.reverse();
    }
    pair
}

fn traits<S: Cases>(subject: &S, [first, second]: &Pair<S>) -> Vec<Trait<PairTrait<S::TraitName>>> {
    let order = subject.load(first).cmp(&subject.load(second));
    let own = subject.traits(first).into_iter().map(|Trait { name, amount, kind }| Trait {
        name: PairTrait::OfFirst(name),
        amount,
        kind,
    });
    let relations = [
        Trait::flag(PairTrait::FirstIsLarger, order.is_gt()),
        Trait::flag(PairTrait::FirstIsSmaller, order.is_lt()),
        Trait::flag(PairTrait::Same, first == second),
    ];
    relations.into_iter().chain(own).collect()
}

fn fails<S: Cases>(lab: &mut Lab<'_, S>, cases: &[S::Case]) -> Option<bool> {
    let output = lab.run(cases).filter(|reply| !reply.is_timeout)?.output;
    Some(output.is_none_or(|output| !lines(&output).eq(cases.iter().map(|case| lab.subject.answer(case)))))
}
