//! Homework that comes back. docs/assignments.md has the rules and the formats.
//!
//! An [`Assignment`] gives each [`Student`] questions of their own. A [`HandIn`] holds the answers, and travels as a
//! [`code`]. [`Class`] sorts what has come back by student, and says which [`Paper`]s need a [`Mark`].

mod board;
mod class;
pub mod code;
mod definition;
mod gradebook;
mod hand_in;
mod keys;
mod mark;
pub mod outlook;
mod roster;
mod sender;
mod sheet;
pub mod stored;
mod student;
mod submission;

pub use board::Board;
pub use class::{Class, Remark, Row, Standing};
pub use definition::{Assignment, Help, Item, MAX_ITEMS, MAX_MARKS, Question};
pub use gradebook::{Cell, Correction, Corrections, Gradebook, Marks};
pub use hand_in::{Answer, HandIn};
pub use keys::exported_keys;
pub use mark::{Doubt, Finding, Mark, Paper, Work};
pub use roster::{Roster, listed_in, students_in, table_rows};
pub use sheet::{Sheet, Value};
pub use student::Student;
pub use submission::{Content, Submission, Trouble, limits};
