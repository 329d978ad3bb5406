//! The marks table. This file joins its parts: files come in, are marked, and are shown.

mod insights;
mod intake;
mod ledger;
mod marker;
mod opening;
mod table;
mod text;
mod top;
mod work;

pub use opening::{in_marks, open_exported, remember};

use crate::browser::file_jobs::FileJobs;
use crate::browser::incoming::{self, Files};
use crate::browser::storage::BrowserStorage;
use crate::browser::{dom, files};
use crate::link::{Link, View};
use crate::state::{App, Store, ViewProps};
use assignment::{Correction, Submission, Trouble};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use intake::Intake;
use ledger::Ledger;
use marker::Marker;
use messages::marks as say;
use protocol::{FileRequest, Reply};
use table::{Column, Filter, Showing};
use yew::prelude::*;

/// Drawing costs time for every row, so progress is not drawn more often than this.
const REDRAW_MS: u32 = 250;

pub struct MarksView {
    /// `None` until an assignment is open.
    ledger: Option<Ledger>,
    intake: Intake,
    marker: Marker,
    /// What is typed in the box for codes.
    pasted: String,
    showing: Showing,
    /// The id of the row whose work is on show, and the question.
    opened: Option<(String, usize)>,
    notice: Option<Notice>,
    is_clearing: bool,
    redraw: Option<Timeout>,
    saving: FileJobs,
    send: Callback<Message>,
    _drops: [EventListener; 2],
}

#[derive(Clone)]
enum Notice {
    NoAssignment,
    NoCode,
    Folder,
    Roster(Trouble),
    Added { new: usize, known: usize },
    Cancelled { unread: usize },
    Saved,
    NotSaved,
}

pub enum Message {
    Files(Files),
    /// A lone HTML file, and the assignment in it if it has one.
    Page(Files, Option<Box<Link>>),
    Read(Vec<Submission>),
    Typed(String),
    AddTyped,
    TypedRead(Option<Reply>),
    Roster(String),
    RosterFile(Files),
    RosterRead(Option<Reply>),
    Marked,
    Redraw,
    Cancel,
    Resume,
    Sort(Column),
    Filter(Filter),
    Search(String),
    ShowMore,
    Open(Option<(String, usize)>),
    Correct(String, Box<dyn FnOnce(&mut Correction)>),
    Count(String),
    SaveCsv,
    SaveXlsx,
    XlsxMade(Option<Reply>),
    AskToClear(bool),
    Clear,
}

impl Component for MarksView {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let mut view = Self {
            ledger: None,
            intake: Intake::new(send.reform(Message::Read)),
            marker: Marker::new(send.reform(|()| Message::Marked)),
            pasted: String::new(),
            showing: Showing::default(),
            opened: None,
            notice: None,
            is_clearing: false,
            redraw: None,
            saving: FileJobs::default(),
            _drops: incoming::listen_for_drops(".marks", &send.reform(Message::Files)),
            send,
        };
        view.follow(&context.props().app);
        view
    }

    fn changed(&mut self, context: &Context<Self>, _: &ViewProps) -> bool {
        self.follow(&context.props().app);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let is_progress = matches!(message, Message::Read(_) | Message::Marked);
        if !is_progress && !matches!(message, Message::Redraw) {
            self.notice = None;
        }
        match message {
            Message::Files(files) => self.receive(files),
            Message::Page(_, Some(link)) => {
                context.props().app.open(opening::in_marks(&context.props().app.link, &link))
            }
            Message::Page(files, None) => self.add_files(files),
            Message::Typed(text) => self.pasted = text,
            Message::Sort(column) => self.showing.sort_by(column),
            Message::Filter(filter) => self.showing.filter = filter,
            Message::Search(text) => self.showing.search = text,
            Message::ShowMore => self.showing.pages += 1,
            Message::Open(opened) => self.open_row(opened),
            Message::AskToClear(is_asking) => self.is_clearing = is_asking,
            message => self.change_ledger(&context.props().app, message),
        }
        if !is_progress || !self.is_busy() {
            self.redraw = None;
            return true;
        }
        let send = self.send.clone();
        self.redraw
            .get_or_insert_with(|| Timeout::new(REDRAW_MS, move || send.emit(Message::Redraw)));
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let app = &context.props().app;
        let content = match &self.ledger {
            _ if app.link.view != View::Marks => return Html::default(),
            None => self.without_assignment(app.locale),
            Some(ledger) => match self
                .opened
                .as_ref()
                .and_then(|(id, question)| Some((ledger.row(id)?, *question)))
            {
                Some((row, question)) => self.work(app, ledger, row, question),
                None => {
                    html! { <>{ self.top(app, ledger) }{ self.table(app.locale, ledger) }{ self.insights(app.locale, ledger) }</> }
                }
            },
        };
        html! { <div class="marks" data-busy={self.is_busy().then_some("true")}>{ content }</div> }
    }
}

impl MarksView {
    fn is_busy(&self) -> bool {
        self.intake.is_busy() || self.marker.progress().is_some()
    }

    fn follow(&mut self, app: &App) {
        if app.link.view != View::Marks {
            return;
        }
        let Some(assignment) = &app.link.assignment else {
            self.ledger = None;
            return opening::last_used()
                .into_iter()
                .for_each(|last| app.open(opening::in_marks(&app.link, &last)));
        };
        if self.ledger.as_ref().is_none_or(|ledger| ledger.assignment != *assignment) {
            remember(&app.link);
            self.intake.cancel();
            self.marker.cancel();
            self.showing = Showing::default();
            self.opened = None;
            let ledger = self
                .ledger
                .insert(Ledger::open(assignment.clone(), Store::in_browser(BrowserStorage::Local)));
            self.marker.start(ledger);
        }
    }

    fn receive(&mut self, files: Files) {
        match &files[..] {
            [(name, Some(file))] if name.to_ascii_lowercase().contains(".htm") => {
                let all = files.clone();
                open_exported(
                    file,
                    self.send.reform(move |link: Option<Link>| {
                        Message::Page(all.clone(), link.map(Box::new))
                    }),
                );
            }
            _ => self.add_files(files),
        }
    }

    fn add_files(&mut self, files: Files) {
        if self.ledger.is_none() {
            self.notice = Some(Notice::NoAssignment);
        } else if files.iter().any(|(_, file)| file.is_none()) && files.len() == 1 {
            self.notice = Some(Notice::Folder);
        } else {
            self.intake.add(files);
        }
    }

    fn open_row(&mut self, opened: Option<(String, usize)>) {
        match (&self.opened, &opened) {
            (None, Some(_)) => dom::focus_soon(work::ID.to_owned()),
            (Some((id, _)), None) => dom::focus_soon(table::button_id(id)),
            _ => {}
        }
        self.opened = opened;
    }

    fn change_ledger(&mut self, app: &App, message: Message) {
        let Some(ledger) = &mut self.ledger else { return };
        match message {
            Message::Read(found) => {
                if let Some(all) = self.intake.take(found) {
                    self.notice = Some(ledger.add(all));
                    self.marker.start(ledger);
                }
            }
            Message::AddTyped => self.saving.ask(
                None,
                FileRequest::Pasted(self.pasted.clone()),
                self.send.reform(Message::TypedRead),
            ),
            Message::TypedRead(Some(Reply::Submissions(found))) if !found.is_empty() => {
                self.pasted.clear();
                self.notice = Some(ledger.add(found));
                self.marker.start(ledger);
            }
            Message::TypedRead(_) => self.notice = Some(Notice::NoCode),
            Message::Roster(text) | Message::RosterRead(Some(Reply::Roster(Ok(text)))) => {
                ledger.set_roster(text)
            }
            Message::RosterFile(files) => {
                intake::read_roster(files, &self.saving, self.send.reform(Message::RosterRead))
            }
            Message::RosterRead(Some(Reply::Roster(Err(trouble)))) => {
                self.notice = Some(Notice::Roster(trouble))
            }
            Message::RosterRead(_) => self.notice = Some(Notice::Roster(Trouble::NotOpened)),
            Message::Marked => self.marker.go_on(ledger),
            Message::Cancel => {
                let (read, unread) = self.intake.cancel();
                ledger.add(read);
                self.marker.cancel();
                self.notice = Some(Notice::Cancelled { unread });
            }
            Message::Resume => self.marker.start(ledger),
            Message::Correct(id, change) => ledger.correct(id, change),
            Message::Count(id) => ledger.count(&id),
            Message::SaveCsv => {
                let table =
                    say::csv(&say::sheets(app.locale, ledger.book(), &ledger.submissions)[0]);
                files::download(&file_name(app, "csv"), "text/csv", table.as_bytes());
                self.notice = Some(Notice::Saved);
            }
            Message::SaveXlsx => {
                let sheets = say::sheets(app.locale, ledger.book(), &ledger.submissions);
                self.saving.ask(
                    None,
                    FileRequest::Xlsx(sheets),
                    self.send.reform(Message::XlsxMade),
                );
            }
            Message::XlsxMade(Some(Reply::File(Some(bytes)))) => {
                files::download(
                    &file_name(app, "xlsx"),
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                    &bytes,
                );
                self.notice = Some(Notice::Saved);
            }
            Message::XlsxMade(_) => self.notice = Some(Notice::NotSaved),
            Message::Clear => {
                self.intake.cancel();
                self.marker.cancel();
                ledger.clear();
                self.is_clearing = false;
                dom::focus_soon(top::BOX_ID.to_owned());
            }
            _ => {}
        }
    }
}

fn file_name(app: &App, ending: &str) -> String {
    let title = format!("{} {}", app.link.activity.title, text::marks(app.locale));
    format!("{}.{ending}", files::name_from(&title))
}
