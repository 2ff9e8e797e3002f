//! An output belongs to its input.

use std::fs;

use egui::{Key, Modifiers};

use crate::user::User;

fn with_files() -> User {
    let user = User::on("Maximus");
    for (name, text) in [
        ("09.in", "1\n2\n0\n"),
        ("09.out", "2\n7\n"),
        ("03.in", "3\n4\n0\n"),
        ("03.out", "21\n49\n"),
        ("input.txt", "1\n0\n"),
        ("mine.txt", "2\n"),
    ] {
        fs::write(user.path(name), text).unwrap();
    }
    user
}

#[test]
fn it_is_not_held_against_another_input() {
    let mut user = with_files();
    user.drop_files(&["09.in", "09.out"]);
    user.reads("Every answer agrees");
    user.drop_files(&["03.in"]);
    user.sees("This output was given for another input");
    assert!(!user.can_see("wrong") && !user.can_see("differs"));
    let mut user = user.restart();
    user.sees("This output was given for another input");
    user.click("Compare it with this input");
    user.reads("2 of 2 answers are wrong");
}

#[test]
fn it_comes_back_with_its_input() {
    let mut user = with_files();
    user.drop_files(&["09.in", "09.out"]);
    user.drop_files(&["03.in", "03.out"]);
    user.click("Undo a change to the output");
    user.sees("given for another input");
    user.drop_files(&["09.in"]);
    user.reads("Every answer agrees");
    user.clicks(&["Answer", "One more", "Check"]);
    user.sees("given for another input");
    user.press(Modifiers::COMMAND, Key::Z);
    user.reads("Every answer agrees");
}

#[test]
fn files_that_are_dropped_together_are_told_apart_by_their_names() {
    for names in
        [&["03.out", "03.in"][..], &["mine.txt", "input.txt"], &["09.out", "03.in", "09.in", "03.out"]]
    {
        let mut user = with_files();
        user.drop_files(names);
        user.reads("Every answer agrees");
        assert_eq!(user.can_see("Not opened: 09.in, 09.out."), names.len() == 4);
    }
    let mut user = with_files();
    user.drop_files(&["missing.in", "09.out"]);
    user.sees("09.out was not opened either");
}

#[test]
fn a_paste_with_nothing_focused_goes_to_what_is_in_view_whatever_its_length() {
    for cases in [1, 20_000] {
        let mut user = User::on("Maximus");
        let input = "2\n".repeat(cases) + "0\n";
        user.paste(input.clone());
        user.click("Check");
        user.paste("7\n".repeat(cases));
        assert!(user.text() == input);
        user.reads("Every answer agrees");
    }
}

#[test]
fn a_wrong_case_is_detailed_as_well_as_a_line_too_many_or_too_few() {
    for (output, miscount) in [
        ("2\n8\n21\n0\n", "Extra output: expected 3 lines, got 4."),
        ("2\n8\n", "Missing output: expected 3 lines, got 2."),
    ] {
        let mut user = User::on("Maximus");
        user.type_input("1\n2\n3\n0\n");
        user.click("Check");
        user.paste(output.to_owned());
        user.sees("Wrong answer in case 2: expected 7, got 8.");
        user.sees(miscount);
    }
}
