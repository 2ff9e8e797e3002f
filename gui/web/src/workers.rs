//! The page's side of its workers.
//!
//! Sharing memory with them would need headers that a plain file server doesn't send, so tasks travel as bytes.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use js_sys::{Array, Uint8Array};
use ternion_engine::message;
use ternion_engine::task::{Cancelled, Parcel};
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::dom;

/// Enough that two long jobs don't hold up the reading of what is typed.
const MOST_WORKERS: usize = 3;
/// Each keystroke cancels a job. One that is about to end is cheaper to wait for than a new worker is to start.
const GRACE: Duration = Duration::from_millis(100);
/// A module's memory never shrinks, so a worker is replaced after a parcel of this size.
const LARGE_PARCEL: usize = 4 << 20;

pub struct Workers {
    script: String,
    ctx: egui::Context,
    queue: RefCell<VecDeque<Parcel>>,
    idle: RefCell<Vec<Worker>>,
    busy: RefCell<Vec<Errand>>,
}

struct Errand {
    worker: Worker,
    parcel: Parcel,
    started: Duration,
    is_large: bool,
}

pub fn now() -> Duration {
    Duration::from_secs_f64(dom::window().performance().expect("a clock").now() / 1000.0)
}

impl Workers {
    pub fn new(script: String, ctx: egui::Context) -> Rc<Self> {
        Rc::new(Self {
            script,
            ctx,
            queue: RefCell::default(),
            idle: RefCell::default(),
            busy: RefCell::default(),
        })
    }

    pub fn send(self: &Rc<Self>, parcel: Parcel) {
        self.queue.borrow_mut().push_back(parcel);
        self.tend();
    }

    /// Ends cancelled work, and starts what is waiting.
    pub fn tend(self: &Rc<Self>) {
        let is_overdue = |errand: &mut Errand| {
            let is_cancelled = errand.parcel.control().is_cancelled();
            if is_cancelled {
                self.ctx.request_repaint_after(GRACE);
            }
            is_cancelled && now() > errand.started + GRACE
        };
        for errand in self.busy.borrow_mut().extract_if(.., is_overdue) {
            errand.worker.terminate();
            errand.parcel.take_reply(Err(Cancelled));
        }
        while self.busy.borrow().len() < MOST_WORKERS
            && let Some(parcel) = self.queue.borrow_mut().pop_front()
        {
            if parcel.control().is_cancelled() {
                parcel.take_reply(Err(Cancelled));
            } else {
                self.start(parcel);
            }
        }
    }

    /// If that fails the parcel is dropped, which the user is told of as a crash.
    fn start(self: &Rc<Self>, parcel: Parcel) -> Option<()> {
        let worker = self.idle.borrow_mut().pop().or_else(|| self.hire().ok())?;
        let packed = parcel.pack();
        let bytes = Uint8Array::from(&packed[..]);
        worker.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).ok()?;
        self.busy.borrow_mut().push(Errand {
            worker,
            parcel,
            started: now(),
            is_large: packed.len() > LARGE_PARCEL,
        });
        Some(())
    }

    fn hire(self: &Rc<Self>) -> Result<Worker, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&self.script, &options)?;
        // Compiled already, so it is neither fetched nor compiled again.
        worker.post_message(&wasm_bindgen::module())?;
        for kind in ["message", "error"] {
            let workers = Rc::clone(self);
            dom::listen(&worker, kind, move |event| {
                event.current_target().inspect(|worker| workers.hear(worker.unchecked_ref(), &event));
            });
        }
        Ok(worker)
    }

    /// `event` has progress or the reply, or says that the worker has failed.
    fn hear(self: &Rc<Self>, worker: &Worker, event: &Event) {
        let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
        let Some(place) = self.busy.borrow().iter().position(|errand| errand.worker == *worker) else {
            return;
        };
        if let Some(share) = data.as_ref().and_then(JsValue::as_f64) {
            #[expect(clippy::cast_possible_truncation, reason = "it was sent as an f32")]
            let _ = self.busy.borrow()[place].parcel.control().report(share as f32);
            return;
        }
        let Errand { worker, parcel, is_large, .. } = self.busy.borrow_mut().swap_remove(place);
        if is_large || data.is_none() {
            worker.terminate();
        } else {
            self.idle.borrow_mut().push(worker);
        }
        if let Some(reply) = data {
            let reply = reply.unchecked_into::<Uint8Array>().to_vec();
            let result = if parcel.control().is_cancelled() { Err(Cancelled) } else { Ok(&reply[..]) };
            parcel.take_reply(result);
        } else if !event.has_type::<ErrorEvent>() {
            // Its script never ran.
            parcel.give_up(message!("worker-not-loaded"));
        }
        self.tend();
        self.ctx.request_repaint();
    }
}
