//! Joins the browser's messages to a handler. Every worker starts here.

use js_sys::{Date, Uint8Array};
use protocol::{Order, Report, Request};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

/// The longest that a new request waits.
pub const SLICE_MS: f64 = 12.0;
pub const PROGRESS_MS: f64 = 100.0;

pub trait Handles {
    fn receive(&mut self, id: u32, request: Request);
    /// True when there is more to do.
    fn run_slice(&mut self, now: &dyn Fn() -> f64, send: &mut dyn FnMut(Report)) -> bool;
}

/// For work that is done in one piece. Called often, it sends a sign of life now and then.
pub fn pulse<'a>(
    id: u32,
    now: &'a dyn Fn() -> f64,
    send: &'a mut dyn FnMut(Report),
) -> impl FnMut() + 'a {
    let mut sent_at = now();
    move || {
        if !(sent_at..sent_at + PROGRESS_MS).contains(&now()) {
            sent_at = now();
            send(Report { id, reply: None, busy: true });
        }
    }
}

struct Shell {
    scope: DedicatedWorkerGlobalScope,
    handler: RefCell<Box<dyn Handles>>,
    /// A message to oneself lets requests in between slices, without a timer's 4 ms delay.
    wake: MessagePort,
    wake_pending: Cell<bool>,
}

pub fn serve(handler: Box<dyn Handles>) {
    let channel = MessageChannel::new().unwrap_throw();
    let shell = Rc::new(Shell {
        scope: js_sys::global().unchecked_into(),
        handler: RefCell::new(handler),
        wake: channel.port1(),
        wake_pending: Cell::new(false),
    });

    let woken = shell.clone();
    let on_wake = Closure::<dyn Fn(MessageEvent)>::new(move |_| {
        woken.wake_pending.set(false);
        woken.run_slice();
    });
    channel.port2().set_onmessage(Some(on_wake.into_js_value().unchecked_ref()));

    let asked = shell.clone();
    let on_request = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let bytes = Uint8Array::new(&event.data()).to_vec();
        if let Some((id, request)) = protocol::decode::<Order>(&bytes) {
            drop(bytes);
            asked.handler.borrow_mut().receive(id, request.into_owned());
            asked.run_slice();
        }
    });
    shell.scope.set_onmessage(Some(on_request.into_js_value().unchecked_ref()));
    shell.post(&Report { id: 0, reply: None, busy: false });
}

impl Shell {
    fn run_slice(&self) {
        let more =
            self.handler.borrow_mut().run_slice(&Date::now, &mut |report| self.post(&report));
        if more && !self.wake_pending.replace(true) {
            self.wake.post_message(&JsValue::NULL).unwrap_throw();
        }
    }

    fn post(&self, report: &Report) {
        self.scope.post_message(&Uint8Array::from(&protocol::encode(report)[..])).unwrap_throw();
    }
}
