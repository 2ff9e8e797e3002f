//! The table of cases, and how it and the text follow each other.

use std::sync::Arc;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::user::User;

/// Case 17 is won by one common triple, and case 30 is a tie. The rest are won by perfect triples.
fn with_forty_cases() -> User {
    let mut user = User::at_a_screen(Arc::new(tempfile::TempDir::new().unwrap()), [1280.0, 720.0]);
    user.click("Triples");
    let case = |number| match number {
        17 => "6\n3 1 4 2 5 9\n",
        30 => "8\n1 1 2 2 5 5 13 13\n",
        _ if number % 2 == 0 => "7\n1 5 2 5 9 5 13\n",
        _ => "6\n5 1 5 2 5 9\n",
    };
    user.paste((1..=40).map(case).collect::<String>() + "0\n");
    user
}

/// The numbers of the cases that are wholly in the window, from the top.
fn rows(user: &User) -> Vec<usize> {
    let bottom = user.window.ctx.content_rect().bottom();
    let in_view = |label: &String| user.window.get_by_label(label).rect().bottom() <= bottom;
    let number = |label: &String| label.strip_prefix("Case ")?.split_once(": ")?.0.parse().ok();
    let labels = user.labels();
    labels.iter().filter_map(|label| number(label).filter(|_| in_view(label))).collect()
}

#[test]
fn the_closest_game_is_two_clicks_away_and_selecting_shifts_nothing() {
    let mut user = with_forty_cases();
    assert!(rows(&user).len() >= 8, "{:?}", rows(&user));
    user.tap("Sort by Margin");
    assert_eq!(rows(&user)[..3], [30, 17, 1]);
    let row = "Case 17: 6 cards, Player 1 wins";
    let place = user.place(row);
    user.tap(row);
    user.sees("Player 1 wins on common triples, 1 to 0");
    assert_eq!(user.place(row), place);
    user.keys(&[Key::ArrowUp]);
    user.sees("A tie: both players");
    user.keys(&[Key::ArrowDown, Key::ArrowDown]);
    assert_eq!((user.value("Go to case"), user.place(row)), ("1".to_owned(), place));
    user.keys(&[Key::ArrowDown; 20]);
    assert!(rows(&user).contains(&22) && user.value("Go to case") == "22", "{:?}", rows(&user));
}

#[test]
fn it_filters_by_result_size_and_margin() {
    let mut user = with_forty_cases();
    user.click("Ties: 1");
    assert_eq!((rows(&user), user.value("Go to case")), (vec![30], "30".to_owned()));
    user.clicks(&["Player 2: 19", "Sort by Case"]);
    assert_eq!(rows(&user)[..2], [40, 38]);
    user.clicks(&["Player 2: 19", "Filter", "Within 1 common"]);
    assert_eq!(rows(&user), [30, 17]);
    user.enter("Cards from", "7");
    assert_eq!(rows(&user), [30]);
    user.enter("Go to case", "3");
    assert!(rows(&user).contains(&3));
}

#[test]
fn a_case_that_is_sought_beyond_a_filter_comes_into_view_and_is_there_after_a_restart() {
    let mut user = with_forty_cases();
    user.click("Player 2: 19");
    user.enter("Go to case", "39");
    user.wait();
    assert!(rows(&user).contains(&39), "{:?}", rows(&user));
    assert!(rows(&user.restart()).contains(&39));
}

#[test]
fn it_filters_by_wrong_when_an_output_is_compared() {
    let mut user = User::on("Maximus");
    user.paste("2\n".repeat(20) + "0\n");
    user.click("Check");
    user.paste((1..=20).map(|case| if case % 9 == 0 { "8\n" } else { "7\n" }).collect());
    user.clicks(&["Answer", "Wrong: 2"]);
    assert_eq!(rows(&user), [9, 18]);
}

#[test]
fn the_text_and_the_case_follow_each_other() {
    let mut user = with_forty_cases();
    user.keys(&[Key::F6]);
    user.press(Modifiers::COMMAND, Key::Home);
    user.keys(&[Key::ArrowDown; 5]);
    assert_eq!(user.value("Go to case"), "3");
    user.keys(&[Key::Escape]);
    user.enter("Go to case", "30");
    let text = user.field("Input text").rect();
    let is_in_view = |shape: &egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Text(number) if number.galley.text() == "59" && text.y_range().contains(number.pos.y) && shape.clip_rect.contains(number.pos));
    assert!(user.window.output().shapes.iter().any(is_in_view), "line 59 is not numbered in view");
}

#[test]
fn the_text_folds_away_and_its_messages_stay_whole() {
    let mut user = User::at_a_screen(Arc::new(tempfile::TempDir::new().unwrap()), [1280.0, 720.0]);
    user.click("Triples");
    user.type_input("7\n5 6 5 6 5 6\n6\n1 2 3 4 5 6\n0\n");
    let table = user.window.get_by_label_contains("CASES").rect();
    let messages: Vec<_> =
        user.window.query_all_by_label_contains(" at line ").map(|node| node.rect()).collect();
    assert!(messages.len() == 2 && messages.iter().all(|message| message.bottom() < table.top()));
    user.click("Hide text");
    assert!(!user.can_see("Input text"));
    user.sees("is N wrong, or were lines joined?");
    let mut user = user.restart();
    user.click_containing("is N wrong, or were lines joined?");
    user.send(Event::Text("x".to_owned()));
    assert!(user.text().contains('x'));

    user.type_input("6\n1 2 3 4 5 6\n0\n");
    let (grip, before) = (user.place("Height of the text"), user.place("Add case"));
    user.drag(&[grip, grip + egui::vec2(0.0, 40.0), grip + egui::vec2(0.0, 100.0)]);
    assert!(user.place("Add case").y > before.y + 50.0);
}
