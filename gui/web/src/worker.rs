//! A worker's side: a parcel in, progress and a reply out.

use std::cell::Cell;

use ternion_engine::task::Control;
use ternion_engine::worker::reply_to;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(share: f32);
}

/// A worker is cancelled by ending it, so this always runs to its end.
#[wasm_bindgen]
pub fn work(parcel: &[u8]) -> Vec<u8> {
    console_error_panic_hook::set_once();
    reply_to(parcel, &Control::reporting_to(report)).expect("nothing here can cancel")
}

/// Work reports far more often than a progress bar can show.
fn report(share: f32) {
    thread_local!(static LAST_PERCENT: Cell<u32> = const { Cell::new(0) });
    let percent = (share * 100.0).floor().to_bits();
    if LAST_PERCENT.replace(percent) != percent {
        post_progress(share);
    }
}
