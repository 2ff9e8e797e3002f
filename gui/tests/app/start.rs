//! What a newcomer finds.

use std::sync::Arc;

use egui::Role;
use egui_kittest::kittest::{By, Queryable};

use crate::user::User;

#[test]
fn a_first_visit_opens_on_the_start_page_which_leads_everywhere() {
    let mut user = User::at_home(Arc::new(tempfile::TempDir::new().unwrap()));
    for puzzle in ["Triples", "Maximus", "Turtles"] {
        for (way, seen) in
            [("Play", "Hint"), ("Learn", "Step 1 of"), ("Solve", "Step forward"), ("Check", "Run the check")]
        {
            user.sees("Ternion solves three contest puzzles");
            user.sees(&format!("A picture of {puzzle}"));
            user.tap(&format!("{way} {puzzle}"));
            user.sees(seen);
            user.tap("Start page");
        }
    }
    user.tap("Follow a live round");
    user.tap("Common live-stream rules");
    user.sees("0 opened, 9 still owed");
    user.restart().sees("0 opened, 9 still owed");
}

#[test]
fn on_a_phone_all_three_puzzles_are_in_the_first_view() {
    let user = User::on_a_phone(&[]);
    assert!(user.place("Check Turtles").y + 22.0 < 640.0 && user.place("Follow a live round").y < 640.0);
}

#[test]
fn a_phone_has_at_most_five_tabs_and_the_rules_one_tap_away() {
    for (puzzle, rules) in [
        ("Triples", "Two players take turns"),
        ("Maximus", "Armies 1 to N"),
        ("Turtles", "Blind boxes, each"),
    ] {
        let mut user = User::on_a_phone(&[puzzle]);
        let buttons = user.window.query_all(By::new().role(Role::Button));
        assert!(
            (4..=5).contains(
                &buttons.filter(|button| (630.0..=640.0).contains(&button.rect().bottom())).count()
            )
        );
        user.tap("Rules");
        assert!(user.window.get_by_label_contains(rules).rect().bottom() < 640.0);
        user.tap("Close");
        user.tap("Menu");
        user.tap("Help");
        user.sees(rules);
    }
}
