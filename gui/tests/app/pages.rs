//! Each page: its answer, its direct editor, its replay and its charts.

use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::user::User;

#[test]
fn triples_explains_the_selected_case() {
    let mut user = User::on("Triples");
    user.type_input("7\n5 6 5 6 5 6 8\n12\n1 2 2 2 3 3 3 4 4 9 5 13\n0\n");
    user.sees("A tie: both players drop 1 perfect and 0 common triples.");
    user.click("Case 2: 12 cards, Player 1 wins");
    user.sees("Player 1 wins on common triples, 2 to 1");
    user.sees("Triple (1 3 3), common");
    user.sees("Triple (2 4 5), common");
    user.click("Charts");
    user.sees("Chart: Which cards make threes, and which are left to decide it?");
    user.sees("Chart: Who leads after each draw, and on which kind of triple?");
}

#[test]
fn cards_are_clicked_in_and_out_and_the_rest_of_the_text_stays() {
    let mut user = User::on("Triples");
    user.type_input("Input\n6\nA 3 A 4 A 6\n6\nK K K K K K\n0\n");
    user.click("Add card 12");
    user.clicks(&["Player 1's card 1: 1", "Remove"]);
    assert_eq!(user.text(), "Input\n6\nA 3 A 4 Q 6\n6\nK K K K K K\n0\n");
    user.click("Remove case");
    user.click("Add case");
    assert_eq!(user.text(), "Input\n6\nK K K K K K\n6\n3 5 4 5 5 5\n0\n");
    user.sees("Player 2 wins on perfect triples");
}

#[test]
fn the_player_answers_to_buttons_and_keys() {
    let mut user = User::on("Triples");
    user.type_input("6\n1 3 1 4 1 6\n0\n");
    user.sees("Draw 6 of 6");
    user.keys(&[Key::Home, Key::ArrowRight, Key::L, Key::L, Key::J]);
    user.sees("Draw 2 of 6: player 2 takes the 3.");
    user.click("Step forward");
    user.sees("Draw 3 of 6: player 1 takes the 1.");
    user.keys(&[Key::Plus]);
    assert_eq!(user.window.get_by_label("Speed").value().as_deref(), Some("5 a second"));
    user.keys(&[Key::Home, Key::Minus, Key::Minus, Key::Minus, Key::K]);
    assert!(user.window.query_by_label("Pause").is_some());
    user.window.run_steps(60);
    user.sees("Draw 6 of 6");
    assert!(user.window.query_by_label("Pause").is_none());
}

#[test]
fn maximus_counts_and_replays() {
    let mut user = User::on("Maximus");
    user.sees("49 moves for 4 armies");
    user.click("One fewer");
    assert!(user.text().starts_with("3\n2\n"));
    user.sees("2 × 7 + 5 + 2 moves");
    user.click("Step forward");
    user.sees("Move 1: army 3 marches from C0 to C1.");
    user.sees("C0: 2, 1; C1: 3; C2: empty");
    user.sees("Armies 1–3 go from C0 to C2:");
    user.click("Charts");
    user.sees("Chart: How do the moves grow");
    user.sees("Chart: What makes a step larger?");
}

#[test]
fn any_move_number_can_be_typed_and_the_whole_count_copied() {
    let mut user = User::on("Maximus");
    user.enter("Armies (N)", "5,000");
    user.reads("About 5.728 × 10^2060 moves for 5,000 armies");
    user.window.get_by_label("Copy the whole number").click_accesskit();
    user.wait();
    let count = user.clipboard.clone();
    assert_eq!((count.len(), &count[..12], &count[2049..]), (2061, "572779550547", "860109959167"));
    user.fill("Go to move", &count);
    user.sees("C0: empty; C1: empty; C2: 5000, 4999");
    user.fill("Go to move", &format!("{count}0"));
    user.sees("a whole number from 0 to 572779…959167 (2,061 digits).");
}

#[test]
fn turtles_tells_each_round() {
    let mut user = User::on("Turtles");
    user.type_input("9\n1123456789\n");
    user.sees("10 turtles");
    user.keys(&[Key::End, Key::J]);
    user.sees("Grid: 1, 1, 2, 3, 4, 5, 6, 7, 8");
    user.sees("a pair of 1s (cells 1, 2) earns 1 box");
    user.sees("A box of colour 9");
    user.click("Charts");
    user.sees("Chart: Which rule paid each box, round by round?");
    user.sees("Chart: What would another purchase have won");
}

#[test]
fn turtles_steps_round_by_round_and_logs_each() {
    let mut user = User::on("Turtles");
    user.type_input("2\n440123456789\n");
    user.keys(&[Key::Home]);
    user.click("Next round");
    user.sees("Round 1: a pair of 4s");
    user.sees("underlined: 2.");
    user.keys(&[Key::N]);
    user.sees("Round 2: checking the grid");
    user.click_containing("Round 1: a pair of 4s");
    user.sees("Round 1: checking the grid");
}

#[test]
fn boxes_are_painted_even_while_they_run_out() {
    let mut user = User::on("Turtles");
    user.type_input("2\n44\n");
    user.sees("9 more boxes are owed");
    user.click("Paint with 7");
    user.click("Box 2: 4");
    user.click("Add a box");
    user.enter("Boxes bought", "1");
    assert_eq!(user.text(), "1\n477\n");
    user.sees("1 turtle");
    user.type_input("9\n12\n");
    user.click("Remove the last");
    assert_eq!(user.text(), "1\n1\n");
    for unread in ["912", "0123456\n8\n", "1\n12x4\n"] {
        user.type_input(unread);
        assert!(user.window.get_by_label("Add a box").accesskit_node().is_disabled(), "{unread}");
    }
}

#[test]
fn every_sample_is_valid_and_teaches_what_it_says() {
    for (page, sample, lesson) in [
        ("Triples", "A close game", "wins on common triples"),
        ("Triples", "A hand that fools the greedy", "Triple (1 3 3)"),
        ("Triples", "One perfect triple beats three common ones", "0 perfect, 3 common"),
        ("Triples", "Flat triangles don't count", "Player 2 wins on common triples, 1 to 0"),
        ("Maximus", "Where 32 and 64 bits run out", "Case 4: N = 51, 20 digits"),
        ("Maximus", "The statement's limit: N = 5,000", "2,061 digits"),
        ("Turtles", "Pairs, then nine different colours", "25 turtles"),
        ("Turtles", "A cleared grid: buy 2, win 12", "12 turtles"),
        ("Turtles", "Of three alike, the last stays", "13 turtles"),
        ("Turtles", "The boxes first, as on Luogu", "12 turtles"),
    ] {
        let mut user = User::on(page);
        user.click("Samples");
        user.click(sample);
        user.sees(lesson);
        assert!(user.window.query_by_label_contains("Error at").is_none(), "{sample}");
    }
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    for page in ["Triples", "Maximus", "Turtles"] {
        let mut user = User::on(page).restart();
        user.window.get_by_label("Input text").focus();
        // A save that is still due asks for a frame.
        user.come_back();
        // So does a job's thread as it ends, which on a busy machine is after its result has been shown.
        let comes_to_rest = (0..10).any(|_| {
            user.window.step();
            user.window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
                == std::time::Duration::MAX
        });
        assert!(comes_to_rest, "{page}");
    }
}

#[test]
fn only_a_drag_that_starts_on_a_box_paints() {
    let mut user = User::on("Turtles");
    user.type_input("1\n123\n");
    let [first, last] = ["Box 1: 1", "Box 3: 3"].map(|name| user.window.get_by_label(name).rect().center());
    user.drag(&[user.field("A pair").rect().center(), last, first]);
    assert_eq!(user.text(), "1\n123\n");
    user.drag(&[first, last]);
    assert_eq!(user.text(), "1\n000\n");
}

#[test]
fn no_gesture_moves_a_short_plot() {
    let mut user = User::on("Maximus");
    user.click("Charts");
    let plot = user.window.get_by_label("Chart: What makes a step larger?").rect();
    let drawn = |user: &mut User| {
        user.window.hover_at(egui::pos2(1.0, 1.0));
        user.wait();
        format!(
            "{:?}",
            user.window
                .output()
                .shapes
                .iter()
                .filter(|shape| plot.contains_rect(shape.shape.visual_bounding_rect()))
                .collect::<Vec<_>>()
        )
    };
    let before = drawn(&mut user);
    assert!(before.contains("Path"));
    user.drag(&[plot.center(), plot.right_top()]);
    user.drag(&[plot.center_bottom() + egui::vec2(0.0, 8.0), plot.left_bottom()]);
    user.window.hover_at(plot.center());
    user.send(egui::Event::Zoom(3.0));
    assert!(drawn(&mut user) == before);
}
