//! A text far longer than what the editor lays out is edited like any other.

use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};

use crate::user::User;

fn numbered_lines() -> String {
    (1..=40_000).map(|number| number.to_string() + "\n").collect()
}

fn editing(text: &str) -> User {
    let mut user = User::on("Turtles");
    user.paste(text.to_owned());
    user.keys(&[Key::F6]);
    user
}

fn type_text(user: &mut User, text: &str) {
    user.send(Event::Text(text.to_owned()));
}

#[test]
fn typing_goes_where_the_cursor_is() {
    for text in [numbered_lines(), "0123456789".repeat(210_000), "é ".repeat(60_000)] {
        let mut user = editing(&text);
        type_text(&mut user, "a");
        user.press(Modifiers::COMMAND, Key::End);
        type_text(&mut user, "yz");
        user.keys(&[Key::ArrowLeft, Key::Backspace]);
        user.press(Modifiers::COMMAND, Key::Home);
        type_text(&mut user, "b");
        assert!(user.text() == format!("ba{text}z"), "{}", &text[..4]);
    }
}

#[test]
fn a_selection_reaches_beyond_what_is_laid_out() {
    let text = numbered_lines();
    let mut user = editing(&text);
    user.press(Modifiers::COMMAND, Key::A);
    user.window.input_mut().events.push(Event::Copy);
    user.wait();
    assert!(user.clipboard == text);
    user.keys(&[Key::ArrowLeft, Key::ArrowDown]);
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::End);
    type_text(&mut user, "x");
    assert_eq!(user.text(), "1\nx");

    user.press(Modifiers::COMMAND, Key::Z);
    user.press(Modifiers::COMMAND, Key::End);
    user.keys(&[Key::ArrowUp]);
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Home);
    user.send(Event::Cut);
    assert_eq!((user.text(), user.clipboard.len()), ("40000\n", text.len() - 6));
}

#[test]
fn scrolling_passes_every_line_and_leaves_the_cursor_where_it_was() {
    let text = numbered_lines();
    let mut user = editing(&text);
    user.keys(&[Key::ArrowDown]);
    let first_laid_out =
        |user: &User| user.value("Input text").lines().next().unwrap().parse::<u32>().unwrap();
    user.window.hover_at(user.place("Random input") + vec2(0.0, 90.0));
    let mut firsts = Vec::new();
    for _ in 0..40 {
        let (unit, phase, source) = (MouseWheelUnit::Point, TouchPhase::Move, MouseWheelSource::Unknown);
        user.send(Event::MouseWheel {
            unit,
            delta: vec2(0.0, -450.0),
            modifiers: Modifiers::NONE,
            phase,
            source,
        });
        firsts.push(first_laid_out(&user));
    }
    assert!(firsts.is_sorted() && (500..1200).contains(&firsts[39]), "{firsts:?}");
    type_text(&mut user, "x");
    assert!(user.text() == text.replacen("\n2", "\nx2", 1));
}
