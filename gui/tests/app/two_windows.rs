//! Two windows on one store. Neither is reset, and neither undoes the other.

use egui::{Key, Modifiers};

use crate::user::User;

fn two_at_a_seller() -> [User; 2] {
    let mut first = User::on("Turtles");
    for label in ["Buy", "The puzzle's rules", "Live round"] {
        first.click(label);
    }
    [first.second_window(), first]
}

fn open(user: &mut User, colours: &str) {
    colours.chars().for_each(|colour| user.click(&format!("Opened: colour {colour}")));
}

#[test]
fn what_one_logged_outlasts_a_key_in_the_other() {
    let [mut one, mut other] = two_at_a_seller();
    open(&mut one, "012345");
    one.close();
    other.press(Modifiers::COMMAND, Key::Num1);
    let mut later = other.restart();
    later.click("Turtles");
    later.sees("6 opened, 3 still owed");
}

#[test]
fn rounds_and_sellers_are_taken_in_one_by_one() {
    let [mut one, mut other] = two_at_a_seller();
    open(&mut one, "012");
    one.click("The seller stopped here");
    for label in ["Seller", "Add…", "Common live-stream rules", "Live round", "Opened: red"] {
        other.click(label);
    }
    one.come_back();
    other.come_back();
    one.come_back();
    one.sees("Seller 1: 1 round, 3 boxes");
    other.sees("Seller 2: 1 round, 1 box");
    for label in ["Seller", "Choose a seller", "Seller 2", "Live round"] {
        one.click(label);
    }
    one.sees("Seller 2: 1 round, 1 box");
    assert!(!one.can_see("Another window") && !other.can_see("Another window"));
}

#[test]
fn what_another_window_deletes_comes_back_with_undo() {
    let [mut one, mut other] = two_at_a_seller();
    open(&mut one, "012");
    one.come_back();
    other.come_back();
    for label in ["Seller", "Delete…", "Delete for good"] {
        other.click(label);
    }
    other.come_back();
    one.come_back();
    one.click("Undo the other window's change");
    let mut later = one.restart();
    later.click("Live round");
    later.sees("Seller 1: 1 round, 3 boxes");
}

#[test]
fn each_keeps_its_own_input_and_the_one_that_is_replaced_comes_back_with_undo() {
    for lines in [1, 100_000] {
        let mut one = User::on("Maximus");
        let mut other = one.second_window();
        let [ones, others] = ["11\n", "12\n"].map(|line| line.repeat(lines));
        one.paste(ones.clone());
        one.come_back();
        other.paste(others.clone());
        other.click("Learn");
        other.come_back();
        one.come_back();
        assert!(one.text() == ones && one.can_see("15,995 moves"));
        other.close();

        let mut later = one.restart();
        assert!(later.text() == others);
        let mut earlier = (0..2).map(|_| {
            later.click("Undo");
            later.text().to_owned()
        });
        assert!(earlier.any(|text| text == ones));
    }
}
