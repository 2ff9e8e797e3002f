//! A hand that is quicker than the screen loses nothing.

use egui::{Event, Key, Modifiers};

use crate::user::{User, button, click_at};

#[test]
fn ten_clicks_between_two_frames_are_ten_clicks() {
    let mut user = User::on("Maximus");
    user.type_input("3\n0\n");
    user.send_at_once((0..10).flat_map(|_| click_at(user.place("One more"))).collect::<Vec<_>>());
    assert_eq!(user.text(), "13\n0\n");
    let clicks = ["Add case", "One more", "Add case", "Add case", "One fewer"]
        .map(|label| click_at(user.place(label)));
    user.send_at_once(clicks.into_iter().flatten());
    assert_eq!(user.text(), "13\n4\n3\n2\n0\n");
}

#[test]
fn clicks_are_not_lost_while_a_long_input_is_read_again() {
    let mut user = User::on("Maximus");
    user.paste("3\n".repeat(300_000));
    user.send_at_once((0..4).flat_map(|_| click_at(user.place("One more"))).collect::<Vec<_>>());
    assert!(user.text().starts_with("7\n3\n"));
}

#[test]
fn keys_keep_their_order() {
    let mut user = User::on("Turtles");
    for label in ["Buy", "The puzzle's rules", "Live round"] {
        user.click(label);
    }
    let press = |key| {
        [true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        })
    };
    user.send_at_once([Key::Num7, Key::Num7, Key::Num3, Key::U, Key::Num1].into_iter().flat_map(press));
    user.sees("Grid: 7, 7, 1, empty");
}

#[test]
fn a_fast_stroke_paints_every_box_on_its_way_and_is_one_undo() {
    for is_in_one_frame in [true, false] {
        let mut user = User::on("Turtles");
        user.type_input("1\n0123456789012\n");
        user.tap("Paint with 7");
        let path = ["Box 1: 0", "Box 4: 3", "Box 10: 9"].map(|label| user.place(label));
        if is_in_one_frame {
            let moves = path.map(Event::PointerMoved);
            user.send_at_once(
                [button(path[0], true)].into_iter().chain(moves).chain([button(path[2], false)]),
            );
        } else {
            user.drag(&path);
        }
        assert_eq!(user.text(), "1\n7777777777012\n");
        user.tap("Undo");
        assert_eq!(user.text(), "1\n0123456789012\n");
    }
}

#[test]
fn a_click_within_one_frame_moves_a_replay() {
    let mut user = User::on("Maximus");
    user.type_input("3\n0\n");
    user.send_at_once(click_at(user.place("Scrub") + egui::vec2(8.0, 0.0)));
    user.sees("Move 11:");
}
