//! Asks for the student's name and number.

use super::text;
use crate::components::{ReformSome, button, field, input_text};
use assignment::{Assignment, Student};
use messages::Locale;
use std::rc::Rc;
use yew::prelude::*;

pub(super) const FIRST_FIELD: &str = "student-name";

#[derive(PartialEq, Properties)]
pub struct SignInProps {
    pub locale: Locale,
    pub assignment: Rc<Assignment>,
    pub on_start: Callback<Student>,
}

#[derive(Default)]
pub struct SignIn {
    name: String,
    number: String,
    has_tried: bool,
}

pub enum Message {
    Name(String),
    Number(String),
    Start,
}

impl SignIn {
    fn student(&self) -> Student {
        Student::new(&self.number, &self.name)
    }

    fn complaint(&self, locale: Locale) -> Option<&'static str> {
        if self.student().name.is_empty() {
            Some(text::no_name(locale))
        } else {
            (!self.student().has_number()).then(|| text::no_number(locale))
        }
    }
}

impl Component for SignIn {
    type Message = Message;
    type Properties = SignInProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.has_tried = false;
        match message {
            Message::Name(name) => self.name = name,
            Message::Number(number) => self.number = number,
            Message::Start if self.complaint(context.props().locale).is_some() => {
                self.has_tried = true
            }
            Message::Start => context.props().on_start.emit(self.student()),
        }
        true
    }

    /// It is no `form`, since a sandboxed frame would not submit one.
    fn view(&self, context: &Context<Self>) -> Html {
        let (SignInProps { locale, assignment, .. }, send) =
            (context.props(), context.link().callback(|message| message));
        let locale = *locale;
        let input = |id: &'static str,
                     caption: &'static str,
                     value: &str,
                     longest: usize,
                     typed: fn(String) -> Message| {
            let oninput = send.reform(move |event: InputEvent| typed(input_text(&event)));
            let onkeydown = send.reform_some(|event: KeyboardEvent| {
                (event.key() == "Enter" && !event.is_composing()).then_some(Message::Start)
            });
            field(
                caption,
                html! { <input {id} aria-label={caption} value={value.to_owned()} maxlength={longest.to_string()} autocomplete="off" {oninput} {onkeydown} /> },
            )
        };
        let questions = messages::counted(
            locale,
            assignment.items.len() as u64,
            ["question", "questions", "道题"],
        );
        html! {
            <section class="card sign-in" aria-label={text::who(locale)}>
                <h2>{ text::summary(locale, &questions, &text::marks(locale, assignment.full_marks())) }</h2>
                { input(FIRST_FIELD, text::name(locale), &self.name, Student::LONGEST_NAME, Message::Name) }
                { input("student-number", text::number(locale), &self.number, Student::LONGEST_NUMBER, Message::Number) }
                if let Some(complaint) = self.complaint(locale).filter(|_complaint| self.has_tried) { <p class="notice" role="alert">{ complaint }</p> }
                { button("primary", text::start(locale).into(), Some(send.reform(|()| Message::Start))) }
                <p class="note">{ text::why_number(locale) }</p>
            </section>
        }
    }
}
