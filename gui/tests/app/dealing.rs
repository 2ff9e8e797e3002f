//! Editing a stock as each player's cards.

use egui::{Key, Modifiers};

use crate::user::{User, click_at};

fn with_stock() -> User {
    let mut user = User::on("Triples");
    user.type_input("6\n1 7 2 8 3 9\n0\n");
    user
}

#[test]
fn cards_are_changed_inserted_and_removed_and_keep_their_owners() {
    let mut user = with_stock();
    user.clicks(&["Player 2's card 2: 8", "Change it to 13"]);
    assert_eq!(user.text(), "6\n1 7 2 13 3 9\n0\n");
    user.clicks(&["Player 1's card 1: 1", "Insert", "Change it to 5"]);
    assert_eq!(user.text(), "7\n5 7 1 13 2 9 3\n0\n");
    user.clicks(&["Player 1's card 2: 1", "Remove"]);
    assert_eq!(user.text(), "6\n5 7 2 13 3 9\n0\n");
}

#[test]
fn cards_dealt_to_one_player_wait_for_their_turn() {
    let mut user = with_stock();
    user.clicks(&["Deal to player 2", "Add card 10", "Add card 11"]);
    user.sees("2 grey cards are left out of the input until player 1 is dealt more");
    assert_eq!(user.text(), "6\n1 7 2 8 3 9\n0\n");
    user.clicks(&["Deal to player 1", "Add card 4", "Add card 5"]);
    assert_eq!(user.text(), "10\n1 7 2 8 3 9 4 10 5 11\n0\n");
}

#[test]
fn cards_are_dragged_within_a_hand_between_hands_and_from_the_values() {
    let mut user = with_stock();
    for (from, to, stock) in [
        ("Player 1's card 3: 3", "Player 1's card 1: 1", "6\n3 7 1 8 2 9\n0\n"),
        ("Player 1's card 2: 1", "Player 2's card 3: 9", "6\n3 7 9 8 2 1\n0\n"),
        ("Add card 12", "Player 1's card 1: 3", "7\n12 7 3 8 9 1 2\n0\n"),
    ] {
        let [from, to] = [from, to].map(|label| user.place(label));
        user.drag(&[from, from.lerp(to, 0.5), to]);
        assert_eq!(user.text(), stock);
    }
}

#[test]
fn a_cleared_stock_is_dealt_afresh_by_a_quick_hand_and_undone() {
    let mut user = with_stock();
    user.click("Clear");
    user.sees("A case can't be empty");
    let clicks = [4, 4, 6, 13, 1, 2, 2].map(|card| click_at(user.place(&format!("Add card {card}"))));
    user.send_at_once(clicks.into_iter().flatten());
    assert_eq!(user.text(), "7\n4 4 6 13 1 2 2\n0\n");
    for _ in 0..7 {
        user.press(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(user.text(), "6\n1 7 2 8 3 9\n0\n");
    user.sees("A case can't be empty");
    user.click("Undo");
    assert_eq!(user.text(), "6\n1 7 2 8 3 9\n0\n");
    user.sees("Player 2's card 3: 9");
}

#[test]
fn a_waiting_card_stays_with_its_case_and_is_one_undo() {
    let mut user = User::on("Triples");
    let text = "6\n1 7 2 8 3 9\n6\n5 5 5 5 5 5\n0\n";
    user.type_input(text);
    user.click_containing("Case 1: ");
    user.clicks(&["Deal to player 2", "Add card 10", "Add card 11"]);
    user.click_containing("Case 2: ");
    user.click_containing("Case 1: ");
    user.sees("Player 2's card 5: 11");
    user.press(Modifiers::COMMAND, Key::Z);
    user.sees("Player 2's card 4: 10");
    assert!(!user.can_see("card 5: 11") && user.text() == text);
}
