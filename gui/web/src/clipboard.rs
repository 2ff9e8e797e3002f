//! The clipboard, beyond the keys that eframe handles. Browsers give its modern interface only to https sites.

use std::io;

use egui::OutputCommand;
use ternion_engine::message;
use ternion_engine::reading::OpenError;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

use crate::dom;

/// Call it while a tap is being handled, or the browser refuses.
pub fn read() -> impl Future<Output = Result<Vec<u8>, OpenError>> {
    let asked = dom::window().is_secure_context().then(|| dom::window().navigator().clipboard().read_text());
    async move {
        let text = async { asked?.await.ok()?.as_string().filter(|text| !text.is_empty()) }.await;
        text.map(String::into_bytes)
            .ok_or_else(|| OpenError::System(io::Error::other(message!("clipboard-refused"))))
    }
}

/// Does this frame's copying on a plain http site, where eframe can't.
pub fn copy_if_insecure(ctx: &egui::Context) {
    if !dom::window().is_secure_context() {
        ctx.output_mut(|output| {
            output
                .commands
                .retain(|command| !matches!(command, OutputCommand::CopyText(text) if copy(text).is_some()));
        });
    }
}

fn copy(text: &str) -> Option<()> {
    let document = dom::document();
    let field = dom::create::<HtmlTextAreaElement>("textarea");
    let focused = document.active_element()?;
    field.set_read_only(true);
    field.set_value(text);
    document.body()?.append_child(&field).ok()?;
    field.select();
    let is_copied = document.unchecked_ref::<HtmlDocument>().exec_command("copy");
    field.remove();
    focused.unchecked_ref::<HtmlElement>().focus().ok()?;
    is_copied.ok()?.then_some(())
}
