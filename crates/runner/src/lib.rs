//! Runs a student's program on a machine of our own, which is cheap to copy and checks every access.
//!
//! Each language has a folder that parses a source and lowers it to the instructions of `code`.
//! Most of a language's library is written in that language, and is compiled with the program.

mod c;
mod code;
mod curly;
mod format;
mod inspect;
mod java;
mod machine;
mod marks;
mod matching;
mod python;
mod run;
mod syntax;
mod timeline;
mod tokens;
pub mod trace;

pub use matching::mismatch;
pub use run::Run;
pub use syntax::TokenKind;
pub use timeline::Timeline;
pub use tokens::{SourceToken, tokens};
