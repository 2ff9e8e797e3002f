//! The nearest input that passes.

use super::super::compare::lines;
use super::cases::Cases;
use super::clue::Clue;
use super::lab::Lab;
use crate::message;

const CHANGES: usize = 24;
const REPEATS: usize = 3;

pub fn find<S: Cases>(lab: &mut Lab<'_, S>) -> Option<Clue> {
    let subject = lab.subject;
    let [failing] = <[S::Case; 1]>::try_from(lab.shown.clone()).ok()?;
    let (cases, changes): (Vec<_>, Vec<_>) =
        (0..CHANGES).map(|_| subject.varied(&failing, &mut lab.dice)).unzip();
    let passing =
        lab.observe(&cases).into_iter().zip(changes).filter_map(|(seen, change)| Some((seen?, change)));
    let distance = |case| subject.load(case).abs_diff(subject.load(&failing));
    let mut passing: Vec<_> = passing.filter(|(seen, _)| !seen.is_wrong()).collect();
    let nearest = (0..passing.len()).min_by_key(|&place| distance(&passing[place].0.case))?;
    let (seen, change) = passing.swap_remove(nearest);
    for _ in 0..REPEATS {
        let output = lab.run(std::slice::from_ref(&seen.case))?.output?;
        lines(&output).eq([&*seen.expected]).then_some(())?;
    }
    Some(Clue {
        statement: message!("clue-nearest", change),
        evidence: message!("clue-repeated", runs = REPEATS),
    })
}
