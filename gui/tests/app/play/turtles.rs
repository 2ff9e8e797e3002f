use egui::Key::{A, D, M, Num1, Num2, Num3, Plus, Space};

use super::playing;

const GAME: &str = "3\n45467\n";

#[test]
fn by_pointer() {
    let mut user = playing("Turtles", GAME);
    let rest = "Open a box,Open a box,Open a box,Cell 1: colour 4,Cell 3: colour 4,End the round,Open a box,End the round";
    for button in ["Predict 3 turtles"].into_iter().chain(rest.split(',')) {
        user.tap(button);
    }
    user.reads("You predicted 3, and won 4");
    user.reads("3 bought + 1 for pairs = 4 turtles");
    for button in ["Restart", "Prediction: one more", "Predict 4 turtles"].into_iter().chain(rest.split(','))
    {
        user.tap(button);
    }
    user.reads("Just as you predicted: 4 turtles!");
}

#[test]
fn by_keys() {
    let mut user = playing("Turtles", GAME);
    user.keys(&[Plus, Plus, D, Space, Space, Space, Num3, Num1, D, D, D]);
    user.reads("You predicted 5, and won 4");
    user.keys(&[M]);
    user.sees("Your mistake was to predict 5.");
    user.reads("Hint: this game wins 4.");
    user.keys(&[Plus, D, D, D, D, Num1, Num3, D, D, D]);
    user.reads("Just as you predicted: 4 turtles!");
}

#[test]
fn the_two_turtles_that_are_picked_are_the_two_that_leave() {
    let mut user = playing("Turtles", "5\n1112345678901234567\n");
    user.keys(&[D, D, D, D, D, D, Num2, Num3]);
    user.reads("Grid: 1, empty, empty, 2, 3, empty, empty, empty, empty");
    user.sees("a pair of 1s (cells 2, 3)");
    user.keys(&[D, D]);
    user.restart().reads("Grid: 1, 4, empty, 2, 3, empty, empty, empty, empty");
}

#[test]
fn a_game_says_when_the_answer_goes_by_other_rules() {
    let mut user = playing("Turtles", "5\n1112345678901234567\n");
    assert!(!user.can_see("Answer can differ"));
    user.click("Answer");
    user.enter("A pair", "2");
    user.click("Play");
    user.reads("Games go by the statement's rules, so Answer can differ: it goes by your house rules: a pair earns 2.");
}

#[test]
fn a_round_cannot_end_with_a_match_missed() {
    let mut user = playing("Turtles", GAME);
    user.keys(&[D, D, D, D, D]);
    user.reads("Not yet: there is still a pair of 4s.");
    user.keys(&[Num1, Num2]);
    user.reads("Those two are different colours.");
    user.keys(&[A]);
    user.reads("That needs a full grid with no colour twice.");

    let mut user = playing("Turtles", "9\n012345678012345670000\n");
    user.keys(&[D; 11]);
    user.reads("Not yet: all nine colours are different.");
    user.keys(&[A]);
    user.sees("9 opened, 10 owed");
}
