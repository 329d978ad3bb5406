//! One of our own listings, run line by line beside the board of its search.

use crate::browser::job::use_job;
use crate::link::Link;
use crate::puzzle_api::search_view::Stage;
use crate::puzzles;
use crate::state::App;
use listings::Listing;
use messages::Locale;
use program::{Language, Launch, Marks};
use protocol::{Reply, Request};
use solver::engine::{Event, Snapshot, StepKind, Target};
use std::rc::Rc;
use yew::prelude::*;

pub fn of_search(app: &App) -> (Launch, Marks) {
    let (link, language) = (&app.link, app.settings.code.unwrap_or_default());
    runnable(&puzzles::ui(link.puzzle).listing(&link.setup(link.algo), language, app.locale))
}

pub fn runnable(listing: &Listing) -> (Launch, Marks) {
    let listing = listing.without_counters();
    let mut marks = Marks::default();
    for (line, number) in listing.lines.iter().zip(1..) {
        match line.step {
            Some(StepKind::Place) => marks.place = number,
            Some(StepKind::Backtrack) => marks.undo = number,
            Some(_) => marks.others.push(number),
            None => {}
        }
    }
    let source = listing.text();
    (Launch::new(&source, Language::detect(&source), ""), marks)
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub link: Rc<Link>,
    pub locale: Locale,
    pub search_step: u64,
    /// While the test is still running, the board must not give its result away.
    pub is_testing: bool,
}

#[component]
pub fn SearchBoard(BoardProps { link, locale, search_step, is_testing }: &BoardProps) -> Html {
    let setup = link.setup(link.algo);
    let job = use_job(Some(Request::Moment(setup.clone(), Target::Step(*search_step))));
    // The last moment stays on show until the next arrives.
    let shown = use_mut_ref(|| None::<Snapshot>);
    if let Some(Reply::Moment(snapshot)) = job.reply.as_deref() {
        shown.replace(Some(snapshot.clone()));
    }
    let search_view = puzzles::ui(link.puzzle).search_view(&setup, *locale);
    let stage = Stage { locale: *locale, ..Stage::default() };
    let mut snapshot = shown.borrow().clone();
    if let Some(Snapshot { event: Some(Event::Check(_, fault)), .. }) = &mut snapshot
        && *is_testing
    {
        *fault = None;
    }
    html! { <div class="stage">{ snapshot.map(|snapshot| search_view.draw(&snapshot, &stage)) }</div> }
}
