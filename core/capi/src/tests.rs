//! The functions, called as C calls them, and the header.

use core::ffi::{CStr, c_char, c_void};
use core::mem::zeroed;
use core::ptr::{null, null_mut};

use ternion_core::maximus::{limbs_for, route_limbs};

use crate::TernionStatus::{BadArgument, BadInput, BadPointer, Blocked, NoMore, Ok, ShortBuffer};
#[allow(clippy::wildcard_imports, reason = "every function is under test")]
use crate::{maximus::*, play::*, reader::*, triples::*, turtles::*};

fn string(text: &[c_char]) -> &str {
    unsafe { CStr::from_ptr(text.as_ptr()) }.to_str().unwrap()
}

#[test]
fn the_header_is_current() {
    let folder = env!("CARGO_MANIFEST_DIR");
    let (path, mut generated) = (format!("{folder}/ternion.h"), Vec::new());
    let builder = cbindgen::Builder::new().with_config(cbindgen::Config::from_root_or_default(folder));
    builder.with_src(format!("{folder}/src/lib.rs")).generate().unwrap().write(&mut generated);
    if std::env::var_os("UPDATE_HEADER").is_some() {
        std::fs::write(&path, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed.as_bytes() == generated, "run: UPDATE_HEADER=1 cargo test -p ternion-capi");
}

#[test]
fn the_size_macros_are_large_enough() {
    assert_eq!(include_str!("../cbindgen.toml").matches("* ((size_t)((n) / 20) + 2))").count(), 2);
    for armies in (0..100_000).chain([u32::MAX]) {
        let third = armies as usize / 20 + 2;
        // A distance is at most one digit longer than the count.
        assert!(3 * third >= route_limbs(armies) && 9 * third >= 9 * limbs_for(armies) + 2);
    }
}

#[test]
fn triples_are_dealt_and_explained() {
    let (game, winner, drops) = (&mut unsafe { zeroed() }, &mut 9, &mut TernionDrops::default());
    unsafe {
        assert_eq!(
            [ternion_triples_draw(game, 1), ternion_triples_init(null_mut())],
            [BadArgument, BadPointer]
        );
        assert_eq!(ternion_triples_init(game), Ok);
        assert_eq!([0, 14, 257].map(|card| ternion_triples_draw(game, card)), [BadArgument; 3]);
        assert_eq!(
            [1, 2, 1, 2, 1, 2, 3, 1, 4, 2, 5, 3, 13].map(|card| ternion_triples_draw(game, card)),
            [Ok; 13]
        );
        assert_eq!(
            [ternion_triples_winner(game, null_mut()), ternion_triples_winner(game, winner)],
            [BadPointer, Ok]
        );
        assert_eq!([3, 1].map(|player| ternion_triples_drops(game, player, drops)), [BadArgument, Ok]);
    }
    assert_eq!(
        (*winner, drops.perfect[0], drops.common_count, drops.common[0], drops.leftovers[12]),
        (1, 1, 1, [3, 4, 5], 1)
    );
}

#[test]
fn counts_need_room_for_limbs_and_digits() {
    let (mut limbs, mut text) = ([0; 6], [1; 6]);
    let (limbs, digits) = (limbs.as_mut_ptr(), text.as_mut_ptr());
    unsafe {
        assert_eq!(ternion_maximus_count(11, null(), null_mut(), 6, digits, 6), BadPointer);
        assert_eq!(ternion_maximus_count(11, null(), limbs.byte_add(1), 5, digits, 6), BadPointer);
        assert_eq!(ternion_maximus_count(11, null(), limbs, 6, null_mut(), 6), BadPointer);
        assert_eq!(ternion_maximus_count(11, null(), limbs, 1, digits, 6), ShortBuffer);
        assert_eq!(
            [0, 5, 6].map(|len| ternion_maximus_count(11, null(), limbs, 2, digits, len)),
            [ShortBuffer, ShortBuffer, Ok]
        );
        assert_eq!(CStr::from_ptr(digits), c"15995");
        assert_eq!(ternion_maximus_count(4, [0; 4].as_ptr(), limbs, 6, digits, 6), Ok);
    }
    assert_eq!(string(&text), "59");
}

#[test]
fn routes_are_followed() {
    let (mut limbs, mut text, mut countries, next) = ([0; 7], [0; 4], [9; 2], &mut TernionMove::default());
    let (limbs, position) = (limbs.as_mut_ptr(), countries.as_mut_ptr());
    unsafe {
        assert_eq!(ternion_maximus_next_move(2, null(), position, next), BadArgument);
        let after = |moves: &CStr, len| {
            ternion_maximus_position_after(2, null(), moves.as_ptr(), 1, limbs, len, position)
        };
        assert_eq!(
            [after(c"8", 7), after(c"x", 7), after(c"3", 6), after(c"3", 7)],
            [NoMore, BadArgument, ShortBuffer, Ok]
        );
        assert_eq!(ternion_maximus_next_move(2, null(), position, next), Ok);
        assert_eq!(ternion_maximus_distance(2, null(), position, limbs, 6, text.as_mut_ptr(), 4), Ok);
        assert_eq!(ternion_maximus_next_move(2, null(), [2, 2].as_ptr(), next), NoMore);
    }
    assert_eq!((countries, string(&text), &*next), ([1, 2], "4", &TernionMove { army: 2, from: 2, to: 0 }));
}

#[test]
fn a_game_is_dealt_played_and_taken_back() {
    let (mut countries, top, mut moves) = ([9; 2], &mut TernionMove::default(), [0; 2]);
    let position = countries.as_mut_ptr();
    unsafe {
        let history = &mut zeroed();
        assert_eq!(ternion_maximus_march(2, null(), position, 0, null_mut()), BadArgument);
        // The start is the only position of two armies that is 7 moves from the goal.
        assert_eq!(ternion_maximus_scramble(2, null(), 7, 1, position), Ok);
        assert_eq!(ternion_maximus_march(2, null(), position, 0, history), BadArgument);
        assert_eq!(ternion_history_init(history), Ok);
        assert_eq!(ternion_history_undo(history, 2, position), NoMore);
        let marches = [3, 1, 0, 0, 1].map(|from| ternion_maximus_march(2, null(), position, from, history));
        assert_eq!(marches, [BadArgument, NoMore, Ok, Blocked, Ok]);
        assert_eq!(ternion_history_undo(history, 2, position), Ok);
        assert_eq!(ternion_history_moves(history, &raw mut moves[0]), Ok);
        assert_eq!(ternion_maximus_moves_left(2, null(), position, &raw mut moves[1]), Ok);
        assert_eq!([1, 2].map(|from| ternion_maximus_top_army(2, null(), position, from, top)), [Ok, NoMore]);
    }
    assert_eq!((countries, moves, &*top), ([0, 1], [1, 6], &TernionMove { army: 2, from: 1, to: 2 }));
}

#[test]
fn turtles_are_opened_under_checked_rules() {
    let (game, rules, opening) =
        (&mut unsafe { zeroed() }, &mut TernionRules::default(), &mut TernionOpening::default());
    unsafe {
        assert_eq!(ternion_turtles_statement_rules(rules), Ok);
        assert_eq!(ternion_turtles_init(game, null(), 2), BadPointer);
        for bad in [
            TernionRules { lucky: 10, ..*rules },
            TernionRules { pair: -1, ..*rules },
            TernionRules { line: 65_536, ..*rules },
        ] {
            assert_eq!(ternion_turtles_init(game, &raw const bad, 2), BadArgument);
        }
        assert_eq!([0, 2].map(|bought| ternion_turtles_init(game, rules, bought)), [BadArgument, Ok]);
        assert_eq!(
            [10, 4, 4].map(|colour| ternion_turtles_open(game, colour, opening)),
            [BadArgument, Ok, Ok]
        );
        let grid = [4, 4, -1, -1, -1, -1, -1, -1, -1];
        assert_eq!(
            *opening,
            TernionOpening { opened: 2, owed: 9, gift: 9, filled: 3, left: 3, grid, ends_round: true }
        );
        assert_eq!(ternion_turtles_init(game, rules, 1), Ok);
        assert_eq!([7, 7].map(|colour| ternion_turtles_open(game, colour, opening)), [Ok, NoMore]);
    }
}

#[test]
fn text_is_read_with_its_notes_and_its_error() {
    unsafe extern "C" fn keep(context: *mut c_void, value: u64) {
        unsafe { &mut *context.cast::<Vec<u64>>() }.push(value);
    }
    let (reader, mut values, mut text) =
        (&mut unsafe { zeroed() }, Vec::<u64>::new(), [0; TERNION_MESSAGE_CHARS]);
    let (context, input) = ((&raw mut values).cast(), b"Input\n7\n11");
    unsafe {
        assert_eq!(
            [3, TERNION_PUZZLE_MAXIMUS].map(|puzzle| ternion_reader_init(reader, puzzle, 10)),
            [BadArgument, Ok]
        );
        assert_eq!(ternion_reader_push(reader, input.as_ptr(), input.len(), None, context), BadPointer);
        assert_eq!(ternion_reader_push(reader, input.as_ptr(), input.len(), Some(keep), context), Ok);
        assert_eq!(ternion_reader_error(reader, text.as_mut_ptr(), text.len()), NoMore);
        assert_eq!(ternion_reader_finish(reader, Some(keep), context), BadInput);
        assert_eq!(
            [1, 0].map(|index| ternion_reader_note(reader, index, text.as_mut_ptr(), text.len())),
            [NoMore, Ok]
        );
        assert!(string(&text).ends_with("a heading above the data was ignored"));
        assert_eq!(
            [10, text.len()].map(|len| ternion_reader_error(reader, text.as_mut_ptr(), len)),
            [ShortBuffer, Ok]
        );
    }
    assert_eq!(
        (&values[..], string(&text)),
        (&[7][..], "line 3, column 1: expected at most the limit of 10 armies, found `11`")
    );
}
