//! One thing that came back: a code, a text, or something that could not be read.
//! The marks table stores these types in postcard's encoding, so variants are only ever added, at the end.

use crate::{HandIn, Student};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Submission {
    /// With `/` between folders and archives. Empty for pasted text.
    pub path: String,
    /// In a spreadsheet, the row from 1, and whom its other cells name.
    pub row: Option<(u32, Student)>,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Content {
    HandIn(HandIn),
    /// A program, or what one printed.
    Text(String),
    /// The text of a document, which may hold either among its prose.
    Report(String),
    Trouble(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Trouble {
    /// A code with a part missing or changed.
    Damaged,
    /// A code from a later release.
    Newer,
    NoCode,
    Empty,
    /// A picture, a PDF, a compiled program or the like.
    NotText,
    /// A RAR or 7z archive.
    OtherArchive,
    Encrypted,
    /// An archive or a document that is cut short or corrupt.
    Broken,
    TooLarge,
    TooMany,
    TooDeep,
    /// The assignment's own file, which holds no answers.
    ThePage,
    /// The system would not open it.
    NotOpened,
    /// A web page that is named `.xls`, as some platforms export.
    WebTable,
}

/// docs/assignments.md states each of these.
pub mod limits {
    pub const FILE_BYTES: u64 = 200_000_000;
    /// For one file, with all the archives inside it.
    pub const UNPACKED_BYTES: u64 = 500_000_000;
    pub const ENTRIES: usize = 20_000;
    /// Archives inside each other. A document or a spreadsheet does not count.
    pub const DEPTH: usize = 3;
    /// A program or its output.
    pub const TEXT_BYTES: usize = 1_000_000;
}
