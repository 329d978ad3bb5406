//! The player's messages. The page pulls: each command is answered by exactly one frame, so no
//! queue can grow.

use serde::{Deserialize, Serialize};
use solver::engine::{Arrival, Counters, Motion, Profile, Snapshot, Target};
use solver::puzzles::Setup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// One search, or two that are kept at the same step number.
    Open { setups: Vec<Setup>, at: Target },
    /// Moves the lane `lead`, and the other with it.
    Go { lead: usize, motion: Motion },
    /// Asks how things stand, and changes nothing.
    Peek,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub lanes: Vec<Lane>,
    pub travel: Travel,
    /// Whether the worker is still running ahead to build the timeline.
    pub indexing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub snapshot: Snapshot,
    pub reach: Reach,
}

/// What is known of a whole search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reach {
    /// The counters at the furthest step run so far.
    pub indexed: Counters,
    pub complete: bool,
    /// Roughly how many steps there are in all, where that can be told.
    pub estimate: Option<f64>,
    pub profile: Profile,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Travel {
    Arrived(Arrival),
    /// Under way, through steps that are worth showing.
    Running,
    /// Under way from a checkpoint. The snapshots are not where the student asked to be.
    Retracing,
    /// The end was asked for, and lies about this many steps away: more than a lifetime.
    Endless(f64),
}
