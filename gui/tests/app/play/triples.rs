use egui::Key::{B, Backspace, D, H, J, K, M, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Q};
use egui_kittest::kittest::Queryable;

use super::playing;
use crate::user::User;

/// Player 1 holds 1 2 3 3 4 5.
fn greedy_trap() -> User {
    playing("Triples", "12\n1 2 2 2 3 3 3 4 4 9 5 13\n0\n")
}

#[test]
fn by_pointer() {
    let mut user = greedy_trap();
    for card in ["Card 2: 2", "Card 3: 3", "Card 4: 3", "Finish the hand"] {
        user.tap(card);
    }
    user.reads("There was a better score");
    user.reads("Yours: 0 perfect, 1 common");
    user.reads("The best: 0 perfect, 2 common");
    user.reads("The swap that you missed: break up (2 3 3) to make (1 3 3) (2 4 5).");
    user.tap("Undo");
    user.tap("Take back (2 3 3)");
    let bench = user.window.get_by_label_contains("Picked cards").rect().center();
    for card in ["Card 1: 1", "Card 3: 3", "Card 4: 3"] {
        user.drag(&[user.window.get_by_label(card).rect().center(), bench]);
    }
    for card in ["Card 6: 5", "Card 2: 2", "Card 5: 4", "Finish the hand"] {
        user.tap(card);
    }
    user.reads("You found the best score!");
}

#[test]
fn by_keys() {
    let mut user = greedy_trap();
    user.keys(&[Num1, Num3, Num3, D]);
    user.reads("You could still have dropped (2 4 5).");
    user.keys(&[M]);
    user.reads("Your mistake was to finish with (2 4 5) still to drop.");
    user.reads("Hint: drop 2, 4 and 5.");
    user.keys(&[B, Num3, Num4, Num5, H]);
    user.sees("Hint: take back the marked triple");
    user.keys(&[B, Num1, Num3, Num3, Num2, Num4, Num5, D]);
    user.reads("You found the best score!");
}

#[test]
fn the_triple_that_lost_is_named_and_drawn() {
    let mut user = User::on("Triples");
    for button in ["Play", "New…", "Hard game"] {
        user.tap(button);
    }
    user.keys(&[J, Q, K, Num7, Num7, Num8, Num5, Num6, Num6, Num3, Num4, Num4, D]);
    user.sees("Your mistake was to drop (7 7 8)");
    user.keys(&[M]);
    user.sees("Your mistake was to drop (7 7 8)");
    user.reads("Picked cards: 7, 7, 8");
}

#[test]
fn cards_that_do_not_close_stay_on_the_bench() {
    let mut user = greedy_trap();
    user.keys(&[Num1, Num2, Num5]);
    user.reads("1 + 2 = 3, which is less than 5. The sides can't meet.");
    user.reads("Picked cards: 1, 2, 5");
    user.keys(&[Backspace, Num3]);
    user.sees("the sides lie flat");
    user.reads("0 perfect, 0 common");
}
