//! What doesn't fit a field is refused with a reason, however it arrives.

use egui::{Event, ImeEvent, Key, Modifiers};

use crate::user::User;

/// Puts text into the named field.
type Way<'a> = &'a dyn Fn(&mut User, &str);

fn middle_click(user: &mut User, field: &str, text: String) {
    let pos = user.field(field).rect().left_top() + egui::vec2(3.0, 9.0);
    user.window.hover_at(pos);
    user.wait();
    user.send(Event::MiddleClickPaste { pos, text });
}

#[test]
fn a_middle_click_has_the_guards_of_a_paste() {
    let mut user = User::on("Maximus");
    user.type_input("2\n0\n");
    middle_click(&mut user, "Input text", "1\n".repeat(35_000_000));
    user.sees("Nothing was pasted: the app takes up to 64 MB");
    assert_eq!(user.text(), "2\n0\n");
    middle_click(&mut user, "Input text", "1\n".repeat(150_000));
    assert!(user.text() == "1\n".repeat(150_000) + "2\n0\n");
    user.sees("CASES: 150,001");
}

#[test]
fn a_middle_click_on_no_field_pastes_nothing() {
    let mut user = User::on("Maximus");
    user.fill("Input text", "2\n0\n");
    user.send(Event::MiddleClickPaste { pos: egui::pos2(700.0, 20.0), text: "1\n".repeat(150_000) });
    assert_eq!(user.text(), "2\n0\n");
}

#[test]
fn no_way_into_a_short_field_takes_a_long_text() {
    let long = || "7".repeat(5_000_000);
    let ways: [Way<'_>; 4] = [
        &|user, field| middle_click(user, field, long()),
        &|user, _| user.paste(long()),
        &|user, _| user.send(Event::Text(long())),
        &|user, _| user.send(Event::Ime(ImeEvent::Commit(long()))),
    ];
    let mut user = User::on("Maximus");
    let input = user.text().to_owned();
    user.click("Check");
    for field in ["Program", "Files", "Test seed", "Path"] {
        if field == "Path" {
            user.press(Modifiers::COMMAND, Key::O);
        }
        for way in ways {
            user.fill(field, "12");
            way(&mut user, field);
            user.sees("too long for this field");
            assert_eq!((&user.value(field)[..], user.text()), ("12", &input[..]), "{field}");
            if field != "Path" {
                user.click("Dismiss");
            }
        }
    }
}

#[test]
fn short_pastes_do_not_add_up_past_the_limit() {
    let mut user = User::on("Maximus");
    user.press(Modifiers::COMMAND, Key::O);
    for _ in 0..2 {
        user.paste("x".repeat(6000));
    }
    user.sees("Not added: it would be too long");
    assert_eq!(user.value("Path").len(), 6000);
}

fn with_a_seller() -> User {
    let mut user = User::on("Turtles");
    user.click("Buy");
    user.click("The puzzle's rules");
    user
}

/// With no Enter after it.
fn type_over(user: &mut User, field: &str, text: &str) {
    user.field(field).click();
    user.wait();
    for letter in text.chars() {
        user.send(Event::Text(letter.into()));
    }
}

#[test]
fn a_price_counts_as_soon_as_it_is_typed_in_any_usual_form() {
    for (typed, price, a_turtle) in [
        ("45", "45.00", "3.47"),
        ("26元", "26.00", "2.00"),
        ("￥39", "39.00", "3.01"),
        ("２９．９", "29.90", "2.30"),
        ("12.985", "12.985", "1.00"),
    ] {
        let mut user = with_a_seller();
        // The harness has no Chinese font.
        user.window.ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
        type_over(&mut user, "Price of the purchase", typed);
        user.tap("Worth it?");
        assert_eq!(user.value("Price of the purchase"), price);
        user.sees(&format!("a turtle costs {a_turtle}"));
    }
}

#[test]
fn a_seed_and_a_number_of_armies_count_for_the_next_click() {
    let mut user = User::on("Maximus");
    user.type_input("3\n0\n");
    type_over(&mut user, "Armies (N)", "70");
    user.tap("Add case");
    assert_eq!(user.text(), "70\n3\n0\n");
    user.tap("Undo");
    user.tap("Undo");
    assert_eq!(user.text(), "3\n0\n");
    user.tap("Play");
    user.tap("New…");
    type_over(&mut user, "Its seed", "77");
    user.tap("Medium game");
    user.sees("Medium, seed 77");
}

#[test]
fn the_first_digits_of_a_number_that_is_refused_do_not_count() {
    let mut user = User::on("Maximus");
    user.type_input("3\n0\n");
    user.tap("Step forward");
    type_over(&mut user, "Go to move", "99");
    user.sees("Not changed: enter a whole number from 0 to 21.");
    user.sees("Move 1:");
    user.keys(&[Key::Enter]);
    user.sees("from 0 to 21.");
    assert_eq!(user.value("Go to move"), "1");
    type_over(&mut user, "Armies (N)", "12345678");
    assert_eq!(user.text(), "3\n0\n");
}

#[test]
fn a_refusal_is_told_even_if_the_click_hides_its_field() {
    let mut user = with_a_seller();
    type_over(&mut user, "Price of the purchase", "4,5");
    user.tap("Live round");
    user.sees("Not changed: enter a price");
    user.tap("Seller");
    assert_eq!(user.value("Price of the purchase"), "30.00");
}

#[test]
fn no_drag_changes_a_number() {
    let mut user = with_a_seller();
    let from = user.field("Price of the purchase").rect().center();
    user.drag(&[from, from + egui::vec2(90.0, 0.0), from + egui::vec2(90.0, -120.0)]);
    assert_eq!(user.value("Price of the purchase"), "30.00");
}

#[test]
fn a_number_out_of_range_is_refused_and_never_trimmed() {
    let mut user = User::on("Turtles");
    let input = user.text().to_owned();
    for (field, typed, complaint) in [
        ("Boxes bought", "50", "a whole number from 1 to 40."),
        ("A pair", "70000", "a whole number from 0 to 65,535."),
        ("Seed", "1.5", "a whole number from 0 to 4,294,967,295."),
        ("Boxes in offer A", "0", "a whole number from 1 to 1,000."),
        ("Price of offer A", "1,50", "such as 12.50."),
    ] {
        user.click(if field.contains("offer") { "Odds" } else { "Answer" });
        let before = user.value(field);
        user.enter(field, typed);
        user.sees(complaint);
        assert_eq!((user.value(field), user.text()), (before, &input[..]), "{field}");
        user.keys(&[Key::Escape]);
        assert!(!user.can_see(complaint), "{field}");
    }
}
