use egui::Key::{F, H, M, Num0, Num1, Num2, U};
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::user::User;

/// The countries picked, two to a move.
const SHORTEST: [usize; 14] = [0, 1, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 1, 2];
/// Army 2 goes once round the three countries.
const DETOUR: [usize; 6] = [0, 1, 1, 2, 2, 0];

fn playing(armies: u32) -> User {
    super::playing("Maximus", &format!("{armies}\n0\n"))
}

fn lose_and_then_win(pick: fn(&mut User, usize)) {
    let mut user = playing(2);
    DETOUR.into_iter().chain(SHORTEST).for_each(|country| pick(&mut user, country));
    user.reads("You reached Maximus, but wasted 3 moves");
    user.keys(&[M]);
    user.reads("Made: 2");
    user.reads("Hint: army 1 marches from C0 to C1.");
    SHORTEST[4..].iter().for_each(|&country| pick(&mut user, country));
    user.reads("You reached Maximus by the shortest route!");
}

#[test]
fn by_pointer() {
    lose_and_then_win(|user, country| {
        // Near the top of the land, where no army stands.
        let land = user.window.get_by_label(&format!("C{country}")).rect();
        let point = land.center_top() + egui::vec2(0.0, 10.0);
        user.window.hover_at(point);
        user.window.drag_at(point);
        user.window.drop_at(point);
        user.wait();
    });
}

#[test]
fn by_keys() {
    lose_and_then_win(|user, country| user.keys(&[[Num0, Num1, Num2][country]]));
}

#[test]
fn an_illegal_move_names_its_rule() {
    let mut user = playing(2);
    user.keys(&[Num0, Num2]);
    user.sees("Army 2 can't march to C2: an army marches only in its own direction");
    user.keys(&[Num0, Num1, Num0, Num1]);
    user.sees("Army 1 can't march to C1: an army may not enter a country that holds a bigger one");
    user.keys(&[H]);
    user.reads("Hint: army 2 marches from C1 to C2.");
    user.reads("Made: 1");
}

#[test]
fn dragging_takes_the_army_under_the_pointer() {
    let mut user = playing(2);
    let [from, to] = ["C0", "C1"].map(|land| user.window.get_by_label(land).rect());
    for (height, seen) in [(0.25, "only the biggest army in a country may leave it"), (0.5, "C0: 1; C1: 2")] {
        user.drag(&[from.lerp_inside([0.5, 1.0 - height]), to.center()]);
        user.sees(seen);
    }
}

#[test]
fn a_long_route_is_finished_at_once() {
    let mut user = playing(5000);
    user.keys(&[F]);
    user.reads("Made: 572779…959167 (2,061 digits)");
    user.keys(&[U]);
    user.reads("Made: 0");
}

#[test]
fn flipping_an_army_changes_the_count() {
    let mut user = playing(4);
    user.reads("Fewest moves left: 49");
    user.click("Flip its direction");
    user.reads("With 4 flipped, the whole route takes 59 moves.");
    user.reads("Fewest moves left: 59");
}

#[test]
fn ctrl_z_takes_back_a_move_and_leaves_the_input() {
    let mut user = playing(2);
    user.keys(&[Num0, Num1, Num1, Num2]);
    user.press(Modifiers::COMMAND, Key::Z);
    user.reads("Made: 1");
    user.press(Modifiers::COMMAND, Key::Y);
    user.reads("Made: 2");
    for _ in 0..5 {
        user.press(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(user.text(), "2\n0\n");
}
