//! The player: runs, rewinds and describes any search, knowing nothing of queens or knights.

mod event;
mod profile;
mod recording;
mod run;
mod setup;
mod stop;
mod timeline;
mod trail;
mod tree;

pub use event::{Counters, Dash, Detail, Event, Footprint, Rejection, Search};
pub use profile::{Profile, Span};
pub use recording::{Course, Entry, Recording};
pub use run::{Run, Snapshot};
pub use setup::{Goal, Problem, Setup};
pub use stop::{Breakpoints, StepKind, Target};
pub use timeline::{Arrival, Motion, Timeline};
pub use trail::{Branch, Level, Outcome};
pub use tree::{TreeNode, whole_tree};
