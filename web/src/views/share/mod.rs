//! The Share dialog: compose an activity, try it, and hand it out.

mod draft;
mod export;
mod first_assignment;
mod form;
mod handout;
mod inputs;
mod preview;
mod questions;
mod set;
#[cfg(test)]
mod tests;
mod text;

use crate::browser::job::WorkerJob;
use crate::browser::{dom, files};
use crate::components::{Icon, icon, icon_button, named_button};
use crate::link::{Link, View};
use crate::state::{Action, App, Remote, ViewProps};
use crate::views::marks;
use draft::Draft;
use export::Reach;
use gloo_events::EventListener;
use gloo_utils::window;
use handout::Handout;
use inputs::Form;
use preview::{News, Preview};
use protocol::{Reply, Request};
use std::rc::Rc;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

/// The header's button, and the dialog that it opens.
pub struct Share {
    /// Kept after closing, with the link that it began from, so that a slip of Escape loses nothing.
    draft: Option<(Draft, Rc<Link>)>,
    /// Present while the dialog is open.
    preview: Option<Preview>,
    /// What was last handed out, and whether that worked.
    handed: Option<(Handout, bool)>,
    /// The name of the package that a worker is zipping, and that worker.
    zipping: Option<(String, WorkerJob)>,
    /// Present while the dialog waits for the rest of the file.
    waiting: Option<EventListener>,
    /// Tries an assignment's questions on a class.
    outlooks: WorkerJob,
    dialog: NodeRef,
}

pub enum Message {
    Open,
    Close,
    Closed,
    Edit(Box<dyn FnOnce(&mut Draft)>),
    Preview(News),
    Handed(Handout, bool),
    Zip(String, Box<Request>),
    Zipped,
    Surveyed,
    /// Leaves the dialog for the table that marks this assignment.
    Mark(Box<Link>),
}

impl Component for Share {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            draft: None,
            preview: None,
            handed: None,
            zipping: None,
            waiting: None,
            outlooks: WorkerJob::new(context.link().callback(|()| Message::Surveyed)),
            dialog: NodeRef::default(),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            // The preview and the exports are copies of the whole file.
            Message::Open if dom::is_loading() => {
                let open = context.link().callback(|()| Message::Open);
                self.waiting =
                    Some(EventListener::once(&window(), "DOMContentLoaded", move |_| {
                        open.emit(())
                    }));
            }
            Message::Open => {
                self.waiting = None;
                self.begin(&context.props().app);
                self.preview = Some(Preview::new(context.link().callback(Message::Preview)));
            }
            // The browser closes it, and so gives the focus back to the button.
            Message::Close => self.dialog.cast().iter().for_each(HtmlDialogElement::close),
            // The event comes late, and a quick hand may have opened it again by then.
            Message::Closed
                if self.dialog.cast().is_some_and(|dialog: HtmlDialogElement| dialog.open()) =>
            {
                return false;
            }
            Message::Closed => {
                self.preview = None;
                self.handed = None;
            }
            Message::Edit(edit) => {
                self.handed = None;
                if let Some((draft, _)) = &mut self.draft {
                    edit(draft);
                }
            }
            Message::Preview(news) => {
                return self.preview.as_mut().is_some_and(|it| it.receive(news));
            }
            Message::Zip(name, request) => {
                let job = WorkerJob::new(context.link().callback(|()| Message::Zipped));
                job.ask(Some(*request));
                self.zipping = Some((name, job));
            }
            Message::Surveyed => {}
            Message::Mark(link) => {
                context.link().send_message(Message::Close);
                context.props().app.open(marks::in_marks(&context.props().app.link, &link));
            }
            Message::Zipped => self.save_package(),
            Message::Handed(handout, has_worked) => self.handed = Some((handout, has_worked)),
        }
        let draft = self
            .draft
            .as_ref()
            .filter(|(draft, _)| draft.link.view == View::Assignment && self.preview.is_some());
        let items = draft
            .and_then(|(draft, _)| draft.link.assignment.as_ref())
            .map(|assignment| &assignment.items);
        self.outlooks.ask(items.map(|items| {
            Request::Outlooks(items.iter().map(|item| item.question.clone()).collect())
        }));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (app, scope) = (&context.props().app, context.link());
        let label = if self.waiting.is_some() {
            text::still_loading(app.locale)
        } else {
            text::share(app.locale)
        };
        let content = html! { <>{ icon(Icon::Share) }<span>{ label }</span></> };
        let dialog = self.draft.as_ref().zip(self.preview.as_ref()).map(|((draft, _), preview)| {
            let (activity, send) = (draft.activity(), scope.callback(|message| message));
            let fault = activity.as_ref().err().copied();
            let form = Form { app: stand_in(app, draft, &send), draft, fault, preview, outlooks: self.outlooks.job(), send };
            html! {
                <dialog class="share" ref={&self.dialog} aria-labelledby="share-title" onclose={scope.callback(|_| Message::Closed)}>
                    <div class="share-top">
                        <h2 id="share-title">{ text::heading(app.locale) }</h2>
                        { icon_button(Icon::Close, text::close(app.locale), Some(scope.callback(|()| Message::Close))) }
                    </div>
                    <div class="share-body">
                        { part("share-form", text::choose(app.locale), form.choices()) }
                        { part("share-preview", text::try_it(app.locale), preview.view(app.locale)) }
                        { part("share-handout", text::hand_out(app.locale), form.handouts(activity.ok(), self.handed)) }
                    </div>
                </dialog>
            }
        });
        html! {
            <>
                { named_button("share-button", Some(label), content, Some(scope.callback(|()| Message::Open))) }
                { dialog.unwrap_or_default() }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let (Some((draft, _)), Some(preview)) = (&self.draft, &mut self.preview) else { return };
        if preview.is_new() {
            self.dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        }
        preview.show(draft.activity().ok());
    }
}

impl Share {
    fn save_package(&mut self) {
        let Some((name, worker_job)) = &self.zipping else { return };
        let job = worker_job.job();
        if let Some(Reply::File(Some(bytes))) = job.reply.as_deref() {
            files::download(name, "application/zip", bytes);
            self.handed = Some((Handout::Scorm, true));
        } else if job.is_done || job.has_failed {
            self.handed = Some((Handout::Scorm, false));
        } else {
            return;
        }
        self.zipping = None;
    }

    fn begin(&mut self, app: &App) {
        let (earlier, page) = (self.draft.take(), Rc::new(app.live_link()));
        if earlier.as_ref().is_some_and(|(_, link)| *link == page) {
            self.draft = earlier;
            return;
        }
        let address = Some(own_address()).filter(|address| Reach::of(address) != Reach::Nowhere);
        let seed = (js_sys::Math::random() * 90_000.0) as u32;
        let mut draft = Draft::of(&page, app.settings, address.unwrap_or_default(), seed);
        if let Some((earlier, _)) = earlier {
            draft = draft.with_work_of(earlier, &page);
        }
        self.draft = Some((draft, page));
    }
}

fn own_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// An app whose link is the draft, so that the page's own controls can edit it.
fn stand_in(app: &App, draft: &Draft, send: &Callback<Message>) -> App {
    let mut link = draft.link.clone();
    let locks = std::mem::take(&mut link.activity.locks);
    let dispatch = send.reform(move |action| {
        let locks = locks.clone();
        Message::Edit(Box::new(move |draft| {
            match action {
                Action::Open(link) => draft.open(Link::clone(&link)),
                Action::ChangeBoard(instance) => {
                    draft.open(draft.link.on_instance(draft.link.puzzle, instance))
                }
                _ => {}
            }
            draft.link.activity.locks = locks;
        }))
    });
    App { link: Rc::new(link), dispatch, remote: Remote::default(), ..app.clone() }
}

fn part(class: &'static str, heading: &str, content: Html) -> Html {
    html! { <div {class}><h2>{ heading }</h2>{ content }</div> }
}
