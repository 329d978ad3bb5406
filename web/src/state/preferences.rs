//! The reader's saved preferences, which a link's override.

use super::store::Store;
use crate::link::Settings;

const RECORD: &str = "settings";

pub struct Preferences {
    pub saved: Settings,
    /// Not the store of the student's work, which a course platform closes.
    pub store: Store,
}

impl Preferences {
    pub fn new(mut store: Store) -> Self {
        let saved = store.load(RECORD, Settings::read).unwrap_or_default();
        Self { saved, store }
    }

    /// Adds those that were chosen in the embed with this fragment.
    pub fn open_embed(&mut self, activity: &str) {
        self.saved = self.load(Some(activity)).or(self.saved);
    }

    /// Sets the preferences that are `Some`.
    pub fn change(&mut self, change: Settings, activity: Option<&str>) {
        // Storage is read again, since another tab may have changed other preferences.
        let stored = self.load(activity);
        self.store.save(&record(activity), &|writer| change.or(stored).write(writer));
        self.saved = change.or(self.saved);
    }

    fn load(&mut self, activity: Option<&str>) -> Settings {
        self.store.load(&record(activity), Settings::read).unwrap_or_default()
    }
}

/// An embed keeps its own, so that a choice made in one changes no other.
fn record(activity: Option<&str>) -> String {
    match activity {
        Some(activity) => [RECORD, ":", activity].concat(),
        None => RECORD.to_owned(),
    }
}
