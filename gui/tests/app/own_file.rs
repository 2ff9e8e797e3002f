//! The file that an input belongs to.

use std::fs;

use egui::{Key, Modifiers};

use crate::user::User;

fn with_file(contents: &[u8]) -> User {
    let mut user = User::on("Maximus");
    // The harness has no font for a character that couldn't be read.
    user.click("Hide text");
    fs::write(user.path("lecture.in"), contents).unwrap();
    user.drop_files(&["lecture.in"]);
    user
}

fn save(user: &mut User) -> Vec<u8> {
    user.press(Modifiers::COMMAND, Key::S);
    fs::read(user.path("lecture.in")).unwrap()
}

#[test]
fn the_title_marks_an_edit_until_it_is_saved_in_the_files_own_manner() {
    let mut user = with_file(b"\xEF\xBB\xBF3\r\n0\r\n");
    assert_eq!(user.title(), "lecture.in – Ternion");
    user.click("One more");
    assert_eq!(user.title(), "lecture.in • – Ternion");
    assert_eq!(save(&mut user), b"\xEF\xBB\xBF4\r\n0\r\n");
    assert_eq!(user.title(), "lecture.in – Ternion");
    user.click("One more");
    let mut user = user.restart();
    assert_eq!(user.title(), "lecture.in • – Ternion");
    assert_eq!(save(&mut user), b"\xEF\xBB\xBF5\r\n0\r\n");
}

#[test]
fn what_something_else_wrote_is_not_saved_over_unasked() {
    let mut user = with_file(b"3\n0\n");
    user.click("One more");
    fs::write(user.path("lecture.in"), "9\n0\n").unwrap();
    assert_eq!(save(&mut user), b"9\n0\n");
    user.sees("This file may have changed");
    user.click("Replace");
    assert_eq!(fs::read(user.path("lecture.in")).unwrap(), b"4\n0\n");
}

#[test]
fn nor_are_characters_that_could_not_be_read() {
    let in_gbk = b"\xD1\xF9\xC0\xFD\n3\n0\n";
    let mut user = with_file(in_gbk);
    assert_eq!(save(&mut user), in_gbk);
    user.click("One more");
    assert_eq!(save(&mut user), in_gbk);
    user.sees("saving would lose the characters");
}

#[test]
fn another_input_does_not_belong_to_the_file_and_undo_brings_the_file_back() {
    let mut user = with_file(b"3\n0\n");
    user.click("Random input");
    assert_eq!(user.title(), "Ternion");
    assert_eq!(save(&mut user), b"3\n0\n");
    user.clicks(&["Close", "Undo"]);
    assert_eq!(user.title(), "lecture.in – Ternion");
}

#[test]
fn open_lists_recent_files_after_a_restart() {
    let mut user = with_file(b"3\n0\n");
    user.click("Random input");
    let mut user = user.restart();
    user.clicks(&["Open…", "Open lecture.in again"]);
    assert_eq!(user.text(), "3\n0\n");
}
