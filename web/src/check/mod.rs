//! Check: the verdict on what a program printed. This file joins the page to the worker.

mod batch;
mod draft;
mod fields;
mod form;
mod gallery;
mod intake;
mod layout;
mod text;
mod tickets;
mod verdict;

use crate::browser::dom;
use crate::browser::worker::{Channel, Signal};
use crate::link::{Link, Puzzle, View};
use crate::state::{Action, App, ViewProps};
use batch::Batch;
use draft::Draft;
use form::{Field, Form};
use gloo_events::EventListener;
use homework::Filter;
use intake::{Arrival, Refusal};
use protocol::{Appraisal, Inquiry};
use std::rc::Rc;
use tickets::Ticket;
use web_sys::File;
use yew::prelude::*;

const VERDICT_ID: &str = "verdict";

pub struct Check {
    draft: Draft,
    /// The text that a file, an example or a paste took the place of.
    replaced: Option<Draft>,
    form: Form,
    filter: Filter,
    page: u32,
    answer: Option<Box<Appraisal>>,
    batch: Batch,
    notice: Option<Notice>,
    /// What the worker is doing. It gets one ticket at a time, so fast typing builds no queue.
    ticket: Option<Ticket>,
    /// The latest inquiry about the box's text, without the text. `None` once it is out of date.
    asked: Option<Inquiry>,
    worker_has_text: bool,
    replay_wanted: Option<u32>,
    is_kept: bool,
    /// Storing a long text is slow, so it waits until the worker has been given its copy.
    must_keep: bool,
    must_focus_verdict: bool,
    /// On a phone the task starts folded away, so that the verdict is in sight.
    is_roomy: bool,
    area: NodeRef,
    send: Callback<Message>,
    channel: Channel,
    _listeners: Vec<EventListener>,
}

enum Notice {
    Refused(String, Refusal),
    NoReplay,
    WorkerFailed,
}

pub enum Message {
    Typed(String),
    Arrived(Arrival),
    Replace(String),
    Restore,
    Save,
    ShowLine(u32),
    Set(Field, String),
    /// The same, in answer to a question that then disappears.
    Answer(Field, String),
    Detect,
    List(Filter, u32),
    Replay(u32),
    Open(File),
    Opened(File, Result<String, Refusal>),
    ReadForBatch(Result<String, Refusal>),
    CloseBatch,
    Worker(Signal),
}

impl Component for Check {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let (send, area) = (context.link().callback(|message| message), NodeRef::default());
        let kept = intake::kept_text().filter(|_| !context.props().app.link.embed);
        let mut check = Self {
            draft: Draft::new(kept.unwrap_or_default()),
            replaced: None,
            form: Form::default(),
            filter: Filter::Faulty,
            page: 0,
            answer: None,
            batch: Batch::default(),
            notice: None,
            ticket: None,
            asked: None,
            worker_has_text: false,
            replay_wanted: None,
            is_kept: true,
            must_keep: false,
            must_focus_verdict: false,
            is_roomy: gloo_utils::window().inner_width().ok().and_then(|width| width.as_f64())
                >= Some(860.0),
            _listeners: intake::listen(&area, &send.reform(Message::Arrived)),
            area,
            channel: Channel::new(send.reform(Message::Worker)),
            send,
        };
        check.channel.warm_up();
        check.run_next(&context.props().app);
        check
    }

    fn changed(&mut self, context: &Context<Self>, old: &ViewProps) -> bool {
        let app = &context.props().app;
        self.run_next(app);
        app.link.view == View::Check || old.app.link.view == View::Check
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let app = &context.props().app;
        if !matches!(message, Message::Worker(_) | Message::ReadForBatch(_)) {
            self.notice = None;
        }
        match message {
            Message::Typed(shown) if draft::is_long(&shown) => {
                self.replace(app, self.draft.unfold(&shown))
            }
            Message::Typed(shown) => {
                if !self.draft.is_kept_in(&shown) {
                    self.start_afresh();
                }
                self.draft.shown = shown;
                self.text_changed(app);
            }
            Message::Arrived(Arrival::LongPaste([before, pasted, after])) => self.replace(
                app,
                [self.draft.unfold(&before), pasted, self.draft.unfold(&after)].concat(),
            ),
            Message::Arrived(Arrival::Files(mut files))
                if files.len() == 1 && self.batch.is_empty() =>
            {
                self.open(files.remove(0))
            }
            Message::Arrived(Arrival::Files(files)) => self.batch.add(files),
            Message::Replace(text) => self.replace(app, text),
            Message::Restore => {
                let text = self.replaced.take().unwrap_or_default().text();
                self.replace(app, text);
            }
            Message::ShowLine(line) => self.show_line(line),
            Message::Save => self.save(),
            Message::Set(field, value) => self.form.set(field, value),
            Message::Answer(field, value) => {
                self.form.set(field, value);
                self.must_focus_verdict = !self.form.is_bad(field, app.voice);
            }
            Message::Detect => self.form.clear_from(Field::Puzzle),
            Message::List(filter, page) => (self.filter, self.page) = (filter, page),
            Message::Replay(cause) => self.replay_wanted = Some(cause),
            Message::Open(file) => self.open(file),
            Message::Opened(file, Ok(text)) => {
                self.replace(app, text);
                self.must_focus_verdict = !self.batch.is_empty();
                self.batch.opened = Some(file);
            }
            Message::Opened(file, Err(why)) => {
                self.notice = Some(Notice::Refused(file.name(), why))
            }
            Message::ReadForBatch(text) => self.check_file(text),
            Message::CloseBatch => self.batch = Batch::default(),
            Message::Worker(signal) => self.hear(app, signal),
        }
        self.run_next(app);
        if std::mem::take(&mut self.must_keep) {
            self.is_kept = intake::keep(&self.draft.text());
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let app = &context.props().app;
        if app.link.view == View::Check { self.draw(app) } else { Html::default() }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.must_focus_verdict) {
            dom::focus(gloo_utils::document().get_element_by_id(VERDICT_ID));
        }
    }
}

impl Check {
    fn open(&self, file: File) {
        intake::read(
            file.clone(),
            self.send.reform(move |text| Message::Opened(file.clone(), text)),
        );
    }

    fn replace(&mut self, app: &App, text: String) {
        self.start_afresh();
        self.draft = Draft::new(text);
        self.text_changed(app);
    }

    /// Choices that were made for one text would silently misread another.
    fn start_afresh(&mut self) {
        // An example, or a few typed characters, must not push out the student's earlier text.
        if self.draft.shown.len() > 8 && !self.draft.is_example() && self.batch.opened.is_none() {
            self.replaced = Some(self.draft.clone());
        }
        self.form.clear_from(if self.batch.is_empty() { Field::Puzzle } else { Field::Shape });
        (self.answer, self.filter, self.page) = (None, Filter::Faulty, 0);
    }

    fn text_changed(&mut self, app: &App) {
        (self.asked, self.worker_has_text, self.batch.opened) = (None, false, None);
        self.replay_wanted = None;
        self.must_keep = !app.link.embed && !self.draft.is_example();
        self.answer.take_if(|_| self.draft.is_empty());
    }
}

/// The link of a board that is not the student's own in Play.
fn link_for(app: &App, puzzle: homework::Puzzle, size: solver::Size) -> Link {
    let puzzle = if puzzle == homework::Puzzle::Knight { Puzzle::Knight } else { Puzzle::Queens };
    app.link.on_board(puzzle, size)
}

fn detour(link: Rc<Link>) -> Action {
    Action::Detour(link, VERDICT_ID.into())
}
