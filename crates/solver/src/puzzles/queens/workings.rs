//! Each algorithm's own data, beyond the queens on the board.

use super::Masks;
use crate::engine::Snapshot;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Workings {
    #[default]
    None,
    Swap {
        /// The column of each row.
        array: Vec<u16>,
        /// The rows of the latest swap made or undone.
        swapped: Option<(u16, u16)>,
        /// For each call, the row that it last swapped with.
        partners: Vec<Option<u16>>,
    },
    Flags {
        rows: Vec<bool>,
        /// Indexed by `col + row`.
        sums: Vec<bool>,
        /// Indexed by `col - row + n - 1`.
        differences: Vec<bool>,
    },
    Loop {
        row: u16,
    },
    /// One entry a call.
    Bits(Vec<Masks>),
    Forward {
        /// The row that each call has chosen.
        rows: Vec<u16>,
    },
}

impl Workings {
    pub fn of(snapshot: &Snapshot) -> Self {
        snapshot.detail.decode().unwrap_or_default()
    }
}
