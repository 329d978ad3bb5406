//! The table itself: which rows are on show, and in what order.

use super::ledger::Ledger;
use super::{MarksView, Message, text};
use crate::components::text::cancel;
use crate::components::{Icon, button, icon, input_text, labelled_button, select, text_button};
use assignment::{Cell, Gradebook, Row, Standing};
use homework::Status;
use messages::{Locale, marks as say};
use std::collections::BTreeMap;
use yew::prelude::*;

const ROWS_A_PAGE: usize = 200;
pub(super) const ID: &str = "marks-table";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Number,
    Name,
    Total,
    Question(usize),
    Status,
}

#[derive(Clone, Default, PartialEq)]
pub enum Filter {
    #[default]
    All,
    NeedsALook,
    Missing,
    NotCounted,
    /// Those who fell on this bug in this question.
    Bug(usize, String),
}

#[derive(Default)]
pub struct Showing {
    column: Column,
    is_descending: bool,
    pub filter: Filter,
    pub search: String,
    /// Besides the first.
    pub pages: usize,
}

pub(super) fn button_id(row: &str) -> String {
    format!("row-{}", solver::keys::digest(row))
}

impl Showing {
    pub fn sort_by(&mut self, column: Column) {
        self.is_descending = column == self.column && !self.is_descending;
        self.column = column;
    }

    pub(super) fn rows<'a>(&self, locale: Locale, book: Gradebook<'a>) -> Vec<&'a Row> {
        let mut sorted = BTreeMap::new();
        for (row, place) in say::in_order(book.class)
            .into_iter()
            .filter(|row| self.admits(locale, book, row))
            .zip(0..)
        {
            let (number, name) = match self.column {
                Column::Number => (None, ""),
                Column::Name => (None, row.student.name.as_str()),
                Column::Total => (book.total(row), ""),
                Column::Question(index) => {
                    (book.total(row).map(|_total| book.cells(row)[index].earned), "")
                }
                Column::Status => (None, say::status(locale, book, row)),
            };
            sorted.insert((number, name, place), row);
        }
        if self.is_descending {
            sorted.into_values().rev().collect()
        } else {
            sorted.into_values().collect()
        }
    }

    fn admits(&self, locale: Locale, book: Gradebook, row: &Row) -> bool {
        let is_kind = match &self.filter {
            Filter::All => true,
            Filter::NeedsALook => {
                book.needs_a_look(row)
                    || (row.standing == Standing::Counted && !row.remarks.is_empty())
            }
            Filter::Missing => row.standing == Standing::Missing,
            Filter::NotCounted => !matches!(row.standing, Standing::Counted | Standing::Missing),
            Filter::Bug(question, bug) => {
                let cell = &book.cells(row)[*question];
                let has_bug = cell.marked.is_some_and(|(_, mark)| say::bug(locale, mark) == *bug);
                row.standing == Standing::Counted && cell.status == Some(Status::Wrong) && has_bug
            }
        };
        is_kind
            && say::person(&row.student)
                .to_ascii_lowercase()
                .contains(&self.search.trim().to_ascii_lowercase())
    }
}

impl MarksView {
    pub(super) fn table(&self, locale: Locale, ledger: &Ledger) -> Html {
        let (book, send) = (ledger.book(), &self.send);
        if book.class.rows.is_empty() {
            return Html::default();
        }
        let (rows, room) =
            (self.showing.rows(locale, book), ROWS_A_PAGE * (self.showing.pages + 1));
        let heading = |column: Column, name: String| {
            let order = if self.showing.is_descending { "descending" } else { "ascending" };
            html! { <th scope="col" aria-sort={(column == self.showing.column).then_some(order)}>{ button("quiet", name.into(), Some(send.reform(move |()| Message::Sort(column)))) }</th> }
        };
        html! {
            <section id={ID} class="card marks-table" tabindex="-1" aria-label={text::marks(locale)}>
                <h2 aria-live={if self.is_busy() { "off" } else { "polite" }}>{ summary(locale, book) }</h2>
                { self.tools(locale, book) }
                <div class="scrolls" tabindex="0" role="group" aria-label={text::rows(locale)}>
                    <table>
                        <thead><tr>
                            { heading(Column::Number, text::number(locale).to_owned()) }
                            { heading(Column::Name, text::name(locale).to_owned()) }
                            { heading(Column::Total, text::total_of(locale, &book.assignment.full_marks())) }
                            { for (0..book.assignment.items.len()).map(|index| heading(Column::Question(index), text::short_question(locale, &(index + 1)))) }
                            { heading(Column::Status, text::status(locale).to_owned()) }
                            <th scope="col">{ text::remarks(locale) }</th>
                        </tr></thead>
                        <tbody>{ for rows.iter().take(room).map(|row| self.line(locale, ledger, row)) }</tbody>
                    </table>
                </div>
                if rows.is_empty() { <p class="note">{ text::no_rows(locale) }</p> }
                <div class="row">
                    if rows.len() > room { { text_button(&text::show_more(locale, &(rows.len() - room)), Some(send.reform(|()| Message::ShowMore))) } }
                    { button("quiet", if self.is_clearing { cancel(locale) } else { text::clear_table(locale) }.into(), Some(send.reform({ let is_asking = !self.is_clearing; move |()| Message::AskToClear(is_asking) }))) }
                    if self.is_clearing { <span role="alert">{ text::clear_question(locale) }</span>{ text_button(text::really_clear(locale), Some(send.reform(|()| Message::Clear))) } }
                </div>
            </section>
        }
    }

    fn tools(&self, locale: Locale, book: Gradebook) -> Html {
        let send = &self.send;
        let mut filters =
            vec![Filter::All, Filter::NeedsALook, Filter::Missing, Filter::NotCounted];
        let mut names: Vec<AttrValue> =
            text::filters(locale).split('|').map(AttrValue::from).collect();
        if let Filter::Bug(question, bug) = &self.showing.filter {
            filters.push(self.showing.filter.clone());
            names.push(format!("{} · {bug}", text::short_question(locale, &(question + 1))).into());
        }
        let chosen = filters.iter().position(|filter| *filter == self.showing.filter).unwrap_or(0);
        let options: Vec<(usize, AttrValue)> = names.into_iter().enumerate().collect();
        // A saved table must not show as 0 what is only unmarked.
        let is_ready = !self.intake.is_busy() && book.unmarked().is_empty();
        html! {
            <div class="row">
                { select(text::show(locale), &options, chosen, &send.reform(move |index: usize| Message::Filter(filters[index].clone()))) }
                <input type="search" aria-label={text::search(locale)} placeholder={text::search(locale)} value={self.showing.search.clone()} oninput={send.reform(|event: InputEvent| Message::Search(input_text(&event)))} />
                { button("primary", html! { <>{ icon(Icon::Download) }{ text::save_xlsx(locale) }</> }, is_ready.then(|| send.reform(|()| Message::SaveXlsx))) }
                { labelled_button(Icon::Download, "CSV", is_ready.then(|| send.reform(|()| Message::SaveCsv))) }
            </div>
        }
    }

    fn line(&self, locale: Locale, ledger: &Ledger, row: &Row) -> Html {
        let (book, id) = (ledger.book(), row.id.clone());
        let (total, cells) = (book.total(row), book.cells(row));
        let first = match self.showing.filter {
            Filter::Bug(question, _) => question,
            _ => cells.iter().position(Cell::needs_a_look).unwrap_or(0),
        };
        let onclick = self.send.reform(move |_| Message::Open(Some((id.clone(), first))));
        let mut remarks = say::remarks(locale, row, &ledger.submissions);
        if matches!(row.standing, Standing::Unreadable(_)) {
            remarks.insert(0, say::place(locale, &ledger.submissions[row.sources[0]]));
        }
        remarks.extend(Some(book.comment(row).to_owned()).filter(|comment| !comment.is_empty()));
        let is_aside = row.standing != Standing::Counted;
        let number = if row.student.number.is_empty() {
            text::no_number(locale)
        } else {
            &row.student.number
        };
        html! {
            <tr class={is_aside.then_some("aside")}>
                <th scope="row"><button id={button_id(&row.id)} type="button" class="link" aria-label={text::open_row(locale, &number, &row.student.name)} {onclick}>{ number }</button></th>
                <td>{ &row.student.name }</td>
                <td><b>{ total.map(say::amount) }</b></td>
                { for cells.iter().map(|cell| html! { <td>if !row.papers.is_empty() || cell.is_corrected { { mark(locale, cell) } }</td> }) }
                <td class={(is_aside || book.needs_a_look(row)).then_some("flagged")}>{ say::status(locale, book, row) }</td>
                <td>{ remarks.join(" · ") }</td>
            </tr>
        }
    }
}

pub(super) fn mark(locale: Locale, cell: &Cell) -> Html {
    let sign = |sign: &str, meaning: &'static str| html! { <span role="img" aria-label={meaning} title={meaning}>{ sign }</span> };
    let earned = say::amount(cell.earned);
    match cell.status {
        _ if cell.is_corrected => {
            html! { <span class="corrected">{ earned }{ sign("*", text::corrected(locale)) }</span> }
        }
        _ if cell.is_waiting => sign("…", text::waiting(locale)),
        None => sign("–", text::blank(locale)),
        Some(Status::Undecided) => {
            html! { <b class="doubtful">{ sign("?", text::needs_a_look(locale)) }</b> }
        }
        Some(Status::Wrong) => html! { <span class="lost">{ earned }</span> },
        Some(Status::Right) => earned.into(),
    }
}

fn summary(locale: Locale, book: Gradebook) -> String {
    let count =
        |test: &dyn Fn(&Row) -> bool| book.class.rows.iter().filter(|row| test(row)).count();
    let counted = count(&|row| row.standing == Standing::Counted);
    let missing = count(&|row| row.standing == Standing::Missing);
    let (doubtful, aside) =
        (count(&|row| book.needs_a_look(row)), book.class.rows.len() - counted - missing);
    let mut parts = vec![text::handed_in(locale, &counted)];
    parts.extend((doubtful > 0).then(|| text::doubtful(locale, &doubtful)));
    parts.extend((missing > 0).then(|| text::missing(locale, &missing)));
    parts.extend((aside > 0).then(|| text::not_counted(locale, &aside)));
    parts.join(" · ")
}
