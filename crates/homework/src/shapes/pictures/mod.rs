//! Drawn boards of queens.

pub(crate) mod cells;
mod legend;
mod margins;
pub(crate) mod spacing;
mod stack;
