//! Notices, progress, Cancel and Resume.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::user::User;

#[test]
fn nothing_moves_when_a_notice_or_an_error_appears() {
    let mut user = User::on("Turtles");
    let places =
        |user: &User| ["Step forward", "Paint with 3"].map(|name| user.window.get_by_label(name).rect());
    let before = places(&user);
    user.click("Random input");
    user.sees("random input of seed 1");
    assert_eq!(places(&user), before);
    user.type_input(&format!("Input\n2\n44{}", "\n".repeat(30)));
    user.sees("Error at");
    assert_eq!(places(&user), before);
}

#[test]
fn a_notice_goes_with_its_cause() {
    let mut user = User::on("Maximus");
    user.click("Random input");
    user.sees("random input of seed 1");
    user.click("Undo");
    assert!(!user.can_see("random input of seed"));
    for way_out in ["Turtles", "Random input", "Dismiss"] {
        user.click("Maximus");
        user.press(Modifiers::COMMAND, Key::O);
        user.give_path(&user.path("missing"));
        user.window.run_steps(100);
        user.sees("Cannot open");
        user.click(way_out);
        assert!(!user.can_see("Cannot open"), "{way_out}");
    }
}

#[test]
fn bad_news_does_not_follow_the_user_to_other_work() {
    for way_out in ["Turtles", "Learn", "Random input"] {
        let mut user = User::on("Maximus");
        user.press(Modifiers::COMMAND, Key::S);
        user.give_path(&user.path("no-such-folder/input"));
        user.window.run_steps(100);
        user.sees("was not saved");
        user.click(way_out);
        assert!(!user.can_see("was not saved"), "{way_out}");
    }
}

#[test]
fn good_news_goes_by_itself() {
    let mut user = User::on("Maximus");
    user.click("Save");
    user.click("Copy the input");
    user.reads("Copied.");
    user.window.run_steps(40);
    assert!(!user.can_see("Copied."));
}

#[test]
fn long_work_can_be_cancelled_and_resumed() {
    let mut user = User::on("Triples");
    user.click("Odds");
    user.click("Each card at random");
    user.fill("Cards (N)", "100");
    user.window.event(egui::Event::Text("00".to_owned()));
    for button in ["Cancel", "Resume", "Cancel"] {
        user.click_when_shown(button);
    }
    user.wait();
    user.reads("The work was cancelled.");
    assert!(!user.can_see("Chart: What is the extra card"));
    user.enter("Cards (N)", "9");
    user.sees("Chart: What is the extra card");
    assert!(!user.can_see("The work was cancelled."));
}
