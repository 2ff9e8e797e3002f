//! A program written against release 0.1.0, which names every public item of `ternion-core`.
//!
//! It is frozen: if it stops compiling or passing, somebody's program has too. Mend the core instead.

use std::error::Error as StdError;
use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::{ControlFlow, Deref, Range};
use std::panic::{RefUnwindSafe, UnwindSafe};

use ternion_core::{Dice, NoRoom, Share, Unfinished, Watcher};

/// Requires each type to have all the traits.
macro_rules! implements {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn require<T: $($bounds)+>() {}
            $(require::<$type>();)+
        };
    };
}

/// Requires each function to have its signature. Where it says `const`, a constant must be able to call it.
macro_rules! signatures {
    ($(const fn $(<$($life:lifetime),+>)? ($($name:ident: $type:ty),*) -> $output:ty = $function:expr;)+) => {
        $(const _: () = {
            #[allow(dead_code, reason = "compiling it is the check")]
            const fn call $(<$($life),+>)? ($($name: $type),*) -> $output { $function($($name),*) }
        };)+
    };
    ($(fn $(<$($life:lifetime),+>)? ($($name:ident: $type:ty),*) -> $output:ty = $function:expr;)+) => {
        $(const _: () = {
            #[allow(dead_code, reason = "compiling it is the check")]
            fn call $(<$($life),+>)? ($($name: $type),*) -> $output { $function($($name),*) }
        };)+
    };
}

/// Requires the pattern to compile for the type, and to bind each name to its own type.
macro_rules! shape {
    ($type:ty: $($pattern:pat $(=> ($($name:ident: $field:ty),+))?),+ $(,)?) => {
        const _: fn($type) = |value| match value {
            $($pattern => { $($(let _: $field = $name;)+)? })+
        };
    };
}

/// Requires each variant to keep the number that `as` gives it.
macro_rules! numbered {
    ($($variant:path = $number:literal),+) => {
        $(const _: () = assert!($variant as u8 == $number);)+
    };
}

trait Plain: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

trait Value: Plain + Copy + Eq {}
impl<T: Plain + Copy + Eq> Value for T {}

mod root {
    use super::*;

    implements!(Dice => Plain + Clone + Eq);
    implements!(Share => Plain + Copy + PartialEq);
    implements!(NoRoom => Value + StdError);
    implements!(Unfinished => Value + StdError + From<NoRoom>);

    shape!(NoRoom: NoRoom { needed, .. } => (needed: usize));
    shape!(Unfinished: Unfinished::NoRoom(short) => (short: NoRoom), Unfinished::Cancelled, _);

    signatures! {
        const fn(share: Share) -> f64 = Share::value;
        const fn<'a, 'b>(watcher: &'a mut Watcher<'b>) -> &'a mut (dyn FnMut(f32) -> ControlFlow<()> + 'b)
            = std::convert::identity;
    }
    signatures! {
        fn(seed: u64) -> Dice = Dice::new;
        fn(dice: &mut Dice, bound: u32) -> u32 = Dice::below;
        fn(dice: &mut Dice) -> ternion_core::triples::Card = Dice::card;
        fn(dice: &mut Dice) -> ternion_core::turtles::Colour = Dice::colour;
        fn(dice: &mut Dice, items: &mut [&mut dyn Debug]) -> () = Dice::shuffle::<&mut dyn Debug>;
        fn(share: Share) -> [f64; 2] = Share::interval;
    }

    #[test]
    fn a_seed_gives_what_it_gave() {
        let (mut dice, mut items) = (Dice::new(7), [1, 2, 3, 4, 5]);
        dice.shuffle(&mut items);
        let thrown = (items, dice.below(1_000_000), dice.card().value(), dice.colour().digit());
        assert_eq!(thrown, ([3, 1, 2, 5, 4], 815_463, 7, 6));
    }
}

mod decimal {
    use ternion_core::decimal::{BASE, Decimal, DecimalBuf, LIMB_DIGITS, ParseError};

    use super::*;

    implements!(Decimal<'_> => Value + Default + Ord + Hash + Display);
    implements!(DecimalBuf<3> => Plain + Clone + Default + Eq);
    implements!(ParseError => Value + StdError + From<NoRoom>);

    shape!(ParseError:
        ParseError::Empty,
        ParseError::NotADigit(offset) => (offset: usize),
        ParseError::NoRoom(short) => (short: NoRoom),
        _,
    );

    signatures! {
        const fn(number: Decimal<'_>) -> &[u32] = Decimal::limbs;
        const fn() -> DecimalBuf<3> = DecimalBuf::new;
    }
    signatures! {
        fn(limbs: &[u32]) -> Option<Decimal<'_>> = Decimal::from_limbs;
        fn(value: u64, storage: &mut [u32; 3]) -> Decimal<'_> = Decimal::from_u64;
        fn(text: impl AsRef<[u8]>, storage: &mut [u32]) -> Result<Decimal<'_>, ParseError> = Decimal::parse;
        fn(number: Decimal<'_>) -> u64 = Decimal::digit_count;
        fn(number: Decimal<'_>) -> f64 = Decimal::log10;
        fn(number: Decimal<'_>) -> Option<u64> = Decimal::to_u64;
        fn(number: Decimal<'_>, write: impl FnMut(&[u8]) -> Result<(), char>) -> Result<(), char>
            = Decimal::write_digits::<char>;
        fn(kept: &mut DecimalBuf<3>, number: Decimal<'_>) -> Result<(), NoRoom> = DecimalBuf::set;
        fn(kept: &DecimalBuf<3>) -> Decimal<'_> = DecimalBuf::get;
    }

    #[test]
    fn constants_keep_their_values() {
        assert_eq!((BASE, LIMB_DIGITS), (1_000_000_000_u32, 9_usize));
        assert_eq!(const { Decimal::ZERO }.to_u64(), Some(0));
    }
}

mod triples {
    use ternion_core::triples::{
        Card, Dealer, Drops, Fairness, Game, Hand, HandFull, Outcome, Player, Score, Triple,
    };

    use super::*;

    implements!(Card => Value + Ord + Hash);
    implements!(Triple => Value + Ord + Hash + Display);
    implements!(Score => Value + Ord + Hash + Default);
    implements!(Dealer, Outcome, Player => Value + Hash);
    implements!(Game, Hand => Plain + Clone + Default + Eq + Hash);
    implements!(Drops<'_> => Plain + Clone + Display);
    implements!(Fairness => Plain + Copy + PartialEq);
    implements!(HandFull => Value + StdError);

    shape!(Player: Player::First, Player::Second);
    numbered!(Player::First = 0, Player::Second = 1);
    shape!(Outcome: Outcome::Tie, Outcome::Win(winner) => (winner: Player));
    shape!(Score: Score { perfect, common } => (perfect: u32, common: u32));
    shape!(Fairness: Fairness { first, second, ties, .. } => (first: Share, second: Share, ties: Share));
    shape!(HandFull: HandFull { .. });

    signatures! {
        const fn(value: u8) -> Option<Card> = Card::new;
        const fn(card: Card) -> u8 = Card::value;
        const fn(triple: Triple) -> [Card; 3] = Triple::cards;
        const fn(cards: u32) -> Dealer = Dealer::random;
        const fn(cards: u32) -> Option<Dealer> = Dealer::from_deck;
        const fn(player: Player) -> u8 = Player::number;
        const fn(outcome: Outcome) -> u8 = Outcome::code;
        const fn() -> Game = Game::new;
        const fn(game: &Game) -> Player = Game::turn;
        const fn(game: &Game, player: Player) -> &Hand = Game::hand;
        const fn() -> Hand = Hand::new;
        const fn(hand: &Hand) -> u32 = Hand::len;
        const fn(hand: &Hand) -> bool = Hand::is_empty;
    }
    signatures! {
        fn() -> impl Iterator<Item = Card> + Clone + Send + Sync = Card::all;
        fn(dealer: Dealer, dice: &mut Dice, take: impl FnMut(Card)) -> () = Dealer::deal;
        fn(dealer: Dealer, games: u32, seed: u64, watcher: &mut Watcher<'_>) -> Result<Fairness, Unfinished>
            = Dealer::fairness;
        fn(game: &mut Game, card: Card) -> Result<(), HandFull> = Game::draw;
        fn(game: &Game) -> Outcome = Game::outcome;
        fn(hand: &mut Hand, card: Card) -> Result<(), HandFull> = Hand::add;
        fn(hand: &Hand, card: Card) -> u32 = Hand::count;
        fn(hand: &Hand) -> Score = Hand::score;
        fn(hand: &Hand) -> Drops<'_> = Hand::drops;
        fn(drops: &Drops<'_>) -> impl Iterator<Item = (Triple, u32)> + Send + Sync = Drops::perfect;
        fn<'a>(drops: &'a Drops<'_>) -> &'a [Triple] = Drops::common;
        fn(drops: &Drops<'_>) -> impl Iterator<Item = Card> + Send + Sync = Drops::leftovers;
    }

    #[test]
    fn constants_keep_their_values() {
        assert_eq!([Card::ACE, Card::KING].map(Card::value), [1, 13]);
        assert_eq!(Player::BOTH, [Player::First, Player::Second]);
        assert!(Score { perfect: 1, common: 0 } > Score { perfect: 0, common: 8 });
    }
}

mod maximus {
    use ternion_core::decimal::Decimal;
    use ternion_core::maximus::{
        Army, Batch, Country, Direction, IllegalMove, Move, Moves, Orders, RouteError, Sweep, count_limbs,
        limbs_for, route_limbs,
    };

    use super::*;

    implements!(Army, Country => Value + Ord + Hash);
    implements!(Direction => Value + Hash);
    implements!(Move => Value + Hash + Display);
    implements!(Orders<'_> => Copy + Default);
    implements!(Orders<'_>, Batch<'_>, Sweep<'_>, Moves<'_> => Debug + Send + Sync + Unpin);
    implements!(Moves<'_> => FusedIterator<Item = Move>);
    implements!(IllegalMove => Value + StdError);
    implements!(RouteError => Value + StdError + From<NoRoom>);

    shape!(Country: Country::C0, Country::C1, Country::C2);
    numbered!(Country::C0 = 0, Country::C1 = 1, Country::C2 = 2);
    shape!(Direction: Direction::Forwards, Direction::Backwards);
    numbered!(Direction::Forwards = 0, Direction::Backwards = 1);
    shape!(Move: Move { army, from, to } => (army: Army, from: Country, to: Country));
    shape!(IllegalMove:
        IllegalMove::NoSuchArmy,
        IllegalMove::NotTheBiggest(bigger) => (bigger: Army),
        IllegalMove::WrongWay(ordered) => (ordered: Country),
        IllegalMove::Blocked(bigger) => (bigger: Army),
        _,
    );
    shape!(RouteError: RouteError::PastTheEnd, RouteError::NoRoom(short) => (short: NoRoom), _);

    signatures! {
        const fn(armies: u32) -> usize = limbs_for;
        const fn(armies: u32) -> usize = count_limbs;
        const fn(armies: u32) -> usize = route_limbs;
        const fn(number: u32) -> Option<Army> = Army::new;
        const fn(army: Army) -> u32 = Army::number;
        const fn(direction: Direction) -> Direction = Direction::reversed;
        const fn(country: Country) -> u8 = Country::number;
        const fn(country: Country, direction: Direction) -> Country = Country::next;
        const fn(rule: &(dyn Fn(Army) -> Direction + Sync)) -> Orders<'_> = Orders::from_fn;
        const fn<'a>(orders: Orders<'a>, position: &'a mut [Country]) -> Moves<'a> = Orders::moves;
        const fn<'a>(moves: &'a Moves<'_>) -> &'a [Country] = Moves::position;
        const fn<'a>(orders: Orders<'a>, queries: &'a [u32]) -> Batch<'a> = Batch::new;
        const fn(sweep: &Sweep<'_>) -> u32 = Sweep::armies;
    }
    signatures! {
        fn(orders: Orders<'_>, army: Army) -> Direction = Orders::direction;
        fn<'a>(orders: Orders<'_>, armies: u32, storage: &'a mut [u32]) -> Result<Decimal<'a>, NoRoom>
            = Orders::count;
        fn<'a>(orders: Orders<'a>, storage: &'a mut [u32]) -> Sweep<'a> = Orders::sweep;
        fn(orders: Orders<'_>, position: &mut [Country], army: Army, to: Country) -> Result<Move, IllegalMove>
            = Orders::march;
        fn(orders: Orders<'_>, position: &[Country]) -> Option<Move> = Orders::next_move;
        fn(orders: Orders<'_>, moves: Decimal<'_>, position: &mut [Country], storage: &mut [u32])
            -> Result<(), RouteError> = Orders::position_after;
        fn<'a>(orders: Orders<'_>, position: &[Country], storage: &'a mut [u32]) -> Result<Decimal<'a>, NoRoom>
            = Orders::distance;
        fn<'a>(sweep: &'a mut Sweep<'_>) -> Result<Decimal<'a>, NoRoom> = Sweep::advance;
        fn<'a>(sweep: &'a mut Sweep<'_>, armies: u32) -> Result<Decimal<'a>, NoRoom> = Sweep::seek;
        fn(batch: &Batch<'_>) -> usize = Batch::limbs;
        fn(batch: &Batch<'_>) -> usize = Batch::scratch_words;
        fn(batch: Batch<'_>, storage: &mut [u32], watcher: &mut Watcher<'_>, answer: &mut dyn FnMut(u32, Decimal<'_>))
            -> Result<(), Unfinished> = Batch::solve;
        fn(
            batch: Batch<'_>,
            storage: &mut [u32],
            scratch: &mut [u64],
            watcher: &mut Watcher<'_>,
            answer: &mut dyn FnMut(u32, Decimal<'_>)
        ) -> Result<(), Unfinished> = Batch::solve_fast;
    }

    #[test]
    fn constants_keep_their_values() {
        assert_eq!((Country::START, Country::GOAL, size_of::<Country>()), (Country::C0, Country::C2, 1));
        assert_eq!(Country::ALL, [Country::C0, Country::C1, Country::C2]);
        let count = |orders: Orders<'_>| orders.count(4, &mut [0; 2]).unwrap().to_u64();
        assert_eq!([Orders::STATEMENT, Orders::ALL_FORWARDS].map(count), [Some(49), Some(59)]);
    }

    #[test]
    fn storage_that_was_enough_still_is() {
        assert!(limbs_for(5000) <= 243 && count_limbs(5000) <= 486 && route_limbs(5000) <= 732);
    }
}

mod turtles {
    use ternion_core::turtles::{
        Cell, Cells, Colour, Ending, Game, GameOver, Grid, Match, Odds, Pattern, Round, Rules, Tally,
    };

    use super::*;

    implements!(Cell => Value + Ord + Hash);
    implements!(Colour => Value + Ord + Hash + Default);
    implements!(Cells, Rules => Value + Hash + Default);
    implements!(Grid => Value + Default);
    implements!(Pattern => Value + Hash);
    implements!(Match => Value + Hash + Display);
    implements!(Round => Value + Display);
    implements!(Ending => Value);
    implements!(Game, Tally => Plain + Clone + Eq);
    implements!(Odds<'_> => Plain + Copy);
    implements!(GameOver => Value + StdError);

    shape!(Ending: Ending::Covered, Ending::CutOff, Ending::MayNeverEnd, _);
    numbered!(Ending::Covered = 0, Ending::CutOff = 1, Ending::MayNeverEnd = 2);
    shape!(Pattern:
        Pattern::Lucky(colour) | Pattern::Line(colour) | Pattern::Pair(colour) => (colour: Colour),
        Pattern::Distinct,
        Pattern::Cleared,
        _,
    );
    shape!(Match: Match { pattern, cells, gift, .. } => (pattern: Pattern, cells: Cells, gift: u32));
    shape!(Rules: Rules { pair, distinct, cleared, lucky, line, .. }
        => (pair: u16, distinct: u16, cleared: u16, lucky: Option<Colour>, line: Option<u16>),
    );
    shape!(GameOver: GameOver { .. });

    signatures! {
        const fn(digit: u8) -> Option<Colour> = Colour::new;
        const fn(colour: Colour) -> u8 = Colour::digit;
        const fn(cell: Cell) -> u8 = Cell::number;
        const fn(cells: Cells, cell: Cell) -> bool = Cells::contains;
        const fn(rules: Rules, bought: u32) -> Game = Game::new;
        const fn(game: &Game) -> u64 = Game::owed;
        const fn(game: &Game) -> u64 = Game::opened;
        const fn(game: &Game) -> bool = Game::is_over;
        const fn(game: &Game) -> &Grid = Game::grid;
        const fn(rules: Rules, bought: u32) -> Option<Tally> = Tally::new;
        const fn(tally: &Tally) -> u64 = Tally::owed;
        const fn(tally: &Tally) -> u64 = Tally::opened;
        const fn(round: &Round) -> &Grid = Round::grid;
        const fn(round: &Round) -> Cells = Round::filled;
        const fn(round: &Round) -> Cells = Round::left;
        const fn(round: &Round) -> bool = Round::is_last;
        const fn(most_turtles: usize) -> usize = Odds::storage_for;
        const fn<'a>(odds: &Odds<'a>) -> &'a [f64] = Odds::chances;
        const fn(odds: &Odds<'_>) -> f64 = Odds::left_out;
        const fn(odds: &Odds<'_>) -> f64 = Odds::gift_rate;
        const fn(odds: &Odds<'_>) -> Option<u32> = Odds::games;
    }
    signatures! {
        fn() -> impl Iterator<Item = Colour> + Clone + Send + Sync = Colour::all;
        fn() -> impl Iterator<Item = Cell> + Clone + Send + Sync = Cell::all;
        fn(cells: Cells) -> impl Iterator<Item = Cell> + Clone + Send + Sync = Cells::iter;
        fn(grid: &Grid, cell: Cell) -> Option<Colour> = Grid::get;
        fn(game: &mut Game, colour: Colour) -> Result<Option<Round>, GameOver> = Game::open;
        fn(tally: &mut Tally, colour: Colour) -> Result<(), GameOver> = Tally::open;
        fn(round: &Round) -> u32 = Round::gift;
        fn(round: &Round) -> impl Deref<Target = [Match]> + Send + Sync + use<> = Round::matches;
        fn<'a>(rules: Rules, bought: u32, seed: u64, storage: &'a mut [f64], watcher: &mut Watcher<'_>)
            -> Result<Odds<'a>, Unfinished> = Odds::new;
        fn(odds: &Odds<'_>) -> Ending = Odds::ending;
        fn(odds: &Odds<'_>) -> Option<f64> = Odds::mean;
        fn(odds: &Odds<'_>) -> Option<f64> = Odds::standard_deviation;
        fn(odds: &Odds<'_>) -> Option<[f64; 2]> = Odds::mean_interval;
        fn(odds: &Odds<'_>, percent: u8) -> Option<usize> = Odds::percentile;
        fn(odds: &Odds<'_>, turtles: usize) -> Option<f64> = Odds::at_least;
        fn(odds: &Odds<'_>, turtles: usize) -> Option<Share> = Odds::share_at_least;
    }

    #[test]
    fn constants_keep_their_values() {
        let Rules { pair, distinct, cleared, lucky, line, .. } = const { Rules::STATEMENT };
        assert_eq!((pair, distinct, cleared, lucky, line), (1, 10, 8, None, None));
        assert_eq!(Rules::default(), Rules::STATEMENT);
    }
}

mod text {
    use ternion_core::text::{
        Breach, Commentary, Error, Event, Item, MAX_ARMIES, MAX_BOUGHT, MAX_CARDS, Note, Problem, Puzzle,
        ROOM_FOR_BOXES, Reader, Remark, Span, Verdict,
    };
    use ternion_core::triples::{Card, Game};
    use ternion_core::turtles::{Colour, Rules};

    use super::*;

    implements!(Breach, Item, Remark, Span => Value + Hash + Display);
    implements!(Problem, Puzzle => Value + Hash);
    implements!(Note => Value + Display);
    implements!(Error => Plain + Clone + Eq + StdError);
    implements!(Event<'_> => Plain + Copy);
    implements!(Verdict<'_> => Plain + Copy + Display);
    implements!(Commentary => Plain + Clone);
    implements!(Reader<'_> => Debug + Send + Sync + Unpin + RefUnwindSafe);

    shape!(Puzzle: Puzzle::Triples, Puzzle::Maximus, Puzzle::Turtles);
    numbered!(Puzzle::Triples = 0, Puzzle::Maximus = 1, Puzzle::Turtles = 2);
    numbered!(Item::StockSize = 0, Item::Card = 1, Item::Armies = 2, Item::Purchase = 3, Item::Colour = 4);
    numbered!(
        Remark::Heading = 0,
        Remark::NoClosingZero = 1,
        Remark::TextAfterEnd = 2,
        Remark::StockSize = 3,
        Remark::ManyArmies = 4,
        Remark::ManyQueries = 5,
        Remark::EndsMidLine = 6,
        Remark::OneLine = 7,
        Remark::BoxesFirst = 8
    );
    shape!(Breach:
        Breach::Character(character) => (character: char),
        Breach::Spacing | Breach::LineBreakMissing | Breach::LineBreak,
        Breach::LeadingZero | Breach::NoFinalLineBreak,
        Breach::Note(remark) => (remark: Remark),
        _,
    );
    shape!(Problem:
        Problem::Missing(item) | Problem::Expected(item) => (item: Item),
        Problem::Binary | Problem::GroupedDigits | Problem::CrowdedFirstLine | Problem::AfterEndMark,
        Problem::TooLarge { item, limit } => (item: Item, limit: u32),
        Problem::CutShort { expected, found } => (expected: u32, found: u32),
        Problem::TooFewBoxes { boxes } => (boxes: u64),
        Problem::BoxesRunOut { owed } => (owed: u64),
        Problem::SwapLines { room } => (room: u64),
        Problem::NotStrict(breach) => (breach: Breach),
        _,
    );
    shape!(Event<'_>:
        Event::Cards(cards) => (cards: &[Card]),
        Event::Stock { game, span, .. } => (game: &Game, span: Span),
        Event::Armies { armies, span, .. } => (armies: u32, span: Span),
        Event::Purchase(bought) => (bought: u32),
        Event::Boxes(boxes) => (boxes: &[Colour]),
        Event::Turtles(turtles) => (turtles: u64),
        _,
    );
    shape!(Note: Note { remark, span, count, .. } => (remark: Remark, span: Span, count: u64));
    shape!(Verdict<'_>: Verdict(game) => (game: &Game));

    signatures! {
        const fn(game: &Game) -> Verdict<'_> = Verdict;
        const fn(span: &Span) -> u64 = Span::line;
        const fn(span: &Span) -> u64 = Span::column;
        const fn(span: &Span) -> Range<u64> = Span::bytes;
        const fn(error: &Error) -> Problem = Error::problem;
        const fn(error: &Error) -> Span = Error::span;
        const fn(rules: Rules) -> Commentary = Commentary::new;
        const fn(puzzle: Puzzle) -> Reader<'static> = Reader::new;
        const fn(reader: Reader<'_>, strict: bool) -> Reader<'_> = Reader::strict;
        const fn(reader: Reader<'_>, limit: u32) -> Reader<'_> = Reader::max_armies;
        const fn(reader: Reader<'_>, rules: Rules) -> Reader<'_> = Reader::rules;
        const fn<'a>(reader: Reader<'a>, room: &'a mut [u8]) -> Reader<'a> = Reader::room_for_boxes;
        const fn<'a>(reader: &'a Reader<'_>) -> Option<&'a Error> = Reader::error;
    }
    signatures! {
        fn(reader: &mut Reader<'_>, bytes: &[u8], emit: &mut dyn FnMut(Event<'_>)) -> Result<(), Error>
            = Reader::push;
        fn(reader: &mut Reader<'_>, emit: &mut dyn FnMut(Event<'_>)) -> Result<(), Error> = Reader::finish;
        fn<'a>(reader: &'a Reader<'_>) -> &'a [Note] = Reader::notes;
        fn(commentary: &mut Commentary, event: Event<'_>, output: &mut dyn fmt::Write) -> fmt::Result
            = Commentary::follow;
        fn(armies: u32, output: &mut dyn fmt::Write) -> fmt::Result = Commentary::route;
    }

    #[test]
    fn constants_keep_their_values() {
        let limits: [u32; 4] = const { [MAX_CARDS, MAX_ARMIES, MAX_BOUGHT, ROOM_FOR_BOXES] };
        assert_eq!(limits, [1_000_000_000, 1_000_000, 1_000_000_000, 500_000]);
    }
}
