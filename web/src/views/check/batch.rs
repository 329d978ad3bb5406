//! The teacher's files: one task for all, and each file's own answers and verdict.

use super::entry::{Content, Entry, Outcome, Verdict};
use super::form::Form;
use super::intake::Refusal;
use super::kept_table::KeptTable;
use crate::browser::storage::Storage;
use homework::Options;
use messages::Locale;
use solver::keys::digest;
use std::rc::Rc;

pub struct Batch {
    /// In the order of their names.
    pub entries: Vec<Entry>,
    /// The digest of the task and the numbering. A verdict for another is out of date.
    pub task: u64,
    /// The id of the file that the box shows.
    pub opened: Option<u32>,
    /// How many files of the latest drop were in the table already.
    pub repeated: u32,
    pub kept: KeptTable,
    next_id: u32,
    corrections: u32,
}

/// One check of one file. Its result is dropped if anything was changed meanwhile.
#[derive(Clone, Copy)]
pub struct Turn {
    pub id: u32,
    task: u64,
    corrections: u32,
}

impl Batch {
    /// The table that the storage holds, if any, and its task.
    pub fn load(storage: Rc<dyn Storage>) -> (Self, Form) {
        let mut kept = KeptTable::new(storage);
        let (head, entries) = kept.load();
        let mut batch = Self {
            entries: Vec::new(),
            task: 0,
            opened: head.opened,
            repeated: 0,
            kept,
            next_id: head.next_id,
            corrections: 0,
        };
        for entry in entries {
            batch.insert(entry);
        }
        (batch, head.task)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn entry(&self, id: u32) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub fn add(&mut self, files: Vec<(String, Content)>) {
        let first_of_drop = self.next_id;
        self.repeated = 0;
        for (name, content) in files {
            let entry =
                Entry { id: self.next_id, first_of_drop, name, content, ..Entry::default() };
            self.next_id += 1;
            self.kept.save_row(&entry);
            self.insert(entry);
        }
    }

    pub fn close(&mut self) {
        self.kept.clear(self.next_id);
        self.entries = Vec::new();
        self.opened = None;
        self.repeated = 0;
    }

    /// `options` are those that the form's task makes, and `input` is what sources read.
    pub fn use_task(&mut self, form: &Form, options: &Options, input: &str, locale: Locale) {
        let bytes = protocol::encode(&(options, input, locale.one_based));
        self.task = digest(&bytes.into_iter().map(char::from).collect::<String>());
        if !self.is_empty() {
            self.kept.save_head(self.next_id, self.opened, &form.task());
        }
    }

    /// Gives the opened file the answers of this form.
    pub fn answer(&mut self, form: &Form) {
        let answers = form.answers();
        if self.opened.and_then(|id| self.entry(id)).is_some_and(|entry| entry.answers != answers) {
            self.correct(|entry| entry.answers = answers);
        }
    }

    /// Gives the opened file a changed text.
    pub fn edit(&mut self, text: String) {
        let Some(id) = self.opened else { return };
        self.kept.save_text(id, &text);
        self.correct(|entry| {
            entry.content = Content::Text(Rc::new(text));
            entry.is_edited = true;
        });
    }

    pub fn waiting(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_waiting(self.task)).count()
    }

    pub fn next(&self) -> Option<(Turn, Content)> {
        let entry = self.entries.iter().find(|entry| entry.is_waiting(self.task))?;
        let turn = Turn { id: entry.id, task: self.task, corrections: self.corrections };
        Some((turn, entry.content.clone()))
    }

    /// Takes note of what a new file holds. One that is in the table already gives up its row.
    pub fn recognise(&mut self, id: u32, text: Result<&str, Refusal>) {
        let Some(place) = self.place_of(id) else { return };
        let entry = &mut self.entries[place];
        if entry.digest.is_some() || entry.is_edited {
            return;
        }
        entry.digest = Some(match (text, &entry.content) {
            (Ok(text), _) => digest(text),
            (Err(_), Content::File(file)) => file.size() as u64,
            (Err(_), _) => 0,
        });
        let later = &self.entries[place];
        let mut keeper = id;
        if let Some(first) = self.entries.iter().position(|entry| entry.is_repeated_by(later)) {
            let later = self.entries.remove(place);
            self.kept.remove(id);
            let first = &mut self.entries[first];
            first.content = later.content;
            first.digest = later.digest;
            keeper = first.id;
            self.opened = self.opened.filter(|&opened| opened != id);
            self.repeated += 1;
        }
        if let Ok(text) = text {
            self.kept.save_text(keeper, text);
        }
    }

    pub fn settle(&mut self, turn: Turn, locale: Locale, outcome: Outcome) {
        let is_current = turn.task == self.task && turn.corrections == self.corrections;
        if let Some(place) = self.place_of(turn.id)
            && is_current
        {
            self.entries[place].verdict = Some(Verdict::new(self.task, locale, outcome));
            self.kept.save_row(&self.entries[place]);
        }
    }

    fn correct(&mut self, change: impl FnOnce(&mut Entry)) {
        let Some(place) = self.opened.and_then(|id| self.place_of(id)) else { return };
        let entry = &mut self.entries[place];
        change(entry);
        entry.verdict = None;
        self.corrections += 1;
        self.kept.save_row(entry);
    }

    fn insert(&mut self, entry: Entry) {
        let place = self.entries.partition_point(|other| other.name <= entry.name);
        self.entries.insert(place, entry);
    }

    fn place_of(&self, id: u32) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }
}

#[cfg(test)]
#[path = "batch_tests.rs"]
mod tests;
