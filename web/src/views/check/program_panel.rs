//! What Check shows of a program: its editor, its input, how it ended, and its output.

use super::program::{INPUT_ID, MORE_SECONDS, Program, ProgramChange};
use super::{Message, VERDICT_ID, program_text as text, text as check_text};
use crate::browser::{dom, files};
use crate::components::editor::Editor;
use crate::components::{
    Icon, Sentence, Tone, button, field, icon, labelled_button, select, text_button,
};
use crate::link::{Help, LARGEST_CALL, Link, Lock, View};
use crate::state::App;
use ::program::diagnosis::Standing;
use ::program::{Ending, Language, Remark};
use messages::{Grouped, Locale, program as say};
use solver::engine::Target;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// A browser is slow to lay out more.
const OUTPUT_SHOWN: usize = 200_000;

impl Program {
    pub(super) fn editor(
        &self,
        locale: Locale,
        source: &str,
        send: &Callback<Message>,
    ) -> Option<Html> {
        let is_to_blame = !matches!(self.ending(), Some(Ending::NeedsInput { .. }));
        Some(html! {
            <Editor
                library={self.library.clone()?}
                text={source.to_owned()}
                language={self.launch.language}
                name={check_text::your_program(locale)}
                marked_line={self.pointed.or(self.line().filter(|_line| is_to_blame))}
                focus_count={self.focus_count}
                on_change={send.reform(Message::Typed)}
            />
        })
    }

    /// The language, and whichever of the input and the n the program takes.
    pub(super) fn settings(&self, locale: Locale, send: &Callback<Message>) -> Html {
        let send = send.reform(Message::Program);
        let languages = Language::ALL.map(|language| (language, language.name().into()));
        let sizes: Vec<(u16, AttrValue)> =
            (1..=LARGEST_CALL).map(|size| (size, size.to_string().into())).collect();
        let oninput = send.reform(|event: InputEvent| {
            ProgramChange::Input(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let input = html! {
            <textarea id={INPUT_ID} rows="2" aria-label={text::input(locale)} placeholder={text::type_input(locale)} value={self.launch.input.clone()} wrap="off" spellcheck="false" autocapitalize="off" {oninput} />
        };
        html! {
            <div class="program-settings">
                { field(text::language(locale), select(text::language(locale), &languages, self.launch.language, &send.reform(ProgramChange::Language))) }
                if self.is_bare_class {
                    { field(text::call_with(locale), select(text::call_with(locale), &sizes, self.launch.size, &send.reform(ProgramChange::Size))) }
                } else if self.reads_input {
                    { field(text::input(locale), input) }
                }
            </div>
        }
    }

    /// `verdict` is on the output, once there is one.
    pub(super) fn sentence(&self, locale: Locale, verdict: Option<Sentence>) -> Sentence {
        let steps = Grouped(self.outcome.as_ref().map_or(0, |outcome| outcome.steps));
        let has_run_on = self
            .outcome
            .iter()
            .flat_map(|outcome| &outcome.remarks)
            .any(|remark| remark.1 == Remark::RanOn);
        match (self.ending(), verdict) {
            _ if self.has_failed => Tone::Plain.says(text::failed(locale)),
            _ if self.diagnosing.found.standing == Standing::LosesSolutions => {
                Tone::Conflict.says(say::diagnosis::loses_solutions(locale))
            }
            (None, _) if self.is_at_rest => Tone::Plain.says(text::slow(locale, &steps)),
            (None, _) if steps.0 > 0 => Tone::Plain.says(text::running_for(locale, &steps)),
            (None, _) | (Some(Ending::Normally), None) => Tone::Plain.says(text::running(locale)),
            (Some(Ending::Normally), Some(verdict)) if has_run_on => {
                Tone::Plain.says(text::after_running_on(locale)).then(locale, &verdict.text)
            }
            (Some(Ending::Normally), Some(verdict)) => verdict,
            (Some(ending), _) => (if ending.is_wrong() { Tone::Conflict } else { Tone::Plain })
                .says(say::ending(locale, self.launch.language, ending)),
        }
    }

    pub(super) fn actions(&self, app: &App, send: &Callback<Message>) -> Html {
        let locale = app.locale;
        let change = |label: &str, change: fn() -> ProgramChange| {
            text_button(label, Some(send.reform(move |()| Message::Program(change()))))
        };
        let steps = self.outcome.as_ref().map_or(0, |outcome| outcome.steps);
        let next = match self.ending() {
            None if self.has_failed || self.outcome.is_none() => Html::default(),
            None if self.is_at_rest => {
                change(&text::keep_running(locale, &MORE_SECONDS), || ProgramChange::KeepRunning)
            }
            None => change(text::stop(locale), || ProgramChange::Stop),
            Some(Ending::NeedsInput { .. }) => html! {
                <>
                    { button("primary", text::give_input(locale).into(), Some((|()| dom::focus_soon(INPUT_ID.to_owned())).into())) }
                    { change(text::end_input(locale), || ProgramChange::EndInput) }
                </>
            },
            Some(Ending::Fault { can_run_on: true, .. }) => {
                change(text::run_on(locale), || ProgramChange::RunOn)
            }
            Some(_) => Html::default(),
        };
        let is_waiting = matches!(self.ending(), Some(Ending::NeedsInput { .. }));
        let show_line = self.line().filter(|_line| !is_waiting && self.library.is_some());
        let remarks = self.outcome.iter().flat_map(|outcome| &outcome.remarks);
        html! {
            <>
                <div class="row program-actions">
                    { if self.offers_help(app) { self.ask_for(super::help::first_stage(app), super::help_text::find_my_bug(locale), send) } else { Html::default() } }
                    { if steps > 0 && self.is_at_rest && !is_waiting && app.link.allows(Lock::View) { self.step_through(app, steps) } else { Html::default() } }
                    { show_line.map(|line| text_button(&text::show_line(locale, &line), Some(send.reform(move |()| Message::Program(ProgramChange::ShowLine(line)))))).unwrap_or_default() }
                    { next }
                    { self.undo_button(locale, send) }
                </div>
                <ul class="program-remarks">
                    { self.notes(locale) }
                    for (line, remark) in remarks { <li class="note" data-line={line.to_string()}>{ say::remark(locale, *line, remark) }</li> }
                </ul>
            </>
        }
    }

    /// It opens on the fault, if there is one.
    fn step_through(&self, app: &App, steps: u64) -> Html {
        let step = if matches!(self.ending(), Some(Ending::Fault { .. } | Ending::Never { .. })) {
            steps
        } else {
            1
        };
        let link = Link {
            view: View::Watch,
            at: Target::Step(step),
            program: Some(self.launch.clone().into()),
            ..Link::clone(&app.link)
        };
        button(
            if self.offers_help(app) || self.diagnosing.stage > Help::Result {
                ""
            } else {
                "primary"
            },
            html! { <>{ icon(Icon::Play) }{ text::step_through(app.locale) }</> },
            Some(app.detour(link, VERDICT_ID.to_owned())),
        )
    }

    pub(super) fn console(&self, locale: Locale) -> Html {
        let Some(outcome) = self.outcome.as_ref().filter(|outcome| outcome.steps > 0) else {
            return Html::default();
        };
        let output = &outcome.output;
        let shown = &output[..output.floor_char_boundary(OUTPUT_SHOWN)];
        let save = (shown.len() < output.len()).then(|| {
            let whole = output.clone();
            labelled_button(
                Icon::Download,
                text::save_output(locale),
                Some(
                    (move |()| files::download("output.txt", "text/plain", whole.as_bytes()))
                        .into(),
                ),
            )
        });
        html! {
            <section class="card console">
                <h2>{ text::output(locale) }</h2>
                <pre data-output="" data-empty={text::no_output(locale)} tabindex="0" role="group" aria-label={text::output(locale)}>{ shown }</pre>
                { save.unwrap_or_default() }
                if let Some(returned) = &outcome.returned {
                    <h2>{ text::returned(locale) }</h2>
                    <pre tabindex="0" role="group" aria-label={text::returned(locale)}>{ returned.text().chars().take(OUTPUT_SHOWN).collect::<String>() }</pre>
                }
            </section>
        }
    }
}
