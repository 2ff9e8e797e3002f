//! What outlives a restart.

use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::user::User;

#[test]
fn inputs_and_settings_come_back_after_a_restart() {
    let mut user = User::on("Turtles");
    user.type_input("2\n44\n");
    user.enter("A pair", "0");
    user.enter("A cleared grid", "0");
    user.click("View");
    user.click("Light");
    let user = user.restart();
    assert_eq!((user.text(), user.window.ctx.theme()), ("2\n44\n", egui::Theme::Light));
    user.sees("2 turtles");
}

#[test]
fn the_case_the_replay_the_lesson_and_the_output_come_back_after_a_restart() {
    let mut user = User::on("Maximus");
    user.type_input("2\n3\n0\n");
    user.click_containing("Case 2:");
    for label in ["Step forward", "Step forward", "Learn", "Next", "Next", "Check"] {
        user.click(label);
    }
    user.fill("Your program's output", "7\n22\n");
    let mut user = user.restart();
    user.reads("1 of 2 answers is wrong");
    user.click("Learn");
    user.reads("Step 3 of 5");
    user.click("Answer");
    user.sees("Move 2: army 3");
}

#[test]
fn a_long_input_is_stored_once_and_goes_when_nothing_leads_back_to_it() {
    let mut user = User::on("Maximus");
    let stored = |user: &User| fs::read_dir(user.path("state/texts")).unwrap().count();
    for armies in ["1\n", "2\n", "3\n"] {
        user.paste(armies.repeat(100_000));
        user.come_back();
        assert_eq!(stored(&user), 1);
    }
    assert!(fs::metadata(user.path("state/state.json")).unwrap().len() < 20_000);
    let mut user = user.restart();
    assert!(user.text() == "3\n".repeat(100_000));
    user.paste("4\n0\n".to_owned());
    let mut user = user.restart();
    user.click("Undo");
    assert!(user.text() == "3\n".repeat(100_000));

    let home = user.close();
    fs::remove_dir_all(home.path().join("state/texts")).unwrap();
    User::at_home(home).sees("is missing from the store");
}

fn started_with(state: &str) -> User {
    let home = Arc::new(tempfile::TempDir::new().unwrap());
    fs::create_dir(home.path().join("state")).unwrap();
    fs::write(home.path().join("state/state.json"), state).unwrap();
    fs::write(home.path().join("state/state.unread-1.json"), "earlier").unwrap();
    User::at_home(home)
}

#[test]
fn format_version_1_opens_whole() {
    let mut user = started_with(include_str!("state-v1.json"));
    assert_eq!(
        (user.text(), user.window.ctx.theme()),
        ("10\n012345678999892922167450000\n", egui::Theme::Light)
    );
    assert!((user.window.ctx.zoom_factor() - 1.1).abs() < 1e-6);
    user.sees("23 turtles");
    user.click("Odds");
    assert_eq!(["Boxes in offer A", "Price of offer B"].map(|field| user.value(field)), ["3", "30.00"]);
    user.click("Triples");
    assert_eq!(user.text(), "6\n1 3 1 4 1 6\n0\n");
    user.click("Odds");
    assert_eq!(user.value("Cards (N)"), "7");
    user.click("Random input");
    user.sees("seed 42");
    user.click("Maximus");
    assert_eq!(user.text(), "11\n0\n");
    user.click("Check");
    assert_eq!(
        ["Program", "Test seed", "Cases", "Seconds a run"].map(|field| user.value(field)),
        ["python3 solution.py", "3", "50", "2"]
    );
}

#[test]
fn an_unreadable_state_file_is_set_aside() {
    for state in ["", "{\"version\": 1, \"page\": ", "{\"version\": 3}"] {
        let mut user = started_with(state);
        user.sees("It was set aside as");
        user.click("Triples");
        user.type_input("6\n1 3 1 4 1 6\n0\n");
        let user = user.restart();
        user.sees("Player 1 wins");
        let read = |name| fs::read_to_string(user.path(name)).unwrap();
        assert_eq!(
            [read("state/state.unread-1.json"), read("state/state.unread-2.json")],
            ["earlier", state]
        );
    }
}

#[test]
fn a_failure_to_keep_the_state_is_reported_before_the_window_closes() {
    let mut user = User::on("Maximus");
    let _ = fs::remove_dir_all(user.path("state"));
    fs::write(user.path("state"), "a file where the folder should be").unwrap();
    user.type_input("3\n0\n");
    let viewport = user.window.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.events.push(egui::ViewportEvent::Close);
    user.wait();
    user.sees("Your inputs could not be kept");
}

#[test]
fn an_edit_is_kept_while_the_window_is_hidden() {
    let mut user = User::on("Maximus");
    user.type_input("777\n0\n");
    let (state, started) = (user.path("state/state.json"), Instant::now());
    while !fs::read_to_string(&state).is_ok_and(|state| state.contains("777")) {
        assert!(started.elapsed() < Duration::from_mins(1), "it was never saved");
        // All that a hidden window gets.
        user.window.state_mut().keep_up();
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn the_drafts_of_a_killed_app_are_cleared_and_those_of_a_live_one_stay() {
    let user = User::on("Maximus").restart();
    fs::create_dir_all(user.path("state/saving")).unwrap();
    let home = user.home.path().to_str().unwrap();
    let cleared = ["state/.ternion-a1B2c3", "state/saving/.ternion-d4E5f6", ".ternion-g7H8i9"];
    let kept = ["state/.ternion-Live00", ".ternion-notes.txt"];
    for name in cleared.iter().chain(&kept) {
        fs::write(user.path(name), home).unwrap();
    }
    let live = fs::File::open(user.path(kept[0])).unwrap();
    live.lock().unwrap();
    let user = user.restart();
    assert_eq!(
        (cleared.map(|name| user.path(name).exists()), kept.map(|name| user.path(name).exists())),
        ([false; 3], [true; 2])
    );
}

#[test]
fn stored_games_views_and_the_window_size_open_whole() {
    let mut user = started_with(include_str!("state-v1-games.json"));
    user.reads("Take back (1 3 3)");
    user.sees("Hard, seed 12");
    user.click("Redo");
    user.reads("0 perfect, 2 common");
    user.click("Maximus");
    user.reads("C0: 1; C1: empty; C2: 2");
    user.sees("With 2 flipped");
    user.click("Turtles");
    user.click("Play");
    user.reads("Round 1: 3 opened, 1 owed. You predicted 4.");
    let ctx = egui::Context::default();
    let user = user.restart();
    let size = ternion::App::new(&ctx, Some(user.path("state"))).window().unwrap();
    assert_eq!((size.width, size.height), (1240, 1000));
}

#[test]
fn stored_sellers_open_whole() {
    let mut user = started_with(include_str!("state-v1-sellers.json"));
    user.click("Seller");
    assert_eq!(
        ["Name of colour 2", "One turtle on its own"].map(|field| user.value(field)),
        ["rosé", "2.50"]
    );
    user.click("Live round");
    user.sees("You are due 18 turtles");
    user.sees("Shell shop: 2 rounds, 20 boxes");
    user.click("Honest?");
    user.click("Text");
    user.sees("2 boxes are too few");
}

#[test]
fn version_2_opens_whole() {
    let mut user = started_with(include_str!("state-v2.json"));
    user.sees("Read: red × 5, blue × 7");
    user.sees("Owed to you: 8 boxes, worth 16.00");
    user.click("Live round");
    user.sees("white, empty");
    user.click("Seller");
    assert_eq!(user.value("Weight of colour 0"), "1/12");
    user.clicks(&["Answer", "Undo"]);
    assert_eq!(user.text(), "1\n7\n");
}
