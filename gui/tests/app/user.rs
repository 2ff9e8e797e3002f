//! Someone at the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, TouchDeviceId, TouchId, TouchPhase};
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

pub const fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

pub const fn click_at(pos: Pos2) -> [Event; 3] {
    [Event::PointerMoved(pos), button(pos, true), button(pos, false)]
}

/// The harness shows only the last of the frames that a step takes.
fn note_title(ui: &mut egui::Ui) {
    for command in ui.ctx().viewport(|viewport| viewport.commands.clone()) {
        if let egui::ViewportCommand::Title(title) = command {
            ui.data_mut(|data| data.insert_temp(egui::Id::unique("title"), title));
        }
    }
}

impl User {
    /// Opens the app for the first time on a phone, and makes these `clicks`.
    pub fn on_a_phone(clicks: &[&str]) -> Self {
        let mut user = Self::at_a_screen(Arc::new(TempDir::new().unwrap()), [360.0, 640.0]);
        user.clicks(clicks);
        user
    }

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
            context.egui_ctx.on_end_pass("title", Arc::new(note_title));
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

    pub fn close(mut self) -> Arc<TempDir> {
        eframe::App::on_exit(self.window.state_mut(), None);
        self.home
    }

    pub fn restart(self) -> Self {
        Self::at_home(self.close())
    }

    pub fn second_window(&mut self) -> Self {
        self.come_back();
        Self::at_home(Arc::clone(&self.home))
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

            quiet_frames = if self.window.state().has_input_waiting() { 0 } else { quiet_frames + 1 };
            while self.window.state_mut().is_busy() {
                quiet_frames = 0;
                std::thread::sleep(std::time::Duration::from_millis(2));
            }
        }
        self.window.check_accessibility();
    }

    pub fn title(&self) -> String {
        self.window.ctx.data(|data| data.get_temp(egui::Id::unique("title"))).unwrap_or_default()
    }

    pub fn send(&mut self, event: Event) {
        self.send_at_once([event]);
    }

    /// As a slow device gets them: all between two frames.
    pub fn send_at_once(&mut self, events: impl IntoIterator<Item = Event>) {
        self.window.input_mut().events.extend(events);
        self.wait();
    }

    /// The middle of a control.
    pub fn place(&self, label: &str) -> Pos2 {
        self.control(label).rect().center()
    }

    fn control<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        let is_control = |node: &egui_kittest::Node<'_>| node.accesskit_node().role() != Role::Label;
        let found = self.window.query_all_by_label(label).find(is_control);
        found.unwrap_or_else(|| panic!("no {label:?} among {:#?}", self.labels()))
    }

    /// With a finger, a frame for each point. As in a browser, the press comes before the news of the finger.
    pub fn swipe(&mut self, path: &[Pos2]) {
        let touch = |phase, pos| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(0),
            phase,
            pos,
            force: None,
        };
        let (first, last) = (path[0], path[path.len() - 1]);
        let mut frames =
            vec![vec![button(first, true)], vec![button(first, true), touch(TouchPhase::Start, first)]];
        frames.extend(
            path[1..].iter().map(|&point| vec![Event::PointerMoved(point), touch(TouchPhase::Move, point)]),
        );
        frames.push(vec![button(last, false)]);
        frames.push(vec![button(last, false), Event::PointerGone, touch(TouchPhase::End, last)]);
        // The harness's frames are a quarter of a second long, which would make each touch a long press.
        let began = self.window.ctx.input(|input| input.time);
        for (events, frame) in frames.into_iter().zip(1..) {
            self.window.input_mut().events.extend(events);
            self.window.input_mut().time = Some(began + f64::from(frame) / 30.0);
            self.window.step();
        }
        self.window.input_mut().time = None;
        self.wait();
    }

    /// Lets the window write what it has, and read what others have written.
    pub fn come_back(&mut self) {
        for _ in 0..2 {
            self.send(Event::WindowFocused(true));
            while self.window.state().is_keeping() {
                std::thread::sleep(std::time::Duration::from_millis(2));
                self.window.step();
            }
        }
        self.wait();
    }

    pub fn drop_files(&mut self, names: &[&str]) {
        for name in names {
            let path = self.path(name);
            self.window.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        }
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
        self.control(label).click_accesskit();
        self.wait();
    }

    pub fn clicks(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    /// Clicks with the pointer, so the control must be in view and uncovered.
    pub fn tap(&mut self, label: &str) {
        self.control(label).click();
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
        let fields = [Role::TextInput, Role::MultilineTextInput];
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
