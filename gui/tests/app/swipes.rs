//! A finger that scrolls changes nothing, whatever it starts on.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{Pos2, vec2};
use egui_kittest::kittest::{By, NodeT, Queryable};

use crate::user::User;

fn upwards(from: Pos2) -> [Pos2; 5] {
    [0.0, 3.0, 20.0, 70.0, 70.0].map(|rise| from + vec2(rise / 4.0, -rise))
}

/// The name and the value of everything on the page.
fn contents(user: &User) -> BTreeSet<(Option<String>, Option<String>, Option<u64>)> {
    let nodes = user.window.query_all(
        By::new().predicate(|node| node.label().or(node.value()).is_some_and(|text| !text.is_empty())),
    );
    let describe = |node: egui_kittest::Node<'_>| {
        (node.accesskit_node().label(), node.value(), node.accesskit_node().numeric_value().map(f64::to_bits))
    };
    // A label has a node for each of its lines that is in view.
    nodes.filter(|node| node.accesskit_node().role() != Role::TextRun).map(describe).collect()
}

#[test]
fn a_swipe_scrolls_from_any_control() {
    let seller = ["Turtles", "Buy", "Common live-stream rules"];
    for (clicks, control) in [
        (&seller[..], "Price of the purchase"),
        (&seller, "Seller's name"),
        (&["Turtles", "Input"], "Box 1: 3"),
        (&["Turtles", "Input"], "Input text"),
        (&["Turtles", "Learn"], "Round"),
    ] {
        for is_focused in [false, true] {
            let mut user = User::on_a_phone(clicks);
            user.window.set_size(vec2(360.0, if control == "Round" { 500.0 } else { 800.0 }));
            user.wait();
            if is_focused {
                user.window.query_all_by_label(control).last().unwrap().focus();
                user.wait();
            }
            let (before, from) = (contents(&user), user.place(control));
            user.swipe(&upwards(from));
            assert!(
                user.place(control).y < from.y - 50.0,
                "{control} stayed at {from}, focused: {is_focused}"
            );
            assert_eq!(contents(&user), before, "{control}");
        }
    }
}

#[test]
fn a_finger_still_taps_and_strokes_sideways() {
    let mut user = User::on_a_phone(&["Turtles", "Input"]);
    user.window.set_size(vec2(360.0, 800.0));
    user.type_input("1\n123456789\n");
    user.swipe(&[user.place("Box 2: 2")]);
    assert_eq!(user.text(), "1\n103456789\n");
    user.swipe(&["Box 4: 4", "Box 5: 5", "Box 7: 7"].map(|label| user.place(label)));
    assert_eq!(user.text(), "1\n103000089\n");

    let mut user = User::on_a_phone(&["Maximus"]);
    user.swipe(&[user.place("Scrub")]);
    user.sees("Move ");
}

#[test]
fn a_stroke_paints_every_box_though_each_edit_outlasts_a_frame() {
    let mut user = User::on_a_phone(&["Turtles", "Input"]);
    user.window.set_size(vec2(360.0, 800.0));
    std::fs::write(user.path("long.in"), format!("1\n{}\n", "123456789".repeat(1_000_000))).unwrap();
    user.drop_files(&["long.in"]);
    user.swipe(&["Box 2: 2", "Box 4: 4", "Box 7: 7"].map(|label| user.place(label)));
    assert_eq!(&user.text()[..12], "1\n1000000891");
    user.click("Undo");
    assert_eq!(&user.text()[..12], "1\n1234567891");
}
