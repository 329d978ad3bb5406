//! The teacher's table outlasts a reload, in the tab's own storage. docs/links.md has the format.

use super::entry::{Content, Entry, Verdict};
use super::form::{Form, NAMES};
use crate::browser::storage::Storage;
use homework::Status;
use solver::keys::{Reader, Writer};
use std::rc::Rc;

const TABLE: &str = "backtrack-lab:check-table:v1";
/// Browsers give a tab about five million characters. The rest is for the rows and the box's text.
const MOST_FILE_BYTES: usize = 1_600_000;
/// A damaged record must not have the page look for rows without end.
const MOST_ROWS: u32 = 100_000;
const STATUSES: [(Status, &str); 3] =
    [(Status::Right, "right"), (Status::Wrong, "wrong"), (Status::Undecided, "undecided")];

/// A row and its text are records of their own, so that adding a file rewrites no other.
pub struct KeptTable {
    storage: Rc<dyn Storage>,
    text_bytes: usize,
    /// Whether a row could not be stored.
    pub has_failed: bool,
}

pub struct Head {
    pub next_id: u32,
    pub opened: Option<u32>,
    pub task: Form,
}

impl KeptTable {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, text_bytes: 0, has_failed: false }
    }

    pub fn load(&mut self) -> (Head, Vec<Entry>) {
        let record = Reader::new(&self.storage.get(TABLE).unwrap_or_default());
        let id = |key| record.text(key)?.parse::<u32>().ok();
        let next_id = id("next").unwrap_or(0).min(MOST_ROWS);
        let head = Head { next_id, opened: id("opened"), task: read_form(&record) };
        (head, (0..next_id).filter_map(|id| self.load_row(id)).collect())
    }

    fn load_row(&mut self, id: u32) -> Option<Entry> {
        let mut record = Reader::new(&self.storage.get(&row_key(id))?);
        let mut entry = Entry {
            id,
            name: record.text("name")?.to_owned(),
            digest: record.read("digest"),
            is_edited: record.read("edited").unwrap_or_default(),
            answers: read_form(&record),
            ..Entry::default()
        };
        // A text is checked again, since the page may have come back as a newer release.
        match self.storage.get(&text_key(id)) {
            Some(text) => {
                self.text_bytes += text.len();
                entry.content = Content::Text(Rc::new(text));
            }
            None => entry.verdict = read_verdict(&mut record),
        }
        Some(entry)
    }

    pub fn save_head(&mut self, next_id: u32, opened: Option<u32>, task: &Form) {
        let mut record = write_form(task);
        record.put("next", &u64::from(next_id));
        record.put_some("opened", &opened.map(u64::from));
        self.has_failed |= !self.storage.set(TABLE, &record.finish());
    }

    pub fn save_row(&mut self, entry: &Entry) {
        let mut record = write_form(&entry.answers);
        record.put("name", &entry.name);
        record.put_some("digest", &entry.digest);
        record.put_unless("edited", &entry.is_edited, &false);
        if let Some(verdict) = &entry.verdict {
            write_verdict(&mut record, verdict);
        }
        self.has_failed |= !self.storage.set(&row_key(entry.id), &record.finish());
    }

    /// Keeps the text if there is room for it.
    pub fn save_text(&mut self, id: u32, text: &str) {
        self.remove_text(id);
        if self.text_bytes + text.len() <= MOST_FILE_BYTES && self.storage.set(&text_key(id), text)
        {
            self.text_bytes += text.len();
        }
    }

    pub fn remove(&mut self, id: u32) {
        self.storage.remove(&row_key(id));
        self.remove_text(id);
    }

    pub fn clear(&mut self, next_id: u32) {
        (0..next_id).for_each(|id| self.remove(id));
        self.storage.remove(TABLE);
        self.has_failed = false;
    }

    fn remove_text(&mut self, id: u32) {
        if let Some(text) = self.storage.get(&text_key(id)) {
            self.text_bytes = self.text_bytes.saturating_sub(text.len());
            self.storage.remove(&text_key(id));
        }
    }
}

fn row_key(id: u32) -> String {
    format!("{TABLE}:{id}")
}

fn text_key(id: u32) -> String {
    format!("{TABLE}:{id}:text")
}

fn write_form(form: &Form) -> Writer {
    let mut record = Writer::default();
    for (field, name) in NAMES {
        record.put_unless(name, &form.typed(field).to_owned(), &String::new());
    }
    record
}

fn read_form(record: &Reader) -> Form {
    let mut form = Form::default();
    for (field, name) in NAMES {
        form.set(field, record.text(name).unwrap_or_default().to_owned());
    }
    form
}

fn write_verdict(record: &mut Writer, verdict: &Verdict) {
    record.put("task", &verdict.task);
    let status = STATUSES.iter().find(|(status, _)| *status == verdict.status);
    record.put_some("status", &status.map(|(_, name)| name.to_string()));
    for (language, cells) in [("en", &verdict.english), ("zh", &verdict.chinese)] {
        for (column, cell) in cells.iter().enumerate() {
            record.put_unless(&format!("{language}{column}"), cell, &String::new());
        }
    }
}

fn read_verdict(record: &mut Reader) -> Option<Verdict> {
    let task = record.read("task")?;
    let (status, _) =
        STATUSES.into_iter().find(|&(_, name)| record.text("status") == Some(name))?;
    let cells = |language: &str| {
        std::array::from_fn(|column| {
            record.text(&format!("{language}{column}")).unwrap_or_default().to_owned()
        })
    };
    Some(Verdict { task, status, english: cells("en"), chinese: cells("zh") })
}
