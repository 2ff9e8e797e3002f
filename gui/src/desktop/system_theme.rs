//! Light or dark on Linux, where the window system doesn't say and the desktop's portal does.

use std::sync::mpsc::channel;
use std::time::Duration;

use dark_light::Mode;
use egui::Theme;

/// How long the first frame waits for the portal, so that the window doesn't open in the wrong colours.
const PATIENCE: Duration = Duration::from_millis(200);

pub fn follow(ctx: &egui::Context) {
    let ctx = ctx.clone();
    let (asking, answered) = channel::<()>();
    let apply = move |mode| {
        // Desktops that state no preference are light.
        let theme = if mode == Mode::Dark { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    };
    std::thread::spawn(move || {
        apply(dark_light::detect().unwrap_or(Mode::Unspecified));
        drop(asking);
        if let Ok(changes) = dark_light::subscribe() {
            changes.iter().for_each(apply);
        }
    });
    let _ = answered.recv_timeout(PATIENCE);
}
