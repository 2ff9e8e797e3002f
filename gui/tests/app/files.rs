//! Opening and saving.

use std::fs;
use std::path::Path;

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
        ("large", "ternion solve"),
    ] {
        user.drop_file(user.path(name));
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
fn what_follows_the_data_is_left_to_the_reader() {
    let mut user = User::on("Maximus");
    fs::write(user.path("in"), "2\n0\n\0").unwrap();
    user.press(Modifiers::COMMAND, Key::O);
    user.give_path(&user.path("in"));
    user.reads("7 moves for 2 armies");
    user.sees("text after the end of the data was ignored");
}

#[test]
fn a_read_only_file_is_refused_and_a_later_success_does_not_hide_that() {
    let mut user = User::on("Maximus");
    let locked = user.path("locked");
    fs::write(&locked, "old").unwrap();
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    user.press(Modifiers::COMMAND, Key::S);
    user.give_path(&locked);
    user.click("Replace");
    user.press(Modifiers::COMMAND, Key::S);
    assert_eq!(Path::new(&user.value("Path")), user.path("maximus.in"));
    user.keys(&[Key::Enter]);
    user.sees("Saved ");
    user.sees("locked was not saved: it is read-only.");
    assert_eq!(fs::read_to_string(locked).unwrap(), "old");
}
