//! Check, when its text is a program: it is run, and what it prints is judged.

use super::diagnosing::{Diagnosing, State};
use super::{Check, Message};
use crate::browser::job::WorkerJob;
use crate::browser::storage::Storage;
use crate::browser::{dom, worker};
use crate::components::editor::{self, Library};
use crate::link::{Help, Link, View};
use crate::state::App;
use ::program::{Ending, Language, Launch, Outcome};
use gloo_timers::callback::Timeout;
use homework::{Clues, Options};
use protocol::{ProgramRequest, ProgramTask, Reply, Request};
use yew::Callback;

/// In the tab's own storage, like the text itself.
const KEPT_INPUT: &str = "backtrack-lab:check-input:v1";
pub(super) const INPUT_ID: &str = "program-input";
/// A program runs again once typing has paused for this long.
const TYPING_PAUSE_MS: u32 = 500;
/// The first verdict comes sooner if the editor is not unpacked at the same time.
const EDITOR_DELAY_MS: u32 = 400;
/// After this a program is called slow. Each "Keep running" gives it `MORE_SECONDS`.
const FIRST_SECONDS: u32 = 5;
pub(super) const MORE_SECONDS: u32 = 30;

pub struct Program {
    pub(super) launch: Launch,
    /// Whether the language was named, and so is not guessed again at each edit.
    is_language_fixed: bool,
    /// What the run may take in all: as much as was granted, or nothing once it is stopped.
    seconds: u32,
    granted: u32,
    /// How far the run of `launch` has come.
    pub(super) outcome: Option<Outcome>,
    /// Whether it has ended, or has had its time.
    pub(super) is_at_rest: bool,
    pub(super) has_failed: bool,
    /// These keep their controls on show while the next run starts.
    pub(super) reads_input: bool,
    pub(super) is_bare_class: bool,
    answer: Option<String>,
    clues: Clues,
    pub(super) diagnosing: Diagnosing,
    /// The source as it was, while the latest change to it is an edit of ours.
    pub(super) before_fix: Option<String>,
    /// The line that the student has asked to be shown.
    pub(super) pointed: Option<u32>,
    pub(super) library: Option<Library>,
    pub(super) focus_count: u32,
    job: WorkerJob,
    pause: Option<Timeout>,
    _editor_delay: Timeout,
}

pub enum ProgramChange {
    Language(Language),
    /// The text came from a file of this name.
    Named(String),
    Input(String),
    EndInput,
    Size(u16),
    RunOn,
    Stop,
    KeepRunning,
    ShowLine(u32),
    Help(Help),
    CancelHelp,
    Diagnosed,
    PauseOver,
    Replied,
    EditorLoaded(Library),
}

impl Program {
    fn new(input: &str, send: &Callback<Message>) -> Self {
        let diagnosing = Diagnosing::new(send);
        let send = send.reform(Message::Program);
        let on_load = send.reform(ProgramChange::EditorLoaded);
        let editor_delay = Timeout::new(EDITOR_DELAY_MS, move || editor::load(on_load));
        Self {
            launch: Launch { waits_for_input: true, ..Launch::new("", Language::Python, input) },
            is_language_fixed: false,
            seconds: FIRST_SECONDS,
            granted: FIRST_SECONDS,
            outcome: None,
            is_at_rest: false,
            has_failed: false,
            reads_input: false,
            is_bare_class: false,
            answer: None,
            clues: Clues::default(),
            diagnosing,
            before_fix: None,
            pointed: None,
            library: None,
            focus_count: 0,
            job: WorkerJob::new(send.reform(|()| ProgramChange::Replied)),
            pause: None,
            _editor_delay: editor_delay,
        }
    }

    pub(super) fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    pub(super) fn options(&self, options: Options) -> Options {
        Options { clues: self.clues, ..options }
    }

    pub(super) fn follow_diagnosis(&mut self, options: &Options, last_stage: Help) {
        let is_waiting = matches!(self.ending(), Some(Ending::NeedsInput { .. }));
        if let Some(outcome) = self.outcome.as_ref().filter(|_outcome| {
            self.is_at_rest && !self.has_failed && !is_waiting && !self.launch.runs_on
        }) {
            self.diagnosing.follow(&self.launch, outcome, options, last_stage);
        }
    }

    pub(super) fn ending(&self) -> Option<&Ending> {
        self.outcome.as_ref()?.ending.as_ref()
    }

    pub(super) fn line(&self) -> Option<u32> {
        self.ending()?.line()
    }

    pub(super) fn is_running(&self) -> bool {
        !self.is_at_rest
    }

    fn give_time(&mut self, seconds: u32) {
        self.seconds = seconds;
        self.ask();
    }

    fn ask(&mut self) {
        self.pause = None;
        self.diagnosing.forget();
        self.is_at_rest = false;
        let request = ProgramRequest {
            launch: self.launch.clone(),
            task: ProgramTask::Run { seconds: self.seconds },
        };
        self.job.ask(Some(Request::Program(request.into())));
    }

    fn take_reply(&mut self) {
        let job = self.job.job();
        self.has_failed = job.has_failed;
        self.is_at_rest = job.is_done || job.has_failed;
        if let Some(Reply::Ran(outcome, clues)) = job.reply.as_deref() {
            self.clues = *clues;
            self.answer = outcome.answer();
            // A source that would not compile says nothing about its input.
            if outcome.steps > 0 && (job.is_done || outcome.has_read_input) {
                self.reads_input = outcome.has_read_input;
                self.is_bare_class = outcome.is_bare_class;
            }
            self.outcome = Some((**outcome).clone());
        }
    }
}

impl Check {
    /// Called when the text has changed. An edit that breaks a program leaves it a program.
    pub(super) fn follow_source(&mut self, is_edit: bool) {
        let is_source = ::program::is_source(&self.draft.shown)
            || (is_edit && self.program.is_some() && !self.draft.is_empty());
        if !is_source || !worker::has_runner() {
            if self.program.take().is_some() && self.is_typing() {
                dom::focus_soon(super::layout::BOX_ID.to_owned());
            }
            return;
        }
        let is_edit = is_edit && self.program.is_some();
        let program = self.program.get_or_insert_with(|| {
            Program::new(&self.storage.get(KEPT_INPUT).unwrap_or_default(), &self.send)
        });
        program.launch.source = self.draft.text();
        program.launch.runs_on = false;
        program.before_fix = None;
        program.is_language_fixed &= is_edit;
        if !program.is_language_fixed {
            program.launch.language = Language::detect(&program.launch.source);
        }
        self.run_again(is_edit);
    }

    pub(super) fn apply_fix(&mut self, app: &App, source: String) {
        let before = self.draft.shown.clone();
        self.typed(app, source);
        self.run_again(false);
        if let Some(program) = &mut self.program {
            program.before_fix = Some(before);
        }
    }

    /// What the table's sources read: the input that was last typed, or else the task's size.
    pub(super) fn input_for_files(&self, options: &Options) -> String {
        let typed = self
            .program
            .as_ref()
            .map(|program| program.launch.input.clone())
            .or(self.storage.get(KEPT_INPUT));
        typed
            .filter(|input| !input.trim().is_empty())
            .or(options.size.map(|size| size.rows.to_string()))
            .unwrap_or_default()
    }

    fn is_typing(&self) -> bool {
        dom::find(&gloo_utils::body(), ".output :is(textarea, [contenteditable]):focus").is_some()
    }

    /// A program in the link goes into the editor, and out of the link, so that a reload keeps the edits.
    pub(super) fn take_linked_program(&mut self, app: &App) {
        let (Some(linked), View::Check) = (&app.link.program, app.link.view) else { return };
        if self.program.as_ref().is_none_or(|program| program.launch != **linked) {
            self.replace(app, linked.source.clone());
            let program = self.program.get_or_insert_with(|| Program::new("", &self.send));
            program.launch = Launch { source: self.draft.text(), ..(**linked).clone() };
            program.is_language_fixed = true;
            self.run_again(false);
        }
        app.open(Link { program: None, ..Link::clone(&app.link) });
    }

    /// Whatever was said of the run before no longer holds.
    fn run_again(&mut self, after_pause: bool) {
        let Some(program) = &mut self.program else { return };
        self.answer = None;
        self.asked = None;
        self.worker_has_text = false;
        self.storage.set(KEPT_INPUT, &program.launch.input);
        program.diagnosing.forget();
        program.pointed = None;
        program.outcome = None;
        program.answer = None;
        program.is_at_rest = false;
        program.seconds = FIRST_SECONDS;
        program.granted = FIRST_SECONDS;
        program.job.ask(None);
        if after_pause {
            let send = self.send.clone();
            program.pause = Some(Timeout::new(TYPING_PAUSE_MS, move || {
                send.emit(Message::Program(ProgramChange::PauseOver))
            }));
        } else {
            program.ask();
        }
    }

    pub(super) fn change_program(&mut self, change: ProgramChange) {
        let is_typing = self.is_typing();
        let Some(program) = &mut self.program else { return };
        let after_pause = matches!(change, ProgramChange::Input(_));
        match change {
            ProgramChange::Language(language) => {
                program.launch.language = language;
                program.is_language_fixed = true;
            }
            ProgramChange::Named(name) => {
                let Some(language) = Language::of_file_name(&name) else { return };
                return self.change_program(ProgramChange::Language(language));
            }
            ProgramChange::Input(input) => {
                program.launch.input = input;
                program.launch.waits_for_input = true;
            }
            ProgramChange::EndInput => program.launch.waits_for_input = false,
            ProgramChange::Size(size) => program.launch.size = size,
            ProgramChange::RunOn => program.launch.runs_on = true,
            ProgramChange::Stop => return program.give_time(0),
            ProgramChange::KeepRunning => {
                program.granted += MORE_SECONDS;
                return program.give_time(program.granted);
            }
            ProgramChange::PauseOver => return program.ask(),
            ProgramChange::Replied if program.pause.is_some() => return,
            ProgramChange::Replied => return program.take_reply(),
            ProgramChange::Help(stage) => {
                program.diagnosing.stage = stage;
                return;
            }
            ProgramChange::CancelHelp => return program.diagnosing.stop(State::Cancelled),
            ProgramChange::Diagnosed => return program.diagnosing.take_reply(),
            ProgramChange::ShowLine(line) => {
                program.pointed = Some(line);
                program.focus_count += 1;
                return;
            }
            ProgramChange::EditorLoaded(library) => {
                program.focus_count += u32::from(is_typing);
                program.library = Some(library);
                return;
            }
        }
        self.run_again(after_pause);
    }
}
