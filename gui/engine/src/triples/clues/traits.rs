//! What the games that a program fails may have in common.
//!
//! That a game is close is not among them: it is true of nearly every wrong answer to this puzzle.

use ternion_core::triples::{Card, Hand};

use super::super::arrangement::{Arrangement, dealt, hand_of};
use super::super::greedy::Greedy;
use super::theories::winner;
use crate::message;
use crate::testing::clues::Trait;
use crate::words::Message;

#[derive(Clone, Copy)]
pub enum StockTrait {
    /// In one hand.
    Copies(Card),
    Alike,
    Perfect,
    Common,
    Odd,
    Even,
    Answer(u8),
    WonOnPerfect,
    WonWithFewerCommon,
    Flat,
    Tight,
    SparePair,
    LowestLeftOver,
    LeftOver,
    GreedLoses,
    Cards,
    FewCards,
}

/// Small stocks have much of [`StockTrait::FewCards`].
const FEW_FROM: usize = 10_001;

pub(super) fn of(stock: &[Card]) -> Vec<Trait<StockTrait>> {
    use StockTrait::{
        Alike, Answer, Cards, Common, Copies, Even, FewCards, Flat, GreedLoses, LeftOver, LowestLeftOver,
        Odd, Perfect, SparePair, Tight, WonOnPerfect, WonWithFewerCommon,
    };
    let cards = dealt(stock);
    let hands = cards.each_ref().map(|cards| hand_of(cards));
    let scores = hands.each_ref().map(Hand::score);
    let spare = hands.each_ref().map(Arrangement::spare_cards);
    let copies =
        |card| cards.iter().map(|hand| hand.iter().filter(|&&held| held == card).count()).max().unwrap_or(0);
    let either =
        |has: &dyn Fn(&[Card], u32) -> bool| (0..2).any(|player| has(&spare[player], scores[player].common));
    let [first, second] = scores.map(|score| [score.perfect, score.common]);

    let mut traits: Vec<_> =
        (0..3).map(|answer| Trait::flag(Answer(answer), winner(first, second) == answer)).collect();
    traits.extend([
        Trait::flag(Odd, stock.len() % 2 == 1),
        Trait::flag(Even, stock.len().is_multiple_of(2)),
        Trait::count(Perfect, first[0].max(second[0]) as usize),
        Trait::count(Common, first[1].max(second[1]) as usize),
        Trait::count(Alike, Card::all().map(copies).max().filter(|&most| most > 1).unwrap_or(0)),
    ]);
    traits.extend(Card::all().map(|card| Trait::count(Copies(card), copies(card))));
    traits.extend([
        Trait::flag(WonOnPerfect, first[0] != second[0]),
        Trait::flag(
            WonWithFewerCommon,
            first[0] != second[0] && first[0].cmp(&second[0]) == second[1].cmp(&first[1]),
        ),
        Trait::flag(SparePair, either(&|spare, _| spare.windows(2).any(|two| two[0] == two[1]))),
        Trait::flag(Flat, either(&|spare, _| has_three_with_slack(spare, 0))),
        Trait::flag(Tight, either(&|spare, _| has_three_with_slack(spare, 1))),
        Trait::flag(LeftOver, either(&|spare, common| (common as usize) < spare.len() / 3)),
        Trait::flag(
            LowestLeftOver,
            either(&|spare, common| common > 0 && hand_of(&spare[1..]).score().common == common),
        ),
        Trait::flag(
            GreedLoses,
            either(&|spare, common| Greedy::FromTheBottom.pack(spare).score().common < common),
        ),
        Trait::size(Cards, stock.len()),
        Trait::size(FewCards, FEW_FROM.saturating_sub(stock.len())),
    ]);
    traits
}

/// Among sorted cards, three whose two lowest add up to `slack` more than the highest.
fn has_three_with_slack(cards: &[Card], slack: u8) -> bool {
    (0..cards.len()).any(|low| {
        (low + 1..cards.len()).any(|middle| {
            let sum = cards[low].value() + cards[middle].value();
            cards[middle + 1..].iter().any(|high| high.value() + slack == sum)
        })
    })
}

impl StockTrait {
    pub(super) fn words(self, least: usize) -> Message {
        match self {
            Self::Copies(card) if least == 1 => message!("trait-card", card = card.value()),
            Self::Copies(card) => message!("trait-copies", least, card = card.value()),
            Self::Alike => message!("trait-cards-alike", least = least.max(2)),
            Self::Perfect => message!("trait-perfect", least),
            Self::Common => message!("trait-common", least),
            Self::Odd => message!("trait-odd-stock"),
            Self::Even => message!("trait-even-stock"),
            Self::Answer(0) => message!("trait-tie"),
            Self::Answer(player) => message!("trait-winner", player),
            Self::WonOnPerfect => message!("trait-won-on-perfect"),
            Self::WonWithFewerCommon => message!("trait-won-with-fewer"),
            Self::Flat => message!("trait-flat"),
            Self::Tight => message!("trait-tight"),
            Self::SparePair => message!("trait-spare-pair"),
            Self::LowestLeftOver => message!("trait-lowest-left"),
            Self::LeftOver => message!("trait-left-over"),
            Self::GreedLoses => message!("trait-greed-loses"),
            Self::Cards => message!("trait-many-cards", least),
            Self::FewCards => message!("trait-few-cards", most = FEW_FROM - least),
        }
    }
}
