//! Every key that the app answers to. Help lists this table, so it can leave none out.

use egui::{Key, Modifiers, Ui};
use ternion_engine::say;

pub struct Shortcut {
    modifiers: Modifiers,
    keys: &'static [Key],
    pub action: fn() -> String,
}

macro_rules! shortcuts {
    ($($title:expr => { $($name:ident: $modifiers:ident [$($key:ident)+] $action:expr;)+ })+) => {
        $($(pub const $name: Shortcut = Shortcut { modifiers: $modifiers, keys: &[$(Key::$key),+], action: || $action };)+)+

        pub fn groups() -> Vec<(String, Vec<Shortcut>)> {
            vec![$(($title, vec![$($name),+])),+]
        }
    };
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const ALT: Modifiers = Modifiers::ALT;

shortcuts! {
    say!("keys-everywhere") => {
        HELP: PLAIN [F1] say!("keys-help");
        PAGE: CTRL [Num1 Num2 Num3] say!("keys-pages");
        VIEW: ALT [Num1 Num2 Num3 Num4 Num5 Num6 Num7] say!("keys-views");
        INPUT: PLAIN [F6] say!("keys-input");
        OPEN: CTRL [O] say!("keys-open");
        SAVE_INPUT: CTRL [S] say!("keys-save-input");
        SAVE_ANSWERS: CTRL_SHIFT [S] say!("keys-save-answers");
        UNDO: CTRL [Z] say!("keys-undo");
        REDO: CTRL [Y] say!("keys-redo");
        REDO_TOO: CTRL_SHIFT [Z] say!("keys-redo");
        ZOOM: CTRL [Minus Plus Equals] say!("keys-zoom");
        ZOOM_RESET: CTRL [Num0] say!("keys-zoom-reset");
    }
    say!("keys-in-a-text") => {
        SELECT_ALL: CTRL [A] say!("keys-select-all");
        TEXT_START: CTRL [Home ArrowUp] say!("keys-text-start");
        TEXT_END: CTRL [End ArrowDown] say!("keys-text-end");
    }
    say!("keys-in-a-replay") => {
        PLAY_OR_PAUSE: PLAIN [Space K] say!("keys-play");
        STEP_BACK: PLAIN [ArrowLeft J] say!("keys-step-back");
        STEP_FORWARD: PLAIN [ArrowRight L] say!("keys-step-forward");
        ENDS: PLAIN [Home End] say!("keys-ends");
        LEAP: PLAIN [PageUp PageDown] say!("keys-leap");
        ROUND: PLAIN [B N] say!("keys-round");
        CASE: PLAIN [ArrowUp ArrowDown] say!("keys-case");
        PRESENT: PLAIN [P] say!("keys-present");
        REVEAL: PLAIN [R] say!("keys-reveal");
        STOP_PRESENTING: PLAIN [Escape] say!("keys-stop-presenting");
        SPEED: PLAIN [Minus Plus Equals] say!("keys-speed");
    }
    say!("keys-in-a-lesson") => {
        LESSON_STEP: PLAIN [PageUp PageDown] say!("keys-lesson-step");
    }
    say!("keys-in-a-game") => {
        NEW_GAME: PLAIN [N] say!("keys-new-game");
        HINT: PLAIN [H] say!("keys-hint");
        UNDO_MOVE: PLAIN [U] say!("keys-undo-move");
        REDO_MOVE: PLAIN [Y] say!("keys-redo-move");
        RESTART: PLAIN [R] say!("keys-restart");
        SOLVE: PLAIN [F] say!("keys-solve");
        MISTAKE: PLAIN [M] say!("keys-mistake");
        LET_GO: PLAIN [Backspace] say!("keys-let-go");
    }
    say!("keys-in-triples") => {
        CARD: PLAIN [Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9] say!("keys-card");
        HIGH_CARD: PLAIN [Num0 J Q K] say!("keys-high-card");
        TAKE_BACK: PLAIN [B] say!("keys-take-back");
        FINISH_HAND: PLAIN [D] say!("keys-finish-hand");
    }
    say!("keys-in-maximus") => {
        COUNTRY: PLAIN [Num0 Num1 Num2] say!("keys-country");
    }
    say!("keys-in-turtles") => {
        PREDICTION: PLAIN [Minus Plus Equals] say!("keys-prediction");
        GO_ON: PLAIN [Space D] say!("keys-go-on");
        CELL: PLAIN [Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9] say!("keys-cell");
        ALL_DIFFERENT: PLAIN [A] say!("keys-all-different");
    }
    say!("keys-in-buy") => {
        BUY_PART: PLAIN [PageUp PageDown] say!("keys-buy-part");
        OPENED: PLAIN [Num0 Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9] say!("keys-opened");
        OPENED_HIGH: PLAIN [A B C D E F] say!("keys-opened-high");
        UNDO_BOX: PLAIN [U Backspace] say!("keys-undo-box");
        REDO_BOX: PLAIN [Y] say!("keys-redo-box");
        NEXT_ROUND: PLAIN [N] say!("keys-next-round");
    }
}

pub fn types_a_letter(key: Key) -> bool {
    key == Key::Space || key.symbol_or_name().len() == 1
}

pub fn is_modifier(key: Key) -> bool {
    use Key::{AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    [AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight]
        .contains(&key)
}

impl Shortcut {
    /// Which of its keys was pressed, if it is free to act.
    pub fn pressed(&self, ui: &Ui) -> Option<usize> {
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return None;
        }
        let is_free = |key| match key {
            _ if self.modifiers.any() => true,
            Key::F1 | Key::F6 => true,
            // A focused control has its own use for these.
            Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => {
                ui.memory(egui::Memory::focused).is_none()
            }
            _ => !ui.ctx().text_edit_focused(),
        };
        self.pressed_among(ui, is_free)
    }

    /// For the control that has the focus.
    pub fn pressed_in_control(&self, ui: &Ui) -> Option<usize> {
        self.pressed_among(ui, |_| true)
    }

    fn pressed_among(&self, ui: &Ui, is_free: impl Fn(Key) -> bool) -> Option<usize> {
        let mut keys = self.keys.iter();
        let index = keys
            .position(|&key| is_free(key) && ui.input_mut(|input| input.consume_key(self.modifiers, key)))?;
        ui.ctx().request_repaint();
        Some(index)
    }

    pub fn is_pressed(&self, ui: &Ui) -> bool {
        self.pressed(ui).is_some()
    }

    /// As `Ctrl+1, 2, 3`.
    pub fn name(&self, ctx: &egui::Context) -> String {
        // Equals is only Plus without Shift.
        let keys: Vec<_> =
            self.keys.iter().filter(|&&key| key != Key::Equals).map(|key| key.name()).collect();
        let keys = match keys[..] {
            [first, _, _, _, .., last] => say!("keys-range", first, last),
            _ => keys.join(", "),
        };
        match ctx.format_modifiers(self.modifiers) {
            modifiers if modifiers.is_empty() => keys,
            modifiers => format!("{modifiers}+{keys}"),
        }
    }
}
