//! Watch, on the student's own program. This file joins the page to the worker.

mod panes;
mod text;
mod transport;
mod variables;

use crate::browser::dom;
use crate::browser::job::WorkerJob;
use crate::link::Link;
use crate::state::{self, App, PlayerCommand, ViewProps};
use gloo_events::{EventListener, EventListenerOptions};
use program::{Launch, Moment, Motion};
use protocol::{ProgramRequest, ProgramTask, Reply, Request};
use solver::engine::{Counters, Target};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::prelude::*;

pub struct ProgramWatch {
    launch: Rc<Launch>,
    job: WorkerJob,
    moment: Option<Rc<Moment>>,
    /// The step that the next move starts from, so that quick presses all count.
    step: u64,
    /// While a long move is under way, the steps run so far.
    travelled: Option<u64>,
    /// Why the program cannot be stepped through at all.
    refusal: Option<program::Ending>,
    breakpoints: Vec<u32>,
    pane: panes::Pane,
    /// The step that the link was last given or read for.
    linked: Target,
    _keys: EventListener,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stride {
    Into,
    Over,
    Out,
    /// To a breakpoint, or else to the end.
    Run,
}

pub enum Message {
    Go(Motion),
    Step { stride: Stride, is_forward: bool },
    Break(u32),
    Pane(panes::Pane),
    Key(KeyboardEvent),
    Replied,
}

fn step_of(target: Target) -> u64 {
    match target {
        Target::Step(step) => step.max(1),
        Target::End => u64::MAX,
        _ => 1,
    }
}

impl Component for ProgramWatch {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let (link, on_key) = (&context.props().app.link, context.link().callback(Message::Key));
        let options = EventListenerOptions::enable_prevent_default();
        let mut watch = Self {
            launch: link
                .program
                .clone()
                .unwrap_or_else(|| Launch::new("", program::Language::Python, "").into()),
            job: WorkerJob::new(context.link().callback(|()| Message::Replied)),
            moment: None,
            step: 1,
            travelled: None,
            refusal: None,
            breakpoints: Vec::new(),
            pane: panes::Pane::Variables,
            linked: link.at,
            _keys: EventListener::new_with_options(
                &gloo_utils::document(),
                "keydown",
                options,
                move |event| on_key.emit(event.clone().unchecked_into()),
            ),
        };
        watch.go(Motion::To(step_of(link.at)));
        watch
    }

    fn changed(&mut self, context: &Context<Self>, _: &ViewProps) -> bool {
        let app = &context.props().app;
        if app.link.program.as_ref() != Some(&self.launch) {
            *self = <Self as Component>::create(context);
        } else if std::mem::replace(&mut self.linked, app.link.at) != app.link.at {
            self.go(Motion::To(step_of(app.link.at)));
        }
        while let Some(command) = app.remote.next_command(true) {
            match command {
                PlayerCommand::Step | PlayerCommand::Back => {
                    self.take_step(Stride::Into, command == PlayerCommand::Step)
                }
                PlayerCommand::Seek(target) => self.go(Motion::To(step_of(target))),
                PlayerCommand::Play | PlayerCommand::Pause | PlayerCommand::Speed(_) => {}
            }
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let app = &context.props().app;
        match message {
            Message::Go(motion) => self.go(motion),
            Message::Step { stride, is_forward } => self.take_step(stride, is_forward),
            Message::Break(line) if self.breakpoints.contains(&line) => {
                self.breakpoints.retain(|&other| other != line)
            }
            Message::Break(line) => self.breakpoints.push(line),
            Message::Pane(pane) => self.pane = pane,
            Message::Key(event) => {
                if let Some((stride, is_forward)) =
                    stride_of_key(&event).filter(|_stride| app.settings.shortcuts != Some(false))
                {
                    event.prevent_default();
                    self.take_step(stride, is_forward);
                }
                return false;
            }
            Message::Replied => self.take_reply(app),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.draw(&context.props().app, &context.link().callback(|message| message))
    }
}

impl ProgramWatch {
    fn go(&mut self, motion: Motion) {
        let task = match motion {
            Motion::To(step) => {
                let last = self
                    .moment
                    .as_ref()
                    .filter(|moment| moment.is_complete)
                    .map_or(u64::MAX, |moment| moment.reach);
                self.step = step.clamp(1, last.max(1));
                ProgramTask::Show { step: self.step, then: None }
            }
            other => ProgramTask::Show { step: self.step, then: Some(other) },
        };
        // The same motion from the same step may be asked for again.
        self.job.ask(None);
        self.job.ask(Some(Request::Program(
            ProgramRequest { launch: (*self.launch).clone(), task }.into(),
        )));
    }

    fn take_step(&mut self, stride: Stride, is_forward: bool) {
        let Some(moment) = self.moment.clone() else { return };
        // A long move has not got anywhere yet.
        if self.travelled.is_some() {
            self.step = moment.step;
        }
        let until =
            |depth: u32| Motion::Until { is_forward, depth, lines: self.breakpoints.clone() };
        self.go(match stride {
            Stride::Into if is_forward => Motion::To(self.step.saturating_add(1)),
            Stride::Into => Motion::To(self.step - 1),
            Stride::Over => until(moment.depth),
            Stride::Out => until(moment.depth - 1),
            Stride::Run if self.breakpoints.is_empty() => {
                Motion::To(if is_forward { u64::MAX } else { 1 })
            }
            Stride::Run => until(0),
        });
    }

    fn take_reply(&mut self, app: &App) {
        match self.job.job().reply.as_deref() {
            Some(Reply::Travelling(steps)) => self.travelled = Some(*steps),
            Some(Reply::Ran(outcome, _)) => self.refusal = outcome.ending.clone(),
            Some(Reply::Stepped(moment)) => {
                self.step = moment.step;
                self.travelled = None;
                self.moment = Some(Rc::new((**moment).clone()));
                let counters = Counters { step: moment.step, ..Counters::default() };
                app.remote.report.emit(state::Moment {
                    counters,
                    is_playing: false,
                    is_at_end: moment.ending.is_some(),
                });
                if std::mem::replace(&mut self.linked, Target::Step(moment.step)) != self.linked {
                    app.open(Link { at: self.linked, ..Link::clone(&app.link) });
                }
            }
            _ => {}
        }
    }
}

fn stride_of_key(event: &KeyboardEvent) -> Option<(Stride, bool)> {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || dom::closest(event, "input,select,textarea,dialog").is_some() {
        return None;
    }
    Some(match event.key().as_str() {
        "ArrowRight" => (Stride::Into, true),
        "ArrowLeft" => (Stride::Into, false),
        "o" | "O" => (Stride::Over, !event.shift_key()),
        "u" | "U" => (Stride::Out, !event.shift_key()),
        "]" | "End" => (Stride::Run, true),
        "[" | "Home" => (Stride::Run, false),
        _ => return None,
    })
}
