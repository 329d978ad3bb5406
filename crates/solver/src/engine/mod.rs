//! Runs, rewinds and describes any search. It names no puzzle.

mod checkpoints;
mod event;
mod profile;
mod recording;
mod run;
mod stop;
mod timeline;
mod trail;
mod tree;

pub use checkpoints::{Checkpoint, Checkpoints};
pub use event::{BatchPlacement, Choice, Counters, Event, Goal, Rejection, Search, StepBatch};
pub use profile::{Profile, Span};
pub(crate) use recording::Playing;
pub use recording::{Course, Entry, Recording};
pub use run::{Run, Snapshot};
pub use stop::{Breakpoints, StepKind, Target};
pub use timeline::{Arrival, Motion, Timeline};
pub use trail::{Branch, Level, Outcome};
pub use tree::{TreeNode, whole_tree};
