//! Keeps the progress of Learn and Practice in step with storage and with a course platform.

use super::progress::{Change, Progress};
use super::store::{Store, VERSION};
use solver::keys::{Reader, Writer};
use std::rc::Rc;

/// Everything opened since the page loaded, so that blocked storage loses nothing on the way to
/// another view and back. The last is the current one.
#[derive(Default)]
pub struct Course(Vec<Record>);

#[derive(Default)]
struct Record {
    name: String,
    sheet: String,
    progress: Rc<Progress>,
    /// What storage held when last seen. If it has changed since, another tab has moved on.
    stored: Progress,
    /// A platform's state that could not be read. It is handed back as it came.
    unreadable: Option<String>,
}

impl Course {
    pub fn open(&mut self, store: &mut Store, sheet: String, activity: &str) {
        let name = ["progress:", &sheet, ":", activity].concat();
        if self.0.last().is_some_and(|record| record.name == name) {
            return;
        }
        let mut record = match self.0.iter().position(|record| record.name == name) {
            Some(index) => self.0.remove(index),
            None => Record { name, sheet, ..Record::default() },
        };
        record.take_stored(store);
        self.0.push(record);
    }

    pub fn progress(&self) -> Rc<Progress> {
        self.0.last().map(|record| record.progress.clone()).unwrap_or_default()
    }

    /// Takes another tab's answers, and goes to the exercise that it shows.
    pub fn follow_other_tab(&mut self, store: &mut Store) {
        if let Some(record) = self.0.last_mut() {
            record.take_stored(store);
        }
    }

    /// Takes another tab's answers, and stays on the exercise or lesson on show.
    pub fn catch_up(&mut self, store: &mut Store) {
        if let Some(record) = self.0.last_mut() {
            let at = record.progress.at;
            record.take_stored(store);
            Rc::make_mut(&mut record.progress).at = at;
        }
    }

    pub fn change(&mut self, store: &mut Store, change: Change) {
        self.catch_up(store);
        if let Some(record) = self.0.last_mut() {
            Rc::make_mut(&mut record.progress).apply(change);
            record.save(store);
        }
    }

    pub fn text(&self) -> String {
        let Some(record) = self.0.last() else { return String::new() };
        let mut writer = Writer::default();
        writer.put("v", &VERSION);
        writer.put("of", &record.sheet);
        record.progress.write(&mut writer);
        record.unreadable.clone().unwrap_or(writer.finish())
    }

    /// Takes a platform's saved state. Gives whether it could be read.
    pub fn restore(&mut self, store: &mut Store, text: String) -> bool {
        let Some(record) = self.0.last_mut() else { return false };
        let mut reader = Reader::new(&text);
        let is_known = reader.read("v") == Some(VERSION);
        let progress = Progress::read(&mut reader);
        if !(text.is_empty() || is_known && reader.bad.is_empty()) {
            record.unreadable = Some(text);
            return false;
        }
        // Answers to another set, such as the teacher's earlier draft, are no answers to this one.
        let belongs = reader.text("of") == Some(&record.sheet);
        record.progress = Rc::new(if belongs { progress } else { Progress::default() });
        record.unreadable = None;
        record.save(store);
        true
    }
}

impl Record {
    fn take_stored(&mut self, store: &mut Store) {
        if let Some(stored) = store.load(&self.name, Progress::read)
            && stored != self.stored
        {
            self.progress = Rc::new(stored.clone());
            self.stored = stored;
        }
    }

    fn save(&mut self, store: &mut Store) {
        if store.save(&self.name, &|writer| self.progress.write(writer)) {
            self.stored = Progress::clone(&self.progress);
        }
    }
}
