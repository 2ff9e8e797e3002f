//! A buyer's three questions: the count, the price and the stock.

use std::fs;
use std::sync::Arc;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::user::User;

fn with_a_seller(preset: &str, size: [f32; 2]) -> User {
    let mut user = User::at_a_screen(Arc::new(tempfile::TempDir::new().unwrap()), size);
    for control in ["Turtles", "Buy", preset] {
        user.click(control);
    }
    user
}

fn at_a_desk(preset: &str) -> User {
    with_a_seller(preset, [1240.0, 1000.0])
}

#[test]
fn a_round_is_followed_by_taps_alone_on_a_phone() {
    let mut user = with_a_seller("Common live-stream rules", [360.0, 640.0]);
    user.tap("Live round");
    user.sees("0 opened, 9 still owed");
    let open = |user: &mut User, colours: &str| {
        colours.split(' ').for_each(|colour| user.tap(&format!("Opened: {colour}")));
    };
    open(&mut user, "white");
    user.sees("Lucky white: +1");
    user.tap("Undo the last box");
    open(&mut user, "red red red orange yellow green teal blue purple");
    user.sees("A line of red: +3");
    user.sees("9 opened, 3 still owed");
    user.sees("Expect about");
    open(&mut user, "pink brown orange red");
    user.sees("You are due 13 turtles");
    user.sees("round: ");
    user.reads("4 of red");
    user.tap("Next round");
    user.sees("0 opened, 9 still owed");
    user.sees("Seller 1: 1 round, 13 boxes");
}

#[test]
fn a_notice_never_covers_the_keys() {
    let mut user = with_a_seller("Common live-stream rules", [360.0, 640.0]);
    (0..5).for_each(|_| user.click("Add a colour"));
    user.click("Live round");
    user.drop_file(user.path("missing.csv"));
    let [notice, key] = ["Dismiss", "Opened: white"].map(|label| user.window.get_by_label(label).rect());
    assert!(notice.bottom() < key.top() - 64.0, "progress has no room between {notice:?} and {key:?}");
}

#[test]
fn a_seller_and_their_log_are_kept_and_exported() {
    let mut user = at_a_desk("The puzzle's rules");
    user.fill("Seller's name", "Shell shop");
    user.fill("Name of colour 4", "jade");
    user.enter("Boxes in a purchase", "2");
    user.click("Live round");
    user.keys(&[Key::Num4, Key::Num5, Key::N, Key::Num4]);
    let mut user = user.restart();
    user.sees("Shell shop: 2 rounds, 3 boxes");
    user.sees("1 opened, 1 still owed");
    user.click("Export the log…");
    user.give_path(&user.path("log.csv"));
    let log = fs::read_to_string(user.path("log.csv")).unwrap();
    let boxes: Vec<_> = log.lines().map(|row| row.split(',').take(5).collect::<Vec<_>>().join(",")).collect();
    assert_eq!(boxes, ["\u{FEFF}round,bought,lucky,colour,name", "1,2,,4,jade", "1,2,,5,", "2,2,,4,jade"]);
    user.click("Honest?");
    user.sees("3 boxes are too few to tell");
}

#[test]
fn the_price_is_judged_against_a_turtle_on_its_own() {
    let mut user = at_a_desk("The puzzle's rules");
    user.click("Worth it?");
    // Nine boxes win 12.977409 on average.
    user.sees("Not worth it: a turtle costs 2.31 here, and 2.00 on its own");
    user.enter("One turtle on its own", "3");
    user.sees("Worth it: a turtle costs 2.31");
    user.sees("you need 11 or more");
    user.sees("For no more money, it is 2");
}

#[test]
fn a_log_is_audited_from_a_file_or_as_typed_and_the_input_is_left_alone() {
    let mut user = at_a_desk("The puzzle's rules");
    let input = user.text().to_owned();
    fs::write(user.path("log.txt"), "0123456789".repeat(30)).unwrap();
    user.press(Modifiers::COMMAND, Key::O);
    user.give_path(&user.path("log.txt"));
    user.sees("These 300 boxes would be surprising");
    user.sees("Surprising: repeats of a colour");

    user.fill("Colours opened", "1 2 11");
    user.sees("there is no colour 11");
    assert_eq!(user.text(), input);
}

#[test]
fn deleting_a_seller_asks_first() {
    let mut user = at_a_desk("Common live-stream rules");
    for control in ["Live round", "Opened: hidden", "Seller"] {
        user.click(control);
    }

    user.click("Delete…");
    user.sees("with 1 logged round?");
    user.click("Delete for good");
    user.sees("Buying from a live stream?");
}

#[test]
fn a_prompt_that_a_click_opens_takes_typing_at_once() {
    let mut user = at_a_desk("The puzzle's rules");
    user.tap("Honest?");
    user.tap("Open a log…");
    user.window.event(egui::Event::Text("log.txt".to_owned()));
    user.wait();
    assert_eq!(user.value("Path"), "log.txt");
}
