//! The text editor: errors, history, random inputs and very large texts.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::user::User;

#[test]
fn clicking_an_error_selects_its_place() {
    let mut user = User::on("Triples");
    user.type_input("Entrée #1\n6\n1 3 14 4 1 6\n0\n");
    user.sees("Note at line 1, column 1: a heading above the data was ignored");
    user.click_containing("Error at line 3, column 5: expected a card");
    user.window.event(egui::Event::Text("1".to_owned()));
    user.wait();
    assert_eq!(user.text(), "Entrée #1\n6\n1 3 1 4 1 6\n0\n");
    user.sees("Player 1 wins");
}

#[test]
fn undo_covers_typing_samples_and_random_inputs() {
    let mut user = User::on("Maximus");
    user.type_input("77\n0\n");
    user.click("Samples");
    user.click("The statement's limit: N = 5,000");
    user.click("Random input");
    let random = user.text().to_owned();
    user.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(user.text(), "5000\n0\n");
    user.click("Undo");
    assert_eq!(user.text(), "77\n0\n");
    user.click("Redo");
    user.press(Modifiers::COMMAND, Key::Y);
    assert_eq!(user.text(), random);
}

#[test]
fn a_seed_always_gives_the_same_input() {
    for (page, start) in [
        ("Triples", "24\n11 2 2 10 7 8 10 11 1 13 6 2 9"),
        ("Maximus", "11\n2\n2\n10\n0\n"),
        ("Turtles", "9\n11967905185480920828042693450838\n"),
    ] {
        let mut user = User::on(page);
        user.click("Random input");
        assert!(user.text().starts_with(start), "{:?}", user.text());
        assert!(user.window.query_by_label_contains("Error at").is_none());
    }
}

#[test]
fn an_error_is_found_and_mended_at_the_end_of_a_huge_paste() {
    let mut user = User::on("Triples");
    user.paste("6\n1 3 1 4 1 6\n".repeat(100_000) + "6\n1 2 99\n");

    user.sees("CASES: 100,000");
    user.click_containing("Error at line 200002, column 5");
    user.send(egui::Event::Text("2 4 5 6".to_owned()));
    assert!(user.text().ends_with("1 6\n6\n1 2 2 4 5 6\n"));
    user.enter("Go to case", "99999");
    user.sees("Case 99999: 6 cards, Player 1 wins");
}

#[test]
fn a_paste_past_the_limit_is_refused() {
    let mut user = User::on("Turtles");
    let before = user.text().to_owned();
    user.paste("1".repeat(64_000_001));
    user.sees("up to 64 MB. Use ternion solve");
    assert_eq!(user.text(), before);
}

#[test]
fn a_huge_paste_into_another_field_leaves_the_input_alone() {
    let mut user = User::on("Maximus");
    let before = user.text().to_owned();
    user.fill("Go to move", "1");
    user.paste("1".repeat(50_000));
    user.sees("too long for this field");
    assert_eq!(user.text(), before);
}
