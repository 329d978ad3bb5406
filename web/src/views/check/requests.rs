//! What the worker is asked, one thing at a time, and what becomes of its replies.

use super::batch::Turn;
use super::entry::Outcome;
use super::intake::{self, Refusal};
use super::program::Program;
use super::readers::link_for;
use super::{Check, Message, Notice, detour};
use crate::browser::worker::{Channel, Signal, has_runner};
use crate::link::{Link, View};
use crate::state::App;
use homework::Options;
use program::{Language, Launch};
use protocol::{Appraisal, Inquiry, ProgramRequest, ProgramTask, Reply, Request};
use solver::engine::Target;
use std::rc::Rc;

/// A text goes to the worker in pieces of at most this many bytes.
const PIECE_BYTES: usize = 1 << 18;

/// What the worker is doing. It gets one thing at a time, so fast typing builds no queue.
#[derive(Clone, Copy)]
pub enum Pending {
    /// The text in the box, with the replay that was asked for.
    Own(Option<u32>),
    File(Turn),
}

impl Check {
    /// The box's own text goes before the files of a batch.
    pub(super) fn run_next(&mut self, app: &App) {
        if app.link.view != View::Check {
            return;
        }
        let task = self.form.task().options(app.locale, &app.link);
        let input = self.input_for_files(&Options::default());
        if task.board.is_none() {
            self.batch.use_task(&self.form, &task, &input, app.locale);
        }
        if let Some(program) = &mut self.program {
            let options = program.options(self.form.options(app.locale, &app.link));
            program.follow_diagnosis(&options, app.link.activity.help);
        }
        if let Some(task) = task.board {
            return self.ask_about_slots(task);
        }
        if self.pending.is_some() || matches!(self.notice, Some(Notice::WorkerFailed)) {
            return;
        }
        let options = self.form.options(app.locale, &app.link);
        let printed = self.program.as_ref().map(Program::answer);
        let inquiry = Inquiry {
            options: self
                .program
                .as_ref()
                .map_or(options.clone(), |program| program.options(options)),
            filter: self.filter,
            page: self.page,
            replay: None,
        };
        let is_new = self.asked.as_ref() != Some(&inquiry) || self.replay_wanted.is_some();
        if is_new && !self.draft.is_empty() && printed != Some(None) {
            if !self.worker_has_text {
                send_text(
                    &self.channel,
                    &printed.flatten().map_or(self.draft.parts(), |text| [text, "", ""]),
                );
            }
            let replay = self.replay_wanted;
            self.channel.send(&Request::Check(Inquiry { replay, ..inquiry.clone() }));
            self.pending = Some(Pending::Own(replay));
            self.asked = Some(inquiry);
            self.worker_has_text = true;
        } else if let Some((turn, content)) = self.batch.next() {
            self.pending = Some(Pending::File(turn));
            intake::read(&self.decoder, content, self.send.reform(Message::ReadForBatch));
        }
    }

    pub(super) fn check_file(&mut self, app: &App, text: Result<String, Refusal>) {
        let Some(Pending::File(turn)) = self.pending.take() else { return };
        self.batch.recognise(turn.id, text.as_deref().map_err(|&why| why));
        let Some(entry) = self.batch.entry(turn.id) else { return };
        match text {
            Ok(text) => {
                let options = self.form.with_answers(&entry.answers).options(app.locale, &app.link);
                if program::is_source(&text) && has_runner() {
                    let language = Language::of_file_name(&entry.name)
                        .unwrap_or_else(|| Language::detect(&text));
                    let mut launch = Launch::new(&text, language, &self.input_for_files(&options));
                    launch.size = options.size.map_or(launch.size, |size| size.rows);
                    self.runner.send(&Request::Program(
                        ProgramRequest { launch, task: ProgramTask::Judge(options) }.into(),
                    ));
                    self.pending = Some(Pending::File(turn));
                    return;
                }
                send_text(&self.channel, &[&text]);
                self.channel.send(&Request::Check(Inquiry { options, ..Inquiry::default() }));
                self.pending = Some(Pending::File(turn));
                self.worker_has_text = false;
            }
            Err(why) => self.batch.settle(turn, app.locale, Outcome::Refused(why)),
        }
    }

    pub(super) fn on_signal(&mut self, app: &App, signal: Signal) {
        let pending = self.pending.take();
        match signal {
            Signal::Reply { reply: Reply::Checked(answer), .. } => match pending {
                Some(Pending::File(turn)) => {
                    self.batch.settle(turn, app.locale, Outcome::Output(&answer.report))
                }
                // With nothing asked, the text has changed since.
                Some(Pending::Own(replay)) if self.asked.is_some() => {
                    self.show(app, answer, replay)
                }
                _ => {}
            },
            Signal::Reply { .. } => {}
            Signal::Crashed => {
                self.asked = None;
                self.worker_has_text = false;
            }
            Signal::Failed => {
                self.asked = None;
                self.worker_has_text = false;
                self.answer = None;
                self.notice = Some(Notice::WorkerFailed);
            }
        }
    }

    pub(super) fn on_judged(&mut self, app: &App, signal: Signal) {
        let Some(Pending::File(turn)) =
            self.pending.take_if(|pending| matches!(pending, Pending::File(_)))
        else {
            return;
        };
        match signal {
            Signal::Reply { reply: Reply::Judged(verdict), .. } => {
                self.batch.settle(turn, app.locale, Outcome::Program(&verdict))
            }
            Signal::Failed => self.batch.settle(turn, app.locale, Outcome::NotRun),
            Signal::Reply { .. } | Signal::Crashed => {}
        }
    }

    /// Wasm memory never shrinks, so only a new worker gives back what a long text took.
    pub(super) fn renew_worker(&mut self) {
        if !matches!(self.pending, Some(Pending::File(_))) {
            self.channel = Channel::new(self.send.reform(Message::Worker));
            self.channel.warm_up();
            self.pending = None;
        }
    }

    fn show(&mut self, app: &App, mut answer: Box<Appraisal>, asked_replay: Option<u32>) {
        if asked_replay.is_some() {
            self.replay_wanted = None;
            match answer.replay.take() {
                Some(replay) => watch(app, replay),
                None => self.notice = Some(Notice::NoReplay),
            }
        }
        self.answer = Some(answer);
    }
}

fn send_text(channel: &Channel, parts: &[&str]) {
    channel.send(&Request::NewText { bytes: parts.iter().map(|part| part.len()).sum() });
    for &part in parts {
        let mut rest = part;
        while !rest.is_empty() {
            let (piece, after) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
            channel.send(&Request::MoreText(piece.to_owned()));
            rest = after;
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
