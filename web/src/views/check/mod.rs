//! Check: the verdict on what a program printed. This file joins the page to the worker.

mod batch;
mod diagnosing;
mod draft;
mod entry;
mod fields;
mod form;
mod gallery;
mod help;
mod help_text;
mod intake;
mod kept_table;
mod kept_text;
mod layout;
mod on_slots;
mod on_slots_text;
mod program;
mod program_panel;
mod program_text;
mod readers;
mod requests;
mod table;
mod task;
mod text;
mod verdict;

pub use task::task_sentence;

use self::program::{Program, ProgramChange};
use crate::browser::dom;
use crate::browser::file_jobs::FileJobs;
use crate::browser::job::WorkerJob;
use crate::browser::storage::BrowserStorage;
use crate::browser::worker::{Channel, Signal};
use crate::link::{Link, View};
use crate::puzzle_api::check::Checking;
use crate::puzzles;
use crate::state::{Action, App, ViewProps};
use batch::Batch;
use draft::Draft;
use entry::Content;
use form::{Field, Form};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use homework::Filter;
use intake::{Arrival, Refusal};
use kept_text::Saving;
use protocol::{Appraisal, Inquiry};
use requests::Pending;
use std::rc::Rc;
use yew::prelude::*;

const VERDICT_ID: &str = "verdict";
/// After a text of more than this, the worker holds memory that is worth giving back.
const LONG_TEXT_BYTES: usize = 4_000_000;
const KEEP_PAUSE_MS: u32 = 20;
const MOST_TABLE_DRAWINGS: usize = 8;

pub struct Check {
    draft: Draft,
    /// The text that a file, an example or a paste took the place of.
    replaced: Option<Draft>,
    /// Set while the text is a program's source.
    program: Option<Program>,
    form: Form,
    filter: Filter,
    page: u32,
    answer: Option<Box<Appraisal>>,
    batch: Batch,
    waiting_when_drawn: usize,
    notice: Option<Notice>,
    pending: Option<Pending>,
    /// The latest inquiry about the box's text. `None` once it is out of date.
    asked: Option<Inquiry>,
    worker_has_text: bool,
    replay_wanted: Option<u32>,
    storage: BrowserStorage,
    is_kept: bool,
    /// Whether the file being opened came with others, for a puzzle that has no table.
    has_more_files: bool,
    /// Storing a long text is slow, so each piece gets a task of its own.
    keep_timer: Option<Timeout>,
    must_focus_verdict: bool,
    /// On a phone the task starts folded away, so that the verdict is in sight.
    is_roomy: bool,
    area: NodeRef,
    send: Callback<Message>,
    channel: Channel,
    runner: Channel,
    /// Judges the text or the output where the puzzle has slots.
    slots_job: WorkerJob,
    decoder: FileJobs,
    _listeners: Vec<EventListener>,
}

enum Notice {
    Refused(String, Refusal),
    NoReplay,
    OneFileOnly,
    WorkerFailed,
}

pub enum Message {
    Typed(String),
    Arrived(Arrival),
    Replace(String),
    Restore,
    Save,
    /// Store this piece of the text.
    Keep(usize),
    ShowLine(u32),
    Set(Field, String),
    /// The same, in answer to a question that then disappears.
    Answer(Field, String),
    Detect,
    List(Filter, u32),
    Replay(u32),
    OpenEntry(u32),
    /// A file's name and text, and its id if it is in the table.
    Opened(String, Option<u32>, Result<String, Refusal>),
    ReadForBatch(Result<String, Refusal>),
    CloseBatch,
    Worker(Signal),
    Program(ProgramChange),
    ApplyFix(String),
    /// From the worker that runs the table's sources.
    Judged(Signal),
    JudgedOnSlots,
}

impl Component for Check {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let (send, area) = (context.link().callback(|message| message), NodeRef::default());
        let is_embedded = context.props().app.link.embed;
        let storage = if is_embedded { BrowserStorage::Off } else { BrowserStorage::Session };
        let kept = kept_text::load(&storage);
        let (mut batch, mut form) = Batch::load(Rc::new(storage));
        match batch.opened.and_then(|id| batch.entry(id)) {
            Some(entry) if kept.is_some() => form = form.with_answers(&entry.answers),
            _ => batch.opened = None,
        }
        let mut check = Self {
            draft: Draft::new(kept.unwrap_or_default()),
            replaced: None,
            program: None,
            form,
            filter: Filter::Faulty,
            page: 0,
            answer: None,
            batch,
            waiting_when_drawn: 0,
            notice: None,
            pending: None,
            asked: None,
            worker_has_text: false,
            replay_wanted: None,
            storage,
            is_kept: true,
            has_more_files: false,
            keep_timer: None,
            must_focus_verdict: false,
            is_roomy: gloo_utils::window().inner_width().ok().and_then(|width| width.as_f64())
                >= Some(860.0),
            _listeners: intake::listen(&area, &send.reform(Message::Arrived)),
            area,
            channel: Channel::new(send.reform(Message::Worker)),
            runner: Channel::new(send.reform(Message::Judged)),
            slots_job: WorkerJob::new(send.reform(|()| Message::JudgedOnSlots)),
            decoder: FileJobs::default(),
            send,
        };
        check.channel.warm_up();
        check.take_linked_task(&context.props().app, None);
        check.follow_source(false);
        check.take_linked_program(&context.props().app);
        check.run_next(&context.props().app);
        check
    }

    fn changed(&mut self, context: &Context<Self>, old: &ViewProps) -> bool {
        let app = &context.props().app;
        self.take_linked_task(app, Some(&old.app));
        self.take_linked_program(app);
        self.run_next(app);
        app.link.view == View::Check || old.app.link.view == View::Check
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let app = &context.props().app;
        let is_progress = matches!(
            message,
            Message::Worker(_)
                | Message::ReadForBatch(_)
                | Message::Keep(_)
                | Message::Judged(_)
                | Message::JudgedOnSlots
                | Message::Program(ProgramChange::Replied | ProgramChange::Diagnosed)
        );
        let is_about_file = is_progress
            && !matches!(message, Message::Program(_))
            && matches!(self.pending, Some(Pending::File(_)));
        if !is_progress {
            self.notice = None;
        }
        match message {
            Message::Typed(shown) => self.typed(app, shown),
            Message::Arrived(arrival) => self.receive(app, arrival),
            Message::Replace(text) => self.replace(app, text),
            Message::Restore => {
                let text = self.replaced.take().unwrap_or_default().text();
                self.replace(app, text);
            }
            Message::ShowLine(line) => self.show_line(line),
            Message::Keep(piece) => {
                self.keep(piece);
                return !self.is_kept;
            }
            Message::Save => self.save(),
            Message::Set(field, value) => self.set(app, field, value),
            Message::Answer(field, value) => {
                self.set(app, field, value);
                self.must_focus_verdict = !self.form.is_bad(field, app.locale);
            }
            Message::Detect => {
                self.form = self.form.task();
                self.batch.answer(&self.form);
            }
            Message::List(filter, page) => {
                self.filter = filter;
                self.page = page;
            }
            Message::Replay(cause) => self.replay_wanted = Some(cause),
            Message::OpenEntry(id) => {
                if let Some(entry) = self.batch.entry(id) {
                    self.open(entry.name.clone(), Some(id), entry.content.clone());
                }
            }
            Message::Opened(name, id, Ok(text)) => {
                self.show_file(app, id, text);
                self.change_program(ProgramChange::Named(name));
                self.notice =
                    std::mem::take(&mut self.has_more_files).then_some(Notice::OneFileOnly);
            }
            Message::Opened(name, _, Err(why)) => self.notice = Some(Notice::Refused(name, why)),
            Message::ReadForBatch(text) => self.check_file(app, text),
            Message::CloseBatch => self.batch.close(),
            Message::Worker(signal) => self.on_signal(app, signal),
            Message::Program(change) => self.change_program(change),
            Message::ApplyFix(source) => self.apply_fix(app, source),
            Message::Judged(signal) => self.on_judged(app, signal),
            Message::JudgedOnSlots => {}
        }
        self.run_next(app);
        !is_about_file || self.is_table_due()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let app = &context.props().app;
        match puzzles::ui(app.link.puzzle).checking() {
            _ if app.link.view != View::Check => Html::default(),
            Checking::ByReader(_) => self.draw(app),
            Checking::Own(draw) => draw(app),
            Checking::OnSlots(pages) => self.draw_on_slots(app, pages),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.must_focus_verdict) {
            dom::focus(gloo_utils::document().get_element_by_id(VERDICT_ID));
        }
    }
}

impl Check {
    fn typed(&mut self, app: &App, shown: String) {
        if draft::is_long(&shown) {
            return self.replace(app, self.draft.unfold(&shown));
        }
        let is_edit = self.draft.is_kept_in(&shown);
        if !is_edit {
            self.start_afresh();
        }
        self.draft.shown = shown;
        self.text_changed(app);
        self.follow_source(is_edit);
        if self.batch.opened.is_some() {
            self.batch.edit(self.draft.text());
        }
    }

    fn receive(&mut self, app: &App, arrival: Arrival) {
        match arrival {
            Arrival::LongPaste([before, mut pasted, after]) => {
                let (before, after) = (self.draft.unfold(&before), self.draft.unfold(&after));
                pasted.reserve_exact(before.len() + after.len());
                pasted.insert_str(0, &before);
                pasted.push_str(&after);
                self.replace(app, pasted);
            }
            Arrival::Files(mut files) => {
                self.has_more_files = files.len() > 1 && app.link.rules().as_slots().is_some();
                if self.has_more_files
                    || (files.len() == 1
                        && (self.batch.is_empty() || app.link.rules().as_slots().is_some()))
                {
                    let (name, content) = files.remove(0);
                    self.open(name, None, content);
                } else {
                    self.batch.add(files);
                }
            }
        }
    }

    fn set(&mut self, app: &App, field: Field, value: String) {
        self.form.set(field, value);
        if field == Field::AnsweredStart {
            self.form.set(Field::StartOneBased, u8::from(app.locale.one_based).to_string());
        }
        self.batch.answer(&self.form);
        self.put_task_in_link(app);
    }

    fn open(&self, name: String, id: Option<u32>, content: Content) {
        intake::read(
            &self.decoder,
            content,
            self.send.reform(move |text| Message::Opened(name.clone(), id, text)),
        );
    }

    fn show_file(&mut self, app: &App, id: Option<u32>, text: String) {
        self.replace(app, text);
        if let Some(entry) = id.and_then(|id| self.batch.entry(id)) {
            self.form = self.form.with_answers(&entry.answers);
            self.batch.opened = id;
            self.must_focus_verdict = true;
        }
    }

    fn replace(&mut self, app: &App, text: String) {
        self.start_afresh();
        self.draft = Draft::new(text);
        self.text_changed(app);
        self.follow_source(false);
    }

    /// Answers that were given for one text would silently misread another.
    fn start_afresh(&mut self) {
        // An example, or a few typed characters, must not push out the student's earlier text.
        if self.draft.shown.len() > 8 && !self.draft.is_example() && self.batch.opened.is_none() {
            self.replaced = Some(self.draft.clone());
        }
        if self.draft.bytes() > LONG_TEXT_BYTES {
            self.renew_worker();
        }
        self.form = self.form.task();
        self.batch.opened = None;
        self.answer = None;
        self.filter = Filter::Faulty;
        self.page = 0;
    }

    fn text_changed(&mut self, app: &App) {
        self.asked = None;
        self.worker_has_text = false;
        self.replay_wanted = None;
        self.keep_timer = None;
        if !app.link.embed && !self.draft.is_example() {
            self.keep(0);
        }
        if self.draft.is_empty() {
            self.answer = None;
        }
    }

    fn keep(&mut self, piece: usize) {
        let saving = kept_text::save(&self.storage, &self.draft, piece);
        self.is_kept = !matches!(saving, Saving::Failed);
        if let Saving::GoesOn = saving {
            let send = self.send.clone();
            self.keep_timer =
                Some(Timeout::new(KEEP_PAUSE_MS, move || send.emit(Message::Keep(piece + 1))));
        }
    }

    /// Drawing the table costs time for every row, so it is not drawn after each file.
    fn is_table_due(&mut self) -> bool {
        let waiting = self.batch.waiting();
        let stride = (self.batch.entries.len() / MOST_TABLE_DRAWINGS).max(1);
        let is_due = waiting == 0 || waiting.abs_diff(self.waiting_when_drawn) >= stride;
        if is_due {
            self.waiting_when_drawn = waiting;
        }
        is_due || self.notice.is_some()
    }
}

fn detour(link: Rc<Link>) -> Action {
    Action::Detour(link, VERDICT_ID.into())
}
