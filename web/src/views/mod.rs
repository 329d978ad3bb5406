//! One folder for each view. They reach a puzzle only through `puzzle_api`.

pub mod assignment;
pub mod check;
pub mod learn;
mod lecture;
pub mod marks;
pub mod names;
pub mod pictures;
pub mod play;
pub mod practice;
pub mod program;
pub mod share;
pub mod skip;
pub mod solutions;
mod source;
pub mod watch;

use crate::link::Lock;
use crate::puzzles;
use crate::state::App;
use yew::prelude::*;

/// The controls that choose the board, unless the teacher has locked it.
fn board_controls(app: &App) -> Html {
    if app.link.allows(Lock::Board) {
        puzzles::ui(app.link.puzzle).board_controls(app)
    } else {
        Html::default()
    }
}
