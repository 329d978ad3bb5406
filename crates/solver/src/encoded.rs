//! A puzzle's own data, on its way through code that knows no puzzle.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Whoever encodes a value decodes it, as the same type. It is never stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encoded(Vec<u8>);

impl Encoded {
    pub fn of(value: &impl Serialize) -> Self {
        // Postcard fails only on sequences of unknown length, which derived types never have.
        Self(postcard::to_allocvec(value).unwrap_or_default())
    }

    pub fn decode<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&self.0).ok()
    }
}
