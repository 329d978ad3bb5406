//! The keys that only one puzzle understands.

use super::{Value, Writer};
use serde::{Deserialize, Serialize};

/// Only values that the puzzle has checked get in, and a default is left out, so that two equal
/// boards have equal keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnKeys(Vec<(String, String)>);

impl OwnKeys {
    pub fn get<T: Value>(&self, key: &str) -> Option<T> {
        let (_, value) = self.0.iter().find(|(name, _)| name == key)?;
        T::parse(value)
    }

    pub fn set(&mut self, key: &str, value: &impl Value) {
        self.0.retain(|(name, _)| name != key);
        let place = self.0.partition_point(|(name, _)| name.as_str() < key);
        self.0.insert(place, (key.to_owned(), value.write()));
    }

    pub fn set_unless<T: Value + PartialEq>(&mut self, key: &str, value: &T, default: &T) {
        if value == default {
            self.0.retain(|(name, _)| name != key);
        } else {
            self.set(key, value);
        }
    }

    pub fn without(&self, key: &str) -> Self {
        Self(self.0.iter().filter(|(name, _)| name != key).cloned().collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn write(&self, writer: &mut Writer) {
        for (key, value) in &self.0 {
            writer.put_text(key, value);
        }
    }
}
