//! Opening, saving, exporting, and the state that outlives a restart.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Modifiers};

use crate::user::User;

#[test]
fn a_utf16_file_opens_by_typed_path_and_can_be_undone() {
    let mut user = User::on("Maximus");
    let (before, path) = (user.text().to_owned(), user.path("in.txt"));
    fs::write(&path, "\u{FEFF}11\r\n0\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    user.press(Modifiers::COMMAND, Key::O);
    user.give_path(&path);
    user.sees("15,995 moves");
    user.click("Undo");
    assert_eq!(user.text(), before);
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_opens_unless_it_is_binary_missing_or_too_large() {
    let mut user = User::on("Turtles");
    fs::write(user.path("text"), "1\n7\n").unwrap();
    fs::write(user.path("binary"), b"\x7FELF\0\0").unwrap();
    fs::File::create(user.path("large")).unwrap().set_len(64_000_001).unwrap();
    for (name, seen) in [
        ("text", "1 turtle"),
        ("binary", "binary data"),
        ("missing", "Cannot open"),
        ("large", "`ternion solve`"),
    ] {
        let file = Arc::new(Dropped(user.path(name)));
        user.window.input_mut().dropped_files.push(file);
        user.wait();
        user.sees(seen);
        assert_eq!(user.text(), "1\n7\n");
    }
}

#[test]
fn saved_and_copied_answers_are_whole() {
    let mut user = User::on("Maximus");
    user.type_input("5000\n2\n0\n");
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    user.give_path(&user.path("answers"));
    let answers = fs::read_to_string(user.path("answers")).unwrap();
    assert_eq!(answers.lines().map(str::len).collect::<Vec<_>>(), [2061, 1]);
    user.click("Save");
    user.click("Copy the answers");
    assert_eq!(user.clipboard, answers);
}

#[test]
fn replacing_a_file_is_confirmed_and_a_failed_save_keeps_it() {
    let mut user = User::on("Maximus");
    let path = user.path("precious");
    fs::write(&path, "old").unwrap();
    user.type_input("2\nx\n");
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    user.give_path(&path);
    user.click("Replace");
    user.sees("was not saved: line 2, column 1");
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    user.press(Modifiers::COMMAND, Key::S);
    user.give_path(&path);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    user.click("Replace");
    assert_eq!(fs::read_to_string(&path).unwrap(), "2\nx\n");
}

#[test]
fn a_chart_exports_as_csv() {
    let mut user = User::on("Turtles");
    user.type_input("9\n1123456789\n");
    user.click("Charts");
    user.click("Export as CSV: Boxes owed after each round");
    user.give_path(&user.path("owed.csv"));
    assert_eq!(
        fs::read_to_string(user.path("owed.csv")).unwrap(),
        "Series,Round,Boxes owed\nOwed,0,9\nOwed,1,1\nOwed,2,0\n"
    );
}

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
        ["Program", "Arguments", "Seed", "Cases", "Seconds a run"].map(|field| user.value(field)),
        ["python3", "solution.py", "3", "50", "2"]
    );
}

#[test]
fn an_unreadable_state_file_is_set_aside() {
    for state in ["", "{\"version\": 1, \"page\": ", "{\"version\": 2}"] {
        let mut user = started_with(state);
        user.sees("It was set aside as");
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
