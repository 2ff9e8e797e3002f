//! Files as a browser has them: picked or dropped on the way in, and downloaded on the way out.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use ternion_engine::document::MOST_BYTES;
use ternion_engine::reading::OpenError;
use ternion_engine::task::Assignment;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, Url};

use crate::dom;

/// How long a download has to start before its memory is freed.
const DOWNLOAD_MILLISECONDS: i32 = 60_000;

pub struct Files {
    picker: HtmlInputElement,
    awaiting_choice: RefCell<Option<Assignment<Option<PathBuf>>>>,
    /// Those last picked or dropped, which the app knows only by name.
    latest: RefCell<Vec<File>>,
}

impl Files {
    pub fn new(ctx: &egui::Context) -> Rc<Self> {
        let picker: HtmlInputElement = dom::create("input");
        picker.set_type("file");
        let files = Rc::new(Self { picker, awaiting_choice: RefCell::default(), latest: RefCell::default() });
        for kind in ["change", "cancel"] {
            let listener = Rc::clone(&files);
            let ctx = ctx.clone();
            dom::listen(&files.picker, kind, move |_| {
                listener.end_choice(listener.picker.files().and_then(|files| files.get(0)));
                ctx.request_repaint();
            });
        }
        files
    }

    pub fn choose(&self, assignment: Assignment<Option<PathBuf>>) {
        self.end_choice(None);
        self.awaiting_choice.replace(Some(assignment));
        // Else the same file twice would be no change.
        self.picker.set_value("");
        self.picker.click();
    }

    fn end_choice(&self, file: Option<File>) {
        if let Some(assignment) = self.awaiting_choice.take() {
            assignment.finish(Ok(file.as_ref().map(|file| file.name().into())));
            self.latest.replace(file.into_iter().collect());
        }
    }

    pub fn take_dropped(&self, files: Vec<File>) {
        if !files.is_empty() {
            self.latest.replace(files);
        }
    }

    pub fn read(&self, name: &Path) -> impl Future<Output = Result<Vec<u8>, OpenError>> + use<> {
        let file = self.latest.borrow().iter().find(|file| Path::new(&file.name()) == name).cloned();
        async move {
            let file = file.ok_or_else(|| OpenError::System(io::ErrorKind::NotFound.into()))?;
            #[expect(clippy::cast_precision_loss, reason = "it is far below 2^52")]
            if file.size() > MOST_BYTES as f64 {
                return Err(OpenError::TooLarge);
            }
            let buffer = file.array_buffer().await.map_err(|error| OpenError::System(io_error(error)))?;
            Ok(Uint8Array::new(&buffer).to_vec())
        }
    }
}

pub fn download(name: &Path, bytes: &[u8]) -> io::Result<()> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).map_err(io_error)?;
    let address = Url::create_object_url_with_blob(&blob).map_err(io_error)?;
    let link: HtmlAnchorElement = dom::create("a");
    link.set_href(&address);
    link.set_download(&name.to_string_lossy());
    link.click();
    let free = Closure::once_into_js(move || drop(Url::revoke_object_url(&address)));
    let timer = dom::window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(free.unchecked_ref(), DOWNLOAD_MILLISECONDS);
    timer.map(drop).map_err(io_error)
}

fn io_error(error: JsValue) -> io::Error {
    io::Error::other(String::from(error.unchecked_into::<js_sys::Error>().message()))
}
