//! A seller's rounds as records: their terms, what is owed, and how they travel in files and links.

use std::ops::ControlFlow;

use ternion_core::Dice;
use ternion_core::turtles::Colour;
use ternion_engine::link::{Link, Omission};
use ternion_engine::state::{PageState, Position, Settings, State};
use ternion_engine::turtles::{
    Audit, Conclusion, Debt, HouseRules, Import, KeptSeller, LoggedRound, Preset, Stock, StockEntry, Weight,
    adopt,
};

fn colour(number: u8) -> Colour {
    Colour::new(number).unwrap()
}

fn seller(name: &str, dice: &mut Dice) -> KeptSeller {
    let mut seller = KeptSeller::new(Preset::Stream, &[]);
    name.clone_into(&mut seller.name);
    seller.give_ids(dice);
    seller
}

/// Honest rounds, each stopped after at most so many boxes.
fn play(seller: &mut KeptSeller, rounds: usize, most_boxes: usize, dice: &mut Dice) {
    for _ in 0..rounds {
        while !seller.live().game.is_over() && seller.round().boxes.len() < most_boxes {
            seller.open(dice.colour_from(&seller.rules.entered()));
        }
        seller.give_ids(dice);
        seller.start_next_round();
    }
}

fn change(seller: &mut KeptSeller, change: impl FnOnce(&mut HouseRules)) {
    let mut rules = seller.rules.clone();
    change(&mut rules);
    seller.set_terms(rules, seller.offer);
}

fn audit(seller: &KeptSeller, is_of_text: bool) -> Audit {
    let (log, _) = seller.to_audit(is_of_text).unwrap().read().unwrap();
    Audit::new(&log, 9, &mut |_| ControlFlow::Continue(())).unwrap()
}

fn rounds(seller: &KeptSeller) -> Vec<LoggedRound> {
    seller.rounds().cloned().collect()
}

/// Fifty rounds under three sets of terms, and one under way.
fn with_a_history(dice: &mut Dice) -> KeptSeller {
    let mut seller = seller("=Shell; \"shop\"/乌龟", dice);
    play(&mut seller, 30, usize::MAX, dice);
    change(&mut seller, |rules| {
        rules.line = Some(4);
        let more = StockEntry {
            name: "a;=2".to_owned(),
            weight: Weight { amount: 1.0, out_of: Some(12.0) },
            bonus: 0,
        };
        rules.stock = [rules.stock.entries(), &[more]].concat().try_into().unwrap();
    });
    play(&mut seller, 10, usize::MAX, dice);
    change(&mut seller, |rules| *rules = rules.without(colour(1)).unwrap());
    play(&mut seller, 10, usize::MAX, dice);
    seller.open(colour(3));
    seller.give_ids(dice);
    seller
}

#[test]
fn new_terms_leave_earlier_rounds_paid_and_fair() {
    let seller = with_a_history(&mut Dice::new(1));
    assert_eq!(seller.debt(), Debt { rounds: 51, boxes_to_come: 8, ..Debt::default() });
    let audit = audit(&seller, false);
    assert_eq!((audit.evidence.conclusion(), audit.evidence.stocks), (Conclusion::Consistent, 3));
}

#[test]
fn what_is_owed_is_priced_as_each_round_was() {
    let mut dice = Dice::new(1);
    let mut seller = seller("Shell shop", &mut dice);
    for price in [18.0, 45.0] {
        let mut offer = seller.offer;
        offer.price = price;
        seller.set_terms(seller.rules.clone(), offer);
        [1, 2, 3, 4].map(colour).into_iter().for_each(|colour| seller.open(colour));
        seller.start_next_round();
    }
    assert_eq!(
        seller.debt(),
        Debt { rounds: 2, rounds_cut_short: 2, boxes: 10, money: 35.0, boxes_to_come: 0 }
    );
}

#[test]
fn the_state_keeps_each_rounds_terms_and_writes_them_once() {
    let mut state = State::default();
    state.settings.sellers.push(with_a_history(&mut Dice::new(1)));
    let mut bytes = Vec::new();
    state.write(&mut bytes).unwrap();
    assert!(State::parse(&bytes).unwrap() == state);
    assert_eq!(String::from_utf8(bytes).unwrap().matches("\"hidden\"").count(), 4);
}

#[test]
fn rounds_of_version_1_take_their_sellers_terms_as_stored() {
    let mut seller = State::parse(include_bytes!("../../tests/app/state-v1-sellers.json"))
        .unwrap()
        .settings
        .sellers
        .remove(0);
    let (stored, debt) = (seller.terms(), seller.debt());
    change(&mut seller, |rules| rules.pair = 7);
    assert!(seller.rounds().all(|round| *round.terms() == stored));
    assert_eq!((seller.debt(), debt.rounds, debt.boxes), (debt, 2, 0));
}

#[test]
fn an_export_comes_back_whole_on_another_phone_and_only_once() {
    let mut dice = Dice::new(1);
    let mut seller = with_a_history(&mut dice);
    let csv = seller.log_as_csv();
    assert_eq!(seller.log_file_ending(), "-Shell-shop-乌龟-log.csv");
    assert!(
        !csv.contains(';') && csv.lines().all(|row| !row.contains(",=") && !row.contains(",\"=")),
        "{csv}"
    );

    let mut sellers = Vec::new();
    let mut import =
        |csv: &str| Import::of(csv, &mut sellers, 0).map(|import| (import.added, import.known)).unwrap();
    assert_eq!([import(&csv), import(&csv.replace('\n', "\r\n"))], [(51, 0), (0, 51)]);
    play(&mut seller, 2, usize::MAX, &mut dice);
    assert_eq!(import(&seller.log_as_csv()), (2, 50));
    assert_eq!((sellers.len(), &sellers[0].name, rounds(&sellers[0])), (1, &seller.name, rounds(&seller)));
    assert_eq!(sellers[0].terms(), seller.terms());
}

#[test]
fn an_export_that_has_been_shuffled_is_refused() {
    let csv = with_a_history(&mut Dice::new(1)).log_as_csv();
    let mut lines: Vec<_> = csv.lines().collect();
    lines.swap(3, 100);
    for damaged in [lines.join("\n"), [lines[0], lines[2]].join("\n")] {
        let mut sellers = Vec::new();
        let said = Import::of(&damaged, &mut sellers, 0).err().unwrap().message().to_string();
        assert!(said.contains("is not as the export had it") && sellers.is_empty(), "{said}");
    }
}

#[test]
fn the_first_exports_join_the_chosen_sellers_log_once() {
    let csv = "\u{FEFF}round,bought,lucky,colour,name\n1,2,0,3,yellow\n1,2,0,4,green\n2,2,0,3,yellow\n2,2,0,4,green\n3,9,,10,hidden\n";
    assert!(Import::of(csv, &mut Vec::new(), 0).is_err());
    let mut sellers = vec![seller("Shell shop", &mut Dice::new(1))];
    assert_eq!([0, 1].map(|_| Import::of(csv, &mut sellers, 0).unwrap().added), [3, 0]);
    assert_eq!(sellers[0].debt(), Debt { rounds: 3, boxes_to_come: 10, ..Debt::default() });
    assert_eq!(rounds(&sellers[0])[1].boxes, [colour(3), colour(4)]);
}

fn through_a_link(seller: &KeptSeller, tab: &str, audits_text: bool) -> (KeptSeller, Vec<Omission>) {
    let position = Position { buy_tab: tab.to_owned(), audits_text, ..Position::default() };
    let page = PageState { view: "buy".to_owned(), position: Some(position), ..PageState::default() };
    let made = Link::new("turtles", page, Settings { sellers: vec![seller.clone()], ..Settings::default() })
        .make()
        .unwrap();
    (Link::from_fragment(&made.fragment).unwrap().settings.sellers.remove(0), made.omissions)
}

#[test]
fn a_link_from_the_audit_shows_the_same_verdict_and_debt_however_long_the_log() {
    let mut dice = Dice::new(1);
    for (size, is_too_long) in [(20, false), (4000, true)] {
        let mut seller = seller("Shell shop", &mut dice);
        play(&mut seller, size, 12, &mut dice);
        seller.typed_boxes =
            (0..10 * size).map(|_| (1 + dice.below(10)).to_string() + " ").collect::<String>().into();
        for is_of_text in [false, true] {
            let (sent, omissions) = through_a_link(&seller, "audit", is_of_text);
            let (forwarded, _) = through_a_link(&sent, "audit", is_of_text);
            let shown = |seller: &KeptSeller| {
                let audit = audit(seller, is_of_text);
                (audit.headline(), audit.by_colour(), audit.findings(), seller.debt())
            };
            assert_eq!([shown(&sent), shown(&forwarded)], [shown(&seller), shown(&seller)]);
            assert!(sent.debt().boxes > 0 && omissions.contains(&Omission::LongLog) == is_too_long);
        }
    }
}

#[test]
fn links_to_one_seller_make_one_seller_and_bring_no_rounds() {
    let mut dice = Dice::new(1);
    let mut mine = vec![seller("Seller 1", &mut dice)];
    play(&mut mine[0], 2, usize::MAX, &mut dice);
    let before = mine[0].clone();
    let mut friends =
        [seller("Shell shop", &mut dice), seller("shell shop ", &mut dice), seller("Seller 1", &mut dice)];
    for (friend, pair) in friends.iter_mut().zip(2..) {
        change(friend, |rules| rules.pair = pair);
        friend.open(colour(1));
    }
    let places = [0, 0, 1, 2, 2]
        .map(|friend| adopt(&mut mine, &through_a_link(&friends[friend], "live", false).0).place);
    assert_eq!(places, [1, 1, 1, 2, 2]);
    assert!(mine[0] == before && mine[1..].iter().all(|seller| seller.rounds().count() == 0));
    assert_eq!((mine[1].rules.pair, &*mine[2].name), (3, "Seller 1 (2)"));
}

#[test]
fn a_share_is_that_share_beside_any_counts() {
    let stock = |weights: &[Weight]| {
        Stock::try_from(
            weights.iter().map(|&weight| StockEntry { weight, ..StockEntry::default() }).collect::<Vec<_>>(),
        )
    };
    let (ten, twelfth) = (Weight::count(10.0), Weight { amount: 1.0, out_of: Some(12.0) });
    let mixed = stock(&[ten, Weight::count(30.0), Weight::percent(5.0), twelfth]).unwrap();
    let rest = 0.95 - 1.0 / 12.0;
    for (colour, share) in mixed.colours().zip([rest / 4.0, rest * 0.75, 0.05, 1.0 / 12.0]) {
        assert!((mixed.share(colour) - share).abs() < 1e-12);
    }
    assert!(stock(&[ten, Weight::percent(60.0), Weight::percent(40.0)]).is_err());
    let even = HouseRules {
        stock: stock(&[ten, ten, ten, ten, Weight::percent(20.0)]).unwrap(),
        ..HouseRules::default()
    };
    assert!(even.entered().is_even());
}
