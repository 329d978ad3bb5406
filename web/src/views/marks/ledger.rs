//! What the table holds, kept in step with the browser's storage. docs/assignments.md has the records.
//! Marks are not stored: they are made again, by this release's marker.

use super::Notice;
use crate::state::Store;
use assignment::{
    Assignment, Class, Content, Correction, Corrections, Gradebook, Marks, Roster, Row, Submission,
    Trouble, stored,
};
use serde::de::DeserializeOwned;
use solver::keys::Reader;
use std::collections::HashSet;
use std::rc::Rc;

const SUBMISSIONS: &str = "submissions";
const CORRECTIONS: &str = "corrections";
const ROSTER: &str = "roster";

pub struct Ledger {
    pub assignment: Rc<Assignment>,
    pub submissions: Vec<Submission>,
    pub roster_text: String,
    pub roster: Roster,
    pub marks: Marks,
    corrections: Corrections,
    class: Class,
    store: Store,
    /// The parts that storage would not take. What it holds of them is out of date.
    pub unsaved: Vec<&'static str>,
}

impl Ledger {
    pub fn open(assignment: Rc<Assignment>, store: Store) -> Self {
        let mut ledger = Self {
            assignment,
            submissions: Vec::new(),
            roster_text: String::new(),
            roster: Roster::default(),
            marks: Marks::new(),
            corrections: Corrections::new(),
            class: Class::default(),
            store,
            unsaved: Vec::new(),
        };
        ledger.submissions = ledger.load(SUBMISSIONS).unwrap_or_default();
        ledger.corrections = ledger.load(CORRECTIONS).unwrap_or_default();
        ledger.roster_text = ledger.load(ROSTER).unwrap_or_default();
        ledger.gather();
        ledger
    }

    pub fn book(&self) -> Gradebook<'_> {
        Gradebook {
            assignment: &self.assignment,
            class: &self.class,
            marks: &self.marks,
            corrections: &self.corrections,
        }
    }

    pub fn row(&self, id: &str) -> Option<&Row> {
        self.class.rows.iter().find(|row| row.id == id)
    }

    /// Whether storage holds a table that this release cannot read. It is left as it is.
    pub fn has_unreadable_record(&self) -> bool {
        self.store.errors.contains(&crate::state::StoreError::Unreadable)
    }

    /// The same file may be dropped again, with more in it. Each change starts from what another tab may have stored.
    pub(super) fn add(&mut self, mut found: Vec<Submission>) -> Notice {
        if let Some(stored) = self.load(SUBMISSIONS) {
            self.submissions = stored;
        }
        let (count, known): (_, HashSet<&Submission>) =
            (found.len(), self.submissions.iter().collect());
        // Two damaged codes look alike, and may be two students'.
        let is_anonymous = |new: &Submission| {
            new.path.is_empty() && new.content == Content::Trouble(Trouble::Damaged)
        };
        found.retain(|new| is_anonymous(new) || !known.contains(new));
        let notice = Notice::Added { new: found.len(), known: count - found.len() };
        self.submissions.extend(found);
        self.save(SUBMISSIONS, stored::write(&self.submissions));
        self.gather();
        notice
    }

    pub fn set_roster(&mut self, text: String) {
        self.save(ROSTER, stored::write(&text));
        self.roster_text = text;
        self.gather();
    }

    pub fn correct(&mut self, id: String, change: Box<dyn FnOnce(&mut Correction)>) {
        if let Some(stored) = self.load(CORRECTIONS) {
            self.corrections = stored;
        }
        change(self.corrections.entry(id).or_default());
        self.save(CORRECTIONS, stored::write(&self.corrections));
    }

    /// Makes this hand-in the one that counts for its student.
    pub fn count(&mut self, id: &str) {
        let key = self.row(id).map(|row| row.student.key());
        let rivals: Vec<String> = self
            .class
            .rows
            .iter()
            .filter(|row| Some(row.student.key()) == key)
            .map(|row| row.id.clone())
            .collect();
        for rival in rivals {
            let is_chosen = rival == id;
            self.correct(rival, Box::new(move |correction| correction.is_chosen = is_chosen));
        }
        self.gather();
    }

    pub fn clear(&mut self) {
        self.submissions.clear();
        self.corrections.clear();
        self.save(SUBMISSIONS, stored::write(&self.submissions));
        self.save(CORRECTIONS, stored::write(&self.corrections));
        self.set_roster(String::new());
    }

    fn gather(&mut self) {
        self.roster = Roster::read(&self.roster_text);
        self.class =
            Class::gather(&self.assignment, &self.submissions, &self.roster, &self.corrections);
    }

    fn record(&self, part: &str) -> String {
        format!("marks:{}:{part}", self.assignment.id())
    }

    fn load<T: DeserializeOwned>(&mut self, part: &str) -> Option<T> {
        if self.unsaved.contains(&part) {
            return None;
        }
        let read = |reader: &mut Reader| {
            let value = stored::read(reader.text("data").unwrap_or_default());
            if value.is_none() {
                reader.reject("data");
            }
            value
        };
        self.store.load(&self.record(part), read)?
    }

    fn save(&mut self, part: &'static str, data: String) {
        self.unsaved.retain(|other| *other != part);
        if !self.store.save(&self.record(part), &|writer| writer.put("data", &data)) {
            self.unsaved.push(part);
        }
    }
}
