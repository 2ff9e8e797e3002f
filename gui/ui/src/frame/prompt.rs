//! Asking for a path. It can always be typed, since some desktops have no file dialog.

use std::path::{Path, PathBuf};

use egui::{Button, Id, Key, Modal, TextEdit, Ui};
use ternion_engine::say;
use ternion_engine::task::{Job, Jobs};
use ternion_engine::words::Message;

use crate::host::{Computer, FileDialog};
use crate::theme::palette;
use crate::widgets::field::text_box;

pub struct Prompt {
    title: Message,
    is_saving: bool,
    /// Where browsing starts while nothing is typed.
    folder: PathBuf,
    typed: String,
    is_focused: bool,
    /// The path that the user has been warned exists.
    warned_of: Option<PathBuf>,
    dialog: Option<Job<Option<PathBuf>>>,
    dialog_gave_nothing: bool,
    recent: Vec<PathBuf>,
    /// What saving over this file would lose.
    loss: Option<(PathBuf, Message)>,
}

pub enum Reply {
    Waiting,
    Cancelled,
    Chosen(PathBuf),
}

impl Prompt {
    /// A prompt to save suggests a file name; one to open has none.
    pub fn new(title: Message, folder: &Path, suggested: Option<String>) -> Self {
        Self {
            title,
            is_saving: suggested.is_some(),
            folder: folder.to_owned(),
            typed: suggested.map(|name| folder.join(name).display().to_string()).unwrap_or_default(),
            is_focused: false,
            warned_of: None,
            dialog: None,
            dialog_gave_nothing: false,
            recent: Vec::new(),
            loss: None,
        }
    }

    pub fn offering(self, recent: Vec<PathBuf>) -> Self {
        Self { recent, ..self }
    }

    /// For saving over a file that may hold what this window has never seen.
    pub fn warning(title: Message, path: &Path, loss: Message) -> Self {
        let prompt = Self::new(title, Path::new(""), Some(path.display().to_string()));
        Self { warned_of: Some(path.into()), loss: Some((path.into(), loss)), ..prompt }
    }

    pub fn show(&mut self, ctx: &egui::Context, computer: &dyn Computer, jobs: &Jobs) -> Reply {
        match Job::take(&mut self.dialog) {
            Some(Some(path)) => return Reply::Chosen(path),
            Some(None) => self.dialog_gave_nothing = true,
            None => {}
        }
        let modal = Modal::new(Id::unique("prompt")).show(ctx, |ui| self.contents(ui, computer, jobs));
        if modal.should_close() { Reply::Cancelled } else { modal.inner }
    }

    fn contents(&mut self, ui: &mut Ui, computer: &dyn Computer, jobs: &Jobs) -> Reply {
        ui.set_width((ui.ctx().content_rect().width() - 40.0).min(480.0));
        ui.heading(self.title.to_string());
        let label = ui.weak(say!("prompt-path"));
        let field =
            text_box(ui, &mut self.typed, |text| TextEdit::singleline(text).desired_width(f32::INFINITY));
        let field = field.labelled_by(label.id);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        // The click that opened the prompt, and the pass that sizes it, each take the focus away again.
        self.is_focused |= field.has_focus() && !ui.input(|input| input.pointer.any_click());
        if !self.is_focused || is_entered {
            field.request_focus();
        }
        let is_named = !self.typed.trim().is_empty();
        let path = if is_named { computer.typed_path(&self.typed) } else { self.folder.clone() };
        let is_warned = self.warned_of.as_ref() == Some(&path);
        if is_warned {
            let warning = match &self.loss {
                Some((file, loss)) if *file == path => loss.to_string(),
                _ => say!("prompt-exists"),
            };
            ui.colored_label(palette(ui).gold, warning);
        } else if self.dialog_gave_nothing {
            ui.weak(say!("prompt-nothing-chosen"));
        }
        let verb = match (is_warned, self.is_saving) {
            (true, _) => say!("prompt-replace"),
            (false, true) => say!("prompt-save"),
            (false, false) => say!("prompt-open"),
        };
        let mut reply = Reply::Waiting;
        ui.horizontal(|ui| {
            if (ui.add_enabled(is_named, Button::new(verb)).clicked() || is_entered) && is_named {
                if self.is_saving && !is_warned && computer.exists(&path) {
                    self.warned_of = Some(path.clone());
                } else {
                    reply = Reply::Chosen(path.clone());
                }
            }
            if ui.add_enabled(self.dialog.is_none(), Button::new(say!("prompt-browse"))).clicked() {
                let dialog = FileDialog { title: self.title.clone(), is_saving: self.is_saving, start: path };
                self.dialog = Some(computer.browse(jobs, dialog));
            }
            if ui.button(say!("prompt-close")).clicked() {
                reply = Reply::Cancelled;
            }
        });
        if !self.recent.is_empty() {
            crate::widgets::section(ui, &say!("prompt-recent"));
        }
        for path in &self.recent {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let folder =
                egui::RichText::new(path.parent().unwrap_or(path).display().to_string()).weak().small();
            let button =
                Button::new((&*name, folder)).truncate().min_size(egui::vec2(ui.available_width(), 0.0));
            if ui.add(button).accessible_name(say!("prompt-open-recent", name = &*name)).clicked() {
                reply = Reply::Chosen(path.clone());
            }
        }
        reply
    }
}
