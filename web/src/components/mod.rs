//! Pieces of interface that several views share.

pub mod board;
mod callback;
mod controls;
mod gradually;
mod icon;
mod prose;
pub mod text;

pub use callback::ReformSome;
pub use controls::*;
pub use gradually::Gradually;
pub use icon::{CROWN, Icon, icon};
pub use prose::{Sentence, Tone, rich, stat, status, worker_failure};
