//! Reads what a student's program printed, judges it, and names its bug where the text proves one.
//!
//! The text goes one way: `text` → `lines` → `shapes` → `choose` → `judge` → `cause`. A log of
//! moves goes from `lines` to `log`. docs/reader.md has the rules. There is no I/O and no prose here.
//!
//! ```
//! let checked = homework::check("1 5 8 6 3 7 2 4\nTotal: 92", &homework::Options::default());
//! assert_eq!(checked.report().status(), homework::Status::Right);
//! assert_eq!(checked.report().claimed, Some(92));
//! ```

mod boards;
mod bug;
mod cause;
mod checked;
mod choose;
mod incident;
mod judge;
mod lines;
mod log;
pub mod on_slots;
mod options;
mod packed;
mod pipeline;
mod program_verdict;
pub mod puzzles;
mod replay;
mod report;
mod rules;
mod set_task;
mod shapes;
mod table;
mod tally;
mod text;

pub use bug::{Bug, Cause, Evidence, LookAt};
pub use checked::{Checked, Filter};
pub use incident::{Incident, IncidentKind};
pub use options::{
    BoardTask, Clues, FirstGrid, MAX_BYTES, MAX_SIDE, Options, Pulse, Puzzle, Shape, Task, Wanted,
};
pub use pipeline::{check, check_with_pulse};
pub use program_verdict::ProgramVerdict;
pub use replay::{Replay, Seen};
pub use report::{
    Drawing, Excerpt, Fault, Finding, Judged, Mark, Obstacle, Question, Reading, Report, Slip,
    Status, Total,
};
pub use set_task::{Asked, SetTask, TaskReport};
pub use text::decode::{decode, is_binary};
