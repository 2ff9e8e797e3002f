//! The Odds views.

use crate::user::User;

#[test]
fn a_purchase_has_its_odds_and_offers_are_compared() {
    let mut user = User::on("Turtles");
    user.type_input("2\n12\n");
    user.click("Odds");
    user.sees("3.297741");
    user.sees("Chart: What can buying 2 win?");
    user.sees("This game");
    user.enter("The chance of at least", "3");
    user.sees("turtles is 10.0000%");
    user.sees("wins 3.30 on average, at 3.032 a turtle");
    user.sees("Offer A costs 12.6% less a turtle.");
    user.enter("Price of offer B", "30");
    user.sees("Offer B costs");
    user.click("Export as CSV: How many turtles does each purchase win on average?");
    user.give_path(&user.path("means.csv"));
    let table = std::fs::read_to_string(user.path("means.csv")).unwrap();
    assert!(table.lines().nth(9).unwrap().starts_with("9,12.97740"), "{table}");
}

#[test]
fn house_rules_reach_the_replay_and_the_odds() {
    let mut user = User::on("Turtles");
    user.type_input("1\n712\n");
    user.click("A lucky colour");
    user.sees("2 turtles");
    user.click("Go to the end");
    user.sees("a lucky 7 (cell 1) earns 1 box");
    user.enter("A pair", "3");
    user.click("Odds");
    user.sees("This game may never end");
    user.sees("has no mean to price it by");
}

#[test]
fn triples_is_simulated_and_dealt() {
    let mut user = User::on("Triples");
    user.click("Odds");
    user.enter("Cards (N)", "7");
    user.sees("(95% interval ");
    user.sees("With 7 cards, player 1 wins 4");
    user.sees("Too little data to chart.");
    user.enter("Cards (N)", "12");
    user.reads("With 12 cards, the game is fair");
    user.sees("Chart: Who wins with an even stock?");
    user.enter("Cards (N)", "7");
    user.click("Deal a game");
    assert!(user.text().starts_with("7\n") && user.text().split_whitespace().count() == 9);
}

#[test]
fn odds_take_any_purchase_that_the_command_line_does() {
    let mut user = User::on("Turtles");
    user.click("Odds");
    user.enter("Boxes to buy", "9");
    user.reads("Buy 9 and you will most likely get 12 to 14 turtles");
    user.enter("Boxes to buy", "1");
    user.sees("Too little data to chart.");
    user.enter("Boxes to buy", "100");
    user.reads("207.665234");
    user.enter("Boxes to buy", "1001");
    user.sees("enter a whole number from 1 to 1,000");
    user.reads("207.665234");
}
