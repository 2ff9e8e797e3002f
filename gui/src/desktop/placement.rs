//! Keeping the whole window on the screen, which at 200% scaling may be just 960 by 540 points.

use ternion_engine::state::WindowSize;
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::window::Window;

pub const FIRST_SIZE: WindowSize = WindowSize { width: 1240, height: 820, maximised: false };

/// The points that a screen can't give to the inside of a window: borders and a dock at the side,
/// and the title bar and a task bar.
const TAKEN: [f64; 2] = [80.0, 96.0];

/// Where something starts along one axis, and its length, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stretch {
    start: f64,
    length: f64,
}

/// Gives the window as much of `wanted` as its screen has room for.
pub fn place(window: &Window, wanted: WindowSize) {
    let mut size = LogicalSize::new(f64::from(wanted.width), f64::from(wanted.height));
    // Wayland names no screen until the window is shown. There the compositor places it.
    if let Some(screen) = window.current_monitor() {
        let scale = screen.scale_factor();
        let origin = screen.position().to_logical(scale);
        let extent = screen.size().to_logical(scale);
        let corner = window.outer_position().map_or(origin, |corner| corner.to_logical(scale));
        let stretch = |start, length| Stretch { start, length };
        let across = fit(stretch(corner.x, size.width), stretch(origin.x, extent.width), TAKEN[0]);
        let down = fit(stretch(corner.y, size.height), stretch(origin.y, extent.height), TAKEN[1]);
        size = LogicalSize::new(across.length, down.length);
        let fitted = LogicalPosition::new(across.start, down.start);
        if fitted != corner {
            window.set_outer_position(fitted);
        }
    }
    let _ = window.request_inner_size(size);
    window.set_maximized(wanted.maximised);
}

/// Shortens `window`, and moves it back, no more than it takes to leave `taken` of the screen beyond it.
fn fit(window: Stretch, screen: Stretch, taken: f64) -> Stretch {
    let room = screen.length - taken;
    // Some virtual screens claim to have no size.
    if room <= 0.0 {
        return window;
    }
    let length = window.length.min(room);
    Stretch { start: window.start.min(screen.start + room - length), length }
}

#[cfg(test)]
mod tests {
    use super::{FIRST_SIZE, Stretch, TAKEN, fit};

    const fn stretch(start: f64, length: f64) -> Stretch {
        Stretch { start, length }
    }

    #[test]
    fn at_any_scaling_the_window_ends_above_the_task_bar() {
        let (title_bar, task_bar) = (40.0, 48.0);
        for (pixels, scale) in [(768.0, 1.0), (1080.0, 1.25), (1080.0, 1.5), (1080.0, 2.0), (1440.0, 1.75)] {
            for height in [FIRST_SIZE.height, 2000] {
                let screen = pixels / scale;
                let window = fit(stretch(130.0, height.into()), stretch(0.0, screen), TAKEN[1]);
                let spare = screen - task_bar - (window.start + title_bar + window.length);
                assert!(
                    window.start >= 0.0 && (0.0..20.0).contains(&spare),
                    "{pixels} at {scale}: {window:?}"
                );
            }
        }
    }

    #[test]
    fn a_window_that_fits_is_left_alone() {
        assert_eq!(fit(stretch(130.0, 820.0), stretch(0.0, 1080.0), TAKEN[1]), stretch(130.0, 820.0));
    }

    #[test]
    fn it_stays_on_a_second_screen() {
        assert_eq!(fit(stretch(-900.0, 1240.0), stretch(-960.0, 960.0), 80.0), stretch(-960.0, 880.0));
    }

    #[test]
    fn a_screen_with_no_size_is_not_believed() {
        assert_eq!(fit(stretch(0.0, 820.0), stretch(0.0, 0.0), TAKEN[1]), stretch(0.0, 820.0));
    }
}
