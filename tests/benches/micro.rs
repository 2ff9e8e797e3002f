//! Each solver and the reader alone, with every fast path beside its plain one.

use std::ops::ControlFlow;

use divan::counter::{BytesCount, ItemsCount};
use divan::{Bencher, black_box};
use ternion_core::Dice;
use ternion_core::maximus::{Batch, Orders, count_limbs};
use ternion_core::text::{Puzzle, Reader};
use ternion_core::triples::{Card, Hand};
use ternion_core::turtles::{Colour, Game, Odds, Rules, Seller, SellerGame, Tally};

const BOXES: u32 = 1_000_000;

fn main() {
    divan::main();
}

#[divan::bench]
fn triples_worst_hand(bencher: Bencher<'_, '_>) {
    let mut hand = Hand::new();
    [1, 1, 2, 2, 3, 3, 4, 4, 8, 9, 9, 13]
        .into_iter()
        .filter_map(Card::new)
        .try_for_each(|card| hand.add(card))
        .unwrap();
    bencher.bench(|| black_box(&hand).score());
}

#[divan::bench(args = [5000, 12_000, 100_000], max_time = 1)]
fn maximus_sweep(bencher: Bencher<'_, '_>, armies: u32) {
    let mut storage = vec![0; count_limbs(armies)];
    bencher.bench_local(|| Orders::STATEMENT.count(armies, &mut storage).unwrap().digit_count());
}

#[divan::bench(args = [12_000, 100_000, 1_000_000], max_time = 1)]
fn maximus_tree(bencher: Bencher<'_, '_>, armies: u32) {
    let queries = [armies];
    let batch = || Batch::new(Orders::STATEMENT, &queries);
    let (mut storage, mut scratch) = (vec![0; batch().limbs()], vec![0; batch().scratch_words()]);
    bencher.bench_local(|| {
        batch()
            .solve_fast(&mut storage, &mut scratch, &mut |_| ControlFlow::Continue(()), &mut |_, _| {})
            .unwrap();
    });
}

fn colours() -> Vec<Colour> {
    let mut dice = Dice::new(1);
    (0..BOXES).map(|_| dice.colour()).collect()
}

#[divan::bench(max_time = 1)]
fn turtles_game(bencher: Bencher<'_, '_>) {
    let boxes = colours();
    bencher.counter(ItemsCount::new(BOXES)).bench(|| {
        let mut game = Game::new(black_box(Rules::STATEMENT), BOXES);
        (boxes.iter().all(|&colour| game.open(colour).is_ok()), game.owed())
    });
}

#[divan::bench(max_time = 1)]
fn turtles_tally(bencher: Bencher<'_, '_>) {
    let boxes = colours();
    bencher.counter(ItemsCount::new(BOXES)).bench(|| {
        let mut tally = Tally::new(black_box(Rules::STATEMENT), BOXES).unwrap();
        (boxes.iter().all(|&colour| tally.open(colour).is_ok()), tally.owed())
    });
}

#[divan::bench(args = [100, 1000], max_time = 1)]
fn turtles_odds(bencher: Bencher<'_, '_>, bought: u32) {
    let mut storage = vec![0.0; Odds::storage_for(4000)];
    bencher.bench_local(|| {
        Odds::new(Rules::STATEMENT, bought, 1, &mut storage, &mut |_| ControlFlow::Continue(()))
            .unwrap()
            .mean()
    });
}

/// No two colours have the same share, which is the hardest stock of its size.
#[divan::bench(args = [6, 10, 11, 13, 16], max_time = 1)]
fn turtles_odds_of_nine_from_unequal_colours(bencher: Bencher<'_, '_>, colours: u8) {
    let mut rules = Rules::STATEMENT;
    rules.distinct = 5;
    rules.cleared = 5;
    let weights: Vec<f64> = (10..10 + colours).map(f64::from).collect();
    let seller = Seller::new(rules, &weights).unwrap().with_bonus(Colour::default(), 1).unwrap();
    let (game, mut storage) =
        (SellerGame::new(seller, 9), vec![0.0; Odds::storage_for_seller(&seller, 4000)]);
    bencher.bench_local(|| {
        Odds::of_game(&game, 1, &mut storage, &mut |_| ControlFlow::Continue(())).unwrap().mean()
    });
}

/// A tab between cards, or a space between boxes, keeps the reader on its general path.
#[divan::bench(args = ["plain cards", "tabbed cards", "plain boxes", "spaced boxes"], max_time = 1)]
fn reader(bencher: Bencher<'_, '_>, kind: &str) {
    let mut dice = Dice::new(1);
    let mut cards = |gap| (0..BOXES).map(|_| dice.card().value().to_string()).collect::<Vec<_>>().join(gap);
    let boxes =
        |gap| colours().iter().map(|colour| colour.number().to_string()).collect::<Vec<_>>().join(gap);
    let (puzzle, input) = match kind {
        "plain cards" => (Puzzle::Triples, format!("{BOXES}\n{}", cards(" "))),
        "tabbed cards" => (Puzzle::Triples, format!("{BOXES}\n{}", cards("\t"))),
        "plain boxes" => (Puzzle::Turtles, format!("{BOXES}\n{}", boxes(""))),
        _ => (Puzzle::Turtles, format!("{BOXES}\n{}", boxes(" "))),
    };
    bencher
        .counter(BytesCount::of_str(&input))
        .bench(|| Reader::new(puzzle).push(input.as_bytes(), &mut |_| {}).unwrap());
}
