//! Maximus by hand.

use egui::Key::{F, H, Num0, Num1, Num2, U};
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::user::User;

fn playing(armies: u32) -> User {
    let mut user = User::on("Maximus");
    user.type_input(&format!("{armies}\n0\n"));
    user.click("By hand");
    user
}

#[test]
fn moves_are_counted_wasted_and_undone() {
    let mut user = playing(2);
    user.sees("Fewest moves left: 7");
    user.keys(&[Num0, Num1, Num1, Num2]);
    user.sees("Fewest moves left: 5");
    user.click("Country 2");
    user.click("Country 0");
    user.sees("Wasted: 3");
    user.keys(&[U, H]);
    user.sees("Wasted: 0");
    user.sees("Hint: army 1 marches from C0 to C1.");
}

#[test]
fn an_illegal_move_names_its_rule() {
    let mut user = playing(2);
    user.keys(&[Num0, Num2]);
    user.sees("Army 2 can't march to C2: an army marches only in its own direction");
    user.keys(&[Num0, Num1, Num0, Num1]);
    user.sees("Army 1 can't march to C1: an army may not enter a country that holds a bigger one");
    user.sees("Made: 1");
}

#[test]
fn dragging_takes_the_army_under_the_pointer() {
    let mut user = playing(2);
    let [from, to] = ["Country 0", "Country 1"].map(|land| user.window.get_by_label(land).rect());
    for (height, seen) in [(50.0, "only the biggest army in a country may leave it"), (90.0, "C0: 1; C1: 2")]
    {
        user.window.drag_at(from.center_bottom() - egui::vec2(0.0, height));
        user.window.hover_at(to.center());
        user.window.run_steps(2);
        user.window.drop_at(to.center());
        user.wait();
        user.sees(seen);
    }
}

#[test]
fn short_and_long_routes_can_be_finished() {
    for (armies, made) in [(2, "Made: 7"), (5000, "Made: 572779…959167 (2,061 digits)")] {
        let mut user = playing(armies);
        user.keys(&[F]);
        user.wait();
        user.sees("Maximus is reached!");
        user.sees(made);
        user.keys(&[U]);
        user.sees("Made: 0");
    }
}

#[test]
fn flipping_an_army_changes_the_count() {
    let mut user = playing(4);
    user.sees("Fewest moves left: 49");
    user.click("Flip its direction");
    user.sees("With 4 flipped, the whole route takes 59 moves.");
    user.sees("Fewest moves left: 59");
}

#[test]
fn ctrl_z_takes_back_a_move_and_leaves_the_input() {
    let mut user = playing(2);
    user.keys(&[Num0, Num1, Num1, Num2]);
    user.press(Modifiers::COMMAND, Key::Z);
    user.reads("Made: 1");
    for _ in 0..3 {
        user.press(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(user.text(), "2\n0\n");
    user.press(Modifiers::COMMAND, Key::Y);
    user.press(Modifiers::COMMAND, Key::Y);
    user.reads("Made: 2");
}
