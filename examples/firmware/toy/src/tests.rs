//! The game as a player meets it: commands in, and pictures out.

use ternion_core::Dice;

use crate::Command::{Hint, March, Pick, Undo};
use crate::picture::{CROSS, SMILE, TICK};
use crate::{Button, Command, Game, Picture, frames_in};

fn after(game: &mut Game, commands: &[Command]) -> Picture {
    for &command in commands {
        game.obey(command);
    }
    game.next_frame()
}

fn wait(game: &mut Game, milliseconds: u32) -> Picture {
    (0..frames_in(milliseconds)).map(|_| game.next_frame()).last().unwrap()
}

/// Follows the hints until the game is won, and counts them.
fn hints_to_win(game: &mut Game) -> u32 {
    (1..1000).find(|_| [SMILE, TICK].contains(&after(game, &[Hint, March]))).unwrap()
}

/// Of the two in the first deal.
fn pick_the_top_army(game: &mut Game) {
    if game.next_frame()[3][4] == 0 {
        game.obey(Pick);
    }
}

fn armies_in(picture: Picture) -> Vec<[u8; 3]> {
    picture.map(|[_, countries @ .., _]| countries).into_iter().filter(|row| row.contains(&1)).collect()
}

#[test]
fn hints_win_at_par_and_each_deal_is_harder_up_to_five_armies() {
    for seed in 0..20 {
        let mut game = Game::new(Dice::new(seed));
        let mut deals = Vec::new();
        for _ in 0..14 {
            let armies = armies_in(game.next_frame()).len();
            deals.push((hints_to_win(&mut game), armies));
            assert_eq!(after(&mut game, &[March]), SMILE, "a press too many leaves the win on show");
            assert_eq!(wait(&mut game, 1100), SMILE);
            game.obey(Pick);
        }
        deals.dedup();
        assert!(deals.is_sorted_by(|one, next| one.0 < next.0 && one.1 <= next.1), "{deals:?}");
        assert!(deals.len() >= 8 && deals[0] == (3, 2) && deals[deals.len() - 1].1 == 5, "{deals:?}");
    }
}

#[test]
fn a_hint_blinks_between_two_countries_and_moves_nothing() {
    let mut game = Game::new(Dice::new(1));
    let before = armies_in(game.next_frame());
    let blinked = armies_in(after(&mut game, &[Hint]));
    assert_ne!(blinked, before);
    assert_eq!(armies_in(wait(&mut game, 300)), before);
    assert_eq!(armies_in(after(&mut game, &[March])), blinked);
}

#[test]
fn what_is_refused_shows_a_cross_and_changes_nothing() {
    let mut game = Game::new(Dice::new(1));
    let dealt = game.next_frame();
    assert_eq!(after(&mut game, &[Undo]), CROSS);
    assert_eq!(wait(&mut game, 500), dealt);

    // Both armies march forwards, so with army 2 just ahead of it, army 1 is blocked.
    let is_blocked =
        |[.., upper, lower]: Picture| (0..3).any(|at| lower[1 + at] + upper[1 + (at + 1) % 3] == 2);
    pick_the_top_army(&mut game);
    while !is_blocked(game.next_frame()) {
        game.obey(March);
    }
    let before = after(&mut game, &[Pick]);
    assert_eq!(after(&mut game, &[March]), CROSS);
    assert_eq!(wait(&mut game, 500), before);
}

#[test]
fn a_march_that_is_taken_back_is_not_counted() {
    for (detour, ending) in [(&[Hint, March, Undo][..], SMILE), (&[March; 3], TICK)] {
        let mut game = Game::new(Dice::new(1));
        pick_the_top_army(&mut game);
        let dealt = armies_in(game.next_frame());
        assert_eq!(armies_in(after(&mut game, detour)), dealt);
        assert_eq!((hints_to_win(&mut game), game.next_frame()), (3, ending));
    }
}

/// `#` is a frame in which the contact is closed.
fn commands_from(contact: &str) -> Vec<Command> {
    let mut button = Button::new(Pick, Hint);
    contact.chars().filter_map(|sample| button.sample(sample == '#')).collect()
}

#[test]
fn a_bouncing_press_gives_one_command() {
    let long = "#".repeat(150);
    assert_eq!(commands_from("....#.##.######.#..#......#.#####.#...."), [Pick, Pick]);
    assert_eq!(commands_from(&format!("....#.#{long}.#..{long}.#.....")), [Hint]);
    assert_eq!(commands_from("....#..##...###...."), []);
    assert_eq!(commands_from(&format!("{long}....")), []);
}
