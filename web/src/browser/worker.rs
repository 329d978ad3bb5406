//! One web worker: started on first use, restarted when it dies, ended when dropped.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Date, Uint8Array};
use protocol::{Order, Reply, Report, Request};
use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

/// A worker that the system kills fires no event, so silence is the only sign. The wait doubles
/// with each restart, in case the machine is merely slow.
const SILENCE_MS: u32 = 3000;
const MAX_RESTARTS: u32 = 3;
/// A worker that lived this long was sound, and earlier deaths no longer count. An answer proves
/// less: a job can answer and then die in the same way every time.
const SOUND_LIFE_MS: f64 = 120_000.0;

#[wasm_bindgen]
extern "C" {
    /// Set up by `loader.js`.
    #[wasm_bindgen(catch, js_namespace = backtrackLab, js_name = spawnWorker)]
    fn spawn_worker() -> Result<Worker, JsValue>;
    #[wasm_bindgen(catch, js_namespace = backtrackLab, js_name = spawnRunner)]
    fn spawn_runner() -> Result<Worker, JsValue>;
    #[wasm_bindgen(catch, js_namespace = backtrackLab, js_name = spawnFileWorker)]
    fn spawn_file_worker() -> Result<Worker, JsValue>;
    /// An exported activity that has no use for programs leaves their worker out.
    #[wasm_bindgen(js_namespace = backtrackLab, js_name = hasRunner)]
    pub fn has_runner() -> bool;
}

pub enum Signal {
    /// Always about the latest request. `last` is false for a report of progress.
    Reply { reply: Reply, last: bool },
    /// The worker died with its job. Sending again starts a new one.
    Crashed,
    /// Workers keep dying, or cannot start.
    Failed,
}

pub struct Channel(Rc<RefCell<Line>>);

struct Line {
    on_signal: Callback<Signal>,
    running: Option<Running>,
    id: u32,
    /// Requests that the worker is not yet ready for. A later one may build on an earlier one.
    held: Vec<Vec<u8>>,
    watchdog: Option<Timeout>,
    restarts: u32,
}

struct Running {
    worker: Worker,
    is_ready: bool,
    started: f64,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Channel {
    pub fn new(on_signal: Callback<Signal>) -> Self {
        let line =
            Line { on_signal, running: None, id: 0, held: Vec::new(), watchdog: None, restarts: 0 };
        Self(Rc::new(RefCell::new(line)))
    }

    /// Starts the worker ahead of its first job.
    pub fn warm_up(&self) {
        self.0.borrow_mut().running = start(&Rc::downgrade(&self.0), spawn_worker);
    }

    /// Replaces the current job. The first request decides which kind of worker the channel has.
    pub fn send(&self, request: &Request) {
        let this = Rc::downgrade(&self.0);
        let mut line = self.0.borrow_mut();
        if line.running.is_none() {
            if *request == Request::Cancel {
                return;
            }
            let spawn = match request {
                Request::Program(_) | Request::Mark(_) => spawn_runner,
                Request::File(_) => spawn_file_worker,
                _ => spawn_worker,
            };
            line.running = start(&this, spawn);
        }
        line.id += 1;
        let order: Order = (line.id, Cow::Borrowed(request));
        line.held.push(protocol::encode(&order));
        line.flush();
        line.expect_report(&this);
    }
}

impl Line {
    fn flush(&mut self) {
        if let Some(running) = self.running.as_ref().filter(|running| running.is_ready) {
            for bytes in self.held.drain(..) {
                running.worker.post_message(&Uint8Array::from(&bytes[..])).ok();
            }
        }
    }

    fn expect_report(&mut self, this: &Weak<RefCell<Self>>) {
        let wait = if self.running.is_some() { SILENCE_MS << self.restarts } else { 0 };
        let (this, was_loading) = (this.clone(), super::dom::is_loading());
        self.watchdog = Some(Timeout::new(wait, move || on_silence(&this, was_loading)));
    }
}

fn start(this: &Weak<RefCell<Line>>, spawn: fn() -> Result<Worker, JsValue>) -> Option<Running> {
    let worker = spawn().ok()?;
    let (reported, died) = (this.clone(), this.clone());
    let listeners = [
        EventListener::new(&worker, "message", move |event| on_report(&reported, event)),
        EventListener::new(&worker, "error", move |_| on_death(&died)),
    ];
    Some(Running { worker, is_ready: false, started: Date::now(), _listeners: listeners })
}

fn on_report(this: &Weak<RefCell<Line>>, event: &Event) {
    let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
    let (Some(line), Some(report)) = (this.upgrade(), protocol::decode::<Report>(&bytes)) else {
        return;
    };
    let mut line = line.borrow_mut();
    if let Some(running) = &mut line.running {
        running.is_ready = true;
    }
    line.flush();
    let is_current = report.id == line.id;
    if report.busy || !is_current {
        line.expect_report(this);
    } else {
        line.watchdog = None;
    }
    let on_signal = line.on_signal.clone();
    drop(line);
    if let Some(reply) = report.reply
        && is_current
    {
        on_signal.emit(Signal::Reply { reply, last: !report.busy });
    }
}

/// A worker whose code has not arrived yet is silent too.
fn on_silence(this: &Weak<RefCell<Line>>, was_loading: bool) {
    match this.upgrade() {
        Some(line) if was_loading && line.borrow().running.is_some() => {
            line.borrow_mut().expect_report(this)
        }
        _ => on_death(this),
    }
}

fn on_death(this: &Weak<RefCell<Line>>) {
    let Some(line) = this.upgrade() else { return };
    let mut line = line.borrow_mut();
    if line.running.as_ref().is_some_and(|dead| Date::now() - dead.started > SOUND_LIFE_MS) {
        line.restarts = 0;
    }
    line.running = None;
    line.watchdog = None;
    line.held = Vec::new();
    line.restarts = (line.restarts + 1) % (MAX_RESTARTS + 1);
    let signal = if line.restarts == 0 { Signal::Failed } else { Signal::Crashed };
    let on_signal = line.on_signal.clone();
    drop(line);
    on_signal.emit(signal);
}
