//! N queens.

mod catalogue;
mod completion;
mod count;
mod exercises;
mod field;
mod givens;
mod jobs;
mod link;
mod method;
mod prospects;
mod puzzle;
mod rules;
mod searches;
mod symmetry;
mod take_back;
mod variety;
mod walker;
mod workings;

pub use catalogue::{Catalogue, Families};
pub use completion::{Completion, find_completion};
pub use count::{Counter, MAX_COUNTED, Tally};
pub use givens::{Givens, GivensError};
pub use jobs::{Advice, Answer, Batch, List, Question, Way};
pub use link::{givens, givens_with_queens};
pub use prospects::Prospects;
pub use rules::{Conflict, Line, conflicts};
pub use searches::{Algorithm, Masks};
pub use symmetry::Symmetry;
pub use take_back::{TakeBack, fewest_to_take_back};
pub use walker::Walker;
pub use workings::Workings;

pub struct Queens;
