//! From bytes to lines of plain characters. Nothing here knows of boards.

pub(crate) mod clean;
pub(crate) mod decode;
pub(crate) mod pieces;
