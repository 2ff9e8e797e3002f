//! The stage alone, in front of a class.

use std::sync::Arc;

use egui::Key;

use crate::user::User;

fn presenting(page: &str, input: &str) -> User {
    let mut user = User::at_a_screen(Arc::new(tempfile::TempDir::new().unwrap()), [1280.0, 720.0]);
    user.click(page);
    user.type_input(input);
    user.keys(&[Key::End, Key::J, Key::P]);
    user
}

#[test]
fn nothing_gives_the_answer_away_until_it_is_revealed() {
    for (page, input, question, start, giveaways) in [
        (
            "Triples",
            "6\n3 1 4 2 5 9\n0\n",
            "Who wins?",
            "Draw 6 of 6",
            &["1 wins", "common", "Triple (", "lead"][..],
        ),
        ("Maximus", "4\n0\n", "How many moves for 4 armies?", "C1: empty; C2: empty", &["49"]),
        (
            "Turtles",
            "2\n440123456700\n",
            "How many turtles does buying 2 win?",
            "Grid: empty, empty",
            &["12"],
        ),
    ] {
        let mut user = presenting(page, input);
        user.reads(question);
        user.sees(start);
        user.keys(&[Key::End]);
        assert!(user.window.ctx.zoom_factor() > 1.4 && !user.can_see("Input text"), "{page}");
        for giveaway in giveaways {
            assert!(!user.can_see(giveaway), "{giveaway} in {:#?}", user.labels());
        }
        user.keys(&[Key::R]);
        user.sees(giveaways[0]);
        user.keys(&[Key::Escape]);
        user.sees("Input text");
        assert!(user.window.ctx.zoom_factor() < 1.1);
    }
}

#[test]
fn the_next_case_is_hidden_again_even_from_the_charts() {
    let mut user = presenting("Triples", "6\n3 1 4 2 5 9\n6\n1 5 2 5 9 5\n0\n");
    user.tap("Reveal");
    user.tap("Charts");
    user.sees("Chart: Who leads");
    user.keys(&[Key::ArrowDown]);
    user.reads("Case 2, of 6 cards");
    assert!(!user.can_see("Chart: ") && !user.can_see("2 wins"));
}
