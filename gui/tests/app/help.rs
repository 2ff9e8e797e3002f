//! Help, and getting about by keyboard.

use egui::{Key, Modifiers};

use egui_kittest::kittest::Queryable;

use crate::user::User;

#[test]
fn help_lists_the_keys_the_formats_and_the_rules() {
    let mut user = User::on("Maximus");
    user.fill("Input text", "2\n0\n");
    user.keys(&[Key::F1]);
    for keys in ["H", "U", "F", "R", "0, 1, 2", "1 to 9", "Ctrl+Z", "Alt+1 to 7"] {
        user.reads(keys);
    }
    user.click("Input");
    user.sees("Luogu's order");
    user.window.get_all_by_label("Rules").last().unwrap().click_accesskit();
    user.wait();
    user.sees("Army 1 and the primes march forwards");
    user.keys(&[Key::F1]);
    assert!(!user.can_see("Army 1 and the primes"));
}

#[test]
fn one_key_reaches_the_main_control_of_any_view_and_the_input() {
    for (page, controls) in [
        (
            "Triples",
            &["Play the replay", "Card 1: 1", "Next", "Copy as a picture", "Cards (N)", "Program"][..],
        ),
        ("Maximus", &["Play the replay", "C0", "Next", "Copy as a picture", "Program"]),
        (
            "Turtles",
            &[
                "Play the replay",
                "Predict 5",
                "Next",
                "Copy as a picture",
                "Boxes to buy",
                "Common live",
                "Program",
            ],
        ),
    ] {
        let mut user = User::on(page);
        for (control, digit) in controls.iter().zip(1..) {
            user.press(Modifiers::ALT, Key::from_name(&digit.to_string()).unwrap());
            assert!(
                user.focus().is_some_and(|name| name.starts_with(control)),
                "{control}: {:?}",
                user.focus()
            );
        }
        user.keys(&[Key::F6]);
        assert_eq!(user.focus().as_deref(), Some("Input text"));
        user.keys(&[Key::F6]);
        assert_eq!(user.focus().as_deref(), Some("Program"));
    }
}

#[test]
fn tab_and_enter_alone_are_enough() {
    let mut user = User::on("Turtles");
    user.keys(&[Key::Tab; 12]);
    assert_eq!(user.focus().as_deref(), Some("Odds"));
    user.keys(&[Key::Enter]);
    assert_eq!(user.focus().as_deref(), Some("Boxes to buy"));
}
