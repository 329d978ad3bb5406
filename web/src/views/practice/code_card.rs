//! An exercise that is answered by editing a program, and marked by running it.

use super::card::{CardProps, ID};
use super::{code_text, text};
use crate::browser::job::WorkerJob;
use crate::components::editor::{self, Editor, Library};
use crate::components::{
    Icon, Sentence, Tone, button, labelled_button, rich, segmented, status, text_button,
};
use crate::puzzles;
use crate::state::Attempt;
use assignment::Help;
use messages::{Locale, program as say, sentences};
use program::exercise::{CodeTask, GAP};
use program::{Ending, Language, Launch, Mismatch, SourceEdit};
use protocol::{ProgramRequest, ProgramTask, Reply, Request};
use solver::puzzle_api::Kind;
use yew::prelude::*;

const SECONDS_TO_TRY: u32 = 2;
const OUTPUT_SHOWN: usize = 4000;

pub struct CodeCard {
    library: Option<Library>,
    job: WorkerJob,
    /// In a set, where giving up cannot be undone, it takes a second press.
    is_giving_up: bool,
    /// The edit that Reset took away, for Undo.
    was_reset: Option<SourceEdit>,
}

pub enum Message {
    Loaded(Library),
    Typed(String),
    Reset,
    Undo,
    Run,
    Submit,
    GiveUp,
    Replied,
}

impl CardProps {
    /// An answer that has been begun stays in its language.
    fn language(&self) -> Language {
        let preferred = match self.app.settings.code.unwrap_or_default() {
            listings::Language::Python => Language::Python,
            listings::Language::Java => Language::Java,
            listings::Language::Cpp => Language::Cpp,
        };
        self.attempt.edit.as_ref().map_or(preferred, |edit| edit.language)
    }

    fn code_task(&self) -> CodeTask {
        program::exercise::task(self.exercise, self.language())
    }

    fn launch(&self) -> Launch {
        let CodeTask { given, inputs, .. } = self.code_task();
        let source = self.attempt.edit.as_ref().map_or(given.clone(), |edit| edit.apply(&given));
        Launch::new(&source, self.language(), &inputs[0])
    }

    fn change(&self, edit: Option<SourceEdit>, is_right: Option<bool>) {
        self.on_change.emit(Attempt { answer: Vec::new(), edit, is_right });
    }
}

impl Component for CodeCard {
    type Message = Message;
    type Properties = CardProps;

    fn create(context: &Context<Self>) -> Self {
        editor::load(context.link().callback(Message::Loaded));
        Self {
            library: None,
            job: WorkerJob::new(context.link().callback(|()| Message::Replied)),
            is_giving_up: false,
            was_reset: None,
        }
    }

    /// What was said of another text no longer holds.
    fn changed(&mut self, context: &Context<Self>, old: &CardProps) -> bool {
        let props = context.props();
        if props.launch() != old.launch() {
            self.job.ask(None);
            self.is_giving_up = false;
        }
        if props.exercise != old.exercise || props.attempt.edit.is_some() {
            self.was_reset = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let ask = |task: ProgramTask| {
            self.job
                .ask(Some(Request::Program(ProgramRequest { launch: props.launch(), task }.into())))
        };
        match message {
            Message::Loaded(library) => self.library = Some(library),
            Message::Typed(source) => props
                .change(SourceEdit::of(props.language(), &props.code_task().given, &source), None),
            Message::Reset => {
                self.was_reset = props.attempt.edit.clone();
                props.change(None, None);
            }
            Message::Undo => props.change(self.was_reset.take(), None),
            Message::Run => ask(ProgramTask::Run { seconds: SECONDS_TO_TRY }),
            Message::Submit => {
                let CodeTask { right, inputs, .. } = props.code_task();
                ask(ProgramTask::Match { reference: right, inputs });
            }
            Message::GiveUp if props.app.link.is_set() && !self.is_giving_up => {
                self.is_giving_up = true
            }
            Message::GiveUp => {
                self.job.ask(None);
                props.change(props.attempt.edit.clone(), Some(false));
            }
            Message::Replied if props.help.is_some() => {}
            Message::Replied => {
                if let Some(Reply::Matched(mismatch)) = self.job.job().reply.as_deref()
                    && !mismatch.as_deref().is_some_and(has_not_run)
                {
                    props.change(props.attempt.edit.clone(), Some(mismatch.is_none()));
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, send) = (context.props(), context.link().callback(|message| message));
        let (locale, exercise, launch) = (props.app.locale, props.exercise, props.launch());
        let is_open = props.attempt.is_right.is_none();
        let what = if exercise.kind == Kind::Fix {
            code_text::fix(locale).to_owned()
        } else {
            code_text::gap(locale, &GAP)
        };
        let prompt = sentences(
            locale,
            &[puzzles::on_grid(exercise.method.puzzle()).code_prompt(locale), &what],
        );
        let gap_line =
            launch.source.lines().position(|line| line.contains(GAP)).map(|index| index as u32 + 1);
        let languages = listings::Language::ALL.map(|language| (language, language.name().into()));
        html! {
            <section id={ID} class="card exercise code-exercise" tabindex="-1" aria-label={text::title(locale, exercise)}>
                <div>
                    <div class="exercise-question"><h2>{ text::title(locale, exercise) }</h2><p data-say-first="">{ rich(&prompt) }</p></div>
                    if let Some(library) = self.library.clone().filter(|_library| is_open) {
                        <Editor {library} text={launch.source.clone()} language={launch.language} name={code_text::program(locale)} marked_line={gap_line} focus_count={0} on_change={send.reform(Message::Typed)} />
                    } else {
                        <pre class="handed-in" tabindex="0" role="group" aria-label={code_text::program(locale)}>{ &launch.source }</pre>
                    }
                    <div class="beside-board">
                        { status(&self.sentence(props, launch.language), false) }
                        <div class="row fill">{ if is_open { self.main_buttons(props, &send) } else { html! { <>{ props.onward.clone() }{ Html::default() }</> } } }</div>
                        if is_open {
                            { self.tools(props, &send) }
                            if props.attempt.edit.is_none() {
                                { segmented(code_text::language(locale), &languages, props.app.settings.code.unwrap_or_default(), &props.app.prefer(|settings| &mut settings.code)) }
                            }
                            { self.output(locale, &launch) }
                        } else if props.attempt.is_right == Some(false) {
                            { right_answer(locale, &props.code_task()) }
                        }
                    </div>
                </div>
            </section>
        }
    }
}

/// A text that the runner cannot take is no answer yet, and costs no attempt.
fn has_not_run(mismatch: &Mismatch) -> bool {
    matches!(mismatch.ending, Some(Ending::Syntax(_) | Ending::Unsupported { .. }))
}

impl CodeCard {
    fn sentence(&self, props: &CardProps, language: Language) -> Sentence {
        let (locale, job) = (props.app.locale, self.job.job());
        let stopped = |ending: &Ending| say::ending(locale, language, ending);
        match (props.attempt.is_right, job.reply.as_deref()) {
            (Some(true), _) => Tone::Success.says(code_text::right(locale)),
            (Some(false), Some(Reply::Matched(Some(mismatch)))) => {
                Tone::Conflict.says(code_text::mismatch(locale, language, mismatch))
            }
            (Some(false), _) => Tone::Conflict.says(code_text::wrong(locale)),
            _ if self.is_giving_up => Tone::Plain.says(text::one_attempt(locale)),
            _ if job.has_failed => Tone::Plain.says(code_text::failed(locale)),
            (_, Some(Reply::Matched(None))) => Tone::Success.says(code_text::right(locale)),
            (_, Some(Reply::Matched(Some(mismatch))))
                if props.help >= Some(Help::Mistake)
                    || (props.help.is_some() && has_not_run(mismatch)) =>
            {
                Tone::Conflict.says(code_text::mismatch(locale, language, mismatch))
            }
            (_, Some(Reply::Matched(_))) if props.help.is_some() => {
                Tone::Conflict.says(text::not_yet(locale))
            }
            (_, Some(Reply::Matched(Some(mismatch)))) if let Some(ending) = &mismatch.ending => {
                Tone::Plain.says(stopped(ending)).then(locale, code_text::not_handed_in(locale))
            }
            (_, Some(Reply::Ran(outcome, _))) if job.is_done => Tone::Plain.says(
                outcome.ending.as_ref().map_or(code_text::too_slow(locale).to_owned(), stopped),
            ),
            _ => Tone::Plain.says(code_text::invitation(locale)),
        }
    }

    fn main_buttons(&self, props: &CardProps, send: &Callback<Message>) -> Html {
        let locale = props.app.locale;
        let submit = props.attempt.edit.is_some().then(|| send.reform(|()| Message::Submit));
        match props.help {
            Some(Help::None) => return props.onward.clone(),
            Some(_) => {
                return html! { <>{ text_button(text::check(locale), submit) }{ props.onward.clone() }</> };
            }
            None => {}
        }
        let give_up =
            if self.is_giving_up { text::really_give_up(locale) } else { text::give_up(locale) };
        html! { <>{ button("primary", text::submit(locale).into(), submit) }{ text_button(give_up, Some(send.reform(|()| Message::GiveUp))) }</> }
    }

    fn tools(&self, props: &CardProps, send: &Callback<Message>) -> Html {
        let locale = props.app.locale;
        let back = match self.was_reset {
            Some(_) => labelled_button(
                Icon::Undo,
                text::undo(locale),
                Some(send.reform(|()| Message::Undo)),
            ),
            None => labelled_button(
                Icon::Restart,
                text::reset(locale),
                props.attempt.edit.is_some().then(|| send.reform(|()| Message::Reset)),
            ),
        };
        html! { <div class="row fill">{ labelled_button(Icon::Play, code_text::run(locale), Some(send.reform(|()| Message::Run))) }{ back }</div> }
    }

    fn output(&self, locale: Locale, launch: &Launch) -> Html {
        let job = self.job.job();
        let Some(Reply::Ran(outcome, _)) = job.reply.as_deref() else { return Html::default() };
        console(
            locale,
            &launch.input,
            &outcome.output.chars().take(OUTPUT_SHOWN).collect::<String>(),
        )
    }
}

/// An empty input is left out.
pub fn console(locale: Locale, input: &str, output: &str) -> Html {
    html! {
        <div class="console">
            if !input.is_empty() { <h3>{ code_text::input(locale) }</h3><pre>{ input }</pre> }
            <h3>{ code_text::output(locale) }</h3>
            <pre data-output="" data-empty={code_text::no_output(locale)} tabindex="0" role="group" aria-label={code_text::output(locale)}>{ output }</pre>
        </div>
    }
}

/// The lines of the right program that the given one lacks, with a line on either side.
fn right_answer(locale: Locale, task: &CodeTask) -> Html {
    let [given, right]: [Vec<&str>; 2] =
        [&task.given, &task.right].map(|source| source.lines().collect());
    let first = given.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let shown: Vec<&str> = right.iter().copied().skip(first.saturating_sub(1)).take(3).collect();
    let indent = shown
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| line.len() - line.trim_start().len())
        .min()
        .unwrap_or(0);
    let line = |(line, index): (&&str, usize)| {
        let inside = html! { <><span>{ index + 1 }</span><code>{ line.get(indent..).unwrap_or_default() }</code></> };
        if index == first {
            html! { <ins>{ inside }</ins> }
        } else {
            html! { <div>{ inside }</div> }
        }
    };
    html! { <><h3>{ code_text::one_right_answer(locale) }</h3><div class="diff">{ for shown.iter().zip(first.saturating_sub(1)..).map(line) }</div></> }
}
