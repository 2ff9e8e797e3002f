//! Someone at the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Modifiers, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{By, NodeT, Queryable};
use tempfile::TempDir;
use ternion::App;

pub struct User {
    pub window: Harness<'static, App>,
    pub home: Arc<TempDir>,
    /// The last text put on the clipboard.
    pub clipboard: String,
}

impl User {
    /// Opens the app for the first time, and turns to `page`.
    pub fn on(page: &str) -> Self {
        let mut user = Self::at_home(Arc::new(TempDir::new().unwrap()));
        user.click(page);
        user
    }

    pub fn at_home(home: Arc<TempDir>) -> Self {
        let folder = home.path().join("state");
        let mut theme = egui::ThemePreference::System;
        let window = Harness::builder().with_size([1240.0, 1000.0]).build_eframe(|context| {
            let app = App::new(&context.egui_ctx, Some(folder));
            theme = context.egui_ctx.options(|options| options.theme_preference);
            app
        });
        // The harness sets a theme of its own over the app's.
        window.ctx.set_theme(theme);
        let mut user = Self { window, home, clipboard: String::new() };
        user.wait();
        user
    }

    pub fn restart(mut self) -> Self {
        eframe::App::on_exit(self.window.state_mut(), None);
        Self::at_home(self.home)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Runs frames until all work has ended and its results are on screen.
    pub fn wait(&mut self) {
        let mut quiet_frames = 0;
        while quiet_frames < 6 {
            self.window.step();
            for command in &self.window.output().platform_output.commands {
                if let egui::OutputCommand::CopyText(text) = command {
                    self.clipboard.clone_from(text);
                }
            }
            quiet_frames += 1;
            while self.window.state_mut().is_busy() {
                quiet_frames = 0;
                std::thread::sleep(std::time::Duration::from_millis(2));
            }
        }
        self.window.check_accessibility();
    }

    pub fn click(&mut self, label: &str) {
        let is_control = |node: &egui_kittest::Node<'_>| node.accesskit_node().role() != Role::Label;
        self.window.get_all_by_label(label).find(is_control).unwrap().click_accesskit();
        self.wait();
    }

    pub fn click_containing(&mut self, part: &str) {
        self.window.get_by_label_contains(part).click_accesskit();
        self.wait();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.window.key_press_modifiers(modifiers, key);
        self.wait();
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.press(Modifiers::NONE, key);
        }
    }

    fn field<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        let fields = [Role::TextInput, Role::MultilineTextInput, Role::SpinButton];
        let is_field = move |node: &egui_kittest::kittest::AccessKitNode<'_>| fields.contains(&node.role());
        self.window.get(By::new().label(label).predicate(is_field))
    }

    pub fn value(&self, label: &str) -> String {
        self.field(label).value().unwrap()
    }

    /// Replaces what is in the field named `label`.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.field(label).focus();
        self.wait();
        self.press(Modifiers::COMMAND, Key::A);
        self.window.event(egui::Event::Text(text.to_owned()));
        self.wait();
    }

    /// Fills a field and confirms it.
    pub fn enter(&mut self, label: &str, text: &str) {
        self.fill(label, text);
        self.keys(&[Key::Enter]);
    }

    pub fn type_input(&mut self, text: &str) {
        self.fill("Input text", text);
        self.keys(&[Key::Escape]);
    }

    pub fn give_path(&mut self, path: &Path) {
        self.enter("Path", path.to_str().unwrap());
    }

    pub fn text(&self) -> &str {
        self.window.state().text()
    }

    #[track_caller]
    pub fn sees(&self, part: &str) {
        let labels = || {
            self.window
                .query_all_by_label_contains("")
                .filter_map(|node| node.accesskit_node().label().or(node.value()))
        };
        assert!(
            labels().any(|label| label.contains(part)),
            "no {part:?} among {:#?}",
            labels().collect::<Vec<_>>()
        );
    }
}
