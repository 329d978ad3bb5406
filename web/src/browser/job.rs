//! Keeps one request answered.

use super::worker::{Channel, Signal};
use protocol::{Answer, Query, Reply, Request};
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Default)]
pub struct Job {
    /// The latest reply to the current request, and never to an earlier one.
    pub reply: Option<Rc<Reply>>,
    pub is_done: bool,
    /// No worker could finish it.
    pub has_failed: bool,
}

impl Job {
    /// The answer to a puzzle's own question.
    pub fn decoded<T: DeserializeOwned>(&self) -> Option<T> {
        match self.reply.as_deref() {
            Some(Reply::Puzzle(answer)) => answer.decode(),
            _ => None,
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        match self.reply.as_deref() {
            Some(Reply::Solutions(answer)) => Some(answer),
            _ => None,
        }
    }
}

/// A worker of one's own, which takes up its request again if it dies.
pub struct WorkerJob(Rc<RefCell<Slot>>);

#[derive(Default)]
struct Slot {
    request: Option<Request>,
    job: Job,
    channel: Option<Channel>,
}

impl Slot {
    fn send(&self) {
        if let Some(channel) = &self.channel {
            channel.send(self.request.as_ref().unwrap_or(&Request::Cancel));
        }
    }
}

impl WorkerJob {
    pub fn new(on_change: Callback<()>) -> Self {
        let shared = Rc::<RefCell<Slot>>::default();
        let weak = Rc::downgrade(&shared);
        shared.borrow_mut().channel = Some(Channel::new(Callback::from(move |signal| {
            let Some(shared) = weak.upgrade() else { return };
            let mut slot = shared.borrow_mut();
            match signal {
                Signal::Reply { reply, last } => {
                    slot.job =
                        Job { reply: Some(Rc::new(reply)), is_done: last, has_failed: false };
                }
                Signal::Crashed if slot.job.is_done => {}
                Signal::Crashed => slot.send(),
                Signal::Failed => slot.job.has_failed = true,
            }
            drop(slot);
            on_change.emit(());
        })));
        Self(shared)
    }

    /// Asking again for the same changes nothing. `None` cancels.
    pub fn ask(&self, request: Option<Request>) {
        let mut slot = self.0.borrow_mut();
        if slot.request != request {
            // A finished job is left with its worker, since a later request may build on it.
            let is_at_rest = slot.job.is_done && request.is_none();
            slot.request = request;
            slot.job = Job::default();
            if !is_at_rest {
                slot.send();
            }
        }
    }

    pub fn query(&self, query: Option<Query>) {
        self.ask(query.map(Request::Solutions));
    }

    pub fn job(&self) -> Job {
        self.0.borrow().job.clone()
    }
}

/// Runs `request` in the component's own [`WorkerJob`].
#[hook]
pub fn use_job(request: Option<Request>) -> Job {
    let redraw = use_force_update();
    let worker_job = use_ref(|| WorkerJob::new(Callback::from(move |()| redraw.force_update())));
    worker_job.ask(request);
    worker_job.job()
}
