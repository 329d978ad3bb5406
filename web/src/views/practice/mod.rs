//! Practice: exercises that the solver sets and marks, freely chosen or in a teacher's set.

mod array;
mod card;
mod code_card;
pub mod code_text;
mod feedback;
mod free;
mod on_slots;
mod picture;
mod question;
mod set;
pub mod text;

pub use card::{Card, ID as EXERCISE_ID, focus_exercise};
pub use code_card::console;
pub use set::mark;

use crate::state::App;
use yew::prelude::*;

pub fn practice(app: &App) -> Html {
    let (toolbar, body) = if app.link.set.is_empty() { free::draw(app) } else { set::draw(app) };
    html! { <div class="practice"><div class="toolbar">{ toolbar }</div>{ body }</div> }
}
