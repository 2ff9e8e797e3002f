//! Someone at the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Color32, ColorImage, Event, Key, Modifiers, Pos2, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{By, NodeT, Queryable};
use tempfile::TempDir;
use ternion::App;

/// The harness draws nothing, so a screenshot is all of this colour.
pub const SCREEN: Color32 = Color32::from_rgb(10, 120, 230);

pub struct User {
    pub window: Harness<'static, App>,
    pub home: Arc<TempDir>,
    /// The last text put on the clipboard.
    pub clipboard: String,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl User {
    /// Opens the app for the first time, and turns to `page`.
    pub fn on(page: &str) -> Self {
        let mut user = Self::at_home(Arc::new(TempDir::new().unwrap()));
        user.click(page);
        user
    }

    pub fn at_home(home: Arc<TempDir>) -> Self {
        Self::at_a_screen(home, [1240.0, 1000.0])
    }

    pub fn at_a_screen(home: Arc<TempDir>, size: [f32; 2]) -> Self {
        let folder = home.path().join("state");
        Self::of(home, size, |ctx| App::new(ctx, Some(folder)))
    }

    pub fn of(home: Arc<TempDir>, size: [f32; 2], app: impl FnOnce(&egui::Context) -> App) -> Self {
        let mut theme = egui::ThemePreference::System;
        let window = Harness::builder().with_size(size).build_eframe(|context| {
            let app = app(&context.egui_ctx);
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
            self.answer_screenshots();
            quiet_frames += 1;
            while self.window.state_mut().is_busy() {
                quiet_frames = 0;
                std::thread::sleep(std::time::Duration::from_millis(2));
            }
        }
        self.window.check_accessibility();
    }

    fn answer_screenshots(&self) {
        for command in self.window.output().viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let egui::ViewportCommand::Screenshot(callback) = command {
                callback.clone().complete(Arc::new(ColorImage::filled([1240, 1000], SCREEN)));
            }
        }
    }

    /// Sends an event as the window system would, through the app's own hook.
    pub fn send(&mut self, event: Event) {
        let (ctx, mut input) = (self.window.ctx.clone(), egui::RawInput::default());
        input.events.push(event);
        eframe::App::raw_input_hook(self.window.state_mut(), &ctx, &mut input);
        self.window.input_mut().events.append(&mut input.events);
        self.wait();
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        self.window.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        self.wait();
    }

    pub fn paste(&mut self, text: String) {
        self.send(Event::Paste(text));
    }

    /// Presses at the first point, and lets go at the last.
    pub fn drag(&mut self, path: &[Pos2]) {
        self.window.hover_at(path[0]);
        self.window.drag_at(path[0]);
        for &point in path {
            self.window.hover_at(point);
            self.wait();
        }
        self.window.drop_at(path[path.len() - 1]);
        self.wait();
    }

    pub fn click(&mut self, label: &str) {
        let is_control = |node: &egui_kittest::Node<'_>| node.accesskit_node().role() != Role::Label;
        self.window.get_all_by_label(label).find(is_control).unwrap().click_accesskit();
        self.wait();
    }

    /// Clicks with the pointer, so the control must be in view and uncovered.
    pub fn tap(&mut self, label: &str) {
        let is_control = |node: &egui_kittest::Node<'_>| node.accesskit_node().role() != Role::Label;
        self.window.get_all_by_label(label).find(is_control).unwrap().click();
        self.wait();
    }

    /// The name of the control that has the keyboard.
    #[expect(clippy::redundant_closure_for_method_calls, reason = "the method alone is for one lifetime")]
    pub fn focus(&self) -> Option<String> {
        self.window.query(By::new().predicate(|node| node.is_focused()))?.accesskit_node().label()
    }

    /// Clicks a control that comes up while work goes on, without waiting for the work.
    pub fn click_when_shown(&mut self, label: &str) {
        let started = std::time::Instant::now();
        while self.window.query_by_label(label).is_none() {
            assert!(started.elapsed().as_secs() < 60, "no {label:?} among {:#?}", self.labels());
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.window.step();
        }
        self.window.run_steps(2);
        self.window.get_by_label(label).click_accesskit();
        self.window.run_steps(2);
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

    pub fn field<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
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

    pub fn labels(&self) -> Vec<String> {
        let nodes = self.window.query_all_by_label_contains("");
        nodes.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    pub fn can_see(&self, part: &str) -> bool {
        self.labels().iter().any(|label| label.contains(part))
    }

    /// Asserts that some text on screen contains `part`.
    #[track_caller]
    pub fn sees(&self, part: &str) {
        assert!(self.can_see(part), "no {part:?} among {:#?}", self.labels());
    }

    /// Asserts that some text on screen is just `text`.
    #[track_caller]
    pub fn reads(&self, text: &str) {
        assert!(self.labels().iter().any(|label| label == text), "no {text:?} among {:#?}", self.labels());
    }
}
