//! Draws the teacher's table.

use super::batch::Batch;
use super::entry::{Entry, Verdict};
use super::intake::Refusal;
use super::{Message, text};
use crate::browser::files;
use crate::components::{Icon, button, icon_button, labelled_button};
use homework::Status;
use messages::homework::{self as say, Row};
use messages::{Lang, Locale};
use yew::prelude::*;

/// An entry as the table and the CSV give it. It has no status while it waits for its check.
pub struct Line {
    pub id: u32,
    pub status: Option<Status>,
    pub cells: Row,
}

pub fn lines(batch: &Batch, locale: Locale) -> Vec<Line> {
    let lost = Verdict::new(batch.task, locale, super::entry::Outcome::Refused(Refusal::Lost));
    let mut lines = Vec::new();
    for namesakes in batch.entries.chunk_by(|a, b| a.name == b.name) {
        for (entry, number) in namesakes.iter().zip(1..) {
            let verdict = (!entry.is_waiting(batch.task))
                .then(|| entry.verdict_for(batch.task).unwrap_or(&lost));
            let mut cells = match (verdict, locale.lang) {
                (Some(verdict), Lang::En) => verdict.english.clone(),
                (Some(verdict), Lang::Zh) => verdict.chinese.clone(),
                (None, _) => Row::default(),
            };
            cells[0] = label(entry, (namesakes.len() > 1).then_some(number), locale);
            lines.push(Line { id: entry.id, status: verdict.map(|verdict| verdict.status), cells });
        }
    }
    lines
}

/// Files of one name are numbered in the order in which they came.
fn label(entry: &Entry, number: Option<u32>, locale: Locale) -> String {
    let name = match number {
        Some(number) => format!("{} ({number})", entry.name),
        None => entry.name.clone(),
    };
    if entry.is_edited { text::edited(locale, &name) } else { name }
}

pub fn draw(batch: &Batch, lines: Vec<Line>, locale: Locale, send: &Callback<Message>) -> Html {
    if lines.is_empty() {
        return Html::default();
    }
    let names = say::table_head(locale);
    let head: Html = names.iter().map(|name| html! { <th scope="col">{ name }</th> }).collect();
    let rows: Html = lines.iter().map(|line| row(line, batch.opened, send)).collect();
    let summary = summary(&lines, locale);
    let mut notes = Vec::new();
    notes.extend((batch.repeated > 0).then(|| text::repeated(locale, &batch.repeated)));
    notes.extend(batch.kept.has_failed.then(|| text::table_not_kept(locale).to_owned()));
    let save = (batch.waiting() == 0).then(|| {
        let mut table = vec![names];
        table.extend(lines.into_iter().map(|line| line.cells));
        Callback::from(move |()| {
            files::download("verdicts.csv", "text/csv", say::csv(&table).as_bytes())
        })
    });
    html! {
        <section class="card batch">
            <div class="row">
                <h2 aria-live="polite">{ summary }</h2>
                { labelled_button(Icon::Download, text::save_csv(locale), save) }
                { icon_button(Icon::Close, text::close_table(locale), Some(send.reform(|()| Message::CloseBatch))) }
            </div>
            <p class="note" aria-live="polite">{ notes.join(" ") }</p>
            <div class="scrolls" tabindex="0" role="group" aria-label={text::verdicts(locale)}>
                <table><thead><tr>{ head }</tr></thead><tbody>{ rows }</tbody></table>
            </div>
        </section>
    }
}

fn summary(lines: &[Line], locale: Locale) -> String {
    let count = |status| lines.iter().filter(|line| line.status == status).count();
    let (total, waiting) = (lines.len(), count(None));
    if waiting > 0 {
        return text::batch_running(locale, &(total - waiting), &total);
    }
    let [right, wrong, undecided] =
        [Status::Right, Status::Wrong, Status::Undecided].map(|status| count(Some(status)));
    text::batch_done(locale, &total, &right, &wrong, &undecided)
}

fn row(line: &Line, opened: Option<u32>, send: &Callback<Message>) -> Html {
    let id = line.id;
    let open = send.reform(move |()| Message::OpenEntry(id));
    let class = line.status.map(|status| super::verdict::tone(status).class());
    html! {
        <tr {class} aria-current={(opened == Some(id)).then_some("true")}>
            <th scope="row">{ button("link", line.cells[0].as_str().into(), Some(open)) }</th>
            { for line.cells[1..].iter().map(|cell| html! { <td>{ cell }</td> }) }
        </tr>
    }
}
