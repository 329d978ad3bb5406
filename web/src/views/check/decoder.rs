//! Has a worker turn files into text, one file at a time.

use super::{Channel, Rc};
use crate::browser::worker::Signal;
use js_sys::Uint8Array;
use protocol::{Reply, Request};
use std::cell::RefCell;
use std::collections::VecDeque;
use yew::prelude::*;

/// A file goes to the worker in pieces of this many bytes, since a message is copied on its way.
const PIECE_BYTES: u32 = 1 << 18;
/// After a larger file the worker is ended, to give its memory back.
const LARGE_FILE_BYTES: u32 = 4_000_000;

#[derive(Clone, Default)]
pub struct Decoder(Rc<RefCell<Queue>>);

#[derive(Default)]
struct Queue {
    channel: Option<Channel>,
    /// The first is with the worker.
    files: VecDeque<(Uint8Array, Callback<Option<String>>)>,
}

impl Decoder {
    /// `done` gets `None` if no worker could do it.
    pub fn decode(&self, bytes: Uint8Array, done: Callback<Option<String>>) {
        self.0.borrow_mut().files.push_back((bytes, done));
        if self.0.borrow().files.len() == 1 {
            self.send_first();
        }
    }

    fn send_first(&self) {
        let Queue { channel, files } = &mut *self.0.borrow_mut();
        let Some((bytes, _)) = files.front() else { return };
        let this = Rc::downgrade(&self.0);
        let channel = channel.get_or_insert_with(|| {
            Channel::new(Callback::from(move |signal| {
                if let Some(queue) = this.upgrade() {
                    Self(queue).on_signal(signal);
                }
            }))
        });
        for start in (0..bytes.length()).step_by(PIECE_BYTES as usize) {
            channel.send(&Request::FileBytes(bytes.subarray(start, start + PIECE_BYTES).to_vec()));
        }
        channel.send(&Request::DecodeFile);
    }

    fn on_signal(&self, signal: Signal) {
        let text = match signal {
            Signal::Reply { reply: Reply::Text(text), .. } => Some(text),
            Signal::Reply { .. } | Signal::Failed => None,
            Signal::Crashed => return self.send_first(),
        };
        let Some((bytes, done)) = self.0.borrow_mut().files.pop_front() else { return };
        if bytes.length() > LARGE_FILE_BYTES {
            self.0.borrow_mut().channel = None;
        }
        self.send_first();
        done.emit(text);
    }
}
