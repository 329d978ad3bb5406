//! Keeps the progress of Learn and Practice in step with storage and with a course platform.

use super::store::{Store, StoreError, VERSION};
use crate::link::{Reader, Writer};
use crate::practice::{Change, Progress};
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
    pub fn open(
        &mut self,
        store: &mut Store,
        sheet: String,
        activity: &str,
    ) -> Result<(), StoreError> {
        let name = ["progress:", &sheet, ":", activity].concat();
        if self.0.last().is_some_and(|record| record.name == name) {
            return Ok(());
        }
        let mut record = match self.0.iter().position(|record| record.name == name) {
            Some(index) => self.0.remove(index),
            None => Record { name, sheet, ..Record::default() },
        };
        let result = record.refresh(store);
        self.0.push(record);
        result
    }

    pub fn progress(&self) -> Rc<Progress> {
        self.0.last().map(|record| record.progress.clone()).unwrap_or_default()
    }

    pub fn change(&mut self, store: &mut Store, change: Change) -> Result<(), StoreError> {
        let Some(record) = self.0.last_mut() else { return Ok(()) };
        let result = record.refresh(store);
        Rc::make_mut(&mut record.progress).apply(change);
        result.and_then(|()| record.save(store))
    }

    pub fn text(&self) -> String {
        let Some(record) = self.0.last() else { return String::new() };
        let mut writer = Writer::default();
        writer.put("v", &VERSION);
        writer.put("of", &record.sheet);
        record.progress.write(&mut writer);
        record.unreadable.clone().unwrap_or(writer.finish())
    }

    /// Takes a platform's saved state. `None` when it cannot be read.
    pub fn restore(&mut self, store: &Store, text: String) -> Option<Result<(), StoreError>> {
        let record = self.0.last_mut()?;
        let mut reader = Reader::new(&text);
        let is_known = reader.read("v") == Some(VERSION);
        let progress = Progress::read(&mut reader);
        if !(text.is_empty() || is_known && reader.bad.is_empty()) {
            record.unreadable = Some(text);
            return None;
        }
        // Answers to another set, such as the teacher's earlier draft, are no answers to this one.
        let belongs = reader.text("of") == Some(&record.sheet);
        record.progress = Rc::new(if belongs { progress } else { Progress::default() });
        record.unreadable = None;
        Some(record.save(store))
    }
}

impl Record {
    fn refresh(&mut self, store: &mut Store) -> Result<(), StoreError> {
        let mut stored = self.stored.clone();
        store.load(&self.name, &mut |reader| stored = Progress::read(reader))?;
        if stored != self.stored {
            (self.progress, self.stored) = (Rc::new(stored.clone()), stored);
        }
        Ok(())
    }

    fn save(&mut self, store: &Store) -> Result<(), StoreError> {
        store.save(&self.name, &|writer| self.progress.write(writer))?;
        self.stored = Progress::clone(&self.progress);
        Ok(())
    }
}
