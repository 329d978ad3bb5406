//! What the worker is asked, one thing at a time, and what becomes of its replies.

use super::intake::{self, Refusal};
use super::{Check, Message, Notice, detour, link_for};
use crate::browser::worker::Signal;
use crate::link::{Link, View};
use crate::state::App;
use homework::Options;
use protocol::{Inquiry, Reply, Request};
use solver::search::Target;
use std::rc::Rc;
use web_sys::File;

pub enum Ticket {
    /// The text in the box, with the replay that was asked for.
    Own(Option<u32>),
    /// A file of the batch, and the options that it is checked with.
    File(File, Options),
}

impl Check {
    /// The box's own text goes before the files of a batch.
    pub(super) fn run_next(&mut self, app: &App) {
        self.batch.use_options(self.form.shared_options(app.voice));
        let is_stopped = matches!(self.notice, Some(Notice::WorkerFailed));
        if self.ticket.is_some() || is_stopped || app.link.view != View::Check {
            return;
        }
        let inquiry = self.inquiry(app);
        if !self.draft.is_empty()
            && (self.asked.as_ref() != Some(&inquiry) || self.replay_wanted.is_some())
        {
            let text = (!self.worker_has_text).then(|| self.draft.text());
            self.channel.send(&Request::Check(Inquiry {
                text,
                replay: self.replay_wanted,
                ..inquiry.clone()
            }));
            (self.ticket, self.asked, self.worker_has_text) =
                (Some(Ticket::Own(self.replay_wanted)), Some(inquiry), true);
        } else if let Some((file, options)) = self.batch.next() {
            intake::read(file.clone(), self.send.reform(Message::ReadForBatch));
            self.ticket = Some(Ticket::File(file, options));
        }
    }

    fn inquiry(&self, app: &App) -> Inquiry {
        Inquiry {
            options: self.form.options(app.voice),
            filter: self.filter,
            page: self.page,
            ..Inquiry::default()
        }
    }

    pub(super) fn check_file(&mut self, text: Result<String, Refusal>) {
        let Some(Ticket::File(file, options)) = &self.ticket else { return };
        match text {
            Ok(text) => {
                self.worker_has_text = false;
                let inquiry =
                    Inquiry { text: Some(text), options: options.clone(), ..Inquiry::default() };
                self.channel.send(&Request::Check(inquiry));
            }
            Err(refusal) => {
                self.batch.settle(file, options, Err(refusal));
                self.ticket = None;
            }
        }
    }

    pub(super) fn hear(&mut self, app: &App, signal: Signal) {
        match (signal, self.ticket.take()) {
            (
                Signal::Reply { reply: Reply::Checked(answer), .. },
                Some(Ticket::File(file, options)),
            ) => {
                self.batch.settle(&file, &options, Ok(answer.report));
            }
            // The text has changed since this was asked.
            (Signal::Reply { .. }, _) if self.asked.is_none() => {}
            (
                Signal::Reply { reply: Reply::Checked(mut answer), .. },
                Some(Ticket::Own(replay)),
            ) => {
                match answer.replay.take() {
                    Some(replay) => watch(app, replay),
                    None if replay.is_some() => self.notice = Some(Notice::NoReplay),
                    None => {}
                }
                self.batch.mirror(&answer.report);
                self.replay_wanted.take_if(|_| replay.is_some());
                self.answer = Some(answer);
            }
            (Signal::Reply { .. }, _) => {}
            (Signal::Crashed, _) => (self.asked, self.worker_has_text) = (None, false),
            (Signal::Failed, _) => {
                (self.asked, self.worker_has_text, self.answer) = (None, false, None);
                self.notice = Some(Notice::WorkerFailed);
            }
        }
    }
}

fn watch(app: &App, replay: homework::Replay) {
    let link = Link {
        view: View::Watch,
        versus: None,
        at: Target::Step(replay.wrong_step.unwrap_or(0)),
        ..link_for(app, replay.puzzle(), replay.recording.size)
    };
    app.dispatch.emit(detour(Rc::new(Link { replay: Some(Rc::new(replay)), ..link })));
}
