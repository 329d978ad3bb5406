//! What each puzzle implements, and the parts that it builds from. It names no puzzle.

mod by_hand;
mod instance;
mod job;
mod kinds;
mod moves;
mod recorded_run;
mod rules;
mod scenes;
mod searches;
pub mod slots;
mod solution_list;

pub use by_hand::{HandMethod, Refusal};
pub use instance::{Instance, Position};
pub(crate) use job::ShortJob;
pub use job::{Count, Job};
pub use kinds::{CodeExercises, Kind, Level, Material};
pub(crate) use moves::{moves_between, shared_length, toggle, toggled};
pub(crate) use recorded_run::RecordedRun;
pub use rules::{Algo, Rules};
pub(crate) use rules::{DEFAULT_SIDE, read_side, write_sides};
pub(crate) use scenes::Scenes;
pub use searches::Searches;
pub use solution_list::SolutionList;
