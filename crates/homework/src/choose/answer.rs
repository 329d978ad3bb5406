//! The boards of a text, as the chosen readings give them.

use crate::boards::Boards;
use crate::lines::sheet::Notes;
use crate::report::{Question, Reading};

#[derive(Default)]
pub(crate) struct Answer {
    pub(crate) reading: Reading,
    pub(crate) boards: Boards,
    pub(crate) question: Option<Question>,
    /// Lines that are neither part of a board nor known noise.
    pub(crate) unread: Vec<u32>,
    pub(crate) notes: Notes,
}
