//! Keeps the stated task and the link's in step, so that Share and a copied address carry it.

use super::form::Field;
use super::{Check, text};
use crate::link::{Link, Lock, View};
use crate::state::App;
use homework::{Task, Wanted};
use messages::{Locale, phrases, sentences};
use solver::Square;

impl Check {
    pub(super) fn take_linked_task(&mut self, app: &App, old: Option<&App>) {
        let linked = &app.link.check_task;
        let is_new_activity = app.link.embed && old.is_some_and(|old| old.visit != app.visit);
        let is_news =
            *linked != Task::default() && old.is_none_or(|old| old.link.check_task != *linked);
        // A typed square means another once the numbering changes, and a set one must not.
        let is_renumbered = is_set(&app.link) && old.is_some_and(|old| old.locale != app.locale);
        if (is_new_activity || is_news || is_renumbered)
            && *linked != self.form.stated_task(app.locale)
        {
            self.state_task(linked, app.locale);
        }
        self.put_task_in_link(app);
    }

    pub(super) fn put_task_in_link(&self, app: &App) {
        let check_task = self.form.stated_task(app.locale);
        if app.link.view == View::Check
            && app.link.allows(Lock::Board)
            && !app.link.embed
            && check_task != app.link.check_task
        {
            app.open(Link { check_task, ..Link::clone(&app.link) });
        }
    }

    fn state_task(&mut self, task: &Task, locale: Locale) {
        let (kind, count) = kind_of(task.wanted);
        self.form.set(Field::Wanted, kind.to_string());
        self.form.set(Field::FirstCount, count);
        self.form.set(Field::Fixed, squares(locale, &task.fixed));
        self.form.set(Field::Blocked, squares(locale, &task.blocked));
        self.form.set(Field::Start, squares(locale, task.start.as_slice()));
        self.form.set(Field::Closed, u8::from(task.closed).to_string());
    }
}

/// Whether the teacher has stated the task, and the student cannot change it.
pub(super) fn is_set(link: &Link) -> bool {
    !link.allows(Lock::Board) && link.check_task != Task::default()
}

/// Its place among the kinds of task, and its count if it has one.
fn kind_of(wanted: Wanted) -> (usize, String) {
    match wanted {
        Wanted::Unstated => (0, String::new()),
        Wanted::One => (1, String::new()),
        Wanted::First(count) => (2, count.to_string()),
        Wanted::All => (3, String::new()),
        Wanted::Unique => (4, String::new()),
        Wanted::Count => (5, String::new()),
    }
}

fn squares(locale: Locale, squares: &[Square]) -> String {
    let typed =
        |square: &Square| format!("{},{}", locale.index(square.row), locale.index(square.col));
    squares.iter().map(typed).collect::<Vec<_>>().join(" ")
}

/// Empty if nothing is stated.
pub fn task_sentence(locale: Locale, task: &Task) -> String {
    let (kind, count) = kind_of(task.wanted);
    let wanted =
        text::task_kinds(locale).split('|').nth(kind).filter(|_name| kind > 0).unwrap_or_default();
    let terms = [
        (text::asked_for(locale), wanted.to_owned()),
        (text::how_many(locale), count),
        (text::fixed(locale), squares(locale, &task.fixed)),
        (text::blocked(locale), squares(locale, &task.blocked)),
        (text::start(locale), squares(locale, task.start.as_slice())),
    ];
    let mut said: Vec<String> = terms
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(name, value)| term(locale, name, value))
        .collect();
    said.extend(task.closed.then(|| text::closed(locale).to_owned()));
    sentences(locale, &said.iter().map(String::as_str).collect::<Vec<_>>())
}

phrases! {
    term(name, value): "{name}: {value}.", "{name}：{value}。";
}
