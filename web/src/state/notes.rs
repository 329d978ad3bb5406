//! Small things that outlast their view and have no place in a link: finished counts, where each
//! lesson's figure was left, and each puzzle's last board.

use super::store::Store;
use solver::keys::{Reader, Value};

/// Past this many, the oldest note is dropped.
const LIMIT: usize = 200;

/// Names and values, the latest last.
#[derive(Clone, Default, PartialEq)]
pub struct Notes(Vec<(String, String)>);

impl Notes {
    pub fn load(store: &mut Store, activity: &str) -> Option<Self> {
        store.load(&record(activity), |reader: &mut Reader| {
            Self(reader.pairs().iter().filter(|(name, _)| name != "v").cloned().collect())
        })
    }

    pub fn get<T: Value>(&self, name: &str) -> Option<T> {
        let (_, value) = self.0.iter().find(|note| note.0 == name)?;
        T::parse(value)
    }

    pub fn set(&mut self, store: &mut Store, activity: &str, name: String, value: String) {
        // Another tab may have made notes too.
        for (name, value) in Self::load(store, activity).unwrap_or_default().0 {
            if self.get::<String>(&name).is_none() {
                self.0.insert(0, (name, value));
            }
        }
        self.0.retain(|note| note.0 != name);
        self.0.push((name, value));
        self.0.drain(..self.0.len().saturating_sub(LIMIT));
        store.save(&record(activity), &|writer| {
            for (name, value) in &self.0 {
                writer.put(name, value);
            }
        });
    }
}

fn record(activity: &str) -> String {
    ["notes:", activity].concat()
}
