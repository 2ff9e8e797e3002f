//! The classic wrong ideas in Turtles. The model plays its own grid, as a contestant's program would.
//!
//! A wrong amount needs no model here: `clues/amounts.rs` fits it, and gives the keyword.

use super::sale::Sale;
use crate::message;

use crate::testing::{Forecast, LessonStep, Mistake, Model};

/// How a program plays. Each model changes one part of the right way.
#[derive(Clone, Copy)]
struct Way {
    /// For that many turtles of one colour: those that stay, and the boxes earned.
    matched: fn(usize) -> (usize, usize),
    quirk: Option<Quirk>,
}

#[derive(Clone, Copy, PartialEq)]
enum Quirk {
    PairsAtOnce,
    OnePairARound,
    OneBoxARound,
    /// The odd one of three alike leaves, and is never counted.
    LosesTheThird,
    /// A full grid with no pair ends the game. The unopened boxes may still be counted.
    NoPairEnds {
        counts_unopened: bool,
    },
    ShortGridEnds,
    LeavesTheLastGrid,
}

const RIGHT: Way = Way { matched: |alike| (alike % 2, alike / 2), quirk: None };

pub(super) fn all() -> Vec<Mistake> {
    let mistake = |keyword, [habit, why_it_loses]: [_; 2], ways: &[Way]| Mistake {
        keyword,
        habit,
        why_it_loses,
        lesson: LessonStep { step: 0, title: message!("learn-turtles-1") },
        models: ways
            .iter()
            .map(|&way| Box::new(move |input: &str| vec![way.forecast(&Sale::of(input))]) as Model)
            .collect(),
    };
    let matching = |matched| Way { matched, ..RIGHT };
    let with = |quirk| Way { quirk: Some(quirk), ..RIGHT };
    let [pair, distinct, cleared] =
        [message!("mistake-pair-why"), message!("mistake-distinct-why"), message!("mistake-cleared-why")];
    vec![
        mistake("pair-missed", [message!("mistake-pair-missed"), pair.clone()], &[]),
        mistake("pair-doubled", [message!("mistake-pair-doubled"), pair], &[]),
        mistake(
            "distinct-missed",
            [message!("mistake-distinct-missed"), distinct.clone()],
            &[
                with(Quirk::NoPairEnds { counts_unopened: false }),
                with(Quirk::NoPairEnds { counts_unopened: true }),
            ],
        ),
        mistake("distinct-doubled", [message!("mistake-distinct-doubled"), distinct], &[]),
        mistake("cleared-missed", [message!("mistake-cleared-missed"), cleared.clone()], &[]),
        mistake("cleared-doubled", [message!("mistake-cleared-doubled"), cleared], &[]),
        mistake("check-order", [message!("mistake-order"), message!("mistake-order-why")], &[]),
        mistake(
            "three-alike",
            [message!("mistake-three-alike"), message!("mistake-three-alike-why")],
            &[
                matching(|alike| (usize::from(alike == 1), alike / 2)),
                matching(|alike| (usize::from(alike == 1), usize::from(alike > 1))),
                Way { quirk: Some(Quirk::LosesTheThird), ..matching(|alike| (0, alike / 2)) },
            ],
        ),
        mistake(
            "exact-pairs",
            [message!("mistake-exact-pairs"), message!("mistake-exact-pairs-why")],
            &[matching(|alike| if alike == 2 { (0, 1) } else { (alike, 0) })],
        ),
        mistake(
            "one-pair",
            [message!("mistake-one-pair"), message!("mistake-one-pair-why")],
            &[
                matching(|alike| if alike > 1 { (alike - 2, 1) } else { (alike, 0) }),
                matching(|alike| (alike % 2, usize::from(alike > 1))),
                with(Quirk::OneBoxARound),
                Way {
                    quirk: Some(Quirk::OnePairARound),
                    ..matching(|alike| if alike > 1 { (alike - 2, 1) } else { (alike, 0) })
                },
            ],
        ),
        mistake(
            "pairs-at-once",
            [message!("mistake-at-once"), message!("mistake-at-once-why")],
            &[with(Quirk::PairsAtOnce)],
        ),
        mistake(
            "short-grid",
            [message!("mistake-short-grid"), message!("mistake-short-grid-why")],
            &[with(Quirk::ShortGridEnds)],
        ),
        mistake(
            "last-grid",
            [message!("mistake-last-grid"), message!("mistake-last-grid-why")],
            &[with(Quirk::LeavesTheLastGrid)],
        ),
    ]
}

impl Way {
    fn forecast(self, sale: &Sale) -> Forecast {
        self.turtles(sale).map_or(Forecast::Anything, |turtles| Forecast::of(&turtles))
    }

    /// `None` if the boxes run out.
    fn turtles(self, sale: &Sale) -> Option<usize> {
        let mut total = sale.bought as usize;
        let mut opened = 0;
        let mut lost = 0;
        let mut grid = [0; 10];
        let has = |quirk| self.quirk == Some(quirk);
        let held = |grid: &[usize; 10]| grid.iter().sum::<usize>();
        while opened < total {
            while opened < total && held(&grid) < 9 && !(has(Quirk::PairsAtOnce) && grid.contains(&2)) {
                grid[usize::from(sale.boxes.get(opened)?.number())] += 1;
                opened += 1;
            }
            if held(&grid) < 9 && has(Quirk::ShortGridEnds) {
                break;
            } else if held(&grid) == 9
                && grid.iter().all(|&alike| alike < 2 || (self.matched)(alike).0 == alike)
            {
                if let Some(Quirk::NoPairEnds { counts_unopened }) = self.quirk {
                    return Some(if counts_unopened { total } else { opened });
                }
                total += 10;
                grid = [0; 10];
                continue;
            }
            let colours = if has(Quirk::OnePairARound) { 1 } else { 10 };
            let mut earned = 0;
            for alike in grid.iter_mut().filter(|alike| **alike > 1).take(colours) {
                lost += if has(Quirk::LosesTheThird) { *alike % 2 } else { 0 };
                let (staying, gift) = (self.matched)(*alike);
                *alike = staying;
                earned += gift;
            }
            total += if has(Quirk::OneBoxARound) { earned.min(1) } else { earned };
            total += if held(&grid) == 0 { 8 } else { 0 };
        }
        Some(total - lost - if has(Quirk::LeavesTheLastGrid) { held(&grid) } else { 0 })
    }
}
