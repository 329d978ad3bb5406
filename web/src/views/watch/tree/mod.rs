//! The search tree pane: the current path with its siblings, or the whole of a small tree.

mod canvas;
mod draw;
mod scene;

use super::text;
use crate::browser::job::use_job;
use crate::components::{checkbox, worker_failure};
use canvas::Canvas;
use messages::{Grouped, Locale};
use protocol::{MAX_TREE_NODES, Reply, Request};
use solver::engine::Snapshot;
use solver::puzzles::{Puzzle, Setup};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct TreeProps {
    pub puzzle: Puzzle,
    pub setup: Rc<Setup>,
    pub snapshot: Rc<Snapshot>,
    pub locale: Locale,
    pub on_seek: Callback<u64>,
    #[prop_or_default]
    pub opens_whole: bool,
}

#[component]
pub fn Tree(props: &TreeProps) -> Html {
    let locale = props.locale;
    let wants_whole = use_state(|| props.opens_whole);
    let job = use_job(wants_whole.then(|| Request::Tree(Setup::clone(&props.setup))));
    let is_too_large = matches!(job.reply.as_deref(), Some(Reply::Tree(None)));
    let whole = if !is_too_large { job.reply } else { None };
    let set_whole = wants_whole.setter();
    let head = html! {
        <>
            <h2>{ text::search_tree(locale) }</h2>
            { checkbox(text::whole_tree(locale), *wants_whole, (move |on| set_whole.set(on)).into()) }
        </>
    };
    let remark =
        is_too_large.then(|| text::tree_too_large(locale, &Grouped(MAX_TREE_NODES as u64)));
    html! {
        <section class="card pane tree">
            { job.has_failed.then(|| worker_failure(locale)) }
            <Canvas tree={props.clone()} {whole} {head} {remark} />
        </section>
    }
}
