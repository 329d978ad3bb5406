//! The puzzles' own rules: what is wrong with a board, and which solutions there are, for a right
//! search and for broken ones.

pub(crate) mod broken_totals;
pub(crate) mod referee;
pub(crate) mod space;
