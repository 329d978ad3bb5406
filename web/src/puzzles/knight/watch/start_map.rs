//! What the first tour costs from each start square.

use super::text;
use crate::browser::job::use_job;
use crate::components::board::{Board, Counted, MAX_HEAT, Mark, Picture};
use crate::components::{self, rich, select, worker_failure};
use crate::link::{Link, Lock};
use crate::state::ViewProps;
use messages::Grouped;
use protocol::{CostState, Reply, Request};
use solver::Square;
use solver::engine::Goal;
use solver::puzzle_api::Position;
use solver::puzzles::knight::NoTour;
use solver::puzzles::{Problem, Setup};
use yew::prelude::*;

const BUDGETS: [u64; 4] = [10_000, 100_000, 1_000_000, 10_000_000];

#[component]
pub fn StartMap(ViewProps { app }: &ViewProps) -> Html {
    let budget = use_state(|| BUDGETS[2]);
    let (link, locale) = (&app.link, app.locale);
    let plain = Link { goal: Goal::First, ..link.on_board(link.puzzle, link.instance.size) };
    let searches = use_memo(plain, |plain| {
        let from = |start| {
            (start, plain.method().setup(&plain.instance, &Position::along(&[start]), Goal::First))
        };
        let may_have_tour = |(_, setup): &(Square, Setup)| matches!(&setup.problem, Problem::Knight(walk, _) if NoTour::of(walk).is_none());
        plain.instance.size.squares().map(from).filter(may_have_tour).collect::<Vec<_>>()
    });
    let setups = searches.iter().map(|(_, setup)| setup.clone()).collect();
    let job = use_job(Some(Request::Costs { setups, budget: *budget }));
    let costs = match job.reply.as_deref() {
        Some(Reply::Costs(costs)) => &costs[..],
        _ => &[],
    };

    let mut picture = Picture::empty(link.instance.size);
    picture.cells.iter_mut().for_each(|cell| cell.mark = Some(Mark::NoSolution));
    searches.iter().for_each(|(start, _)| picture.cell(*start).mark = None);
    for ((start, _), cost) in searches.iter().zip(costs) {
        let (cell, placements) = (picture.cell(*start), cost.counters.placements);
        match cost.state {
            CostState::Running => {}
            CostState::OverBudget => cell.mark = Some(Mark::OverBudget),
            CostState::Ended if cost.counters.solutions == 0 => cell.mark = Some(Mark::NoSolution),
            CostState::Ended => {
                cell.count = Some(placements);
                cell.counted = Counted::Placements;
                cell.heat = (placements.ilog2() * u32::from(MAX_HEAT) / budget.ilog2()) as u8;
            }
        }
    }
    picture.band = Some((link.first_square(), link.first_square()));
    let over = costs.iter().filter(|cost| cost.state == CostState::OverBudget).count() as u64;
    let summary = match (job.is_done, over) {
        (false, _) => text::map_progress(locale, &costs.len().saturating_sub(1), &searches.len()),
        (true, 0) => text::map_all_within(locale).to_owned(),
        (true, _) => {
            text::map_some_over(locale, &components::text::squares(locale, over), &Grouped(*budget))
        }
    };
    let budgets = BUDGETS.map(|budget| (budget, text::budget_of(locale, &Grouped(budget)).into()));
    let set_budget = budget.setter();
    let on_pick = link.allows(Lock::Board).then(|| app.choose_start());
    html! {
        <section class="card pane map">
            <div class="pane-head">
                <h2>{ text::map_title(locale) }</h2>
                { select(text::budget(locale), &budgets, *budget, &Callback::from(move |budget| set_budget.set(budget))) }
            </div>
            <div class="map-body">
                <Board {picture} {locale} {on_pick} />
                <div>
                    <p>{ text::map_key(locale) }</p>
                    <p class="sentence">{ rich(&summary) }</p>
                    if job.has_failed {
                        { worker_failure(locale) }
                    }
                </div>
            </div>
        </section>
    }
}
