//! What is on the canvas, for tests. In a browser eframe gives its accessibility tree to no one.

use std::cell::{OnceCell, RefCell};

use egui::accesskit::Node;
use wasm_bindgen::prelude::*;

thread_local! {
    static CONTEXT: OnceCell<egui::Context> = const { OnceCell::new() };
    static WIDGETS: RefCell<Vec<serde_json::Value>> = const { RefCell::new(Vec::new()) };
}

pub fn install(ctx: &egui::Context) {
    ctx.add_plugin(Inspector);
    let _ = CONTEXT.with(|context| context.set(ctx.clone()));
}

/// The last frame's, as JSON. The tree is built only once this has been called.
#[wasm_bindgen]
pub fn widgets() -> String {
    CONTEXT.with(|context| {
        if let Some(ctx) = context.get() {
            ctx.enable_accesskit();
            ctx.request_repaint();
        }
    });
    WIDGETS.with_borrow(|widgets| serde_json::Value::from(&widgets[..]).to_string())
}

struct Inspector;

impl egui::Plugin for Inspector {
    fn debug_name(&self) -> &'static str {
        "inspector"
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        let Some(update) = &output.platform_output.accesskit_update else { return };
        let zoom = f64::from(ctx.zoom_factor());
        let describe = |node: &Node| {
            let corners = node.bounds().map(|at| [at.x0, at.y0, at.x1, at.y1].map(|edge| edge * zoom))?;
            let caption = || update.nodes.iter().find(|(id, _)| node.labelled_by().contains(id))?.1.value();
            Some(
                serde_json::json!({ "label": node.label().or_else(caption), "value": node.value(), "corners": corners }),
            )
        };
        WIDGETS.set(update.nodes.iter().filter_map(|(_, node)| describe(node)).collect());
    }
}
