//! One exercise: its question, its board, and what is said of the answer.

use super::code_card::CodeCard;
use super::on_slots::OnSlots;
use super::{feedback, picture, question, text};
use crate::browser::dom;
use crate::browser::job::use_job;
use crate::components::board::Board;
use crate::components::{
    Icon, Sentence, Tone, button, labelled_button, rich, segmented, status, text_button,
    worker_failure,
};
use crate::link::View;
use crate::puzzle_api::practice::Practising;
use crate::puzzles;
use crate::state::{App, Attempt};
use assignment::Help;
use messages::Locale;
use protocol::{Reply, Request};
use solver::Square;
use solver::engine::Target;
use solver::exercise::{Exercise, Mistake, Task};
use solver::keys::Value;
use solver::puzzle_api::{Kind, Refusal};
use yew::prelude::*;

pub const ID: &str = "exercise";

#[derive(Clone, PartialEq, Properties)]
pub struct CardProps {
    pub app: App,
    pub exercise: Exercise,
    pub attempt: Attempt,
    pub on_change: Callback<Attempt>,
    /// The button that takes the place of Submit once the answer is handed in.
    pub onward: Html,
    /// Set in an assignment, where an answer is kept as it is made, and can always be changed.
    #[prop_or_default]
    pub help: Option<Help>,
}

/// What is on show besides the attempt, until the attempt changes.
#[derive(Clone, PartialEq)]
enum Aside {
    Nothing,
    Refused(Refusal),
    /// In a set, where giving up cannot be undone, it takes a second press.
    GivingUp,
    /// In an assignment, the student has asked whether the answer is right.
    Checked,
    /// The answer that Reset took away, for Undo.
    WasReset(Vec<Square>),
    /// The right answer, or the student's own.
    Answer {
        is_right: bool,
    },
}

/// For a button that is about to give way to another exercise.
pub fn focus_exercise() {
    dom::focus_soon(ID.to_owned());
}

#[component]
pub fn Card(props: &CardProps) -> Html {
    if props.exercise.kind.is_in_code() {
        html! { <CodeCard key={props.exercise.write()} ..props.clone() /> }
    } else {
        html! { <BoardCard ..props.clone() /> }
    }
}

#[component]
fn BoardCard(props: &CardProps) -> Html {
    let (locale, exercise) = (props.app.locale, props.exercise);
    let job = use_job(Some(Request::Exercise(exercise)));
    let noted = use_state(|| None::<(Exercise, Attempt, Aside)>);
    let body = match job.reply.as_deref() {
        Some(Reply::Task(task)) => {
            let is_current = |note: &&(_, _, _)| note.0 == exercise && note.1 == props.attempt;
            let aside =
                noted.as_ref().filter(is_current).map_or(Aside::Nothing, |note| note.2.clone());
            let attempt = props.attempt.clone();
            let set_aside = move |aside| {
                let is_reset = matches!(aside, Aside::WasReset(_));
                let attempt = if is_reset { Attempt::default() } else { attempt.clone() };
                noted.set(Some((exercise, attempt, aside)));
            };
            let answer = Some(&props.attempt.answer[..]).filter(|answer| task.fits(answer));
            let answer = answer.unwrap_or_default();
            Sheet { props, locale, task, answer, aside, set_aside: set_aside.into() }.draw()
        }
        _ if job.has_failed => worker_failure(locale),
        _ => html! { <p class="note">{ text::preparing(locale) }</p> },
    };
    html! {
        <section id={ID} class="card exercise" tabindex="-1" aria-label={text::title(locale, exercise)}>
            { body }
        </section>
    }
}

pub(super) struct Sheet<'a> {
    pub props: &'a CardProps,
    pub locale: Locale,
    pub task: &'a Task,
    pub answer: &'a [Square],
    aside: Aside,
    set_aside: Callback<Aside>,
}

/// What differs between the puzzles on a grid and those with slots.
struct Parts {
    question: Html,
    board: Html,
    sentence: Sentence,
    keys: &'static str,
}

impl Sheet<'_> {
    fn draw(&self) -> Html {
        let Self { props, locale, task, .. } = *self;
        let is_open = props.attempt.is_right.is_none();
        let on_pick = is_open.then(|| self.picker());
        let parts = match puzzles::ui(task.exercise.method.puzzle()).practising() {
            Practising::OnGrid(_) => self.on_grid(on_pick),
            Practising::OnSlots(pages) => self.on_slots(&OnSlots::new(self, pages), on_pick),
        };
        let sentence = match self.aside {
            Aside::GivingUp if is_open => Tone::Plain.says(text::one_attempt(locale)),
            _ => parts.sentence,
        };
        let [main, other, tools] = if is_open { self.answering() } else { self.reviewing() };
        html! {
            <div>
                { parts.question }
                <div class="stage">{ parts.board }</div>
                <div class="beside-board">
                    if self.is_teachers_view() { <p>{ rich(&self.said_back()) }</p> }
                    { status(&sentence, false) }
                    <div class="row fill">{ main }{ other }</div>
                    <div class="row fill">{ tools }</div>
                    if is_open && !task.is_typed() {
                        <p class="note keys">{ parts.keys }</p>
                    }
                </div>
            </div>
        }
    }

    /// `on_pick` is there until the answer is handed in.
    fn on_grid(&self, on_pick: Option<Callback<Square>>) -> Parts {
        let Self { props, locale, task, answer, .. } = *self;
        let picture = match on_pick {
            Some(_) => picture::working(task, answer, props.app.link.hints),
            None => picture::marked(task, answer, self.shows_right()),
        };
        let sentence = match self.aside {
            _ if on_pick.is_none() => feedback::verdict(locale, task, answer),
            Aside::Refused(refusal) => feedback::refusal(locale, task, answer, refusal),
            Aside::Checked => {
                self.checked(&|mistake| feedback::first_mistake(locale, task, answer, mistake))
            }
            _ => feedback::so_far(locale, task, answer, self.prompts()),
        };
        let (board_pick, array_pick) =
            if task.is_typed() { (None, on_pick) } else { (on_pick, None) };
        let is_won = task.exercise.kind == Kind::Finish && props.attempt.is_right == Some(true);
        let board = html! {
            <>
                <Board {picture} {locale} class={classes!(is_won.then_some("won"))} on_pick={board_pick} />
                { self.array(array_pick) }
            </>
        };
        Parts {
            question: question::question(locale, task),
            board,
            sentence,
            keys: text::keys(locale),
        }
    }

    fn on_slots(&self, sheet: &OnSlots, on_pick: Option<Callback<Square>>) -> Parts {
        let sentence = match self.aside {
            _ if on_pick.is_none() => sheet.verdict(),
            Aside::Refused(refusal) => sheet.refusal(refusal),
            Aside::Checked => self.checked(&|mistake| sheet.first_mistake(mistake)),
            _ => sheet.so_far(),
        };
        Parts {
            question: sheet.question(),
            board: sheet.board(on_pick),
            sentence,
            keys: sheet.keys(),
        }
    }

    fn is_teachers_view(&self) -> bool {
        self.props.app.link.view == View::Marks
    }

    /// The answer in words, since a board does not show the order of the moves.
    fn said_back(&self) -> String {
        match puzzles::ui(self.task.exercise.method.puzzle()).practising() {
            Practising::OnGrid(_) => {
                feedback::so_far(self.locale, self.task, self.answer, self.prompts()).text
            }
            Practising::OnSlots(pages) => OnSlots::new(self, pages).so_far().text,
        }
    }

    fn checked(&self, explain: &dyn Fn(Mistake) -> String) -> Sentence {
        match self.task.mistake(self.answer) {
            None => Tone::Success.says(feedback::right(self.locale)),
            Some(mistake) if self.props.help >= Some(Help::Mistake) => {
                Tone::Conflict.says(explain(mistake))
            }
            Some(_) => Tone::Conflict.says(text::not_yet(self.locale)),
        }
    }

    /// What is said before the answer is begun, and once it is complete.
    pub(super) fn prompts(&self) -> [&'static str; 2] {
        let locale = self.locale;
        match self.props.help {
            _ if self.is_teachers_view() => [""; 2],
            Some(_) => [text::kept_as_you_go(locale), text::is_kept(locale)],
            None => [text::marked_on_submit(locale), text::submit_when_ready(locale)],
        }
    }

    pub(super) fn answer_setter(&self) -> Callback<Vec<Square>> {
        self.props.on_change.reform(|answer| Attempt { answer, ..Attempt::default() })
    }

    /// A student who gives up at once has no answer to look at.
    pub(super) fn shows_right(&self) -> bool {
        match self.aside {
            Aside::Answer { is_right } => is_right,
            _ => self.answer.is_empty(),
        }
    }

    fn picker(&self) -> Callback<Square> {
        let (task, answer) = (self.task.clone(), self.answer.to_vec());
        let (on_change, set_aside) = (self.props.on_change.clone(), self.set_aside.clone());
        Callback::from(move |square| match task.pick(&answer, square) {
            Ok(answer) => {
                set_aside.emit(Aside::Nothing);
                on_change.emit(Attempt { answer, ..Attempt::default() });
            }
            Err(refusal) => set_aside.emit(Aside::Refused(refusal)),
        })
    }

    fn change_to(&self, answer: &[Square], is_right: Option<bool>) -> Callback<()> {
        let attempt = Attempt { answer: answer.to_vec(), edit: None, is_right };
        self.props.on_change.reform(move |()| attempt.clone())
    }

    /// The buttons of both states stand in the same places, so the focus stays when they change.
    fn answering(&self) -> [Html; 3] {
        let Self { locale, task, answer, .. } = *self;
        let hand_in = self.change_to(answer, Some(task.mistake(answer).is_none()));
        let submit = task.is_complete(answer).then(|| hand_in.clone());
        let undo = match &self.aside {
            Aside::WasReset(before) => Some(self.change_to(before, None)),
            _ => answer.split_last().map(|(_, before)| self.change_to(before, None)),
        };
        let (clear, set_aside, before) =
            (self.change_to(&[], None), self.set_aside.clone(), answer.to_vec());
        let reset = Callback::from(move |()| {
            set_aside.emit(Aside::WasReset(before.clone()));
            clear.emit(());
        });
        let has_undo = matches!(task.exercise.kind, Kind::Finish | Kind::Trace)
            || matches!(self.aside, Aside::WasReset(_));
        let tools = html! {
            <>
                if has_undo {
                    { labelled_button(Icon::Undo, text::undo(locale), undo) }
                }
                { labelled_button(Icon::Restart, text::reset(locale), (!answer.is_empty()).then_some(reset)) }
            </>
        };
        if let Some(help) = self.props.help {
            let check =
                task.is_complete(answer).then(|| self.set_aside.reform(|()| Aside::Checked));
            let check = if help == Help::None {
                Html::default()
            } else {
                text_button(text::check(locale), check)
            };
            return [check, self.props.onward.clone(), tools];
        }
        let submit = button("primary", text::submit(locale).into(), submit);
        let give_up = match self.aside {
            Aside::GivingUp => text_button(text::really_give_up(locale), Some(hand_in)),
            _ if self.props.app.link.is_set() => text_button(
                text::give_up(locale),
                Some(self.set_aside.reform(|()| Aside::GivingUp)),
            ),
            _ => text_button(text::give_up(locale), Some(hand_in)),
        };
        [submit, give_up, tools]
    }

    fn reviewing(&self) -> [Html; 3] {
        let Self { props, locale, task, answer, .. } = *self;
        let watch = task.replay(answer).map(|(setup, step)| {
            props.app.detour(props.app.link.watching(&setup, Target::Step(step)), ID.to_owned())
        });
        let own = if self.is_teachers_view() { text::students_answer } else { text::your_answer };
        let sides = [(false, own(locale).into()), (true, text::right_answer(locale).into())];
        let show = self.set_aside.reform(|is_right| Aside::Answer { is_right });
        let compare = match task.mistake(answer) {
            Some(_) => segmented(text::board_shows(locale), &sides, self.shows_right(), &show),
            None => Html::default(),
        };
        [props.onward.clone(), labelled_button(Icon::Play, text::watch_it(locale), watch), compare]
    }
}
