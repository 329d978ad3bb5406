//! Watch, line by line: on the student's own program, or on one of our listings.
//! This file joins the page to the worker.

pub mod listing;
mod panes;
mod sentence;
mod text;
mod transport;
mod variables;

use crate::browser::dom;
use crate::browser::job::WorkerJob;
use crate::link::Link;
use crate::state::{self, App, PlayerCommand, ViewProps};
use crate::views::lecture::{self, Lecture};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use program::{Launch, Marks, Moment, Motion};
use protocol::{ProgramRequest, ProgramTask, Reply, Request};
use solver::engine::{Counters, Target};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Between lines, while it runs by itself.
const LINE_MS: u32 = 600;

pub struct ProgramWatch {
    launch: Rc<Launch>,
    /// Set for a listing.
    marks: Option<Marks>,
    /// Set while it runs by itself.
    timer: Option<Timeout>,
    lecture: Option<Lecture>,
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
    PlayOrPause,
    Tick,
    Lecture(lecture::Input),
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

fn program_of(app: &App) -> (Rc<Launch>, Option<Marks>) {
    if let Some(launch) = &app.link.program {
        return (launch.clone(), None);
    }
    let (launch, marks) = listing::of_search(app);
    (launch.into(), Some(marks))
}

/// A listing's run has a key of its own, since `at` counts the steps of its search.
fn linked_step(link: &Link) -> Target {
    link.line_step.filter(|_step| link.program.is_none()).map_or(link.at, Target::Step)
}

fn motion_to(link: &Link) -> Motion {
    match (linked_step(link), link.at) {
        (Target::Step(0), Target::Step(search_step)) if link.program.is_none() => {
            Motion::SearchStep(search_step)
        }
        (target, _) => Motion::To(step_of(target)),
    }
}

impl Component for ProgramWatch {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let (link, on_key) = (&context.props().app.link, context.link().callback(Message::Key));
        let options = EventListenerOptions::enable_prevent_default();
        let (launch, marks) = program_of(&context.props().app);
        let mut watch = Self {
            launch,
            pane: if marks.is_some() { panes::Pane::Board } else { panes::Pane::Variables },
            marks,
            timer: None,
            lecture: None,
            job: WorkerJob::new(context.link().callback(|()| Message::Replied)),
            moment: None,
            step: 1,
            travelled: None,
            refusal: None,
            breakpoints: Vec::new(),
            linked: linked_step(link),
            _keys: EventListener::new_with_options(
                &gloo_utils::document(),
                "keydown",
                options,
                move |event| on_key.emit(event.clone().unchecked_into()),
            ),
        };
        watch.go(motion_to(link));
        watch
    }

    fn changed(&mut self, context: &Context<Self>, _: &ViewProps) -> bool {
        let app = &context.props().app;
        if program_of(app).0 != self.launch {
            *self = <Self as Component>::create(context);
        } else if std::mem::replace(&mut self.linked, linked_step(&app.link))
            != linked_step(&app.link)
        {
            self.go(motion_to(&app.link));
        }
        while let Some(command) = app.remote.next_command(true) {
            match command {
                PlayerCommand::Step | PlayerCommand::Back => {
                    self.take_step(Stride::Into, command == PlayerCommand::Step)
                }
                PlayerCommand::Seek(target) => self.go(Motion::To(step_of(target))),
                PlayerCommand::Play => self.tick(context),
                PlayerCommand::Pause => self.timer = None,
                PlayerCommand::Speed(_) => {}
            }
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let app = &context.props().app;
        match message {
            Message::Go(motion) => {
                self.timer = None;
                self.go(motion);
            }
            Message::Step { stride, is_forward } => {
                self.timer = None;
                let is_step = is_forward && stride == Stride::Into;
                if self.lecture.as_mut().is_none_or(|lecture| lecture.allows_move(is_step)) {
                    self.take_step(stride, is_forward);
                }
            }
            Message::PlayOrPause if self.timer.is_some() => self.timer = None,
            Message::PlayOrPause | Message::Tick => self.tick(context),
            Message::Lecture(input) => {
                lecture::update(
                    &mut self.lecture,
                    input,
                    &[0, 1],
                    4,
                    context.link().callback(Message::Lecture),
                );
            }
            Message::Key(event)
                if let Some(key) = lecture::key(self.lecture.as_ref(), app, &event) =>
            {
                event.prevent_default();
                context.link().send_message(match key {
                    lecture::Key::Own(input) => Message::Lecture(input),
                    lecture::Key::Step(is_forward) => {
                        Message::Step { stride: Stride::Into, is_forward }
                    }
                });
            }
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
                    context.link().send_message(Message::Step { stride, is_forward });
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
    fn is_under_way(&self) -> bool {
        self.timer.is_some() || self.travelled.is_some()
    }

    fn tick(&mut self, context: &Context<Self>) {
        if let Some(lecture) = &mut self.lecture {
            lecture.allows_move(false);
        }
        self.take_step(Stride::Into, true);
        let tick = context.link().callback(|()| Message::Tick);
        self.timer = Some(Timeout::new(LINE_MS, move || tick.emit(())));
    }

    fn go(&mut self, motion: Motion) {
        let task = match motion {
            Motion::To(step) => {
                let last = self
                    .moment
                    .as_ref()
                    .filter(|moment| moment.is_complete)
                    .map_or(u64::MAX, |moment| moment.reach);
                self.step = step.clamp(1, last.max(1));
                ProgramTask::Show { step: self.step, then: None, marks: self.marks.clone() }
            }
            other => {
                ProgramTask::Show { step: self.step, then: Some(other), marks: self.marks.clone() }
            }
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
                if moment.ending.is_some() || self.breakpoints.contains(&moment.line) {
                    self.timer = None;
                }
                let counters = Counters { step: moment.step, ..Counters::default() };
                app.remote.report.emit(state::Moment {
                    counters,
                    is_playing: self.timer.is_some(),
                    is_at_end: moment.ending.is_some(),
                });
                if std::mem::replace(&mut self.linked, Target::Step(moment.step)) != self.linked {
                    let mut link = Link::clone(&app.link);
                    if self.marks.is_some() {
                        link.line_step = Some(moment.step);
                        link.at = moment.search_step.map_or(link.at, Target::Step);
                    } else {
                        link.at = self.linked;
                    }
                    app.open(link);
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
