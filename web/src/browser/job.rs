//! A hook that keeps one request answered.

use super::worker::{Channel, Signal};
use protocol::{Reply, Request};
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

/// Runs `request` in a worker of the component's own, again whenever it changes, and again if the
/// worker dies. `None` cancels.
#[hook]
pub fn use_job(request: Option<Request>) -> Job {
    let shared: Rc<RefCell<Slot>> = use_mut_ref(Slot::default);
    let redraw = use_force_update();
    let mut slot = shared.borrow_mut();
    if slot.channel.is_none() {
        let weak = Rc::downgrade(&shared);
        slot.channel = Some(Channel::new(Callback::from(move |signal| {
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
            redraw.force_update();
        })));
    }
    if slot.request != request {
        (slot.request, slot.job) = (request, Job::default());
        slot.send();
    }
    slot.job.clone()
}
