//! Starting the app on a canvas, and what it hears from the page around it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ternion_engine::words::language;
use ternion_ui::App;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, StorageEvent};

use crate::host::Tab;
use crate::{clipboard, dom, inspector, store};

/// Fails if there is no WebGL.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, worker_script: String) -> Result<(), JsValue> {
    let create = |context: &eframe::CreationContext<'_>| {
        inspector::install(&context.egui_ctx);
        Ok(Box::new(Shell::new(&context.egui_ctx, worker_script)) as Box<dyn eframe::App>)
    };
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), Box::new(create)).await
}

#[derive(Clone)]
struct Shell {
    tab: Rc<Tab>,
    app: Rc<RefCell<App>>,
    /// Whether another tab has changed the state since this one read it.
    is_outdated: Rc<Cell<bool>>,
}

impl Shell {
    fn new(ctx: &egui::Context, worker_script: String) -> Self {
        let tab = Rc::new(Tab::new(ctx, worker_script));
        let shell = Self { app: Rc::new(open_app(ctx, &tab).into()), tab, is_outdated: Rc::default() };
        let on = |kind, act: fn(&Self, &web_sys::Event)| {
            let shell = shell.clone();
            let ctx = ctx.clone();
            dom::listen(&dom::window(), kind, move |event| {
                act(&shell, &event);
                ctx.request_repaint();
            });
        };
        on("hashchange", |shell, _| shell.app.borrow_mut().follow_link(&dom::fragment()));
        on("storage", |shell, event| {
            // What the user is doing here just now comes first.
            if event.unchecked_ref::<StorageEvent>().key().as_deref() == Some(store::KEY)
                && !shell.app.borrow().has_fresh_changes()
            {
                shell.is_outdated.set(true);
            }
        });
        for kind in ["blur", "visibilitychange", "pagehide"] {
            on(kind, |shell, _| shell.keep_now());
        }
        shell
    }

    fn keep_now(&self) {
        // Opening the file picker takes the focus away in the middle of a frame.
        if let Ok(mut app) = self.app.try_borrow_mut()
            && !self.is_outdated.get()
        {
            app.keep_now();
        }
    }
}

fn open_app(ctx: &egui::Context, tab: &Rc<Tab>) -> App {
    let mut app = App::new(ctx, tab.clone());
    app.follow_link(&dom::fragment());
    app
}

impl eframe::App for Shell {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input
            .dropped_files
            .first()
            .and_then(|file| file.web_file())
            .inspect(|file| self.tab.files.take_dropped(file));
        self.app.borrow_mut().guard_input(input);
    }

    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        // Else the next change here would undo the other tab's work.
        let is_in_use = ctx
            .input(|input| input.focused || !input.events.is_empty() || !input.raw.hovered_files.is_empty());
        if self.is_outdated.get() && is_in_use {
            self.is_outdated.set(false);
            self.app.replace(open_app(ctx, &self.tab));
        }
        self.tab.workers.tend();
        self.app.borrow_mut().keep_up();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.app.borrow_mut().show(ui);
        self.tab.workers.tend();
        // The browser picks the shapes of Chinese characters by this.
        let page = dom::document().document_element();
        if let Some(page) =
            page.filter(|page| page.get_attribute("lang").as_deref() != Some(language().tag()))
        {
            let _ = page.set_attribute("lang", language().tag());
        }
        clipboard::copy_if_insecure(ui.ctx());
    }
}
