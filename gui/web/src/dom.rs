//! The few things that every part asks of the page.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, EventTarget, Window};

pub fn window() -> Window {
    web_sys::window().expect("a page, not a worker")
}

pub fn document() -> Document {
    window().document().expect("a page")
}

pub fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).expect("a known tag").unchecked_into()
}

/// For as long as `target` lives.
pub fn listen(target: &EventTarget, event: &str, listener: impl FnMut(Event) + 'static) {
    let listener = Closure::<dyn FnMut(Event)>::new(listener).into_js_value();
    target.add_event_listener_with_callback(event, listener.unchecked_ref()).expect("a function");
}

/// What follows the `#` in the address bar.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}
