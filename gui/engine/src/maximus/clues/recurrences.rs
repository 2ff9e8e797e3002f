//! Programs whose recurrence has a wrong term.
//!
//! A stack costs `near` moves to shift one country in its bottom army's direction, and `far` the other way. Both
//! follow from what the stack above that army costs in those same two directions.

use num_bigint::BigInt;

use super::super::models::is_forwards;
use crate::message;
use crate::testing::clues::{Observation, Theory};
use crate::words::Message;

/// Larger counts take long to work out afresh for each N, and tell no more.
const MOST_ARMIES: u32 = 600;

/// The multiples of `far` and of `near`, and what is added.
type Row = [i32; 3];

const NEAR: Row = [2, 0, 1];
const FAR: Row = [2, 1, 2];

#[derive(Clone, Copy)]
struct Recurrence {
    /// The rows for `near` and `far`: of an army that marches backwards, and then forwards.
    rows: [[Row; 2]; 2],
    /// What no armies cost, to the next country and to the one after.
    empty: [i32; 2],
    /// The multiples of those two costs that are printed, and what is added.
    printed: Row,
    lowest_army: u32,
}

const RIGHT: Recurrence =
    Recurrence { rows: [[NEAR, FAR]; 2], empty: [0, 0], printed: [0, 1, 0], lowest_army: 1 };

impl Recurrence {
    fn count(&self, armies: u32) -> BigInt {
        let [mut ahead, mut behind] = self.empty.map(BigInt::from);
        for army in (self.lowest_army..=armies).rev() {
            let way = is_forwards(army);
            let (near, far) = if way { (&ahead, &behind) } else { (&behind, &ahead) };
            let [near, far] = self.rows[usize::from(way)]
                .map(|[of_far, of_near, added]| far * of_far + near * of_near + added);
            (ahead, behind) = if way { (near, far) } else { (far, near) };
        }
        ahead * self.printed[0] + behind * self.printed[1] + self.printed[2]
    }
}

pub(super) fn theories(seen: &[Observation<u32>]) -> Vec<Theory<u32>> {
    // There are thousands, so words are found only for those that give one small wrong count.
    let is_small_and_wrong = |seen: &&Observation<u32>| seen.is_wrong() && seen.case <= 30;
    let Some(Observation { case, got: Some(got), .. }) =
        seen.iter().filter(is_small_and_wrong).min_by_key(|seen| seen.case.abs_diff(10))
    else {
        return Vec::new();
    };
    let mut theories = Vec::new();
    let mut offer = |recurrence: Recurrence, words: &dyn Fn() -> Message| {
        if recurrence.count(*case).to_string() == *got {
            let foretell = move |&armies: &u32, _: &str| {
                (armies <= MOST_ARMIES).then(|| recurrence.count(armies).to_string())
            };
            theories.push(Theory::new(words(), foretell));
        }
    };
    offer(Recurrence { printed: [1, 0, 0], ..RIGHT }, &|| message!("clue-to-c1"));
    offer(Recurrence { lowest_army: 2, ..RIGHT }, &|| message!("clue-no-army-one"));
    offer(Recurrence { lowest_army: 0, ..RIGHT }, &|| message!("clue-army-zero"));
    for empty in [[1, 0], [0, 1], [1, 1], [-1, 0], [0, -1], [1, 2]] {
        let [ahead, behind] = empty.map(|moves| moves.to_string());
        offer(Recurrence { empty, ..RIGHT }, &|| {
            message!("clue-empty-stack", ahead = &*ahead, behind = &*behind)
        });
    }
    for (ways, armies) in [(&[0, 1][..], "all"), (&[1], "forwards"), (&[0], "backwards")] {
        for row in rows() {
            // In the last, `far` is worked out from a wrong `near`.
            for rows in [[row, FAR], [NEAR, row], [row, [row[0], row[1] + 1, row[2] + 1]]] {
                let mut recurrence = RIGHT;
                for &way in ways {
                    recurrence.rows[way] = rows;
                }
                offer(recurrence, &|| {
                    message!(
                        "clue-recurrence",
                        armies,
                        found = differences(rows, rows),
                        right = differences(rows, [NEAR, FAR])
                    )
                });
            }
        }
    }
    for printed in rows() {
        offer(Recurrence { printed, ..RIGHT }, &|| {
            message!("clue-mixes-costs", formula = formula(printed, ["c1", "c2"]))
        });
    }
    theories
}

fn rows() -> impl Iterator<Item = Row> {
    (-2..=4).flat_map(|of_far| {
        (-1..=4).flat_map(move |of_near| (-2..=5).map(move |added| [of_far, of_near, added]))
    })
}

/// The rows of `shown` at the places where `rows` are wrong.
fn differences(rows: [Row; 2], shown: [Row; 2]) -> String {
    let wrong = (0..2).filter(|&place| rows[place] != [NEAR, FAR][place]);
    wrong
        .map(|place| format!("{} = {}", ["near", "far"][place], formula(shown[place], ["far'", "near'"])))
        .collect::<Vec<_>>()
        .join(", ")
}

fn formula([first, second, added]: Row, names: [&str; 2]) -> String {
    let term = |(multiple, name): (i32, &str)| match (multiple, name) {
        (_, "") => multiple.to_string(),
        (1, _) => name.to_owned(),
        (-1, _) => format!("-{name}"),
        _ => format!("{multiple} {name}"),
    };
    let terms: Vec<_> = [(first, names[0]), (second, names[1]), (added, "")]
        .into_iter()
        .filter(|term| term.0 != 0)
        .map(term)
        .collect();
    if terms.is_empty() { "0".to_owned() } else { terms.join(" + ").replace("+ -", "- ") }
}
