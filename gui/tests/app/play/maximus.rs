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
    user.reads("Your mistake was move 3, which left the shortest route: army 2 marches from C2 to C0.");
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
    user.keys(&[Num0, Num1, Num0]);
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
fn the_solver_shows_every_move_of_five_armies() {
    let mut user = playing(5);
    user.window.key_press(F);
    let mut seen = std::collections::BTreeSet::new();
    while !user.can_see("Solved, with help") {
        user.window.step();
        seen.extend(user.labels().into_iter().filter(|label| label.starts_with("C0: ")));
    }
    assert!(seen.len() >= 105 && !user.can_see("skipped"), "{}", seen.len());
}

#[test]
fn a_buried_army_is_not_picked_up() {
    let mut user = playing(2);
    user.send_at_once(crate::user::click_at(user.window.get_by_label("C0").rect().lerp_inside([0.5, 0.75])));
    user.sees("only the biggest army in a country may leave it");
    assert!(!user.can_see("marches the way that it points"));
}

#[test]
fn flipping_an_army_twice_erases_no_waste() {
    let mut user = playing(2);
    let pick = |user: &mut User, countries: &[usize]| {
        user.keys(&countries.iter().map(|&country| [Num0, Num1, Num2][country]).collect::<Vec<_>>());
    };
    pick(&mut user, &DETOUR);
    user.click("Flip its direction");
    user.click("Flip its direction");
    user.reads("Wasted: 3");
    pick(&mut user, &SHORTEST);
    user.reads("You reached Maximus, but wasted 3 moves");
}

#[test]
fn a_route_under_changing_orders_is_not_called_the_shortest() {
    let mut user = playing(1);
    user.click("Flip its direction");
    user.reads("With 1 flipped, the whole route takes 1 move.");
    let mut user = playing(2);
    user.keys(&[Num0, Num1]);
    user.click("Flip its direction");
    user.keys(&[Num1, Num0, Num0, Num2, Num0, Num1, Num2, Num1, Num1, Num0, Num1, Num2, Num0, Num2]);
    user.reads("You reached Maximus, and wasted no move under the orders of the moment");
}

#[test]
fn a_route_too_long_to_watch_is_begun_and_then_skipped() {
    let mut user = playing(5000);
    user.window.key_press(F);
    user.window.run_steps(3);
    user.sees("Stop");
    user.window.run_steps(30);
    user.wait();
    user.sees("the solver skipped its last 572779…959147 (2,061 digits) moves.");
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
