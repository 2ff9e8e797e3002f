//! Every view at every size: nothing runs off the side, and a narrow window's controls fit a finger.

use std::sync::Arc;

use egui::{Key, Role};
use egui_kittest::kittest::{By, NodeT, Queryable};

use crate::user::User;

const CONTROLS: [Role; 7] = [
    Role::Button,
    Role::CheckBox,
    Role::ComboBox,
    Role::MultilineTextInput,
    Role::RadioButton,
    Role::Slider,
    Role::TextInput,
];

fn inspect(user: &User, least_side: f32, place: &str) {
    let window = user.window.ctx.content_rect();
    let is_drawn = |role| CONTROLS.contains(&role) || matches!(role, Role::Label | Role::Image);
    for node in user.window.query_all(By::new().predicate(|node| is_drawn(node.role()))) {
        let (rect, name) = (node.rect(), node.accesskit_node().label().or(node.value()));
        assert!(
            rect.left() >= -0.5 && rect.right() <= window.right() + 0.5,
            "{place}: {name:?} is at {rect:?}"
        );
        assert!(name.as_ref().is_none_or(|name| !name.contains('`')), "{place}: {name:?}");
        let is_control = CONTROLS.contains(&node.accesskit_node().role());
        assert!(
            !is_control || rect.size().min_elem() >= least_side,
            "{place}: {name:?} is only {:?}",
            rect.size()
        );
    }
}

fn tour(size: [f32; 2], least_side: f32) {
    let mut user = User::at_a_screen(Arc::new(tempfile::TempDir::new().unwrap()), size);
    inspect(&user, least_side, "the start page");
    for page in ["Triples", "Maximus", "Turtles"] {
        user.click(page);
        for view in ["Input", "Answer", "Charts", "Odds", "Play", "Learn", "Check"] {
            if (view, page) == ("Odds", "Maximus") || view == "Input" && size[0] > 820.0 {
                continue;
            }
            user.click(view);
            inspect(&user, least_side, &format!("{page}, {view}"));
            if view == "Play" {
                for step in ["New…", "Hard game", "Hint", "Solve"] {
                    user.click(step);
                    inspect(&user, least_side, &format!("{page}, {step}"));
                }
                user.window.run_steps(200);
                inspect(&user, least_side, &format!("{page}, solved"));
            }
            while view == "Learn" && user.window.query_by_label("Next").is_some() {
                user.click("Next");
                inspect(&user, least_side, &format!("{page}, a lesson's step"));
            }
        }
    }
    for step in
        ["Buy", "Common live-stream rules", "Delete…", "Live round", "Opened: hidden", "Worth it?", "Honest?"]
    {
        user.click(step);
        inspect(&user, least_side, step);
    }
    user.click(if size[0] > 820.0 { "View" } else { "Menu" });
    inspect(&user, least_side, "the menu");
    user.keys(&[Key::Escape, Key::F1]);
    inspect(&user, least_side, "Help");
}

#[test]
fn on_a_phone() {
    tour([360.0, 640.0], 43.5);
}

#[test]
fn on_a_phone_on_its_side() {
    tour([640.0, 360.0], 43.5);
}

#[test]
fn at_the_least_size() {
    tour([340.0, 320.0], 43.5);
}

#[test]
fn where_the_input_first_stands_beside_the_view() {
    tour([821.0, 600.0], 17.0);
}

#[test]
fn a_large_window_draws_larger() {
    let user = User::at_a_screen(Arc::new(tempfile::TempDir::new().unwrap()), [2560.0, 1440.0]);
    assert!(user.window.ctx.zoom_factor() > 1.4);
}
