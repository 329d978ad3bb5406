//! Pieces of interface that several views share.

pub mod board;
mod board_size;
mod callback;
mod controls;
mod gradually;
mod icon;
pub mod names;
mod prose;
mod rose;
pub mod text;

pub use board_size::{board_choices, board_size};
pub use callback::ReformSome;
pub use controls::*;
pub use gradually::Gradually;
pub use icon::{Icon, icon};
pub use prose::{Sentence, Tone, rich, stat, status, worker_failure};
pub use rose::rose;
