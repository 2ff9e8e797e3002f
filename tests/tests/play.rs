//! The games, against the oracles: from wherever a player has got to, the hints reach the best result.

#![allow(clippy::cast_possible_truncation, reason = "the games are small")]

use std::time::Duration;

use proptest::prelude::*;
use ternion_core::Dice;
use ternion_core::maximus::Army;
use ternion_core::turtles::Cell;
use ternion_engine::maximus::{Campaign, CampaignMove};
use ternion_engine::play::{DealGame, Difficulty, GameResult, Playable, Session};
use ternion_engine::triples::{CardPlace, Greedy, Table, TableMove};
use ternion_engine::turtles::{Unboxing, UnboxingMove};
use ternion_tests::oracle::{maximus, triples, turtles};
use ternion_tests::seeded;

fn difficulties() -> impl Strategy<Value = Difficulty> {
    prop::sample::select(&Difficulty::ALL[..])
}

fn dealt<G: Playable>(seed: u32, difficulty: Difficulty) -> Session<G> {
    let mut session = Session::resume(None, Vec::new());
    session.new_game(DealGame::new(seed, difficulty).deal());
    session
}

/// The end that the hints lead to, and how many moves they take.
fn follow_hints<G: Playable>(mut position: G) -> (G, u64) {
    for moves in 0..10_000 {
        match position.hint() {
            Some(step) => position = position.after(step).expect("a hint keeps the rules"),
            None => return (position, moves),
        }
    }
    panic!("the hints go round in circles");
}

/// Tries `attempts` moves, of which the rules refuse many.
fn wander<G: Playable>(session: &mut Session<G>, attempts: u32, mut any_move: impl FnMut() -> G::Move) {
    for _ in 0..attempts {
        let _ = session.play(any_move());
    }
}

fn any_drop(dice: &mut Dice, cards: u32) -> TableMove {
    TableMove::Drop([(); 3].map(|()| CardPlace(dice.below(cards) as u8)))
}

fn countries(campaign: &Campaign) -> Vec<u8> {
    campaign.position.iter().map(|country| country.number()).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn triples_hints_reach_the_best_score(
        cards in prop::collection::vec(1..=13_u8, 3..=11), seed: u64, attempts in 0..30_u32,
    ) {
        let mut session = Session::<Table>::resume(None, Vec::new());
        let setup = serde_json::from_value(serde_json::json!({ "cards": cards })).unwrap();
        prop_assert!(session.new_game_from(setup));
        let mut dice = Dice::new(seed);
        wander(&mut session, attempts, || any_drop(&mut dice, cards.len() as u32));
        let (end, _) = follow_hints(session.position().clone());
        prop_assert!(end.is_over() && end.is_on_course());
        prop_assert_eq!((end.score().perfect, end.score().common), triples::best_score(&cards));
    }

    #[test]
    fn harder_triples_deals_defeat_the_greedy_methods(seed: u32) {
        let best = triples::best_score;
        let medium = [Greedy::FromTheBottom, Greedy::FromTheTop];
        for (difficulty, beaten) in [(Difficulty::Medium, &medium[..]), (Difficulty::Hard, &Greedy::ALL)] {
            let session = dealt::<Table>(seed, difficulty);
            let (cards, packed) = (session.position().in_hand(), session.position().best().triples);
            let sides = packed.iter().map(|triple| triple.cards().map(ternion_core::triples::Card::value));
            prop_assert_eq!(sides.filter(|sides| best(sides) == (0, 1)).count() * 3, cards.len());
            prop_assert!(beaten.iter().all(|method| method.pack(&cards).triples.len() < packed.len()));
        }
    }

    #[test]
    fn maximus_hints_take_the_fewest_moves_and_any_other_move_is_waste(
        seed: u32, difficulty in difficulties(), attempts in 0..30_u32, flipped in 0..4_u32,
    ) {
        let mut session = dealt::<Campaign>(seed, difficulty);
        let armies = session.position().position.len();
        let mut forwards = maximus::statement_orders(armies);
        if let Some(army) = Army::new(flipped) {
            session.play(CampaignMove::Flip(army)).unwrap();
            forwards[flipped as usize - 1] ^= true;
        }
        let distances = maximus::distances(&forwards);
        let (shortest, mut made, mut dice) = (distances[&countries(session.position())], 0, Dice::new(seed.into()));
        for _ in 0..attempts {
            let army = Army::new(1 + dice.below(armies as u32)).unwrap();
            let march = CampaignMove::March(army, session.position().march_of(army).unwrap().to);
            made += u64::from(session.play(march).is_ok());
            let left = distances[&countries(session.position())];
            prop_assert_eq!(session.position().is_on_course(), made + left == shortest);
        }
        let (end, moves) = follow_hints(session.position().clone());
        prop_assert!(end.is_over());
        prop_assert_eq!(moves, distances[&countries(session.position())]);
    }

    #[test]
    fn turtles_hints_predict_and_collect_every_turtle(seed: u32, difficulty in difficulties(), attempts in 0..200_u32) {
        let mut session = dealt::<Unboxing>(seed, difficulty);
        let (bought, boxes) = (session.position().owed() as u64, session.position().boxes().to_vec());
        let turtles = turtles::play(turtles::STATEMENT, bought, boxes.iter().map(|colour| colour.number())).1.unwrap();
        prop_assert_eq!(session.position().hint(), Some(UnboxingMove::Predict(turtles as u32)));
        session.play(UnboxingMove::Predict(turtles as u32)).unwrap();
        let (mut dice, cells) = (Dice::new(seed.into()), Cell::all().collect::<Vec<_>>());
        wander(&mut session, attempts, || match dice.below(6) {
            0 => UnboxingMove::Open,
            1 => UnboxingMove::EndRound,
            2 => UnboxingMove::ClearAllDifferent,
            _ => UnboxingMove::ClearPair(cells[dice.below(9) as usize], cells[dice.below(9) as usize]),
        });
        let (end, _) = follow_hints(session.position().clone());
        prop_assert!(end.is_over() && end.is_on_course());
        prop_assert_eq!(end.opened() as u64, turtles);
    }

    #[test]
    fn a_game_comes_back_with_its_undone_moves(seed: u32, difficulty in difficulties()) {
        fn check<G: Playable>(seed: u32, difficulty: Difficulty) {
            let mut session = dealt::<G>(seed, difficulty);
            assert_eq!(session.saved(), dealt::<G>(seed, difficulty).saved());
            session.play(session.position().hint().unwrap()).unwrap();
            session.solve(Duration::ZERO);
            let mut now = Duration::ZERO;
            while let Some(wait) = session.keep_solving(now) {
                now += wait;
            }
            session.undo();
            let stored = serde_json::to_string(&*session.saved()).unwrap();
            let mut restored = Session::<G>::resume(Some(&serde_json::from_str(&stored).unwrap()), Vec::new());
            assert_eq!((restored.result(), restored.position().hint()), (None, session.position().hint()));
            restored.redo();
            assert_eq!(restored.result(), Some(GameResult::Solved));
        }
        check::<Table>(seed, difficulty);
        check::<Campaign>(seed, difficulty);
        check::<Unboxing>(seed, difficulty);
    }
}
