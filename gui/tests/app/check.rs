//! The Check view.

use std::fs;

use egui::Key;
use egui_kittest::kittest::Queryable;

use crate::suspects::{SUSPECT, source_with};
use crate::user::User;

fn ready_to_check(page: &str, arguments: &str) -> User {
    let mut user = User::on(page);
    user.click("Check");
    user.fill("Program", &format!("'{}' {arguments}", SUSPECT.display()));
    user
}

#[test]
fn a_failing_input_is_loaded_with_one_click() {
    let mut user = ready_to_check("Maximus", "maximus 64-bits");
    user.click("Run the check");
    user.reads("Your program gives a wrong answer");
    user.sees("Wrong answer in case 1");
    user.reads("65 bits");
    user.click("Load this input and explain it");
    assert_eq!(user.text(), "51\n0\n");
    user.sees("The start: every army is in C0.");
}

#[test]
fn a_check_can_be_stopped_and_never_starts_by_itself() {
    let mut user = ready_to_check("Turtles", "turtles hangs");
    user.enter("Seconds a run", "3600");
    user.window.get_by_label("Run the check").click_accesskit();
    user.window.run_steps(3);
    user.click("Stop the check");
    let mut user = user.restart();
    user.click("Check");
    assert!(user.value("Program").ends_with("turtles hangs"));
    user.sees("Run the check");
    user.fill("Program", "no-such-program");
    user.click("Run the check");
    user.sees("there is no such program");
}

#[test]
fn a_pasted_output_marks_the_cases_that_differ() {
    let mut user = User::on("Maximus");
    user.click("Check");
    user.type_input("1\n2\n3\n0\n");
    user.fill("Your program's output", "2 \n8\n21\n");
    user.reads("1 of 3 answers is wrong");
    user.sees("Wrong answer in case 2: expected 7, got 8.");
    user.sees("Case 1: N = 1, 2");
    user.sees("Case 2: N = 2 · differs");
    user.click("Explain case 2");
    user.sees("7 moves for 2 armies");
}

#[test]
fn a_pasted_output_gets_its_mistake_named_and_each_wrong_answer_shown() {
    let mut user = User::on("Maximus");
    user.click("Check");
    let input: String =
        (40..=70).chain([0]).flat_map(|armies| [armies.to_string(), "\n".to_owned()]).collect();
    user.type_input(&input);
    let output = assert_cmd::Command::new(&*SUSPECT).args(["maximus", "64-bits"]).write_stdin(input).unwrap();
    user.fill("Your program's output", &String::from_utf8(output.stdout).unwrap());
    user.sees("counts in 64-bit integers");
    user.sees("Wrong answer in case 12");
    user.click("Next wrong");
    user.sees("Wrong answer in case 13");
}

#[test]
fn checking_again_says_what_was_mended_and_gained() {
    let mut user = User::on("Maximus");
    let source = user.path("a.rs");
    fs::write(&source, source_with("maximus", "64-bits")).unwrap();
    user.drop_file(source.clone());
    user.keys(&[Key::Enter]);
    user.click("Check again");
    user.sees("The last failure is not mended");
    fs::write(&source, source_with("maximus", "small-array")).unwrap();
    user.click("Check again");
    user.sees("The last failure is mended.");
    user.sees("Gained: N from 50 to 500; N from 501 to 4,000.");
    user.sees("Copy this input");
    user.click("Run on the open input");
    user.sees("in 1 run.");
}

#[test]
fn a_huge_pasted_output_leaves_the_input_alone() {
    let mut user = User::on("Maximus");
    user.click("Check");
    user.type_input("1\n0\n");
    user.fill("Your program's output", "2");
    user.sees("Every answer agrees");
    user.paste("2\n".repeat(200_000));
    user.sees("Extra output");
    assert_eq!(user.text(), "1\n0\n");
}

#[test]
fn check_and_the_page_go_by_one_set_of_rules() {
    let mut user = ready_to_check("Turtles", "turtles both-bonuses");
    user.click("Answer");
    user.enter("A cleared grid", "0");
    user.type_input("2\n4401234567091\n");
    user.reads("3 turtles");
    user.reads("Played by house rules: a cleared grid earns 0.");
    user.click("Check");
    user.sees("judged by the statement's rules");
    user.sees("don't apply while Check is open");
    user.fill("Your program's output", "12");
    user.reads("Every answer agrees");
    user.click("Answer");
    user.reads("3 turtles");

    user.enter("A pair", "0");
    user.click("Check");
    user.click("Run the check");
    user.sees("Wrong answer in case 1: expected 21");
    user.click("Load this input and explain it");
    user.reads("21 turtles");
    user.sees("Your house rules are switched off");
    let mut user = user.restart();
    user.reads("21 turtles");
    user.click("Play by these house rules");
    user.reads("19 turtles");
}

#[test]
fn a_source_file_is_run_by_enter_and_its_mistake_leads_to_the_lesson() {
    let mut user = User::on("Triples");
    fs::write(user.path("my solution.rs"), source_with("triples", "neighbours")).unwrap();
    user.click("Check");
    user.click("Choose…");
    user.give_path(&user.path("my solution.rs"));
    user.keys(&[Key::Enter]);
    user.sees("behaves like one that takes sorted neighbours");
    user.click("Learn why: Greed loses");
    user.reads("Greed loses");
    assert_eq!(user.text().lines().count(), 3);
}

#[test]
fn a_folder_with_one_program_is_one_persons() {
    let mut user = User::on("Maximus");
    fs::create_dir_all(user.path("work/src")).unwrap();
    fs::write(user.path("work/src/main.rs"), source_with("maximus", "small-array")).unwrap();
    fs::write(user.path("work/build.rs"), "fn main() {}").unwrap();
    user.drop_file(user.path("work"));
    user.keys(&[Key::Enter]);
    user.sees("MARK: 80 OUT OF 100");
    user.sees("The entry point is src/main.rs");
}

#[test]
fn a_dropped_folder_is_graded_when_asked() {
    let mut user = User::on("Maximus");
    fs::create_dir(user.path("class")).unwrap();
    fs::write(user.path("class/ann.rs"), source_with("maximus", "64-bits")).unwrap();
    fs::write(user.path("class/bo.rs"), "fn main() { oops }").unwrap();
    user.drop_file(user.path("class"));
    assert!(!user.can_see("passed"));
    user.click("Grade the class");
    if user.can_see("can't be confined") {
        user.click("Grade with my rights, unconfined");
    }
    user.reads("0 of 2 passed");
    let mut user = user.restart();
    user.sees("1 × overflow-64");
    let is_ann_first = |user: &User| {
        let top = |name| user.window.get_by_role_and_label(egui::Role::Button, name).rect().top();
        top("ann.rs") < top("bo.rs")
    };
    assert!(is_ann_first(&user));
    user.click("Sort by Mark");
    assert!(!is_ann_first(&user));
    user.click("bo.rs");
    user.sees("cannot find value `oops`");
    for (button, name) in [("Save the table…", "grades.csv"), ("Save the feedback…", "feedback")] {
        user.click(button);
        user.give_path(&user.path(name));
    }
    assert!(fs::read_to_string(user.path("grades.csv")).unwrap().contains("\nbo.rs,compile-error,"));
    assert_eq!(fs::read_to_string(user.path("feedback/ann.rs.failing.in")).unwrap(), "51\n0\n");
}
