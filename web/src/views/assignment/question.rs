//! One student's question with their answer, to work on or to look through.

use super::board_card::BoardCard;
use super::program_card::ProgramCard;
use super::text;
use crate::state::{App, Attempt};
use crate::views::names;
use crate::views::practice::{self, Card};
use assignment::{Answer, Help, Mark, Question};
use homework::Status;
use messages::Locale;
use solver::exercise::Exercise;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct QuestionProps {
    pub app: App,
    /// As the teacher set it.
    pub question: Question,
    pub seed: u32,
    pub answer: Answer,
    pub mode: Mode,
}

#[derive(Clone, PartialEq)]
pub enum Mode {
    Answering {
        help: Help,
        on_change: Callback<Answer>,
        onward: Html,
    },
    /// A blank answer has no mark.
    Reviewing(Option<Rc<Mark>>),
}

impl QuestionProps {
    pub(super) fn is_open(&self) -> bool {
        matches!(self.mode, Mode::Answering { .. })
    }

    pub(super) fn change(&self, answer: Answer) {
        if let Mode::Answering { on_change, .. } = &self.mode {
            on_change.emit(answer);
        }
    }
}

pub fn title(locale: Locale, question: &Question) -> String {
    let kind = match question {
        Question::Exercise(exercise) => return practice::text::title(locale, *exercise),
        Question::Board { .. } => text::solve_board(locale),
        Question::Program { .. } => text::write_program(locale),
    };
    [kind, names::puzzle(locale, question.puzzle())].join(" · ")
}

/// The seed is its key, so that nothing of one question or student stays for the next.
pub fn question_card(props: QuestionProps) -> Html {
    let key = props.seed;
    let card = match props.question.with_seed(props.seed) {
        Question::Exercise(exercise) => exercise_card(props, exercise),
        Question::Board { board, .. } => html! { <BoardCard {key} {board} asked={props} /> },
        Question::Program { task, languages } => {
            html! { <ProgramCard {key} {task} {languages} asked={props} /> }
        }
    };
    html! { <div>{ card }</div> }
}

fn exercise_card(props: QuestionProps, exercise: Exercise) -> Html {
    let edit = match &props.answer {
        Answer::Edit(edit) => Some(edit.clone()),
        _ => None,
    };
    let mut attempt = Attempt { answer: props.answer.choices().to_vec(), edit, is_right: None };
    let (help, onward) = match &props.mode {
        Mode::Answering { help, onward, .. } => (Some(*help), onward.clone()),
        Mode::Reviewing(mark) => {
            attempt.is_right =
                Some(mark.as_ref().is_some_and(|mark| mark.status() == Status::Right));
            (None, Html::default())
        }
    };
    let (app, key) = (props.app.clone(), props.seed);
    let on_change = move |attempt: Attempt| {
        props.change(match attempt.edit {
            Some(edit) => Answer::Edit(edit),
            None if attempt.answer.is_empty() => Answer::Blank,
            None => Answer::Choices(attempt.answer),
        })
    };
    html! { <Card {key} {app} {exercise} {attempt} {on_change} {onward} {help} /> }
}
