//! What the browser would not copy, shown in a box of its own, where its menus and keys work on it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use js_sys::Reflect;
use ternion_engine::say;
use ternion_engine::words::Message;
use ternion_ui::Clip;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlTextAreaElement, ShareData};

use crate::{clipboard, dom};

pub fn show(clip: &Clip, explanation: &Message) -> Result<(), JsValue> {
    let dialog: HtmlDialogElement = dom::create("dialog");
    dom::document().body().ok_or(JsValue::NULL)?.append_child(&dialog)?;
    add(&dialog, "p", &explanation.to_string())?;
    let mut field = None;
    match clip {
        Clip::Text(text) => {
            let area: HtmlTextAreaElement = add(&dialog, "textarea", "")?.unchecked_into();
            area.set_read_only(true);
            area.set_value(text);
            field = Some(area);
            offer_to_share(&dialog, text)?;
        }
        Clip::Picture(picture) => {
            // A chat app's browser saves a picture only from an address of this kind.
            let address = format!("data:image/png;base64,{}", STANDARD.encode(clipboard::png_of(picture)));
            add(&dialog, "img", "")?.set_attribute("src", &address)?;
        }
    }
    let closing = dialog.clone();
    let close = add(&dialog, "button", &say!("prompt-close"))?;
    dom::listen(&close, "click", move |_| closing.close());
    let closed = dialog.clone();
    dom::listen(&dialog, "close", move |_| closed.remove());
    dialog.show_modal()?;
    if let Some(field) = field {
        field.focus()?;
        field.select();
    }
    Ok(())
}

fn add(parent: &Element, tag: &str, text: &str) -> Result<Element, JsValue> {
    let element: Element = dom::create(tag);
    element.set_text_content(Some(text));
    parent.append_child(&element)?;
    Ok(element)
}

/// Only some browsers have the system's share sheet.
fn offer_to_share(dialog: &Element, text: &str) -> Result<(), JsValue> {
    if Reflect::has(&dom::window().navigator(), &"share".into())? {
        let data = ShareData::new();
        data.set_text(text);
        let share = add(dialog, "button", &say!("copy-share"))?;
        dom::listen(&share, "click", move |_| {
            let shared = dom::window().navigator().share_with_data(&data);
            // The user may close the sheet, and then the text is still here.
            wasm_bindgen_futures::spawn_local(async move { drop(shared.await) });
        });
    }
    Ok(())
}
