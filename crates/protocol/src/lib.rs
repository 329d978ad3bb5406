//! The messages between the page and its workers. Both ends ship in one file, so the encoding
//! has no version.
//!
//! A worker has one job at a time, and a new request replaces it.

mod check;
mod files;
mod running;
mod solutions;
mod watch;

pub use check::{Appraisal, Inquiry};
pub use files::FileRequest;
pub use running::{MarkRequest, ProgramRequest, ProgramTask};
pub use solutions::{Answer, List, Query};
pub use watch::{Command, Frame, Lane, Reach, Travel};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use solver::Encoded;
use solver::engine::{Counters, Snapshot, Target, TreeNode};
use solver::exercise::{Exercise, Task};
use solver::puzzles::{Puzzle, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Drops the current job.
    Cancel,
    Watch {
        command: Command,
        /// Whether to run ahead and build the timeline, which is of use only to a page in sight.
        may_index: bool,
    },
    /// The whole tree of a search, if it has at most [`MAX_TREE_NODES`].
    Tree(Setup),
    /// Runs each search to its end, or until it has made `budget` placements.
    Costs {
        setups: Vec<Setup>,
        budget: u64,
    },
    /// A hint or a count. The question and its answer are of the puzzle's own types.
    Puzzle(Puzzle, Encoded),
    Exercise(Exercise),
    /// One moment of a search that is short enough to run again from its start.
    Moment(Setup, Target),
    Solutions(Query),
    GifFrame(GifFrame),
    /// For each of an assignment's questions.
    Outlooks(Vec<assignment::Question>),
    /// Makes room for a text to check. It follows in pieces, since a message is copied on its way.
    NewText {
        bytes: usize,
    },
    MoreText(String),
    /// For a puzzle that `homework::puzzles` lists.
    CheckOnBoard(Puzzle, Encoded),
    /// About the latest text.
    Check(Inquiry),
    /// Only for the worker that runs programs, which takes no other.
    Program(Box<ProgramRequest>),
    /// For that worker too.
    Mark(Box<MarkRequest>),
    /// Only for the worker that reads and writes files.
    File(FileRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Frame(Frame),
    Tree(Option<Vec<TreeNode>>),
    /// One for each search begun so far, in the order asked.
    Costs(Vec<Cost>),
    Puzzle(Encoded),
    Text(String),
    /// A zip or a spreadsheet.
    File(Option<Vec<u8>>),
    Submissions(Vec<assignment::Submission>),
    Roster(Result<String, assignment::Trouble>),
    /// Those that are known so far.
    Outlooks(Vec<assignment::outlook::Outlook>),
    Marked(Vec<assignment::Mark>),
    /// The next bytes of the file.
    Gif(Option<Vec<u8>>),
    Task(Box<Task>),
    Moment(Snapshot),
    Solutions(Answer),
    Checked(Box<Appraisal>),
    Ran(Box<program::Outcome>, homework::Clues),
    Diagnosed(Box<program::diagnosis::Diagnosis>),
    /// `None` if no variable holds a board.
    Recorded(Option<Box<homework::Replay>>),
    Judged(Box<homework::ProgramVerdict>),
    /// `None` if it matches.
    Matched(Option<Box<program::Mismatch>>),
    Stepped(Box<program::Moment>),
    /// On the way to a step, with this many run so far.
    Travelling(u64),
}

/// One picture of an animation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GifFrame {
    /// From 0.
    pub number: u64,
    pub is_last: bool,
    pub width: u16,
    pub height: u16,
    pub rgba: Vec<u8>,
}

pub const MAX_TREE_NODES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub counters: Counters,
    pub state: CostState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CostState {
    Running,
    Ended,
    OverBudget,
}

/// From page to worker: an id that grows with each request, and the request.
pub type Order<'a> = (u32, std::borrow::Cow<'a, Request>);

/// From worker to page. The first, with id 0, says that the worker is ready.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The id of the latest request. The page drops replies to older ones.
    pub id: u32,
    /// `None` only shows that the worker is alive.
    pub reply: Option<Reply>,
    /// Whether more reports will follow unasked. Silence then means that the worker has died.
    pub busy: bool,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Postcard fails only on sequences of unknown length, which derived types never have.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
