//! What the first tour costs from each start square.

use super::text;
use crate::browser::job::use_job;
use crate::components::board::{Board, MAX_HEAT, Mark, Picture};
use crate::components::{self, rich, select, worker_failure};
use crate::link::{Link, Lock};
use crate::state::ViewProps;
use crate::watch::toolbar::{restart, set_start};
use messages::Grouped;
use protocol::{CostState, Reply, Request};
use solver::Square;
use solver::knight::NoTour;
use solver::search::{Goal, Problem, Setup};
use yew::prelude::*;

const BUDGETS: [u64; 4] = [10_000, 100_000, 1_000_000, 10_000_000];

#[component]
pub fn StartMap(ViewProps { app }: &ViewProps) -> Html {
    let budget = use_state(|| BUDGETS[2]);
    let (link, voice) = (&app.link, app.voice);
    let plain = Link { goal: Goal::First, ..link.on_board(link.puzzle, link.size) };
    let searches = use_memo(plain, |plain| {
        let from = |start| (start, Link { start: Some(start), ..plain.clone() }.setup(plain.algo));
        let may_have_tour = |(_, setup): &(Square, Setup)| matches!(&setup.problem, Problem::Knight(walk, _) if NoTour::of(walk).is_none());
        plain.size.squares().map(from).filter(may_have_tour).collect::<Vec<_>>()
    });
    let setups = searches.iter().map(|(_, setup)| setup.clone()).collect();
    let job = use_job(Some(Request::Costs { setups, budget: *budget }));
    let costs = match job.reply.as_deref() {
        Some(Reply::Costs(costs)) => &costs[..],
        _ => &[],
    };

    let mut picture = Picture::empty(link.size);
    picture.cells.iter_mut().for_each(|cell| cell.mark = Some(Mark::NoTour));
    searches.iter().for_each(|(start, _)| picture.cell(*start).mark = None);
    for ((start, _), cost) in searches.iter().zip(costs) {
        let (cell, placements) = (picture.cell(*start), cost.counters.placements);
        match cost.state {
            CostState::Running => {}
            CostState::OverBudget => cell.mark = Some(Mark::OverBudget),
            CostState::Ended if cost.counters.solutions == 0 => cell.mark = Some(Mark::NoTour),
            CostState::Ended => {
                cell.count = Some(placements);
                cell.heat = (placements.ilog2() * u32::from(MAX_HEAT) / budget.ilog2()) as u8;
            }
        }
    }
    picture.band = Some((link.first_square(), link.first_square()));
    let over = costs.iter().filter(|cost| cost.state == CostState::OverBudget).count() as u64;
    let summary = match (job.is_done, over) {
        (false, _) => text::map_progress(voice, &costs.len().saturating_sub(1), &searches.len()),
        (true, 0) => text::map_all_within(voice).to_owned(),
        (true, _) => {
            text::map_some_over(voice, &components::text::squares(voice, over), &Grouped(*budget))
        }
    };
    let budgets = BUDGETS.map(|budget| (budget, text::budget_of(voice, &Grouped(budget)).into()));
    let set_budget = budget.setter();
    let on_pick = link.allows(Lock::Board).then(|| restart(app, set_start));
    html! {
        <section class="card pane map">
            <div class="pane-head">
                <h2>{ text::map_title(voice) }</h2>
                { select(text::budget(voice), &budgets, *budget, &Callback::from(move |budget| set_budget.set(budget))) }
            </div>
            <div class="map-body">
                <Board {picture} {voice} {on_pick} />
                <div>
                    <p>{ text::map_key(voice) }</p>
                    <p class="sentence">{ rich(&summary) }</p>
                    if job.has_failed {
                        { worker_failure(voice) }
                    }
                </div>
            </div>
        </section>
    }
}
