//! Runs the current job in slices, and decides when the page hears of it.

use crate::check_session::CheckSession;
use crate::jobs::{self, Job, Work};
use crate::player::Player;
use protocol::{Command, Inquiry, Reply, Report, Request};
use std::cell::RefCell;
use worker::{Handles, PROGRESS_MS, SLICE_MS};

/// How long a frame waits for a seek to arrive. One sent on the way would cost a round trip.
const RETRACE_MS: f64 = 24.0;

#[derive(Default)]
pub(crate) struct Handler {
    id: u32,
    task: Task,
    homework: CheckSession,
    reported_at: Option<f64>,
}

#[derive(Default)]
enum Task {
    #[default]
    None,
    Cancelled,
    Job(Box<dyn Job>),
    /// Kept in case the next request can build on it.
    Finished(Box<dyn Job>),
    Check(Inquiry),
    Watch {
        player: Player,
        owes_frame: bool,
    },
}

impl Handles for Handler {
    fn receive(&mut self, id: u32, request: Request) {
        self.id = id;
        self.reported_at = None;
        self.task = match (request, std::mem::take(&mut self.task)) {
            (Request::Watch { command: Command::Open { setups, at }, may_index }, _) => {
                let mut player = Player::open(&setups, at);
                player.may_index = may_index;
                Task::Watch { player, owes_frame: true }
            }
            (Request::Watch { command, may_index }, Task::Watch { mut player, .. }) => {
                player.may_index = may_index;
                if let Command::Go { lead, motion } = command {
                    player.go(lead, motion);
                }
                Task::Watch { player, owes_frame: true }
            }
            (Request::NewText { bytes }, _) => {
                self.homework.start_text(bytes);
                Task::Cancelled
            }
            (Request::MoreText(piece), _) => {
                self.homework.add_text(&piece);
                Task::Cancelled
            }
            (Request::Check(inquiry), _) => Task::Check(inquiry),
            (request, Task::Job(mut job) | Task::Finished(mut job)) => {
                if job.take_on(&request) {
                    Task::Job(job)
                } else {
                    drop(job);
                    jobs::start(request).map_or(Task::Cancelled, Task::Job)
                }
            }
            (request, _) => jobs::start(request).map_or(Task::Cancelled, Task::Job),
        };
    }

    fn run_slice(&mut self, now: &dyn Fn() -> f64, send: &mut dyn FnMut(Report)) -> bool {
        let started = now();
        // A clock that was set back also ends the slice.
        let has_time = || (started..started + SLICE_MS).contains(&now());
        let id = self.id;
        let mut send = |reply, busy| send(Report { id, reply, busy });
        match &mut self.task {
            Task::None | Task::Finished(_) => return false,
            Task::Cancelled => send(None, false),
            // A check is not sliced, since the page waits for it. It only shows that it is alive.
            Task::Check(inquiry) => {
                let mut sign_of_life = |_| send(None, true);
                let pulse = RefCell::new(worker::pulse(id, now, &mut sign_of_life));
                let appraisal =
                    self.homework.answer(std::mem::take(inquiry), &|| pulse.borrow_mut()());
                drop(pulse);
                send(Some(Reply::Checked(Box::new(appraisal))), false);
            }
            Task::Watch { player, owes_frame } => {
                while player.is_moving() && has_time() {
                    player.travel();
                }
                let asked = *self.reported_at.get_or_insert(started);
                let waits = player.is_retracing() && (asked..asked + RETRACE_MS).contains(&now());
                if !waits && std::mem::take(owes_frame) {
                    send(Some(Reply::Frame(player.frame())), false);
                }
                while player.is_indexing() && has_time() {
                    player.index_ahead();
                }
                return player.is_moving() || player.is_indexing();
            }
            Task::Job(job) => loop {
                match job.work() {
                    Work::Done(reply) => break send(Some(reply), false),
                    Work::More if has_time() => {}
                    Work::More => {
                        let since = *self.reported_at.get_or_insert(started);
                        if !(since..since + PROGRESS_MS).contains(&now()) {
                            self.reported_at = None;
                            send(job.progress(), true);
                        }
                        return true;
                    }
                }
            },
        }
        if let Task::Job(job) = std::mem::take(&mut self.task) {
            self.task = Task::Finished(job);
        }
        false
    }
}

#[cfg(test)]
#[path = "handler_tests.rs"]
mod tests;
