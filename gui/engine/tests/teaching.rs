//! What tables, replays and charts say of an input, against plain ways of working the same out.

use ternion_core::Dice;
use ternion_core::text::Puzzle;
use ternion_core::triples::{Card, Game, Outcome, Player};
use ternion_core::turtles::Seller;
use ternion_engine::cases::{CaseColumn, CaseFilter, CaseList, Listing, case_at};
use ternion_engine::contents::contents_of;
use ternion_engine::reading::ReadOptions;
use ternion_engine::task::{Control, Shared, Task};
use ternion_engine::triples::{ChartLead, DealStock, Hands, HandsChange, Slot, Stocks};
use ternion_engine::turtles::{ChartGifts, Sale};

fn done<T: Task>(task: T) -> T::Output {
    task.run(&Control::default()).ok().unwrap()
}

fn stocks(text: &str) -> Shared<Stocks> {
    Shared::new(contents_of(text, Puzzle::Triples))
}

/// Each case is two lines.
fn random_text(cases: usize, dice: &mut Dice) -> String {
    let case = |_| {
        let cards: Vec<_> = (0..6 + dice.below(40)).map(|_| dice.card().value().to_string()).collect();
        format!("{}\n{}\n", cards.len(), cards.join(" "))
    };
    (0..cases).map(case).collect()
}

fn game_of(cards: &[Card]) -> Game {
    let values: Vec<_> = cards.iter().map(|card| card.value().to_string()).collect();
    stocks(&format!("{}\n{}\n0\n", cards.len(), values.join(" "))).game(0)
}

#[test]
fn margins_sort_as_the_differences_of_the_scores_do() {
    let stocks = stocks(&random_text(400, &mut Dice::new(1)));
    let gap = |&case: &u32| {
        let game = stocks.game(case as usize);
        let [first, second] = Player::BOTH.map(|player| game.hand(player).score());
        let perfect = first.perfect.abs_diff(second.perfect);
        (perfect, if perfect == 0 { first.common.abs_diff(second.common) } else { 0 })
    };
    let mut expected: Vec<u32> = (0..400).collect();
    expected.sort_by_key(gap);
    assert_eq!(Listing::new(&*stocks, &[], &CaseFilter::NONE, CaseColumn::Margin, false).rows, expected);

    let wrong: Vec<_> = (0..400).step_by(2).collect();
    let filter = CaseFilter { group: Some(1), sizes: 8..=40, most_margin: 1, is_only_wrong: true };
    expected.retain(|case| {
        let (cards, outcome) = (stocks.stock(*case as usize).len(), stocks.outcome(*case as usize));
        case % 2 == 0
            && (8..=40).contains(&cards)
            && outcome == Outcome::Win(Player::Second)
            && gap(case) == (0, 1)
    });
    let listing = Listing::new(&*stocks, &wrong, &filter, CaseColumn::Number, false);
    assert!(!expected.is_empty());
    assert_eq!((listing.rows, listing.groups.iter().sum::<usize>()), (expected, 400));
}

#[test]
fn every_byte_is_in_the_case_of_its_line() {
    let text = random_text(30, &mut Dice::new(2));
    let stocks = stocks(&text);
    for byte in 0..text.len() {
        assert_eq!(case_at(&*stocks, byte), Some(text[..byte].matches('\n').count() / 2));
    }
}

#[test]
fn the_deciding_draw_is_the_last_that_changes_who_leads() {
    let stocks = stocks(&random_text(100, &mut Dice::new(3)));
    for case in 0..stocks.cases() {
        let stock = stocks.stock(case);
        let outcome =
            |drawn: usize| if drawn == 0 { Outcome::Tie } else { game_of(&stock[..drawn]).outcome() };
        let last_change = (1..=stock.len()).rfind(|&drawn| outcome(drawn) != outcome(drawn - 1));
        let lead = done(ChartLead { stocks: stocks.clone(), case });
        assert_eq!((lead.decided_at, lead.scores.len()), (last_change.unwrap_or(0), stock.len()));
    }
}

#[test]
fn a_draw_says_what_it_changed() {
    let stocks = stocks("13\n4 1 9 1 10 1 11 2 12 2 4 13 4\n0\n");
    let deal = done(DealStock { stocks, case: 0 });
    let told = |drawn| deal.change_at(drawn).unwrap().message().to_string();
    assert_eq!(told(4), "The 1 adds no triple.");
    assert_eq!(told(5), "The 10 makes (4 9 10). Player 1 takes the lead.");
    assert_eq!(told(6), "The 1 makes (1 1 1). Player 2 takes the lead.");
    assert!(told(13).starts_with("The 4 breaks up (4 "), "{}", told(13));
    assert!(told(13).contains(" to make (4 4 4)"), "{}", told(13));
}

#[test]
fn no_edit_to_one_hand_touches_the_other() {
    let mut dice = Dice::new(4);
    let mut hands = Hands::default();
    for _ in 0..2000 {
        let own = dice.below(2) as usize;
        let [player, other] = [Player::BOTH[own], Player::BOTH[1 - own]];
        let mut slot = || Slot { player, index: dice.below(6) as usize };
        let (from, to) = (slot(), slot());
        let changes = [
            HandsChange::Insert(from, dice.card()),
            HandsChange::Replace(from, dice.card()),
            HandsChange::Remove(from),
            HandsChange::Drag { from, to },
        ];
        let before = hands.cards(other).to_vec();
        hands.apply(changes[dice.below(4) as usize]);
        assert_eq!(hands.cards(other), before);
        for (first, player) in Player::BOTH.into_iter().enumerate() {
            let drawn: Vec<_> = hands.stock().into_iter().skip(first).step_by(2).collect();
            assert!(hands.cards(player).starts_with(&drawn));
        }
    }
}

#[test]
fn the_rules_pay_every_box_that_was_not_bought() {
    let mut dice = Dice::new(5);
    for bought in 1..60 {
        let sale =
            Shared::new(Sale::of(&ReadOptions::forgiving(Puzzle::Turtles).random_input(bought, &mut dice)));
        let gifts = done(ChartGifts { sale: sale.clone(), seller: Seller::STATEMENT });
        let paid: u32 = gifts.paid.iter().flat_map(|(_, rounds)| rounds).sum();
        assert_eq!((sale.bought, Some(u64::from(bought + paid))), (bought, sale.turtles));
        assert_eq!(gifts.owed.last(), Some(&0));
    }
}
