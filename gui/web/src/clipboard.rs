//! The clipboard, beyond the keys that eframe handles. Browsers give its modern interface only to https sites.

use std::io;

use egui::{ColorImage, OutputCommand};
use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use ternion_engine::message;
use ternion_engine::reading::OpenError;
use ternion_engine::task::Control;
use ternion_ui::{Clip, Export};
use wasm_bindgen::JsCast;
use web_sys::{
    Blob, BlobPropertyBag, Clipboard, ClipboardItem, HtmlDocument, HtmlElement, HtmlTextAreaElement,
};

use crate::dom;

/// A plain http site has none, and nor have some apps' own browsers.
fn modern() -> Option<Clipboard> {
    Some(dom::window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

/// Call it while a tap is being handled. The result is whether the browser took it.
pub fn write(clip: &Clip) -> impl Future<Output = bool> + use<> {
    let mut is_copied = false;
    let asked = match (clip, modern()) {
        (Clip::Text(text), Some(clipboard)) => Some(clipboard.write_text(text)),
        (Clip::Picture(picture), Some(clipboard)) => write_picture(&clipboard, picture),
        (Clip::Text(text), None) => {
            is_copied = copy(text).is_some();
            None
        }
        (Clip::Picture(_), None) => None,
    };
    async move {
        match asked {
            Some(answer) => answer.await.is_ok(),
            None => is_copied,
        }
    }
}

pub fn png_of(picture: &ColorImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    Export::Png(picture.clone()).write(&mut bytes, &Control::default()).expect("bytes in memory");
    bytes
}

fn write_picture(clipboard: &Clipboard, picture: &ColorImage) -> Option<Promise> {
    let kind = BlobPropertyBag::new();
    kind.set_type("image/png");
    let bytes = Array::of1(&Uint8Array::from(&png_of(picture)[..]));
    let blob = Blob::new_with_u8_array_sequence_and_options(&bytes, &kind).ok()?;
    let forms = Object::new();
    Reflect::set(&forms, &"image/png".into(), &blob).ok()?;
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&forms).ok()?;
    Some(clipboard.write(&Array::of1(&item)))
}

/// Call it while a tap is being handled, or the browser refuses.
pub fn read() -> impl Future<Output = Result<Vec<u8>, OpenError>> {
    // Older Firefox can only write.
    let readable = modern().filter(|clipboard| Reflect::has(clipboard, &"readText".into()) == Ok(true));
    let asked = readable.map(|clipboard| clipboard.read_text());
    async move {
        let text = async { asked?.await.ok()?.as_string().filter(|text| !text.is_empty()) }.await;
        text.map(String::into_bytes)
            .ok_or_else(|| OpenError::System(io::Error::other(message!("clipboard-refused"))))
    }
}

/// Does this frame's Ctrl+C where eframe can't.
pub fn copy_if_insecure(ctx: &egui::Context) {
    if modern().is_none() {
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
