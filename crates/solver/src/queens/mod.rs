//! N queens.

mod givens;
mod rules;
pub(crate) mod searches;

pub use givens::{Givens, GivensError};
pub use rules::{Conflict, Line, conflicts};
pub use searches::{Algorithm, Masks};
