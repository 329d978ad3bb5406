//! An assignment as a student does it: name and number, the questions, and the code to hand in.

mod board_card;
mod handing_in;
mod program_card;
mod program_task;
mod question;
mod saved_work;
mod sign_in;
pub mod text;

pub use question::{Mode, QuestionProps, question_card, title};

use crate::browser::dom;
use crate::browser::storage::BrowserStorage;
use crate::components::{button, toggle};
use crate::link::View;
use crate::state::{App, Store, ViewProps};
use crate::views::practice::focus_exercise;
use assignment::{Answer, Assignment, Student};
use handing_in::HandingIn;
use saved_work::{SavedWork, Work};
use sign_in::SignIn;
use std::rc::Rc;
use yew::prelude::*;

pub struct AssignmentView {
    assignment: Option<Rc<Assignment>>,
    saved: SavedWork,
    /// `None` until a student has said who they are.
    work: Option<Work>,
}

pub enum Message {
    SignIn(Student),
    SignOut,
    Show(usize),
    Answer(usize, Answer),
}

impl Component for AssignmentView {
    type Message = Message;
    type Properties = ViewProps;

    fn create(context: &Context<Self>) -> Self {
        let saved = SavedWork::new(
            Store::in_browser(BrowserStorage::Local),
            Store::in_browser(BrowserStorage::Session),
        );
        let mut view = Self { assignment: None, saved, work: None };
        view.follow(&context.props().app);
        view
    }

    fn changed(&mut self, context: &Context<Self>, _: &ViewProps) -> bool {
        self.follow(&context.props().app);
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let Some(assignment) = &self.assignment else { return false };
        let now = (js_sys::Date::now() / 1000.0) as u64;
        match (message, &mut self.work) {
            (Message::SignIn(student), _) => {
                self.work = Some(self.saved.sign_in(assignment.id(), student, now));
                focus_exercise();
            }
            (Message::SignOut, _) => {
                self.saved.sign_out(assignment.id());
                self.work = None;
                dom::focus_soon(sign_in::FIRST_FIELD.to_owned());
            }
            (Message::Show(at), Some(work)) => self.saved.change(work, &|work| work.at = at),
            (Message::Answer(index, answer), Some(work)) => {
                self.saved.change(work, &|work| work.answer(index, answer.clone(), now))
            }
            (_, None) => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (app, send) = (&context.props().app, context.link().callback(|message| message));
        let content = match (&self.assignment, &self.work) {
            _ if app.link.view != View::Assignment => return Html::default(),
            (None, _) => html! { <p class="card sign-in">{ text::no_assignment(app.locale) }</p> },
            (Some(assignment), None) => html! {
                <SignIn locale={app.locale} assignment={assignment.clone()} on_start={send.reform(Message::SignIn)} />
            },
            (Some(assignment), Some(work)) => self.questions(app, assignment, work, &send),
        };
        html! { <div class="practice assignment">{ content }</div> }
    }
}

impl AssignmentView {
    /// In Share's preview the assignment changes as the teacher edits it, and the student stays.
    fn follow(&mut self, app: &App) {
        if app.link.view != View::Assignment || app.link.assignment == self.assignment {
            return;
        }
        self.assignment = app.link.assignment.clone();
        let Some(id) = self.assignment.as_ref().map(|assignment| assignment.id()) else { return };
        let earlier = self.work.take();
        let student = self
            .saved
            .student_of_this_tab(id)
            .or(earlier.as_ref().map(|work| work.hand_in.student.clone()));
        self.work = student.map(|student| self.saved.sign_in(id, student, 0));
        if let (Some(work), Some(earlier)) = (&mut self.work, earlier) {
            work.at = earlier.at;
        }
    }

    fn questions(
        &self,
        app: &App,
        assignment: &Rc<Assignment>,
        work: &Work,
        send: &Callback<Message>,
    ) -> Html {
        let (locale, count, hand_in) = (app.locale, assignment.items.len(), &work.hand_in);
        let at = work.at.min(count);
        let stop = |index: usize| {
            let is_answered = *hand_in.answer(index) != Answer::Blank;
            let label = html! {
                <>
                    <span class="unseen">{ text::question(locale) }</span>
                    { index + 1 }
                    if is_answered { <span class="answered" role="img" aria-label={text::answered(locale)} /> }
                </>
            };
            let label = if index < count { label } else { text::hand_in(locale).into() };
            toggle("", label, index == at, send.reform(move |()| Message::Show(index)))
        };
        let go = send.reform(|index| {
            focus_exercise();
            Message::Show(index)
        });
        let next =
            if at + 1 < count { text::next_question(locale) } else { text::go_to_hand_in(locale) };
        let body = if at < count {
            let onward = button("primary", next.into(), Some(go.reform(move |()| at + 1)));
            question_card(QuestionProps {
                app: app.clone(),
                question: assignment.items[at].question.clone(),
                seed: assignment.seed_for(at, &hand_in.student),
                answer: hand_in.answer(at).clone(),
                mode: Mode::Answering {
                    help: assignment.help,
                    on_change: send.reform(move |answer| Message::Answer(at, answer)),
                    onward,
                },
            })
        } else {
            html! { <HandingIn {locale} hand_in={hand_in.clone()} {count} title={app.link.activity.title.clone()} on_show={go} /> }
        };
        html! {
            <>
                <div class="toolbar">
                    <div class="stops" role="group" aria-label={text::questions(locale)}>{ for (0..=count).map(stop) }</div>
                    <p class="right-so-far">
                        { assignment.items.get(at).map(|item| text::marks(locale, item.marks) + " · ").unwrap_or_default() }
                        <b>{ messages::marks::person(&hand_in.student) }</b>{ " " }
                        { button("link", text::not_you(locale).into(), Some(send.reform(|()| Message::SignOut))) }
                    </p>
                </div>
                if self.saved.has_failed { <p class="note not-kept">{ text::not_kept(locale) }</p> }
                { body }
            </>
        }
    }
}
