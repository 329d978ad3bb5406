//! Arranges the view, and draws the box that takes the text.

use super::draft::{FOLD_MARK, LOG_EXAMPLE};
use super::fields::Fields;
use super::intake::{self, Refusal};
use super::readers::{found, reader_of};
use super::{Check, Link, Message, Notice, gallery, table, task, text, verdict};
use crate::browser::files;
use crate::components::{
    Choosing, Icon, button, file_button, labelled_button, rich, segmented, text_button,
};
use crate::link::Lock;
use crate::state::App;
use listings::Language;
use messages::Locale;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

pub(super) const BOX_ID: &str = "check-text";
/// As in check.css.
const LINE_HEIGHT: i32 = 19;

impl Check {
    pub(super) fn draw(&self, app: &App) -> Html {
        let locale = app.locale;
        let is_board_locked = !app.link.allows(Lock::Board);
        let fields = Fields { form: &self.form, locale, send: &self.send, is_board_locked };
        let lines = table::lines(&self.batch, locale);
        let opened = lines.iter().find(|line| Some(line.id) == self.batch.opened);
        let title = if self.program.is_some() {
            text::your_program(locale)
        } else {
            text::your_output(locale)
        };
        let title = opened.map_or(title, |line| &line.cells[0]).to_owned();
        let answer = self.answer.as_deref();
        // A lone board may have been worked out by hand, so advice about code comes after it.
        let lone = answer.filter(|answer| answer.report.boards == 1 && self.program.is_none());
        let read = answer.filter(|answer| answer.report.reading.size.is_some());
        let puzzle = read.map_or(app.link.puzzle, |answer| found(answer.report.reading.puzzle).0);
        let is_path = Link::new(puzzle).method().by_hand().is_path();
        html! {
            <div class={classes!("checker", self.program.is_some().then_some("has-program"))}>
                { table::draw(&self.batch, lines, locale, &self.send) }
                <section class="card output">
                    <h2>{ title }</h2>
                    { if is_board_locked { self.set_board(app) } else { Html::default() } }
                    { self.input(app) }
                    { self.program.as_ref().map(|program| program.settings(locale, &self.send)).unwrap_or_default() }
                    <details hidden={task::is_set(&app.link)} open={self.is_roomy && self.program.is_none()}>
                        <summary>{ text::task(locale) }</summary>
                        { fields.task(is_path, !self.batch.is_empty()) }
                    </details>
                    { if self.program.is_none() { self.log_help(app) } else { Html::default() } }
                </section>
                <div class="results">
                    { self.verdict(app, &fields) }
                    { self.program.as_ref().map(|program| program.help(app, &self.send)).unwrap_or_default() }
                    { self.program.as_ref().map(|program| program.console(locale)).unwrap_or_default() }
                    { answer.map(|answer| self.boards(app, answer)).unwrap_or_default() }
                    { lone.map(|answer| verdict::look_at(locale, &answer.report)).unwrap_or_default() }
                    { answer.map(|answer| gallery::missing(app, answer)).unwrap_or_default() }
                </div>
            </div>
        }
    }

    /// A line's number, which leads to the line if the box shows it.
    pub(super) fn line_link(&self, locale: Locale, line: u32) -> Html {
        let label = messages::homework::line(locale, line).into();
        match self.draft.find_line(line) {
            _ if self.program.is_some() => super::program_text::output_line(locale, &line).into(),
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
        let (locale, options) = (app.locale, self.form.options(app.locale, &app.link));
        let puzzle = messages::homework::puzzle(locale, options.puzzle.unwrap_or_default());
        let board =
            text::set_board(locale, &puzzle, &messages::homework::size(app.link.instance.size));
        let terms = homework::Task { closed: options.task.closed, ..app.link.check_task.clone() };
        html! { <p class="set-board">{ messages::sentences(locale, &[&board, &task::task_sentence(locale, &terms)]) }</p> }
    }

    fn file_button(&self, label: &str, choosing: Choosing) -> Html {
        let id = if choosing == Choosing::Folder { "check-folder" } else { "check-files" };
        file_button(
            id,
            label,
            choosing,
            self.send.reform(|files| Message::Arrived(intake::arrival(files))),
        )
    }

    pub(super) fn input(&self, app: &App) -> Html {
        let (locale, send) = (app.locale, &self.send);
        let oninput = send.reform(|event: InputEvent| {
            Message::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let example = reader_of(app.link.puzzle).map_or("", |reader| reader.example());
        let restore = self.replaced.as_ref().map(|_| {
            labelled_button(
                Icon::Undo,
                text::restore(locale),
                Some(send.reform(|()| Message::Restore)),
            )
        });
        html! {
            <>
                if let Some(editor) = self.program.as_ref().and_then(|program| program.editor(locale, &self.draft.shown, send)) {
                    { editor }
                } else {
                <textarea
                    id={BOX_ID}
                    ref={&self.area}
                    aria-label={text::your_output(locale)}
                    placeholder={text::paste_here(locale)}
                    value={self.draft.shown.clone()}
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    {oninput}
                />
                }
                { self.remark(app) }
                <div class="row">
                    { self.file_button(text::open_files(locale), Choosing::Files) }
                    if self.program.is_none() && !example.is_empty() { { text_button(text::try_example(locale), Some(self.fill(example))) } }
                    { labelled_button(Icon::Clear, text::clear(locale), (!self.draft.shown.is_empty()).then(|| self.fill(""))) }
                    { restore.unwrap_or_default() }
                </div>
            </>
        }
    }

    fn fill(&self, text: &'static str) -> Callback<()> {
        self.send.reform(move |()| Message::Replace(text.to_owned()))
    }

    fn remark(&self, app: &App) -> Html {
        let locale = app.locale;
        let alert =
            |content: Html| html! { <p class="notice" role="alert"><span>{ content }</span></p> };
        match &self.notice {
            // The file's name is the user's text, so it never goes through `rich`.
            Some(Notice::Refused(_, Refusal::Folder)) => alert(
                html! { <>{ text::folder_closed(locale) }{ " " }{ self.file_button(text::choose_folder(locale), Choosing::Folder) }</> },
            ),
            Some(Notice::Refused(name, why)) => alert(
                html! { <><code>{ name }</code>{ " " }{ rich(&text::refusal(locale, *why)) }</> },
            ),
            Some(Notice::NoReplay) => alert(text::no_replay(locale, &solver::MAX_SIDE).into()),
            Some(Notice::OneFileOnly) => alert(super::on_slots_text::one_file(locale).into()),
            Some(Notice::WorkerFailed) => alert(text::worker_failed(locale).into()),
            None if self.draft.is_folded() => {
                let warning = if self.is_kept { "" } else { text::not_kept(locale) };
                let remark =
                    messages::sentences(locale, &[&text::folded(locale, &FOLD_MARK), warning]);
                let save = button(
                    "link",
                    text::save_text(locale).into(),
                    Some(self.send.reform(|()| Message::Save)),
                );
                html! { <p class="note">{ remark }{ " " }{ save }</p> }
            }
            None if !self.is_kept && !self.draft.is_empty() => {
                alert(text::cannot_keep(locale).into())
            }
            None if self.program.is_some() || app.link.rules().as_slots().is_some() => {
                Html::default()
            }
            None => {
                html! { <p class="note">{ text::drop_hint(locale) }{ " " }{ crate::views::names::way_to_marks(app) }</p> }
            }
        }
    }

    pub(super) fn save(&self) {
        files::download("output.txt", "text/plain", self.draft.text().as_bytes());
    }

    fn log_help(&self, app: &App) -> Html {
        let (locale, language) = (app.locale, app.settings.code.unwrap_or_default());
        let print = |word: &str| match language {
            Language::Python => format!("print(\"{word}\", row, col)"),
            Language::Java => format!("System.out.println(\"{word} \" + row + \" \" + col);"),
            Language::Cpp => format!("printf(\"{word} %d %d\\n\", row, col);"),
        };
        let languages = Language::ALL.map(|language| (language, language.name().into()));
        html! {
            <details class="log-help">
                <summary>{ text::replay(locale) }</summary>
                <p>{ text::log_idea(locale) }</p>
                { segmented(text::language(locale), &languages, language, &app.prefer(|settings| &mut settings.code)) }
                <p>{ text::log_place(locale) }<code>{ print("place") }</code></p>
                <p>{ text::log_remove(locale) }<code>{ print("remove") }</code></p>
                { text_button(text::example_log(locale), Some(self.fill(LOG_EXAMPLE))) }
            </details>
        }
    }
}
