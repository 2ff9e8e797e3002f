//! Opening the window, or saying plainly why it can't open.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use ternion_core::text::Puzzle;
use ternion_engine::message;
use ternion_engine::words::{Language, Message};

use super::App;
use super::host::Desktop;
use super::placement::{FIRST_SIZE, place};
use crate::locale::system_language;

/// Returns when the window has been closed.
pub fn open(puzzle: Option<Puzzle>, file: Option<PathBuf>, flag: Option<Language>) -> Result<(), Message> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].map(is_set).contains(&true)
    {
        return Err(message!("window-no-display"));
    }
    #[cfg(windows)]
    if super::console::hand_over_if_double_clicked() {
        return Ok(());
    }
    let options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_title("Ternion")
            .with_app_id("ternion")
            .with_inner_size([FIRST_SIZE.width, FIRST_SIZE.height].map(f32::from))
            .with_min_inner_size([340.0, 320.0])
            .with_icon(ternion_ui::icon()),
        ..Default::default()
    };
    // The windowing libraries panic when a system library is missing. Until the window is up, that
    // is a message for the user rather than a bug to report.
    panic::set_hook(Box::new(|_| {}));
    let mut opened = false;
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        let create = |context: &eframe::CreationContext<'_>| {
            drop(panic::take_hook());
            opened = true;
            close_on_interrupt(context.egui_ctx.clone());
            #[cfg(target_os = "linux")]
            super::system_theme::follow(&context.egui_ctx);
            let host = Desktop::new(
                &context.egui_ctx,
                state_folder(),
                system_language(),
                context.winit_window().cloned(),
            );
            let mut app = App::with_host(&context.egui_ctx, host);
            app.speak(flag);
            if let Some(window) = context.winit_window() {
                place(window, app.window().unwrap_or(FIRST_SIZE));
            }
            if let Some(puzzle) = puzzle {
                app.open(puzzle, file);
            }
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        eframe::run_native("Ternion", options, Box::new(create))
    }));
    let detail = match result {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(payload) if opened => panic::resume_unwind(payload),
        Err(payload) => payload.downcast_ref::<String>().cloned().unwrap_or_else(|| "?".to_owned()),
    };
    // Some errors start with a path in the source of the library that raised them.
    let cause = detail
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(&detail[..], |(_, cause)| cause);
    Err(cannot_open(cause))
}

#[cfg(not(windows))]
fn cannot_open(cause: &str) -> Message {
    message!("window-cannot-open", cause)
}

#[cfg(windows)]
fn cannot_open(cause: &str) -> Message {
    let error = message!("window-cannot-open-on-windows", cause);
    super::console::show_if_unseen(&error);
    error
}

/// Ctrl-C closes the window properly, which keeps the inputs and ends a check. A second one is obeyed at once.
fn close_on_interrupt(ctx: egui::Context) {
    let mut was_asked = false;
    let _ = ctrlc::set_handler(move || {
        if std::mem::replace(&mut was_asked, true) {
            std::process::exit(130);
        }
        ctx.send_viewport_cmd(egui::ViewportCommand::Close);
    });
}

fn state_folder() -> Option<PathBuf> {
    let usual = || {
        directories::ProjectDirs::from("", "", "Ternion").map(|folders| folders.data_local_dir().to_owned())
    };
    std::env::var_os("TERNION_STATE_DIR").map(PathBuf::from).or_else(usual)
}
