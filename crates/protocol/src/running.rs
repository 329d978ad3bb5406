//! The messages of the worker that runs students' programs. Each request says all that is needed
//! to answer it, so a worker that has died can be replaced.

use program::{Launch, Motion};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramRequest {
    /// The worker keeps its run for as long as this stays the same.
    pub launch: Launch,
    pub task: ProgramTask,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ProgramTask {
    /// Runs to the end, or until the run has taken this many seconds in all.
    Run { seconds: u32 },
    /// Goes to a step, and then makes the motion from there.
    Show { step: u64, then: Option<Motion> },
}
