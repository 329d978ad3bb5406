//! Pieces of interface that several views share.

pub mod board;
mod callback;
mod controls;
pub mod editor;
mod figure;
mod file_button;
mod gradually;
mod icon;
pub mod listing;
mod prose;
pub mod text;

pub use callback::ReformSome;
pub use controls::*;
pub use figure::in_figure;
pub use file_button::{Choosing, file_button};
pub use gradually::Gradually;
pub use icon::{CROWN, Icon, icon};
pub use prose::{Sentence, Tone, rich, stat, status, status_about, worker_failure};
pub use solver::puzzle_api::slots::typed::narrow;
