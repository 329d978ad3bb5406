//! Exercises: made from a seed, answered on a board, and marked without a search.
//!
//! ```
//! use solver::exercise::{Exercise, Kind, Level, Method};
//!
//! let method = Method::Knight(solver::knight::Order::Warnsdorff);
//! let task = Exercise { kind: Kind::Trace, level: Level::Easy, seed: 7, method }.generate();
//! assert_eq!(task.mistake(&task.right_answer(&[])), None);
//! ```

mod film;
mod generate;
mod mark;
mod method;
mod task;

pub use mark::Mistake;
pub use method::Method;
pub use task::{MAX_ANSWER, Refusal, Task};

use serde::{Deserialize, Serialize};

/// The name of an exercise. It gives the same [`Task`] in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub kind: Kind,
    pub level: Level,
    pub seed: u32,
    pub method: Method,
}

/// The numbers are mixed into the seed, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// Complete a position or a path.
    Finish = 0,
    /// Pick the two queens that clash, or the two ends of the illegal jump.
    Clash = 1,
    /// Make the search's next placements and backtracks.
    Trace = 2,
    /// Turn a solution into the one that the search finds next.
    Next = 3,
    /// Pick the piece that the search backs up to.
    Backup = 4,
    /// Say what the array holds some placements later.
    Array = 5,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Finish, Self::Clash, Self::Trace, Self::Next, Self::Backup, Self::Array];

    /// Whether the question depends on the algorithm, and not only on the puzzle.
    pub fn follows_search(self) -> bool {
        !matches!(self, Self::Finish | Self::Clash)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy = 0,
    Medium = 1,
    Hard = 2,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn choose<T: Copy>(self, by_level: [T; 3]) -> T {
        by_level[self as usize]
    }
}
