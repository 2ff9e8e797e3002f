//! Asking for a path. It can always be typed, since some desktops have no file dialog.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use egui::{Button, Id, Key, Modal, TextEdit, Ui};

use crate::theme::palette;

pub struct Prompt {
    title: &'static str,
    saving: bool,
    path: String,
    focused: bool,
    /// The path that the user has been warned exists.
    warned_of: Option<PathBuf>,
    dialog: Option<Receiver<Option<PathBuf>>>,
    dialog_gave_nothing: bool,
}

pub enum Reply {
    Waiting,
    Cancelled,
    Chosen(PathBuf),
}

impl Prompt {
    /// A prompt to save suggests a file name; one to open has none.
    pub fn new(title: &'static str, suggested: Option<&str>) -> Self {
        let path = suggested.and_then(|name| std::path::absolute(name).ok());
        Self {
            title,
            saving: suggested.is_some(),
            path: path.map(|path| path.display().to_string()).unwrap_or_default(),
            focused: false,
            warned_of: None,
            dialog: None,
            dialog_gave_nothing: false,
        }
    }

    pub fn show(&mut self, ctx: &egui::Context) -> Reply {
        if let Some(Ok(picked)) = self.dialog.as_ref().map(Receiver::try_recv) {
            (self.dialog, self.dialog_gave_nothing) = (None, true);
            if let Some(path) = picked {
                return Reply::Chosen(path);
            }
        }
        let modal = Modal::new(Id::unique("prompt")).show(ctx, |ui| self.contents(ui));
        if modal.should_close() { Reply::Cancelled } else { modal.inner }
    }

    fn contents(&mut self, ui: &mut Ui) -> Reply {
        ui.set_width(480.0);
        ui.heading(self.title);
        let label = ui.weak("Path");
        let field =
            ui.add(TextEdit::singleline(&mut self.path).desired_width(f32::INFINITY)).labelled_by(label.id);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !std::mem::replace(&mut self.focused, true) || entered {
            field.request_focus();
        }
        let path = typed_path(&self.path);
        let warned = self.warned_of.as_ref() == Some(&path);
        if warned {
            ui.colored_label(palette(ui).gold, "That file exists. Replace it?");
        } else if self.dialog_gave_nothing {
            ui.weak("No file was chosen. If no dialog appeared, type the path.");
        }
        let verb = if warned {
            "Replace"
        } else if self.saving {
            "Save file"
        } else {
            "Open file"
        };
        let is_named = !path.as_os_str().is_empty();
        let mut reply = Reply::Waiting;
        ui.horizontal(|ui| {
            if (ui.add_enabled(is_named, Button::new(verb)).clicked() || entered) && is_named {
                if self.saving && !warned && path.exists() {
                    self.warned_of = Some(path.clone());
                } else {
                    reply = Reply::Chosen(path.clone());
                }
            }
            if ui.add_enabled(self.dialog.is_none(), Button::new("Browse…")).clicked() {
                self.browse(ui.ctx(), &path);
            }
            if ui.button("Close").clicked() {
                reply = Reply::Cancelled;
            }
        });
        reply
    }

    fn browse(&mut self, ctx: &egui::Context, path: &std::path::Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let dialog = rfd::AsyncFileDialog::new().set_title(self.title).set_file_name(name);
        // Made here, since macOS wants dialogs on the main thread, and awaited elsewhere.
        let picking: std::pin::Pin<Box<dyn Future<Output = _> + Send>> =
            if self.saving { Box::pin(dialog.save_file()) } else { Box::pin(dialog.pick_file()) };
        let ((sender, receiver), ctx) = (channel(), ctx.clone());
        std::thread::spawn(move || {
            let _ = sender.send(pollster::block_on(picking).map(PathBuf::from));
            ctx.request_repaint();
        });
        self.dialog = Some(receiver);
    }
}

/// File managers copy paths in quotes, and people type `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
