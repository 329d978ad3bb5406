//! Arranges the view, and draws the box that takes the text.

use super::draft::FOLD_MARK;
use super::draft::{KNIGHT_EXAMPLE, LOG_EXAMPLE, QUEENS_EXAMPLE};
use super::fields::Fields;
use super::intake::{self, Arrival};
use super::{Check, Message, Notice, gallery, table, text, verdict};
use crate::browser::{dom, files};
use crate::components::{Icon, button, labelled_button, rich, segmented, text_button};
use crate::link::{Lock, Puzzle};
use crate::state::App;
use listings::Language;
use messages::Voice;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// As in check.css.
const LINE_HEIGHT: i32 = 19;

impl Check {
    pub(super) fn draw(&self, app: &App) -> Html {
        let voice = app.voice;
        let is_board_locked = !app.link.allows(Lock::Board);
        let fields = Fields { form: &self.form, voice, send: &self.send, is_board_locked };
        let lines = table::lines(&self.batch, voice);
        let opened = lines.iter().find(|line| Some(line.id) == self.batch.opened);
        let title = opened.map_or(text::your_output(voice), |line| &line.cells[0]).to_owned();
        let answer = self.answer.as_deref();
        // A lone board may have been worked out by hand, so advice about code comes after it.
        let lone = answer.filter(|answer| answer.report.boards == 1);
        let read = answer.filter(|answer| answer.report.reading.size.is_some());
        let is_knight = read.map_or(app.link.puzzle == Puzzle::Knight, |answer| {
            answer.report.reading.puzzle == homework::Puzzle::Knight
        });
        html! {
            <div class="checker">
                { table::draw(&self.batch, lines, voice, &self.send) }
                <section class="card output">
                    <h2>{ title }</h2>
                    { if is_board_locked { self.set_board(app) } else { Html::default() } }
                    { self.input(app) }
                    <details open={self.is_roomy}>
                        <summary>{ text::task(voice) }</summary>
                        { fields.task(is_knight, !self.batch.is_empty()) }
                    </details>
                    { self.log_help(app) }
                </section>
                <div class="results">
                    { self.verdict(app, &fields) }
                    { answer.map(|answer| self.boards(app, answer)).unwrap_or_default() }
                    { lone.map(|answer| verdict::look_at(voice, &answer.report)).unwrap_or_default() }
                    { answer.map(|answer| gallery::missing(app, answer)).unwrap_or_default() }
                </div>
            </div>
        }
    }

    /// A line's number, which leads to the line if the box shows it.
    pub(super) fn line_link(&self, voice: Voice, line: u32) -> Html {
        let label = messages::homework::line(voice, line).into();
        match self.draft.find_line(line) {
            Some(_) => {
                button("link", label, Some(self.send.reform(move |()| Message::ShowLine(line))))
            }
            None => label,
        }
    }

    pub(super) fn show_line(&self, line: u32) {
        let Some((area, (start, end))) =
            self.area.cast::<HtmlTextAreaElement>().zip(self.draft.find_line(line))
        else {
            return;
        };
        area.focus().ok();
        area.set_selection_range(start, end).ok();
        area.set_scroll_top((line as i32 - 2) * LINE_HEIGHT);
    }

    /// What a link has locked, since no control shows it.
    fn set_board(&self, app: &App) -> Html {
        let (voice, options) = (app.voice, self.form.options(app.voice, &app.link));
        let puzzle = messages::homework::puzzle(voice, options.puzzle.unwrap_or_default());
        let board = text::set_board(voice, &puzzle, &messages::homework::size(app.link.size));
        let closed = if options.task.closed { text::closed(voice) } else { "" };
        html! { <p class="set-board">{ messages::sentences(voice, &[&board, closed]) }</p> }
    }

    fn input(&self, app: &App) -> Html {
        let (voice, send) = (app.voice, &self.send);
        let oninput = send.reform(|event: InputEvent| {
            Message::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let onchange = send.reform(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let chosen = intake::files(input.files());
            // The same file may be chosen again after the program has rewritten it.
            input.set_value("");
            Message::Arrived(Arrival::Files(chosen))
        });
        let choose = Callback::from(|()| {
            if let Some(input) = dom::find(&gloo_utils::body(), ".checker [type=file]") {
                input.unchecked_into::<HtmlElement>().click();
            }
        });
        let example =
            if app.link.puzzle == Puzzle::Knight { KNIGHT_EXAMPLE } else { QUEENS_EXAMPLE };
        let restore = self.replaced.as_ref().map(|_| {
            labelled_button(
                Icon::Undo,
                text::restore(voice),
                Some(send.reform(|()| Message::Restore)),
            )
        });
        html! {
            <>
                <textarea
                    ref={&self.area}
                    aria-label={text::your_output(voice)}
                    placeholder={text::paste_here(voice)}
                    value={self.draft.shown.clone()}
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    {oninput}
                />
                { self.remark(app) }
                <div class="row">
                    <input type="file" multiple=true hidden=true {onchange} />
                    { text_button(text::open_files(voice), Some(choose)) }
                    { text_button(text::try_example(voice), Some(self.fill(example))) }
                    { labelled_button(Icon::Clear, text::clear(voice), (!self.draft.shown.is_empty()).then(|| self.fill(""))) }
                    { restore.unwrap_or_default() }
                </div>
            </>
        }
    }

    fn fill(&self, text: &'static str) -> Callback<()> {
        self.send.reform(move |()| Message::Replace(text.to_owned()))
    }

    fn remark(&self, app: &App) -> Html {
        let voice = app.voice;
        let alert =
            |content: Html| html! { <p class="notice" role="alert"><span>{ content }</span></p> };
        match &self.notice {
            // The file's name is the user's text, so it never goes through `rich`.
            Some(Notice::Refused(name, why)) => alert(
                html! { <><code>{ name }</code>{ " " }{ rich(&text::refusal(voice, *why)) }</> },
            ),
            Some(Notice::NoReplay) => alert(text::no_replay(voice, &solver::MAX_SIDE).into()),
            Some(Notice::WorkerFailed) => alert(text::worker_failed(voice).into()),
            None if self.draft.is_folded() => {
                let warning = if self.is_kept { "" } else { text::not_kept(voice) };
                let remark =
                    messages::sentences(voice, &[&text::folded(voice, &FOLD_MARK), warning]);
                let save = button(
                    "link",
                    text::save_text(voice).into(),
                    Some(self.send.reform(|()| Message::Save)),
                );
                html! { <p class="note">{ remark }{ " " }{ save }</p> }
            }
            None if !self.is_kept && !self.draft.is_empty() => {
                alert(text::cannot_keep(voice).into())
            }
            None => html! { <p class="note">{ text::drop_hint(voice) }</p> },
        }
    }

    pub(super) fn save(&self) {
        files::download("output.txt", "text/plain", self.draft.text().as_bytes());
    }

    fn log_help(&self, app: &App) -> Html {
        let (voice, language) = (app.voice, app.settings.code.unwrap_or_default());
        let print = |word: &str| match language {
            Language::Python => format!("print(\"{word}\", row, col)"),
            Language::Java => format!("System.out.println(\"{word} \" + row + \" \" + col);"),
            Language::Cpp => format!("printf(\"{word} %d %d\\n\", row, col);"),
        };
        let languages = Language::ALL.map(|language| (language, language.name().into()));
        html! {
            <details class="log-help">
                <summary>{ text::replay(voice) }</summary>
                <p>{ text::log_idea(voice) }</p>
                { segmented(text::language(voice), &languages, language, &app.prefer(|settings| &mut settings.code)) }
                <p>{ text::log_place(voice) }<code>{ print("place") }</code></p>
                <p>{ text::log_remove(voice) }<code>{ print("remove") }</code></p>
                { text_button(text::example_log(voice), Some(self.fill(LOG_EXAMPLE))) }
            </details>
        }
    }
}
