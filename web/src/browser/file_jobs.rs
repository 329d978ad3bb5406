//! Has a worker read or write files, one at a time.

use super::worker::{Channel, Signal};
use js_sys::Uint8Array;
use protocol::{FileRequest, Reply, Request};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use yew::prelude::*;

/// A file goes to the worker in pieces of this many bytes, since a message is copied on its way.
const PIECE_BYTES: u32 = 1 << 18;
/// After a larger file the worker is ended, to give its memory back.
const LARGE_FILE_BYTES: u32 = 4_000_000;

#[derive(Clone, Default)]
pub struct FileJobs(Rc<RefCell<Queue>>);

#[derive(Default)]
struct Queue {
    channel: Option<Channel>,
    /// The first is with the worker.
    jobs: VecDeque<Job>,
}

struct Job {
    bytes: Uint8Array,
    request: FileRequest,
    done: Callback<Option<Reply>>,
}

impl FileJobs {
    /// `done` gets `None` if no worker could do it.
    pub fn ask(
        &self,
        bytes: Option<Uint8Array>,
        request: FileRequest,
        done: Callback<Option<Reply>>,
    ) {
        let bytes = bytes.unwrap_or_else(|| Uint8Array::new_with_length(0));
        self.0.borrow_mut().jobs.push_back(Job { bytes, request, done });
        if self.0.borrow().jobs.len() == 1 {
            self.send_first();
        }
    }

    pub fn decode(&self, bytes: Uint8Array, done: Callback<Option<String>>) {
        let text = |reply| match reply {
            Some(Reply::Text(text)) => Some(text),
            _ => None,
        };
        self.ask(Some(bytes), FileRequest::Decode, done.reform(text));
    }

    /// Drops every job, and tells nobody.
    pub fn cancel(&self) {
        *self.0.borrow_mut() = Queue::default();
    }

    fn send_first(&self) {
        let Queue { channel, jobs } = &mut *self.0.borrow_mut();
        let Some(Job { bytes, request, .. }) = jobs.front() else { return };
        let this = Rc::downgrade(&self.0);
        let channel = channel.get_or_insert_with(|| {
            Channel::new(Callback::from(move |signal| {
                if let Some(queue) = this.upgrade() {
                    Self(queue).on_signal(signal);
                }
            }))
        });
        for start in (0..bytes.length()).step_by(PIECE_BYTES as usize) {
            channel.send(&Request::File(FileRequest::Bytes(
                bytes.subarray(start, start + PIECE_BYTES).to_vec(),
            )));
        }
        channel.send(&Request::File(request.clone()));
    }

    fn on_signal(&self, signal: Signal) {
        let reply = match signal {
            Signal::Reply { reply, .. } => Some(reply),
            Signal::Failed => None,
            Signal::Crashed => return self.send_first(),
        };
        let Some(job) = self.0.borrow_mut().jobs.pop_front() else { return };
        if job.bytes.length() > LARGE_FILE_BYTES {
            self.0.borrow_mut().channel = None;
        }
        self.send_first();
        job.done.emit(reply);
    }
}
