//! Asks for the diagnosis of a program that has come to rest, and keeps how much of it the student has asked to see.

use super::Message;
use super::program::ProgramChange;
use crate::browser::job::WorkerJob;
use crate::link::Help;
use homework::Options;
use program::diagnosis::{Diagnosis, Standing};
use program::{Launch, Outcome};
use protocol::{ProgramRequest, ProgramTask, Reply, Request};
use yew::Callback;

pub struct Diagnosing {
    pub(super) stage: Help,
    pub(super) found: Diagnosis,
    pub(super) state: State,
    /// The options, and whether an edit is wanted.
    asked: Option<(Options, bool)>,
    job: WorkerJob,
    on_reply: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Idle,
    Busy,
    Done,
    /// By the student, or because its worker failed.
    Cancelled,
}

impl Diagnosing {
    pub(super) fn new(send: &Callback<Message>) -> Self {
        let on_reply = send.reform(|()| Message::Program(ProgramChange::Diagnosed));
        Self {
            stage: Help::Result,
            found: Diagnosis::default(),
            state: State::Idle,
            asked: None,
            job: WorkerJob::new(on_reply.clone()),
            on_reply,
        }
    }

    pub(super) fn forget(&mut self) {
        self.stop(State::Idle);
        self.stage = Help::Result;
        self.found = Diagnosis::default();
        self.asked = None;
    }

    /// A busy worker hears nothing, so it is replaced.
    pub(super) fn stop(&mut self, state: State) {
        if self.state == State::Busy {
            self.job = WorkerJob::new(self.on_reply.clone());
        }
        self.job.ask(None);
        self.state = state;
    }

    /// The search for an edit takes seconds, so it waits until the student has asked for help.
    pub(super) fn follow(
        &mut self,
        launch: &Launch,
        outcome: &Outcome,
        options: &Options,
        last_stage: Help,
    ) {
        let wants_edit = self.stage > Help::Result
            && (last_stage >= Help::Line || self.found.standing == Standing::Doubtful);
        if self.asked.as_ref().is_some_and(|asked| asked.0 == *options && (asked.1 || !wants_edit))
        {
            return;
        }
        if self.asked.as_ref().is_some_and(|asked| asked.0 != *options) {
            self.found = Diagnosis::default();
        }
        self.stop(State::Busy);
        self.asked = Some((options.clone(), wants_edit));
        let task = ProgramTask::Diagnose {
            outcome: outcome.clone().into(),
            options: options.clone(),
            wants_edit,
        };
        self.job
            .ask(Some(Request::Program(ProgramRequest { launch: launch.clone(), task }.into())));
    }

    pub(super) fn take_reply(&mut self) {
        let job = self.job.job();
        if let Some(Reply::Diagnosed(found)) = job.reply.as_deref() {
            self.found = (**found).clone();
        }
        if job.is_done || job.has_failed {
            self.state = if job.is_done { State::Done } else { State::Cancelled };
        }
    }
}
