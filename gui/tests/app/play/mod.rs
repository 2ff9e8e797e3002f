//! Each game played to a win and to a loss, by pointer and by keys; and what all three share.

mod maximus;
mod triples;
mod turtles;

use egui::Key::{F, N, R, U, Y};
use egui::{Key, Modifiers};

use crate::user::User;

fn playing(page: &str, input: &str) -> User {
    let mut user = User::on(page);
    user.type_input(input);
    for button in ["Play", "New…", "Play my own input"] {
        user.tap(button);
    }
    user
}

/// What the board shows: everything with a description.
fn board(user: &User) -> Vec<String> {
    user.labels().into_iter().filter(|label| !label.contains("Hint")).collect()
}

#[test]
fn a_seed_and_a_difficulty_name_a_game() {
    for page in ["Triples", "Maximus", "Turtles"] {
        let mut user = User::on(page);
        user.click("Play");
        let mut deal = |seed: &str, difficulty| {
            user.tap("New…");
            user.enter("Its seed", seed);
            user.tap(difficulty);
            user.sees(&format!("seed {seed}"));
            board(&user).into_iter().filter(|label| !label.contains("seed")).collect::<Vec<_>>()
        };
        let first = deal("7", "Hard game");
        assert!(deal("8", "Hard game") != first && deal("7", "Medium game") != first, "{page}");
        assert_eq!(deal("7", "Hard game"), first);
    }
}

#[test]
fn the_solver_can_be_stopped_undone_and_left_to_finish_after_a_restart() {
    for page in ["Triples", "Maximus", "Turtles"] {
        let mut user = User::on(page);
        for button in ["Play", "New…", "Hard game"] {
            user.tap(button);
        }
        let start = board(&user);
        user.tap("Solve");
        user.window.key_press(F);
        user.wait();
        let stopped = board(&user);
        user.window.run_steps(20);
        assert!(stopped != start && board(&user) == stopped && user.can_see("Solve"), "{page}");
        user.keys(&[U]);
        assert_eq!(board(&user), start);
        user.keys(&[Y, R]);
        assert_eq!(board(&user), start);
        user.press(Modifiers::COMMAND, Key::Y);
        user.keys(&[N]);
        user.sees("Hard, seed 3");
        user.press(Modifiers::COMMAND, Key::Z);
        let mut user = user.restart();
        assert_eq!(board(&user), stopped);
        user.keys(&[F]);
        user.window.run_steps(300);
        user.reads("Solved, with help");
    }
}

#[test]
fn a_half_played_game_outlasts_any_number_of_new_ones_and_a_restart() {
    for page in ["Triples", "Maximus", "Turtles"] {
        let mut user = User::on(page);
        user.click("Play");
        user.window.key_press(F);
        user.window.key_press(F);
        user.wait();
        let half_played = board(&user);
        user.keys(&[N; 12]);
        let mut user = user.restart();
        user.keys(&[U, U]);
        assert_eq!(board(&user), half_played);
        user.keys(&[N, N]);
        user.click("New…");
        user.click_containing("Back to: Easy, seed 1");
        assert_eq!(board(&user), half_played);
    }
}

#[test]
fn an_input_that_is_no_game_is_refused_with_the_reason() {
    for (page, input, reason) in [
        ("Triples", format!("60\n{}\n0\n", "5 ".repeat(60)), "3 to 27 cards"),
        ("Maximus", "5001\n0\n".to_owned(), "up to 5,000 armies"),
        ("Turtles", format!("81\n{}\n", "012345670".repeat(99)), "has to end within 80 boxes"),
        (
            "Turtles",
            "4\n1122\n".to_owned(),
            "Your input has an error, at line 2, column 5: the boxes run out",
        ),
        ("Turtles", "x".to_owned(), "Your input has an error"),
        ("Maximus", "x".to_owned(), "Your input has an error"),
        ("Triples", "4\n1122\n".to_owned(), "Your input has an error, at line 2, column 1: expected a card"),
        ("Triples", "0\n".to_owned(), "The input has no case"),
    ] {
        let user = playing(page, &input);
        user.sees(reason);
        user.sees("Easy, seed 1");
    }
}
