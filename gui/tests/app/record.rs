//! A buyer's record: rounds that stay as they were played, and an audit that can be shown to the seller.

use std::fs;
use std::sync::Arc;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::user::User;

const PHONE: [f32; 2] = [360.0, 640.0];

fn newcomer(size: [f32; 2]) -> User {
    let mut user = User::at_a_screen(Arc::new(tempfile::TempDir::new().unwrap()), size);
    user.clicks(&["Turtles", "Buy"]);
    user
}

fn buyer(size: [f32; 2]) -> User {
    let mut user = newcomer(size);
    user.click("Common live-stream rules");
    user.fill("Seller's name", "Shell shop");
    user.enter("Boxes in a purchase", "2");
    user.click("Live round");
    user
}

fn at_a_desk() -> User {
    buyer([1240.0, 1600.0])
}

fn open(user: &mut User, colours: &str) {
    colours.split(' ').for_each(|colour| user.click(&format!("Opened: {colour}")));
}

#[test]
fn a_finished_round_keeps_its_terms_and_the_next_takes_the_new_ones() {
    let mut user = at_a_desk();
    open(&mut user, "white red blue");
    user.sees("You are due 3 turtles");
    user.enter("Next, buy", "1");
    user.click("Lucky");
    user.click("red");
    user.click("Seller");
    user.enter("Bonus for colour 6", "5");
    user.click("Live round");
    user.sees("You are due 3 turtles");
    user.click("Next round");
    user.reads("Round 1: 2 bought, 3 opened");
    open(&mut user, "red blue hidden");
    user.sees("Bonus for hidden: +2");
    user.sees("3 opened, 6 still owed");
    user.sees("red, blue, hidden, empty");
}

#[test]
fn a_second_tap_on_the_last_box_or_on_next_does_nothing() {
    for size in [PHONE, [800.0, 360.0]] {
        let mut user = buyer(size);
        open(&mut user, "red");
        for control in ["Opened: orange", "Next round"] {
            let place = user.place(control);
            (0..2).for_each(|_| user.swipe(&[place]));
            user.sees(if control == "Next round" { "0 opened, 2 still owed" } else { "You are due 2" });
        }
        user.sees("Shell shop: 1 round, 2 boxes");
        assert!(user.window.get_by_label("Shell shop").rect().bottom() < size[1]);
    }
}

#[test]
fn undo_stops_at_the_start_of_a_round_and_redo_brings_the_boxes_back() {
    let mut user = at_a_desk();
    open(&mut user, "red blue");
    user.click("Next round");
    open(&mut user, "white green");
    (0..4).for_each(|_| user.press(Modifiers::COMMAND, Key::Z));
    user.sees("1 round, 2 boxes");
    user.clicks(&["Redo the box", "Redo the box", "Redo the box"]);
    user.sees("2 rounds, 4 boxes");
    user.click("Undo the last box");
    open(&mut user, "pink");
    user.click("Redo the box");
    user.sees("2 opened, 1 still owed");
}

#[test]
fn any_round_is_corrected_or_deleted_with_undo_and_what_is_owed_follows() {
    let mut user = at_a_desk();
    for _ in 0..12 {
        open(&mut user, "red");
        user.click("The seller stopped here");
    }
    user.click("Honest?");
    user.sees("Owed to you: 12 boxes, worth 180.00 at the price paid. Rounds cut short: 12 of 12.");
    user.clicks(&["Live round", "Later"]);
    user.click_containing("Round 1: ");
    user.clicks(&["Box 1: red", "Add one after", "Box 2 is", "blue"]);
    user.reads("Round 1: 2 bought, 2 opened");
    user.click("Delete this round");
    user.sees("11 rounds, 11 boxes");
    user.click("Undo this change");
    user.reads("Box 2: blue");
    user.click("Honest?");
    user.sees("Owed to you: 11 boxes");
}

#[test]
fn an_export_has_the_sellers_name_and_is_imported_on_another_machine() {
    let mut user = at_a_desk();
    open(&mut user, "red blue");
    user.clicks(&["Next round", "Opened: green", "Export the log…"]);
    assert!(user.value("Path").ends_with("turtles-Shell-shop-log.csv"));
    let file = user.path("log.csv");
    user.give_path(&file);

    let mut other = newcomer([1240.0, 1000.0]);
    for news in ["Rounds added to Shell shop: 2. Here already: 0.", "Here already: 2."] {
        other.click("Import a log…");
        other.give_path(&file);
        other.sees(news);
    }
    other.sees("1 opened, 1 still owed");
    other.sees("Shell shop: 2 rounds, 3 boxes");
}

#[test]
fn a_long_paste_on_a_phone_leaves_the_verdict_in_view_and_is_kept() {
    let mut user = buyer(PHONE);
    user.click("Honest?");
    user.paste("round,colour\n".to_owned() + &"1,red\n".repeat(10_000));
    let verdict = "These 10,000 boxes would be surprising from the claimed stock";
    assert!(user.window.get_by_label(verdict).rect().bottom() < PHONE[1]);
    user.sees("Read: white × 0, red × 10000");
    user.clicks(&["Clear", "Undo this change"]);
    user.restart().reads(verdict);
}

#[test]
fn a_tally_in_a_file_is_read_and_advice_names_no_flag() {
    let mut user = at_a_desk();
    fs::write(user.path("log.csv"), "colour,count\r\nred,5\r\nhidden,1\r\n").unwrap();
    user.drop_file(user.path("log.csv"));
    user.sees("6 boxes are too few to tell");
    user.fill("Colours opened", "red, jade");
    user.sees("their names in the Seller tab");
    assert!(!user.can_see("--"));
}

#[test]
fn a_share_is_that_share_any_colour_can_go_and_names_stay_apart() {
    let mut user = at_a_desk();
    open(&mut user, "red");
    user.click("Seller");
    user.enter("Weight of colour 10", "5%");
    user.reads("5.0%");
    user.enter("Weight of colour 10", "1/12");
    user.reads("8.3%");
    user.enter("Weight of colour 10", "100%");
    assert_eq!(user.value("Weight of colour 10"), "1/12");
    user.enter("Name of colour 2", "Red");
    user.sees("another colour is named Red");
    user.click("Remove red");
    assert_eq!(user.value("Name of colour 1"), "orange");
    user.click("Live round");
    open(&mut user, "red");
    user.sees("A pair of red");
}

#[test]
fn odds_can_go_by_the_seller_and_a_worthless_turtle_is_never_ahead() {
    let mut user = at_a_desk();
    user.click("Worth it?");
    user.enter("One turtle on its own", "0");
    user.sees("no round comes out ahead");
    let mean = user
        .labels()
        .into_iter()
        .find_map(|label| Some(label.split_once(" wins ")?.1.split(' ').next()?.to_owned()));
    user.clicks(&["Odds", "Seller: Shell shop"]);
    user.sees(&format!("the average is {}", mean.unwrap()));
}
