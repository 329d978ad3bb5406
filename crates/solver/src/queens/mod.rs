//! N queens.

mod catalogue;
mod completion;
mod count;
mod field;
mod givens;
mod prospects;
mod rules;
pub(crate) mod searches;
mod symmetry;
mod take_back;
mod walker;

pub use catalogue::{Catalogue, Families};
pub use completion::{Completion, find_completion};
pub use count::{Counter, MAX_COUNTED, Tally};
pub use givens::{Givens, GivensError};
pub use prospects::Prospects;
pub use rules::{Conflict, Line, conflicts};
pub use searches::{Algorithm, Masks};
pub use symmetry::Symmetry;
pub use take_back::{TakeBack, fewest_to_take_back};
pub use walker::Walker;
