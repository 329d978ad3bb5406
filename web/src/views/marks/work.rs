//! One row, opened: the student's answers, and the teacher's corrections.

use super::ledger::Ledger;
use super::top::typed;
use super::{MarksView, Message, table, text};
use crate::browser::dom;
use crate::components::{
    Icon, ReformSome, field, icon_button, labelled_button, narrow, text_button, toggle,
};
use crate::state::App;
use crate::views::assignment::{Mode, QuestionProps, question_card, text as asking};
use assignment::{Answer, Cell, Mark, Row, Standing, Work};
use messages::{Locale, marks as say};
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub(super) const ID: &str = "marks-work";
const TEXT_SHOWN: usize = 20_000;

impl MarksView {
    pub(super) fn work(&self, app: &App, ledger: &Ledger, row: &Row, question: usize) -> Html {
        let (locale, book, send) = (app.locale, ledger.book(), &self.send);
        let (cells, rows) = (book.cells(row), self.showing.rows(locale, book));
        let open = |row: &Row, question: usize| {
            let id = row.id.clone();
            send.reform(move |()| Message::Open(Some((id.clone(), question))))
        };
        // A correction can take the row out of the filter, and the next is then the first.
        let place = rows.iter().position(|other| other.id == row.id);
        let before = place.and_then(|place| rows.get(place.checked_sub(1)?));
        let after = rows.get(place.map_or(0, |place| place + 1));
        let stop = |(index, cell): (usize, &Cell)| {
            let label = html! { <>{ text::short_question(locale, &(index + 1)) }{ ": " }{ table::mark(locale, cell) }</> };
            toggle("", label, index == question, open(row, index))
        };
        let total = book
            .total(row)
            .map(|total| format!("{} / {} · ", say::amount(total), book.assignment.full_marks()));
        let id = row.id.clone();
        let count = send.reform(move |()| {
            dom::focus_soon(ID.to_owned());
            Message::Count(id.clone())
        });
        html! {
            <section id={ID} class="practice marks-work" tabindex="-1" aria-label={say::person(&row.student)}>
                <div class="toolbar">
                    { labelled_button(Icon::Back, text::back_to_table(locale), Some(send.reform(|()| Message::Open(None)))) }
                    <h2 aria-live="polite"><b>{ say::person(&row.student) }</b>{ " " }{ total }{ say::status(locale, book, row) }</h2>
                    if row.standing == Standing::Superseded { { text_button(text::count_this(locale), Some(count)) } }
                    <span class="joined">
                        { icon_button(Icon::Back, text::student_before(locale), before.map(|row| open(row, question))) }
                        { icon_button(Icon::Forward, text::student_after(locale), after.map(|row| open(row, question))) }
                    </span>
                </div>
                { provenance(locale, ledger, row) }
                <div class="toolbar"><div class="stops" role="group" aria-label={asking::questions(locale)}>{ for cells.iter().enumerate().map(stop) }</div></div>
                { self.corrections(locale, ledger, row, question, &cells[question]) }
                if !row.papers.is_empty() { { answer(app, ledger, row, question, &cells[question]) } }
            </section>
        }
    }

    fn corrections(
        &self,
        locale: Locale,
        ledger: &Ledger,
        row: &Row,
        question: usize,
        cell: &Cell,
    ) -> Html {
        let (full, id) = (ledger.assignment.items[question].marks, row.id.clone());
        let onchange = self.send.reform_some(move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let mark = typed_mark(&input.value(), full);
            input.set_custom_validity(&if mark.is_none() {
                text::bad_mark(locale, &full)
            } else {
                String::new()
            });
            input.report_validity();
            let mark = mark?;
            Some(Message::Correct(
                id.clone(),
                Box::new(move |correction| {
                    correction.marks.resize(correction.marks.len().max(question + 1), None);
                    correction.marks[question] = mark;
                }),
            ))
        });
        let id = row.id.clone();
        let oninput = self.send.reform(move |event| {
            let comment = typed(&event);
            Message::Correct(id.clone(), Box::new(move |correction| correction.comment = comment))
        });
        let (caption, value) = (
            text::your_mark(locale, &(question + 1), &full),
            if cell.is_corrected { say::amount(cell.earned) } else { String::new() },
        );
        // The value is only the box's first, so that a redraw does not wipe out what is being typed.
        let own = html! { <MarkBox key={format!("{}:{question}", row.id)} name={caption.clone()} {value} found={say::amount(cell.earned)} {onchange} /> };
        html! {
            <div class="marks-corrections">
                { field(&caption, own) }
                { field(text::comment(locale), html! { <textarea rows="1" aria-label={text::comment(locale)} value={ledger.book().comment(row).to_owned()} {oninput} /> }) }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct MarkBoxProps {
    name: String,
    value: String,
    found: String,
    onchange: Callback<Event>,
}

#[component]
fn MarkBox(MarkBoxProps { name, value, found, onchange }: &MarkBoxProps) -> Html {
    let node = use_node_ref();
    let input = node.clone();
    use_effect_with(value.clone(), move |value| {
        input.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(value))
    });
    html! { <input ref={node} inputmode="decimal" aria-label={name.clone()} placeholder={found.clone()} {onchange} /> }
}

/// In hundredths. An empty box takes the correction back, and `None` is for what cannot be used.
fn typed_mark(text: &str, full: u16) -> Option<Option<u32>> {
    let text = narrow(text).replace([',', '。'], ".");
    if text.trim().is_empty() {
        return Some(None);
    }
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let hundredths: u32 = format!("{whole}{fraction:0<2}").parse().ok()?;
    (fraction.len() <= 2 && hundredths <= 100 * u32::from(full)).then_some(Some(hundredths))
}

fn provenance(locale: Locale, ledger: &Ledger, row: &Row) -> Html {
    let places: Vec<String> =
        row.sources.iter().map(|&source| say::place(locale, &ledger.submissions[source])).collect();
    let time = row.changed_at.filter(|&seconds| seconds > 0).map(|seconds| {
        let language = if locale.lang == messages::Lang::Zh { "zh-CN" } else { "en-GB" };
        let time = js_sys::Date::new(&(seconds as f64 * 1000.0).into())
            .to_locale_string(language, &wasm_bindgen::JsValue::UNDEFINED);
        text::changed_at(locale, &String::from(time))
    });
    html! {
        <>
            <p class="note">if !places.is_empty() { { text::came_from(locale, &places.join("; ")) } }{ " " }{ time }</p>
            for remark in say::remarks(locale, row, &ledger.submissions) { <p class="flagged">{ remark }</p> }
        </>
    }
}

fn answer(app: &App, ledger: &Ledger, row: &Row, question: usize, cell: &Cell) -> Html {
    let locale = app.locale;
    let (answer, text) = match cell.marked.map(|(paper, mark)| (&paper.work, mark)) {
        _ if cell.is_waiting => return html! { <p class="card">{ text::waiting(locale) }</p> },
        None => return html! { <p class="card">{ asking::no_answer(locale) }</p> },
        Some((_, mark)) if mark.finding == assignment::Finding::DoesNotFit => {
            return html! { <p class="card">{ say::verdict(locale, mark) }</p> };
        }
        Some((Work::Answer(answer), _)) => (answer.clone(), None),
        Some((Work::File(..), mark)) if mark.run.is_some() => (Answer::Blank, None),
        Some((Work::File(_, text) | Work::Report(text), _)) => (Answer::Blank, Some(text)),
    };
    if let (Some(text), Some((_, mark @ Mark { run: None, .. }))) = (text, cell.marked) {
        return html! { <><p class="card">{ say::verdict(locale, mark) }</p>{ file_text(locale, text) }</> };
    }
    let card = question_card(QuestionProps {
        app: app.clone(),
        question: ledger.assignment.items[question].question.clone(),
        seed: ledger.assignment.seed_for(question, &row.student),
        answer,
        mode: Mode::Reviewing(cell.marked.map(|(paper, _)| ledger.marks[paper].clone())),
    });
    html! { <>{ card }{ text.map(|text| file_text(locale, text)).unwrap_or_default() }</> }
}

fn file_text(locale: Locale, text: &str) -> Html {
    html! { <pre class="handed-in" tabindex="0" role="group" aria-label={text::the_file(locale)}>{ &text[..text.floor_char_boundary(TEXT_SHOWN)] }</pre> }
}

#[test]
fn a_mark_is_read_as_teachers_type_it() {
    for (typed, mark) in
        [("2", 200), (" 1.5 ", 150), ("１。２５", 125), (".5", 50), ("0,5", 50), ("2.", 200)]
    {
        assert_eq!(typed_mark(typed, 2), Some(Some(mark)), "{typed}");
    }
    assert_eq!(typed_mark(" ", 2), Some(None));
    for typed in ["2.01", "-1", "1.255", "a", "1.2.3"] {
        assert_eq!(typed_mark(typed, 2), None, "{typed}");
    }
}
