//! The search tree pane: the whole of a small tree, or else the current path with its siblings.

mod canvas;
mod draw;
mod figure;
mod ghosts;
mod node;
mod scene;
mod spread;
#[cfg(test)]
mod tests;
mod text;

use crate::browser::job::use_job;
use crate::components::worker_failure;
use canvas::Canvas;
use messages::Locale;
use protocol::Request;
use solver::engine::Snapshot;
use solver::puzzles::{Puzzle, Setup};
use std::rc::Rc;
use yew::prelude::*;

/// A larger board's tree is too wide or too deep to be drawn whole, so no worker is started for it.
const LARGEST_WHOLE_AREA: usize = 100;

#[derive(Clone, PartialEq, Properties)]
pub struct TreeProps {
    pub puzzle: Puzzle,
    pub setup: Rc<Setup>,
    pub snapshot: Rc<Snapshot>,
    pub locale: Locale,
    pub on_seek: Callback<u64>,
    /// Whether it opens with all of it in view, however small that makes it.
    #[prop_or_default]
    pub opens_fitted: bool,
    /// Whether to leave out what the search has not come to, which is otherwise faint.
    #[prop_or_default]
    pub hides_future: bool,
}

#[component]
pub fn Tree(props: &TreeProps) -> Html {
    let is_small = props.setup.size().area() <= LARGEST_WHOLE_AREA;
    let job = use_job(is_small.then(|| Request::Tree(Setup::clone(&props.setup))));
    let has_long_labels = super::extras(props.locale, props.puzzle).has_no_squares;
    html! {
        <section class="card pane tree">
            { job.has_failed.then(|| worker_failure(props.locale)) }
            <Canvas tree={props.clone()} is_waiting={is_small && !job.is_done && !job.has_failed} whole={job.reply} {has_long_labels} />
        </section>
    }
}
