//! Watch: a debugger for any search, forward and back. This file joins the page to the worker.

mod animation;
mod breakpoints;
mod code;
mod commands;
mod compare;
mod layout;
mod more;
mod on_board;
mod playback;
mod range;
mod replay;
mod shortcuts;
mod stack;
mod stage;
pub mod text;
mod timeline;
mod toolbar;
mod transport;
mod tree;
mod turns;

pub use on_board::ProgramOnBoard;
pub use stack::{CALLS_AT_A_TIME, stack};
pub use text::pane as pane_name;
pub use toolbar::{choices, counters};
pub use tree::Tree;

use crate::browser::dom;
use crate::browser::sight::Sight;
use crate::browser::worker::{Channel, Signal};
use crate::link::{Link, Lock, Pane};
use crate::puzzle_api::watch::Extras;
use crate::puzzles;
use crate::state::{App, ViewProps};
use crate::views::lecture::{self, Lecture};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_utils::document;
use messages::Locale;
use playback::{Control, Playback};
use protocol::{Command, Reply, Request};
use solver::Square;
use solver::engine::{Breakpoints, StepKind, Target};
use solver::puzzle_api::Algo;
use solver::puzzles::{Puzzle, Setup};
use std::rc::Rc;
use turns::Turns;
use wasm_bindgen::JsCast;
use yew::prelude::*;

pub struct Watch {
    playback: Playback,
    /// The searches that the link names, and those that the playback's lanes belong to. The old
    /// ones stay on show until the first frame of the new, so that nothing flickers.
    wanted: Vec<Track>,
    shown: Vec<Track>,
    /// Whether the student has moved since the link was last told the step.
    has_moved: bool,
    has_failed: bool,
    turns: Turns,
    /// On a narrow screen. `None` gives the board all the room.
    pane: Option<Pane>,
    lecture: Option<Lecture>,
    calls_shown: usize,
    shows_heat: bool,
    shows_more: bool,
    /// The line of the flag under the pointer.
    pointed: Option<[Square; 2]>,
    send: Senders,
    channel: Channel,
    sight: Sight,
    frame: Option<AnimationFrame>,
    _keys: EventListener,
}

#[derive(Clone, PartialEq)]
struct Track {
    puzzle: Puzzle,
    algo: Algo,
    setup: Rc<Setup>,
    replay: Option<Rc<homework::Replay>>,
}

/// Made once, so that a pane whose data is unchanged is not redrawn.
struct Senders {
    control: Callback<Control>,
    seek: Callback<u64>,
    pick: Callback<Square>,
    break_on: Callback<StepKind>,
    edit: Callback<String>,
    line_by_line: Callback<()>,
    set_breakpoints: Callback<Breakpoints>,
    language: Callback<listings::Language>,
}

pub enum Message {
    Control(Control),
    Key(KeyboardEvent),
    Tick(f64),
    Worker(Signal),
    Pick(Square),
    BreakOn(StepKind),
    /// Open this listing in the editor.
    Edit(String),
    SetBreakpoints(Breakpoints),
    ShowMore(bool),
    /// The page has come into sight, or gone out of it.
    Sight,
    Language(listings::Language),
    Show(Option<Pane>),
    Lecture(lecture::Input),
    LineByLine,
    ShowCalls(usize),
    Heat(bool),
    Point(Option<[Square; 2]>),
}

/// The parts that a puzzle adds, whatever its algorithm.
pub fn extras(locale: Locale, puzzle: Puzzle) -> Extras {
    puzzles::ui(puzzle).extras(locale, puzzle.rules().default_algo())
}

fn tracks(link: &Link) -> Vec<Track> {
    let search =
        |algo, setup| Track { puzzle: link.puzzle, algo, setup: Rc::new(setup), replay: None };
    let rival = link.versus.map(|algo| search(algo, link.rival_setup(algo)));
    let Some(replay) = &link.replay else {
        return std::iter::once(search(link.algo, link.setup(link.algo))).chain(rival).collect();
    };
    let own = Track {
        puzzle: link.puzzle,
        algo: link.algo,
        setup: Rc::new(replay.setup()),
        replay: Some(replay.clone()),
    };
    std::iter::once(own).chain(rival.filter(|_track| replay.seen.is_some())).collect()
}

impl Component for Watch {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let scope = context.link();
        let on_key = scope.callback(Message::Key);
        let options = EventListenerOptions::enable_prevent_default();
        let keys = EventListener::new_with_options(&document(), "keydown", options, move |event| {
            event.dyn_ref::<KeyboardEvent>().into_iter().for_each(|key| on_key.emit(key.clone()));
        });
        let control = scope.callback(Message::Control);
        let mut watch = Self {
            playback: Playback::default(),
            wanted: Vec::new(),
            shown: Vec::new(),
            has_moved: false,
            has_failed: false,
            turns: Turns::default(),
            pane: layout::first_pane(&context.props().app.link),
            lecture: None,
            calls_shown: stack::CALLS_IN_VIEW,
            shows_heat: false,
            shows_more: false,
            pointed: None,
            send: Senders {
                seek: control.reform(|step| Control::Seek(Target::Step(step))),
                control,
                pick: scope.callback(Message::Pick),
                line_by_line: scope.callback(|()| Message::LineByLine),
                edit: scope.callback(Message::Edit),
                break_on: scope.callback(Message::BreakOn),
                set_breakpoints: scope.callback(Message::SetBreakpoints),
                language: scope.callback(Message::Language),
            },
            channel: Channel::new(scope.callback(Message::Worker)),
            sight: Sight::new(scope.callback(|()| Message::Sight)),
            frame: None,
            _keys: keys,
        };
        watch.open(&context.props().app.link);
        watch.take_commands(&context.props().app.remote);
        watch
    }

    fn changed(&mut self, context: &Context<Self>, old: &ViewProps) -> bool {
        let app = &context.props().app;
        if app.link.board_name() != old.app.link.board_name() {
            self.calls_shown = stack::CALLS_IN_VIEW;
            self.pointed = None;
        }
        if tracks(&app.link) != self.wanted || app.link.activity.steps != self.playback.steps {
            self.open(&app.link);
        } else if app.visit != old.app.visit {
            self.control(Control::Seek(app.link.at));
            self.has_moved = false;
        }
        if app.link.breakpoints != self.playback.breakpoints {
            self.control(Control::Breakpoints(app.link.breakpoints.clone()));
        }
        self.share_passing_step(app);
        self.take_commands(&app.remote);
        self.keep_ticking(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let app = &context.props().app;
        let redraws = match &message {
            Message::Tick(_) | Message::Key(_) | Message::Sight => false,
            // A move is drawn when its frame comes.
            Message::Control(Control::PlayOrPause | Control::Speed(_)) => true,
            Message::Control(_) => self.lecture.is_some(),
            _ => true,
        };
        match message {
            Message::Control(control) => {
                let is_step = control == Control::Step;
                if self.lecture.as_mut().is_none_or(|lecture| lecture.allows_move(is_step)) {
                    self.control(control);
                }
            }
            Message::Lecture(input) => {
                let (count, send) =
                    (self.lecture_pane_count(&app.link), context.link().callback(Message::Lecture));
                let usual: &[usize] = if count > 1 { &[0, count - 1] } else { &[0] };
                lecture::update(&mut self.lecture, input, usual, count, send);
            }
            Message::LineByLine => {
                let at = Target::Step(self.playback.position());
                app.open(Link { at, line_step: Some(0), ..Link::clone(&app.link) });
            }
            Message::Key(event)
                if let Some(key) = lecture::key(self.lecture.as_ref(), app, &event) =>
            {
                event.prevent_default();
                context.link().send_message(match key {
                    lecture::Key::Own(input) => Message::Lecture(input),
                    lecture::Key::Step(true) => Message::Control(Control::Step),
                    lecture::Key::Step(false) => Message::Control(Control::Back),
                });
            }
            Message::Key(event) if event.key() == "Escape" => {
                context.link().send_message(Message::ShowMore(false))
            }
            Message::Key(event) => {
                let control = shortcuts::control_for(&event, self.playback.speed);
                if let Some(control) = control
                    && app.settings.shortcuts.unwrap_or(true)
                {
                    event.prevent_default();
                    self.send.control.emit(control);
                }
            }
            Message::Tick(now) => {
                self.frame = None;
                let command = self.playback.tick(now);
                self.command(command);
            }
            Message::Worker(signal) => self.receive(app, signal),
            Message::Pick(square) if self.picks_start(&app.link) => app.choose_start().emit(square),
            Message::Pick(_) if !app.link.allows(Lock::Options) => {}
            Message::Pick(square) => {
                let mut set = app.link.breakpoints.clone();
                breakpoints::toggle(&mut set.squares, square);
                set_breakpoints(app, set);
            }
            Message::BreakOn(kind) => {
                let mut set = app.link.breakpoints.clone();
                breakpoints::toggle(&mut set.kinds, kind);
                set_breakpoints(app, set);
            }
            Message::SetBreakpoints(set) => set_breakpoints(app, set),
            Message::ShowMore(is_open) => self.shows_more = is_open,
            Message::Sight if self.has_failed => {}
            Message::Sight => self.command(Some(Command::Peek)),
            Message::Edit(source) => code::edit_and_run(app, &source),
            Message::Language(language) => app.prefer(|settings| &mut settings.code).emit(language),
            Message::Show(pane) => self.pane = pane,
            Message::ShowCalls(most) => self.calls_shown = most,
            Message::Heat(is_on) => self.shows_heat = is_on,
            Message::Point(line) => self.pointed = line,
        }
        self.share_passing_step(app);
        self.keep_ticking(context);
        redraws
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.draw(&context.props().app, context.link())
    }

    fn destroy(&mut self, context: &Context<Self>) {
        context.props().app.remote.passing_step.set(None);
    }
}

fn set_breakpoints(app: &App, breakpoints: Breakpoints) {
    // Space is the next key that a student presses, and must play, not press this control again.
    dom::release_pointer_focus();
    app.open(Link { breakpoints, ..app.live_link() });
}

impl Watch {
    fn open(&mut self, link: &Link) {
        self.wanted = tracks(link);
        self.has_moved = false;
        self.has_failed = false;
        self.playback.breakpoints = link.breakpoints.clone();
        self.playback.steps = link.activity.steps.clone();
        let command = self.playback.open(&self.setups(), link.at);
        self.command(Some(command));
    }

    fn keep_ticking(&mut self, context: &Context<Self>) {
        if self.frame.is_none() && self.playback.wants_ticks() && !self.has_failed {
            let tick = context.link().callback(Message::Tick);
            self.frame = Some(request_animation_frame(move |now| tick.emit(now)));
        }
    }

    fn setups(&self) -> Vec<Rc<Setup>> {
        self.wanted.iter().map(|track| track.setup.clone()).collect()
    }

    fn control(&mut self, control: Control) {
        // Until the first frame, a move would be worked out from the old search or from nothing.
        let is_relative = !matches!(
            control,
            Control::Seek(_)
                | Control::Speed(_)
                | Control::PlayOrPause
                | Control::Step
                | Control::Breakpoints(_)
        );
        if self.has_failed || (is_relative && self.shown != self.wanted) {
            return;
        }
        let command = self.playback.control(control);
        self.has_moved |= command.is_some() || self.playback.is_playing;
        self.command(command);
    }

    fn share_passing_step(&self, app: &App) {
        let is_ahead_of_link = self.has_moved && self.shown == self.wanted;
        app.remote.passing_step.set(is_ahead_of_link.then(|| self.playback.position()));
    }

    fn command(&self, command: Option<Command>) {
        if let Some(command) = command {
            self.channel.send(&Request::Watch { command, may_index: self.sight.is_seen() });
        }
    }

    fn receive(&mut self, app: &App, signal: Signal) {
        match signal {
            Signal::Reply { reply: Reply::Frame(frame), .. } => {
                if self.shown != self.wanted {
                    self.shown = self.wanted.clone();
                    self.playback.lanes.clear();
                }
                let previous = match &self.playback.lanes[..] {
                    [lane] => Some(lane.snapshot.clone()),
                    _ => None,
                };
                let command = self.playback.receive(frame);
                self.turns.pass(if self.playback.is_blur() { previous } else { None });
                self.command(command);
                self.report(&app.remote);
                self.take_commands(&app.remote);
                let is_settled = !self.playback.is_playing && !self.playback.is_travelling();
                if is_settled && std::mem::take(&mut self.has_moved) {
                    app.open(Link {
                        at: Target::Step(self.playback.position()),
                        ..Link::clone(&app.link)
                    });
                }
            }
            Signal::Reply { .. } => {}
            Signal::Crashed => {
                let command = self.playback.reopen(&self.setups());
                self.command(Some(command));
            }
            Signal::Failed => {
                self.has_failed = true;
                self.playback.is_playing = false;
            }
        }
    }

    /// Before a path's first step, picking a square may choose its start. Later, or with the
    /// breakpoints on show, it sets one.
    fn picks_start(&self, link: &Link) -> bool {
        let has_no_path = self.wanted.iter().all(|track| track.setup.fixed().is_empty());
        extras(Locale::default(), link.puzzle).pick_start.is_some()
            && link.allows(Lock::Board)
            && link.replay.is_none()
            && has_no_path
            && !self.shows_more
            && self.playback.position() == 0
    }
}
