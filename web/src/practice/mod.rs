//! Practice: exercises that the solver sets and marks, freely chosen or in a teacher's set.

mod array;
mod card;
mod feedback;
mod free;
mod picture;
mod progress;
mod question;
mod set;
pub mod text;

pub use card::{Card, focus_exercise};
#[cfg(test)]
pub use progress::Attempt;
pub use progress::{Change, Progress, Score, sheet};
pub use set::mark;

use crate::app::App;
use yew::prelude::*;

pub fn practice(app: &App) -> Html {
    let (toolbar, body) = if app.link.set.is_empty() { free::draw(app) } else { set::draw(app) };
    html! { <div class="practice"><div class="toolbar">{ toolbar }</div>{ body }</div> }
}
