//! Triples against a table of every leftover hand, and against brute force.

use proptest::prelude::*;
use ternion_core::text::Verdict;
use ternion_core::triples::{Card, DECK_SIZE, Dealer, Game, Hand, Player, Score, SearchStep, Triple};
use ternion_tests::oracle::triples::{best_score, hand_numbered, is_triangle, packing_table};
use ternion_tests::seeded;

fn hand(values: &[u8]) -> Hand {
    let mut hand = Hand::new();
    values.iter().try_for_each(|&value| hand.add(Card::new(value).unwrap())).unwrap();
    hand
}

fn game(stock: &[u8]) -> Game {
    let mut game = Game::new();
    stock.iter().try_for_each(|&value| game.draw(Card::new(value).unwrap())).unwrap();
    game
}

/// Checks that the drops are legal and account for every card, and returns what they score.
fn audit(values: &[u8]) -> Score {
    let hand = hand(values);
    let drops = hand.drops();
    let mut used: Vec<u8> = drops.leftovers().map(Card::value).collect();
    let mut score = Score::default();
    for (triple, times) in drops.perfect() {
        let [a, b, c] = triple.cards().map(Card::value);
        assert!(a == b && b == c && triple.is_perfect(), "{values:?}");
        used.extend([a; 3].repeat(times as usize));
        score.perfect += times;
    }
    for triple in drops.common() {
        let sides = triple.cards().map(Card::value);
        assert!(is_triangle(sides) && sides.is_sorted() && sides[0] != sides[2], "{values:?}");
        assert!(!triple.is_perfect(), "{values:?}");
        used.extend(sides);
        score.common += 1;
    }
    let mut held = values.to_vec();
    held.sort_unstable();
    used.sort_unstable();
    assert_eq!(used, held);
    assert_eq!(hand.score(), score, "{values:?}");
    score
}

#[test]
fn every_leftover_hand_matches_the_table() {
    let mut hands_by_score = [0; 9];
    for (number, best) in packing_table().into_iter().enumerate() {
        assert_eq!(audit(&hand_numbered(number)), Score { perfect: 0, common: best.into() }, "hand {number}");
        hands_by_score[usize::from(best)] += 1;
    }
    assert_eq!(hands_by_score, [757, 12_944, 100_879, 379_715, 610_992, 388_740, 93_093, 7_098, 105]);
}

#[test]
fn each_kind_of_result_has_its_verdict() {
    for (stock, code, verdict) in [
        (&[5, 6, 5, 6, 5, 6, 8][..], 0, "A tie: both players drop 1 perfect and 0 common triples."),
        (
            &[13, 13, 13, 13, 13, 13, 1, 3, 2, 9, 3, 9],
            2,
            "Player 2 wins on common triples, 1 to 0, with perfect triples level at 1.",
        ),
        (&[1, 3, 1, 4, 1, 6], 1, "Player 1 wins on perfect triples, 1 to 0, so common triples don't count."),
    ] {
        assert_eq!(game(stock).outcome().code(), code);
        assert_eq!(Verdict(&game(stock)).to_string(), verdict);
    }
}

#[test]
fn drops_read_as_text() {
    let text = hand(&[1, 1, 1, 1, 1, 1, 3, 4, 5, 13]).drops().to_string();
    assert_eq!(text, "perfect (1 1 1)x2; common (3 4 5); left over 13");
    assert_eq!(hand(&[]).drops().to_string(), "perfect none; common none; left over none");
}

#[test]
fn only_ace_to_king_are_cards() {
    assert!((0..=255).filter_map(Card::new).eq(Card::all()));
    assert!(Card::all().map(Card::value).eq(1..=13));
}

#[test]
fn each_index_goes_to_the_player_whose_turn_it_is() {
    assert_eq!([0, 1, usize::MAX].map(Player::drawing), [Player::First, Player::Second, Player::Second]);
    for drawn in 0..6 {
        assert_eq!(Player::drawing(drawn), game(&vec![7; drawn]).turn());
    }
}

#[test]
fn a_deck_deals_no_more_than_it_holds() {
    assert_eq!((DECK_SIZE, Dealer::from_deck(52).is_some(), Dealer::from_deck(53)), (52, true, None));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_games_match_brute_force(stock in (2..=13_u8).prop_flat_map(|top| prop::collection::vec(1..=top, 0..22))) {
        let game = game(&stock);
        let [first, second] = Player::BOTH.map(|player| {
            let values: Vec<u8> = stock.iter().copied().skip(usize::from(player.number()) - 1).step_by(2).collect();
            let (score, best) = (audit(&values), best_score(&values));
            assert_eq!(game.hand(player), &hand(&values));
            assert_eq!((score.perfect, score.common), best);
            best
        });
        prop_assert_eq!(game.outcome().code(), u8::from(first > second) + 2 * u8::from(second > first));
    }
}

#[test]
fn three_cards_are_a_triple_just_if_they_are_a_triangle() {
    for cards in Card::all().flat_map(|a| Card::all().flat_map(move |b| Card::all().map(move |c| [a, b, c])))
    {
        let mut sides = cards.map(Card::value);
        sides.sort_unstable();
        let made = Triple::new(cards).map(|triple| triple.cards().map(Card::value));
        assert_eq!(made, is_triangle(sides).then_some(sides));
    }
}

#[test]
fn the_steps_of_the_search_end_at_its_drops() {
    for hand in (0..1_594_323).step_by(97).map(|number| hand(&hand_numbered(number))) {
        let (mut dropped, mut aims) = (Vec::new(), Vec::new());
        hand.search(|step| match step {
            SearchStep::AimFor(triples) => aims.push((u32::from(triples), dropped.len())),
            SearchStep::Drop(triple) => dropped.push(triple),
            SearchStep::TakeBack => drop(dropped.pop().unwrap()),
        });
        assert_eq!(dropped, hand.drops().common());
        assert!(aims.into_iter().eq((hand.score().common.max(1)..=hand.len() / 3).rev().map(|aim| (aim, 0))));
    }
}
