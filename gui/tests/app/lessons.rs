//! The lessons, on the user's own input.

use crate::user::User;

fn learning(page: &str, input: &str) -> User {
    let mut user = User::on(page);
    user.type_input(input);
    user.click("Learn");
    user
}

#[test]
fn triples() {
    let mut user = learning("Triples", "18\n1 2 2 2 3 3 3 4 4 9 5 13 7 6 7 8 7 1\n0\n");
    user.click("Card 1: one less");
    user.sees("2 + 4 = 6, which is more than 5");
    user.click("Card 1: one less");
    user.sees("the sides lie flat");
    user.click("Next");
    user.sees("9 cards in all: 1 perfect triple, with 6 to spare");
    user.click("Next");
    user.sees("It loses on player 1's spare cards");
    for part in ["Greedy: 1 triple", "Triple (2 3 3), common", "Best: 2 triples", "Triple (2 4 5), common"] {
        user.reads(part);
    }
    user.click("First fit");
    user.sees("It loses on this hand");
    user.click("Next");
    user.click("A tricky hand");
    let mut has_taken_back = false;
    for _ in 0..30 {
        has_taken_back |= user.can_see("Take back (");
        user.click("Step of the search: one more");
    }
    assert!(has_taken_back);
    user.sees("That makes 3, and no higher aim could be met");
    user.click("Next");
    user.sees("Player 1 wins on perfect triples, 1 to 0");
    user.click("Now play");
    user.sees("Make the best triples");
}

#[test]
fn maximus() {
    let mut user = learning("Maximus", "100\n0\n");
    user.click("Move: one more");
    user.reads("C0: 1; C1: 2; C2: empty");
    user.click("Next");
    user.click("4 armies");
    user.sees("17 + 1 + 13 + 1 + 17 = 49 moves");
    user.click("Near, to C1");
    user.sees("17 + 1 + 17 = 35 moves");
    user.click("Next");
    user.sees("12 armies take 33,771 moves");
    user.click("All forwards");
    user.sees("12 armies take 186,303 moves");
    user.click_containing("Turn army 12 ");
    assert!(!user.can_see("186,303"));
    user.click("Next");
    user.sees("From 51 armies on");
    user.reads("Limb 4: 1299");
    user.reads("Limb 0: 511199231");
    user.click("Next");
    user.reads("About 1.300 × 10^39 moves for 100 armies");
}

#[test]
fn turtles() {
    let mut user = learning("Turtles", "2\n4401234567091\n");
    user.sees("Yes: 1 more box.");
    user.sees("Yes: 8 more boxes.");
    user.click("Next");
    user.reads("2 bought + 2 for pairs + 8 for clearing the grid = 12 turtles");
    user.click("Next");
    user.reads("Colour 2: bit 1");
    user.reads("Colour 4: bit 0");
    user.click("Next");
    user.reads("Buying 9 returns 1.44 turtles a box on average. Buying 2 returns 1.65.");
}

#[test]
fn a_sample_that_stands_in_for_a_bad_input_is_called_one() {
    for page in ["Triples", "Turtles"] {
        learning(page, "oops").sees("so it shows a sample");
    }
}
