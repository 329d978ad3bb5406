//! The teacher's table: many files, one verdict each.

use super::intake::Refusal;
use super::{Message, text};
use crate::browser::files;
use crate::components::{Icon, button, icon_button, labelled_button};
use homework::{Options, Report, Status};
use messages::Voice;
use messages::homework::{self as say, Row};
use web_sys::File;
use yew::prelude::*;

#[derive(Default)]
pub struct Batch {
    entries: Vec<Entry>,
    options: Options,
    /// The file that the box shows, for as long as it is not edited.
    pub opened: Option<File>,
}

/// A file is read again when the task changes, so that a class's texts are never all in memory.
struct Entry {
    file: File,
    name: String,
    outcome: Option<Result<Report, Refusal>>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn add(&mut self, files: Vec<File>) {
        for file in files {
            let name = file.name();
            let place = self.entries.partition_point(|entry| entry.name <= name);
            self.entries.insert(place, Entry { file, name, outcome: None });
        }
    }

    pub fn use_options(&mut self, options: Options) {
        if options != self.options {
            self.options = options;
            self.entries.iter_mut().for_each(|entry| entry.outcome = None);
        }
    }

    /// A file that has no verdict yet, and how to check it.
    pub fn next(&self) -> Option<(File, Options)> {
        let entry = self.entries.iter().find(|entry| entry.outcome.is_none())?;
        Some((entry.file.clone(), self.options.clone()))
    }

    pub fn settle(&mut self, file: &File, options: &Options, outcome: Result<Report, Refusal>) {
        let entry = self.entries.iter_mut().find(|entry| entry.file == *file);
        if let Some(entry) = entry.filter(|_| *options == self.options) {
            entry.outcome = Some(outcome);
        }
    }

    /// The opened file's row follows the teacher's answers and switches.
    pub fn mirror(&mut self, report: &Report) {
        if let Some(file) = self.opened.clone() {
            self.settle(&file, &self.options.clone(), Ok(report.clone()));
        }
    }

    pub fn draw(&self, voice: Voice, send: &Callback<Message>) -> Html {
        if self.is_empty() {
            return Html::default();
        }
        let (mut table, mut rows, mut counts) = (vec![say::table_head(voice)], Vec::new(), [0; 3]);
        for entry in &self.entries {
            let (status, cells) = entry.cells(voice);
            status.iter().for_each(|&status| counts[status as usize] += 1);
            rows.push(self.row(entry, status, &cells, send));
            table.push(cells);
        }
        let head: Html =
            table[0].iter().map(|name| html! { <th scope="col">{ name }</th> }).collect();
        let (total, done) = (self.entries.len(), counts.iter().sum::<usize>());
        let summary = match done == total {
            true => text::batch_done(voice, &total, &counts[0], &counts[1], &counts[2]),
            false => text::batch_running(voice, &done, &total),
        };
        let save = (done == total).then(|| {
            Callback::from(move |()| {
                files::download("verdicts.csv", "text/csv", say::csv(&table).as_bytes())
            })
        });
        html! {
            <section class="card batch">
                <div class="row">
                    <h2 aria-live="polite">{ summary }</h2>
                    { labelled_button(Icon::Download, text::save_csv(voice), save) }
                    { icon_button(Icon::Close, text::close_table(voice), Some(send.reform(|()| Message::CloseBatch))) }
                </div>
                <div class="scrolls" tabindex="0" role="group" aria-label={text::verdicts(voice)}>
                    <table><thead><tr>{ head }</tr></thead><tbody>{ for rows }</tbody></table>
                </div>
            </section>
        }
    }

    fn row(
        &self,
        entry: &Entry,
        status: Option<Status>,
        cells: &Row,
        send: &Callback<Message>,
    ) -> Html {
        let file = entry.file.clone();
        let open = send.reform(move |()| Message::Open(file.clone()));
        let class = status.map(|status| super::verdict::tone(status).class());
        html! {
            <tr {class} aria-current={(self.opened.as_ref() == Some(&entry.file)).then_some("true")}>
                <th scope="row">{ button("link", cells[0].as_str().into(), Some(open)) }</th>
                { for cells[1..].iter().map(|cell| html! { <td>{ cell }</td> }) }
            </tr>
        }
    }
}

impl Entry {
    fn cells(&self, voice: Voice) -> (Option<Status>, Row) {
        match &self.outcome {
            Some(Ok(report)) => (Some(report.status()), say::table_row(voice, &self.name, report)),
            Some(Err(refusal)) => {
                let why = messages::plain(&text::refusal(voice, *refusal));
                (Some(Status::Undecided), say::unread_row(voice, &self.name, why))
            }
            None => {
                let mut cells = Row::default();
                cells[0].clone_from(&self.name);
                (None, cells)
            }
        }
    }
}
