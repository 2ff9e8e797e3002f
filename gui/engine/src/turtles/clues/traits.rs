//! What the games that a program fails may have in common.

use ternion_core::turtles::{Cell, Colour, Pattern, Round};

use super::super::sale::Sale;
use crate::message;
use crate::testing::clues::Trait;
use crate::words::Message;

#[derive(Clone, Copy)]
pub enum SaleTrait {
    Cleared,
    Distinct,
    Pairs,
    FullGrid,
    Alike,
    PairsInARound,
    LeftOnTheGrid,
    ShortGridMatch,
    PairOf(Colour),
    Opened(Colour),
    NoSpareBox,
    SpareBox,
    Boxes,
    BoxesOpened,
    Bought,
    FewBought,
    Rounds,
}

/// Small purchases have much of [`SaleTrait::FewBought`].
const FEW_FROM: usize = 1000;

pub(super) fn of(sale: &Sale) -> Vec<Trait<SaleTrait>> {
    use SaleTrait::{
        Alike, Bought, Boxes, BoxesOpened, Cleared, Distinct, FewBought, FullGrid, LeftOnTheGrid, NoSpareBox,
        Opened, PairOf, Pairs, PairsInARound, Rounds, ShortGridMatch, SpareBox,
    };
    let rounds: Vec<Round> = sale.rounds().collect();
    let patterns: Vec<Pattern> = rounds.iter().flat_map(Round::matches).map(|found| found.pattern).collect();
    let times = |pattern| patterns.iter().filter(|&&found| found == pattern).count();
    let held = |round: &Round| Cell::all().filter_map(|cell| round.grid().get(cell)).collect::<Vec<_>>();
    let pairs = |round: &Round| {
        round.matches().iter().filter(|found| matches!(found.pattern, Pattern::Pair(_))).count()
    };
    let most = |amount: &dyn Fn(&Round) -> usize| rounds.iter().map(amount).max().unwrap_or(0);
    let alike = |round: &Round| {
        let held = held(round);
        held.iter().map(|colour| held.iter().filter(|&other| other == colour).count()).max().unwrap_or(0)
    };
    let opened = &sale.boxes[..sale.turtles.unwrap_or(0) as usize];

    let mut traits = vec![
        Trait::flag(Cleared, times(Pattern::Cleared) > 0),
        Trait::count(Distinct, times(Pattern::Distinct)),
        Trait::flag(Pairs, most(&pairs) > 0),
        Trait::flag(FullGrid, rounds.iter().any(|round| held(round).len() == 9)),
        Trait::count(Alike, Some(most(&alike)).filter(|&alike| alike > 2).unwrap_or(0)),
        Trait::count(PairsInARound, Some(most(&pairs)).filter(|&pairs| pairs > 1).unwrap_or(0)),
        Trait::flag(
            LeftOnTheGrid,
            rounds.iter().any(|round| (1..held(round).len().div_ceil(2)).contains(&pairs(round))),
        ),
        Trait::flag(ShortGridMatch, rounds.iter().any(|round| pairs(round) > 0 && held(round).len() < 9)),
        Trait::flag(NoSpareBox, opened.len() == sale.boxes.len()),
        Trait::flag(SpareBox, opened.len() < sale.boxes.len()),
    ];
    traits.extend(Colour::digits().map(|colour| Trait::flag(Opened(colour), opened.contains(&colour))));
    traits
        .extend(Colour::digits().map(|colour| Trait::flag(PairOf(colour), times(Pattern::Pair(colour)) > 0)));
    traits.extend([
        Trait::size(BoxesOpened, opened.len()),
        Trait::size(Boxes, sale.boxes.len()),
        Trait::size(Bought, sale.bought as usize),
        Trait::size(FewBought, FEW_FROM.saturating_sub(sale.bought as usize)),
        Trait::size(Rounds, rounds.len()),
    ]);
    traits
}

impl SaleTrait {
    pub(super) fn words(self, least: usize) -> Message {
        match self {
            Self::Cleared => message!("trait-cleared"),
            Self::Distinct => message!("trait-distinct", least),
            Self::Pairs => message!("trait-pair"),
            Self::FullGrid => message!("trait-full-grid"),
            Self::Alike => message!("trait-turtles-alike", least = least.max(3)),
            Self::PairsInARound => message!("trait-pairs-in-a-round", least = least.max(2)),
            Self::LeftOnTheGrid => message!("trait-left-on-grid"),
            Self::ShortGridMatch => message!("trait-short-grid"),
            Self::PairOf(colour) => message!("trait-pair-of", colour = colour.number()),
            Self::Opened(colour) => message!("trait-colour", colour = colour.number()),
            Self::NoSpareBox => message!("trait-no-spare-box"),
            Self::SpareBox => message!("trait-spare-box"),
            Self::Boxes => message!("trait-many-boxes", least),
            Self::BoxesOpened => message!("trait-many-opened", least),
            Self::Bought => message!("trait-many-bought", least),
            Self::FewBought => message!("trait-few-bought", most = FEW_FROM - least),
            Self::Rounds => message!("trait-many-rounds", least),
        }
    }
}
