//! Starting the app on a canvas, and what it hears from the page around it.

use std::cell::RefCell;
use std::rc::Rc;

use ternion_engine::words::language;
use ternion_ui::App;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlCanvasElement};

use crate::host::Tab;
use crate::store::Store;
use crate::{clipboard, dom, inspector};

/// Fails if there is no WebGL.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, worker_script: String) -> Result<(), JsValue> {
    let store = Store::open().await;
    let create = move |context: &eframe::CreationContext<'_>| {
        inspector::install(&context.egui_ctx);
        Ok(Box::new(Shell::new(&context.egui_ctx, worker_script, &store)) as Box<dyn eframe::App>)
    };
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), Box::new(create)).await
}

struct Shell {
    tab: Rc<Tab>,
    app: Rc<RefCell<App>>,
}

impl Shell {
    fn new(ctx: &egui::Context, worker_script: String, store: &Rc<Store>) -> Self {
        let tab = Rc::new(Tab::new(ctx, worker_script, Rc::clone(store)));
        let mut app = App::new(ctx, tab.clone());
        app.follow_link(&dom::fragment());
        let app = Rc::new(RefCell::new(app));
        let on = |target: &EventTarget, kind, act: fn(&mut App, &Event)| {
            let app = Rc::clone(&app);
            let ctx = ctx.clone();
            dom::listen(target, kind, move |event| {
                // Opening the file picker takes the focus away in the middle of a frame.
                if let Ok(mut app) = app.try_borrow_mut() {
                    act(&mut app, &event);
                }
                ctx.request_repaint();
            });
        };
        let window = dom::window();
        on(&window, "hashchange", |app, _| app.follow_link(&dom::fragment()));
        for kind in ["blur", "visibilitychange", "pagehide"] {
            on(&window, kind, |app, _| _ = app.prepare_to_leave());
        }
        on(&window, "beforeunload", |app, event| {
            if !app.prepare_to_leave() {
                // The browser then asks whether to leave.
                event.prevent_default();
            }
        });
        // A page that has been asleep heard nothing on the channel.
        for kind in ["focus", "pageshow"] {
            on(&window, kind, |app, _| app.expect_news());
        }
        if let Some(channel) = &store.channel {
            on(channel, "message", |app, _| app.expect_news());
        }
        Self { tab, app }
    }
}

impl eframe::App for Shell {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        self.tab
            .files
            .take_dropped(input.dropped_files.iter().filter_map(|file| file.web_file()).cloned().collect());
    }

    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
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
