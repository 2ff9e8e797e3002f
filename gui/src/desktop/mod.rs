//! The app in a window of its own.

mod assess;
#[cfg(windows)]
mod console;
mod dialog;
mod host;
mod placement;
mod store;
#[cfg(target_os = "linux")]
mod system_theme;
mod tasks;
mod typed;
mod window;

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::rc::Rc;

use host::Desktop;
use ternion_engine::words::Language;
use ternion_ui::Host;
pub use window::open;

/// The app under the desktop's Host. It is public only so that tests and benchmarks can drive it.
pub struct App(ternion_ui::App);

impl App {
    /// Restores the inputs and settings kept in `state_folder`.
    #[must_use]
    pub fn new(ctx: &egui::Context, state_folder: Option<PathBuf>) -> Self {
        Self::with_host(ctx, Desktop::new(ctx, state_folder, Language::English, None))
    }

    /// Tests bring a Host of their own.
    #[must_use]
    pub fn with_host(ctx: &egui::Context, host: impl Host + 'static) -> Self {
        Self(ternion_ui::App::new(ctx, Rc::new(host)))
    }
}

impl Deref for App {
    type Target = ternion_ui::App;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for App {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        self.keep_up();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        for failure in self.close() {
            eprintln!("error: {failure}");
        }
    }
}
